// Package song is Dance Dance's song mode: arrows scroll to four targets, and each is pressed as it
// arrives. It has the rules, the screen and the stand-in. Times are in milliseconds.
package song

import (
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/dance/internal/chiptune"
	"arcade.host/arcade/games/dance/internal/latency"
	"arcade.host/arcade/games/dance/internal/songs"
	"arcade.host/arcade/games/kit/say"
)

// ID names the mode, and the board of each chart.
const ID = "song"

const (
	// A player's move is one of laneLetters. A screen adds the corrected match time: "l12345".
	// A run stores hundreds of them, so they are short.
	laneLetters = "ldur"

	// The Clock's moves. A tick calls the misses, renews the view, and ends the song.
	resumeMove games.Move = "resume"
	tickMove   games.Move = "tick"
)

const (
	leadIn  = 3500 // from a resume to the next note
	leadOut = 1500 // from the last note to the end

	// A view is renewed at least every longestQuiet, so it holds that much more than a screen shows.
	longestQuiet = 2000
	longestSight = 3000
	mostInSight  = 128

	paceMarks = 48

	slowSpeed  = 75 // percent
	partLength = 16_000
)

var (
	errMove = say.No("The moves are l, d, u and r.", "l, d, u, r 중 하나를 입력하세요.")
	errTime = say.No("That key is timed too far from its arrival.", "입력 시각이 도착 시각과 너무 많이 차이 납니다.")
	errPart = say.No("The song has no such part.", "이 곡에는 그런 구간이 없습니다.")
)

// run is one playing of a chart.
type run struct {
	view  View // without its notes, beats and summary
	notes []Note
	hits  []Hit // by note
	beats []int
	next  int // the first note that has not been judged
	now   int // the song's time at the last move

	mode    string // which is also the name of its board
	goal    string // of a built-in chart
	started bool
	over    bool
	cleared bool
}

// New starts a run. With Setup.From, a time in the song, it plays only the part from there, slowed.
func New(setup games.Setup) (games.State, error) {
	level, err := chart.FromItem(setup.Items[0])
	if err != nil {
		return nil, err
	}
	notes := level.Notes()
	r := &run{beats: level.Beats(), mode: setup.Mode}
	r.view = View{Title: setup.Items[0].Title, Tally: Tally{Life: startingLife}, Slowed: setup.From != ""}
	if own, ok := songs.Find(setup.Items[0]); ok {
		r.view.tune, r.view.Lesson, r.goal = own.Score.Once, own.IsLesson(), own.Goal()
	} else {
		r.view.tune = chiptune.Backing(slices.Clone(r.beats), notes)
	}
	if r.mode == DailyID {
		r.goal = dailyGoal
		shuffleLanes(notes, setup.Day)
	}
	for _, n := range notes {
		r.notes = append(r.notes, Note(n))
	}
	if r.view.Slowed && !r.slowDown(setup.From) {
		return nil, errPart
	}
	r.hits = make([]Hit, len(r.notes))
	r.view.Total, r.view.First, r.view.End = len(r.notes), r.notes[0].At, r.notes[len(r.notes)-1].At+leadOut
	r.countIn(0)
	return r, nil
}

// slowDown keeps one part of the song and stretches it. It reports whether there is such a part.
func (r *run) slowDown(from string) bool {
	start, err := strconv.Atoi(from)
	r.notes = slices.DeleteFunc(r.notes, func(n Note) bool { return n.At < start || n.At >= start+partLength })
	for i := range r.notes {
		r.notes[i].At = r.notes[i].At * 100 / slowSpeed
	}
	for i := range r.beats {
		r.beats[i] = r.beats[i] * 100 / slowSpeed
	}
	return err == nil && len(r.notes) > 0
}

func (r *run) Apply(seat games.Seat, move games.Move, elapsed time.Duration) (games.Effect, error) {
	at := millis(elapsed)
	switch {
	case seat == games.Clock && move == resumeMove:
		r.resume(at)
	case seat == games.Clock && move == tickMove && r.started:
		r.now = at - r.view.Origin
		r.missUpTo(r.now - latency.LongestDelay)
		if !r.over && r.now >= r.view.End {
			r.over, r.cleared = true, true
		}
	case seat == games.Clock:
		return games.Effect{}, games.ErrUnknownMove
	case move == games.Resign:
		r.over = true
		return games.Effect{}, nil
	default:
		lane, struck, err := readPress(move, at)
		if err != nil {
			return games.Effect{}, err
		}
		r.now = at - r.view.Origin
		r.press(lane, struck-r.view.Origin)
	}
	return games.Effect{Light: true}, nil
}

func pressMove(lane, struck int) games.Move {
	return games.Move(laneLetters[lane:lane+1] + strconv.Itoa(struck))
}

func readPress(move games.Move, at int) (lane, struck int, err error) {
	if move == "" {
		return 0, 0, errMove
	}
	lane, struck = strings.IndexByte(laneLetters, move[0]), at
	if len(move) > 1 {
		struck, err = strconv.Atoi(string(move[1:]))
	}
	switch {
	case lane < 0 || err != nil || len(move) > 1 && move != pressMove(lane, struck):
		return 0, 0, errMove
	case !latency.Plausible(struck, at):
		return 0, 0, errTime
	}
	return lane, struck, nil
}

// resume winds the song back for a count-in. A break before the first note or after the last is no pause.
func (r *run) resume(at int) {
	if r.next < len(r.notes) {
		r.view.Paused = r.view.Paused || r.started && (r.view.judged() > 0 || at-r.view.Origin >= r.view.First)
		r.countIn(at)
	}
	r.started = true
}

func (r *run) countIn(at int) {
	r.view.Go = r.notes[r.next].At
	r.now = r.view.Go - leadIn
	r.view.Origin, r.view.Last, r.view.Struck = at-r.now, Hit{}, [chart.Lanes]Hit{}
}

func (r *run) press(lane, struck int) {
	// Keys come in order, so this one shows that no key is on its way for the notes long before it.
	if r.missUpTo(struck); r.over {
		return
	}
	notes, hits := r.inSight()
	if i, found := reach(notes, hits, lane, struck); found {
		late := struck - notes[i].At
		r.judge(r.next+i, Hit{gradeFor(late), late, r.now})
	} else {
		r.count(Hit{Stray, r.strayedBy(lane, struck), r.now})
	}
	r.view.Struck[lane] = r.view.Last
}

// strayedBy is how late a key was for a note in its lane that it just missed, or else 0. It tells a beginner what went wrong.
func (r *run) strayedBy(lane, struck int) int {
	const near = 2 * goodWindow
	first := sort.Search(len(r.notes), func(i int) bool { return r.notes[i].At >= struck-near })
	for i := first; i < min(len(r.notes), first+mostInSight) && r.notes[i].At <= struck+near; i++ {
		if r.notes[i].Lane == lane && pointsFor[r.hits[i].Grade] == 0 {
			return struck - r.notes[i].At
		}
	}
	return 0
}

// missUpTo calls a miss on every note that a key at that time is too late for.
func (r *run) missUpTo(struck int) {
	for !r.over && r.next < len(r.notes) && r.notes[r.next].At+goodWindow < struck {
		r.judge(r.next, Hit{Grade: Miss, At: r.notes[r.next].At + goodWindow})
	}
}

func (r *run) judge(note int, hit Hit) {
	r.hits[note] = hit
	for r.next < len(r.notes) && r.hits[r.next].Grade != "" {
		r.next++
	}
	r.count(hit)
	if v := &r.view; v.judged()*min(paceMarks, v.Total)/v.Total > len(v.Pace) {
		v.Pace = append(v.Pace, v.accuracy())
	}
}

func (r *run) count(hit Hit) {
	r.view.add(hit.Grade)
	r.view.Last = hit
	r.over = r.view.Life == 0 && !r.view.Slowed
}

// inSight is the notes, from the next, that a screen may need before another move, and their hits so far.
func (r *run) inSight() ([]Note, []Hit) {
	end := r.next
	for end < min(len(r.notes), r.next+mostInSight) && r.notes[end].At <= r.now+longestQuiet+longestSight {
		end++
	}
	return r.notes[r.next:end], r.hits[r.next:end]
}

func (r *run) Due() (games.Due, bool) {
	at := min(r.now+longestQuiet, r.view.End)
	if r.next < len(r.notes) {
		at = min(at, r.notes[r.next].At+goodWindow+latency.LongestDelay+1)
	}
	return games.Due{Seat: games.Clock, Move: tickMove, At: duration(at + r.view.Origin)}, r.started && !r.over
}

func (r *run) Moves(seat games.Seat) []games.Move {
	if seat != 0 || r.over {
		return nil
	}
	return []games.Move{"l", "d", "u", "r"}
}

func (r *run) View(games.Seat) any {
	v := r.view
	v.Pace = append([]int{}, v.Pace...)
	notes, hits := r.inSight()
	v.Notes = make([]Note, 0, len(notes))
	for i, n := range notes {
		if hits[i].Grade == "" {
			v.Notes = append(v.Notes, n)
		}
	}
	v.Beat = max(sort.SearchInts(r.beats, r.now)-1, 0)
	v.Beats = slices.Clone(r.beats[v.Beat:max(sort.SearchInts(r.beats, r.now+longestQuiet+longestSight), v.Beat)])
	if r.over {
		v.Ending = r.summary()
	}
	return v
}

// Result has an entry only for a song that was played through in one go.
func (r *run) Result() (games.Result, bool) {
	if !r.over {
		return games.Result{}, false
	}
	score := int64(r.view.points() * 100 / r.view.Total)
	result := games.Result{Seats: []games.Standing{{Outcome: games.Done, Score: score}}}
	if r.cleared && !r.view.Slowed {
		result.Seats[0].Outcome = games.Win
		if !r.view.Paused && score > 0 {
			result.Entries = []games.Entry{{Board: r.mode, Score: score, Tie: int64(r.view.Miss + r.view.Stray)}}
		}
	}
	return result, true
}
