package chiptune

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"

	"arcade.host/arcade/games/dance/internal/chart"
)

// backingChords is a round of chords in A minor, a bar each.
var backingChords = [...][4]int{parseChord("Am"), parseChord("F"), parseChord("C"), parseChord("G")}

// Backing is a tune for a chart that has none: drums, bass and chords on its beats, and for each row
// of arrows a note of the bar's chord, which is higher for a lane farther right.
func Backing(beats []int, notes []chart.Note) Tune {
	seconds := func(ms int) float64 { return float64(ms) / 1000 }
	// beatAt is the last beat up to a moment.
	beatAt := func(ms int) int { return max(sort.SearchInts(beats, ms+1)-1, 0) }
	chordOf := func(beat int) [4]int { return backingChords[beat/4%len(backingChords)] }

	return func(from, to float64) iter.Seq[Sound] {
		var sounds []Sound
		start := int(math.Floor(from * 1000))
		for i := beatAt(start); i+1 < len(beats) && seconds(beats[i]) < to; i++ {
			on, off, chord := seconds(beats[i]), seconds(beats[i]+beats[i+1])/2, chordOf(i)
			sounds = append(sounds, Sound{At: on, Instrument: Kick}, Sound{At: off, Instrument: Hat}, Sound{At: off, Instrument: Bass, Pitch: chord[i%2*3]})
			if i%2 == 1 {
				sounds = append(sounds, Sound{At: on, Instrument: Snare})
				for _, note := range chord[:3] {
					sounds = append(sounds, Sound{At: on, Instrument: Chord, Pitch: note + 12})
				}
			}
		}
		for _, n := range notes[sort.Search(len(notes), func(i int) bool { return notes[i].At >= start }):] {
			if seconds(n.At) >= to {
				break
			}
			sounds = append(sounds, Sound{seconds(n.At), Melody, chordOf(beatAt(n.At))[n.Lane] + 24, 0.4, tones["pluck"]})
		}
		sounds = slices.DeleteFunc(sounds, func(s Sound) bool { return s.At < from || s.At >= to })
		slices.SortStableFunc(sounds, func(a, b Sound) int { return cmp.Compare(a.At, b.At) })
		return slices.Values(sounds)
	}
}
