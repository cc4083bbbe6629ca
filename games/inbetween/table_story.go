package inbetween

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// caption is the line on the felt, under the cards.
func (s *tableScreen) caption(m moment, ink inks) (say.Text, ui.Style) {
	switch last := s.view.Last; {
	case m.beat == dealing:
		return say.Text{}, ui.Plain
	case m.beat == settled && last.Won:
		return judgement(last.Cards), ink.good.Bold()
	case m.beat == settled && last.Stake > 0:
		return judgement(last.Cards), ink.bad.Bold()
	case m.view.Outs == 0:
		return say.T("No card can win", "이길 카드가 없음"), ink.text.Ink()
	}
	v, style := m.view, ink.text.Ink()
	if 2*v.Outs > v.Left {
		style = ink.good.Bold()
	}
	return say.T("%d of %d win · %d%%", "%[2]d장 중 %[1]d장 · %[3]d%%").F(v.Outs, v.Left, percent(v.Outs, v.Left)), style
}

// story is the line under the table. Only a wide one has room for table talk.
func (s *tableScreen) story(m moment, wide bool) (say.Text, ui.Style) {
	switch m.beat {
	case staked:
		return say.T("%s bets %s…", "%s, %s 겁니다…").F(s.names[m.view.Turn], brief(s.view.Last.Stake)), ui.Gold.Bold()
	case settled:
		return s.tellHand(s.view.Last, wide), ui.GainColor(s.view.Last.gain()).Bold()
	case ended:
		return s.ending(), ui.Plain
	}
	var news say.Text
	if m.view.Anted {
		news = say.T("All ante %s.", "모두 %s씩 냅니다.").F(say.Won(ante))
	}
	if s.still && wide && m.view.Last != nil {
		news = s.tellHand(m.view.Last, false) // with no show, this is the only word of it
	}
	mine := m.view.Turn == s.scene.Seat
	switch {
	case m.beat == dealing:
		return news, ui.Plain
	case !mine:
		return say.Join(" ", news, say.T("%s is thinking…", "%s, 고민 중…").F(s.names[m.view.Turn])), ui.Muted.Ink()
	case m.view.Seats[m.view.Turn].Timeouts == maxTimeouts-1:
		return say.T("Your turn. Miss it again and you are out!", "내 차례입니다. 또 놓치면 기권입니다!"), ui.Red.Bold()
	case m.view.MaxBet == 0:
		return errOnlyFold.F(say.Won(minStake)).Text, ui.Plain.Bold()
	}
	return say.Join(" ", news, say.T("Your turn: bet or fold.", "내 차례: 걸거나 패스하세요.")), ui.Plain.Bold()
}

func (s *tableScreen) tellHand(h *hand, talk bool) say.Text {
	name := s.names[h.Seat]
	switch {
	case h.Stake == 0 && s.view.Seats[h.Seat].Status == resigned:
		return say.T("%s resigns.", "%s, 기권합니다.").F(name)
	case h.Stake == 0 && s.view.Seats[h.Seat].Timeouts > 0:
		return say.T("%s ran out of time.", "%s, 시간 초과.").F(name)
	case h.Stake == 0:
		return say.T("%s folds.", "%s, 패스.").F(name)
	}
	text := say.T("%s loses %s.", "%s, %s 잃었습니다.")
	if h.Won {
		text = say.T("%s wins %s.", "%s, %s 땄습니다.")
	}
	text = text.F(name, brief(h.Stake))
	t := temperamentOf(s.scene.Players[h.Seat].CPU)
	if t == nil || !talk {
		return text
	}
	remark := t.lost
	if h.Won {
		remark = t.won
	}
	return say.Join("", text, say.Raw(" “"), remark, say.Raw("”"))
}

// ending says why the match is over.
func (s *tableScreen) ending() say.Text {
	var in, people int
	for seat, place := range s.view.Seats {
		if place.Status == playing {
			if in++; s.scene.Players[seat].CPU == "" {
				people++
			}
		}
	}
	switch {
	case in == 1:
		return say.T("One seat is left, and takes the pot.", "마지막 남은 사람이 판돈을 가져갑니다.")
	case people == 0:
		return say.T("Only CPUs are left. They share the pot.", "CPU만 남아 판돈을 나눠 갖습니다.")
	case s.view.Left < handSize:
		return say.T("The deck is finished. The pot is shared.", "카드를 다 써서 판돈을 나눕니다.")
	}
	return say.T("Nobody can ante. The pot is shared.", "아무도 돈을 낼 수 없어 판돈을 나눕니다.")
}

// exit says why the viewer is out of the match, if they are.
func (s *tableScreen) exit() say.Text {
	if s.scene.Seat == games.Watcher {
		return say.Text{}
	}
	switch mine := s.view.Seats[s.scene.Seat]; {
	case mine.Status == broke:
		return wentBroke
	case mine.Timeouts == maxTimeouts:
		return say.T("You missed three turns.", "차례를 세 번 놓쳤습니다.")
	case mine.Status == resigned:
		return leftTable
	}
	return say.Text{}
}

// outcome is the end as it concerns the viewer.
func (s *tableScreen) outcome() (say.Text, ui.Style) {
	ranking, me := s.ranking(), s.scene.Seat
	if me < 0 {
		if s.scene.Result[ranking[0]].Outcome == games.Draw {
			return say.T("A draw.", "비겼습니다."), ui.Gold.Bold()
		}
		return say.T("%s wins.", "%s 승리.").F(s.names[ranking[0]]), ui.Gold.Bold()
	}
	mine := s.scene.Result[me]
	text := say.T("You finish %d of %d.", "%[2]d명 중 %[1]d등입니다.").F(slices.Index(ranking, me)+1, len(ranking))
	switch {
	case mine.Outcome == games.Win:
		text = say.T("You win the table!", "이 판의 승자입니다!")
	case mine.Outcome == games.Draw:
		text = say.T("You share first place.", "공동 1등입니다.")
	case !s.exit().IsZero():
		text = s.exit()
	}
	return say.Join("  ", text, briefGain(mine.Score)), ui.GainColor(mine.Score).Bold()
}
