package race

import (
	"cmp"
	"errors"
	"slices"
	"sort"
	"sync"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/store"
)

// View is a race as everyone who follows it on one server shares it. It must not be changed.
type View struct {
	store.Race
	Gone  bool // the race has closed without starting, or has expired
	Score Series

	tracks map[int]store.Track
}

// Series is the score of a run of rematches.
type Series struct {
	Played int
	Wins   map[store.AccountID]int // the CPUs' together are under 0
}

// viewBytes is what following a race is charged as, which allows for a track in all but one lane.
const viewBytes = (MostRacers - 1) * 120 * pointBytes

// Follow shares a race's view until cancel is called. Meanwhile a racer counts as being there. Wake must not block.
func (s *Service) Follow(account store.AccountID, id string, racer bool, wake func()) (view *feed.Cache[View], cancel func(), err error) {
	hold, err := s.host.Budgets.Of(account).Hold(viewBytes)
	if err != nil {
		return nil, nil, err
	}
	var last View // a cache loads one at a time
	view, stop := s.views.Watch(s.store, store.RaceTopic(id), func() (View, error) {
		v, err := s.load(id, last)
		if err == nil {
			last = v
		}
		return v, err
	}, wake)
	leave := func() {}
	if racer {
		leave = s.store.Arrive(store.Presence{Account: account, Match: id, Race: true})
	}
	return view, sync.OnceFunc(func() { leave(); stop(); hold.Release() }), nil
}

// load reads a race. While that runs, it keeps from the last reading all but the racers.
func (s *Service) load(id string, last View) (v View, err error) {
	v = last
	if v.Race, err = s.store.Race(id); errors.Is(err, store.ErrNotFound) {
		last.Gone = true
		return last, nil
	}
	if err == nil && v.Started && v.tracks == nil {
		v.tracks, err = s.store.Tracks(id)
	}
	if now := s.Now(); err == nil && (last.ID == "" || v.Started != last.Started || v.Over(now) != last.Over(now)) {
		v.Score, err = s.series(v.Series)
	}
	return v, err
}

func (s *Service) series(first string) (Series, error) {
	races, err := s.store.RaceSeries(first)
	series, now := Series{Wins: map[store.AccountID]int{}}, s.Now()
	for _, r := range races {
		if v := (View{Race: r}); v.Over(now) {
			series.Played++
			if order := v.Standings(now, nil); len(order) > 1 && order[1].Place > 1 {
				series.Wins[order[0].Account]++
			}
		}
	}
	return series, err
}

// Over reports whether every person has finished, or has run out of time by an arcade time.
func (v View) Over(now time.Duration) bool {
	return v.Started && (closed(&v.Race, now) || !slices.ContainsFunc(v.Racers, func(r store.Racer) bool {
		return r.Kind == store.PersonRacer && r.Account != 0 && r.State != store.RacerFinished
	}))
}

// Standing is where one racer is.
type Standing struct {
	*store.Racer
	Place    int // from 1; racers who are level share one
	Position games.RacePosition
	Finished bool
	Took     time.Duration // once finished
	// Changes is how soon a CPU or a ghost moves on, or 0.
	Changes time.Duration
}

// Run is a racer's own match, which their terminal knows more of than the database does.
type Run struct {
	Account  store.AccountID
	Position games.RacePosition
	Elapsed  time.Duration
	Moving   bool // its clock runs
}

// Standings puts the racers in order at an arcade time. Own may be nil.
func (v View) Standings(now time.Duration, own *Run) []Standing {
	// With only one person, the others wait while that one's match does.
	clock, moving, over := now-v.StartsAt, true, v.Over(now)
	if People(&v.Race) == 1 {
		if clock, moving = 0, false; own != nil {
			clock, moving = own.Elapsed, own.Moving
		}
	}
	order := make([]Standing, len(v.Racers))
	for lane := range v.Racers {
		racer, track := &v.Racers[lane], v.tracks[lane]
		s := Standing{Racer: racer, Position: racer.Position, Took: racer.Took, Finished: racer.Kind != store.PersonRacer || racer.State == store.RacerFinished}
		if next := sort.Search(len(track), func(i int) bool { return track[i].At > max(clock, 0) }); next < len(track) && !over {
			if s.Position, s.Finished = track[next-1].RacePosition, false; moving {
				s.Changes = track[next].At - clock
			}
		} else if own != nil && !s.Finished && !over && racer.Account == own.Account {
			s.Position = own.Position
		}
		order[lane] = s
	}
	ahead := compare
	if over { // a run that was left halfway cannot win on its good start
		ahead = func(a, b Standing) int { return cmp.Or(firstIf(a.Finished, b.Finished), compare(a, b)) }
	}
	slices.SortStableFunc(order, ahead)
	for i := range order {
		if order[i].Place = i + 1; i > 0 && ahead(order[i-1], order[i]) == 0 {
			order[i].Place = order[i-1].Place
		}
	}
	return order
}

// compare is negative if a is ahead. Time counts only at the finish line, or giving up first would win.
func compare(a, b Standing) int {
	if a.Position.Score != b.Position.Score {
		return cmp.Compare(b.Position.Score, a.Position.Score)
	}
	if a.Arrived() && b.Arrived() {
		return cmp.Compare(a.Took, b.Took)
	}
	return firstIf(a.Arrived(), b.Arrived())
}

// Arrived reports whether the racer has gone the whole way.
func (s Standing) Arrived() bool { return s.Finished && s.Position.Done >= 1 }

func firstIf(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
