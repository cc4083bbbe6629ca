package store

import (
	"database/sql"
	"slices"
	"time"

	"arcade.host/arcade/games"
)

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
