package bench

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, tab, space     = "\r", "\t", " "

	// humanPace is the mean time between a player's keys.
	humanPace = 500 * time.Millisecond
	// answerLimit is when a key counts as unanswered.
	answerLimit = 3 * time.Second
)

// script is how to play one screen blind, with keys that each change the picture.
type script struct {
	name, command string
	keys          []string // pressed in a loop
	cues          []cue    // which come first
	ready         string   // a hint without which it is not the player's turn
}

// cue is a key to press while the row of hints has some words.
type cue struct{ hint, key string }

var (
	again = cue{"again", enter}

	lobbyScript = script{name: "the lobby", keys: []string{down, down, down, down, up, up, up, up}}
	walkScript  = script{name: "Push Push", command: "pushpush classic", keys: []string{up, left, down, right}}
	gameScripts = []script{
		{name: "In-Between", command: "inbetween classic", keys: []string{"2", "0", "0", "0", enter}, cues: []cue{again}},
		{name: "Dance Dance", command: "dance classic", keys: []string{left, up, right, down, left, up, space}, cues: []cue{again}},
		{name: "Bingo", command: "bingo classic", keys: bingoClicks(), cues: []cue{again, {"fill the rest", tab}, {"start", enter}}, ready: "call"},
		{name: "Hero Chess", command: "herochess cpu", keys: []string{enter, tab}, ready: "enter",
			cues: []cue{again, {"put down", tab}, {"step", enter}, {"attack", enter}, {"skip", enter}}},
		walkScript,
	}
)

// bingoClicks calls each cell in turn. An arrow at the board's edge would change nothing.
func bingoClicks() (clicks []string) {
	for cell := range 9 {
		clicks = append(clicks, fmt.Sprintf("\x1b[<0;%d;%dM", 8+12*(cell%3), 6+4*(cell/3)))
	}
	return clicks
}

// player is a terminal that follows a script.
type player struct {
	*terminal
	script
	step int
}

// nextKey is empty while the player waits for their turn.
func (p *player) nextKey() string {
	hints := *p.hints.Load()
	for _, c := range p.cues {
		if strings.Contains(hints, c.hint) {
			p.step = 0
			return c.key
		}
	}
	if !strings.Contains(hints, p.ready) {
		return ""
	}
	p.step++
	return p.keys[(p.step-1)%len(p.keys)]
}

// seat signs in the first n players, who take the scripts in turn.
func (s *server) seat(n int, scripts ...script) ([]*player, error) {
	return forEach(n, func(i int) (*player, error) {
		script := scripts[i%len(scripts)]
		t, err := s.signIn(i, usualSize, script.command)
		return &player{terminal: t, script: script}, err
	})
}

// timings are sorted.
type timings []time.Duration

func (t timings) percentile(p int) time.Duration { return t[(len(t)-1)*p/100] }
func (t timings) median() time.Duration          { return t.percentile(50) }

// played is what a period of play measured.
type played struct {
	timings       // from each key to its frame; an unanswered key counts as answerLimit
	unanswered    int
	frames, moves int64
	cpu           time.Duration // the server's
}

func (p played) cpuPerKey() time.Duration { return p.cpu / time.Duration(len(p.timings)) }
func (p played) perKey(n int64) float64   { return float64(n) / float64(len(p.timings)) }

// play has everyone press keys for a while, at least one each, at random moments that are pace apart on average.
func (r *run) play(s *server, players []*player, pace, length time.Duration) (all played, err error) {
	var (
		mu    sync.Mutex
		group sync.WaitGroup
	)
	note := func(took time.Duration, failure error) {
		mu.Lock()
		defer mu.Unlock()
		all.timings = append(all.timings, took)
		if errors.Is(failure, errUnanswered) {
			all.unanswered++
		} else if failure != nil {
			err = failure
		}
	}
	end, before := time.Now().Add(r.span(length)), s.cpu()
	pace = min(pace, r.span(length))
	for _, p := range players {
		all.frames -= p.frames.Load()
		group.Go(func() {
			for wait := rand.N(pace); sleep(r.ctx, wait); {
				wait = pace/2 + rand.N(pace)
				if key := p.nextKey(); key != "" {
					took, failure := p.press(key, answerLimit)
					note(took, failure)
					wait -= took
				}
				if time.Until(end) < max(wait, 0) {
					return
				}
			}
		})
	}
	group.Wait()
	all.cpu = s.cpu() - before
	for _, p := range players {
		all.frames += p.frames.Load()
	}
	if len(all.timings) == 0 {
		err = errors.New("nobody had a turn")
	}
	slices.Sort(all.timings)
	return all, errors.Join(err, r.ctx.Err())
}
