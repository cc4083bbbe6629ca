package match

import (
	"errors"
	"fmt"
	"slices"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// Finished replays a finished match for its record. It is a stars.Replayer.
func (h *Host) Finished(id string) (f store.Finished, err error) {
	m, err := h.match(id)
	var replay *Replay
	if err == nil {
		replay, err = h.load(budget.Payer{}, m)
	}
	if err != nil && !say.IsRefusal(err) {
		return f, err
	}
	if err != nil || m.Status != store.Over || guard(func() error {
		if _, err := replay.At(len(replay.Moves)); err != nil {
			return err
		}
		result, _ := replay.state.Result()
		f = store.Finished{Game: replay.last.Game, Mode: replay.last.GameMode, Match: &m, Entries: result.Entries, Recaps: recaps(replay.state, m.Setup)}
		return nil
	}) != nil {
		return f, stars.ErrNoReplay
	}
	return f, nil
}

// Verify replays a stored match, and reports where it differs from what the database says of it.
func (h *Host) Verify(id string) error {
	m, err := h.store.Match(id)
	if errors.Is(err, store.ErrNotFound) || m.SetAside {
		return nil // it expired meanwhile, or is known not to replay
	}
	if err != nil {
		return err
	}
	replay, err := h.load(budget.Payer{}, m)
	if err != nil {
		return err
	}
	// A table's first sequence numbers go to its seats filling.
	if n := len(replay.Moves); n > 0 && (replay.Moves[n-1].Seq != m.Seq || replay.Moves[0].Seq != m.Seq-n+1) || !m.IsTable() && n != m.Seq {
		return fmt.Errorf("its log has %d moves, and does not run unbroken to move %d", n, m.Seq)
	}
	if _, err := replay.At(len(replay.Moves)); err != nil {
		return err
	}
	if result, over := replay.state.Result(); over != (m.Status == store.Over) || over && !slices.Equal(result.Seats, m.Result) {
		return fmt.Errorf("its log ends in %v, but it is stored as %s with %v", result.Seats, m.Status, m.Result)
	}
	return nil
}
