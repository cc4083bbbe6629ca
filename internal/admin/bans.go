package admin

import (
	"net/netip"
	"strings"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

const reasonLength = 200

// parseNetwork reads a network or an address. What is meant for a player gives a prefix that is not valid.
func parseNetwork(typed string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(typed); err == nil {
		return account.Network(address), nil
	}
	if !strings.Contains(typed, "/") {
		return netip.Prefix{}, nil
	}
	network, err := netip.ParsePrefix(typed)
	if err != nil || network.Bits() == 0 || network.Addr().Is4In6() {
		return netip.Prefix{}, say.No("%s is not a network that can be banned, such as 192.0.2.0/24.",
			"%s은(는) 차단할 수 있는 네트워크(예: 192.0.2.0/24)가 아닙니다.").F(plain.Clip(typed, echoLength))
	}
	return network.Masked(), nil
}

func ban(c *call) error {
	reason, err := cleanText(c.args[1:], reasonLength)
	if err != nil {
		return err
	}
	action := func(target string) string { return strings.TrimSuffix("ban "+target+": "+reason, ": ") }
	network, err := parseNetwork(c.args[0])
	if err != nil {
		return err
	}
	if network.IsValid() {
		return c.act(action(network.String()), func(act store.Act) error { return c.Store.BanNetwork(act, network, reason) })
	}
	a, err := c.member()
	if err != nil {
		return err
	}
	return c.act(action(describe(a)), func(act store.Act) error { return c.Store.BanAccount(act, a.ID, reason) })
}

func unban(c *call) error {
	notBanned := say.No("%s is not in the list of bans: see `admin bans`.", "%s은(는) 차단 목록에 없습니다. `admin bans`를 보세요.")
	network, err := parseNetwork(c.args[0])
	if err != nil {
		return err
	}
	if network.IsValid() {
		err := c.act("unban "+network.String(), func(act store.Act) error { return c.Store.UnbanNetwork(act, network) })
		return ifMissing(err, notBanned.F(network.String()))
	}
	a, err := c.member()
	if err != nil {
		return err
	}
	err = c.act("unban "+describe(a), func(act store.Act) error { return c.Store.UnbanAccount(act, a.ID) })
	return ifMissing(err, notBanned.F(a.Name))
}

func bans(c *call) error {
	all, err := c.Store.Bans()
	if err != nil {
		return err
	}
	return table(c, all, "Nobody is banned.", "BANNED UTC REASON", func(b store.Ban) []string {
		return []string{b.Player + b.Network, b.At.Format(timeLayout), b.Reason}
	})
}
