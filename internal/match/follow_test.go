package match

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/budget"
)

// Every browser follows as account 0, so a charge there would let one visitor shut out the rest.
func TestFollowersOfALargeMatchUseUpNoSharedMemory(t *testing.T) {
	r := newRig(t)
	r.Budgets = budget.New(true)
	player := r.guest()
	r.play(r.held(r.Open(player, r.request("solo"), false)), games.Move(strings.Repeat("x", 1<<20)))
	r.await("the player is seen to play", func() bool {
		open, _ := r.Playing(0, player.Account)
		return len(open) > 0
	})
	for range 30 {
		f := r.Follow(Caller{Program: true, Wake: func() {}}, player.Account, func(*games.Game) bool { return true })
		t.Cleanup(f.Close)
		if s, err := f.Snapshot(); err != nil || s.Seq != 1 {
			t.Fatalf("got move %d, %v", s.Seq, err)
		}
	}
}

func TestAFollowerHearsOfItsPlayerAtOnce(t *testing.T) {
	r := newRig(t)
	player := r.guest()
	f := r.Follow(Caller{Program: true, Wake: func() {}}, player.Account, func(*games.Game) bool { return true })
	defer f.Close()
	f.lookDue.Store(true) // so the later look never comes
	playing := func() bool {
		_, err := f.Snapshot()
		return err == nil
	}
	if playing() {
		t.Fatal("there is a match before the player has opened one")
	}
	handle, err := r.Open(player, r.request("solo"), false)
	r.must(err)
	r.await("the match is followed", playing)
	handle.Close()
	r.await("the match is dropped", func() bool { return !playing() })
}

func TestOtherPlayersSeldomWakeAFollower(t *testing.T) {
	r := newRig(t)
	var wakes atomic.Int64
	began := time.Now()
	f := r.Follow(Caller{Program: true, Wake: func() { wakes.Add(1) }}, r.guest().Account, func(*games.Game) bool { return true })
	defer f.Close()
	for range 30 {
		r.play(r.held(r.Open(r.guest(), r.request("solo"), false)), "end")
	}
	r.await("the follower looks again", func() bool { return wakes.Load() > 0 })
	if got, most := wakes.Load(), int64(time.Since(began)/(lookWithin/2)); got > most {
		t.Errorf("it was woken %d times, want at most %d", got, most)
	}
}
