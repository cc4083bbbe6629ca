// Package chart holds the arrows of a song and the times at which they are due.
package chart

import (
	"cmp"
	"slices"
	"sort"
)

const (
	// TicksPerBeat is the finest division of a beat, as in StepMania.
	TicksPerBeat = 48
	// Lanes is how many lanes there are: left, down, up and right.
	Lanes = 4
)

// Chart is rows of arrows on a grid of ticks, and a map from ticks to time. It has only whole
// numbers, so that a stored run is judged the same on every machine.
type Chart struct {
	// Anchors has at least two, which rise in both tick and time. The first is on tick 0, and between
	// two the ticks pass evenly. That one form covers changes of tempo, stops, delays and warps.
	Anchors []Anchor
	Rows    []Row // at least one, by rising tick
}

// Anchor fixes the moment of one tick.
type Anchor struct {
	Tick   int
	Micros int64 // from the start of the audio
}

// Row is the arrows on one tick.
type Row struct {
	Tick  int
	Lanes uint8 // a bit for each
}

// Note is one arrow.
type Note struct {
	At   int // in milliseconds from the start of the audio
	Lane int
}

// Millis is the moment of a tick. Outside the anchors, the nearest tempo goes on.
func (c Chart) Millis(tick int) int {
	i := sort.Search(len(c.Anchors)-2, func(i int) bool { return c.Anchors[i+1].Tick > tick })
	a, b := c.Anchors[i], c.Anchors[i+1]
	micros := a.Micros + (b.Micros-a.Micros)*int64(tick-a.Tick)/int64(b.Tick-a.Tick)
	if micros < 0 {
		return int((micros - 500) / 1000)
	}
	return int((micros + 500) / 1000)
}

// Notes lists the arrows by time, and then by lane.
func (c Chart) Notes() []Note {
	notes := make([]Note, 0, len(c.Rows))
	for _, row := range c.Rows {
		at := c.Millis(row.Tick)
		for lane := range Lanes {
			if row.Lanes&(1<<lane) != 0 {
				notes = append(notes, Note{at, lane})
			}
		}
	}
	slices.SortFunc(notes, func(a, b Note) int { return cmp.Or(a.At-b.At, a.Lane-b.Lane) })
	return notes
}

// Beats lists the moments of the beats, from well before the first arrow to a bar after the last.
// Where they come too fast to be felt, some are left out.
func (c Chart) Beats() (beats []int) {
	const before, after, shortest = 16, 4, 240
	first, last := c.Rows[0].Tick/TicksPerBeat, c.Rows[len(c.Rows)-1].Tick/TicksPerBeat
	for beat := first - before; beat <= last+after; beat++ {
		if at := c.Millis(beat * TicksPerBeat); beats == nil || at >= beats[len(beats)-1]+shortest {
			beats = append(beats, at)
		}
	}
	return beats
}
