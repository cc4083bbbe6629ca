package bench

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

// What a player feels of others: of those who watch, and of CPUs that think.

const (
	firstLevel    = "pushpush --level starter/1"
	firstSolution = "r\nr\nr\n"
)

func measureWatchers(r *run) ([]Row, error) {
	const pace, length = 150 * time.Millisecond, 8 * time.Second
	n := r.count(500)
	s, err := r.start(arcade, 1+n, 0)
	if err != nil {
		return nil, err
	}
	defer s.stop()
	star, err := s.seat(1, walkScript)
	if err != nil {
		return nil, err
	}
	r.progress("one player alone")
	alone, err := r.play(s, star, pace, length)
	if err != nil {
		return nil, err
	}
	r.progress("one player with %d watchers", n)
	watchers, err := forEach(n, func(i int) (*terminal, error) {
		client, err := s.dial(1 + i)
		if err != nil {
			return nil, err
		}
		// Only those who have solved a level may watch it.
		if err := playMoves(client, firstLevel, firstSolution); err != nil {
			return nil, err
		}
		return openTerminal(client, usualSize, "watch "+playerName(0))
	})
	if err != nil {
		return nil, err
	}
	r.settle(watchers)
	before := countFrames(watchers)
	watched, err := r.play(s, star, pace, length)
	if err != nil {
		return nil, err
	}
	frames := time.Duration(max(countFrames(watchers)-before, 1))
	return []Row{
		{Measure: "Key to frame, median, unwatched", Arcade: millis(alone.median())},
		within(fmt.Sprintf("Key to frame, median, %d watchers", n), millis, watched.median(), alone.median(), 2, "unwatched"),
		{Measure: "CPU for each frame sent to a watcher", Arcade: millis(watched.cpu / frames)},
	}, nil
}

func measureThinkers(r *run) ([]Row, error) {
	const length = 8 * time.Second
	people, thinkers := r.count(200), r.count(50)
	s, err := r.start(arcade, people+thinkers, 0)
	if err != nil {
		return nil, err
	}
	defer s.stop()
	players, err := s.seat(people, walkScript)
	if err != nil {
		return nil, err
	}
	r.progress("%d players alone", people)
	calm, err := r.play(s, players, humanPace, length)
	if err != nil {
		return nil, err
	}
	before := s.peakMemory()

	r.progress("%d players, while %d wait for hints and hard CPUs", people, thinkers)
	var failure atomic.Pointer[error]
	if _, err := forEach(thinkers, func(i int) (*ssh.Client, error) {
		client, err := s.dial(people + i)
		match, turn := "herochess cpu --cpu hard", makeCPUThink
		if err == nil && i%2 == 1 {
			match, turn, err = "pushpush --level hard/1", askForHint, uploadHardLevel(client)
		}
		if err == nil {
			go func() { failure.CompareAndSwap(nil, new(playMatches(client, match, turn))) }()
		}
		return client, err
	}); err != nil {
		return nil, err
	}
	cores := s.cores()
	busy, err := r.play(s, players, humanPace, length)
	if early := failure.Load(); early != nil || err != nil {
		return nil, errors.Join(err, *cmp.Or(early, &err))
	}
	thinking := fmt.Sprintf("%d thinking", thinkers)
	return []Row{
		{Measure: "Key to frame, median and 99%, none thinking", Arcade: millis(calm.median()) + ", " + millis(calm.percentile(99))},
		within("Key to frame, median, "+thinking, millis, busy.median(), calm.median(), 2, "none"),
		within("Key to frame, 99%, "+thinking, millis, busy.percentile(99), calm.percentile(99), 2, "none"),
		{Measure: "Added memory and cores busy, " + thinking, Arcade: fmt.Sprintf("%s, %.2f", mebibytes(s.peakMemory()-before), cores())},
	}, nil
}

func makeCPUThink(p *program) error {
	turns := slices.DeleteFunc(p.now.Moves, func(move string) bool { return move == "draw" })
	if len(turns) == 0 {
		return p.read()
	}
	return p.move(turns[rand.N(len(turns))])
}

func askForHint(p *program) error {
	switch p.now.View.Hint.Status {
	case "":
		return p.move("hint")
	case "thinking":
		return p.read()
	}
	return p.move("resign")
}

// hardLevel has too many balls for the solver, which so spends all the time and memory that it may.
const hardLevel = `
###################
#     #     #     #
# $ $ # $ $   $ $ #
#  $     $  #  $  #
# $ $ # $ $ # $ $ #
#     #     #     #
### ##### ##### ###
#        @        #
# $ $ ### ### $ $ #
#     #.....#     #
#  $  #.....#  $  #
#     #.....#     #
#     #.....#     #
#     ##.####     #
###################
`

func uploadHardLevel(client *ssh.Client) error {
	return runCommand(client, "packs add pushpush hard", hardLevel)
}
