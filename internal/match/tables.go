package match

import (
	"errors"
	"slices"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// Table says who may sit at a new table. The zero Table is listed for everyone.
type Table struct {
	Private   bool            // only for those who have its code
	Challenge store.AccountID // keeps the second seat for this player

	people    []store.AccountID // in seat order
	rematchOf string
}

// OpenTable opens a new table with the caller in a seat.
func (h *Host) OpenTable(caller Caller, r Request, table Table) (*Handle, error) {
	if err := r.Check(caller.Program); err != nil {
		return nil, err
	}
	switch {
	case !r.Mode.Table:
		return nil, say.No("%s %s is not played at a table.", "%s %s은(는) 테이블에서 하는 모드가 아닙니다.").F(r.Game.ID, r.Mode.ID)
	case table.Challenge == caller.Account:
		return nil, say.No("You cannot challenge yourself.", "자기 자신에게는 도전할 수 없습니다.")
	case table.Challenge != 0:
		table.people = []store.AccountID{caller.Account, table.Challenge}
	}
	id, err := h.create(caller, r, table)
	if errors.Is(err, store.ErrConflict) && table.rematchOf == "" {
		id, err = h.create(caller, r, table) // the code that was drawn is an older table's
	}
	if err != nil {
		return nil, err
	}
	return h.sit(caller, id)
}

// ErrWrongCode is the answer to a code that no table has.
var ErrWrongCode = say.No("No table has that code. Check it, or ask for a new one.", "그 코드의 테이블이 없습니다. 코드를 확인하거나 새로 받으세요.")

// TableByCode finds a table by its code, as typed.
func (h *Host) TableByCode(code string) (store.Match, error) {
	m, err := h.store.TableByCode(plain.Clip(strings.ToLower(code), 2*codeLength))
	if errors.Is(err, store.ErrNotFound) {
		err = ErrWrongCode
	}
	return m, err
}

// mostListedTables is how many open tables a program is told of.
const mostListedTables = 100

// ListedTables lists the newest tables at which anyone may sit down.
func (h *Host) ListedTables() ([]store.Match, error) {
	tables, err := h.store.ListedTables(mostListedTables)
	return slices.DeleteFunc(tables, func(m store.Match) bool { return h.hidden(m.Game) != nil }), err
}

// SeatFor finds, by its ID as typed, a match in which an account has a seat or an invitation, or a table that is listed.
func (h *Host) SeatFor(account store.AccountID, id string) (store.Match, error) {
	m, err := h.match(id)
	if _, seated := m.SeatOf(account); err != nil || seated || m.Listed && m.Status == store.Waiting {
		return m, err
	}
	if m.Listed && m.Status == store.Running {
		return store.Match{}, say.No("You have no seat in that match: the table is full.", "그 게임에는 내 자리가 없습니다. 테이블이 가득 찼습니다.")
	}
	return store.Match{}, errNoSeat
}

// Join takes a seat at a table that the caller has found by its code, in the list or as an
// invitation. Someone who sits there already comes back to their seat.
func (h *Host) Join(caller Caller, table *store.Match) (*Handle, error) {
	if seat, has := table.SeatOf(caller.Account); !has || table.Seats[seat].State == store.Invited {
		if err := h.mayStart(table.Game); err != nil {
			return nil, err
		}
		// The caller's copy may be older than a seat that they have taken since, so sit has the last word.
		if err := h.store.Join(table.ID, caller.Account, caller.Program); err != nil && !errors.Is(err, store.ErrTableFull) {
			return nil, explain(err)
		}
	}
	var handle *Handle
	err := h.withLive(table.ID, func(l *live) error {
		l.stale = true
		return l.freshen()
	})
	if err == nil {
		handle, err = h.sit(caller, table.ID)
	}
	if errors.Is(err, errNoSeat) {
		err = ErrTableFull
	}
	return handle, err
}

// Rematch invites the people of a finished table to another, with the seats moved round by one.
// If one of them has asked already, it accepts.
func (h *Host) Rematch(caller Caller, of Snapshot) (*Handle, error) {
	// The snapshot may name a guest who has left since.
	m, err := h.OwnMatch(caller.Account, of.ID)
	if err != nil {
		return nil, err
	}
	table, someoneLeft := Table{Private: true, rematchOf: of.ID}, false
	for i, seat := range m.Seats {
		if seat.Account != 0 {
			table.people = append(table.people, seat.Account)
		} else if m.Setup.Seats[i] == games.Person {
			someoneLeft = true
		}
	}
	if someoneLeft && len(table.people) == 1 {
		return nil, ErrPlayerGone
	}
	table.people = append(table.people[1:], table.people[0])
	for range openTries {
		offered, err := h.store.Rematch(of.ID)
		if err == nil {
			return h.Join(caller, &offered)
		}
		if !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
		if of.Setup.Source == games.Private {
			if _, source, _ := h.packs.Find(caller.Account, of.Game, of.Setup.Pack); source != games.Private {
				return nil, say.No("Only the player who has that private pack can offer a rematch.", "그 개인 팩을 가진 플레이어만 재대결을 신청할 수 있습니다.")
			}
		}
		if handle, err := h.OpenTable(caller, of.Again(), table); !errors.Is(err, store.ErrConflict) {
			return handle, err
		}
	}
	return nil, errNotSaved
}
