// Makecharts writes the .sm file of each song that has none, from its score. Run it in the songs' folder.
// It leaves the others alone, because a chart that changes loses its board.
//
// With -wav FOLDER, it also writes each song's sound there.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"time"

	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/dance/internal/chiptune"
	"arcade.host/arcade/games/dance/internal/simfile"
	"arcade.host/arcade/games/dance/internal/songs"
)

func main() {
	wavs := flag.String("wav", "", "a folder for the songs as WAV files")
	flag.Parse()
	for i, score := range songs.Scores() {
		path := filepath.Join("charts", songs.Names[i]+".sm")
		if _, err := os.Stat(path); err != nil {
			write(path, []byte(smFile(score, i == 0)))
		}
		if seconds := score.Length(); *wavs != "" {
			write(filepath.Join(*wavs, songs.Names[i]+".wav"), chiptune.WAV(score.Once, 0, seconds, time.Duration(seconds*float64(time.Second))))
		}
	}
}

func write(path string, data []byte) {
	if err := os.WriteFile(path, data, 0o600); err != nil {
		log.Fatal(err)
	}
}

func smFile(score *chiptune.Score, first bool) string {
	text := fmt.Sprintf("#TITLE:%s;\n#ARTIST:%s;\n#OFFSET:0;\n#BPMS:0=%g;\n", score.Title, score.Credit, score.Tempo)
	for level, name := range []string{easy: "Easy", medium: "Medium", hard: "Hard"} {
		steps := choreograph(score, level)
		if first && level == easy {
			teach(steps, score.StepsPerBar())
		}
		var rows []chart.Row
		for _, s := range steps {
			rows = append(rows, chart.Row{Tick: s.number * chart.TicksPerBeat / score.StepsPerBeat, Lanes: s.lanes})
		}
		meter := math.Round(2*score.Arrows[level] - 0.7)
		text += fmt.Sprintf("\n#NOTES:dance-single::%s:%g::\n%s;\n", name, meter, simfile.Measures(rows))
	}
	return text
}
