package tour

import (
	"crypto/sha256"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/say"
)

func parse(text string) (Move, error) {
	return Parse(games.Move(text), func(amount string) (int64, error) { return strconv.ParseInt(amount, 10, 64) })
}

// stacked is a table with 100 chips whose deck begins with these cards. An unknown host has no rule.
func stacked(hostID, charmIDs, cards string) *Table {
	host, charms := &Host{}, Charms{}
	if i := slices.IndexFunc(Hosts, func(h *Host) bool { return h.ID == hostID }); i >= 0 {
		host = Hosts[i]
	}
	for id := range strings.FieldsSeq(charmIDs) {
		charms = charms.With(AllCharms[slices.IndexFunc(AllCharms, func(c *Charm) bool { return c.ID == id })], 0)
	}
	var t Table
	t.Sit(host, 1e9, StartChips, charms, games.Seed{}.Rand())
	t.shuffle(0)
	for i, name := range strings.Fields(cards) {
		j := slices.IndexFunc(t.order[:], func(c card.Card) bool { return c.String() == name })
		t.order[i], t.order[j] = t.order[j], t.order[i]
	}
	t.deal()
	return &t
}

func TestCharmsAndHouseRules(t *testing.T) {
	tested := map[string]bool{}
	for _, c := range []struct {
		host, charms, cards, moves string
		chips                      int64
		hands                      int
	}{
		{"", "", "3S 9D 5C", "bet 10", 140, 9},
		{"", "", "3S 9D 9C", "bet 10", 90, 9},
		{"", "", "3S 3D 4C 5C 9S JS 10S", "bet 10", 300, 9}, // posts with no room are dealt again
		{"", "", "", "fold,fold,fold,fold,fold", 100, 9},
		{"", "", "3S 9D 5C", "bet 10,fold,fold,fold,fold,fold", 140, 9}, // a win earns a free fold
		{"", "totem", "3S 9D 9C", "bet 10", 140, 9},
		{"", "swing", "AS 2D KC", "bet 10", 120, 9},
		{"", "swing", "3S 9D AC", "bet 10", 140, 9},
		{"", "ladder", "3S 9D JC", "bet 10", 140, 9},
		{"", "ladder", "3S 9D QC", "bet 10", 90, 9},
		{"", "dipper", "9S KD 7C", "bet 10", 590, 9},
		{"", "lantern", "3S 9D 5D", "bet 10", 180, 9},
		{"", "fan", "3S 5D 4H KD 9C", "redraw high,bet 10", 120, 9},
		{"", "torch", "3S 9D KC KH 5C", "burn K,bet 10", 140, 9},
		{"", "candle purse", "", "fold", 200, 13},
		{"", "broom jar", "3S 9D 5C", "bet 10", 260, 9},
		{"", "pig", "", "fold,fold,fold,fold,fold", 247, 9},
		{"", "ox crown shovel", "2S KD 5C", "bet 10", 230, 9},
		{"", "mouse", "3S 9D 5C", "bet 25", 325, 9},
		{"", "mouse", "3S 9D 5C", "bet 26", 204, 9},
		{"", "toad", "3S 9D KC 3H 9H 5C", "bet 10,bet 10", 210, 8},
		{"", "abacus", "3S 3D 4S 4D 5S 5D 3H 9H 5C", "bet 10", 150, 9},
		{"", "peach", "3H 9H 5H", "bet 10", 420, 9},
		{"", "peach shovel", "3H 9S 5C", "bet 10", 260, 9}, // adding comes first, whatever the order of the charms
		{"", "kite", "3S 9D 5C 3H 9H 6C", "bet 10,bet 20", 380, 8},
		{"", "needle", "3S 5D 5C", "bet 10", 700, 9},
		{"", "bowl tiger rooster", "3S 9D 5C", "bet 50", 9700, 9},
		{"", "moon goblin", "", "fold", 100, 8},
		{"", "goblin", "3S 9D 5C", "bet 10", 220, 7},
		{"", "twins rainbow arrow", "3H 9D 4C", "bet 10", 1600, 9},
		{"", "bamboo ice ginseng", "3S 9D 5C", "bet 10", 298, 9},
		{"", "drum ox peach", "2S KH 5C", "bet 10", 460, 9},
		{"", "gate", "3S 9D KC", "outside 10", 130, 9},
		{"", "gate", "3S 9D 9C", "outside 10", 90, 9},
		{"", "clover", "3S 9D KC", "bet 10", 140, 9},
		{"", "cat turtle", "3S 9D KC 3H 9H KH 3C 9C KS", "bet 100,bet 100,bet 100", 50, 7},
		{"", "magpie fox owl", "3S 9D 5C", "peek,bet 100", 500, 10},
		{"granny-ok", "", "3S 7D 3H 8H 5C", "bet 50", 350, 9},
		{"mr-bae", "broom", "", "fold,fold", 100, 9},
		{"lightning", "", "", "fold", 100, 8},
		{"madam-rose", "", "3S 9D KH 5C", "bet 10", 140, 9},
		{"tailor", "", "2S KD 5C", "bet 10", 110, 9},
		{"captain-ma", "", "3S 5D 4C", "bet 10", 140, 9},
		{"monk", "purse goblin", "3S 9D 5C", "bet 10", 220, 7},
		{"taxman", "", "", "fold,fold", 81, 10},
		{"officer-cha", "lantern", "3S 9D 5D", "bet 10", 140, 9},
		{"shaman", "bowl", "3S 9D 5C", "bet 10", 180, 9},
	} {
		table := stacked(c.host, c.charms, c.cards)
		for text := range strings.SplitSeq(c.moves, ",") {
			m, _ := parse(text)
			if err := table.Check(m); err != nil {
				t.Fatalf("%+v: %v", c, err)
			}
			table.Play(m, nil)
		}
		if table.Chips != c.chips || table.Hands != c.hands {
			t.Errorf("%+v: got %d chips and %d hands", c, table.Chips, table.Hands)
		}
		for id := range strings.FieldsSeq(c.charms) {
			tested[id] = true
		}
	}
	if len(tested) != len(AllCharms) {
		t.Errorf("%d of %d charms are tested", len(tested), len(AllCharms))
	}
}

func TestTheMoonAndDrHan(t *testing.T) {
	table := stacked("dr-han", "moon", "3S 9D 5C")
	for hands, want := range map[int]int64{4: 40, 3: 240} {
		if table.Hands = hands; table.Pay(10, Inside, table.top()) != want {
			t.Errorf("with %d hands left, the pay is not %d", hands, want)
		}
	}
	if table.Play(Stake(10, Inside), nil); !table.Deck.Has(card.New(4, card.Clubs)) {
		t.Error("the third card did not go back into the deck")
	}
}

// A table that began at its target would end the tour, since only a hand brings an offer.
func TestThePurseGrowsAndNeverReachesATarget(t *testing.T) {
	purse := stacked("", "purse", "").Charms
	for _, venue := range Venues {
		for skips, target := range venue.Targets[1:] {
			var table Table
			purse[0].Tables = skips
			stack := StartChips + SkipChips*int64(skips)
			if table.Sit(Hosts[1], target, stack, purse, games.Seed{}.Rand()); table.Chips != stack*int64(2+skips) || table.Over() {
				t.Errorf("%s: %d chips against a target of %d", venue.ID, table.Chips, target)
			}
		}
	}
}

func TestWhatTheCharmsShow(t *testing.T) {
	for charms, want := range map[string]int{"": 50, "fox": 50, "lantern": 13, "owl": 27, "lantern owl": 7} {
		if table := stacked("", charms, "3S 9D 5C"); table.Next.Len() != want || !table.Next.Has(table.top()) {
			t.Errorf("with %q, %d cards may come next, want %d", charms, table.Next.Len(), want)
		}
	}
}

func TestTheSuggestionIsTheMostWhenNothingCanBeLost(t *testing.T) {
	peeked := stacked("", "fox", "3S 9D 5C")
	plain := peeked.Suggestion(Inside)
	peeked.Play(Move{Verb: Peek}, nil)
	if sure, free := peeked.Suggestion(Inside), stacked("", "cat", "3S 9D 5C").Suggestion(Inside); plain != 25 || sure != 100 || free != 100 {
		t.Errorf("it is %d, %d after a peek at a winner, and %d with the Cat", plain, sure, free)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"bet 24": "Stake from 25 to 100 chips.", "bet 101": "Stake from 25 to 100", "peek": "No charm of yours", "take 1": "No charm is on offer",
		"outside 25": "No rank lies outside", "burn 14": "burn 7, burn K", "redraw": "redraw low", "fold 2": "like this: fold",
		"take 1 drop x": "take 1 drop 5", "buy-in": "not a move",
	} {
		m, err := parse(text)
		if err == nil {
			err = stacked("wild-boar", "gate", "AS KS").Check(m)
		}
		if !say.IsRefusal(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// With the chips topped up, random play reaches every table with every kind of charm.
func TestRandomToursKeepTheRules(t *testing.T) {
	for n := range 150 {
		seed := games.Seed{byte(n)}
		tour, r := New(Rules, Venues[n%len(Venues)], seed, true), seed.Rand()
		for !tour.Over() {
			p := tour.Progress()
			moves := p.Moves()
			m := moves[r.IntN(len(moves))]
			if again, err := parse(strings.ToUpper(string(m.Text()))); err != nil || again != m {
				t.Fatalf("%+v reads back as %+v, %v", m, again, err)
			}
			if p.Offer == nil {
				checkPosition(t, &p.Position)
				if p.Hands == 1 || p.Chips < 10 {
					tour.table.Chips, m = p.Target*int64(1+r.IntN(2)), Move{Verb: Fold}
				}
			}
			hand, _, err := tour.Play(m, nil)
			if err != nil || hand.Stake > 0 && (!p.Next.Has(hand.Third) || hand.Won != p.Outs(hand.Side).Has(hand.Third)) {
				t.Fatalf("tour %d, %s: %+v, %v", n, m.Text(), hand, err)
			}
			if p := tour.Progress(); p.Offer != nil && (p.Offer[0].Rare != p.Doubled(p.Number) || p.Offer[1].Rare || p.Offer[1] == p.Offer[2]) {
				t.Fatalf("tour %d offers %v", n, p.Offer)
			}
		}
	}
}

func checkPosition(t *testing.T, p *Position) {
	if p.Gap(Inside) == 0 || p.Next == 0 || p.Next&^p.Deck != 0 || p.Deck.Has(p.Low) || p.Deck.Has(p.High) {
		t.Fatalf("%+v", p)
	}
	if !slices.Contains(p.Stakes(Inside), p.Suggestion(Inside)) {
		t.Fatalf("%d is not among %v", p.Suggestion(Inside), p.Stakes(Inside))
	}
	if enough := p.Enough(p.Target, Inside); enough > 0 {
		if pay, _ := p.PayRange(enough, Inside); p.Chips+pay < p.Target || p.Check(Stake(enough, Inside)) != nil {
			t.Fatalf("%d is not enough in %+v", enough, p)
		}
	}
}

func TestEachDeckIsTheDocumentedShuffle(t *testing.T) {
	seed := games.Seed{3, 1, 4}
	tour := New(Rules, Venues[0], seed, false)
	for number := byte(1); number <= Tables; number++ {
		if want := card.Shuffled(games.Seed(sha256.Sum256(append(seed[:], number))).Rand()); tour.table.order != want {
			t.Errorf("table %d has %v", number, tour.table.order)
		}
		if number < Tables {
			tour.nextTable(Charms{})
		}
	}
}

func TestOnlyTheFirstRulesLetTheMonkTakeTheFirstCharm(t *testing.T) {
	for rules, want := range map[int]bool{1: true, Rules: false} {
		var met [Tables]bool
		for i := range 200 {
			for table, host := range New(rules, Venues[0], games.Seed{byte(i)}, false).hosts[:Tables] {
				met[table] = met[table] || host.rule == oldestSleeps
			}
		}
		if met[1] != want || !met[2] {
			t.Errorf("rules %d have the Monk at the tables %v", rules, met)
		}
	}
}
