package ui

import (
	"time"

	"arcade.host/arcade/games/kit/internal/marks"
	"arcade.host/arcade/games/kit/say"
)

// Rect is an area of cells.
type Rect struct{ X, Y, W, H int }

func (r Rect) has(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

func (r Rect) intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(min(r.X+r.W, o.X+o.W)-x, 0), max(min(r.Y+r.H, o.Y+o.H)-y, 0)}
}

// Canvas is an area of the frame being drawn, with its own origin. It is valid only during Draw.
// What falls outside it is dropped and reported in Frame.Faults.
type Canvas struct {
	W, H int
	*sheet
	x, y     int  // of the origin, on the sheet
	clip     Rect // on the sheet
	scrolled bool
}

// Bounds is the whole canvas.
func (c Canvas) Bounds() Rect { return Rect{0, 0, c.W, c.H} }

// Sub is a canvas for a part of this one.
func (c Canvas) Sub(r Rect) Canvas {
	c.x, c.y, c.W, c.H = c.x+r.X, c.y+r.Y, max(r.W, 0), max(r.H, 0)
	c.clip = c.clip.intersect(Rect{c.x, c.y, c.W, c.H})
	return c
}

// Middle is a canvas of at most w by h in the centre of this one.
func (c Canvas) Middle(w, h int) Canvas {
	w, h = min(w, c.W), min(h, c.H)
	return c.Sub(Rect{(c.W - w) / 2, (c.H - h) / 2, w, h})
}

// Scrolled is a canvas whose point (x, y) shows at the top left, and on which drawing outside is no fault.
func (c Canvas) Scrolled(x, y int) Canvas {
	c.x, c.y, c.scrolled = c.x-x, c.y-y, true
	return c
}

// In returns a text in the player's language.
func (c Canvas) In(t say.Text) string { return t.In(c.Lang) }

// Put draws s from (x, y) and returns the x after it.
func (c Canvas) Put(x, y int, s string, style Style) int {
	style = c.showing(style)
	last := 0 // the width of the latest character that has one
	for i, r := range s {
		if width := c.put(x, y, r, style, s); width > 0 {
			x, last = x+width, width
		} else if last > 0 && marks.Fits(s[:i], r) {
			c.putMark(x-last, y, last, r)
		}
	}
	return x
}

// putMark adds a mark to the letter that was just put, unless that was cut off.
func (c *Canvas) putMark(x, y, width int, mark rune) {
	if x, y = x+c.x, y+c.y; c.clip.has(x, y) && c.clip.has(x+width-1, y) {
		c.addMark(&c.row(y)[x], mark)
	}
}

// Set draws one character.
func (c Canvas) Set(x, y int, r rune, style Style) { c.put(x, y, r, c.showing(style), "a cell") }

// put takes a pointer, since copying the canvas would cost more than drawing the cell.
func (c *Canvas) put(x, y int, r rune, style Style, whole string) int {
	if c.ASCII {
		r = c.twin(r, whole)
	}
	width := runeWidth(r)
	x, y = x+c.x, y+c.y
	switch {
	case width == 0:
	case c.clip.has(x, y) && x+width <= c.clip.X+c.clip.W:
		row := c.row(y)
		makeRoom(row, x, x+width)
		if row[x] = newCell(r, style).over(row[x]); width == 2 {
			row[x+1] = row[x].withGlyph(wideTail)
		}
	case !c.scrolled && r != ' ':
		c.fault("cut off: ", whole)
	}
	return width
}

func (s *sheet) twin(r rune, whole string) rune {
	ascii, known := toASCII(r)
	if !known {
		s.fault("no ASCII twin: ", whole)
	}
	return ascii
}

// Say is Put for a text.
func (c Canvas) Say(x, y int, t say.Text, style Style) int { return c.Put(x, y, c.In(t), style) }

// Center draws s in the middle of row y.
func (c Canvas) Center(y int, s string, style Style) { c.Put((c.W-Width(s))/2, y, s, style) }

// Right draws s so that it ends just before column end, and returns where it starts.
func (c Canvas) Right(end, y int, s string, style Style) int {
	x := end - Width(s)
	c.Put(x, y, s, style)
	return x
}

// Paragraph wraps s to the canvas from row y, and returns the row after it.
func (c Canvas) Paragraph(y int, s string, style Style) int {
	for _, line := range Wrap(s, c.W) {
		c.Put(0, y, line, style)
		y++
	}
	return y
}

// CenterParagraph is Paragraph with each line centred.
func (c Canvas) CenterParagraph(y int, s string, style Style) int {
	for _, line := range Wrap(s, c.W) {
		c.Center(y, line, style)
		y++
	}
	return y
}

// Fill covers an area with one narrow character.
func (c Canvas) Fill(r Rect, fill rune, style Style) {
	if c.ASCII {
		fill = c.twin(fill, "a fill")
	}
	area, with := c.Sub(r).clip, newCell(fill, c.showing(style))
	if area.W*area.H < max(r.W, 0)*max(r.H, 0) && !c.scrolled && fill != ' ' {
		c.fault("cut off: ", "a fill")
	}
	for cells := range c.uncover(area) {
		for x := range cells {
			cells[x] = with.over(cells[x])
		}
	}
}

// Clear blanks an area, ground and all.
func (c Canvas) Clear(r Rect) {
	for cells := range c.uncover(c.Sub(r).clip) {
		clear(cells)
	}
}

// Box draws a rounded border around the edge of r, with an optional title, and returns the inside.
func (c Canvas) Box(r Rect, title string, style Style) Canvas {
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	for _, y := range [...]int{r.Y, bottom} {
		c.Fill(Rect{r.X + 1, y, r.W - 2, 1}, '─', style)
	}
	for _, x := range [...]int{r.X, right} {
		c.Fill(Rect{x, r.Y + 1, 1, r.H - 2}, '│', style)
	}
	c.Set(r.X, r.Y, '╭', style)
	c.Set(right, r.Y, '╮', style)
	c.Set(r.X, bottom, '╰', style)
	c.Set(right, bottom, '╯', style)
	if title != "" {
		c.Sub(Rect{r.X + 2, r.Y, r.W - 3, 1}).Put(0, 0, " "+title+" ", Plain.Bold())
	}
	return c.Sub(Rect{r.X + 1, r.Y + 1, r.W - 2, r.H - 2})
}

// Zone makes an area clickable. A click on it arrives with this id and its place inside r.
func (c Canvas) Zone(r Rect, id int) { c.addZone(r, zone{id: id}) }

// Button makes a click on an area act as a key.
func (c Canvas) Button(r Rect, key Key) { c.addZone(r, zone{key: key}) }

func (c Canvas) addZone(r Rect, z zone) {
	sub := c.Sub(r)
	if sub.clip.W == 0 || sub.clip.H == 0 {
		return
	}
	z.left, z.top, z.right, z.bottom = int16(sub.clip.X), int16(sub.clip.Y), int16(sub.clip.X+sub.clip.W), int16(sub.clip.Y+sub.clip.H)
	z.x, z.y = int32(sub.x), int32(sub.y)
	c.frame.zones = append(c.frame.zones, z)
}

// Modal forgets the zones and the cursor of what has been drawn so far, for a dialog over it.
func (c Canvas) Modal() { c.frame.zones, c.frame.Cursor = c.frame.zones[:0], nil }

// Dim turns what has been drawn on the canvas into a faint outline.
func (c Canvas) Dim() {
	var faint Style
	if c.Depth != NoColor {
		faint = Faint.Ink()
	}
	for y := c.clip.Y; y < c.clip.Y+c.clip.H; y++ {
		for x := c.clip.X; x < c.clip.X+c.clip.W; x++ {
			if at := &c.row(y)[x]; at.glyph() == 0 {
				*at = 0
			} else {
				*at = pack(at.glyph(), faint)
			}
		}
	}
}

// Cursor shows the terminal's real cursor, which input methods compose at.
func (c Canvas) Cursor(x, y int) { c.frame.Cursor = &Point{c.x + x, c.y + y} }

// HasCursor reports whether anything drawn so far called Cursor, and so takes typing.
func (c Canvas) HasCursor() bool { return c.frame.Cursor != nil }

// RedrawIn asks for another frame. A screen that asks for none costs nothing until something happens.
func (c Canvas) RedrawIn(d time.Duration) {
	if at := c.Now.Add(max(d, time.Millisecond)); c.frame.Next.IsZero() || at.Before(c.frame.Next) {
		c.frame.Next = at
	}
}

// Animate plays an animation of steps frames, each lasting step, that begins at start. It returns the
// frame to draw and asks for the next. It returns steps once it is over, or if animation is off.
func (c Canvas) Animate(start time.Time, step time.Duration, steps int) int {
	passed := c.Now.Sub(start)
	if c.Still || max(passed, 0) >= step*time.Duration(steps) {
		return steps
	}
	frame := max(passed/step, 0)
	c.RedrawIn((frame+1)*step - passed)
	return int(frame)
}

// Bell rings once at that moment, however often it is drawn, for players who have the bell on.
func (c Canvas) Bell(at time.Time) {
	if at.After(c.Now) {
		c.RedrawIn(at.Sub(c.Now))
	} else if at.After(c.frame.Bell) {
		c.frame.Bell = at
	}
}

// Suspense says that an animation has yet to reveal the outcome, so the frame must not give it away.
func (c Canvas) Suspense() { c.frame.Suspense = true }

// InSuspense reports whether anything drawn so far called Suspense.
func (c Canvas) InSuspense() bool { return c.frame.Suspense }
