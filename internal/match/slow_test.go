package match

import (
	"errors"
	"slices"
	"sync"
	"testing"

	"arcade.host/arcade/games"
)

// stall holds the database's write lock until release is called.
func (r *rig) stall() (release func()) {
	r.t.Helper()
	tx, err := r.side.Begin()
	r.must(err)
	_, err = tx.Exec(`UPDATE matches SET seq = seq`)
	r.must(err)
	release = sync.OnceFunc(func() { r.must(tx.Rollback()) })
	r.t.Cleanup(release)
	return release
}

func (r *rig) awaitWriting(h *Handle) {
	r.t.Helper()
	r.await("a write is under way", func() (writing bool) {
		h.live.update(func() { writing = h.live.writing != nil })
		return writing
	})
}

func TestKeyPressesDoNotWaitForASlowDatabase(t *testing.T) {
	r := newRig(t)
	h := r.held(r.Open(r.guest(), r.request("solo"), false))
	release := r.stall()
	r.play(h, "step")
	r.awaitWriting(h)
	s := r.play(h, "step")
	if m, err := r.store.Match(s.ID); err != nil || m.Seq != 0 || s.Seq != 2 {
		t.Fatalf("shown at seq %d and stored at %d, %v; want 2 and 0", s.Seq, m.Seq, err)
	}
	release()
	r.await("both are saved", func() bool { m, _ := r.store.Match(s.ID); return m.Seq == 2 })
}

func TestAMoveWhoseWriteHangsIsUnknownUntilItEnds(t *testing.T) {
	r := newRig(t)
	h := r.held(r.Open(r.guest(), r.request("solo"), false))
	release := r.stall()
	if s, err := h.Play("mark", AnySeq); !errors.Is(err, errUnknown) || s.Fate != Unknown || s.Seq != 0 {
		t.Fatalf("got %v with fate %d at seq %d; want to hear that it is unknown", err, s.Fate, s.Seq)
	}
	if _, err := h.Play("step", AnySeq); !errors.Is(err, errStillUnknown) {
		t.Fatalf("the next move got %v; want it refused", err)
	}
	release()
	r.await("the fate is known", func() bool { return r.look(h).Fate != Unknown })
	if s := r.look(h); s.Fate != Saved || !slices.Equal(s.View.([]games.Move), []games.Move{"mark"}) {
		t.Errorf("fate %d with the moves %v; want the one move, saved", s.Fate, s.View)
	}
	if s := r.play(h, "step"); s.Fate != Certain || s.Seq != 2 {
		t.Errorf("fate %d at seq %d after the next move", s.Fate, s.Seq)
	}
}

func TestShownMovesStayWhenAnotherServerTakesTheirNumbers(t *testing.T) {
	r := newRig(t)
	h := r.held(r.Open(r.guest(), r.request("solo"), false))
	id := r.look(h).ID
	r.breakWrites()
	r.play(h, "step")
	shown := r.play(h, "step").Seq
	r.sql(`INSERT INTO moves VALUES ($1, 1, 0, 'mark', 0)`, id)
	r.sql(`UPDATE matches SET seq = 1 WHERE id = $1`, id)
	r.mendWrites()
	r.await("all three are saved", func() bool {
		if seq := r.look(h).Seq; seq < shown {
			t.Fatalf("seq fell from %d to %d", shown, seq)
		}
		m, _ := r.store.Match(id)
		return m.Seq == 3
	})
	if got := r.look(h).View.([]games.Move); !slices.Equal(got, []games.Move{"mark", "step", "step"}) {
		t.Errorf("the moves are %v", got)
	}
}

func TestTheOnlyWatcherSeesAPlayerReturn(t *testing.T) {
	r := newRig(t)
	away := r.guest()
	handles := r.seat("two", r.guest(), away)
	id := r.look(handles[0]).ID
	handles[1].Close()
	watcher := r.held(r.Watch(r.guest(), id))
	r.await("the watcher is at rest", func() (rested bool) {
		watcher.live.update(func() { rested = !watcher.live.watchersDue })
		return rested
	})
	r.look(watcher)
	r.held(r.Sit(away, id))
	r.await("the watcher is told", watcher.Changed)
}
