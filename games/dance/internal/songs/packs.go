package songs

import (
	"strconv"
	"sync"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/chiptune"
	"arcade.host/arcade/games/dance/internal/simfile"
	"arcade.host/arcade/games/kit/say"
)

// Packs has a pack for each difficulty, with every song in the order of Names.
var Packs = sync.OnceValue(func() []games.Pack {
	packs := []games.Pack{
		{Name: "easy", Title: say.T("Easy", "쉬움")},
		{Name: "medium", Title: say.T("Medium", "보통")},
		{Name: "hard", Title: say.T("Hard", "어려움")},
	}
	for song, name := range Names {
		levels, _, err := simfile.Read(readFile("charts/" + name + ".sm"))
		if err != nil {
			panic("songs: " + name + ": " + err.Error())
		}
		for i, level := range levels {
			item := level.Item()
			item.Title.KO = Scores()[song].Korean + " · " + packs[i].Title.KO + " " + strconv.Itoa(level.Meter)
			packs[i].Items = append(packs[i].Items, item)
		}
	}
	return packs
})

// Chart is one of the charts in Packs.
type Chart struct {
	Pack   string
	Number int // from 1
	Score  *chiptune.Score
}

// Find looks an item up by its arrows, so a copy in another pack is found too.
func Find(item games.Item) (Chart, bool) {
	for _, pack := range Packs() {
		for i, own := range pack.Items {
			if own.Data == item.Data {
				return Chart{pack.Name, i + 1, Scores()[i]}, true
			}
		}
	}
	return Chart{}, false
}

// Goal is the ID of the goal that the chart's stars belong to.
func (c Chart) Goal() string { return c.Pack + "/" + strconv.Itoa(c.Number) }

// IsLesson reports whether this is the chart that teaches the game.
func (c Chart) IsLesson() bool { return c.Pack == "easy" && c.Number == 1 }
