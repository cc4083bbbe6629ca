package store

import (
	"errors"
	"slices"
	"time"

	"arcade.host/arcade/games"
)

const (
	raceKept = 7 * day
	// racesEach is how many of the races that one account opened are kept.
	racesEach = 100
)

// ErrRaceStarted refuses a change to who is in a race.
var ErrRaceStarted = errors.New("the race has started")

// RaceTopic changes with a race, its racers' positions and who has it open.
func RaceTopic(id string) Topic { return Topic("race/" + id) }

// Race is a race without its seed, its level and its tracks.
type Race struct {
	ID        string
	Game      string
	Setup     games.Setup // brief, as in OpenMatches
	Series    string      // the first race of its run of rematches
	RematchOf string
	Next      string // its own rematch
	Listed    bool
	Version   int
	Started   bool
	// These are in arcade time. A race of one person never closes, and has 0.
	StartsAt, ClosesAt time.Duration
	Racers             []Racer // by lane
	CreatedAt          time.Time
}

// RacerKind is who runs in a lane.
type RacerKind string

// The kinds of racer.
const (
	PersonRacer RacerKind = "person"
	CPURacer    RacerKind = "cpu"
	GhostRacer  RacerKind = "ghost"
)

// RacerState is how far a person has come with a race. CPUs and ghosts are always ready.
type RacerState string

// The states of a racer.
const (
	RacerInvited  RacerState = "invited"
	RacerJoined   RacerState = "joined"
	RacerReady    RacerState = "ready"
	RacerFinished RacerState = "finished"
)

// Racer is one lane of a race.
type Racer struct {
	Kind    RacerKind
	Account AccountID // of a person or a ghost's owner; 0 once that is deleted
	Name    string
	Skill   games.Skill // of a CPU
	State   RacerState
	From    string // stands for the address that an invitation came from
	Match   string // a person's own once they have begun it, or the one that a ghost replays
	Bot     bool
	Here    bool // the person has the race open

	Position games.RacePosition // a person's at the last write, and anyone else's at their end
	Took     time.Duration      // to that end
}

// LaneOf finds a person's lane, which may be one that they are only invited to.
func (r *Race) LaneOf(id AccountID) (int, bool) {
	lane := slices.IndexFunc(r.Racers, func(racer Racer) bool { return racer.Kind == PersonRacer && racer.Account == id })
	return lane, lane >= 0 && id != 0
}

// races loads the races that a condition on r picks, the newest first.
func races(q querier, where string, args ...any) ([]Race, error) {
	type row struct {
		Race
		racer Racer
	}
	rows, err := list(q, func(r *row) []any {
		return []any{
			&r.ID, &r.Game, asJSON{&r.Setup}, &r.Series, &r.RematchOf, &r.Next, &r.Listed, &r.Version, &r.Started,
			asDuration{&r.StartsAt}, asDuration{&r.ClosesAt}, asTime{&r.CreatedAt},
			&r.racer.Kind, &r.racer.Account, &r.racer.Name, &r.racer.Skill, &r.racer.State, &r.racer.From, &r.racer.Match, &r.racer.Bot,
			asJSON{&r.racer.Position}, asDuration{&r.racer.Took}, &r.racer.Here,
		}
	}, `SELECT r.id, r.game, r.brief, r.series, COALESCE(r.rematch_of, ''), COALESCE((SELECT id FROM races WHERE rematch_of = r.id), ''),
			r.listed, r.version, r.starts_at IS NOT NULL, COALESCE(r.starts_at, 0), COALESCE(r.closes_at, 0), r.created_at,
			e.kind, COALESCE(a.id, 0), COALESCE(a.name, ''), e.skill, e.state, e.invited_from, e.match_id, e.bot, e.standing, e.took,
			EXISTS (SELECT 1 FROM presence p WHERE p.account_id = a.id AND p.match_id = r.id)
		FROM races r JOIN racers e ON e.race_id = r.id LEFT JOIN accounts a ON a.id = e.account_id
		WHERE (`+where+`) AND (r.starts_at IS NOT NULL OR e.kind <> 'person' OR a.id IS NOT NULL)
		ORDER BY r.created_at DESC, r.id, e.lane`, args...)
	var all []Race
	for _, r := range rows {
		if len(all) == 0 || all[len(all)-1].ID != r.ID {
			all = append(all, r.Race)
		}
		last := &all[len(all)-1]
		last.Racers = append(last.Racers, r.racer)
	}
	return all, err
}

func (s *Store) races(where string, args ...any) ([]Race, error) {
	return read(s, func(q querier) ([]Race, error) { return races(q, where, args...) })
}

// Race finds a race by its ID.
func (s *Store) Race(id string) (Race, error) { return first(s.races(`r.id = $1`, id)) }

// Race is Store.Race inside a write.
func (t *Tx) Race(id string) (Race, error) { return first(races(t, `r.id = $1`, id)) }

// RaceSeries lists the latest races of a run of rematches.
func (s *Store) RaceSeries(series string) ([]Race, error) {
	return s.races(`r.id IN (SELECT id FROM races WHERE series = $1 ORDER BY created_at DESC LIMIT $2)`, series, racesEach)
}

// ListedRaces lists the newest races that anyone may join, and that someone is waiting at.
func (s *Store) ListedRaces(limit int) ([]Race, error) {
	return s.races(`r.id IN (SELECT id FROM races WHERE listed AND EXISTS (SELECT 1 FROM presence WHERE match_id = races.id)
		ORDER BY created_at DESC LIMIT $1)`, limit)
}

// OpenRaces lists the newest races that an account is invited to, waits at, or has yet to finish.
func (s *Store) OpenRaces(id AccountID, limit int) ([]Race, error) {
	return s.races(`r.id IN (SELECT o.id FROM racers mine JOIN races o ON o.id = mine.race_id
		WHERE mine.account_id = $1 AND mine.kind = 'person' AND mine.state IN ('invited', 'joined', 'ready') AND (o.closes_at IS NULL OR o.closes_at > $2)
		ORDER BY o.created_at DESC LIMIT $3)`, id, s.ArcadeTime().Milliseconds(), limit)
}

// Races lists every race that an account has a lane in, the newest first.
func (s *Store) Races(id AccountID) ([]Race, error) {
	return s.races(`r.id IN (SELECT race_id FROM racers WHERE account_id = $1 AND kind = 'person')`, id)
}

// WaitingRaces lists the races that an account has joined and that have not started.
func (s *Store) WaitingRaces(id AccountID) ([]string, error) {
	return readColumn[string](s, `SELECT r.id FROM racers e JOIN races r ON r.id = e.race_id
		WHERE e.account_id = $1 AND e.kind = 'person' AND e.state IN ('joined', 'ready') AND r.starts_at IS NULL`, id)
}

// IsRacing reports whether an account has yet to finish a race that is under way.
func (s *Store) IsRacing(race string, id AccountID) (bool, error) {
	return first(readColumn[bool](s, `SELECT EXISTS (SELECT 1 FROM racers e JOIN races r ON r.id = e.race_id
		WHERE r.id = $1 AND e.account_id = $2 AND e.kind = 'person' AND e.state = 'ready' AND r.closes_at > $3)`, race, id, s.ArcadeTime().Milliseconds()))
}

// Course is what every match of a race begins with.
type Course struct {
	Setup games.Setup
	Seed  games.Seed
}

// Course returns a race's course.
func (s *Store) Course(race string) (Course, error) {
	return first(readList(s, func(c *Course) []any { return []any{asJSON{&c.Setup}, asBytes(c.Seed[:])} }, `SELECT setup, seed FROM races WHERE id = $1`, race))
}

// Track is a run that has been played already, as positions in order of time.
type Track []TrackPoint

// TrackPoint is a position that holds from a match time on.
type TrackPoint struct {
	At time.Duration
	games.RacePosition
}

// Tracks returns the tracks of a race's CPUs and ghosts, by lane.
func (s *Store) Tracks(race string) (map[int]Track, error) {
	type row struct {
		lane  int
		track Track
	}
	rows, err := readList(s, func(r *row) []any { return []any{&r.lane, asJSON{&r.track}} }, `SELECT lane, points FROM race_tracks WHERE race_id = $1`, race)
	tracks := map[int]Track{}
	for _, r := range rows {
		tracks[r.lane] = r.track
	}
	return tracks, err
}
