package stars

import (
	"context"
	"errors"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

// ErrNoReplay is a Replayer's answer for a match that is gone, or that this server's games cannot play.
var ErrNoReplay = errors.New("the match does not replay")

// Replayer replays a finished match, and returns its record.
type Replayer func(id string) (store.Finished, error)

// CatchUp gives an account from before there were stars those that the matches behind its lines reached.
// It does nothing for any other account.
func (s *Service) CatchUp(a store.Account) error {
	if !a.StarsOwed {
		return nil
	}
	lines, err := s.store.Lines(a.ID)
	if err != nil {
		return err
	}
	var records []store.Finished
	seen := map[string]bool{"": true}
	for _, line := range lines {
		if seen[line.Match] || strings.HasPrefix(string(line.Board), store.PrivateBoard) {
			continue
		}
		seen[line.Match] = true
		if f, err := s.replay(line.Match); err == nil {
			records = append(records, f)
		} else if !errors.Is(err, ErrNoReplay) {
			return err
		}
	}
	return s.store.Write(func(t *store.Tx) error {
		if err := t.Lock(a.ID); err != nil {
			return err
		}
		for _, f := range records {
			i, seated := f.Match.SeatOf(a.ID)
			if !seated || f.Match.Setup.Source == games.Private {
				continue
			}
			seat := f.Match.Seats[i]
			seat.Recap = store.Recap{Stars: reachedBy(f, i)}
			if err := award(t, f.Match, &seat); err != nil {
				return err
			}
		}
		return t.ClearOwedStars(a.ID)
	})
}

// CaughtUp returns an account as it stands after CatchUp.
func (s *Service) CaughtUp(a store.Account) (store.Account, error) {
	if err := s.CatchUp(a); err != nil || !a.StarsOwed {
		return a, err
	}
	return s.store.Account(a.ID)
}

// CatchUpAll is CatchUp for every account, so that the board of stars has those who have not come back yet.
func (s *Service) CatchUpAll(ctx context.Context) error {
	const page = 100
	for last := store.AccountID(0); ; {
		owed, err := s.store.OwedStars(last, page)
		if err != nil || len(owed) == 0 {
			return err
		}
		for _, last = range owed {
			select {
			case <-ctx.Done():
				return nil // the next start goes on from here
			default:
			}
			if err := s.CatchUp(store.Account{ID: last, StarsOwed: true}); err != nil && !errors.Is(err, store.ErrNotFound) {
				return err
			}
		}
	}
}
