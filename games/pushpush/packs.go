package pushpush

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/levelfile"
)

// The built-in packs are ordinary collections, with titles of the form "English / 한국어".
//
//go:embed levels/*.xsb
var levelFiles embed.FS

// parTable is what internal/findpars prints: a goal's ID, the par and a solution to a line.
//
//go:embed levels/pars.tsv
var parTable string

// builtInLevel is what is known about a built-in level.
type builtInLevel struct {
	goal     string
	par      levelfile.Par
	solution string
}

var parsByGoal = sync.OnceValue(func() map[string]builtInLevel {
	known := map[string]builtInLevel{}
	for line := range strings.Lines(parTable) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		known[fields[0]] = builtInLevel{fields[0], levelfile.ParsePar(fields[1]), fields[2]}
	}
	return known
})

// builtInLevels finds a level by its Data. So it has its par and its goal in any pack, and in a match
// that was stored without Notes.
var builtInLevels = sync.OnceValue(func() map[string]builtInLevel {
	known := map[string]builtInLevel{}
	for _, pack := range builtIn() {
		for i, item := range pack.Items {
			known[item.Data] = parsByGoal()[levelGoal(pack.Name, i+1)]
		}
	}
	return known
})

func parOf(item games.Item) levelfile.Par {
	if known, ok := builtInLevels()[item.Data]; ok {
		return known.par
	}
	return levelfile.ParsePar(item.Notes)
}

var builtIn = sync.OnceValue(func() []games.Pack {
	var packs []games.Pack
	for _, name := range []string{"starter", "classic", "expert"} {
		pack, err := readBuiltIn(name)
		if err != nil {
			panic(fmt.Sprintf("pushpush: the built-in pack %s: %v", name, err))
		}
		packs = append(packs, pack)
	}
	return packs
})

func readBuiltIn(name string) (games.Pack, error) {
	text, err := levelFiles.ReadFile("levels/" + name + ".xsb")
	if err != nil {
		return games.Pack{}, err
	}
	pack, _, err := levelfile.Parse(string(text))
	split := func(title *say.Text) { title.EN, title.KO, _ = strings.Cut(title.EN, " / ") }
	pack.Name = name
	split(&pack.Title)
	for i := range pack.Items {
		split(&pack.Items[i].Title)
		pack.Items[i].Notes = parsByGoal()[levelGoal(name, i+1)].par.String()
	}
	return pack, err
}

// lessons stand beside the first built-in levels, by their English titles.
var lessons = map[string]say.Text{
	"First Push": say.T("Walk with the arrow keys. Push the ball into the house.",
		"방향키로 걸어가 공을 집 안으로 밀어 넣으세요."),
	"Around the Bend": say.T("You can push but never pull. To turn a ball, walk around it.",
		"밀 수만 있고 당길 수는 없습니다. 방향을 바꾸려면 공 뒤로 돌아가세요."),
	"One at a Time": say.T("Two balls in a row are too heavy. If it goes wrong, u undoes.",
		"공 두 개는 한꺼번에 밀리지 않습니다. 잘못 밀었으면 u로 무르세요."),
	"Back Room First": say.T("A ball in a house can be pushed on. Fill the farthest house first.",
		"집에 든 공도 다시 밀 수 있습니다. 가장 안쪽 집부터 채우세요."),
	"The Wrong Way": say.T("A ball may first have to go away from its house. Stuck? i gives a hint.",
		"집 반대쪽으로 먼저 밀 때도 있습니다. 막히면 i로 힌트를 보세요."),
}
