package feed

import (
	"errors"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arcade.host/arcade/internal/store"
)

// rig shares the message of the day from a real store, on synctest's clock.
type rig struct {
	*Cache[string]
	t               *testing.T
	readings, wakes atomic.Int32
	failing         atomic.Bool
	lag             atomic.Int64 // between a reading and its answer
}

func withRig(t *testing.T, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		s, err := store.Open(store.Config{File: filepath.Join(t.TempDir(), "arcade.db"), Log: slog.New(slog.DiscardHandler)})
		if err != nil {
			t.Fatal(err)
		}
		r := &rig{t: t}
		r.Cache = &Cache[string]{store: s, topic: store.FeedTopic, pause: statePause, load: r.fetch}
		test(r)
		time.Sleep(time.Minute) // for the last rest to end
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
}

func (r *rig) fetch() (string, error) {
	if r.readings.Add(1); r.failing.Load() {
		return "", errors.New("the database is away")
	}
	defer time.Sleep(time.Duration(r.lag.Load()))
	return r.store.Property(store.MessageOfTheDay)
}

func (r *rig) watch() (cancel func()) { return r.Watch(func() { r.wakes.Add(1) }) }

func (r *rig) set(message string) {
	if err := r.store.SetMessage(store.Act{}, message); err != nil {
		r.t.Fatal(err)
	}
	synctest.Wait()
}

// settle lets ten seconds pass, and counts what happened since the last call.
func (r *rig) settle() (readings, wakes int32) {
	time.Sleep(10 * time.Second)
	synctest.Wait()
	return r.readings.Swap(0), r.wakes.Swap(0)
}

func (r *rig) wantSettled(readings, wakes int32) {
	r.t.Helper()
	if gotReadings, gotWakes := r.settle(); gotReadings != readings || gotWakes != wakes {
		r.t.Errorf("%d readings and %d wakes, want %d and %d", gotReadings, gotWakes, readings, wakes)
	}
}

func (r *rig) wantValue(want string) (version int) {
	r.t.Helper()
	got, version := r.Get()
	if got != want {
		r.t.Errorf("got %q, want %q", got, want)
	}
	return version
}

func TestAChangeIsReadOnceForAllWatchers(t *testing.T) {
	withRig(t, func(r *rig) {
		for range 3 {
			defer r.watch()()
			r.wantValue("")
		}
		before := r.wantValue("")
		r.wantSettled(1, 0)
		r.set("news")
		r.wantSettled(1, 3)
		if r.wantValue("news") == before {
			r.t.Error("the version did not change with the value")
		}
	})
}

func TestAFailedReadingIsTriedAgainAndWakesNobody(t *testing.T) {
	withRig(t, func(r *rig) {
		defer r.watch()()
		r.set("old")
		r.settle()
		before := r.wantValue("old")
		r.failing.Store(true)
		r.set("new")
		if readings, wakes := r.settle(); readings < 2 || readings > 11 || wakes > 0 || r.wantValue("old") != before {
			r.t.Errorf("%d readings and %d wakes in an outage, want one reading a second and nothing new to show", readings, wakes)
		}
		r.failing.Store(false)
		r.wantSettled(1, 1)
		r.wantValue("new")
	})
}

func TestAFailedFirstReadingIsNotRepeatedForEachFrame(t *testing.T) {
	withRig(t, func(r *rig) {
		r.set("news")
		r.failing.Store(true)
		defer r.watch()()
		for range 50 {
			r.wantValue("")
		}
		synctest.Wait()
		r.failing.Store(false)
		r.wantSettled(3, 1)
		r.wantValue("news")
	})
}

func TestNothingRunsWhileNobodyLooks(t *testing.T) {
	withRig(t, func(r *rig) {
		cancel := r.watch()
		r.failing.Store(true)
		r.set("seen")
		cancel()
		r.wantSettled(1, 0)
		r.failing.Store(false)
		r.set("unseen")
		r.wantSettled(0, 0)
		defer r.watch()()
		r.wantValue("unseen")
	})
}

func TestAChangeBetweenTwoWatchersOutlivesASlowReading(t *testing.T) {
	withRig(t, func(r *rig) {
		r.lag.Store(int64(time.Second))
		cancel := r.watch()
		r.set("old")
		cancel()
		r.set("new")
		defer r.watch()()
		r.settle()
		r.wantValue("new")
	})
}

func TestAChangeReachesACrowdWithinASecond(t *testing.T) {
	withRig(t, func(r *rig) {
		const crowd = 3000
		for range crowd {
			defer r.watch()()
		}
		r.Get()
		r.set("first")
		time.Sleep(200 * time.Millisecond)
		r.set("second")
		time.Sleep(time.Second)
		synctest.Wait()
		if got, _ := r.Get(); got != "second" || r.wakes.Load() < crowd {
			r.t.Errorf("after a second it reads %q, and %d were woken", got, r.wakes.Load())
		}
	})
}
