package herochess

import (
	"time"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/ui"
)

// Another's turn is shown one phase after another. Then sparks fly from what fell, and a hit castle blazes a while.
const (
	phaseTime   = 400 * time.Millisecond
	frameTime   = 110 * time.Millisecond
	sparkFrames = 4
	blazeFrames = 16
)

// phases lists the choices that a turn was made of.
func (t *playedTurn) phases() []phase {
	switch {
	case t.Copy != rules.Nowhere && t.Target != rules.Nowhere:
		return []phase{selecting, stepping, copying, aiming}
	case t.Copy != rules.Nowhere:
		return []phase{selecting, stepping, copying}
	case t.Target != rules.Nowhere:
		return []phase{selecting, stepping, aiming}
	}
	return []phase{selecting, stepping}
}

func (b *board) phaseTime() time.Duration { return time.Duration(float64(phaseTime) / max(b.speed, 1)) }

// shownPhase is the phase of the last turn that is on show, until all have been.
func (b *board) shownPhase(c ui.Canvas) (now phase, showing bool) {
	if b.last == nil || !b.phased || b.lastAt.IsZero() {
		return selecting, false
	}
	phases := b.last.phases()
	if i := c.Animate(b.lastAt, b.phaseTime(), len(phases)); i < len(phases) {
		return phases[i], true
	}
	return selecting, false
}

// markPhase turns the picture back into a phase of the last turn, as its player saw it.
func (b *board) markPhase(pic *picture, now phase) {
	t := b.last.Turn
	pic.Position = b.last.before
	if now < aiming {
		t.Target = rules.Nowhere
	}
	switch now {
	case selecting:
		pic.marks[t.From] = markChosen
	case stepping:
		markPlan(pic, rules.Step(t.From, t.To))
	default:
		stand := pic.Step(t.From, t.To)
		pic.marks[t.Copy] = markCopy
		pic.marks[t.Target] = markTarget
		pic.marks[stand] = markChosen
	}
}

// addEffects adds the sparks and the flames that follow the last turn.
func (b *board) addEffects(c ui.Canvas, pic *picture) {
	if b.lastAt.IsZero() || b.phase() != selecting {
		return
	}
	t, start, frames := b.last, b.lastAt, 0
	if b.phased {
		start = start.Add(time.Duration(len(t.phases())) * b.phaseTime())
	}
	fallen := t.fallen()
	if t.hitsCastle() {
		frames = blazeFrames
	} else if len(fallen) > 0 {
		frames = sparkFrames
	}
	frame := c.Animate(start, frameTime, frames)
	if frame == frames {
		return
	}
	if pic.frame = frame; frame < sparkFrames {
		for _, h := range fallen {
			pic.sparks = append(pic.sparks, t.before.At(h))
		}
	}
}
