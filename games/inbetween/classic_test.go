package inbetween

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/gametest"
)

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

// stacked is a deck of just these cards.
func stacked(names string) deck {
	var d deck
	for name := range strings.FieldsSeq(names) {
		rank, suit := slices.Index(card.RankNames[:], name[:len(name)-1]), strings.Index("SHDC", name[len(name)-1:])
		d.cards = append(d.cards, card.Card(suit*card.Ranks+rank))
	}
	return d
}

// The Python program in the docs prints the same for this seed.
func TestTheShuffleIsTheDocumentedOne(t *testing.T) {
	var seed games.Seed
	for i := range seed {
		seed[i] = byte(i)
	}
	const want = "JD 8C 2H 9C 10C 7D 7C QC AC KS 9S QS 10S 5S AS JS 6C 8H 5H 4D 7S 6H KD 2D 5C 2S 6D 9D QH 4S 3D 10D QD JC 8D 3H 4H AH 5D 3S 7H 10H AD KC 3C KH 6S 8S 9H 2C 4C JH"
	if got := fmt.Sprint(newDeck(seed).cards); got != "["+want+"]" {
		t.Errorf("got %s", got)
	}
}

func TestABlindBetWins352In1275(t *testing.T) {
	var wins, all int
	for a := range card.Card(card.Count) {
		for b := range card.Card(card.Count) {
			for c := range card.Card(card.Count) {
				if a == b || b == c || a == c {
					continue
				}
				if all++; between([]card.Card{a, b, c}) {
					wins++
				}
			}
		}
	}
	if wins*1275 != all*352 {
		t.Errorf("%d wins in %d", wins, all)
	}
}

func TestClassicRound(t *testing.T) {
	for _, c := range []struct {
		cards    string
		bankroll int64
		move     games.Move
		money    int64
		over     bool
	}{
		{"3S QD 9H", 10_000, "bet 2000", 2000, false},
		{"KS AD 2H", 10_000, "bet 10000", 10_000, false},
		{"3S QD 3H", 10_000, "bet 2000", -2000, false},
		{"3S QD QH", 10_000, "bet 9000", -9000, false},
		{"3S QD AH", 10_000, "bet 9001", -9001, true},
		{"7S 7D 7H", 10_000, "bet 1000", -1000, false},
		{"3S QD 9H", 10_000, fold, 0, false},
		{"3S QD 9H", 10_000, games.Resign, 0, true},
		{"3S QD 9H", ceiling - 5, bet(ceiling - 5), 5, false},
		{"3S QD KH", ceiling, bet(ceiling), -ceiling, true},
	} {
		state := &classic{deck: stacked(c.cards + " 2C 3C 4C"), history: []int64{c.bankroll}}
		effect, err := state.Apply(0, c.move, 0)
		if _, over := state.Result(); err != nil || effect.Money != c.money || over != c.over || state.bankroll() != c.bankroll+c.money {
			t.Errorf("%+v: got %+v, over %v, %v", c, effect, over, err)
		}
	}
}

func TestADeckGivesSeventeenRoundsInOrder(t *testing.T) {
	state, _ := newMatch(games.Setup{Mode: classicMode, Bankroll: 10_000}, games.Seed{4})
	var seen []card.Card
	for round := 1; len(state.Moves(0)) > 0; round++ {
		if got := state.View(0).(classicView).Round; got != round {
			t.Fatalf("round %d is shown as %d", round, got)
		}
		if _, err := state.Apply(0, fold, 0); err != nil {
			t.Fatal(err)
		}
		seen = append(seen, state.View(0).(classicView).Last.Cards...)
	}
	result, _ := state.Result()
	if !slices.Equal(seen, newDeck(games.Seed{4}).cards[:51]) || result.Entries != nil {
		t.Errorf("saw %v, and ended in %+v", seen, result)
	}
}

func TestAGainGoesOnTheBoard(t *testing.T) {
	state := &classic{deck: stacked("3S QD 9H"), history: []int64{50_000}}
	_, _ = state.Apply(0, "bet 2500", 0)
	want := games.Result{Seats: []games.Standing{{Outcome: games.Done, Score: 2500}}, Entries: []games.Entry{{Board: "best-deck", Score: 2500}}}
	if got, _ := state.Result(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

var (
	goodStakes = []string{"2500", "2,500", " 2500 ", "₩2,500", "2500원", "２５００", "02500"}
	badStakes  = map[string]string{
		"999": "least you can bet is ₩1,000", "0": "least", "-5": "least", "-" + strings.Repeat("9", 40): "least",
		"10001": "only ₩10,000", strings.Repeat("9", 40): "only ₩10,000",
		"abc": "“abc” is not", "all": "“all” is not", "aa": "“aa” is not", "10a": "“10a” is not", "half": "“half” is not",
		"1e9": "“1e9” is not", "2.500": "is not", "25,00": "is not", "2 500": "is not", "만원": "“만원” is not",
	}
)

func TestStakesAsMoves(t *testing.T) {
	for _, text := range goodStakes {
		if stake, err := parseStake(games.Move("bet "+text), 10_000, 10_000); stake != 2500 {
			t.Errorf("%q: got %d, %v", text, stake, err)
		}
	}
	for text, want := range badStakes {
		if _, err := parseStake(games.Move("bet "+text), 10_000, 10_000); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestPartingLines(t *testing.T) {
	for _, c := range []struct {
		bankroll, gain int64
		want           string
	}{
		{999, -9001, "come back"}, {1000, -99_000, "Not bad"}, {1e6, 9999, "Not bad"},
		{11_000, 10_000, "secret"}, {49_999, 39_999, "secret"}, {50_000, 40_000, "casino is yours"},
	} {
		if got := partingLine(c.bankroll, c.gain).EN; !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
