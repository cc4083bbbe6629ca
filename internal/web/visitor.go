package web

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"arcade.host/arcade/games/kit/say"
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

// work runs a job within the visitor's budget and one of the site's quotas. If the wait is too long, it returns errBusy.
func (r *request) work(q *quota, job func() error) (err error) {
	ctx, cancel := context.WithTimeout(r.Context(), longestWait)
	defer cancel()
	charged := func() {
		defer r.payer.SpendTime(time.Now())
		err = job()
	}
	if r.payer.Wait(ctx) != nil || !q.spend(ctx, charged) {
		return errBusy
	}
	return err
}

var errTooManyStreams = say.No("Too many pages are playing at your address. Close some.", "같은 주소에서 재생 중인 페이지가 너무 많습니다. 몇 개를 닫아 주세요.")

// streams counts the open streams, in all and by address.
type streams struct {
	mu       sync.Mutex
	total    int
	byOrigin map[any]int
}

// admit counts a stream until leave is called. Unknown visitors are bound only by the total.
func (s *streams) admit(origin any, limit int) (leave func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.total >= maxStreams:
		return nil, errBusy
	case origin != unknownVisitors{} && s.byOrigin[origin] >= limit:
		return nil, errTooManyStreams
	case s.byOrigin == nil:
		s.byOrigin = map[any]int{}
	}
	s.total++
	s.byOrigin[origin]++
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.total--
		if s.byOrigin[origin]--; s.byOrigin[origin] == 0 {
			delete(s.byOrigin, origin)
		}
	}, nil
}
