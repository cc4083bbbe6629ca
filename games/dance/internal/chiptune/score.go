package chiptune

import (
	"iter"
	"math"
	"sort"
)

// Instrument is one of the band's players.
type Instrument uint8

// The instruments. Those before Kick have a pitch.
const (
	Melody Instrument = iota
	Arpeggio
	Bass
	Chord // one of its three notes
	Kick
	Snare
	Hat
	OpenHat
)

// Sound is one note or drum stroke. Its times are in the tune's own seconds.
type Sound struct {
	At         float64
	Instrument Instrument
	Pitch      int     // a MIDI number
	Length     float64 // of a note of the melody
	Tone       Tone    // of a note of the melody
}

// Tune yields the sounds that begin from one of its moments up to another, in order.
type Tune func(from, to float64) iter.Seq[Sound]

// Score is a piece of music, read from the notation that ParseScore describes.
type Score struct {
	Title, Korean, Credit string

	Tempo        float64 // in beats a minute
	BeatsPerBar  int
	StepsPerBeat int
	Scale        []int     // the notes that the piece keeps to, as semitones above C
	Arrows       []float64 // how many a second its easy, medium and hard charts should have

	Parts  []Part
	Sounds []Sound
}

// Part is one playing of a section.
type Part struct {
	Section        string
	FirstBar, Bars int
}

// Step is the length of the score's shortest note, in seconds.
func (s *Score) Step() float64 { return 60 / s.Tempo / float64(s.StepsPerBeat) }

// StepsPerBar is how many steps a bar has.
func (s *Score) StepsPerBar() int { return s.BeatsPerBar * s.StepsPerBeat }

// Length is in seconds.
func (s *Score) Length() float64 {
	last := s.Parts[len(s.Parts)-1]
	return float64((last.FirstBar+last.Bars)*s.StepsPerBar()) * s.Step()
}

// Once is the score played through one time, with a count-in before its start.
func (s *Score) Once(from, to float64) iter.Seq[Sound] {
	return func(yield func(Sound) bool) {
		beat := 60 / s.Tempo
		for n := math.Ceil(from / beat); n < 0 && n*beat < to; n++ {
			if !yield(Sound{At: n * beat, Instrument: OpenHat}) || !yield(Sound{At: n * beat, Instrument: Arpeggio, Pitch: 72 + s.Scale[0]}) {
				return
			}
		}
		first := sort.Search(len(s.Sounds), func(i int) bool { return s.Sounds[i].At >= from })
		for _, sound := range s.Sounds[first:] {
			if sound.At >= to || !yield(sound) {
				return
			}
		}
	}
}

// Loop is the score played over and over, with a count-in before its start.
func (s *Score) Loop(from, to float64) iter.Seq[Sound] {
	return func(yield func(Sound) bool) {
		length := s.Length()
		for start := max(math.Floor(from/length), 0) * length; from < to; start += length {
			for sound := range s.Once(from-start, to-start) {
				if sound.At += start; !yield(sound) {
					return
				}
			}
			from = start + length
		}
	}
}
