package inbetween

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
)

// tableOf opens a versus table of people with this money and these cards.
func tableOf(t *testing.T, cards string, money ...int64) *table {
	t.Helper()
	tb := newTable(games.Setup{Mode: versusMode, Seats: lineup(len(money), 0)}, games.Seed{})
	tb.deck = stacked(cards)
	for seat, m := range money {
		tb.players[seat].money, tb.players[seat].history = m, []int64{m}
	}
	if _, err := tb.Apply(games.Clock, open, 0); err != nil {
		t.Fatal(err)
	}
	return tb
}

func (t *table) summary() string {
	v := t.View(0).(tableView)
	if result, over := t.Result(); over {
		return fmt.Sprint(v.Money, result.Seats)
	}
	return fmt.Sprint(v.Money, " pot ", v.Pot, " turn ", v.Turn, " ", t.Moves(v.Turn))
}

func TestTableRules(t *testing.T) {
	const win, lose, pass, more = "AS KS 7S ", "AS KS KH ", "2S 3S ", "4S 5S 6S 7S 8S"
	for name, c := range map[string]struct {
		cards string
		money []int64
		moves string // of the seat in turn, unless it names one
		want  string
	}{
		"the opening ante":                 {more, []int64{5000, 5000, 5000}, "", "[4500 4500 4500] pot 1500 turn 0 [bet 1000 bet 1500 fold]"},
		"a loss feeds the pot":             {lose + more, []int64{5000, 5000}, "bet 1000", "[3500 4500] pot 2000 turn 1 [bet 1000 bet 2000 fold]"},
		"an ante for each lap":             {pass + pass + more, []int64{5000, 5000}, "fold;fold", "[4000 4000] pot 2000 turn 0 [bet 1000 bet 2000 fold]"},
		"an ante for a low pot":            {win + more, []int64{5000, 5000, 5000}, "bet 1000", "[5000 4000 4000] pot 2000 turn 1 [bet 1000 bet 2000 fold]"},
		"one ante for both causes":         {pass + win + more, []int64{5000, 5000}, "fold;bet 1000", "[4000 5000] pot 1000 turn 0 [bet 1000 fold]"},
		"too poor to bet after the ante":   {more, []int64{1499, 5000}, "", "[999 4500] pot 1000 turn 0 [fold]"},
		"out at the ante, with the change": {pass + pass + pass + more, []int64{1499, 5000, 5000}, "fold;fold;fold", "[999 4000 4000] pot 2500 turn 1 [bet 1000 bet 2500 fold]"},
		"the rest of the lap goes broke":   {pass + win + more, []int64{5000, 5000, 1000}, "fold;bet 1500", "[4000 5500 500] pot 1000 turn 0 [bet 1000 fold]"},
		"the last seat takes the pot":      {lose + pass + more, []int64{1500, 5000}, "bet 1000;fold", "[0 6500] [{loss -1500} {win 1500}]"},
		"all broke at once share the pot":  {lose + lose + more, []int64{1500, 2000}, "bet 1000;bet 1001", "[1501 1999] [{win 1} {loss -1}]"},
		"odd won go to the earliest":       {lose + pass, []int64{5000, 5000, 5000}, "bet 1001", "[4333 5334 5333] [{loss -667} {win 334} {loss 333}]"},
		"equal gains draw":                 {pass + pass, []int64{5000, 5000}, "fold", "[5000 5000] [{draw 0} {draw 0}]"},
		"the last three cards are played":  {pass + win, []int64{5000, 5000}, "fold;bet 1000", "[4500 5500] [{loss -500} {win 500}]"},
		"resigning out of turn":            {more, []int64{5000, 5000, 5000}, "1:resign;fold", "[4500 4500 4500] pot 1500 turn 2 [bet 1000 bet 1500 fold]"},
		"resigning ahead still loses":      {win + more, []int64{5000, 5000}, "bet 1000;0:resign", "[5000 5000] [{loss 0} {win 0}]"},
	} {
		tb := tableOf(t, c.cards, c.money...)
		for move := range strings.FieldsFuncSeq(c.moves, func(r rune) bool { return r == ';' }) {
			seat := tb.turn
			if who, what, named := strings.Cut(move, ":"); named {
				seat, move = games.Seat(who[0]-'0'), what
			}
			if _, err := tb.Apply(seat, games.Move(move), 0); err != nil {
				t.Fatalf("%s: %s: %v", name, move, err)
			}
		}
		if got := tb.summary(); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestTableRefusals(t *testing.T) {
	tb := tableOf(t, "2S 3S 4S 5S 6S", 5000, 1200, 5000)
	for _, c := range []struct {
		seat games.Seat
		move games.Move
		want string
	}{
		{0, "bet 1501", "The pot holds only ₩1,500."}, {1, fold, "It is not your turn."},
		{0, timeout, "That is not a move in this game."}, {games.Clock, open, "That is not a move in this game."},
		{2, games.Resign, "<nil>"}, {2, games.Resign, "You are out of this match."},
		{0, fold, "<nil>"}, {1, "bet 700", "With under ₩1,000 you can only fold."},
	} {
		if _, err := tb.Apply(c.seat, c.move, 0); fmt.Sprint(err) != c.want {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestThreeTimeoutsInARowResign(t *testing.T) {
	tb := tableOf(t, strings.Repeat("2S 3S ", 20), chips, chips)
	var now time.Duration
	for i, answers := range []bool{false, false, true, false, false, false} {
		due, _ := tb.Due()
		if tb.over || due != (games.Due{Seat: games.Clock, Move: timeout, At: now + 20*time.Second}) {
			t.Fatalf("turn %d: over %v, due %+v", i+1, tb.over, due)
		}
		if now = due.At; answers {
			due.Seat, due.Move = 0, fold
		}
		_, _ = tb.Apply(due.Seat, due.Move, now)
		if !tb.over {
			_, _ = tb.Apply(1, fold, now)
		}
	}
	if got := tb.summary(); got != "[7000 13000] [{loss -3000} {win 3000}]" {
		t.Errorf("got %s", got)
	}
}

func TestLeavingTheCPUsAloneEndsTheMatchAndWinsNothing(t *testing.T) {
	tb := newTable(games.Setup{Mode: potMode, Seats: lineup(1, 2), Bankroll: 3000}, games.Seed{})
	opening, _ := tb.Apply(games.Clock, open, 0)
	leaving, _ := tb.Apply(0, games.Resign, 0)
	if got := tb.summary(); opening.Money != -500 || leaving.Money != 0 || got != "[2500 10250 10250] [{loss -500} {draw 250} {draw 250}]" {
		t.Errorf("got %+v, %+v, %s", opening, leaving, got)
	}
}

func TestThePotCannotLiftABankrollOverTheCeiling(t *testing.T) {
	tb := newTable(games.Setup{Mode: potMode, Seats: lineup(1, 2), Bankroll: ceiling}, games.Seed{})
	tb.deck = stacked("AS KS 7S")
	opening, _ := tb.Apply(games.Clock, open, 0)
	if win, _ := tb.Apply(0, "bet 1500", 0); opening.Money+win.Money != 0 {
		t.Errorf("the ledger gets %d and %d", opening.Money, win.Money)
	}
}

// randomMatch plays a table with careless people, and calls check after every move.
func randomMatch(t *testing.T, number int, check func(*table, games.Effect)) *table {
	t.Helper()
	seed := games.Seed{byte(number), byte(number >> 8)}
	r := games.Seed(append(seed[:31:31], 1)).Rand()
	setup := games.Setup{Mode: potMode, Seats: lineup(1, 2), Bankroll: int64(minStake + r.IntN(20_000))}
	if number%2 == 1 {
		seats := 2 + r.IntN(maxSeats-1)
		cpus := r.IntN(seats)
		setup = games.Setup{Mode: versusMode, Seats: lineup(seats-cpus, cpus)}
	}
	_ = varyCompany(t.Context(), &setup, seed)
	tb, absence := newTable(setup, seed), r.IntN(3)*r.IntN(40)
	for !tb.over {
		due, isDue := tb.Due()
		seat, move := due.Seat, due.Move
		switch luck := r.IntN(100); {
		case luck < 2:
			seat, move = games.Seat(r.IntN(len(setup.Seats))), games.Resign
		case isDue && move == "":
			move = think(t.Context(), games.Question{Level: setup.Seats[seat], View: tb.View(seat), Rand: r})
		case move == open, move == timeout && luck < absence:
		case luck%3 == 0 || tb.maxBet() == 0:
			seat, move = tb.turn, fold
		default:
			seat, move = tb.turn, bet(minStake+int64(r.IntN(int(tb.maxBet())-minStake+1)))
		}
		effect, err := tb.Apply(seat, move, due.At)
		if err != nil && !errors.Is(err, errOut) {
			t.Fatalf("match %d: %q by seat %d: %v", number, move, seat, err)
		}
		check(tb, effect)
	}
	return tb
}

func TestMoneyIsConservedAndTheLedgerAgrees(t *testing.T) {
	fates := map[string]int{}
	for number := range 6000 {
		var ledger int64
		tb := randomMatch(t, number, func(tb *table, effect games.Effect) {
			ledger += effect.Money
			surplus := tb.pot
			for _, p := range tb.players {
				if surplus += p.money - p.history[0]; p.money < 0 || tb.pot < 0 {
					t.Fatalf("match %d: %s", number, tb.summary())
				}
			}
			want := tb.players[0].money - tb.players[0].history[0]
			if !tb.bankroll {
				want = 0
			}
			if surplus != 0 || ledger != want {
				t.Fatalf("match %d: surplus %d, ledger %d for %d: %s", number, surplus, ledger, want, tb.summary())
			}
		})
		if tb.pot != 0 {
			t.Fatalf("match %d leaves %d in the pot", number, tb.pot)
		}
		for _, p := range tb.players {
			if fates[string(p.status)]++; p.timeouts == maxTimeouts {
				fates["timed out"]++
			}
		}
	}
	for _, fate := range []string{"playing", "broke", "resigned", "timed out"} {
		if fates[fate] < 200 {
			t.Errorf("too few seats ended %s to prove anything: %v", fate, fates)
		}
	}
}

var cardInJSON = regexp.MustCompile(`"(10|[2-9AJQK])[SHDC]"`)

// checkViews fails if any view names an undealt card, or depends on the order of those cards.
func checkViews(t *testing.T, state games.State, d *deck, seats int) {
	t.Helper()
	for seat := games.Watcher; int(seat) < seats; seat++ {
		shown, _ := json.Marshal([]any{state.View(seat), state.Moves(seat)})
		for _, name := range cardInJSON.FindAllString(string(shown), -1) {
			if slices.Contains(d.cards, stacked(strings.Trim(name, `"`)).cards[0]) {
				t.Fatalf("seat %d sees %s in %s", seat, name, shown)
			}
		}
		slices.Reverse(d.cards)
		other, _ := json.Marshal([]any{state.View(seat), state.Moves(seat)})
		if slices.Reverse(d.cards); string(other) != string(shown) {
			t.Fatalf("seat %d can tell the deck's order: %s", seat, shown)
		}
	}
}

func TestNoViewHoldsAnUndealtCard(t *testing.T) {
	for number := range 30 {
		randomMatch(t, number, func(tb *table, _ games.Effect) { checkViews(t, tb, &tb.deck, len(tb.players)) })
		blind := &classic{deck: newDeck(games.Seed{byte(number)}), history: []int64{50_000}}
		for ; !blind.over(); _, _ = blind.Apply(0, "bet 1000", 0) {
			checkViews(t, blind, &blind.deck, 1)
		}
	}
}

func TestTheChanceCountsTheCardsInTheDeck(t *testing.T) {
	for number := range 100 {
		randomMatch(t, number, func(tb *table, _ games.Effect) {
			v, outs := tb.View(0).(tableView), 0
			for _, third := range tb.deck.cards {
				if len(v.Cards) > 0 && between(append(v.Cards, third)) {
					outs++
				}
			}
			if v.Outs != outs || v.Left != len(tb.deck.cards) {
				t.Fatalf("match %d: %d of %d, want %d", number, v.Outs, v.Left, outs)
			}
		})
	}
}

func TestTemperaments(t *testing.T) {
	for _, c := range []struct {
		cards string
		outs  int
		want  [3]games.Move // careful, counting, reckless
	}{
		{"5S 6S", 0, [3]games.Move{fold, fold, fold}},
		{"AS KS", 18, [3]games.Move{"bet 3000", "bet 6000", "bet 6000"}},
		{"2S JS", 11, [3]games.Move{"bet 1000", "bet 1000", "bet 6000"}},
		{"2S JS", 4, [3]games.Move{"bet 1000", fold, "bet 6000"}},
	} {
		v := tableView{Cards: stacked(c.cards).cards, Outs: c.outs, Left: 20, MaxBet: 6000, Money: []int64{10_000}}
		for i, cpu := range temperaments {
			if got := think(t.Context(), games.Question{Level: cpu.level, View: v, Rand: games.Seed{}.Rand()}); got != c.want[i] {
				t.Errorf("%s with %s and %d outs: got %s, want %s", cpu.level, c.cards, c.outs, got, c.want[i])
			}
		}
	}
}
