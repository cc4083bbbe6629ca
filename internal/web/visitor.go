package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"arcade.host/arcade/internal/budget"
)

// unknownVisitors is the key of the one budget of all whose address is not known. No SSH player shares it.
type unknownVisitors struct{}

// payer is the budget of the address that a request comes from, which SSH sessions from there share.
func (s *site) payer(r *http.Request) budget.Payer {
	if address := s.addressOf(r); address.IsValid() && s.config.MaxPerIP > 0 {
		return s.Host.Budgets.Payer(address, nil)
	}
	return s.Host.Budgets.Shared(unknownVisitors{})
}

// addressOf finds a visitor's address, or returns the zero address if it is not known.
// Only a proxy that the owner has named is believed, since any other may pass on what the visitor wrote.
func (s *site) addressOf(r *http.Request) netip.Addr {
	address := parseHop(r.RemoteAddr)
	if !s.isProxy(address) {
		// A peer this near is most likely a proxy too, and limiting it as one visitor would shut out all of them.
		if address.IsLoopback() || address.IsPrivate() {
			return netip.Addr{}
		}
		return address
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		if address = parseHop(strings.TrimSpace(hop)); !s.isProxy(address) {
			return address
		}
	}
	return netip.Addr{}
}

func (s *site) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.config.Proxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func parseHop(hop string) netip.Addr {
	address, _ := netip.ParseAddr(hop)
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
