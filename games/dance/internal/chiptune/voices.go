package chiptune

import "math"

// fade is the factor for each sample that makes a level fall to about a third in that many seconds.
func fade(seconds float64) float64 { return math.Exp(-1 / (seconds * SampleRate)) }

// envelope is a level that dies away. Its output trails it by a millisecond, so that notes do not click.
type envelope struct{ level, decay, out float64 }

func (e *envelope) strike(level, seconds float64) { e.level, e.decay = level, fade(seconds) }

func (e *envelope) next() float64 {
	const inaudible = 1e-6 // going on down would reach denormal numbers, which are slow
	e.level *= e.decay
	e.out += (e.level - e.out) * (1000.0 / SampleRate)
	if e.level < inaudible && e.out < inaudible {
		e.level, e.out = 0, 0
	}
	return e.out
}

// oscillator is a phase that turns from 0 to 1.
type oscillator struct{ phase, step float64 }

func (o *oscillator) tune(note int) { o.step = 440 * math.Exp2(float64(note-69)/12) / SampleRate }

func (o *oscillator) turn(step float64) float64 {
	if o.phase += step; o.phase >= 1 {
		o.phase--
	}
	return o.phase
}

func triangle(phase float64) float64 { return 4*math.Abs(phase-0.5) - 1 }

// pulse is the difference of two saws, which has no offset whatever its width.
func pulse(phase, step, width float64) float64 {
	other := phase + width
	if other >= 1 {
		other--
	}
	return saw(phase, step) - saw(other, step)
}

// saw rounds off its jump with a parabola. A sharp one would alias into notes that are not in the tune.
func saw(phase, step float64) float64 {
	level := 2*phase - 1
	if phase < step {
		t := 1 - phase/step
		return level + t*t
	}
	if phase > 1-step {
		t := 1 - (1-phase)/step
		return level - t*t
	}
	return level
}

// voice is one pitched instrument.
type voice struct {
	oscillator
	envelope
}

func (v *voice) play(note int, level, seconds float64) {
	v.tune(note)
	v.strike(level, seconds)
}

// Tone is the colour of a melody.
type Tone struct {
	width    float64 // of a pulse wave, or 0 for a sine
	overtone float64 // how far the sine is bent by one of twice its pitch, while the note is at its loudest
	level    float64
	ring     float64 // seconds in which a held note falls to a third
}

// tones has the tones that a score can name.
var tones = map[string]Tone{
	"square": {width: 0.5, level: 0.15, ring: 0.55},
	"horn":   {width: 0.375, level: 0.15, ring: 0.55},
	"pulse":  {width: 0.25, level: 0.15, ring: 0.55},
	"reed":   {width: 0.125, level: 0.15, ring: 0.55},
	"pluck":  {width: 0.25, level: 0.18, ring: 0.14},
	"flute":  {overtone: 0.1, level: 0.21, ring: 1.2},
	"bell":   {overtone: 0.3, level: 0.25, ring: 0.3},
}

// lead is the voice of the melody.
type lead struct {
	voice
	tone    Tone
	left    int // samples until the note is let go
	vibrato oscillator
}

func (l *lead) next() float64 {
	if l.left--; l.left == 0 {
		l.decay = fade(0.03)
	}
	step := l.step * (1 + 0.004*triangle(l.vibrato.turn(5.5/SampleRate)))
	level, phase := l.voice.next(), l.turn(step)
	switch {
	case level == 0:
		return 0
	case l.tone.width > 0:
		return level * pulse(phase, step, l.tone.width)
	}
	bend := l.tone.overtone * level / l.tone.level * math.Sin(4*math.Pi*phase)
	return level * math.Sin(2*math.Pi*(phase+bend))
}

// drums is a kick that drops in pitch, and a snare and a hi-hat made of noise.
type drums struct {
	kick, kickPitch, snare, hat envelope
	kickTone, snareTone         oscillator
	random                      uint32
	lastNoise                   float64
}

func (d *drums) next() float64 {
	d.random = d.random*1664525 + 1013904223
	noise := float64(int32(d.random)) / math.MaxInt32
	hiss, rattle := noise-d.lastNoise, noise+d.lastNoise
	d.lastNoise = noise

	thump := triangle(d.kickTone.turn((48 + d.kickPitch.next()) / SampleRate))
	thump *= 1.5 - thump*thump/2 // nearly a sine
	body := triangle(d.snareTone.turn(190.0 / SampleRate))
	return d.kick.next()*thump + d.snare.next()*(0.6*rattle+0.5*body) + d.hat.next()*hiss
}
