package dance

import (
	"context"
	"time"

	"arcade.host/arcade/games"
)

// hands is how a stand-in plays rows.
type hands struct {
	keyGap millis // between two keys
	slips  int    // wrong arrows in a thousand
	wobble int    // the most by which each of three rolls moves a hit, in milliseconds
}

var handsBySkill = [...]hands{
	games.Beginner: {keyGap: 480, slips: 70, wobble: 75},
	games.Regular:  {keyGap: 330, slips: 25, wobble: 50},
	games.Expert:   {keyGap: 230, slips: 10, wobble: 35},
}

// arrow is the next key for a row that is not yet typed out.
func (h hands) arrow(v view, rand *games.Rand) games.Move {
	next := v.wants(len(v.Typed))
	if rand.IntN(1000) < h.slips {
		next = next.opposite()
	}
	return games.Move(next)
}

func newClassicStandIn(_ games.Setup, skill games.Skill) games.StandIn {
	h := handsBySkill[skill]
	return func(_ context.Context, q games.Question, now time.Duration) (games.Move, time.Duration) {
		v, at := q.View.(view), now+(h.keyGap+millis(q.Rand.IntN(h.wobble))).duration()
		if len(v.Typed) >= len(v.Arrows) {
			return submitMove, at
		}
		return h.arrow(v, q.Rand), at
	}
}

func newBeatStandIn(_ games.Setup, skill games.Skill) games.StandIn {
	h := handsBySkill[skill]
	return func(_ context.Context, q games.Question, now time.Duration) (games.Move, time.Duration) {
		v := q.View.(view)
		switch {
		case !v.Beat.Open:
			return "", 0
		case len(v.Typed) < len(v.Arrows):
			return h.arrow(v, q.Rand), now + h.keyGap.duration()
		}
		struck := v.target()
		for range 3 {
			struck += millis(q.Rand.IntN(2*h.wobble+1) - h.wobble)
		}
		struck = max(struck, toMillis(now)+h.keyGap/2)
		return hitAt(struck), struck.duration()
	}
}
