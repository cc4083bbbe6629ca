package dance

import (
	"slices"
	"time"
)

// millis is a match time, or a length of time, as logs and views spell it.
type millis int64

func toMillis(d time.Duration) millis { return millis(d.Milliseconds()) }

func (m millis) duration() time.Duration { return time.Duration(m) * time.Millisecond }

// view is a run as everyone sees it. Only the rows to come are secret.
type view struct {
	row
	Typed     []arrow `json:"typed"`
	Score     int64   `json:"score"`
	Lives     int     `json:"lives"`
	Rows      int     `json:"rows"` // that are over
	Cleared   int     `json:"cleared"`
	Combo     int     `json:"combo"` // right rows in a run; in time, Perfects
	BestCombo int     `json:"best_combo"`
	Last      verdict `json:"last,omitzero"`
	Played    millis  `json:"played_ms,omitempty"` // once the run is over
	Beat      *timing `json:"beat,omitempty"`      // nil in classic
}

// timing is the part of a view that only a run in time has.
type timing struct {
	First   bar     `json:"first_bar"` // of the row in play, or of the one being counted in
	Open    bool    `json:"open"`      // the row takes keys
	CountIn bool    `json:"count_in"`  // a rest comes before the first bar
	Next    row     `json:"next,omitzero"`
	Grades  tally   `json:"grades"`
	Pace    []int64 `json:"pace,omitempty"` // once the run is over: the score after each row
}

type tally struct {
	Perfect int `json:"perfect"`
	Great   int `json:"great"`
	Good    int `json:"good"`
}

// verdict is how a row ended.
type verdict struct {
	Grade  grade  `json:"grade"`
	Points int64  `json:"points"`
	Fault  fault  `json:"fault,omitempty"`
	Late   millis `json:"late_ms,omitempty"` // negative for an early hit
}

type grade string

const (
	nice    grade = "nice" // a right row in classic
	perfect grade = "perfect"
	great   grade = "great"
	good    grade = "good"
	miss    grade = "miss"
)

// fault is the cause of a miss.
type fault string

const (
	wrongRow fault = "wrong_row"
	offBeat  fault = "off_beat"
	noHit    fault = "no_hit"
)

func (v view) clone() view {
	v.row, v.Typed = v.row.clone(), append([]arrow{}, v.Typed...)
	if v.Beat != nil {
		t := *v.Beat
		t.Next = row{slices.Clone(t.Next.Arrows), slices.Clone(t.Next.Marked)}
		v.Beat = &t
	}
	return v
}

// bars is how long the row in play lasts.
func (v view) bars() int {
	const longestInOneBar = 4
	if len(v.Arrows) > longestInOneBar {
		return 2
	}
	return 1
}

func (v view) lastBar() bar {
	if v.bars() == 2 {
		return v.Beat.First.next()
	}
	return v.Beat.First
}

// target is the moment to hit Space: the row's last beat.
func (v view) target() millis { return v.lastBar().beatAt(beatsPerBar - 1) }

// dealtAt is when a row that is counted in appears.
func (t *timing) dealtAt() millis { return t.First.previous().beatAt(beatsPerBar / 2) }
