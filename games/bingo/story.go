package bingo

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

var cheer = say.T("★ ★ ★  B I N G O !  You win  ★ ★ ★", "★ ★ ★  빙고! 이겼습니다  ★ ★ ★")

// drawStory tells of the last call, then of what comes next, and then lists the calls.
func (s *screen) drawStory(c ui.Canvas, frame int) {
	if len(s.view.Calls) > 0 {
		c.Center(0, ui.Fit(s.tellCall(c, frame), c.W), ui.Plain.Bold())
	}
	if len(s.view.Calls) > 0 && c.H == storyRows {
		s.drawCalls(c.Sub(ui.Rect{Y: 2, W: c.W, H: 1}))
	}
	if frame < showFrames && s.scene.Over() {
		return
	}
	next, style := s.next(c.Lang)
	text := c.In(next)
	if clock, urgency := s.countdown(c); clock != "" {
		text = ui.Fit(text, c.W-len(clock)-2)
		x := c.Put((c.W-ui.Width(text)-len(clock)-2)/2, 1, text, style)
		c.Put(x+2, 1, clock, urgency)
		return
	}
	c.Center(1, ui.Fit(text, c.W), style)
}

func (s *screen) tellCall(c ui.Canvas, frame int) string {
	made := s.lastCall()
	spelt := s.view.spell(made.Word).in(c.Lang)
	text := c.In(say.T("%s calls “%s”", "%s: “%s”").F(s.name(made.Seat), spelt))
	if made.Seat == s.scene.Seat {
		text = c.In(say.T("You call “%s”", "나: “%s”").F(spelt))
	}
	switch {
	case frame < pointFrames || frame < showFrames && !s.view.party():
		return text + "…"
	case s.view.party():
		who, briefly := s.tellWhoHad(made)
		if long := text + " · " + c.In(who); ui.Width(long) <= c.W {
			return long
		}
		return text + " · " + c.In(briefly)
	case made.helped(1 - made.Seat):
		return text + " · " + c.In(say.T("on both boards!", "양쪽 판에 있습니다!"))
	}
	return text
}

// whoHad names and counts those who marked a word that another called.
func (s *screen) whoHad(made call) (who say.Text, count int) {
	for seat := range games.Seat(len(s.sides)) {
		switch {
		case !made.helped(seat):
			continue
		case seat == s.scene.Seat:
			who = say.Join(", ", say.T("you", "나"), who)
		default:
			who = say.Join(", ", who, s.name(seat))
		}
		count++
	}
	return who, count
}

// tellWhoHad says that in full, and briefly for a narrow screen.
func (s *screen) tellWhoHad(made call) (fully, briefly say.Text) {
	who, count := s.whoHad(made)
	switch {
	case count == 0:
		return say.T("nobody else has it", "아무도 없습니다"), say.T("alone", "혼자")
	case count > 1 && count == len(s.sides)-1:
		return say.T("everybody has it!", "모두 있습니다!"), say.T("all!", "모두!")
	}
	return say.T("%s too!", "%s도 있습니다!").F(who), say.T("%d more", "%d명 더").F(count)
}

func (s *screen) next(lang say.Lang) (say.Text, ui.Style) {
	v, me := &s.view, s.scene.Seat
	switch {
	case s.scene.Over():
		return s.ending()
	case v.Turn == nobody:
		return say.T("Still writing: %s", "아직 쓰는 중: %s").F(s.writers()), ui.Muted.Ink()
	case v.Turn != me:
		return say.T("%s is choosing…", "%s, 고르는 중…").F(s.name(v.Turn)), ui.Muted.Ink()
	case v.Timeouts[0] == maxTimeouts-1:
		return say.T("Call now, or you forfeit!", "이번에도 놓치면 기권입니다!"), ui.Red.Bold()
	case v.Marked[s.cursor]:
		return say.T("Your turn: call a word.", "내 차례: 낱말을 부르세요."), ui.Accent.Bold()
	}
	// A phrase that a small cell cuts short can be read here.
	spelt := v.spell(v.Board[s.cursor]).in(lang)
	if linesFinishedBy(v.Size, cellsOf(v.Marked), s.cursor) > 0 {
		return say.T("Your turn: “%s” makes a line!", "내 차례: “%s” 부르면 한 줄!").F(spelt), ui.Accent.Bold()
	}
	return say.T("Your turn: call “%s”?", "내 차례: “%s” 부를까요?").F(spelt), ui.Accent.Bold()
}

// writers names those who have yet to fill their boards.
func (s *screen) writers() (all say.Text) {
	for seat, side := range s.sides {
		name := s.name(games.Seat(seat))
		if side.Written > 0 {
			name = say.Raw("%s %d/%d").F(name, side.Written, len(side.Board))
		}
		if !side.Filled && !side.Out {
			all = say.Join(", ", all, name)
		}
	}
	return all
}

// ending is the end of a duel.
func (s *screen) ending() (say.Text, ui.Style) {
	var winner games.Seat
	if s.scene.Result[1].Outcome == games.Win {
		winner = 1
	}
	bingo := max(s.view.Lines[0], s.view.Lines[1]) >= s.view.Size
	switch me := s.scene.Seat; {
	case s.scene.Result[0].Outcome == games.Draw:
		return say.T("BINGO on both boards! It is a draw.", "동시에 빙고! 비겼습니다."), ui.Gold.Bold()
	case bingo && winner == me:
		return cheer, ui.Green.Bold()
	case bingo:
		return say.T("BINGO! %s wins.", "빙고! %s 승리.").F(s.name(winner)), ui.Orange.Bold()
	case winner == me:
		return say.T("%s resigned. You win.", "%s 기권. 이겼습니다.").F(s.name(1 - winner)), ui.Green.Bold()
	}
	return say.T("%s wins by resignation.", "%s 기권승.").F(s.name(winner)), ui.Orange.Bold()
}

// countdown is the time left on a clock, if one runs.
func (s *screen) countdown(c ui.Canvas) (string, ui.Style) {
	if s.view.Deadline == 0 {
		return "", ui.Plain
	}
	left := s.scene.Countdown(c, time.Duration(s.view.Deadline)*time.Millisecond)
	style := ui.Muted.Ink()
	if left <= 15*time.Second {
		style = ui.Red.Bold()
	}
	return say.Clock(left), style
}

// drawCalls lists as many calls as fit, the latest first.
func (s *screen) drawCalls(c ui.Canvas) {
	x := c.Say(0, 0, say.T("Calls", "부른 낱말"), ui.Muted.Ink()) + 2
	for i, made := range slices.Backward(s.view.Calls) {
		text, style := s.view.spell(made.Word).in(c.Lang), ui.Muted.Ink()
		if made.Seat == s.scene.Seat {
			style = ui.Accent.Ink()
		}
		if i < len(s.view.Calls)-1 {
			text = "‹ " + text
		}
		if x+ui.Width(text) >= c.W {
			c.Put(min(x, c.W-1), 0, "…", ui.Muted.Ink())
			return
		}
		x = c.Put(x, 0, text, style) + 1
	}
}
