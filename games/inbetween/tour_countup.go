package inbetween

import (
	"fmt"
	"strconv"
	"time"

	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// A bet is shown in this order: the third card waits and turns, the pay is counted step by step, and the outcome stands.
const (
	tourThirdTurns = 400 * time.Millisecond
	countBegins    = tourThirdTurns + flipTime
	countStep      = 480 * time.Millisecond
	rollFrame      = 60 * time.Millisecond
	rollFrames     = 5 // in which the total rolls from one step to the next
	outcomeStands  = 900 * time.Millisecond
	cheerFrame     = 120 * time.Millisecond
	cheerFrames    = 6 // more for each degree of cheer
)

// A win that multiplies the chips by so much is cheered, however far off the target is.
const bigGrowth, hugeGrowth = 6, 20

// countEnds is when the chips change hands.
func (h *tourHand) countEnds() time.Duration {
	if !h.Won {
		return countBegins
	}
	return countBegins + countStep*time.Duration(len(h.steps)+1)
}

// showTime is how long the hand stays on the table. A fold, or no hand, takes no time.
func (h *tourHand) showTime() time.Duration {
	if h == nil || h.Stake == 0 {
		return 0
	}
	return h.countEnds() + outcomeStands + cheerFrame*cheerFrames*time.Duration(h.cheer())
}

// acclaim is how much a hand deserves, from 0 to 3, and the headline that says why.
func (h *tourHand) acclaim() (cheer int, headline say.Text) {
	chips, target := h.before.Chips+h.Gain, h.before.Target
	switch growth := chips / h.before.Chips; {
	case chips >= 4*target:
		return 3, say.T("★★★ JACKPOT ★★★", "★★★ 대박 ★★★")
	case chips >= 2*target:
		return 2, say.T("★ TWICE THE TARGET ★", "★ 목표의 두 배 ★")
	case h.clears():
		return min(1+int(growth/hugeGrowth), 2), say.T("Target reached!", "목표 달성!")
	case growth >= bigGrowth:
		return min(1+int(growth/hugeGrowth), 2), say.T("%s TIMES YOUR CHIPS!", "칩이 %s배!").F(say.Number(growth))
	}
	return 0, say.Text{}
}

func (h *tourHand) cheer() int {
	cheer, _ := h.acclaim()
	return cheer
}

// tourMoment is what the table looks like now, which during a show is behind the match.
type tourMoment struct {
	*tour.Progress
	beat  beat
	chips int64
	side  tour.Side
	stake int64 // that the player is thinking of
	cards spread

	hand    *tourHand // that is being told
	counted int       // how many of its steps have been reached
	total   int64     // of the count so far
	paid    bool      // the count has ended
}

func (s *tourScreen) now(c ui.Canvas) tourMoment {
	h, p := s.shown, &s.view.known
	m := tourMoment{Progress: p, beat: asking, chips: p.Chips, side: s.side, cards: spread{skin: skinOf(s.scene), unsigned: true}}
	if dealAt := h.showTime(); s.show.reached(c, dealAt) {
		m.cards.cards[0], m.cards.cards[2] = p.Low, p.High
		m.cards.poses = [...]pose{s.show.flip(c, dealAt), faceDown, s.show.flip(c, dealAt+2*turnStep)}
		if m.cards.poses[2] != faceUp {
			m.beat = dealing
		} else if s.page == betting {
			m.stake = s.stake()
		}
		return m
	}
	m.Progress, m.beat, m.chips, m.side, m.hand = &h.before, staked, h.before.Chips, h.Side, h
	m.cards.cards[0], m.cards.cards[1], m.cards.cards[2] = h.Low, h.Third, h.High
	if m.cards.poses = [...]pose{faceUp, s.show.flip(c, tourThirdTurns), faceUp}; m.cards.poses[1] != faceUp {
		return m
	}
	if m.beat = settled; h.Won {
		m.counted, m.total = s.count(c, h)
	}
	if m.paid = s.show.reached(c, h.countEnds()); m.paid {
		m.chips += h.Gain
	}
	return m
}

// count returns how many steps of a win have been reached, and the total as it rolls up to the last of them.
func (s *tourScreen) count(c ui.Canvas, h *tourHand) (steps int, total int64) {
	from, to, began := int64(0), h.Stake*int64(h.before.BasePay(h.before.Gap(h.Side))), countBegins
	for steps < len(h.steps) && s.show.reached(c, began+countStep) {
		from, to, began = to, h.steps[steps].Total, began+countStep
		steps++
	}
	return steps, from + (to-from)*int64(1+s.show.frames(c, began, rollFrame, rollFrames-1))/rollFrames
}

func stepLabel(step tour.Step) string {
	if step.Plus > 0 {
		return "+" + strconv.Itoa(step.Plus)
	}
	return fmt.Sprint("×", float64(step.Tenths)/10)
}

// drawOutcome takes the place of the deck and the stakes while a bet is shown.
func (s *tourScreen) drawOutcome(c ui.Canvas, m *tourMoment) {
	h := m.hand
	switch {
	case m.beat == staked:
		c.Center(c.H/2, c.In(onTheTable.F(say.Number(h.Stake))), ui.Gold.Bold())
	case !h.Won:
		c.Center(c.H/2-1, c.In(h.miss()), ui.Red.Bold())
		c.Center(c.H/2, c.In(h.tell()), ui.Plain)
	default:
		s.drawCount(c, m)
	}
}

func (s *tourScreen) drawCount(c ui.Canvas, m *tourMoment) {
	// The total glows hotter with every step.
	heat := [...]ui.Color{ui.Green, ui.Cyan, ui.Gold, ui.Orange, ui.Accent}
	h, color := m.hand, heat[min(m.counted, len(heat)-1)]
	gap := m.Gap(h.Side)
	heading := say.T("A gap of %d pays ×%d", "틈 %d, 배당 ×%d").F(gap, m.BasePay(gap))
	if m.counted > 0 {
		step, by := h.steps[m.counted-1], m.Host.Name
		if step.Slot != tour.HostSlot {
			by = m.Charms[step.Slot].Name
		}
		heading = say.Join(" ", by, say.Raw(stepLabel(step)))
	}
	cheer, headline := h.acclaim()
	if m.paid && cheer > 0 {
		heading, color = headline, [...]ui.Color{ui.Gold, ui.Orange, ui.Accent}[s.cheerFrame(c, h)%cheer]
	}

	amount, scale := "+"+say.Number(m.total), 1
	if c.H >= 8 && m.paid && cheer > 1 && largeTextWidth(amount, 2) <= c.W {
		scale = 2
	}
	c = c.Middle(c.W, 2+3*scale)
	clearing := c.Middle(max(largeTextWidth(amount, scale), 26)+2, c.H) // in the shower
	clearing.Clear(clearing.Bounds())
	c.Center(0, c.In(heading), color.Bold())
	if c.ASCII || c.Depth == ui.NoColor || largeTextWidth(amount, scale) > c.W {
		c.Center(c.H/2, amount, color.Bold())
	} else {
		drawLargeText(c, 1, amount, scale, color)
	}
	c.Center(c.H-1, ui.Fit(h.sum(m.counted), c.W), ui.Muted.Ink())
}

// sum writes the first steps of a win as arithmetic: 25 × (4 +3) ×2.
func (h *tourHand) sum(steps int) string {
	pay, times := strconv.Itoa(h.before.BasePay(h.before.Gap(h.Side))), ""
	base := len(pay)
	for _, step := range h.steps[:steps] {
		if step.Plus > 0 {
			pay += " " + stepLabel(step)
		} else {
			times += " " + stepLabel(step)
		}
	}
	if len(pay) > base {
		pay = "(" + pay + ")"
	}
	return say.Number(h.Stake) + " × " + pay + times
}

func (s *tourScreen) cheerFrame(c ui.Canvas, h *tourHand) int {
	return s.show.frames(c, h.countEnds(), cheerFrame, int((h.showTime()-h.countEnds())/cheerFrame))
}

// drawShower draws a frame of falling chips. The greater the cheer, the more of them.
func drawShower(c ui.Canvas, frame, cheer int) {
	for i := range cheer * cheer * c.W * c.H / 70 {
		scatter := int(uint32(i+1) * 2654435761 >> 12) // a multiplicative hash, so that every frame agrees on each chip
		x, y := scatter%c.W, (scatter/c.W+frame*(1+i%2))%c.H
		c.Set(x, y, [...]rune{'◆', '✦', '◆', '★'}[i%4], [...]ui.Color{ui.Gold, ui.Orange, ui.Gold, ui.Accent, ui.Green}[i%5].Bold())
	}
}

// miss says where a losing card fell.
func (h *tourHand) miss() say.Text {
	switch third := h.Third.Rank(); {
	case third == h.Low.Rank() || third == h.High.Rank():
		return say.T("On the post!", "기둥에 맞았습니다!")
	case h.Side == tour.Outside:
		return say.T("In between, for once.", "하필 사이로 들어왔네요.")
	case third < h.Low.Rank():
		return tooLow
	}
	return tooHigh
}

// tell sums a hand up in one line.
func (h *tourHand) tell() say.Text {
	third := cardName(h.Third)
	switch {
	case h.Won:
		return say.T("%s wins you %s.", "%s, 칩 %s개를 땄습니다.").F(third, say.Number(h.Gain))
	case h.Stake == 0 && h.Gain > 0:
		return say.T("You fold, and the %s pays %s.", "패스. %s 덕에 칩 +%s.").F(h.before.Charms[h.Helper].Name, say.Number(h.Gain))
	case h.Stake == 0:
		return say.T("You fold.", "패스했습니다.")
	case h.Helper >= 0:
		return say.T("%s loses, but the %s saves %s.", "%s, 졌지만 %s 덕에 %s 지켰습니다.").F(third, h.before.Charms[h.Helper].Name, short(h.Stake+h.Gain))
	}
	return say.T("%s costs you %s.", "%s, 칩 %s개를 잃었습니다.").F(third, say.Number(h.Stake))
}
