package tour

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

// Verb is the kind of a move.
type Verb uint8

// The verbs.
const (
	Fold       Verb = iota
	Bet             // N is the stake
	BetOutside      // N is the stake
	Redraw          // N is LowPost or HighPost
	Burn            // N is a rank
	Peek
	Take // N is a place in the offer, and Drop is the place of a charm to give up, or 0; both count from 1
	Skip
)

// The posts that a Redraw can name.
const (
	LowPost = iota
	HighPost
)

var (
	verbNames = []string{"fold", "bet", "outside", "redraw", "burn", "peek", "take", "skip"}
	postNames = []string{"low", "high"}
	// tricks holds the power that each verb needs from a charm.
	tricks = [Skip + 1]power{BetOutside: betsOutside, Redraw: redraws, Burn: burns, Peek: peeks}
)

// Move is a move of the tour.
type Move struct {
	Verb    Verb
	N, Drop int64
}

// Stake is the move that bets on a side.
func Stake(chips int64, side Side) Move {
	if side == Outside {
		return Move{Verb: BetOutside, N: chips}
	}
	return Move{Verb: Bet, N: chips}
}

// Text is the move as programs send it and the log keeps it.
func (m Move) Text() games.Move {
	text := verbNames[m.Verb]
	switch m.Verb {
	case Bet, BetOutside, Take:
		text += fmt.Sprint(" ", m.N)
	case Redraw:
		text += " " + postNames[m.N]
	case Burn:
		text += " " + card.RankNames[m.N]
	}
	if m.Drop > 0 {
		text += fmt.Sprint(" drop ", m.Drop)
	}
	return games.Move(text)
}

// Parse reads a move, in any letter case. It leaves it to amount to read a stake.
func Parse(text games.Move, amount func(string) (int64, error)) (m Move, err error) {
	name, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(string(text))), " ")
	verb := slices.Index(verbNames, name)
	if verb < 0 {
		return m, games.ErrUnknownMove
	}
	m.Verb, rest = Verb(verb), strings.TrimSpace(rest)
	var example string
	switch m.Verb {
	case Bet, BetOutside:
		m.N, err = amount(rest)
		return m, err
	case Redraw:
		m.N, example = int64(slices.Index(postNames, rest)), "redraw low, redraw high"
	case Burn:
		m.N, example = int64(slices.Index(card.RankNames[:], strings.ToUpper(rest))), "burn 7, burn K"
	case Take:
		taken, dropped, drops := strings.Cut(rest, " drop ")
		if m.N, example = place(taken), "take 1, take 1 drop 5"; drops {
			m.Drop = place(dropped)
		}
	default:
		if example = name; rest != "" {
			m.N = -1
		}
	}
	if m.N < 0 || m.Drop < 0 {
		return m, say.No("“%s” is not a move. Write it like this: %s.", "“%s”: 없는 수입니다. 이렇게 쓰세요: %s").F(plain.Clip(string(text), 20), example)
	}
	return m, nil
}

// place reads a number that counts from 1, or returns -1.
func place(text string) int64 {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || n < 1 {
		return -1
	}
	return n
}

// Can reports whether the verb has a legal move at the table now.
func (p *Position) Can(verb Verb) bool {
	switch {
	case verb == Fold || verb == Bet:
		return true
	case verb > Peek || p.Charms.usable(tricks[verb]) < 0:
		return false
	case verb == BetOutside:
		return p.Gap(Outside) > 0
	}
	return verb != Peek || p.Next.Len() > 1
}

// Check refuses a move that is not legal at the table.
func (p *Position) Check(m Move) error {
	least, most := p.Limits()
	switch stakes := m.Verb == Bet || m.Verb == BetOutside; {
	case m.Verb > Peek:
		return say.No("No charm is on offer. Bet or fold.", "지금은 고를 부적이 없습니다. 걸거나 패스하세요.")
	case m.Verb > Bet && p.Charms.usable(tricks[m.Verb]) < 0:
		return say.No("No charm of yours can do that now.", "지금 그 일을 할 수 있는 부적이 없습니다.")
	case m.Verb == BetOutside && !p.Can(m.Verb):
		return say.No("No rank lies outside these two.", "두 카드 바깥에는 숫자가 없습니다.")
	case m.Verb == Peek && !p.Can(m.Verb):
		return say.No("You already know the next card.", "다음 카드를 이미 알고 있습니다.")
	case m.Verb == Burn && p.Deck&card.OfRank(int(m.N)) == 0:
		return say.No("The deck has no %s left.", "덱에 남은 %s 카드가 없습니다.").F(card.RankNames[m.N])
	case stakes && (m.N < least || m.N > most):
		return say.No("Stake from %s to %s chips.", "칩은 %s개부터 %s개까지 걸 수 있습니다.").F(say.Number(least), say.Number(most))
	}
	return nil
}

// Moves lists the legal moves at the table, with the least and the greatest stake for examples.
func (p *Position) Moves() []Move {
	least, most := p.Limits()
	moves := []Move{
		Stake(least, Inside), Stake(most, Inside), {Verb: Fold}, Stake(least, Outside), Stake(most, Outside),
		{Verb: Redraw, N: LowPost}, {Verb: Redraw, N: HighPost}, {Verb: Peek},
	}
	for rank := range int64(card.Ranks) {
		moves = append(moves, Move{Verb: Burn, N: rank})
	}
	return slices.DeleteFunc(slices.Compact(moves), func(m Move) bool { return !p.Can(m.Verb) || p.Check(m) != nil })
}
