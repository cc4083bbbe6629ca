package bench

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

// greed is one way for an address to use all that it can. Prepare returns the function that starts it, which must not block.
type greed struct {
	name    string
	prepare func(*run, *server) (begin func(), err error)
}

var (
	paddedMove  = "path u" + strings.Repeat(" ", 65_000) + "d"
	paddedMoves = strings.Repeat(paddedMove+"\n", 60)
)

var greeds = []greed{
	{"long paths in 256 matches", everySession(nil, func(c *ssh.Client, n int) error {
		return playMoves(c, starter(n), strings.Repeat("path 24999(ud)\npath 24999(du)\npath 24999(lr)\n", 10))
	})},
	{"padded moves", everySession(nil, func(c *ssh.Client, n int) error {
		return playMatches(c, starter(n), func(p *program) error { return p.move(paddedMove) })
	})},
	{"input that is not read", everySession(nil, func(c *ssh.Client, n int) error { return playMoves(c, starter(n), paddedMoves) })},
	{"steps without end", everySession(nil, func(c *ssh.Client, n int) error {
		return playMoves(c, starter(n), strings.Repeat("u\nd\n", 10_000))
	})},
	{"matches begun and resigned", everySession(nil, func(c *ssh.Client, n int) error { return playMoves(c, starter(n), "resign\n") })},
	{"tours and parties", everySession(nil, func(c *ssh.Client, n int) error {
		return playMatches(c, []string{"inbetween tour", "bingo party --seats 8 --cpus 7", "herochess puzzle"}[n%3], playAnyMove)
	})},
	{"hints on hard levels", everySession(uploadHardLevel, func(c *ssh.Client, _ int) error {
		return playMatches(c, "pushpush --level hard/1", askForHint)
	})},
	{"hard CPUs", everySession(nil, func(c *ssh.Client, _ int) error { return playMatches(c, "herochess cpu --cpu hard", makeCPUThink) })},
	{"large uploads", everySession(nil, func(c *ssh.Client, _ int) error { return runCommand(c, "packs add pushpush big", bigLevels(0, 400)) })},
	{"boards, packs and exports", everySession(nil, func(c *ssh.Client, n int) error {
		return runCommand(c, []string{"scores", "stars", "today", "export", "packs show dance songs --json", "packs show herochess puzzles"}[n%6], "")
	})},
	{"256 streams of music", everySession(nil, func(c *ssh.Client, _ int) error { return runCommand(c, "music", "") })},
	{"256 large screens of songs, with keys", everySession(nil, func(c *ssh.Client, _ int) error {
		return holdScreen(c, "dance song", enter+strings.Repeat(left+up+right+down, 100))
	})},
	{"128 replays of 100,000 moves", prepareReplays},
	{"128 lobbies with 500 large levels open", prepareOpenLevels},
	{"a guest hangs up on a million moves", prepareHangUp},
}

func starter(n int) string { return fmt.Sprint("pushpush --level starter/", 1+n) }

// everySession does something over and over, in as many sessions as an address may have. Refusals are expected, and passed over.
func everySession(prepare func(*ssh.Client) error, do func(client *ssh.Client, session int) error) func(*run, *server) (func(), error) {
	return func(r *run, s *server) (func(), error) {
		clients, err := forEach(r.count(connectionsPerAddress), func(player int) (*ssh.Client, error) {
			client, err := s.dialFrom(greedyHost, player)
			if err == nil && prepare != nil {
				err = prepare(client)
			}
			return client, err
		})
		return func() { r.repeat(s, clients, do) }, err
	}
}

func (r *run) repeat(s *server, clients []*ssh.Client, do func(*ssh.Client, int) error) {
	var once sync.Once
	for _, client := range clients {
		for session := range r.count(sessionsPerConnection) {
			go func() {
				for s.ctx.Err() == nil {
					// The clients share the machine, so they must not spin.
					if err := do(client, session); err != nil && sleep(s.ctx, time.Second) {
						once.Do(func() { r.progress("  first refusal: %.150v", err) })
					}
				}
			}()
		}
	}
}

func playAnyMove(p *program) error {
	if len(p.now.Moves) == 0 {
		return p.read()
	}
	return p.move(p.now.Moves[0])
}

// holdScreen keeps a large screen open, and sends it keys every second.
func holdScreen(client *ssh.Client, command, keys string) error {
	t, err := openTerminal(client, largeSize, command)
	for ; err == nil && !t.ended.Load(); time.Sleep(time.Second) {
		_, err = io.WriteString(t.in, keys)
	}
	return err
}

// bigLevels is a file with some of a series of different levels of 100 by 100 squares.
func bigLevels(from, to int) string {
	var file strings.Builder
	for n := from; n < to; n++ {
		rows := strings.Repeat("#98-#|", n/90) + fmt.Sprintf("#%d-@$.%d-#|", 1+n%90, 94-n%90) + strings.Repeat("#98-#|", 97-n/90)
		fmt.Fprintf(&file, "100#|%s100#\n\n", rows)
	}
	return file.String()
}

// longMatch stores a finished match of the client's with 100,000 moves, and returns its ID.
func (r *run) longMatch(s *server, client *ssh.Client) (string, error) {
	p, err := openProgram(client, firstLevel)
	if err == nil {
		err = p.move("resign")
	}
	if err == nil {
		err = p.close()
	}
	if err != nil {
		return "", err
	}
	return p.now.Match, lengthen(r.ctx, s.database, p.now.Match, r.count(100_000))
}

// sameScreens opens 128 screens of the first player.
func (r *run) sameScreens(s *server, command string) (func(), error) {
	clients, err := forEach(r.count(16), func(int) (*ssh.Client, error) { return s.dialFrom(greedyHost, 0) })
	return func() {
		r.repeat(s, clients, func(c *ssh.Client, _ int) error { return holdScreen(c, command, "\x1b[F\x1b[H") })
	}, err
}

func prepareReplays(r *run, s *server) (func(), error) {
	client, err := s.dialFrom(greedyHost, 0)
	if err != nil {
		return nil, err
	}
	id, err := r.longMatch(s, client)
	if err != nil {
		return nil, err
	}
	return r.sameScreens(s, "replay "+id)
}

func prepareOpenLevels(r *run, s *server) (_ func(), err error) {
	var client *ssh.Client
	levels := r.count(500)
	for n := 0; n < levels && err == nil; n++ {
		// One address would take minutes over this.
		if n%100 == 0 {
			if client, err = s.dialFrom(byte(10+n/100), 0); err == nil {
				err = runCommand(client, fmt.Sprint("packs add pushpush big", n/100), bigLevels(n, min(levels, n+100)))
			}
		}
		if err == nil {
			err = playMoves(client, fmt.Sprintf("pushpush --level big%d/%d", n/100, 1+n%100), "d\n")
		}
	}
	if err != nil {
		return nil, err
	}
	return r.sameScreens(s, "")
}

func prepareHangUp(r *run, s *server) (func(), error) {
	client, err := s.dialFrom(greedyHost, guest)
	for n := 0; n < 10 && err == nil; n++ {
		_, err = r.longMatch(s, client)
	}
	return func() { _ = client.Close() }, err
}
