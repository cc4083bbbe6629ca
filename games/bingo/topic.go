package bingo

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade.host/arcade/games/kit/say"
)

const maxWeight = 5

// topic is one edition of a party's word list, from the file topics/ID.EDITION.txt. A match stores only
// that name, so a released file never changes: a list is edited by adding its next edition.
type topic struct {
	id      string
	edition int
	name    say.Text
	words   []word         // in the order of the alphabet, which says nothing of their weights
	weights map[string]int // by name: how readily a word comes to mind, from 1 to maxWeight
	lexicon lexicon
}

//go:embed topics/*.txt
var topicFiles embed.FS

// editions has every topic that was ever released, by its file name, and topics the newest edition of each.
var editions, topics = readTopics()

func editionName(id string, edition int) string { return id + "." + strconv.Itoa(edition) }

func readTopics() (all map[string]*topic, newest []*topic) {
	all = map[string]*topic{}
	files, _ := topicFiles.ReadDir("topics") // the compiler has seen the folder
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".txt")
		text, _ := topicFiles.ReadFile("topics/" + file.Name())
		t, err := parseTopic(name, string(text))
		if err != nil {
			panic(fmt.Errorf("bingo: the topic %s: %w", name, err))
		}
		all[name], newest = t, append(newest, t)
	}
	return all, slices.DeleteFunc(newest, func(t *topic) bool { return all[editionName(t.id, t.edition+1)] != nil })
}

// parseTopic reads a title in both languages, and under it lines such as "5 hot dog = 핫도그 = corn dog".
func parseTopic(name, text string) (t *topic, err error) {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	english, korean, _ := strings.Cut(lines[0], spellingMark)
	id, edition, _ := strings.Cut(name, ".")
	t = &topic{id: id, name: say.Text{EN: english, KO: korean}, weights: map[string]int{}}
	if t.edition, err = strconv.Atoi(edition); err != nil {
		return nil, err
	}
	for _, line := range lines[1:] {
		weight, spellings, _ := strings.Cut(line, " ")
		w := word(strings.Split(spellings, spellingMark))
		if t.weights[w[0]], err = strconv.Atoi(weight); err != nil {
			return nil, err
		}
		t.words = append(t.words, w)
	}
	slices.SortFunc(t.words, slices.Compare)
	t.lexicon = newLexicon(t.words, true)
	return t, nil
}
