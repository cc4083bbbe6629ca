package bingo

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	completeFrom = 2 // letters, at a party
	handSize     = 6
)

// complete works out the offers. Completions begin with a word spelt just so, and end with those already on the board.
func (e *editor) complete() {
	typed := plain.Line(e.field.Value())
	e.offers, e.choice = e.offers[:0], none
	if e.party && typed == "" {
		e.offers = append(e.offers, e.ideas.hand...)
		return
	}
	exact, letters := e.lexicon.lookUp(typed), e.letters(typed)
	enough := !e.party || utf8.RuneCountInString(letters) >= completeFrom
	for i, w := range e.pool {
		if slices.Equal(w, exact) || enough && e.beginning(w, typed) != "" {
			e.offers = append(e.offers, i)
		}
	}
	if len(e.offers) == 0 && e.party {
		e.offerCorrections(letters)
		return
	}
	if typed == "" || len(e.offers) == 0 {
		return
	}
	order := func(i int) int {
		switch {
		case slices.Equal(e.pool[i], exact):
			return 0
		case e.placed(i):
			return 2
		}
		return 1
	}
	slices.SortStableFunc(e.offers, func(a, b int) int { return order(a) - order(b) })
	e.choice = 0
}

// offerCorrections offers the words that are one slip from what was typed. It chooses none, since the typing may be right.
func (e *editor) offerCorrections(letters string) {
	const shortest = 4
	for i, w := range e.pool {
		if len(letters) >= shortest && slices.ContainsFunc(w, func(s string) bool { return oneSlipApart(letters, e.letters(s)) }) {
			e.offers = append(e.offers, i)
		}
	}
}

// oneSlipApart reports whether two texts differ by a letter that is wrong, missing, or swapped with the next.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// beginning is a word's first spelling that begins with typed, or "".
func (e *editor) beginning(w word, typed string) string {
	prefix := e.letters(typed)
	for _, spelling := range w {
		if (typed == "" || hasHangul(typed) == hasHangul(spelling)) && strings.HasPrefix(e.letters(spelling), prefix) {
			return spelling
		}
	}
	return ""
}

// letters is a spelling as completion compares it. Hangul goes by its key strokes,
// because on the way to 호랑이 an input method shows ㅎ, 호 and 홀.
func (e *editor) letters(text string) string {
	if !hasHangul(text) {
		return e.lexicon.key(text)
	}
	if e.party {
		text = dropPunctuation.Replace(text)
	}
	var keys strings.Builder
	for _, r := range text {
		for _, in := range ui.Typed(r, time.Time{}) {
			keys.WriteString(string(in.Key))
		}
	}
	return keys.String()
}

// entry is what Enter would put in the cell.
func (e *editor) entry() string {
	if e.choice == none {
		return e.field.Value()
	}
	w, typed, lang := e.pool[e.offers[e.choice]], plain.Line(e.field.Value()), say.English
	if hasHangul(typed) {
		lang = say.Korean
	}
	return cmp.Or(e.beginning(w, typed), w.in(lang))
}

// ideas deals a few of a topic's words at random, to a player who is stuck or has no keyboard.
// It ignores their weights, so that judging them is still the player's work.
type ideas struct {
	deck []int // places in the pool, with the next to be dealt first
	hand []int // empty until the player asks
}

// newIdeas shuffles by the match, so that a daily gives everyone the same ideas.
func newIdeas(words int, seedHash string, seat games.Seat) ideas {
	deck := make([]int, words)
	for i := range deck {
		deck[i] = i
	}
	seed := games.Seed{byte(seat)}
	copy(seed[1:], seedHash)
	games.Shuffle(seed.Rand(), deck)
	return ideas{deck: deck}
}

// deal replaces the whole hand.
func (i *ideas) deal(placed func(int) bool) {
	i.hand = i.hand[:0]
	for range handSize {
		i.hand = append(i.hand, i.draw(placed))
	}
}

// refill replaces the ideas that have gone on the board, and leaves the others where they are.
func (i *ideas) refill(placed func(int) bool) {
	for slot, place := range i.hand {
		if placed(place) {
			i.hand[slot] = i.draw(placed)
		}
	}
}

// draw always finds a word, since a topic has more than a board and a hand hold.
func (i *ideas) draw(placed func(int) bool) int {
	for {
		place := i.deck[0]
		copy(i.deck, i.deck[1:])
		if i.deck[len(i.deck)-1] = place; !placed(place) && !slices.Contains(i.hand, place) {
			return place
		}
	}
}
