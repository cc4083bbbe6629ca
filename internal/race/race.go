// Package race runs races: two to eight solo matches with one setup and seed, started on one count.
//
// A person's run is an ordinary solo match, which they begin when the count ends and which stores its position with its
// moves. A CPU's or a ghost's run is worked out before the count, and kept as a track of positions. So a race
// has no loop of its own, and any server can show it from the database.
package race

import (
	"errors"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

const (
	// MostRacers is how many lanes a race has.
	MostRacers = 8
	// Count is the time from the last racer's being ready to the start.
	Count = 3 * time.Second
	// TimeLimit is how long people have to finish, if there are several.
	TimeLimit = time.Hour
	// mostListed is how many of an account's races its lobby holds.
	mostListed = 30
)

// ErrNoSuchRace is the answer to an ID that names nothing.
var ErrNoSuchRace = say.No("There is no such race or match. The race may have closed.", "그런 경주나 게임이 없습니다. 경주가 닫혔을 수도 있습니다.")

var (
	// ErrStarted refuses a latecomer.
	ErrStarted = say.No("That race has started already.", "이미 시작한 경주입니다.")
	errNotIn   = say.No("You are not in that race.", "그 경주에 참가하지 않았습니다.")
)

// Service runs the races of one process.
type Service struct {
	store *store.Store
	host  *match.Host
	views feed.Keyed[View]
}

// New makes the service.
func New(s *store.Store, host *match.Host) *Service { return &Service{store: s, host: host} }

// Now is the clock that races start and close by.
func (s *Service) Now() time.Duration { return s.store.ArcadeTime() }

// Find finds a race by its ID as typed.
func (s *Service) Find(id string) (store.Race, error) {
	r, err := s.store.Race(plain.Clip(strings.ToLower(id), 16))
	return r, explain(err)
}

// Unfinished lists the races that an account is invited to, waits at or has yet to finish, the newest first.
func (s *Service) Unfinished(account store.AccountID) ([]store.Race, error) {
	return s.store.OpenRaces(account, mostListed)
}

// ModeOf finds the game and the mode that a race is of.
func (s *Service) ModeOf(r *store.Race) (*games.Game, *games.Mode, error) {
	g, mode, err := s.host.GameOf(&store.Match{Game: r.Game, Setup: r.Setup})
	if err == nil && mode.Race == nil {
		err = errNoRaces(g, mode)
	}
	return g, mode, err
}

func errNoRaces(g *games.Game, mode *games.Mode) error {
	return say.No("%s · %s cannot be raced.", "%s · %s은(는) 경주할 수 없습니다.").F(g.Name, mode.Name)
}

// Open opens a race that has only the account in it, and returns its ID.
func (s *Service) Open(account store.AccountID, request match.Request) (string, error) {
	course, err := s.newCourse(account, request)
	if err != nil {
		return "", err
	}
	return s.create(account, store.Race{Game: request.Game.ID}, course, nil)
}

func (s *Service) newCourse(account store.AccountID, request match.Request) (store.Course, error) {
	if request.Mode.Race == nil {
		return store.Course{}, errNoRaces(request.Game, request.Mode)
	}
	// Nobody stakes money on a race, and a daily's own seed is for its day.
	request.Practice = request.Mode.Bankroll || request.Mode.Daily
	return s.host.NewCourse(account, request)
}

// HasGhost returns nil if a match is of the kind that can be raced against, or the reason why not. Who may see it is MaySee's to say.
func (s *Service) HasGhost(m *store.Match) error {
	g, mode, err := s.host.GameOf(m)
	switch {
	case err != nil:
		return err
	case mode.Race == nil:
		return errNoRaces(g, mode)
	case m.Status != store.Over || m.SetAside:
		return match.ErrUnfinished
	case m.Setup.Day >= store.Day(s.store.Now()): // or a player could practise today's daily on their own ghost
		return say.No("A daily can be raced when its day ends, at midnight UTC.", "오늘의 도전은 그날이 끝나는 UTC 자정부터 경주할 수 있습니다.")
	}
	return nil
}

// FindGhost finds a match that an account may race against, by its ID as typed.
func (s *Service) FindGhost(account store.AccountID, id string) (store.Match, error) {
	m, err := s.host.Find(account, id)
	if err == nil {
		err = s.HasGhost(&m)
	}
	return m, err
}

// OpenGhost opens a race against a finished match, and returns its ID.
func (s *Service) OpenGhost(account store.AccountID, id string) (string, error) {
	m, err := s.FindGhost(account, id)
	if err != nil {
		return "", err
	}
	course := store.Course{Setup: m.Setup, Seed: m.Seed}
	if course.Setup.Practice = true; course.Setup.Bankroll > 0 {
		course.Setup.Bankroll = store.OpeningBankroll
	}
	ghost := store.Racer{Kind: store.GhostRacer, Account: m.Seats[0].Account, State: store.RacerReady, Match: m.ID, Bot: m.Seats[0].Bot, Took: m.Elapsed}
	// Until its track is worked out at the start, this is what there is to beat.
	if g, _, err := s.host.GameOf(&m); err == nil {
		ghost.Position.Label = match.ResultLine(g, &m, 0)
	}
	return s.create(account, store.Race{Game: m.Game}, course, []store.Racer{ghost})
}

// Again joins the rematch of a race. If there is none yet, it opens one for the request, with the same CPUs and the people invited.
func (s *Service) Again(account store.AccountID, of string, request match.Request) (id string, err error) {
	for range tries {
		var last store.Race
		if last, err = s.Find(of); err != nil {
			return "", err
		}
		if _, raced := last.LaneOf(account); !raced || !last.Started {
			return "", errNotIn
		}
		if ghost := GhostOf(&last); ghost != nil {
			return s.OpenGhost(account, ghost.Match)
		}
		if last.Next != "" {
			return last.Next, s.Join(account, last.Next)
		}
		if id, err = s.openRematch(account, &last, request); !errors.Is(err, store.ErrConflict) {
			break
		}
	}
	return id, err
}

func (s *Service) openRematch(account store.AccountID, last *store.Race, request match.Request) (string, error) {
	course, err := s.newCourse(account, request)
	if err != nil {
		return "", err
	}
	var others []store.Racer
	for _, racer := range last.Racers {
		switch {
		case racer.Kind == store.CPURacer && request.Mode.NewStandIn != nil:
			others = append(others, newCPU(racer.Skill))
		case racer.Account != 0 && racer.Account != account:
			others = append(others, s.invitation(account, racer.Account))
		}
	}
	return s.create(account, store.Race{Game: request.Game.ID, Series: last.Series, RematchOf: last.ID}, course, others)
}

func (s *Service) create(account store.AccountID, r store.Race, course store.Course, others []store.Racer) (string, error) {
	if r.ID = match.NewID(); r.Series == "" {
		r.Series = r.ID
	}
	s.host.ChargeCourse(account, course)
	if err := s.store.CreateRace(r, course, account, func(t *store.Tx, r *store.Race) error {
		r.Racers = []store.Racer{{Kind: store.PersonRacer, Account: account, State: store.RacerJoined}}
		for _, other := range others {
			// Someone who can take no more invitations still sees the rematch from the last race.
			if err := add(t, r, other); err != nil && !say.IsRefusal(err) {
				return err
			}
		}
		return nil
	}); err != nil {
		return "", err
	}
	return r.ID, s.leaveOthers(account, r.ID)
}

// Enter opens the caller's match of a race whose count has ended. The first time, it begins that match.
func (s *Service) Enter(caller match.Caller, id string) (*match.Handle, error) {
	for range tries {
		r, err := s.Find(id)
		if err != nil {
			return nil, err
		}
		lane, in := r.LaneOf(caller.Account)
		switch {
		case !in:
			return nil, errNotIn
		case r.Racers[lane].Match != "":
			return s.host.Sit(caller, r.Racers[lane].Match)
		case !r.Started || s.Now() < r.StartsAt:
			return nil, say.No("The race has not started yet.", "아직 경주가 시작되지 않았습니다.")
		case closed(&r, s.Now()):
			return nil, say.No("That race is over.", "이미 끝난 경주입니다.")
		}
		_, mode, err := s.ModeOf(&r)
		if err != nil {
			return nil, err
		}
		course, err := s.store.Course(r.ID)
		if err != nil {
			return nil, explain(err)
		}
		course.Setup.Practice = !Counts(&r, mode)
		if own, err := s.host.StartInRace(caller.Account, &r, course); err == nil {
			return s.host.Sit(caller, own)
		} else if !errors.Is(err, store.ErrConflict) { // another terminal has just begun it
			return nil, err
		}
	}
	return nil, store.ErrConflict
}

// Counts reports whether a race's matches earn board lines and stars. They do not if a racer could have seen what the
// seed holds: in a ghost's replay, or through a rival who is further on. A level holds no such secret.
func Counts(r *store.Race, mode *games.Mode) bool {
	return !r.Setup.Practice && (mode.Uses == games.OneLevel || People(r) == 1)
}

// People counts a race's people, those who are only invited too.
func People(r *store.Race) (n int) {
	for _, racer := range r.Racers {
		if racer.Kind == store.PersonRacer {
			n++
		}
	}
	return n
}

// GhostOf returns a race's ghost, or nil.
func GhostOf(r *store.Race) *store.Racer {
	if i := slices.IndexFunc(r.Racers, func(racer store.Racer) bool { return racer.Kind == store.GhostRacer }); i >= 0 {
		return &r.Racers[i]
	}
	return nil
}

func closed(r *store.Race, now time.Duration) bool { return r.ClosesAt != 0 && now >= r.ClosesAt }

// Record is for match.Host.RecordRace. It stores a match's position, and tells the owner of a ghost that has been beaten.
func (s *Service) Record(t *store.Tx, m *store.Match, at games.RacePosition) error {
	now := s.Now()
	if m.Status != store.Over {
		return t.MoveRacer(m, at, now)
	}
	r, err := t.Race(m.Race)
	if errors.Is(err, store.ErrNotFound) || err == nil && closed(&r, now) {
		return nil // the match goes on as any solo match
	} else if err != nil {
		return err
	}
	// Among people the race's clock decides, so that nobody gains by hanging up to think.
	own := Standing{Position: at, Took: m.Elapsed, Finished: true}
	if People(&r) > 1 {
		own.Took = now - r.StartsAt
	}
	if err := t.FinishRacer(&r, m, at, own.Took); err != nil {
		return err
	}
	ghost, seat := GhostOf(&r), m.Seats[0]
	if ghost == nil || ghost.Account == 0 || ghost.Account == seat.Account || seat.Bot ||
		compare(own, Standing{Position: ghost.Position, Took: ghost.Took, Finished: true}) >= 0 {
		return nil
	}
	// With the game in the place of a board, a game has one such notice at a time, and they cannot crowd out the others.
	notice := store.Notice{Kind: store.GhostBeaten, By: seat.Account, Board: store.BoardKey(m.Game), Match: m.ID}
	if seat.Guest { // whose account and match will be gone before the owner comes back
		notice.By, notice.Match = 0, ghost.Match
	}
	return t.Notify(ghost.Account, notice)
}

func explain(err error) error {
	switch {
	case errors.Is(err, store.ErrNotFound):
		return ErrNoSuchRace
	case errors.Is(err, store.ErrRaceStarted):
		return ErrStarted
	}
	return err
}

// charge is for one change of a race, and the readings that follow it.
func (s *Service) charge(account store.AccountID) {
	const steps, bytes = 60, 1 << 10
	payer := s.host.Budgets.Of(account)
	payer.Spend(budget.Work, steps)
	payer.Spend(budget.Disk, bytes)
}
