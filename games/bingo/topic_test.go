package bingo

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"arcade.host/arcade/games/kit/say"
)

func TestTopicsAreWhole(t *testing.T) {
	if len(topics) < 30 {
		t.Errorf("there are %d topics", len(topics))
	}
	for _, topic := range topics {
		if len(topic.words) < 50 || len(topic.weights) != len(topic.words) || !hasHangul(topic.name.KO) {
			t.Errorf("%s has %d words, a name twice, or no Korean title", topic.id, len(topic.words))
		}
		for _, w := range topic.words {
			if weight := topic.weights[w[0]]; weight < 1 || weight > maxWeight || hasHangul(w[0]) || !hasHangul(w.in(say.Korean)) {
				t.Errorf("%s: %q lacks a weight or a language", topic.id, w)
			}
			for _, spelling := range w {
				if name, err := topic.lexicon.entry(spelling, 0, nil); name != w[0] {
					t.Errorf("%s: %q, a spelling of %q, is read as %q, %v", topic.id, spelling, w[0], name, err)
				}
			}
		}
	}
}

// A stored match names its topic's file, and would replay differently if that changed.
func TestReleasedTopicsNeverChange(t *testing.T) {
	sums, err := os.ReadFile("testdata/topics.sha256")
	if err != nil {
		t.Fatal(err)
	}
	for name := range editions {
		text, _ := topicFiles.ReadFile("topics/" + name + ".txt")
		if line := fmt.Sprintf("%x  %s.txt\n", sha256.Sum256(text), name); !strings.Contains(string(sums), line) {
			t.Errorf("To edit a topic, copy it to its next edition. If this one is new, add to testdata/topics.sha256:\n%s", line)
		}
	}
	if count := strings.Count(string(sums), "\n"); count != len(editions) {
		t.Errorf("%d editions were released, and there are %d", count, len(editions))
	}
}

func TestTypedWordsAreMatchedToTheList(t *testing.T) {
	for _, c := range [][3]string{
		{"street-food", "HOTDOGS", "hot dog"}, {"street-food", "핫 도그", "hot dog"}, {"street-food", "donuts", "doughnut"},
		{"street-food", "noodle", "noodles"}, {"street-food", "sandwiches", "sandwich"}, {"street-food", "오뎅", "fish cake"},
		{"street-food", "arepa", "arepa"}, {"fruit", "cherries", "cherry"}, {"fruit", "mangoes", "mango"},
		{"animals", "wolves", "wolf"}, {"kitchen", "knives", "knife"}, {"jobs", "firemen", "firefighter"},
		{"body", "teeth", "tooth"}, {"countries", "u.s.a.", "USA"}, {"clothes", "t shirt", "T-shirt"}, {"clothes", "cape", "cape"},
	} {
		if name, err := editions[c[0]+".1"].lexicon.entry(c[1], 0, nil); name != c[2] {
			t.Errorf("%s: %q is read as %q, %v; want %q", c[0], c[1], name, err, c[2])
		}
	}
}
