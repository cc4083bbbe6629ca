package match

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

func TestMoveWhoseCommitLostItsAnswerIsNotRefused(t *testing.T) {
	r := newRig(t)
	h := r.held(r.Open(r.guest(), r.request("solo"), false))
	id := r.look(h).ID
	// The move reaches the database, and yet its write reports a failure.
	land := func(at time.Duration) {
		r.sql(`INSERT INTO moves VALUES ($1, 1, 0, 'mark', $2)`, id, at.Milliseconds())
		r.sql(`UPDATE matches SET seq = 1 WHERE id = $1`, id)
		r.breakWrites()
	}
	r.onMove.Store(&land)
	if s := r.play(h, "mark"); s.Seq != 1 || s.Unsaved {
		t.Errorf("seq %d, unsaved %v; want the one move, saved", s.Seq, s.Unsaved)
	}
}

func TestMoveThatWasNotSavedIsRefusedAndShownMovesSurvive(t *testing.T) {
	r := newRig(t)
	h := r.held(r.Open(r.guest(), r.request("solo"), false))
	r.breakWrites()
	r.play(h, "step")
	if s, err := h.Play("mark", AnySeq); !errors.Is(err, errNotSaved) || s.Seq != 1 || !s.Unsaved {
		t.Fatalf("got %v at seq %d, unsaved %v", err, s.Seq, s.Unsaved)
	}
	r.mendWrites()
	r.await("the step is saved", func() bool { return !r.look(h).Unsaved })
	if m, err := r.store.Match(r.look(h).ID); err != nil || m.Seq != 1 {
		t.Errorf("stored at seq %d, %v; want 1", m.Seq, err)
	}
}

func TestRacerDoesNotSeeAMoveThatWasNotSaved(t *testing.T) {
	r := newRig(t)
	request := r.request("solo")
	request.Mode.Race = func(any) (at games.RacePosition) { return at }
	h := r.held(r.Open(r.guest(), request, false))
	h.live.update(func() { h.live.stored.Race = "a race" })
	r.breakWrites()
	defer r.mendWrites()
	if s, err := h.Play("mark", AnySeq); !errors.Is(err, errNotSaved) || len(s.View.([]games.Move)) > 0 {
		t.Errorf("got %v, and a view of %v", err, s.View)
	}
}

func TestFailureIsForgottenOnceTheMatchHasEndedElsewhere(t *testing.T) {
	r := newRig(t)
	h := r.held(r.Open(r.guest(), r.request("solo"), false))
	id := r.look(h).ID
	r.breakWrites()
	if _, err := h.Play("end", AnySeq); !errors.Is(err, errNotSaved) {
		t.Fatal(err)
	}
	r.sql(`INSERT INTO moves VALUES ($1, 1, 0, 'end', 0)`, id)
	r.sql(`UPDATE matches SET seq = 1, status = 'over', result = '[{"outcome":"done"}]' WHERE id = $1`, id)
	r.await("the match is over and saved", func() bool { s := r.look(h); return s.Over() && !s.Unsaved })
}

func TestSoloClockWaitsForAFailingDatabase(t *testing.T) {
	r := newRig(t)
	h := r.held(r.Open(r.guest(), r.request("live"), false))
	r.breakWrites()
	s, err := h.Play("mark", AnySeq)
	if !errors.Is(err, errNotSaved) || s.Rate != 0 {
		t.Fatalf("got %v with the clock at rate %v; want a refusal, and the clock stopped", err, s.Rate)
	}
	r.mendWrites()
	r.await("the clock runs again", func() bool { return r.look(h).Rate == 1 })
	if got := r.look(h).View.([]games.Move); !slices.Equal(got, []games.Move{"resume", "resume"}) {
		t.Errorf("the moves are %v; want a second count-in", got)
	}
}

func TestShownMovesSurviveAFaultyThinker(t *testing.T) {
	for name, think := range map[string]func(context.Context, games.Question) games.Move{
		"a panic":        func(context.Context, games.Question) games.Move { panic("a fault") },
		"no move":        func(context.Context, games.Question) games.Move { return "" },
		"a refused move": func(context.Context, games.Question) games.Move { return "nonsense" },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.games[0].Think = think
			h := r.held(r.Open(r.guest(), r.request("solo"), false))
			r.play(h, "step")
			id := r.play(h, "ask").ID
			r.await("the match stops", func() bool { _, err := h.Snapshot(); return errors.Is(err, errFault) })
			if m, err := r.store.Match(id); err != nil || m.Seq != 2 {
				t.Errorf("stored at seq %d, %v; want 2", m.Seq, err)
			}
		})
	}
}

func TestTimeSpentOnAnotherServerWithoutAMoveCounts(t *testing.T) {
	r := newRig(t)
	h := r.held(r.Open(r.guest(), r.request("solo"), false))
	h.Pause(true)
	h.live.awaitSaved(time.Minute)
	r.sql(`UPDATE matches SET elapsed = $1`, time.Hour.Milliseconds())
	r.await("the clock has caught up", func() bool { return r.look(h).Elapsed == time.Hour })
}

func TestStoppedTableIsNotWokenAgainAndAgain(t *testing.T) {
	r := newRig(t)
	_, err := r.create(r.guest(), r.request("faulty"), Table{})
	r.must(err)
	for range 3 {
		r.wakeDueTables()
	}
	if panics, live := r.panics.Load(), r.Stats().Live; panics != 1 || live != 0 {
		t.Errorf("%d panics and %d live matches; want 1 and 0", panics, live)
	}
}

func TestSeatThatIsOutCanStartAnew(t *testing.T) {
	r := newRig(t)
	me := r.guest()
	old := r.play(r.seat("three", me, r.guest(), r.guest())[0], "go broke")
	if s := r.look(r.held(r.Open(me, r.request("three"), true))); s.ID == old.ID || !s.Waiting {
		t.Errorf("got match %s, waiting %v; want a new table", s.ID, s.Waiting)
	}
}

func TestSeatThatResignedIsNotSentBackToItsTable(t *testing.T) {
	r := newRig(t)
	me, other := r.guest(), r.guest()
	old := r.play(r.seat("three", me, other, r.guest())[0], games.Resign)
	if s := r.look(r.held(r.Open(me, r.request("three"), false))); s.ID == old.ID {
		t.Error("the seat that resigned resumed its table")
	}
	if s := r.look(r.held(r.Open(other, r.request("three"), false))); s.ID != old.ID {
		t.Error("a seat that is still in did not resume its table")
	}
}

func TestJoiningTwiceFromAnOldListComesBackToTheSeat(t *testing.T) {
	r := newRig(t)
	me := r.guest()
	listed, err := r.TableByCode(r.look(r.seat("two", r.guest())[0]).Code)
	r.must(err)
	r.held(r.Join(me, &listed))
	if s := r.look(r.held(r.Join(me, &listed))); s.Seat != 1 {
		t.Errorf("seat %d, want 1", s.Seat)
	}
	if _, err := r.Join(r.guest(), &listed); err == nil || errors.Is(err, errNoSeat) {
		t.Errorf("a latecomer got %v; want to hear that the table is full", err)
	}
}

func TestAskingForSomeoneWhoHasGoneIsRefusedPlainly(t *testing.T) {
	r := newRig(t)
	me, gone := r.guest(), r.guest()
	h := r.seat("two", me, gone)[0]
	r.play(h, "end")
	r.must(r.DeleteAccount(gone.Account))
	if _, err := r.Rematch(me, r.look(h)); !say.IsRefusal(err) {
		t.Errorf("rematch: %v; want a refusal", err)
	}
	if _, err := r.OpenTable(me, r.request("two"), Table{Challenge: gone.Account}); !say.IsRefusal(err) {
		t.Errorf("challenge: %v; want a refusal", err)
	}
}

func TestRematchLeavesTheSeatOfSomeoneWhoHasGoneFree(t *testing.T) {
	r := newRig(t)
	me, other, gone := r.guest(), r.guest(), r.guest()
	end := r.play(r.seat("three", me, other, gone)[0], "end")
	r.must(r.DeleteAccount(gone.Account))
	if s := r.look(r.held(r.Rematch(me, end))); s.Seats[0].Account != other.Account || s.Seats[2].Account != 0 {
		t.Errorf("the seats are %+v", s.Seats)
	}
}

func TestRematchOnAPrivatePackIsItsOwnersToOffer(t *testing.T) {
	r := newRig(t)
	owner, other, request := r.guest(), r.guest(), r.request("words")
	request.Pack = "mine"
	_, err := r.store.SavePack(owner.Account, "recorder", games.Pack{Name: "mine", Items: []games.Item{{Data: "word"}}})
	r.must(err)
	table, err := r.TableByCode(r.look(r.held(r.Open(owner, request, false))).Code)
	r.must(err)
	end := r.play(r.held(r.Join(other, &table)), "end")
	if _, err := r.Rematch(other, end); err == nil || !strings.Contains(err.Error(), "private pack") {
		t.Errorf("got %v; want to hear that the pack is private", err)
	}
	r.held(r.Rematch(owner, end))
	if r.look(r.held(r.Rematch(other, end))).Waiting {
		t.Error("accepting the owner's offer did not start the match")
	}
}
