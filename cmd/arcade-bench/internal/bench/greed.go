package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"
)

// What one greedy address costs the server, and a bystander at another. The server has its default limits.

const (
	connectionsPerAddress = 32
	sessionsPerConnection = 8

	greedyHost = 2 // of 127.0.0.x
	bystander  = connectionsPerAddress

	// memoryCap is where the server is killed, as a container's limit would.
	memoryCap = 1 << 30
)

func measureGreed(r *run) (rows []Row, err error) {
	for _, g := range greeds {
		row, failure := r.measureOneGreed(g)
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", g.name, failure))
		} else {
			rows = append(rows, row)
		}
	}
	return rows, err
}

func (r *run) measureOneGreed(g greed) (Row, error) {
	const half, mostMemory, mostDisk, mostDelay = 8 * time.Second, 128 << 20, 16 << 20, 5
	r.progress("%s", g.name)
	s, err := r.start(arcade, bystander+1, 0, "--max-per-ip", fmt.Sprint(connectionsPerAddress))
	if err != nil {
		return Row{}, err
	}
	defer s.stop()
	client, err := s.dial(bystander)
	if err != nil {
		return Row{}, err
	}
	begin, err := g.prepare(r, s)
	if err != nil {
		return Row{}, err
	}
	quiet, err := r.standBy(client, half)
	if err != nil {
		return Row{}, err
	}

	memory := s.memory()
	peak := s.watchMemory()
	var busy waits
	var stored [3]int64
	for i := range stored {
		if stored[i], err = storedBytes(r.ctx, s.database); i == 0 {
			begin()
		}
		if err == nil && i < 2 {
			var more waits
			more, err = r.standBy(client, half)
			busy.bets, busy.hints = append(busy.bets, more.bets...), append(busy.hints, more.hints...)
		}
		if err != nil {
			return Row{}, err
		}
	}
	// The rest of the minute would go as the second half did, since the first has used up the burst.
	disk := max(stored[1]-stored[0], 0) + max(stored[2]-stored[1], 0)*int64(time.Minute-half)/int64(half)
	grown := max(peak()-memory, 0)
	bet, hint := busy.slowest()
	quietBet, quietHint := quiet.slowest()
	return Row{
		Measure: "One address: " + g.name,
		Arcade:  fmt.Sprintf("%s, %s a minute, %s, %s", mebibytes(grown), mebibytes(disk), beside(millis, bet, quietBet), beside(millis, hint, quietHint)),
		Target:  "≤ 128 MiB, 16 MiB, 5×, 5×",
		Met:     grown <= mostMemory && disk <= mostDisk && bet <= mostDelay*quietBet && hint <= mostDelay*quietHint,
	}, nil
}

// watchMemory returns a function that tells the most memory that the server has had since, and kills it past memoryCap.
func (s *server) watchMemory() (peak func() int64) {
	ctx, cancel := context.WithCancel(s.ctx)
	result := make(chan int64, 1)
	go func() {
		most := s.memory()
		for sleep(ctx, 20*time.Millisecond) {
			if most = max(most, s.memory()); most > memoryCap {
				s.kill()
			}
		}
		result <- most
	}()
	return func() int64 {
		cancel()
		return <-result
	}
}

// waits is how long a bystander's bets and hints took.
type waits struct{ bets, hints timings }

// slowest returns the 99th percentiles.
func (w waits) slowest() (bet, hint time.Duration) {
	slices.Sort(w.bets)
	slices.Sort(w.hints)
	return w.bets.percentile(99), w.hints.percentile(99)
}

// standBy bets, and asks for a hint in an easy level, by turns.
func (r *run) standBy(client *ssh.Client, length time.Duration) (w waits, err error) {
	for end := time.Now().Add(r.span(length)); err == nil && (len(w.hints) == 0 || time.Now().Before(end)); {
		err = errors.Join(
			timeFirstTurn(client, "inbetween classic", &w.bets, func(p *program) error { return p.move("bet 1000") }),
			timeFirstTurn(client, "pushpush --level starter/12", &w.hints, func(p *program) (err error) {
				for err = p.move("hint"); err == nil && p.now.View.Hint.Status == "thinking"; {
					err = p.read()
				}
				return err
			}))
		sleep(r.ctx, r.span(30*time.Millisecond))
	}
	return w, errors.Join(err, r.ctx.Err())
}

func timeFirstTurn(client *ssh.Client, match string, took *timings, turn func(*program) error) error {
	p, err := openProgram(client, match)
	if err != nil {
		return err
	}
	began := time.Now()
	if err := turn(p); err != nil {
		return err
	}
	*took = append(*took, time.Since(began))
	return errors.Join(p.move("resign"), p.close())
}
