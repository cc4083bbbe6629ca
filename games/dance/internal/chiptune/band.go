// Package chiptune reads scores and synthesises them: melody, arpeggio, chords, bass and drums. It keeps
// no time of its own. The caller says which part of a tune each stretch of sound covers, so the
// tune can follow a run.
package chiptune

import (
	"encoding/binary"
	"math"
)

const kickLevel = 0.45

// Band is the instruments and whatever they still have sounding. The zero Band is silent.
type Band struct {
	playing bool
	struck  float64 // the moment of the tune up to which every sound has been started

	melody         lead
	arpeggio, bass voice
	chord          [3]voice
	chordNotes     int // played so far; each takes the next voice
	drums          drums

	echo   [SampleRate * 3 / 16]float32
	echoAt int
}

// Play fills pcm with a tune from one of its moments to another, at whatever tempo that takes.
func (b *Band) Play(pcm []byte, tune Tune, from, to float64) {
	// A clock that is read afresh may slip a hair, which must neither repeat a note nor skip one.
	const slip = 0.1
	if !b.playing || math.Abs(from-b.struck) > slip {
		b.playing, b.struck = true, from
	}
	samples, done := len(pcm)/sampleSize, 0
	perSecond := float64(samples) / (to - from)
	fill := func(until int) {
		for ; done < min(until, samples); done++ {
			putSample(pcm, done, b.next())
		}
	}
	for sound := range tune(b.struck, to) {
		fill(int((sound.At - from) * perSecond))
		b.strike(sound, perSecond)
	}
	fill(samples)
	b.struck = max(b.struck, to)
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

func (b *Band) strike(s Sound, samplesPerSecond float64) {
	switch s.Instrument {
	case Melody:
		b.melody.tone, b.melody.left = s.Tone, int(s.Length*samplesPerSecond)
		b.melody.play(s.Pitch, s.Tone.level, s.Tone.ring)
	case Arpeggio:
		b.arpeggio.play(s.Pitch, 0.06, 0.07)
	case Bass:
		b.bass.play(s.Pitch, 0.2, 0.16)
	case Chord:
		b.chord[b.chordNotes%len(b.chord)].play(s.Pitch, 0.045, 0.2)
		b.chordNotes++
	case Kick:
		b.drums.kickTone.phase = 0.25 // from the same point of the wave, every kick has the same punch
		b.drums.kick.strike(kickLevel, 0.07)
		b.drums.kickPitch.strike(130, 0.02)
	case Snare:
		b.drums.snare.strike(0.14, 0.055)
	case Hat:
		b.drums.hat.strike(0.035, 0.015)
	case OpenHat:
		b.drums.hat.strike(0.035, 0.06)
	}
}

func (b *Band) next() float64 {
	high := b.melody.next()
	high += b.arpeggio.next() * pulse(b.arpeggio.turn(b.arpeggio.step), b.arpeggio.step, 0.25)

	echo := float64(b.echo[b.echoAt])
	b.echo[b.echoAt] = float32(0.25 * (high + echo))
	b.echoAt = (b.echoAt + 1) % len(b.echo)

	// A little pulse on top of the triangle carries the bass through small speakers.
	phase := b.bass.turn(b.bass.step)
	low := b.bass.next() * (triangle(phase) + 0.25*pulse(phase, b.bass.step, 0.5))
	for i := range b.chord {
		v := &b.chord[i]
		low += v.next() * saw(v.turn(v.step), v.step)
	}
	low *= 1 - b.drums.kick.out/kickLevel // these duck, or they would cancel some of the kicks
	return 0.85 * (high + echo + low + b.drums.next())
}
