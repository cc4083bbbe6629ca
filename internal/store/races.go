package store

import (
	"database/sql"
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

// CreateRace stores a new race, and drops the oldest that its opener has too many of.
// Then runs in the same write. It returns ErrConflict if the race's ID or rematch is taken.
func (s *Store) CreateRace(r Race, course Course, by AccountID, then func(*Tx, *Race) error) error {
	err := s.write(func(t *Tx) error {
		if err := run(t, `DELETE FROM races WHERE id IN (SELECT id FROM races WHERE opened_by = $1 ORDER BY created_at DESC LIMIT $2 OFFSET $2)`, by, racesEach-1); err != nil {
			return err
		}
		if err := run(t, `INSERT INTO races (id, game, brief, series, rematch_of, opened_by, listed, version, created_at, seed, setup)
			VALUES ($1, $2, $3, $4, $5, $6, FALSE, 0, $7, $8, $9)`,
			r.ID, r.Game, asJSON{brief(course.Setup)}, r.Series, orNull(r.RematchOf), by, t.millis(), course.Seed[:], asJSON{course.Setup}); err != nil {
			return err
		}
		return changeRace(t, r, then)
	})
	if isDuplicate(err) {
		return ErrConflict
	}
	return err
}

// ChangeRace stores what change does to a race that has not started, with all other writers kept off it.
// A race that is left with no racers is deleted.
func (s *Store) ChangeRace(id string, change func(*Tx, *Race) error) error {
	return s.write(func(t *Tx) error {
		if err := require(t, ErrNotFound, `UPDATE races SET version = version WHERE id = $1`, id); err != nil {
			return err
		}
		r, err := t.Race(id)
		if err != nil {
			return err
		}
		if r.Started {
			return ErrRaceStarted
		}
		return changeRace(t, r, change)
	})
}

func changeRace(t *Tx, before Race, change func(*Tx, *Race) error) error {
	r := before
	r.Racers = slices.Clone(r.Racers)
	if err := change(t, &r); err != nil {
		return err
	}
	announceRace(t, &before)
	announceRace(t, &r)
	if len(r.Racers) == 0 {
		return run(t, `DELETE FROM races WHERE id = $1`, r.ID)
	}
	startsAt := sql.Null[int64]{V: r.StartsAt.Milliseconds(), Valid: r.Started}
	if err := run(t, `UPDATE races SET version = version + 1, listed = $1, starts_at = $2, closes_at = $3 WHERE id = $4`,
		r.Listed, startsAt, orNull(r.ClosesAt.Milliseconds()), r.ID); err != nil {
		return err
	}
	if err := run(t, `DELETE FROM racers WHERE race_id = $1`, r.ID); err != nil {
		return err
	}
	for lane, e := range r.Racers {
		if err := run(t, `INSERT INTO racers VALUES ($1, $2, $3, (SELECT id FROM accounts WHERE id = $4), $5, $6, $7, $8, $9, $10, $11)`,
			r.ID, lane, e.Kind, e.Account, int(e.Skill), e.State, e.From, e.Match, e.Bot, asJSON{e.Position}, e.Took.Milliseconds()); err != nil {
			return err
		}
	}
	return nil
}

func announceRace(t *Tx, r *Race) {
	t.announce(RaceTopic(r.ID))
	if r.Listed {
		t.announce(FeedTopic)
	}
	if r.RematchOf != "" {
		t.announce(RaceTopic(r.RematchOf))
	}
	for _, racer := range r.Racers {
		if racer.Kind == PersonRacer {
			t.announce(racer.Account.TablesTopic())
		}
	}
}

// PutTrack stores the run of a lane's CPU or ghost.
func (t *Tx) PutTrack(race string, lane int, track Track) error {
	return run(t, `INSERT INTO race_tracks VALUES ($1, $2, $3)`, race, lane, asJSON{track})
}

// RaceInvitations lists where each of an account's invitations to races came from.
func (t *Tx) RaceInvitations(id AccountID) ([]string, error) {
	return column[string](t, `SELECT invited_from FROM racers WHERE account_id = $1 AND state = 'invited'`, id)
}

// takeLane gives a racer their one match of a race.
func takeLane(t *Tx, m *Match) error {
	t.announce(RaceTopic(m.Race))
	return require(t, ErrConflict, `UPDATE racers SET match_id = $1 WHERE race_id = $2 AND account_id = $3 AND kind = 'person' AND match_id = ''`,
		m.ID, m.Race, m.Seats[0].Account)
}

// MoveRacer stores the position of a match in its race, unless that has closed by an arcade time. Nobody hears of one that has not changed.
func (t *Tx) MoveRacer(m *Match, at games.RacePosition, now time.Duration) error {
	moved, err := changed(t, `UPDATE racers SET standing = $1, bot = $2 WHERE race_id = $3 AND match_id = $4 AND state = 'ready' AND standing <> $1
		AND NOT EXISTS (SELECT 1 FROM races WHERE id = $3 AND closes_at <= $5)`, asJSON{at}, m.Seats[0].Bot, m.Race, m.ID, now.Milliseconds())
	if moved {
		t.announce(RaceTopic(m.Race))
	}
	return err
}

// FinishRacer stores how a match ended in its race.
func (t *Tx) FinishRacer(r *Race, m *Match, at games.RacePosition, took time.Duration) error {
	t.announce(RaceTopic(r.ID), RoomTopic(r.Series), m.Seats[0].Account.TablesTopic())
	return run(t, `UPDATE racers SET state = 'finished', standing = $1, bot = $2, took = $3 WHERE race_id = $4 AND match_id = $5`,
		asJSON{at}, m.Seats[0].Bot, took.Milliseconds(), r.ID, m.ID)
}

// deleteLoneRaces deletes the races that only one account has joined.
func deleteLoneRaces(t *Tx, id AccountID) error {
	const lone = `r.id IN (SELECT race_id FROM racers WHERE account_id = $1 AND kind = 'person')
		AND NOT EXISTS (SELECT 1 FROM racers WHERE race_id = r.id AND kind = 'person' AND state <> 'invited' AND account_id <> $1)`
	waiting, err := races(t, lone+` AND r.starts_at IS NULL`, id)
	if err != nil {
		return err
	}
	for i := range waiting {
		announceRace(t, &waiting[i])
	}
	return run(t, `DELETE FROM races AS r WHERE `+lone, id)
}

// sweepRaces deletes old races, and those that have waited a day for their start.
func (s *Store) sweepRaces() error {
	for {
		some, err := written(s, func(t *Tx) (bool, error) {
			return changed(t, `DELETE FROM races WHERE id IN (SELECT id FROM races WHERE created_at < $1 AND (starts_at IS NULL OR created_at < $2) LIMIT $3)`,
				t.now.Add(-day).UnixMilli(), t.now.Add(-raceKept).UnixMilli(), sweepBatch)
		})
		if !some || err != nil {
			return err
		}
	}
}
