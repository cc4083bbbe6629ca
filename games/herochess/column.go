package herochess

import (
	"strconv"
	"time"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// drawPlayer shows a side's name over its lives, its losses and its clock. A third row, if there is one, takes
// the clock, a rival's face or what a puzzle is worth.
func (s *screen) drawPlayer(c ui.Canvas, side rules.Side) {
	toMove := side == s.view.Turn && !s.scene.Over()
	name, x, style := c.In(s.name(side)), 0, plateStyle(c, side)
	if c.W > 12 {
		badge := string([]rune(c.In(sideNames[side]))[:1])
		if name == badge {
			name = ""
		}
		if x, style = c.Put(0, 0, " "+badge+" ", style)+1, ui.Plain; toMove {
			style = ui.Accent.Bold()
		}
	}
	if end := c.Put(x, 0, ui.Fit(name, c.W-x), style); toMove && end+2 <= c.W {
		c.Set(end+1, 0, '◂', ui.Accent.Bold())
	}
	switch r := s.rival(); {
	case side == s.view.Side || c.H < 3:
	case r != nil:
		c.Put(0, 2, r.face, ui.Gold.Bold())
	case s.view.puzzleView != nil && !s.scene.Over():
		c.Put(0, 2, ui.Fit(c.In(s.stake()), c.W), ui.Gold.Ink())
	}

	end := c.W
	if s.view.Clock != nil {
		start := s.drawClock(rows(c, c.H-1, 1), side, toMove)
		if c.H == 2 {
			end = start - 1
		}
		// A first turn has a deadline of its own, which is not the time that the side will have afterwards.
		if s.view.Played <= int(side) && !s.scene.Over() {
			label := say.T("first turn within", "첫 수 제한 시간")
			if ui.Width(c.In(label)) > end {
				label = say.T("1st turn", "첫 수")
			}
			c.Right(end, 1, c.In(label), ui.Muted.Ink())
			return
		}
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

// drawClock shows a side's time at the right of a row, and returns where it starts.
func (s *screen) drawClock(c ui.Canvas, side rules.Side, running bool) int {
	left, style := time.Duration(s.view.Clock.LeftMS[side])*time.Millisecond, ui.Muted.Ink()
	if running {
		left, style = max(left-(s.scene.Clock(c.Now)-s.view.Clock.since), 0), ui.Plain.Bold()
		if left < 30*time.Second {
			style = ui.Red.Bold()
		}
	}
	// The time is rounded up, so that only a spent clock reads 0:00.
	text, unit := say.Raw(say.Clock(left+time.Second-1)), time.Second
	if hours := int((left + time.Hour - 1) / time.Hour); hours > 1 {
		if text, unit = say.T("%dd %dh", "%d일 %d시간").F(hours/24, hours%24), time.Hour; ui.Width(c.In(text)) > c.W {
			text = say.T("%dh", "%d시간").F(hours)
		}
	}
	if running && left > 0 && s.scene.Rate > 0 {
		untilChange := (left-1)%unit + 1
		c.RedrawIn(max(time.Duration(float64(untilChange)/s.scene.Rate), frameTime))
	}
	return c.Right(c.W, 0, c.In(text), style)
}

// drawTalk shows the rival's face and what it has to say, or what a puzzle is worth.
func (s *screen) drawTalk(c ui.Canvas) {
	const faceWidth = 8
	if r := s.rival(); r != nil {
		c.Put(0, 0, r.face, ui.Gold.Bold())
		drawClipped(c.Sub(ui.Rect{X: faceWidth, W: c.W - faceWidth, H: c.H}), 0, c.In(s.talk(r)), ui.Gold.Ink())
	} else if s.view.puzzleView != nil && !s.scene.Over() {
		x := c.Say(0, 0, winIn(s.view.Turns), ui.Gold.Bold())
		c.Say(x+2, 0, s.stake(), ui.Gold.Ink())
	}
}

// drawStory tells the last turns in words, the newest first, for as many as fit. It returns the row after them.
func (s *screen) drawStory(c ui.Canvas) (y int) {
	if s.notation {
		s.drawNotation(c)
		return c.H
	}
	for age := 0; age < len(s.view.recent) && (age == 0 || y < c.H); age++ {
		t := &s.view.recent[len(s.view.recent)-1-age]
		if age == len(s.story) {
			s.story = append(s.story, t.words())
		}
		style, text := ui.Plain, c.In(s.story[age])
		if age > 0 {
			if style = ui.Muted.Ink(); y+len(ui.Wrap(text, c.W-storyIndent)) > c.H {
				break
			}
		}
		y = drawTold(c, y, t.before.Mover, text, style)
	}
	return y
}

const storyIndent = 2

// drawTold shows a turn's words from row y behind the sign of its side, and returns the row after them.
func drawTold(c ui.Canvas, y int, side rules.Side, text string, style ui.Style) int {
	c.Set(0, y, rune(sideNames[side].EN[0]), plateStyle(c, side))
	return drawClipped(c.Sub(ui.Rect{X: storyIndent, W: c.W - storyIndent, H: c.H}), y, text, style)
}

// drawNotation lists the last turns as programs write them, the newest first.
func (s *screen) drawNotation(c ui.Canvas) {
	for y := range min(c.H, len(s.view.recent)) {
		t := &s.view.recent[len(s.view.recent)-1-y]
		h := t.before.On(t.From)
		c.Right(3, y, strconv.Itoa(turnNumber(s.view.Played-1-y)), ui.Muted.Ink())
		x := c.Put(4, y, sideLetters(c, h), plateStyle(c, h.Side()))
		c.Put(x+1, y, t.String(), ui.Plain)
	}
}
