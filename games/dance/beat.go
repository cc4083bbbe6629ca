package dance

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/latency"
	"arcade.host/arcade/games/kit/say"
)

const (
	// hitMove alone is timed as it is applied. A screen adds the corrected time: "hit 12345".
	hitMove games.Move = "hit"

	// The Clock's moves.
	resumeMove games.Move = "resume"
	dealMove   games.Move = "deal"
	missMove   games.Move = "miss"
)

const (
	perfectWindow millis = 60
	greatWindow   millis = 110
	goodWindow    millis = 170

	// shortestRest lets the last keys for a missed row drain before the next row appears.
	shortestRest millis = 500

	comboPerMultiple = 4
	topMultiple      = 5
)

var (
	errBeatMove = say.No("The moves are up, down, left, right and hit.", "up, down, left, right, hit 중 하나를 입력하세요.")
	errResting  = say.No("Wait for the next row.", "다음 줄을 기다려 주세요.")
	errHitTime  = say.No("That hit is timed too far from its arrival.", "입력 시각이 도착 시각과 너무 많이 차이 납니다.")
)

// beat is the game in time, and the daily.
type beat struct {
	run
	coming  pattern
	pace    []int64
	grades  []grade
	started bool
}

func newBeat(r run) *beat {
	r.Beat = &timing{CountIn: true}
	return &beat{run: r, coming: newPattern(r.rand)}
}

func (b *beat) Apply(seat games.Seat, move games.Move, elapsed time.Duration) (games.Effect, error) {
	at := toMillis(elapsed)
	verb, _, _ := strings.Cut(string(move), " ")
	switch {
	case seat == games.Clock:
		return light, b.tick(move, at)
	case move == games.Resign:
		b.end(at)
		return games.Effect{}, nil
	case !isArrow(move) && games.Move(verb) != hitMove:
		return games.Effect{}, errBeatMove
	case !b.Beat.Open:
		return games.Effect{}, errResting
	case isArrow(move):
		b.press(arrow(move))
		return light, nil
	}
	struck, err := hitTime(move, at)
	if err != nil {
		return games.Effect{}, err
	}
	b.touched = true
	b.finishRow(b.judge(struck), at)
	return light, nil
}

func (b *beat) tick(move games.Move, at millis) error {
	switch {
	case move == resumeMove:
		b.resume(at)
	case move == dealMove && b.started && !b.Beat.Open:
		b.deal()
	case move == missMove && b.Beat.Open:
		b.finishRow(b.unanswered(), at)
	default:
		return games.ErrUnknownMove
	}
	return nil
}

func hitAt(struck millis) games.Move {
	return hitMove + " " + games.Move(strconv.FormatInt(int64(struck), 10))
}

func hitTime(move games.Move, at millis) (millis, error) {
	_, text, timed := strings.Cut(string(move), " ")
	if !timed {
		return at, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if struck := millis(n); err == nil && latency.Plausible(struck, at) {
		return struck, nil
	}
	return 0, errHitTime
}

func (v view) judge(struck millis) verdict {
	late := struck - v.target()
	cleared := func(g grade, perArrow int) verdict {
		return verdict{Grade: g, Points: int64(perArrow * len(v.Arrows)), Late: late}
	}
	switch off := max(late, -late); {
	case !v.answeredBy(v.Typed):
		return verdict{Grade: miss, Fault: wrongRow}
	case off <= perfectWindow:
		return cleared(perfect, 10*multiple(v.Combo+1))
	case off <= greatWindow:
		return cleared(great, 7)
	case off <= goodWindow:
		return cleared(good, 4)
	}
	return verdict{Grade: miss, Fault: offBeat, Late: late}
}

// unanswered is the verdict on a row that gets no hit.
func (v view) unanswered() verdict {
	if v.spoiledBy(v.Typed) {
		return verdict{Grade: miss, Fault: wrongRow}
	}
	return verdict{Grade: miss, Fault: noHit}
}

// multiple is what a run of Perfects multiplies their points by.
func multiple(combo int) int { return min(1+combo/comboPerMultiple, topMultiple) }

// finishRow goes straight on after a cleared row, and rests after a miss. The grid never shifts.
func (b *beat) finishRow(v verdict, at millis) {
	b.settle(v, at)
	b.pace, b.grades = append(b.pace, b.Score), append(b.grades, v.Grade)
	switch v.Grade {
	case perfect:
		b.Beat.Grades.Perfect++
	case great:
		b.Beat.Grades.Great++
	case good:
		b.Beat.Grades.Good++
	default:
		b.rest(b.Beat.First.holding(at).next())
		for b.Beat.dealtAt() < at+shortestRest {
			b.Beat.First = b.Beat.First.next()
		}
		return
	}
	b.Beat.First, b.Beat.CountIn = b.lastBar().next(), false
	b.deal()
}

func (b *beat) rest(until bar) {
	b.Beat.First, b.Beat.Open, b.Beat.CountIn, b.Beat.Next = until, false, true, row{}
}

func (b *beat) deal() {
	// Only counting every row, cleared or not, gives each player of a daily the same lengths.
	step := b.Cleared
	if b.mode == dailyMode {
		step = b.Rows
	}
	b.row, b.Typed, b.Beat.Open = b.coming.row(step), nil, true
	b.coming = newPattern(b.rand)
	b.Beat.Next = b.coming.row(step + 1)
}

// resume starts a new grid with a bar of count-in.
func (b *beat) resume(at millis) {
	countIn := bar{Number: -1, At: at}
	if b.started {
		countIn.Number = b.Beat.First.holding(at).Number + 1
	}
	if b.Beat.Open {
		b.abandonRow(at)
	}
	b.started, b.row, b.Typed = true, row{}, nil
	b.rest(countIn.next())
}

// abandonRow keeps a pause from being an escape: a row that was lost already is a miss, and
// one that was under way takes the combo with it.
func (b *beat) abandonRow(at millis) {
	if b.spoiledBy(b.Typed) || at > b.target()+goodWindow {
		b.finishRow(b.unanswered(), at)
		return
	}
	if at >= b.Beat.First.At {
		b.Combo = 0
	}
	b.Rows++
	b.Last, b.pace = verdict{}, append(b.pace, b.Score)
}

func (b *beat) Due() (games.Due, bool) {
	move, at := dealMove, b.Beat.dealtAt()
	if b.Beat.Open {
		move, at = missMove, b.target()+goodWindow+latency.LongestDelay
	}
	return games.Due{Seat: games.Clock, Move: move, At: at.duration()}, b.started && !b.over
}

func (b *beat) Moves(seat games.Seat) []games.Move {
	if seat != 0 || b.over || !b.Beat.Open {
		return nil
	}
	return withArrows(hitMove)
}

func (b *beat) View(games.Seat) any {
	v := b.clone()
	if b.over {
		v.Beat.Pace = slices.Clone(b.pace)
	}
	return v
}
