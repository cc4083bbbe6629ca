package match

import (
	"strings"
	"testing"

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
