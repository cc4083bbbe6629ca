package pushpush

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush/internal/level"
)

const (
	sideWidth, sideGap, sideHeight = 22, 3, 17
	headRows, messageRows          = 2, 2 // over and under the board, where there is no side panel
	narrowWidth                    = 50   // under which the frame has room for few keys
)

// footRows has a row more in a narrow window, for the keys that a mouse could not reach otherwise.
func footRows(width int) int {
	if width < narrowWidth {
		return messageRows + 1
	}
	return messageRows
}

// Draw puts the counts beside the board or around it, whichever leaves the larger squares.
func (s *screen) Draw(c ui.Canvas) {
	v := &s.view
	if s.stroll != nil && s.stroll.advance(c) {
		if v = &s.stroll.view; s.scene.Seat == games.Watcher {
			c.Suspense() // a replay waits for it
		}
	}
	l := v.position.Level
	room, stripRows := c.W-sideWidth-sideGap-1, headRows+footRows(c.W-2)
	beside, around := fittingSize(l, room, c.H, c.Look), fittingSize(l, c.W, c.H-stripRows, c.Look)
	if beside >= around && 2*l.W <= room && c.W > narrowWidth+sideGap {
		w := 2 * max(beside, 1) * l.W
		c = c.Middle(w+sideGap+sideWidth, c.H)
		s.drawBoard(c.Sub(ui.Rect{W: w, H: c.H}), v, beside)
		s.drawSide(c.Sub(ui.Rect{X: w + sideGap, W: sideWidth, H: c.H}).Middle(sideWidth, sideHeight), v)
		return
	}
	c = c.Middle(c.W, max(around, 1)*l.H+stripRows+2)
	s.drawBoard(c.Sub(ui.Rect{Y: headRows, W: c.W, H: c.H - stripRows}), v, around)
	s.drawStrips(c.Middle(min(c.W-2, ui.FullWidth), c.H), v)
}

// drawBoard scrolls with the player if the size is 0.
func (s *screen) drawBoard(c ui.Canvas, v *view, size int) {
	p := s.picture(c, v)
	s.size, s.scrolls = max(size, 1), size == 0
	if s.scrolls && s.mapOpen {
		p.drawMap(c)
		return
	}
	columns, rows := min(p.W, c.W/(2*s.size)), min(p.H, c.H/s.size)
	x, y := p.XY(p.Player)
	s.corner = point{follow(s.corner.X, x, columns, p.W), follow(s.corner.Y, y, rows, p.H)}
	c = c.Middle(2*s.size*columns, s.size*rows)
	p.draw(c, s.corner, s.size)
	c.Zone(c.Bounds(), 0)

	more := func(is bool, x, y int, arrows string) {
		if is {
			c.Put(x, y, arrows, ui.Plain.Reverse())
		}
	}
	more(s.corner.X > 0, 0, c.H/2, "◀")
	more(s.corner.X+columns < p.W, c.W-1, c.H/2, "▶")
	more(s.corner.Y > 0, c.W/2, 0, "▲")
	more(s.corner.Y+rows < p.H, c.W/2, c.H-1, "▼")
}

// follow moves a window only when the player nears its edge, because a scroll redraws every row.
func follow(first, player, shown, total int) int {
	if margin := shown / 4; player < first+margin || player >= first+shown-margin {
		first = player - shown/2
	}
	return max(min(first, total-shown), 0)
}

func (s *screen) picture(c ui.Canvas, v *view) picture {
	p := picture{Position: v.position, theme: themeOf(s.scene), dead: v.Dead.squares, chosen: s.chosen, within: s.within}
	if hint := v.Hint; hint != nil && hint.Status == hintFound && s.chosen == noSquare {
		p.chosen = hint.Ball.square(p.Level)
		p.arrow = [level.Dirs]string{"◀◀", "▲▲", "▶▶", "▼▼"}[level.Letter(hint.Push[0]).Dir()]
	}
	if p.won = p.Solved(); p.won && !s.solvedAt.IsZero() {
		const frameTime, frames = 45 * time.Millisecond, 22
		c.Bell(s.solvedAt)
		if frame := c.Animate(s.solvedAt, frameTime, frames); frame < frames {
			p.wave = 1 + frame*(p.W+p.H+2)/frames
		}
	}
	return p
}
