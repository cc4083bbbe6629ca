package chiptune

import (
	"fmt"
	"strings"
)

const (
	stepsPerBeat = 4
	stepsPerBar  = 16
)

// A groove is one bar of accompaniment, with a character for each sixteenth and '.' for a rest.
// The bass and the arpeggio name notes of the bar's chord: 0 to 2, and 3 for the octave.
type groove struct{ kick, snare, hat, bass, arpeggio string }

// The snare never leaves the fourth beat, which is the one that the player hits.
var (
	strut = groove{
		kick:     "x...x...x...x...",
		snare:    "....x.......x...",
		hat:      "..x...x...x...xx",
		bass:     "0..0..3.0..0..2.",
		arpeggio: "..1...2...1...2.",
	}
	climb = groove{
		kick:     "x...x...x...x...",
		snare:    "....x.......x...",
		hat:      "x.xxx.xxx.xxx.xx",
		bass:     "0.0.0.0.0.0.0.2.",
		arpeggio: "0.1.2.3.0.1.2.3.",
	}
	disco = groove{
		kick:     "x...x...x...x...",
		snare:    "....x.......x...",
		hat:      "x.o.x.o.x.o.x.o.",
		bass:     "0.3.0.3.0.3.0.32",
		arpeggio: "0123212301232123",
	}
	drift = groove{
		kick:     "x...x...x...x...",
		snare:    "............x...",
		hat:      "......x.......x.",
		bass:     "0.....0.2.....3.",
		arpeggio: "3..2..1.3..2..0.",
	}
	countIn = groove{
		kick:     "................",
		snare:    "................",
		hat:      "o...o...o...o...",
		bass:     "................",
		arpeggio: "3...3...3...3...",
	}
)

const fill = "....x...x.xxx.xx" // the snare, in a section's last bar

// A section has a line for each bar: its chord, then the melody in eighths, where '-' holds a note
// and '.' rests.
type section struct {
	groove groove
	width  float64 // of the melody's pulse wave, which sets its tone
	bars   string
}

var (
	verse = section{strut, 0.25, `
		Am  A4 .  C5 E5 -  D5 C5 D5
		Am  E5 -  -  A4 .  .  G4 A4
		F   C5 .  A4 C5 -  D5 E5 C5
		G   D5 -  -  B4 G4 -  .  .
		Am  A4 .  C5 E5 -  D5 C5 D5
		C   E5 -  G5 -  E5 D5 C5 .
		Dm  D5 .  F5 E5 -  D5 C5 A4
		E   B4 -  -  -  G#4 - .  .`}
	rise = section{climb, 0.125, `
		Dm  F4 A4 D5 -  .  D5 E5 F5
		Em  G4 B4 E5 -  .  E5 F5 G5
		F   A5 -  F5 A5 -  F5 A5 -
		G   B5 -  G5 D5 -  E5 F5 G5`}
	chorus = section{disco, 0.5, `
		F   A5 -  -  G5 -  A5 C6 -
		G   B5 -  G5 -  D5 -  E5 F5
		Em  G5 -  -  E5 -  G5 B5 -
		Am  A5 -  E5 -  C5 -  D5 E5
		Dm  F5 -  -  E5 -  F5 A5 -
		G   G5 -  D5 G5 -  A5 B5 -
		C   C6 -  G5 E5 -  G5 E5 C5
		E   B4 -  E5 -  G#5 - -  .`}
	bridge = section{drift, 0.375, `
		F   C5 -  -  -  -  -  A4 C5
		C   E5 -  -  -  D5 -  C5 -
		Dm  A4 -  -  -  -  -  F4 A4
		Am  C5 -  -  -  B4 -  A4 -
		Bb  D5 -  -  -  F5 -  -  -
		F   C5 -  -  -  A5 -  -  -
		Dm  F5 -  E5 -  D5 -  A4 -
		E   B4 -  D5 -  E5 -  .  .`}

	tune     = arrange(verse, rise, chorus, verse, bridge, rise, chorus, chorus)
	countOff = section{countIn, 0.5, "Am . . . . . . . ."}.measures()[0]
)

// measure is one bar, ready to play. Notes are MIDI numbers.
type measure struct {
	groove
	width  float64
	chord  [4]int
	melody [stepsPerBar / 2]int
}

const (
	rest = 0
	hold = -1
)

func arrange(sections ...section) (all []measure) {
	for _, s := range sections {
		all = append(all, s.measures()...)
		all[len(all)-1].snare = fill
	}
	return all
}

func (s section) measures() (all []measure) {
	for line := range strings.Lines(strings.TrimSpace(s.bars)) {
		words := strings.Fields(line)
		m := measure{groove: s.groove, width: s.width, chord: parseChord(words[0])}
		if len(words) != 1+len(m.melody) {
			panic(fmt.Sprintf("chiptune: the bar %q does not have eight eighths", line))
		}
		for i, word := range words[1:] {
			m.melody[i] = parseNote(word)
		}
		all = append(all, m)
	}
	return all
}

// parsePitch reads a letter and any sharp or flat, as semitones above C.
func parsePitch(word string) (semitones int, after string) {
	semitones = strings.IndexByte("C.D.EF.G.A.B", word[0])
	if after, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return semitones + 1, after
	}
	if after, flat := strings.CutPrefix(word[1:], "b"); flat {
		return semitones - 1, after
	}
	return semitones, word[1:]
}

func parseNote(word string) int {
	switch word {
	case ".":
		return rest
	case "-":
		return hold
	}
	semitones, octave := parsePitch(word)
	return 12*(int(octave[0]-'0')+1) + semitones
}

// parseChord voices a triad in the bass, with its root between E2 and D♯3.
func parseChord(word string) [4]int {
	const e2 = 40
	semitones, quality := parsePitch(word)
	root, third := e2+(semitones+12-e2%12)%12, 4
	if quality == "m" {
		third = 3
	}
	return [4]int{root, root + third, root + 7, root + 12}
}
