package match

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

const (
	idLength   = 8
	codeLength = 6
	// letters has no two that look alike, and no vowels to spell words with.
	letters   = "23456789bcdfghjkmnpqrstvwxz"
	openTries = 5
)

func randomName(length int) string {
	name := make([]byte, length)
	_, _ = rand.Read(name) // never fails
	for i, b := range name {
		name[i] = letters[int(b)%len(letters)]
	}
	return string(name)
}

// BusyError says that the bankroll is in a match of another mode.
type BusyError struct {
	say.Refusal
	Match string
}

func (e BusyError) Unwrap() error { return e.Refusal }

// Open resumes the caller's unfinished match that fits the request, or starts one.
// With anew it gives that match up first. In a mode played at tables, a new match is a listed table.
func (h *Host) Open(caller Caller, r Request, anew bool) (*Handle, error) {
	if err := r.Check(caller.Program); err != nil {
		return nil, err
	}
	anew = anew || r.Practice // a game has one practice match, the newest
	for range openTries {
		id, err := h.find(caller.Account, r)
		if busy, ok := errors.AsType[BusyError](err); ok && anew {
			id, err = busy.Match, nil
		}
		if err == nil && anew {
			err = h.mayStart(r.Game.ID) // or the old match would be given up for nothing
		}
		if err == nil && id != "" && anew {
			id, err = "", h.GiveUp(caller.Account, id)
		}
		if err == nil && id == "" {
			id, err = h.create(caller, r, Table{})
		}
		if errors.Is(err, store.ErrConflict) {
			anew = false // another terminal has just started it
			continue
		}
		if err != nil {
			return nil, err
		}
		return h.sit(caller, id)
	}
	return nil, errNotSaved
}

// find returns the unfinished match that a request resumes, or "".
func (h *Host) find(account store.AccountID, r Request) (string, error) {
	open, err := h.store.OpenMatches(account)
	if err != nil {
		return "", err
	}
	open = slices.DeleteFunc(open, func(m store.Match) bool {
		seat, _ := m.SeatOf(account)
		return m.Seats[seat].State != store.Taken || h.PlaysOnWithout(&m, account)
	})
	today := store.Day(h.store.Now())
	if i := slices.IndexFunc(open, func(m store.Match) bool { return r.Fits(&m, today) }); i >= 0 && r.Level == 0 {
		return open[i].ID, nil
	}
	setup, err := h.draft(account, r)
	if err != nil || r.Mode.Table {
		return "", err
	}
	wanted := slot(r.Game, r.Mode, setup)
	for _, m := range open {
		g, mode, err := h.GameOf(&m)
		seat, _ := m.SeatOf(account)
		switch {
		case m.Seats[seat].Slot != wanted:
		case err != nil || mode == r.Mode || r.Practice:
			return m.ID, nil //nolint:nilerr // opening a match that cannot be loaded sets it aside
		default:
			return "", BusyError{Match: m.ID, Refusal: say.No(
				"Your bankroll is in an unfinished %s %s match. Finish it, or give it up with --new.",
				"소지금이 끝나지 않은 %s %s 게임에 들어 있습니다. 그 게임을 끝내거나 --new로 포기하세요.").F(g.ID, mode.ID)}
		}
	}
	return "", nil
}

// PlaysOnWithout reports whether an account is out of a table that the others still play at.
// A game refuses resigning only to such a seat, so this tries that on a copy.
func (h *Host) PlaysOnWithout(m *store.Match, account store.AccountID) bool {
	seat, seated := m.SeatOf(account)
	if !seated || !m.IsTable() || m.Status != store.Running || len(m.Seats) <= 2 {
		return false
	}
	whole, err := h.store.Match(m.ID) // a listed match's setup is brief
	var replay *Replay
	if err == nil {
		replay, err = h.load(h.Budgets.Of(account), whole)
	}
	if err == nil {
		_, err = replay.At(len(replay.Moves))
	}
	// On any other error, the player at worst sees that table again.
	return err == nil && say.IsRefusal(guard(func() error {
		_, err := replay.state.Apply(seat, games.Resign, replay.Time(len(replay.Moves)))
		return err
	}))
}

func (h *Host) mayStart(game string) error {
	if _, err := h.Game(game); err != nil { // it is hidden
		return err
	}
	return h.MayStart()
}

// create stores a new match and returns its ID.
func (h *Host) create(caller Caller, r Request, table Table) (string, error) {
	if err := h.mayStart(r.Game.ID); err != nil {
		return "", err
	}
	setup, err := h.draft(caller.Account, r)
	if err != nil {
		return "", err
	}
	makeRoom(&setup, len(table.people))
	payer := h.Budgets.Of(caller.Account)
	n := store.NewMatch{Slot: slot(r.Game, r.Mode, setup), RematchOf: table.rematchOf}
	if table.Challenge != 0 {
		n.From = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, payer.Origin())))
	}
	n.ID, n.Game = randomName(idLength), r.Game.ID
	bot := caller.Program
	if r.Mode.Bankroll {
		// Looking at a match is not playing it, so a program's mark waits for its first move.
		if bot, err = h.bringBankroll(caller.Account, r.Mode, &setup); err != nil {
			return "", err
		}
	}
	if err := h.checkNeeds(caller.Account, r.Game, r.Mode, setup.Options); err != nil {
		return "", err
	}
	if n.Setup, n.Seed, err = h.prepare(payer, r, setup); err != nil {
		return "", err
	}
	if r.Mode.Table {
		n.Code, n.Listed = randomName(codeLength), !table.Private && len(table.people) == 0 && n.Setup.Source != games.Private
	}
	n.Seats = seatPeople(n.Setup, r.Mode, caller.Account, bot, table.people)
	if err := guard(func() error {
		state, err := r.Game.New(n.Setup, n.Seed)
		if err == nil {
			n.Progress = progress(r.Game, state)
			markTurns(n.Seats, state)
		}
		return err
	}); err != nil {
		return "", err
	}
	payer.Spend(budget.Work, 4*commitSteps)
	payer.Spend(budget.Disk, int64(matchRowBytes+setupSize(n.Setup)))
	return n.ID, explain(h.store.CreateMatch(n))
}

// makeRoom takes seats from CPUs until so many people can sit, so that a challenge reaches its player whatever the options say.
func makeRoom(setup *games.Setup, people int) {
	for _, level := range setup.Seats {
		if level == games.Person {
			people--
		}
	}
	for seat, level := range setup.Seats {
		if level != games.Person && people > 0 {
			setup.Seats[seat] = games.Person
			people--
		}
	}
}

// seatPeople fills the people's seats in order. Everyone but the host is only invited, and seats left over are free.
func seatPeople(setup games.Setup, mode *games.Mode, host store.AccountID, bot bool, people []store.AccountID) []store.Seat {
	if len(people) == 0 {
		people = []store.AccountID{host}
	}
	seats := make([]store.Seat, len(setup.Seats))
	for i, level := range setup.Seats {
		switch {
		case level != games.Person:
			continue
		case mode.Hotseat || len(people) > 0 && people[0] == host:
			seats[i] = store.Seat{Account: host, State: store.Taken, Bot: bot}
		case len(people) > 0:
			seats[i] = store.Seat{Account: people[0], State: store.Invited}
		default:
			seats[i].State = store.Free
		}
		people = people[min(1, len(people)):]
	}
	return seats
}
