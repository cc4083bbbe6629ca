package moderation

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// Sanctions lists every sanction, the oldest first.
func (m *Service) Sanctions() ([]store.Sanction, error) { return m.store.Sanctions() }

// SanctionsOf lists the sanctions on an account or on a key.
func (m *Service) SanctionsOf(player store.AccountID, fingerprint string) ([]store.Sanction, error) {
	return m.store.SanctionsOf(player, fingerprint)
}

// LiftEnded lifts the sanctions whose time is up.
func (m *Service) LiftEnded() error { return m.store.LiftEnded() }

// Bans lists the sanctions that are bans.
func (m *Service) Bans() ([]store.Sanction, error) {
	all, err := m.store.Sanctions()
	return slices.DeleteFunc(all, func(s store.Sanction) bool { return s.Kind != store.Ban }), err
}

// ToImpose makes a sanction for whom an admin typed: a player or, for a ban, also an address or a network.
func (m *Service) ToImpose(kind store.SanctionKind, typed string) (store.Sanction, error) {
	return m.sanction(kind, typed, m.FindLasting)
}

// ToLift is ToImpose, but also finds a deleted account whose keys are still under a sanction.
func (m *Service) ToLift(kind store.SanctionKind, typed string) (store.Sanction, error) {
	return m.sanction(kind, typed, m.findSanctioned)
}

func (m *Service) sanction(kind store.SanctionKind, typed string, find func(string) (store.Account, error)) (s store.Sanction, err error) {
	s.Kind = kind
	if kind == store.Ban {
		if s.Network, err = m.network(typed); err != nil || s.Network != "" {
			return s, err
		}
	}
	a, err := find(typed)
	s.Account, s.Player = a.ID, a.Name
	return s, err
}

// network reads a network or an address. What is meant for a player gives "".
func (m *Service) network(typed string) (string, error) {
	if address, err := netip.ParseAddr(typed); err == nil {
		network := budget.Network(address).String()
		namesake, err := m.findSanctioned(typed)
		if err == nil {
			return "", say.No("%s is both a player's name and an address. Write %s for the player, or %s for the address.",
				"%s은(는) 플레이어 이름이기도 하고 주소이기도 합니다. 플레이어는 %s, 주소는 %s로 쓰세요.").F(namesake.Name, account.FormatID(namesake.ID), network)
		}
		if !say.IsRefusal(err) {
			return "", err
		}
		return network, nil
	}
	if !strings.Contains(typed, "/") {
		return "", nil
	}
	network, err := netip.ParsePrefix(typed)
	if err != nil || network.Bits() == 0 || network.Addr().Is4In6() {
		return "", say.No("%s is not a network that can be banned, such as 192.0.2.0/24.",
			"%s은(는) 차단할 수 있는 네트워크(예: 192.0.2.0/24)가 아닙니다.").F(plain.Clip(typed, echoLength))
	}
	return network.Masked().String(), nil
}

func (m *Service) findSanctioned(typed string) (store.Account, error) {
	a, missing := m.FindLasting(typed)
	if !say.IsRefusal(missing) {
		return a, missing
	}
	all, err := m.store.Sanctions()
	for _, s := range all {
		if s.Account != 0 && (strings.EqualFold(s.Player, typed) || account.FormatID(s.Account) == typed) {
			return store.Account{ID: s.Account, Name: s.Player}, nil
		}
	}
	return a, cmp.Or(err, missing)
}

// Impose puts a sanction in force. A player's ban also withdraws their waiting tables and challenges,
// which would go on showing their name.
func (m *Service) Impose(act store.Act, s store.Sanction) error {
	if err := m.store.Impose(act, s); err != nil || s.Kind != store.Ban || s.Account == 0 {
		return err
	}
	open, err := m.store.OpenMatches(s.Account)
	for _, table := range open {
		if table.Status == store.Waiting {
			if failed := m.host.GiveUp(s.Account, table.ID); !say.IsRefusal(failed) {
				err = errors.Join(err, failed)
			}
		}
	}
	return err
}

// Lift ends a sanction. Lifting a ban that does not exist is refused, but any other kind succeeds.
func (m *Service) Lift(act store.Act, s store.Sanction) error {
	err := m.store.Lift(act, s)
	if errors.Is(err, store.ErrNotFound) && s.Kind != store.Ban {
		return nil // the player is as the admin wants them
	}
	return ifMissing(err, say.No("%s is not in the list of bans: see `admin bans`.",
		"%s은(는) 차단 목록에 없습니다. `admin bans`를 보세요.").F(s.Player+s.Network))
}
