package bench

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade.host/arcade/games/kit/say"
)

// What the database costs: durable writes, big boards and long logs.

type betting struct {
	perSecond float64
	busy      float64 // the share of the machine that the server and its clients took
}

func measureBets(r *run) ([]Row, error) {
	// cpuBound is the share of the machine from which it, and not the disk, is the limit.
	const cpuBound = 0.85
	n := r.count(200)
	alone, err := r.bet(n, 1)
	if err != nil {
		return nil, err
	}
	together, err := r.bet(n, n)
	if err != nil {
		return nil, err
	}
	perSecond := func(rate float64) string { return say.Number(int(rate)) }
	return []Row{
		{Measure: "Durable bets a second, one commit for each", Arcade: perSecond(alone.perSecond)},
		{
			Measure: fmt.Sprintf("Durable bets a second, %d players", n),
			Arcade:  fmt.Sprintf("%s, CPU %.0f%%", beside(perSecond, together.perSecond, alone.perSecond), 100*together.busy),
			Target:  fmt.Sprintf("≥ 5×, or CPU ≥ %.0f%%", 100*cpuBound), Met: together.perSecond >= 5*alone.perSecond || together.busy >= cpuBound,
		},
	}, nil
}

// bet has players bet as fast as they are answered. An answer comes only after its commit.
// They take turns by the match, since one account alone would be slowed down by its budget.
func (r *run) bet(players, atOnce int) (betting, error) {
	r.progress("%d betting", atOnce)
	s, err := r.start(arcade, players, 0)
	if err != nil {
		return betting{}, err
	}
	defer s.stop()
	clients, err := forEach(players, s.dial)
	if err != nil {
		return betting{}, err
	}
	var bets atomic.Int64
	failed := make(chan error, players)
	began, serverCores, ownCores := time.Now(), s.cores(), process(os.Getpid()).cores()
	for first := range atOnce {
		go func() {
			var err error
			for i := first; err == nil; i = (i + atOnce) % players {
				err = playMatch(clients[i], "inbetween classic", func(p *program) error {
					defer bets.Add(1)
					return p.move("bet 1000")
				})
			}
			failed <- err
		}()
	}
	select {
	case err := <-failed:
		return betting{}, err
	case <-time.After(r.span(5 * time.Second)):
	}
	return betting{float64(bets.Load()) / time.Since(began).Seconds(), (serverCores() + ownCores()) / float64(runtime.NumCPU())}, nil
}

type visits struct{ signIn, board timings }

func measureBoards(r *run) ([]Row, error) {
	small, err := r.visit(r.count(10_000), r.count(100_000))
	if err != nil {
		return nil, err
	}
	large, err := r.visit(r.count(100_000), r.count(1_000_000))
	if err != nil {
		return nil, err
	}
	tenth, whole := say.Number(r.count(10_000))+" players", say.Number(r.count(100_000))+" players"
	return []Row{
		{Measure: "Signing in, median, " + tenth, Arcade: millis(small.signIn.median())},
		within("Signing in, median, "+whole, millis, large.signIn.median(), small.signIn.median(), 2, "a tenth"),
		{Measure: "A board with your rank, median, " + tenth, Arcade: millis(small.board.median())},
		within("A board with your rank, median, "+whole, millis, large.board.median(), small.board.median(), 2, "a tenth"),
		{Measure: "Slowest sign-in and board, " + tenth, Arcade: millis(small.signIn.percentile(100)) + ", " + millis(small.board.percentile(100))},
		{Measure: "Slowest sign-in and board, " + whole, Arcade: millis(large.signIn.percentile(100)) + ", " + millis(large.board.percentile(100))},
	}, nil
}

// visit has one player after another sign in, and turn to a board that the first screen has not loaded.
func (r *run) visit(players, matches int) (v visits, err error) {
	const end, ownLine = "\x1b[F", "◂"
	r.progress("filling a database with %d players and %d matches", players, matches)
	s, err := r.start(arcade, players, matches)
	if err != nil {
		return v, err
	}
	defer s.stop()
	r.progress("signing in and opening boards")
	for player := range r.count(200) {
		began := time.Now()
		client, err := s.dial(player)
		if err != nil {
			return v, err
		}
		t := newTerminal(client)
		ranked := t.lookFor(ownLine)
		if err := t.open(usualSize, ""); err != nil {
			return v, err
		}
		v.signIn = append(v.signIn, time.Since(began))
		var took time.Duration
		for _, key := range []string{end + up + up + up + enter + right, right} {
			began = time.Now()
			_, _ = io.WriteString(t.in, key) // a failure shows as no board
			if took, err = ranked(began); err != nil {
				return v, err
			}
		}
		v.board = append(v.board, took)
		t.hangUp()
	}
	slices.Sort(v.signIn)
	slices.Sort(v.board)
	return v, nil
}

func measureResume(r *run) ([]Row, error) {
	const noticeable = 100 * time.Millisecond
	s, err := r.start(arcade, 2, 0)
	if err != nil {
		return nil, err
	}
	defer s.stop()
	moves := []int{r.count(5000), r.count(50_000)}
	var took [2]time.Duration
	for player, n := range moves {
		r.progress("a match of %d moves", n)
		if took[player], err = r.resume(s, player, n); err != nil {
			return nil, err
		}
	}
	measure := func(i int) string { return fmt.Sprintf("Resuming %s moves", say.Number(moves[i])) }
	long := within(measure(1), millis, took[1], took[0], 10, "a tenth, < "+millis(noticeable))
	long.Met = long.Met && took[1] < noticeable
	return []Row{{Measure: measure(0), Arcade: millis(took[0])}, long}, nil
}

// resume stores a long walk, and returns the median time from asking for that match again to its first frame.
func (r *run) resume(s *server, player, moves int) (time.Duration, error) {
	clients, err := forEach(1+r.count(7), func(int) (*ssh.Client, error) { return s.dial(player) })
	if err != nil {
		return 0, err
	}
	p, err := openProgram(clients[0], firstLevel)
	if err != nil {
		return 0, err
	}
	if err := errors.Join(p.move("r"), p.close(), lengthen(r.ctx, s.database, p.now.Match, moves/2*2+1)); err != nil {
		return 0, err
	}
	var took timings
	for _, client := range clients[1:] {
		sleep(r.ctx, r.span(300*time.Millisecond)) // for the match to leave memory
		began, t := time.Now(), newTerminal(client)
		resumed := t.lookFor("undo")
		if err := t.open(usualSize, "pushpush"); err != nil {
			return 0, err
		}
		wait, err := resumed(began)
		if err != nil {
			return 0, err
		}
		took = append(took, wait)
		t.hangUp()
	}
	slices.Sort(took)
	return took.median(), nil
}
