package inbetween

import (
	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// taughtHands is how long the lessons go on, if the first two tables are over sooner.
const taughtHands = 6

// news is the bottom line: a lesson while a tour of the first venue is young, and otherwise the last hand.
// With animation off, the last hand comes first, since nothing else has shown it.
func (s *tourScreen) news(m *tourMoment, still bool) (say.Text, ui.Style) {
	last := s.view.last
	played := last != nil && last.before.Number == m.Number
	young := m.Venue == tour.Venues[0] && (m.Number <= 2 || s.view.Played <= taughtHands)
	switch {
	case m.beat != asking:
	case young && len(s.scene.Moves) > 0 && (!still || !played):
		return s.lesson(m), ui.Cyan.Bold()
	case played && last.Tax > 0:
		return say.Join(" ", last.tell(), say.T("Tax: %s.", "세금 %s.").F(short(last.Tax))), ui.Muted.Ink()
	case played:
		return last.tell(), ui.Muted.Ink()
	}
	return say.Text{}, ui.Muted.Ink()
}

var lessons = []say.Text{
	say.T("Reach the target before hands run out.", "판이 다하기 전에 목표를 채우세요."),
	say.T("Every win earns one more free fold.", "이길 때마다 공짜 패스가 하나 늘어요."),
	say.T("The narrower the gap, the more it pays.", "틈이 좁을수록 배당이 큽니다."),
	say.T("Of the cards left, the lit ones win.", "남은 카드 중 밝은 것이 이깁니다."),
}

func (s *tourScreen) lesson(m *tourMoment) say.Text {
	// A mark is explained while the cursor is on it.
	pay, _ := m.PayRange(m.stake, m.side)
	switch {
	case s.view.Played == 0:
		return say.T("Will a card fall between? Enter bets.", "사이에 들어올까요? Enter로 겁니다.")
	case m.Folds > 0 && 3*m.Outs(m.side).Len() < m.Next.Len():
		return say.T("Few cards win here. f folds for free.", "이길 카드가 적네요. f는 공짜 패스.")
	case m.Chips+pay >= 2*m.Target:
		return say.T("★ doubles the target, for a rare charm.", "★는 목표의 두 배. 희귀 부적이 나옵니다.")
	case m.Chips+pay >= m.Target:
		return say.T("←→ set the stake. ✓ reaches the target.", "←→로 걸 칩 선택. ✓는 이기면 목표 달성.")
	}
	return lessons[(s.view.Played-1)%len(lessons)]
}
