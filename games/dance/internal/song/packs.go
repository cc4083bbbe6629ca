package song

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/dance/internal/simfile"
	"arcade.host/arcade/games/dance/internal/songs"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// Packs declares charts as the levels of packs.
var Packs = &games.Packs{
	BuiltIn: songs.Packs,
	Parse:   parse,
	Format:  func(pack games.Pack) string { return simfile.Write(levelsOf(pack)) },
	Preview: preview,
	Details: details,
}

func parse(text string) (games.Pack, games.Report, error) {
	levels, report, err := simfile.Read(text)
	if err != nil {
		return games.Pack{}, report, err
	}
	var pack games.Pack
	if !slices.ContainsFunc(levels, func(l chart.Level) bool { return l.Title != levels[0].Title }) {
		pack.Title, pack.Author = say.Raw(levels[0].Title), levels[0].Artist
	}
	for _, level := range levels {
		pack.Items = append(pack.Items, level.Item())
	}
	return pack, report, nil
}

// levelsOf passes over an item that is damaged, which none that parse made is.
func levelsOf(pack games.Pack) (levels []chart.Level) {
	for _, item := range pack.Items {
		if level, err := chart.FromItem(item); err == nil {
			levels = append(levels, level)
		}
	}
	return levels
}

type chartJSON struct {
	Title      string   `json:"title"`
	Difficulty string   `json:"difficulty"`
	Meter      int      `json:"meter"`
	Notes      [][2]int `json:"notes"` // milliseconds and lane
}

func details(pack games.Pack) any {
	var described struct {
		Charts []chartJSON `json:"charts"`
	}
	for _, level := range levelsOf(pack) {
		c := chartJSON{Title: level.Title, Difficulty: level.Difficulty, Meter: level.Meter}
		for _, n := range level.Notes() {
			c.Notes = append(c.Notes, [2]int{n.At, n.Lane})
		}
		described.Charts = append(described.Charts, c)
	}
	return described
}

// preview shows a chart's size, how thick its arrows come from start to end, and how to get the sound.
func preview(c ui.Canvas, item games.Item) {
	level, err := chart.FromItem(item)
	if err != nil || c.W < 1 {
		return
	}
	notes, beats := level.Notes(), level.Beats()
	first, length := notes[0].At, notes[len(notes)-1].At-notes[0].At+1
	tempo := (60_000*(len(beats)-1) + length/2) / max(beats[len(beats)-1]-beats[0], 1)
	arrows := say.Count(len(notes), "arrow", "arrows", "개 노트")
	facts := ui.Wrap(c.In(say.T("%s · %d bpm · %s", "%s · %d BPM · %s").F(say.Clock(duration(length+leadIn+leadOut)), tempo, arrows)), c.W)
	sound := ui.Wrap(c.In(say.T("For sound, press m.", "소리를 들으려면 m을 누르세요.")), c.W)

	graph := min(max(c.H-len(facts)-len(sound)-1, 0), 6)
	c = c.Middle(c.W, graph+len(facts)+len(sound)+1).Scrolled(0, 0)
	counts := make([]int, min(c.W, 32))
	for _, n := range notes {
		counts[(n.At-first)*len(counts)/length]++
	}
	// The scale is the same for every chart up to eight arrows a second, so that a harder one stands taller.
	top := max(slices.Max(counts), 8*length/1000/len(counts))
	for i, count := range counts {
		drawBar(c, ui.Rect{X: (c.W-len(counts))/2 + i, W: 1, H: graph}, count, top, laneColors[i*chart.Lanes/len(counts)])
	}
	for i, line := range facts {
		c.Center(graph+i, line, ui.Plain)
	}
	for i, line := range sound {
		c.Center(graph+len(facts)+1+i, line, ui.Muted.Ink())
	}
}
