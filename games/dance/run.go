package dance

import "arcade.host/arcade/games"

const (
	startingLives = 3
	// mostTyped bounds the answer that is kept. Any answer this long is wrong already.
	mostTyped = 20
)

// light is the effect of every move but resigning. The host saves a run's last move regardless.
var light = games.Effect{Light: true}

// run is what the modes share: lives, a score, a row and its answer so far.
type run struct {
	view
	charged millis // on top of the match time

	mode string // which also names the board
	rand *games.Rand
	over bool

	rules   int
	touched bool // the player has pressed a key
}

func (r *run) press(a arrow) {
	r.touched = true
	if len(r.Typed) < mostTyped {
		r.Typed = append(r.Typed, a)
	}
}

// settle ends the row in play, and with the last life the run.
func (r *run) settle(v verdict, at millis) {
	r.Last = v
	r.Rows++
	r.Score += v.Points
	r.Combo = comboAfter(r.Combo, v.Grade)
	r.BestCombo = max(r.BestCombo, r.Combo)
	if v.Grade != miss {
		r.Cleared++
	} else if r.Lives--; r.Lives == 0 {
		r.end(at)
	}
}

func comboAfter(combo int, g grade) int {
	if g == perfect || g == nice {
		return combo + 1
	}
	return 0
}

func (r *run) end(at millis) { r.over, r.Played = true, at+r.charged }

// Result has an entry whatever the score, since a daily that is given up at 0 is still the day's first run.
func (r *run) Result() (games.Result, bool) {
	if !r.over {
		return games.Result{}, false
	}
	result := games.Result{Seats: []games.Standing{{Outcome: games.Done, Score: r.Score}}}
	if !r.leftAlone() {
		result.Entries = []games.Entry{{Board: r.mode, Score: r.Score, Tie: int64(r.Played)}}
	}
	return result, true
}

// leftAlone reports whether a daily ran out with nobody at the keys. It counts the rows, too,
// because someone who pauses through them presses no key either, and has seen the day's rows.
func (r *run) leftAlone() bool {
	return r.rules >= 2 && r.mode == dailyMode && !r.touched && r.Lives == 0 && r.Rows == startingLives
}
