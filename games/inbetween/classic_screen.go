package inbetween

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// When each card starts to turn, after a bet.
const (
	lowTurns   = 120 * time.Millisecond
	highTurns  = 360 * time.Millisecond
	thirdTurns = 1000 * time.Millisecond
)

type classicScreen struct {
	scene games.Scene
	view  classicView
	show  show
	stake stakeField
	usual int64 // the last stake, which is offered again

	turning bool // the last frame showed a round whose third card was still face down
}

func (s *classicScreen) Show(scene games.Scene) {
	view := scene.View.(classicView)
	if first := s.scene.View == nil; first || view.played() != s.view.played() {
		if s.show = (show{}); !first && view.played() > s.view.played() {
			s.show, s.turning = newShow(scene), true
		}
		if view.Last != nil && view.Last.Stake > 0 {
			s.usual = view.Last.Stake
		}
		if s.usual >= view.Bankroll {
			s.usual = 0 // offering all that is left would make a hasty Enter an all in
		}
		s.stake.ask(max(s.usual, minStake), view.Bankroll)
	}
	s.scene, s.view = scene, view
}

func (s *classicScreen) Status() say.Text {
	round := s.view.Round
	if s.turning {
		round = s.view.played()
	} else if s.scene.Over() {
		return say.T("%d of %d played", "%[2]d판 중 %[1]d판 마침").F(s.view.played(), rounds)
	}
	return say.T("round %d of %d", "%[2]d판 중 %[1]d판째").F(round, rounds)
}

func (s *classicScreen) Handle(in ui.Input) bool { return len(s.scene.Moves) > 0 && s.stake.handle(in) }

func (s *classicScreen) Keys() []ui.Hint {
	if len(s.scene.Moves) == 0 {
		return nil
	}
	return s.stake.keys(say.T("all in", "올인"))
}

// classicLayout sizes the parts of the classic screen.
type classicLayout struct {
	felt, card  ui.Point
	space, step int // between the cards, and between the ranks
}

var classicLayouts = [...]classicLayout{
	compact: {felt: ui.Point{X: 40, Y: 7}, card: ui.Point{X: 7, Y: 5}, space: 5, step: 3},
	full:    {felt: ui.Point{X: 64, Y: 11}, card: ui.Point{X: 13, Y: 9}, space: 7, step: 4},
	large:   {felt: ui.Point{X: 88, Y: 19}, card: ui.Point{X: 23, Y: 17}, space: 5, step: 6},
}

func (s *classicScreen) Draw(c ui.Canvas) {
	const controlRows = 5
	layout := &classicLayouts[sizeOf(c)]
	c = c.Middle(layout.felt.X, layout.felt.Y+4+controlRows)
	cards, history := newSpread(nil, faceDown, faceDown, faceDown), s.view.History
	if last := s.view.Last; last != nil {
		cards = newSpread(last.Cards, s.show.flip(c, lowTurns), s.show.flip(c, thirdTurns), s.show.flip(c, highTurns))
	}
	if s.turning = s.view.Last != nil && cards.poses[1] != faceUp; s.turning {
		c.Suspense()
		history = history[:len(history)-1]
	}
	cards.skin = skinOf(s.scene)
	felt, ink := drawFelt(c, ui.Rect{W: c.W, H: layout.felt.Y})
	cards.draw(felt, ink, 0, layout.card, layout.space)
	drawRanks(c, onGround, (c.W-ranksWidth(layout.step))/2, layout.felt.Y, layout.step, cards)
	verdict, style := s.verdict(s.turning)
	c.CenterParagraph(layout.felt.Y+2, c.In(verdict), style)
	s.drawControls(c.Sub(ui.Rect{Y: c.H - controlRows, W: c.W, H: controlRows}), history, s.turning)
}

// drawControls shows the money so far, with the stake field or the last words.
func (s *classicScreen) drawControls(controls ui.Canvas, history []int64, hidden bool) {
	const chart = rounds + 1
	controls.Sub(ui.Rect{X: controls.W - chart, Y: 1, W: chart, H: 2}).Chart(history)
	money := history[len(history)-1]
	gain := money - history[0]
	controls.Say(0, 1, say.T("Bankroll", "소지금"), ui.Muted.Ink())
	controls.Say(10, 1, brief(money), ui.Plain)
	controls.Say(0, 2, say.T("This deck", "이번 수익"), ui.Muted.Ink())
	controls.Say(10, 2, briefGain(gain), ui.GainColor(gain).Bold())
	if s.scene.Over() && !hidden {
		controls.Say(0, 0, s.ending(), ui.Plain.Bold())
		controls.Paragraph(3, "“"+controls.In(partingLine(money, gain))+"”", ui.Accent.Bold())
	}
	// While a card is face down, the next suggestion would give the outcome away.
	if len(s.scene.Moves) > 0 && (!hidden || s.stake.typed) {
		s.stake.draw(controls, 0, 0)
	}
}

func (s *classicScreen) verdict(hidden bool) (say.Text, ui.Style) {
	switch last := s.view.Last; {
	case last == nil:
		return say.T("Bet or fold before the cards turn.", "카드를 뒤집기 전에 걸거나 패스하세요."), ui.Plain
	case hidden && last.Stake == 0:
		return say.T("Folded. Let us see…", "패스했습니다. 과연…"), ui.Muted.Ink()
	case hidden:
		return onTheTable.F(brief(last.Stake)), ui.Gold.Bold()
	case last.Stake == 0 && between(last.Cards):
		return say.T("Folded, and it would have won.", "아깝네요. 걸었으면 이겼습니다."), ui.Plain
	case last.Stake == 0:
		return say.T("Folded, and rightly so.", "패스하길 잘했네요."), ui.Plain
	case last.Won:
		return say.T("%s You win %s", "%s %s 땄습니다").F(judgement(last.Cards), brief(last.Stake)), ui.Green.Bold()
	default:
		return say.T("%s You lose %s", "%s %s 잃었습니다").F(judgement(last.Cards), brief(last.Stake)), ui.Red.Bold()
	}
}

// judgement says in a few words where the third card fell.
func judgement(hand []card.Card) say.Text {
	low, high := ends(hand)
	switch third := hand[2].Rank(); {
	case between(hand):
		return say.T("In between!", "들어왔다!")
	case gap(hand) == 0:
		return say.T("No room between.", "틈이 없네요.")
	case third == low.Rank() || third == high.Rank():
		return say.T("On the post.", "같은 숫자네요.")
	case third < low.Rank():
		return tooLow
	}
	return tooHigh
}

func (s *classicScreen) ending() say.Text {
	switch {
	case s.view.Bankroll < minStake:
		return wentBroke
	case s.view.played() == rounds:
		return say.T("The deck is finished.", "카드를 다 썼습니다.")
	}
	return leftTable
}

// partingLine judges the match as if it had begun with 10,000, so that wealth earns no praise.
func partingLine(bankroll, gain int64) say.Text {
	switch worth := 10_000 + gain; {
	case bankroll < minStake:
		return say.T("Don't come back to this casino.", "다시는 이 카지노에 오지 마세요.")
	case worth < 20_000:
		return say.T("Not bad.", "나쁘지 않네요.")
	case worth < 50_000:
		return say.T("Teach me your secret.", "비결 좀 가르쳐 주세요.")
	}
	return say.T("Here are the keys. The casino is yours.", "열쇠 받으세요. 이제 사장님 카지노입니다.")
}
