package bench

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// humanPace is the mean time between a player's keys.
	humanPace = 500 * time.Millisecond
	// answerLimit is when a key counts as unanswered.
	answerLimit = 3 * time.Second
)

// player is a terminal that follows a script.
type player struct {
	*terminal
	script
	step   int
	dancer *dancer // for a song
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
		if script.command == songScript.command && s.kind == arcade {
			return s.seatDancer(i)
		}
		if s.kind != arcade { // a baseline has no hints to play by
			script = lobbyScript
		}
		t, err := s.signIn(i, usualSize, script.command)
		return &player{terminal: t, script: script}, err
	})
}

// timings are sorted.
type timings []time.Duration

func (t timings) percentile(p float64) time.Duration { return t[int(float64(len(t)-1)*p/100)] }
func (t timings) median() time.Duration              { return t.percentile(50) }

// played is what a period of play measured.
type played struct {
	timings               // from each key to its frame; an unanswered key counts as answerLimit
	durable       timings // of the scripts' durable keys
	unanswered    int
	frames, moves int64
	cpu           time.Duration // the server's
}

func (p played) cpuPerKey() time.Duration   { return p.cpu / time.Duration(len(p.timings)) }
func (p played) cpuPerFrame() time.Duration { return p.cpu / time.Duration(max(p.frames, 1)) }
func (p played) perKey(n int64) float64     { return float64(n) / float64(len(p.timings)) }

// play has everyone press keys at random moments that are pace apart on average: for a while, and until one has been timed.
func (r *run) play(s *server, players []*player, pace, length time.Duration) (all played, err error) {
	var (
		mu       sync.Mutex
		group    sync.WaitGroup
		anyTimed atomic.Bool
	)
	press := func(p *player, key string) time.Duration {
		took, failure := p.press(key, answerLimit)
		mu.Lock()
		defer mu.Unlock()
		switch {
		case errors.Is(failure, errNoChange): // it would flatter the figures
			all.frames--
			return took
		case errors.Is(failure, errUnanswered):
			all.unanswered++
		case failure != nil:
			err = failure
		}
		anyTimed.Store(true)
		if all.timings = append(all.timings, took); key == p.durable {
			all.durable = append(all.durable, took)
		}
		return took
	}
	runtime.GC() // so that the clients need no collection while they time the server
	end, before := time.Now().Add(r.span(length)), s.cpu()
	pace = min(pace, r.span(length))
	for _, p := range players {
		all.frames -= p.frames.Load()
	}
	for _, p := range players {
		group.Go(func() {
			if p.dancer != nil {
				sleep(r.ctx, rand.N(r.span(length)/10)) // or all would hit each note at the same moment
				p.dancer.dance(r.ctx, end, func(key string) { press(p, key) })
				return
			}
			for wait := rand.N(pace); sleep(r.ctx, wait); {
				wait = pace/2 + rand.N(pace)
				if key := p.nextKey(); key != "" {
					wait -= press(p, key)
				}
				if time.Until(end) < max(wait, 0) && (anyTimed.Load() || time.Since(end) > firstFrameTime) {
					return
				}
			}
		})
	}
	group.Wait()
	all.cpu = s.cpu() - before
	for _, p := range players {
		if all.frames += p.frames.Load(); p.dancer != nil && p.dancer.failure != nil {
			err = p.dancer.failure
		}
	}
	if len(all.timings) == 0 && err == nil {
		err = errors.New("nobody had a turn")
	}
	slices.Sort(all.timings)
	slices.Sort(all.durable)
	return all, errors.Join(err, r.ctx.Err())
}
