package bingo

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// drawStory tells of the last call on one row, and of what comes next on the row under it.
func (s *screen) drawStory(c ui.Canvas, l layout, showing bool) {
	if len(s.view.Calls) > 0 {
		c.Center(l.story, ui.Fit(c.In(s.tellCall(c.Lang, showing)), c.W), ui.Plain)
	}
	if showing && s.scene.Over() {
		return
	}
	next, style := s.next()
	text := c.In(next)
	if clock, urgency := s.countdown(c); clock != "" {
		text = ui.Fit(text, c.W-2*len(clock)-4)
		c.Put((c.W+ui.Width(text))/2+2, l.story+1, clock, urgency)
	}
	c.Center(l.story+1, ui.Fit(text, c.W), style)
}

func (s *screen) tellCall(lang say.Lang, showing bool) say.Text {
	made := s.lastCall()
	spelt := s.view.spell(made.Word).in(lang)
	text := say.T("%s calls “%s”", "%s: “%s”").F(s.name(made.Seat), spelt)
	if made.Seat == s.scene.Seat {
		text = say.T("You call “%s”", "나: “%s”").F(spelt)
	}
	switch {
	case showing:
		return say.Join("", text, say.Raw("…"))
	case made.Cells[1-made.Seat] > 0:
		return say.Join(" · ", text, say.T("on both boards!", "양쪽 판에 있습니다!"))
	}
	return text
}

func (s *screen) next() (say.Text, ui.Style) {
	v, me := &s.view, s.scene.Seat
	switch {
	case s.scene.Over():
		return s.ending()
	case v.Turn == nobody && me == games.Watcher:
		return say.T("The boards are being filled…", "판을 채우는 중입니다…"), ui.Muted.Ink()
	case v.Turn == nobody:
		return say.T("%s is still writing…", "%s, 아직 쓰는 중…").F(s.name(1 - me)), ui.Muted.Ink()
	case v.Turn != me:
		return say.T("%s is choosing…", "%s, 고르는 중…").F(s.name(v.Turn)), ui.Muted.Ink()
	case v.Timeouts[0] == maxTimeouts-1:
		return say.T("Call now, or you forfeit!", "이번에도 놓치면 기권입니다!"), ui.Red.Bold()
	}
	return say.T("Your turn: call a word.", "내 차례: 낱말을 부르세요."), ui.Accent.Bold()
}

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
		return say.T("★ ★ ★  B I N G O !  You win  ★ ★ ★", "★ ★ ★  빙고! 이겼습니다  ★ ★ ★"), ui.Green.Bold()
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
