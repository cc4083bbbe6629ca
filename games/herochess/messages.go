package herochess

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// name is who plays a side.
func (s *screen) name(side rules.Side) say.Text {
	player := s.player(side)
	if rung := rungOf(player.CPU); rung >= 0 {
		return rivals[rung].name
	}
	if level := levelOption.Choice(player.CPU); level != nil {
		return say.Raw("CPU (%s)").F(level.Name)
	}
	if s.scene.Mode == modeHotseat || player.Name == "" {
		return sideNames[side]
	}
	return say.Raw(player.Name)
}

// talk is what a rival says: about the end, about harm in the last two turns, or a greeting. Otherwise it is described.
func (s *screen) talk(r *rival) say.Text {
	v := &s.view
	switch {
	case s.scene.Over() && s.scene.Result[0].Outcome == games.Win:
		return r.lost
	case s.scene.Over() && s.scene.Result[0].Outcome == games.Loss:
		return r.won
	case v.Played-v.given < 2:
		return r.hello
	case v.Quiet >= 2:
		return r.style
	case v.recent[len(v.recent)-1-v.Quiet].before.Mover == v.Side:
		return r.wince
	}
	return r.gloat
}

// stake is what a puzzle can still earn.
func (s *screen) stake() say.Text {
	switch v := &s.view; {
	case v.Helped || s.scene.Practice:
		return say.T("unranked", "순위 밖")
	case s.scene.Mode == modeDaily:
		return say.T("try %d", "시도 %d").F(v.Misses + 1)
	default:
		return say.Raw(tally("★", "☆", puzzleStars(v.Turns, v.Misses), v.Turns))
	}
}

// puzzleMessage sets the task, or says how the last turn fared.
func (s *screen) puzzleMessage() (say.Text, ui.Style) {
	switch v := &s.view; {
	case v.Refuted && v.TurnsLeft == 0:
		return say.T("That did not win. Press Enter to try again.", "이기지 못했습니다. Enter로 다시 해 보세요."), ui.Orange.Bold()
	case v.Refuted:
		return say.T("This reply holds: the win in %d is gone. Enter tries again.", "이 응수로 %d수 승리가 막힙니다. Enter로 다시 해 보세요.").F(v.Turns), ui.Orange.Bold()
	case v.Turn != v.Side:
		return say.T("%s looks for a defence…", "%s이 막을 수를 찾는 중…").F(sideNames[v.Turn]), ui.Muted.Ink()
	case v.TurnsLeft < v.Turns:
		return say.T("Right! Now win in %d.", "정답! 이제 %d수 만에 이기세요.").F(v.TurnsLeft), ui.Green.Bold()
	case v.Turns == 1:
		return say.T("Win in 1: hit the burning castle, or leave them no move.", "한 수로 이기세요. 불타는 성을 치거나 적을 꼼짝 못 하게!"), ui.Plain.Bold()
	default:
		return say.T("%s to move and win in %d, whatever the defence.", "%s 차례. 어떻게 막아도 %d수 만에 이기세요.").F(sideNames[v.Turn], v.Turns), ui.Plain.Bold()
	}
}

// message is the most pressing thing to say about a match in progress.
func (s *screen) message() (say.Text, ui.Style) {
	v, mover, alert := &s.view, s.view.Turn, ui.Gold.Bold()
	offered := s.offered()
	switch {
	case s.active && s.hint != noTurn:
		return s.advice(), alert
	case s.phase() != selecting:
		return s.prompt(), ui.Plain
	case s.threats && !s.refuted():
		return threatWords(s.game.Position, s.defender()), alert
	case s.seated() && !s.active && !s.refuted() && mover == s.side():
		return say.T("Looking for a hint…", "힌트를 찾는 중…"), ui.Muted.Ink()
	case v.puzzleView != nil:
		return s.puzzleMessage()
	case offered && v.Offering[mover] && s.scene.Mode == modeHotseat:
		return say.T("%s offers a draw. If %s agrees, press o.", "%s의 무승부 제안입니다. %s도 동의하면 o를 누르세요.").
			F(sideNames[mover], sideNames[mover.Other()]), alert
	case offered:
		return say.T("A draw is offered: o accepts, playing on declines.", "무승부 제안이 왔습니다. o는 수락, 계속 두면 거절입니다."), alert
	case v.Offering[mover] && s.active:
		return say.T("Your draw offer stands. Now make your turn.", "무승부를 제안했습니다. 이제 수를 두세요."), alert
	case v.Offering[rules.White] || v.Offering[rules.Black]:
		return say.T("A draw has been offered. No answer yet.", "무승부를 제안하고 답을 기다리는 중입니다."), alert
	case !s.active:
		return say.T("%s is thinking…", "%s 차례입니다…").F(s.name(mover)), ui.Muted.Ink()
	case v.game.Besieged():
		return say.T("An enemy is at your castle! Remove it or stun it.", "적이 성 앞에 왔습니다! 잡거나 기절시키세요."), ui.Red.Bold()
	case v.Repeats > 1:
		return say.T("This position has come twice. A third time is a draw.", "같은 국면이 두 번째입니다. 세 번이면 비깁니다."), alert
	case v.Quiet >= rules.QuietLimit-20:
		return say.T("A draw in %d turns, unless something is taken or hit.", "잡기나 성 공격이 없으면 %d수 뒤에 비깁니다.").
			F((rules.QuietLimit - v.Quiet + 1) / 2), alert
	case s.newcomer && v.Played < 2:
		return say.T("New here? Press g to learn the heroes. This match will wait.", "처음이신가요? g를 누르면 영웅들을 배울 수 있습니다."), alert
	case v.Clock != nil && v.Played < 2:
		return say.T("Make your first turn in time, or the match is called off.", "첫 수를 두세요. 시간 안에 두지 않으면 대국이 취소됩니다."), ui.Plain
	case s.scene.Mode == modeHotseat:
		return say.Join(" ", say.T("%s to move.", "%s 차례입니다.").F(sideNames[mover]), s.prompt()), ui.Plain
	}
	return say.Join(" ", say.T("Your turn.", "내 차례입니다."), s.prompt()), ui.Plain
}

// endings explain the end. A %s is the losing side.
var endings = map[rules.Ending]say.Text{
	rules.CastleFell: say.T("%s's castle has fallen.", "%s의 성이 무너졌습니다."),
	rules.NoTurn:     say.T("%s has no hero that can move.", "%s은 움직일 수 있는 영웅이 없습니다."),
	resigned:         say.T("%s resigned.", "%s이 기권했습니다."),
	timedOut:         say.T("%s ran out of time.", "%s이 시간을 다 썼습니다."),
	rules.Repetition: say.T("The same position came three times.", "같은 국면이 세 번 나왔습니다."),
	rules.Quiet:      say.T("100 turns passed with nothing taken or hit.", "100수 동안 잡기도 성 공격도 없었습니다."),
	agreed:           say.T("Both sides agreed to a draw.", "양쪽이 무승부에 합의했습니다."),
	abandoned:        say.T("A first turn was not made in time. No rating changes.", "시간 안에 첫 수를 두지 않았습니다. 레이팅은 그대로입니다."),
}

// verdict announces the end, as a headline and its reason.
func (s *screen) verdict() (headline, reason say.Text, color ui.Color) {
	result, reason := s.scene.Result, endings[s.view.Ending]
	won := slices.IndexFunc(result, func(r games.Standing) bool { return r.Outcome == games.Win })
	switch {
	case s.view.puzzleView != nil:
		return s.puzzleVerdict()
	case s.view.Ending == abandoned:
		return say.T("Called off", "대국 취소"), reason, ui.Muted
	case won < 0:
		return say.T("A draw", "무승부"), reason, ui.Cyan
	}
	winner := rules.Side(won) ^ s.view.Side
	headline, reason, color = say.T("%s wins!", "%s 승리!").F(s.name(winner)), reason.F(sideNames[winner.Other()]), ui.Gold
	if turns := result[won].Score; turns > 1 {
		reason = say.Join("\n", reason, say.T("Won in %d turns.", "%d수 만의 승리입니다.").F(turns))
	}
	switch {
	case !s.seated() || s.scene.Mode == modeHotseat:
	case winner == s.side():
		headline = say.T("You win!", "이겼습니다!")
	default:
		color = ui.Red
	}
	return headline, reason, color
}

func (s *screen) puzzleVerdict() (headline, reason say.Text, color ui.Color) {
	v := &s.view
	if !v.Ending.Loses() {
		return say.T("Not solved", "풀지 못했습니다"), say.T("There is a win in %d here.", "이 국면에는 %d수 승리가 있습니다.").F(v.Turns), ui.Muted
	}
	tries := say.T("Found at the first try.", "한 번에 찾았습니다.")
	if v.Helped {
		tries = say.T("Found with a hint.", "힌트를 보고 찾았습니다.")
	} else if v.Misses > 0 {
		tries = say.T("Found at try %d.", "%d번째 시도에 찾았습니다.").F(v.Misses + 1)
	}
	headline = say.T("Solved!", "정답!")
	if s.scene.Mode == modePuzzle && !v.Helped {
		headline = say.Join(" ", headline, s.stake())
	}
	return headline, say.Join("\n", endings[v.Ending].F(sideNames[v.Side.Other()]), tries), ui.Gold
}

// next says where a match against a rival leads.
func (s *screen) next() say.Text {
	if s.rival() == nil || !s.seated() || s.scene.Practice {
		return say.Text{}
	}
	switch above := rungOf(s.rival().id) + 1; {
	case s.scene.Result[0].Outcome != games.Win:
		return say.T("Press r to see where it turned.", "r을 누르면 승부처를 볼 수 있습니다.")
	case above < len(rivals):
		return say.T("Next on the ladder: %s.", "다음 상대: %s.").F(rivals[above].name)
	}
	return say.T("That was the top of the ladder.", "마지막 상대까지 꺾었습니다.")
}

func (s *screen) drawEnd(l layout) {
	headline, reason, color := s.verdict()
	c, next := l.words, s.next()
	if l.full {
		c = c.Box(c.Bounds(), "", color.Ink())
		c = c.Middle(c.W-2, 1+len(ui.Wrap(c.In(say.Join("\n", reason, next)), c.W-2)))
	} else if l.story.H > 0 {
		c = rows(c, 0, c.H-l.story.H)
	}
	title := c.In(headline)
	if color == ui.Gold && s.view.puzzleView == nil {
		title = "★ " + title + " ★"
	}
	c.Center(0, ui.Fit(title, c.W), color.Bold())
	y := c.CenterParagraph(1, c.In(reason), ui.Plain)
	if !next.IsZero() {
		y = c.CenterParagraph(y, c.In(next), ui.Muted.Ink())
	}
	switch rest := rows(c, y, c.H-y); {
	case l.full || rest.H < 2:
	case s.rival() != nil:
		s.drawTalk(rest)
	case l.story.H == 0:
		s.drawStory(rest)
	}
}
