package admin

import (
	"cmp"
	"strings"

	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

// target names whom a sanction is of.
func target(s store.Sanction) string { return cmp.Or(s.Network, account.Describe(s.Account, s.Player)) }

func impose(kind store.SanctionKind) func(*call) error {
	return func(c *call) error {
		s, err := c.Moderation.ToImpose(kind, c.args[0])
		if err != nil {
			return err
		}
		if s.Reason, err = cleanText(c.args[1:]); err != nil {
			return err
		}
		action := c.cmd.Name() + " " + target(s)
		if length := c.period("for"); length > 0 {
			s.Until, action = c.Now().Add(length), action+" for "+c.flag("for")
		}
		return c.act(strings.TrimSuffix(action+": "+s.Reason, ": "), func(act store.Act) error { return c.Moderation.Impose(act, s) })
	}
}

func lift(kind store.SanctionKind) func(*call) error {
	return func(c *call) error {
		s, err := c.Moderation.ToLift(kind, c.args[0])
		if err != nil {
			return err
		}
		return c.act(c.cmd.Name()+" "+target(s), func(act store.Act) error { return c.Moderation.Lift(act, s) })
	}
}

func bans(c *call) error {
	all, err := c.Moderation.Bans()
	if err != nil {
		return err
	}
	return table(c, all, "Nobody is banned.", "BANNED UTC REASON", func(s store.Sanction) []string {
		return []string{s.Player + s.Network, s.At.Format(timeLayout), terms(s)}
	})
}

func sanctions(c *call) error {
	all, err := c.Moderation.Sanctions()
	if err != nil {
		return err
	}
	return table(c, all, "Nobody is under a sanction.", "KIND TARGET UTC REASON", func(s store.Sanction) []string {
		return []string{string(s.Kind), target(s), s.At.Format(timeLayout), terms(s)}
	})
}

// terms is a sanction's reason and its end.
func terms(s store.Sanction) string {
	if s.Until.IsZero() {
		return s.Reason
	}
	return strings.TrimSpace(s.Reason + " (until " + s.Until.Format(timeLayout) + ")")
}
