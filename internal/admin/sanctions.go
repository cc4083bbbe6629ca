package admin

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// network reads the first word as a network or an address. What is meant for a player gives "".
func (c *call) network() (string, error) {
	typed := c.args[0]
	if address, err := netip.ParseAddr(typed); err == nil {
		network := budget.Network(address).String()
		namesake, err := c.sanctioned()
		if err == nil {
			return "", say.No("%s is both a player's name and an address. Write %s for the player, or %s for the address.",
				"%s은(는) 플레이어 이름이기도 하고 주소이기도 합니다. 플레이어는 %s, 주소는 %s로 쓰세요.").F(namesake.Name, formatID(namesake.ID), network)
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

// sanctioned is member, but also finds a deleted account whose keys are still under a sanction.
func (c *call) sanctioned() (store.Account, error) {
	a, missing := c.member()
	if !say.IsRefusal(missing) {
		return a, missing
	}
	all, err := c.Store.Sanctions()
	for _, s := range all {
		if s.Account != 0 && (strings.EqualFold(s.Player, c.args[0]) || formatID(s.Account) == c.args[0]) {
			return store.Account{ID: s.Account, Name: s.Player}, nil
		}
	}
	return a, cmp.Or(err, missing)
}

// target makes a sanction for the first word, and names its target for the audit trail.
func (c *call) target(kind store.SanctionKind, find func() (store.Account, error)) (s store.Sanction, name string, err error) {
	s.Kind = kind
	if kind == store.Ban {
		if s.Network, err = c.network(); err != nil || s.Network != "" {
			return s, s.Network, err
		}
	}
	a, err := find()
	s.Account, s.Player = a.ID, a.Name
	return s, describe(a), err
}

func impose(kind store.SanctionKind) func(*call) error {
	return func(c *call) error {
		s, name, err := c.target(kind, c.member)
		if err != nil {
			return err
		}
		if s.Reason, err = cleanText(c.args[1:]); err != nil {
			return err
		}
		action := c.cmd.Name() + " " + name
		if length := c.period("for"); length > 0 {
			s.Until, action = c.Now().Add(length), action+" for "+c.flag("for")
		}
		return c.act(strings.TrimSuffix(action+": "+s.Reason, ": "), func(act store.Act) error {
			if err := c.Store.Impose(act, s); err != nil || kind != store.Ban || s.Account == 0 {
				return err
			}
			return c.closeTables(s.Account)
		})
	}
}

// closeTables withdraws a player's waiting tables and challenges, which would go on showing their name.
func (c *call) closeTables(id store.AccountID) error {
	open, err := c.Store.OpenMatches(id)
	for _, m := range open {
		if m.Status == store.Waiting {
			if failed := c.Host.GiveUp(id, m.ID); !say.IsRefusal(failed) {
				err = errors.Join(err, failed)
			}
		}
	}
	return err
}

func lift(kind store.SanctionKind) func(*call) error {
	return func(c *call) error {
		s, name, err := c.target(kind, c.sanctioned)
		if err != nil {
			return err
		}
		return c.act(c.cmd.Name()+" "+name, func(act store.Act) error {
			err := c.Store.Lift(act, s)
			if errors.Is(err, store.ErrNotFound) && kind != store.Ban {
				return nil // the player is as the admin wants them
			}
			return ifMissing(err, say.No("%s is not in the list of bans: see `admin bans`.",
				"%s은(는) 차단 목록에 없습니다. `admin bans`를 보세요.").F(s.Player+s.Network))
		})
	}
}

func bans(c *call) error {
	all, err := c.Store.Sanctions()
	if err != nil {
		return err
	}
	all = slices.DeleteFunc(all, func(s store.Sanction) bool { return s.Kind != store.Ban })
	return table(c, all, "Nobody is banned.", "BANNED UTC REASON", func(s store.Sanction) []string {
		return []string{s.Player + s.Network, s.At.Format(timeLayout), terms(s)}
	})
}

func sanctions(c *call) error {
	all, err := c.Store.Sanctions()
	if err != nil {
		return err
	}
	return table(c, all, "Nobody is under a sanction.", "KIND TARGET UTC REASON", func(s store.Sanction) []string {
		target := cmp.Or(s.Network, describe(store.Account{ID: s.Account, Name: s.Player}))
		return []string{string(s.Kind), target, s.At.Format(timeLayout), terms(s)}
	})
}

// terms is a sanction's reason and its end.
func terms(s store.Sanction) string {
	if s.Until.IsZero() {
		return s.Reason
	}
	return strings.TrimSpace(s.Reason + " (until " + s.Until.Format(timeLayout) + ")")
}
