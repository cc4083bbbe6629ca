package dance

import (
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// The least time between two of the marker's steps.
const (
	frameTime        = 32 * time.Millisecond
	franticFrameTime = 50 * time.Millisecond
	slowFrameTime    = 75 * time.Millisecond // on a slow connection
)

// track is the line of beats that the marker sweeps. The marker has the line above it.
type track struct {
	x, beats, cellsPerBeat int
	frameTime              time.Duration
}

func newTrack(c ui.Canvas, beats int) track {
	width := min((c.W-6)/16*16, 96)
	return track{x: (c.W - width) / 2, beats: beats, cellsPerBeat: width / beats, frameTime: frameTime}
}

// draw lights the first lit beats. With a beat's length, the last beat is a star in its grades' windows.
func (t track) draw(c ui.Canvas, lit int, beat millis) {
	target := (t.beats - 1) * t.cellsPerBeat
	for cell := range t.beats * t.cellsPerBeat {
		glyph, style := '─', ui.Faint.Ink()
		if cell <= (lit-1)*t.cellsPerBeat {
			style = ui.Cyan.Ink()
		}
		off := millis(max(cell-target, target-cell)) * beat / millis(t.cellsPerBeat)
		switch {
		case beat == 0 || off > goodWindow:
			if cell%t.cellsPerBeat == 0 {
				glyph = '●'
			}
		case cell == target:
			glyph, style = '★', ui.Gold.Bold()
		case off <= perfectWindow:
			glyph, style = '█', ui.Gold.Bold()
		default:
			glyph, style = '▒', ui.Green.Ink()
		}
		c.Set(t.x+cell, 1, glyph, style)
	}
}

// drawMarker draws the marker on one of the track's beats. It moves even with animation off, as it is
// the game, and it steps onto each beat at that beat's very moment.
func (t track) drawMarker(c ui.Canvas, beat int, p beatPlace, rate float64) {
	cells := millis(t.cellsPerBeat)
	cell := p.into * cells / p.length
	style := ui.Accent.Bold()
	if beat == t.beats-1 && p.into <= perfectWindow {
		style = ui.Gold.Bold()
	}
	x := t.x + beat*t.cellsPerBeat + int(cell)
	if c.ASCII {
		c.Set(x, 0, 'V', style)
	} else {
		c.Put(x-1, 0, "▜█▛", style)
	}
	if rate > 0 {
		nextCell := ((cell+1)*p.length + cells - 1) / cells
		wait := max(time.Duration(float64((nextCell-p.into).duration())/rate), t.frameTime*time.Duration(1+c.SkipFrames))
		if rate == 1 {
			wait = min(wait, (p.length - p.into).duration())
		}
		c.RedrawIn(wait)
	}
}

// metronome rings the bell on each beat.
type metronome struct {
	beat int
	at   time.Time // kept, because frames that worked it out afresh would differ and ring twice
}

func (m *metronome) ring(c ui.Canvas, p beatPlace) {
	if p.number != m.beat || m.at.IsZero() {
		m.beat, m.at = p.number, c.Now.Add(-p.into.duration())
	}
	if p.into <= perfectWindow {
		c.Bell(m.at)
	}
}

// drawTiming draws the marker, the track, and what comes next.
func drawTiming(c ui.Canvas, m moment) {
	beats, beat := beatsPerBar*m.bars(), m.place.number-m.Beat.First.Number*beatsPerBar
	t := newTrack(c, beats)
	lit := beat + 1
	if m.slow {
		t.frameTime, lit = slowFrameTime, 0
	} else if m.reached(franticTempo) {
		t.frameTime = franticFrameTime
	}
	if m.Beat.CountIn && beat < 0 {
		t.draw(c, 0, m.lastBar().beat())
		if beat >= -beatsPerBar {
			c.Put(t.x-1, 0, " "+strconv.Itoa(-beat)+" ", ui.Accent.Bold().Reverse())
		}
		if m.rate > 0 {
			c.RedrawIn(time.Duration(float64((m.place.length - m.place.into).duration()) / m.rate))
		}
	} else {
		// After a hit the marker runs out the rest of the bar before it starts again.
		t.draw(c, lit, m.lastBar().beat())
		t.drawMarker(c, (beat%beats+beats)%beats, m.place, m.rate)
	}

	tip := say.Text{}
	switch {
	case m.Cleared == 0:
		tip = say.T("Type the row, then Space on the star.", "화살표를 입력하고, 별에 맞춰 스페이스!")
	case m.Cleared < firstMarkedStep+2*rowsPerLength && slices.Contains(m.Marked, true):
		tip = say.T("A [marked] arrow wants the opposite key.", "[괄호] 화살표는 반대 방향 키입니다.")
	}
	if !m.lost && len(m.Beat.Next.Arrows) > 0 && (tip.IsZero() || c.H > 3) {
		drawNext(c, 2, m.Beat.Next)
	}
	c.Center(c.H-1, c.In(tip), ui.Plain)
}
