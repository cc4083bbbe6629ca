package chiptune

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ParseScore reads a score. A line that starts with '#' is a comment. The header's lines are
//
//	title, korean, credit  the names
//	tempo 120              beats a minute
//	meter 4 4              beats in a bar and steps in a beat; this is the default
//	scale C D E F G A B    the notes of the key, the keynote first
//	arrows 1 2 4           arrows a second in the three charts
//	form intro verse end   the sections, in the order of playing
//	fill ....x...x.xxx.xx  the snare in each long section's last bar
//
// "groove NAME" opens one bar of accompaniment, with an indented line for each instrument and a
// character for each step. '.' rests. The kick, snare, hat and chord strike on 'x', and the hat opens
// on 'o'. The bass and arpeggio name notes of the bar's chord: 0 to 2, and 3 for the octave.
//
// "section NAME GROOVE TONE" opens a section, with an indented line for each bar: its chord, and then
// the melody in words of equal length, where '-' holds a note and '.' rests.
func ParseScore(text string) (*Score, error) {
	p := parser{
		Score:   &Score{BeatsPerBar: 4, StepsPerBeat: 4},
		grooves: map[string]block{}, sections: map[string]block{},
	}
	var open block
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		switch {
		case len(words) == 0 || line[0] == '#':
		case line[0] == ' ' && open.lines != nil:
			*open.lines = append(*open.lines, words)
		case words[0] == "groove" && len(words) == 2:
			open = block{lines: new([][]string)}
			p.grooves[words[1]] = open
		case words[0] == "section" && len(words) == 4:
			open = block{groove: words[2], tone: words[3], lines: new([][]string)}
			p.sections[words[1]] = open
		default:
			if err := p.header(words[0], words[1:]); err != nil {
				return nil, fmt.Errorf("%q: %w", line, err)
			}
		}
	}
	if p.Tempo <= 0 || len(p.Scale) == 0 || len(p.form) == 0 {
		return nil, errors.New("a score needs a tempo, a scale and a form")
	}
	for _, name := range p.form {
		if err := p.playSection(name); err != nil {
			return nil, fmt.Errorf("section %s: %w", name, err)
		}
	}
	slices.SortStableFunc(p.Sounds, func(a, b Sound) int { return cmp.Compare(a.At, b.At) })
	return p.Score, nil
}

// block is a groove or a section, with the words of its indented lines.
type block struct {
	groove, tone string
	lines        *[][]string
}

type parser struct {
	*Score
	form              []string
	fill              string
	grooves, sections map[string]block

	bars     int // played so far
	sounding int // one more than the index in Sounds of the melody's note that '-' would hold
}

func (p *parser) header(name string, words []string) (err error) {
	rest := strings.Join(words, " ")
	switch name {
	case "title":
		p.Title = rest
	case "korean":
		p.Korean = rest
	case "credit":
		p.Credit = rest
	case "form":
		p.form = words
	case "fill":
		p.fill = rest
	case "tempo":
		p.Tempo, err = strconv.ParseFloat(rest, 64)
	case "meter":
		_, err = fmt.Sscan(rest, &p.BeatsPerBar, &p.StepsPerBeat)
	case "arrows":
		p.Arrows = make([]float64, 3)
		_, err = fmt.Sscan(rest, &p.Arrows[0], &p.Arrows[1], &p.Arrows[2])
	case "scale":
		for _, word := range words {
			semitones, _ := parsePitch(word)
			p.Scale = append(p.Scale, semitones)
		}
	default:
		err = errors.New("no such line")
	}
	return err
}

func (p *parser) playSection(name string) error {
	const shortestWithFill = 4
	section, found := p.sections[name]
	groove, hasGroove := p.grooves[section.groove]
	tone, hasTone := tones[section.tone]
	if !found || !hasGroove || !hasTone {
		return errors.New("it, its groove or its tone is missing")
	}
	bars := *section.lines
	p.Parts = append(p.Parts, Part{name, p.bars, len(bars)})
	for i, words := range bars {
		for _, line := range *groove.lines {
			pattern := line[len(line)-1]
			if line[0] == "snare" && p.fill != "" && i == len(bars)-1 && len(bars) >= shortestWithFill {
				pattern = p.fill
			}
			if err := p.playPattern(line[0], pattern, parseChord(words[0])); err != nil {
				return err
			}
		}
		if err := p.playMelody(words[1:], tone); err != nil {
			return err
		}
		p.bars++
	}
	return nil
}

// at is the moment of a step of the bar being played.
func (p *parser) at(step int) float64 { return float64(p.bars*p.StepsPerBar()+step) * p.Step() }

func (p *parser) playPattern(name, pattern string, chord [4]int) error {
	instrument, known := map[string]Instrument{"kick": Kick, "snare": Snare, "hat": Hat, "bass": Bass, "arpeggio": Arpeggio, "chord": Chord}[name]
	if !known || len(pattern) != p.StepsPerBar() {
		return fmt.Errorf("%q is no instrument, or %q is not one bar long", name, pattern)
	}
	for step, mark := range pattern {
		sound := Sound{At: p.at(step), Instrument: instrument}
		switch {
		case mark == '.':
			continue
		case instrument == Hat && mark == 'o':
			sound.Instrument = OpenHat
		case instrument == Bass && mark >= '0' && mark <= '3':
			sound.Pitch = chord[mark-'0']
		case instrument == Arpeggio && mark >= '0' && mark <= '3':
			sound.Pitch = chord[mark-'0'] + 24
		case mark != 'x' || instrument == Bass || instrument == Arpeggio:
			return fmt.Errorf("the %s cannot play %q", name, pattern)
		case instrument == Chord:
			const g3 = 55 // every chord is voiced in the octave above it, so that its notes move little
			for _, note := range chord[:3] {
				sound.Pitch = g3 + (note+24-g3)%12
				p.Sounds = append(p.Sounds, sound)
			}
			continue
		}
		p.Sounds = append(p.Sounds, sound)
	}
	return nil
}

func (p *parser) playMelody(words []string, tone Tone) error {
	if len(words) == 0 || p.StepsPerBar()%len(words) != 0 {
		return fmt.Errorf("%v does not divide a bar", words)
	}
	steps := p.StepsPerBar() / len(words)
	for i, word := range words {
		if word == "." {
			p.sounding = 0
		} else if word != "-" {
			pitch, ok := parseNote(word)
			if !ok {
				return fmt.Errorf("%q is no note", word)
			}
			p.Sounds = append(p.Sounds, Sound{At: p.at(i * steps), Instrument: Melody, Pitch: pitch, Tone: tone})
			p.sounding = len(p.Sounds)
		}
		if p.sounding > 0 {
			p.Sounds[p.sounding-1].Length += float64(steps) * p.Step()
		}
	}
	return nil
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

// parseNote reads a pitch and its octave as a MIDI number.
func parseNote(word string) (pitch int, ok bool) {
	semitones, after := parsePitch(word)
	octave, err := strconv.Atoi(after)
	return 12*(octave+1) + semitones, err == nil && semitones >= 0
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
