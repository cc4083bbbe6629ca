// Package songs holds the songs that ship with Dance Dance. Each has a score, from which its sound is
// synthesised, and an .sm file with its three charts.
package songs

import (
	"embed"
	"sync"

	"arcade.host/arcade/games/dance/internal/chiptune"
)

//go:embed scores charts
var files embed.FS

// Names lists the songs by their file names, the gentlest first. Goals name a song by its place here.
var Names = []string{
	"first-steps", "arirang", "night-market", "tin-kettle", "rooftop-shuffle", "glass-harbour", "neon-run", "packet-storm",
}

// Scores has the score of each of Names.
var Scores = sync.OnceValue(func() (scores []*chiptune.Score) {
	for _, name := range Names {
		scores = append(scores, readScore(name))
	}
	return scores
})

// Endless is the tune of the modes that have no song.
var Endless = sync.OnceValue(func() *chiptune.Score { return readScore("endless") })

func readScore(name string) *chiptune.Score {
	score, err := chiptune.ParseScore(readFile("scores/" + name + ".score"))
	if err != nil {
		panic("songs: " + name + ": " + err.Error())
	}
	return score
}

func readFile(path string) string {
	text, err := files.ReadFile(path)
	if err != nil {
		panic(err)
	}
	return string(text)
}
