package bingo

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const (
	minWords     = 9
	maxWords     = 2000
	maxSpellings = 4
)

//go:embed words/*.txt
var wordFiles embed.FS

var builtIn = sync.OnceValue(func() []games.Pack {
	return []games.Pack{
		embedded("animals", say.T("Animals", "동물")),
		embedded("fruit", say.T("Fruit", "과일")),
		embedded("numbers", say.T("Numbers", "숫자")),
	}
})

func embedded(name string, title say.Text) games.Pack {
	text, err := wordFiles.ReadFile("words/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	pack, _, err := parseList(string(text))
	if err != nil {
		panic(fmt.Errorf("bingo: the built-in list %s: %w", name, err))
	}
	pack.Name, pack.Title = name, title
	return pack
}

// parseList reads a word a line, or a word a cell of a grid. Blank lines and repeats are as if they were not there.
func parseList(text string) (games.Pack, games.Report, error) {
	var (
		list   wordList
		report games.Report
		number int
	)
	file := readSheet(text)
	for line, entry := range file.entries {
		w, err := parseWord(entry)
		if err == nil && len(w) == 0 {
			continue
		}
		if number++; err == nil {
			err = list.add(w)
		}
		if err != nil {
			report.Skipped = append(report.Skipped, games.Skipped{Number: number, Line: line, Reason: say.Reason(err)})
		}
		if len(list.words)+len(report.Skipped) > maxWords {
			return games.Pack{}, games.Report{}, say.No("A list holds at most %s words, and line %s is past that.",
				"목록에는 낱말을 %s개까지 넣을 수 있습니다. %s번째 줄에서 넘쳤습니다.").F(say.Number(maxWords), say.Number(line))
		}
	}
	if len(list.words) < minWords {
		return games.Pack{}, games.Report{}, tooShort(len(list.words), 3, report.Skipped)
	}
	report.Warnings = file.warnings()
	if repeats := number - len(list.words) - len(report.Skipped); repeats > 0 {
		report.Warnings = append(report.Warnings, say.T("Repeated words count once: %d dropped.", "겹치는 낱말 %d개는 한 번만 넣었습니다.").F(repeats))
	}
	var pack games.Pack
	for _, w := range list.words {
		pack.Items = append(pack.Items, games.Item{Data: w.String()})
	}
	return pack, report, nil
}

// parseWord reads the cells that hold one word. Each has a spelling, or several with equals signs between.
func parseWord(cells []string) (word, error) {
	var w word
	for part := range strings.FieldsFuncSeq(strings.Join(cells, "="), func(r rune) bool { return r == '=' || r == '＝' }) {
		if part = unquote(part); part == "" {
			continue
		}
		spelling, err := cleanSpelling(part)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(w, func(s string) bool { return key(s) == key(spelling) }) {
			w = append(w, spelling)
		}
		if len(w) > maxSpellings {
			return nil, say.No("A word has at most %d spellings.", "한 낱말의 표기는 %d개까지입니다.").F(maxSpellings)
		}
	}
	return w, nil
}

// wordList gathers words so that no spelling stands for two.
type wordList struct {
	words  []word
	places map[string]int // by key
}

func (l *wordList) add(w word) error {
	place, known, shared := len(l.words), 0, ""
	for _, spelling := range w {
		earlier, ok := l.places[key(spelling)]
		switch {
		case !ok:
		case known > 0 && earlier != place:
			return clash(spelling, l.words[earlier])
		default:
			place, known, shared = earlier, known+1, spelling
		}
	}
	switch {
	case known == 0:
		l.words = append(l.words, w)
	case known == len(w):
		return nil
	case known == len(l.words[place]): // the same word, with more spellings
		l.words[place] = w
	default:
		return clash(shared, l.words[place])
	}
	if l.places == nil {
		l.places = map[string]int{}
	}
	for _, spelling := range w {
		l.places[key(spelling)] = place
	}
	return nil
}

func clash(spelling string, earlier word) error {
	return say.No("“%s” already belongs to “%s”.", "“%s”: 이미 “%s”에 쓰였습니다.").F(spelling, earlier.String())
}

func tooShort(words, size int, skipped []games.Skipped) error {
	text := say.T("The list has %s; %d×%[2]d needs %d.", "목록의 낱말은 %s인데 %d×%[2]d에는 %d개가 필요합니다.").
		F(say.Count(words, "word", "words", "개"), size, size*size)
	if len(skipped) > 0 {
		text = say.Join(" ", text, say.T("Line %d was skipped:", "%d번째 줄은 건너뛰었습니다:").F(skipped[0].Line), skipped[0].Reason)
	}
	return say.Refusal{Text: text}
}

func formatList(pack games.Pack) string {
	var text strings.Builder
	for _, item := range pack.Items {
		text.WriteString(item.Data + "\n")
	}
	return text.String()
}
