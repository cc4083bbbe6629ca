package bingo

import (
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/plain"
)

// lexicon finds a pool's words by any of their spellings.
type lexicon struct {
	words  map[string]word // by key
	byName map[string]word
	// A loose lexicon is for people who cannot see the pool. It overlooks spaces, punctuation and English plurals.
	loose bool
}

func newLexicon(pool []word, loose bool) lexicon {
	l := lexicon{words: map[string]word{}, byName: map[string]word{}, loose: loose}
	for _, w := range pool {
		l.byName[w[0]] = w
		for _, spelling := range w {
			l.words[l.key(spelling)] = w
		}
	}
	return l
}

var dropPunctuation = strings.NewReplacer(" ", "", "-", "", ".", "", "'", "", "’", "")

func (l lexicon) key(spelling string) string {
	k := key(spelling)
	if l.loose && strings.ContainsAny(k, " -.'’") && strings.Trim(k, " -.'’") != "" {
		return dropPunctuation.Replace(k)
	}
	return k
}

// pluralEndings pairs the ending of a singular with that of its plural. A list spells out the irregular ones.
var pluralEndings = [...][2]string{
	{"", "s"}, {"s", "ses"}, {"x", "xes"}, {"ch", "ches"}, {"sh", "shes"}, {"o", "oes"},
	{"y", "ies"}, {"f", "ves"}, {"fe", "ves"}, {"man", "men"},
}

// forms lists the keys that stand for the same word as a spelling, its own first.
func (l lexicon) forms(spelling string) []string {
	const shortestStem = 2
	forms := []string{l.key(spelling)}
	if !l.loose {
		return forms
	}
	for _, endings := range pluralEndings {
		for from := range endings {
			if stem, ok := strings.CutSuffix(forms[0], endings[from]); ok && len(stem) >= shortestStem {
				forms = append(forms, stem+endings[1-from])
			}
		}
	}
	return forms
}

// lookUp is the pool's word for a clean spelling, or nil.
func (l lexicon) lookUp(spelling string) word {
	for _, form := range l.forms(spelling) {
		if w, ok := l.words[form]; ok {
			return w
		}
	}
	return nil
}

// spell is a word of a board, with all the spellings that the pool has for it.
func (l lexicon) spell(name string) word {
	if w, ok := l.words[l.key(name)]; ok {
		return w
	}
	return word{name}
}

// find is the cell of a board that holds a name, or -1. Of two that could be meant, it is the one spelt the same.
func (l lexicon) find(board []string, name string) int {
	if _, listed := l.words[l.key(name)]; listed {
		return slices.Index(board, name)
	}
	for _, form := range l.forms(name) {
		if cell := slices.IndexFunc(board, func(s string) bool { return l.key(s) == form }); cell >= 0 {
			return cell
		}
	}
	return -1
}

// entry names what a player wrote for a cell, from 0, or refuses it. A word of the pool gets its name.
func (l lexicon) entry(text string, cell int, board []string) (string, error) {
	text, err := cleanSpelling(text)
	if err != nil {
		return "", err
	}
	name := text
	if w := l.lookUp(text); w != nil {
		name = w[0]
	}
	if twin := l.find(board, name); twin >= 0 && twin != cell {
		return "", errRepeated.F(plain.Clip(text, 12), twin+1)
	}
	return name, nil
}
