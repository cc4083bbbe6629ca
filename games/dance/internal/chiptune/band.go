// Package chiptune plays Dance Dance's tune: melody, arpeggio, bass and drums. It keeps no tempo of
// its own. The caller says which beats each stretch of sound covers, so the tune can follow a run.
package chiptune

import (
	"encoding/binary"
	"math"
)

const kickLevel = 0.45

// Band is the instruments and whatever they still have sounding. The zero Band is silent.
type Band struct {
	playing bool
	step    int // the last sixteenth struck

	melody, arpeggio, bass voice
	width                  float64
	vibrato                oscillator
	drums                  drums

	echo   [SampleRate * 3 / 16]float32
	echoAt int
}

// Play fills pcm with the tune from one beat to another. Beats before 0 are a count-in.
func (b *Band) Play(pcm []byte, from, to float64) {
	samples := len(pcm) / sampleSize
	for i := range samples {
		beat := from + (to-from)*float64(i)/float64(samples)
		// A clock that is read afresh may slip back a hair, which must not strike a note again.
		if step := int(math.Floor(beat * stepsPerBeat)); !b.playing || step > b.step || step < b.step-1 {
			b.playing, b.step = true, step
			b.strike(step)
		}
		putSample(pcm, i, b.next())
	}
}

// Rest fills pcm with silence, fading out whatever was playing.
func (b *Band) Rest(pcm []byte) {
	if !b.playing {
		clear(pcm)
		return
	}
	samples := len(pcm) / sampleSize
	for i := range samples {
		putSample(pcm, i, b.next()*float64(samples-i)/float64(samples))
	}
	*b = Band{}
}

func putSample(pcm []byte, i int, level float64) {
	binary.LittleEndian.PutUint16(pcm[i*sampleSize:], uint16(int16(min(max(level, -1), 1)*math.MaxInt16)))
}

func (b *Band) strike(step int) {
	m := &countOff
	if step >= 0 {
		m = &tune[step/stepsPerBar%len(tune)]
	}
	i := step & (stepsPerBar - 1)

	if note := m.melody[i/2]; i%2 == 0 && note == rest {
		b.melody.decay = fade(0.03)
	} else if i%2 == 0 && note != hold {
		b.width = m.width
		b.melody.play(note, 0.15, 0.55)
	}
	if n := m.arpeggio[i]; n != '.' {
		b.arpeggio.play(m.chord[n-'0']+24, 0.06, 0.07)
	}
	if n := m.bass[i]; n != '.' {
		b.bass.play(m.chord[n-'0'], 0.2, 0.16)
	}
	if m.kick[i] == 'x' {
		b.drums.kickTone.phase = 0.25 // from the same point of the wave, every kick has the same punch
		b.drums.kick.strike(kickLevel, 0.07)
		b.drums.kickPitch.strike(130, 0.02)
	}
	if m.snare[i] == 'x' {
		b.drums.snare.strike(0.14, 0.055)
	}
	switch m.hat[i] {
	case 'x':
		b.drums.hat.strike(0.035, 0.015)
	case 'o':
		b.drums.hat.strike(0.035, 0.06)
	}
}

func (b *Band) next() float64 {
	step := b.melody.step * (1 + 0.004*triangle(b.vibrato.turn(5.5/SampleRate)))
	high := b.melody.next() * pulse(b.melody.turn(step), step, b.width)
	high += b.arpeggio.next() * pulse(b.arpeggio.turn(b.arpeggio.step), b.arpeggio.step, 0.25)

	echo := float64(b.echo[b.echoAt])
	b.echo[b.echoAt] = float32(0.25 * (high + echo))
	b.echoAt = (b.echoAt + 1) % len(b.echo)

	// A little pulse on top of the triangle carries the bass through small speakers.
	phase := b.bass.turn(b.bass.step)
	low := b.bass.next() * (triangle(phase) + 0.25*pulse(phase, b.bass.step, 0.5))
	low *= 1 - b.drums.kick.out/kickLevel // the bass ducks, or it would cancel some of the kicks
	return 0.85 * (high + echo + low + b.drums.next())
}
