package bench

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"sync"
	"time"
)

// lastLook is how long before the first note a dancer stops reading the count-in.
const lastLook = 600 * time.Millisecond

var (
	laneKeys = [...]string{left, down, up, right}
	countIn  = regexp.MustCompile(`m(3 |[123]\x1b)`) // the 3 is followed by the blanks that erase "Get ready"
	grades   = regexp.MustCompile(`(\d+) Perfect · `)
)

// dancer knows the first song by heart, takes its time from the count-in on its terminal, and aims at the middle of each note.
type dancer struct {
	*terminal
	notes    [][2]int // milliseconds and lane
	opened   time.Time
	pressed  int
	perfects chan int // from the screen that ends the song
	failure  error

	mu    sync.Mutex
	first time.Time // of the first note, once the count-in has shown it
}

// seatDancer connects a player, who opens the song only when play begins.
func (s *server) seatDancer(number int) (*player, error) {
	client, err := s.dial(number)
	if err != nil {
		return nil, err
	}
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	text, err := session.Output("packs show dance easy --json")
	if err != nil {
		return nil, err
	}
	var pack struct{ Charts []struct{ Notes [][2]int } }
	if err := json.Unmarshal(text, &pack); err != nil {
		return nil, err
	}
	d := &dancer{terminal: newTerminal(client), notes: pack.Charts[0].Notes, perfects: make(chan int, 1)}
	d.observe = d.watch
	return &player{terminal: d.terminal, script: songScript, dancer: d}, nil
}

func (d *dancer) watch(frame []byte) {
	now := time.Now()
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case bytes.Contains(frame, []byte(" Perfect ")):
		if found := grades.FindSubmatch(frame); found != nil && len(d.perfects) == 0 {
			count, _ := strconv.Atoi(string(found[1])) // they are digits
			d.perfects <- count
		}
	case d.first.IsZero() || d.first.Sub(now) > lastLook:
		// A frame can only be late, so the earliest of the three seconds is the truest.
		if found := countIn.FindSubmatch(frame); found != nil {
			if first := now.Add(time.Duration(found[1][0]-'0') * time.Second); d.first.IsZero() || first.Before(d.first) {
				d.first = first
			}
		}
	}
}

// dance opens the song and plays its notes until a moment, but at least one.
func (d *dancer) dance(ctx context.Context, end time.Time, press func(key string)) {
	if d.failure = d.open(usualSize, songScript.command); d.failure != nil {
		return
	}
	d.opened = time.Now()
	first := d.awaitCountIn(ctx)
	if first.IsZero() {
		d.failure = fmt.Errorf("a dancer saw no count-in: the hints are %q", *d.hints.Load())
		return
	}
	for d.pressed < len(d.notes) {
		moment, keys := d.notes[d.pressed][0], ""
		at := first.Add(time.Duration(moment-d.notes[0][0]) * time.Millisecond)
		if d.pressed > 0 && at.After(end) || !sleep(ctx, time.Until(at)) {
			return
		}
		// A jump's second key does not wait for the answer to its first.
		for ; d.pressed < len(d.notes) && d.notes[d.pressed][0] == moment; d.pressed++ {
			keys += laneKeys[d.notes[d.pressed][1]]
		}
		press(keys)
	}
}

// awaitCountIn returns the moment of the first note shortly before it comes, or else zero.
func (d *dancer) awaitCountIn(ctx context.Context) time.Time {
	const glance = 200 * time.Millisecond
	for began := time.Now(); time.Since(began) < firstFrameTime && sleep(ctx, glance); {
		d.mu.Lock()
		first := d.first
		d.mu.Unlock()
		if !first.IsZero() && time.Until(first) < lastLook {
			return first
		}
	}
	return time.Time{}
}

// judged is how the notes of some dancers went.
type judged struct {
	notes, imperfect int
	frames           int64
	danced           time.Duration
}

func (j judged) frameRate() float64 { return float64(j.frames) / j.danced.Seconds() }

func (j judged) share() float64 { return float64(j.imperfect) / float64(j.notes) }

func (j judged) String() string { return fmt.Sprintf("%d of %d", j.imperfect, j.notes) }

// judge has the dancers among the players resign, and reads their grades.
func judge(players []*player) (all judged, err error) {
	for _, p := range players {
		if p.dancer != nil {
			all.frames, all.danced = all.frames+p.frames.Load(), all.danced+time.Since(p.dancer.opened)
			_, _ = io.WriteString(p.in, ctrlX+"y") // a failure shows as no grades
		}
	}
	for _, p := range players {
		if d := p.dancer; d != nil {
			select {
			case perfects := <-d.perfects:
				all.notes, all.imperfect = all.notes+d.pressed, all.imperfect+d.pressed-perfects
			case <-time.After(firstFrameTime):
				return all, errors.New("a dancer saw no grades")
			}
		}
	}
	return all, nil
}
