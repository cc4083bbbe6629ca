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
	player := s.scene.Players[side]
	if level := levelOption.Choice(player.CPU); level != nil {
		return say.Raw("CPU (%s)").F(level.Name)
	}
	if s.scene.Mode == modeHotseat || player.Name == "" {
		return sideNames[side]
	}
	return say.Raw(player.Name)
}

// message is the most pressing thing to say about a match in progress.
func (s *screen) message() (say.Text, ui.Style) {
	v, mover, alert := &s.view, s.view.Turn, ui.Gold.Bold()
	offered := s.offered()
	switch {
	case s.phase() != selecting:
		return s.prompt(), ui.Plain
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
	case besieged(&v.game.Position):
		return say.T("An enemy is at your castle! Remove it or stun it.", "적이 성 앞에 왔습니다! 잡거나 기절시키세요."), ui.Red.Bold()
	case v.Repeats > 1:
		return say.T("This position has come twice. A third time is a draw.", "같은 국면이 두 번째입니다. 세 번이면 비깁니다."), alert
	case v.Quiet >= rules.QuietLimit-20:
		return say.T("A draw in %d turns, unless something is taken or hit.", "잡기나 성 공격이 없으면 %d수 뒤에 비깁니다.").
			F((rules.QuietLimit - v.Quiet + 1) / 2), alert
	case s.newcomer && v.Played < 2:
		return say.T("New here? Press g to learn the heroes. This match will wait.", "처음이신가요? g를 누르면 영웅들을 배울 수 있습니다."), alert
	case v.Clock != nil && v.Played < 2:
		return say.T("Your first turn. Without it, the match is called off.", "첫 수를 두세요. 시간 안에 두지 않으면 대국이 취소됩니다."), ui.Plain
	case s.scene.Mode == modeHotseat:
		return say.Join(" ", say.T("%s to move.", "%s 차례입니다.").F(sideNames[mover]), s.prompt()), ui.Plain
	}
	return say.Join(" ", say.T("Your turn.", "내 차례입니다."), s.prompt()), ui.Plain
}

// besieged reports whether the side to move has an enemy ready to hit its castle.
func besieged(p *rules.Position) bool {
	for kind := range rules.Kinds {
		h := p.Mover.Other().Hero(kind)
		if at := p.At(h); at != rules.Nowhere && kind != rules.Defender && !p.Stunned(h) && at.Distance(p.Mover.Castle()) == 1 {
			return true
		}
	}
	return false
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
	case s.view.Ending == abandoned:
		return say.T("Called off", "대국 취소"), reason, ui.Muted
	case won < 0:
		return say.T("A draw", "무승부"), reason, ui.Cyan
	}
	winner := rules.Side(won)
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

func (s *screen) drawEnd(l layout) {
	headline, reason, color := s.verdict()
	c, y := l.card, 0
	if l.full {
		c = l.column.Box(ui.Rect{Y: 4, W: l.column.W, H: 8}, "", color.Ink())
		c, y = c.Sub(ui.Rect{X: 1, W: c.W - 2, H: c.H}), 3
		c.Center(1, "★ "+c.In(headline)+" ★", color.Bold())
	} else {
		l.prompt.Center(0, "★ "+c.In(headline)+" ★", color.Bold())
	}
	c.CenterParagraph(y, c.In(reason), ui.Plain)
}
