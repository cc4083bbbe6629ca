package inbetween

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/ui"
)

// show times an animation. It asks for a frame only when something changes. The zero show is over.
type show struct {
	began time.Time
	speed float64
}

func newShow(scene games.Scene) show { return show{scene.At, max(scene.Rate, 1)} }

// reached reports whether the show has come to a moment. If not, it asks for a frame then.
func (s show) reached(c ui.Canvas, moment time.Duration) bool {
	wait := s.until(c.Now, moment)
	if c.Still || wait <= 0 {
		return true
	}
	c.RedrawIn(wait)
	return false
}

func (s show) until(now time.Time, moment time.Duration) time.Duration {
	if s.began.IsZero() {
		return 0
	}
	return s.began.Add(time.Duration(float64(moment) / s.speed)).Sub(now)
}

const (
	turnStep = 60 * time.Millisecond
	flipTime = turnStep * time.Duration(faceUp-faceDown-1)
)

// frames is how many of so many frames, each lasting step, have passed since a moment.
func (s show) frames(c ui.Canvas, moment, step time.Duration, most int) int {
	n := 0
	for n < most && s.reached(c, moment+step*time.Duration(n+1)) {
		n++
	}
	return n
}

// flip is how far a card that starts to turn at a moment has got.
func (s show) flip(c ui.Canvas, moment time.Duration) pose {
	return faceDown + pose(s.frames(c, moment-turnStep, turnStep, int(faceUp-faceDown)))
}

// beat is the part of a hand that is being told.
type beat int

const (
	staked  beat = iota // the third card is face down
	settled             // the last hand's outcome stands
	dealing
	asking
	ended
)
