package race

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance"
	"arcade.host/arcade/games/inbetween"
	"arcade.host/arcade/games/pushpush"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

type fixture struct {
	*Service
	t     *testing.T
	ahead time.Duration // of the store's clock
	level match.Request
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{t: t, level: match.Request{Game: pushpush.Game, Mode: &pushpush.Game.Modes[0]}}
	log := slog.New(slog.DiscardHandler)
	db, err := store.Open(store.Config{File: filepath.Join(t.TempDir(), "arcade.db"), Log: log, Now: func() time.Time { return time.Now().Add(f.ahead) }})
	f.check(err)
	host := match.NewHost([]*games.Game{pushpush.Game, dance.Game, inbetween.Game}, db, packs.New(db), log)
	t.Cleanup(func() { host.Close(); f.check(db.Close()) })
	f.Service = New(db, host)
	host.RecordRace = f.Record
	return f
}

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) refuses(err error, reason string) {
	f.t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		f.t.Errorf("got %v, want %q", err, reason)
	}
}

func (f *fixture) guest() store.AccountID {
	a, err := f.store.CreateAccount(store.NewAccount{Name: store.Name{Shown: "guest"}})
	f.check(err)
	return a.ID
}

func (f *fixture) open(by store.AccountID, request match.Request) string {
	f.t.Helper()
	id, err := f.Open(by, request)
	f.check(err)
	return id
}

func TestCPUsRunEveryModeThatIsRaced(t *testing.T) {
	f := newFixture(t)
	me := f.guest()
	for _, g := range f.host.Games() {
		for i := range g.Modes {
			mode := &g.Modes[i]
			if mode.Race == nil || mode.Daily {
				continue
			}
			id := f.open(me, match.Request{Game: g, Mode: mode})
			f.refuses(f.SetReady(me, id, true), "needs a rival")
			f.check(f.SetCPUs(me, id, []games.Skill{games.Regular}))
			f.check(f.SetReady(me, id, true))
			v, err := f.load(id, View{})
			f.check(err)
			track := v.tracks[1]
			if len(track) < 2 || len(track) > 125 || track[len(track)-1].RacePosition != v.Racers[1].Position || track[0].RacePosition != v.Racers[0].Position {
				t.Errorf("%s %s: the lanes are %+v, with a track of %d points", g.ID, mode.ID, v.Racers, len(track))
			}
			if Counts(&v.Race, mode) == mode.Bankroll {
				t.Errorf("%s %s against a CPU: counts is %v", g.ID, mode.ID, !mode.Bankroll)
			}
			_, err = f.Enter(match.Caller{Account: me}, id)
			f.refuses(err, "not started yet")
		}
	}
}

func TestLineup(t *testing.T) {
	f := newFixture(t)
	host, slow := f.guest(), f.guest()
	id := f.open(host, f.level)
	f.refuses(f.SetListed(slow, id, true), "not in that race")
	f.check(f.Join(slow, id))
	for range MostRacers - 2 {
		other := f.guest()
		f.check(errors.Join(f.Join(other, id), f.SetReady(other, id, true)))
	}
	f.refuses(f.Join(f.guest(), id), "full")
	f.refuses(f.StartWithoutOthers(slow, id), "not in that race")
	f.check(errors.Join(f.SetReady(host, id, true), f.StartWithoutOthers(host, id)))
	r, err := f.Find(id)
	if _, in := r.LaneOf(slow); err != nil || in || !r.Started || len(r.Racers) != MostRacers-1 {
		t.Errorf("the race is %+v (%v)", r, err)
	}
	f.refuses(f.Join(slow, id), "started already")
}

func TestWhatOnePlayerCanLeaveBehindIsBounded(t *testing.T) {
	f := newFixture(t)
	me, victim := f.guest(), f.guest()
	first := f.open(me, f.level)
	last := f.open(me, f.level)
	_, err := f.Find(first)
	f.refuses(err, "no such race")

	// Without budgets, everyone counts as one address.
	for range store.MaxInvitationsFromOne {
		other := f.guest()
		f.check(f.Invite(other, f.open(other, f.level), victim))
	}
	f.refuses(f.Invite(me, last, victim), "from your address")

	f.ahead = 25 * time.Hour
	f.check(f.store.Sweep(context.Background(), time.Now()))
	if left, err := f.Unfinished(victim); len(left) > 0 || err != nil {
		t.Errorf("after a day, %d races wait (%v)", len(left), err)
	}
}
