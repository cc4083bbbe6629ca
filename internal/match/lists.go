package match

import (
	"errors"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// mostListed is how many unfinished solo matches a lobby holds. An older one still resumes when it is asked for.
const mostListed = 50

// OpenMatches lists what waits for an account, the latest first: its unfinished matches, its invitations, and tables
// that ended unseen. Their setups have no level's data.
func (h *Host) OpenMatches(account store.AccountID) ([]store.Match, error) {
	open, err := h.store.OpenMatches(account)
	h.Budgets.Of(account).Spend(budget.Work, int64(len(open)))
	solo := 0
	return slices.Clone(slices.DeleteFunc(open, func(m store.Match) bool {
		if m.IsTable() || holdsBankroll(&m) {
			return false
		}
		solo++
		return solo > mostListed
	})), err
}

// WatchTables calls wake when an account's tables or notices may have changed. Wake must not block.
func (h *Host) WatchTables(account store.AccountID, wake func()) (cancel func()) {
	return h.store.Subscribe(account.TablesTopic(), wake)
}

// History lists an account's latest finished matches. Whoever shows them to another player asks MaySee of each.
func (h *Host) History(account store.AccountID, limit int) ([]store.Match, error) {
	return h.store.History(account, limit)
}

// Playing lists the matches that a player has open now and that a viewer may see, the latest opened first.
// If all of them are closed to the viewer, the error says why.
func (h *Host) Playing(viewer, player store.AccountID) (open []store.Match, err error) {
	ids, err := h.store.Playing(player)
	for _, id := range ids {
		m, closed := h.Find(viewer, id)
		if closed == nil {
			open = append(open, m)
		} else if err == nil && !errors.Is(closed, errNoSuchMatch) {
			err = closed
		}
	}
	if len(open) > 0 {
		return open, nil
	}
	return nil, err
}

// Find finds a match by its ID as typed, if the viewer may see it.
func (h *Host) Find(viewer store.AccountID, id string) (store.Match, error) {
	m, err := h.match(id)
	if err == nil {
		err = h.MaySee(viewer, &m)
	}
	if err != nil {
		return store.Match{}, err
	}
	return m, nil
}

// MarkSeen takes an ended table off the list of what waits for an account.
func (h *Host) MarkSeen(id string, account store.AccountID) error {
	return h.store.MarkSeen(id, account)
}

// Leave gives up a seat at a table that is still waiting, or declines it. Unlike GiveUp, it never resigns.
func (h *Host) Leave(id string, account store.AccountID) error {
	return explain(h.store.Leave(id, account))
}

// Solved returns the keys of the levels of a game that an account has solved.
func (h *Host) Solved(account store.AccountID, g *games.Game) (map[string]bool, error) {
	return h.store.Marked(account, g.ID, store.Solved)
}
