package song

import (
	"time"

	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/dance/internal/chiptune"
	"arcade.host/arcade/games/kit/say"
)

// View is a run as everyone sees it. Its times are milliseconds of the song as it is being played,
// which is the match time less Origin.
type View struct {
	Title  say.Text `json:"title"`
	Total  int      `json:"total"` // notes in the run
	Origin int      `json:"origin_ms"`
	First  int      `json:"first_ms"` // the first note
	Go     int      `json:"go_ms"`    // the note that the latest count-in leads to
	End    int      `json:"end_ms"`

	Notes []Note `json:"notes"` // those in sight that have not been judged
	Beats []int  `json:"beats"` // those in sight, and the one before
	Beat  int    `json:"beat"`  // the number of Beats[0]

	Tally
	Last   Hit              `json:"last,omitzero"`
	Struck [chart.Lanes]Hit `json:"struck"` // the last key in each lane
	Pace   []int            `json:"pace"`   // the score so far, after each of up to 48 equal shares of the notes

	Lesson bool     `json:"lesson,omitempty"`
	Slowed bool     `json:"slowed,omitempty"` // a part of the song, for practice
	Paused bool     `json:"paused,omitempty"` // at some time, so the run does not rank
	Ending *Summary `json:"summary,omitempty"`

	tune chiptune.Tune // nothing can change it, so views may share it
}

// Note is an arrow on its way.
type Note struct {
	At   int `json:"at_ms"`
	Lane int `json:"lane"`
}

// Hit is a judgement.
type Hit struct {
	Grade Grade `json:"grade,omitempty"`
	Late  int   `json:"late_ms,omitempty"` // negative for an early key
	At    int   `json:"at_ms,omitempty"`   // when it was made
}

// Summary is what only a finished run has.
type Summary struct {
	Cleared   bool      `json:"cleared"`
	Histogram [bins]int `json:"histogram"`           // hits from early to late, in steps of 20 ms
	Late      int       `json:"late_ms"`             // the median hit
	HardPart  string    `json:"hard_part,omitempty"` // a Setup.From for the stretch that cost the most
}

// Percent is the score in hundredths of a percent: of the notes so far, and at the end of all of them.
func (v View) Percent() int {
	if v.Ending != nil {
		return v.points() * 100 / v.Total
	}
	return v.accuracy()
}

// fullCombo reports whether the run is over and missed no note.
func (v View) fullCombo() bool { return v.Ending != nil && v.BestCombo == v.Total }

// reach finds the note that a key is for: the first in its lane that it could hit, unless it is
// Perfect for a later one. Any hits are those of the notes, and rule out the ones that have been judged.
func reach(notes []Note, hits []Hit, lane, at int) (index int, found bool) {
	for i, n := range notes {
		if n.At > at+goodWindow {
			break
		}
		switch grade := gradeFor(at - n.At); {
		case n.Lane != lane || grade == Miss || hits != nil && hits[i].Grade != "":
		case grade == Perfect:
			return i, true
		case !found:
			index, found = i, true
		}
	}
	return index, found
}

// Tune is the run's music, and the moment of it, in seconds, that sounds at a match time.
func (v View) Tune(at time.Duration) (chiptune.Tune, float64) {
	seconds := at.Seconds() - float64(v.Origin)/1000
	if v.Slowed {
		seconds = seconds * slowSpeed / 100
	}
	return v.tune, seconds
}

// CountIn is the match time at which the latest count-in began.
func (v View) CountIn() time.Duration { return duration(v.Origin + v.Go - leadIn) }

func duration(ms int) time.Duration { return time.Duration(ms) * time.Millisecond }

func millis(d time.Duration) int { return int(d.Milliseconds()) }
