package song

import (
	"math"
	"slices"

	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/kit/ui"
)

const (
	frameTime = 33
	flashFor  = 120
	pulseFor  = 90
)

var (
	laneColors = [chart.Lanes]ui.Color{ui.Accent, ui.Cyan, ui.Green, ui.Gold}

	// These stand in for the arrows where there are no blocks, or the line is too slow for them.
	plainArrows  = [chart.Lanes]string{"<<<", "vvv", "^^^", ">>>"}
	plainTargets = [chart.Lanes]string{"[ < ]", "[ v ]", "[ ^ ]", "[ > ]"}
)

// field is how the lanes are drawn. Its unit of length is half a row with arrows, and a row without.
type field struct {
	arrows       *art.Scrolling
	width, pitch int
	units        int     // from one end to the other
	perUnit      float64 // milliseconds
	period       float64 // milliseconds between frames
}

// newField picks the largest arrows that fit, and that the chart leaves room between.
func (s *screen) newField(c ui.Canvas, width, height int) field {
	const leastPitch = 8
	sight := float64(sights[s.speed()])
	f := field{pitch: leastPitch, units: height}
	if !c.ASCII && !c.Slow {
		f.units *= 2
		between := float64(f.units) / (s.view.density() * sight / 1000)
		for i := range art.Scrollers {
			f.arrows = &art.Scrollers[i]
			size := f.arrows.Size
			f.pitch = max(size+2+size/9, leastPitch)
			if chart.Lanes*f.pitch < width && 4*size <= f.units && float64(size) <= 0.75*between {
				break
			}
		}
	}
	f.width, f.perUnit = chart.Lanes*f.pitch+1, sight/float64(f.units)
	f.period = max(f.perUnit, frameTime) * float64(1+c.SkipFrames)
	return f
}

// frame returns the song's time as the lanes show it, and when they next move. Frames are counted
// back from the nearest note, so that it reaches its target at its very moment.
func (f field) frame(m moment) (shown, next float64) {
	now, anchor := float64(m.position), 0.0
	if i := slices.IndexFunc(m.notes, func(n Note) bool { return float64(n.At) > now-f.period }); i >= 0 {
		anchor = float64(m.notes[i].At)
	}
	shown = anchor - math.Ceil((anchor-now)/f.period)*f.period
	return shown, shown + f.period
}

// drawLanes draws the targets and the arrows. These move even with animation off, as they are the game.
func (s *screen) drawLanes(c ui.Canvas, f field, m moment) {
	for lane, dir := range art.LaneDirs {
		c.Zone(ui.Rect{X: lane * f.pitch, W: f.pitch, H: c.H}, int(dir))
	}
	target, way := 0, 1
	if s.down {
		target, way = f.units-1, -1
		if f.arrows != nil {
			target -= f.arrows.Size
		}
	}
	c = c.Scrolled(0, 0)
	for lane := range chart.Lanes {
		f.drawTarget(c, lane, target, s.targetStyle(c, m, lane))
	}
	shown, next := f.frame(m)
	distance := func(at int) int { return int(math.Round((float64(at) - shown) / f.perUnit)) }
	if f.arrows != nil {
		for i, at := range s.view.Beats {
			if d := distance(at); d >= 0 && s.view.isMarked(i) {
				f.drawBeat(c, target+way*d)
			}
		}
	}
	for _, n := range m.notes {
		if distance(n.At) > f.units {
			break
		}
		f.drawArrow(c, n.Lane, target+way*distance(n.At), laneColors[n.Lane].Ink())
	}
	s.redrawAt(c, m, int(math.Ceil(next)))
}

// targetStyle flashes a target in the colour of its key's grade, and all of them on the beat.
func (s *screen) targetStyle(c ui.Canvas, m moment, lane int) ui.Style {
	hit := s.view.Struck[lane]
	switch {
	case c.Slow:
		return ui.Muted.Ink()
	case hit.Grade == Perfect && m.position-hit.At < flashFor, c.Now.Sub(s.tapped[lane]) < duration(flashFor):
		return ui.Plain.Bold()
	case hit.Grade != "" && m.position-hit.At < flashFor:
		return gradeLooks[hit.Grade].color.Bold()
	case s.beat.marked && m.position-s.beat.at < pulseFor && !c.Still:
		return ui.Muted.Ink()
	}
	return ui.Faint.Ink()
}

func (f field) drawTarget(c ui.Canvas, lane, y int, style ui.Style) {
	switch {
	case f.arrows == nil:
		c.Put(lane*f.pitch+1, y, plainTargets[lane], style)
	case c.Depth == ui.NoColor && style != ui.Plain.Bold():
		// Without colour, only its shading tells a target from an arrow.
		sprite, shading := f.arrows.At[0][art.LaneDirs[lane]], '▒'
		if style == ui.Faint.Ink() {
			shading = '░'
		}
		sprite.Shade(c, lane*f.pitch+(f.pitch-sprite.Width()+1)/2, y/2, shading)
	default:
		f.drawArrow(c, lane, y, style)
	}
}

// drawBeat marks both sides of the lanes, level with the middle of an arrow that would be on the beat.
func (f field) drawBeat(c ui.Canvas, y int) {
	y += f.arrows.Size / 2
	for _, x := range [...]int{0, f.width - 1} {
		c.Set(x, y>>1, [...]rune{'▔', '─'}[y&1], ui.Muted.Ink())
	}
}

func (f field) drawArrow(c ui.Canvas, lane, y int, style ui.Style) {
	if f.arrows == nil {
		c.Put(lane*f.pitch+2, y, plainArrows[lane], style.Reverse())
		return
	}
	sprite := f.arrows.At[y&1][art.LaneDirs[lane]]
	sprite.Draw(c, lane*f.pitch+(f.pitch-sprite.Width()+1)/2, y>>1, style)
}
