package herochess

import (
	"strconv"
	"time"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// drawColumn puts each player at their end of the board, with the last turns between them.
func (s *screen) drawColumn(l layout) {
	c := l.column
	rows := func(y, h int) ui.Canvas { return c.Sub(ui.Rect{Y: y, W: c.W, H: h}) }
	s.drawPlayer(rows(0, 2), s.bottom.Other())
	s.drawPlayer(rows(c.H-3, 2), s.bottom)
	if l.full {
		s.drawTurns(rows(13, 4))
	} else {
		s.drawTurns(rows(3, 4))
	}
}

func (s *screen) drawPlayer(c ui.Canvas, side rules.Side) {
	toMove := side == s.view.Turn && !s.scene.Over()
	badge, name := string([]rune(c.In(sideNames[side]))[:1]), c.In(s.name(side))
	if name == badge {
		name = ""
	}
	x := c.Put(0, 0, " "+badge+" ", plateStyle(c, side)) + 1
	style := ui.Plain
	if toMove {
		style = ui.Accent.Bold()
	}
	if end := c.Put(x, 0, ui.Fit(name, c.W-x), style); toMove && end+2 <= c.W {
		c.Set(end+1, 0, '◂', style)
	}

	end := c.W
	if s.view.Clock != nil {
		end = s.drawClock(c, side, toMove) - 1
	}
	x = c.Put(0, 1, hearts(c, s.game.Lives[side]), ui.Red.Bold()) + 1
	lost := ""
	for kind := range rules.Kinds {
		if s.game.At(side.Hero(kind)) == rules.Nowhere {
			lost += " " + letters(kind)
		}
	}
	if lost != "" {
		if x+1+len(lost) > end {
			lost = strconv.Itoa(len(lost) / 3)
		}
		c.Put(x, 1, "×"+lost, ui.Muted.Ink())
	}
}

// drawClock shows a side's time at the right of the second row, and returns where it starts.
func (s *screen) drawClock(c ui.Canvas, side rules.Side, running bool) int {
	left, style := time.Duration(s.view.Clock.LeftMS[side])*time.Millisecond, ui.Muted.Ink()
	if running {
		left, style = max(left-(s.scene.Clock(c.Now)-s.view.Clock.since), 0), ui.Plain.Bold()
		if left < 30*time.Second {
			style = ui.Red.Bold()
		}
	}
	text, unit := formatClock(left)
	if running && left > 0 && s.scene.Rate > 0 {
		untilChange := (left-1)%unit + 1
		c.RedrawIn(max(time.Duration(float64(untilChange)/s.scene.Rate), frameTime))
	}
	return c.Right(c.W, 1, c.In(text), style)
}

// formatClock rounds up, so that only a spent clock reads 0:00. The unit is its last digit's.
func formatClock(left time.Duration) (text say.Text, unit time.Duration) {
	if left > time.Hour {
		hours := int((left + time.Hour - 1) / time.Hour)
		return say.T("%dd %dh", "%d일 %d시간").F(hours/24, hours%24), time.Hour
	}
	return say.Raw(say.Clock(left + time.Second - 1)), time.Second
}

// drawTurns lists the last turns, the newest lowest, each with what it removed or hit where that fits.
func (s *screen) drawTurns(c ui.Canvas) {
	recent := s.view.recent[max(len(s.view.recent)-c.H, 0):]
	for y := range recent {
		t, after, style := &recent[y], &s.game.Position, ui.Plain
		if y < len(recent)-1 {
			after, style = &recent[y+1].before, ui.Muted.Ink()
		}
		x := 0
		if c.W > 24 {
			x = 4
			if played := s.view.Played - len(recent) + y; y == 0 || played%2 == 0 {
				c.Right(x-1, y, strconv.Itoa(turnNumber(played)), ui.Muted.Ink())
			}
		}
		h := t.before.On(t.From)
		x = c.Put(x, y, sideLetters(c, h), plateStyle(c, h.Side()))
		x = c.Put(x+1, y, t.String(), style)
		harm := ""
		if t.hitsCastle() {
			harm = " " + c.In(say.T("hit!", "성 공격!"))
		}
		for _, gone := range t.fallen(after) {
			harm += " ×" + letters(gone.Kind())
		}
		if x+ui.Width(harm) <= c.W {
			c.Put(x, y, harm, ui.Red.Ink())
		}
	}
}
