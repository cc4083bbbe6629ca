package moderation

import (
	"errors"
	"slices"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

// Connections lists who is connected to any server, with their addresses.
func (m *Service) Connections(limit int) ([]store.Connection, error) {
	return m.store.Connections(limit)
}

// Find finds a player or a connected guest by what an admin typed: a name, or an ID as account.FormatID writes it.
func (m *Service) Find(typed string) (store.Account, error) {
	if id, isID := account.ParseID(typed); isID {
		a, err := m.store.Account(id)
		return a, ifMissing(err, say.No("No player has %s.", "%s인 플레이어가 없습니다.").F(plain.Clip(typed, echoLength)))
	}
	guests, err := m.store.GuestsNamed(plain.Clip(typed, echoLength))
	switch {
	case err != nil:
		return store.Account{}, err
	case len(guests) == 0:
		return m.accounts.Find(typed)
	case len(guests) > 1:
		return store.Account{}, say.No("%d guests have that name. Use an ID from `who`, such as %s.",
			"그 이름의 손님이 %d명입니다. `who`에 나오는 ID(예: %s)를 쓰세요.").F(len(guests), account.FormatID(guests[0]))
	}
	return m.store.Account(guests[0])
}

// FindLasting is Find for what would not outlast a guest's visit, so it refuses a guest.
func (m *Service) FindLasting(typed string) (store.Account, error) {
	a, err := m.Find(typed)
	if err == nil && a.Guest {
		err = say.No("%s is a guest, and has no lasting account. Kick them, or ban their address.",
			"%s은(는) 손님이라 계정이 없습니다. 내보내거나 주소를 차단하세요.").F(a.Name)
	}
	return a, err
}

// Standing is what an admin judges a player by.
type Standing struct {
	Keys      []store.Key      `json:"keys"`
	Addresses []store.Address  `json:"addresses"`
	Sanctions []store.Sanction `json:"sanctions"`
	Chat      []store.ChatLine `json:"chat"`
}

// Standing gathers a player's standing. No list in it is nil.
func (m *Service) Standing(id store.AccountID) (s Standing, _ error) {
	const chatLines = 10
	var errs [4]error
	s.Keys, errs[0] = orEmpty(m.store.Keys(id))
	s.Addresses, errs[1] = orEmpty(m.store.Addresses(id))
	s.Sanctions, errs[2] = orEmpty(m.store.SanctionsOf(id, ""))
	s.Chat, errs[3] = orEmpty(m.store.ChatLines(id, chatLines))
	return s, errors.Join(errs[:]...)
}

func orEmpty[T any](rows []T, err error) ([]T, error) { return append([]T{}, rows...), err }

// Kick ends an account's connections. The player may come back at once.
func (m *Service) Kick(act store.Act, id store.AccountID) error { return m.store.Kick(act, id) }

// Rename gives a player another name, and locks it.
func (m *Service) Rename(act store.Act, id store.AccountID, name store.Name) error {
	return account.Explain(m.store.ForceName(act, id, name))
}

// Delete removes an account for good.
func (m *Service) Delete(act store.Act, id store.AccountID) error {
	if err := m.host.DeleteAccount(id); err != nil {
		return err
	}
	return m.store.Record(act)
}

// Scores lists the lines that a player has on show.
func (m *Service) Scores(id store.AccountID) ([]store.Line, error) {
	lines, err := m.store.Lines(id)
	return slices.DeleteFunc(lines, func(l store.Line) bool { return !l.Listed }), err
}

// RemoveScore takes a player's line off a board, and out of the news.
func (m *Service) RemoveScore(act store.Act, player store.Account, board store.BoardKey) error {
	return ifMissing(m.store.RemoveScore(act, player.ID, board), say.No("%[1]s has no line on %[2]s. `admin scores %[1]s` lists their boards.",
		"%[2]s에 %[1]s 님의 기록이 없습니다. `admin scores %[1]s`로 확인하세요.").F(player.Name, string(board)))
}

// ChatLines returns the latest chat of one account, or with 0 of all, the oldest first. Hidden lines are among them.
func (m *Service) ChatLines(id store.AccountID, limit int) ([]store.ChatLine, error) {
	return m.store.ChatLines(id, limit)
}

// DeleteChat removes lines of chat by their numbers: all of them, or none.
func (m *Service) DeleteChat(act store.Act, numbers []int64) error {
	return ifMissing(m.store.DeleteChat(act, numbers), errNotListed("chat"))
}
