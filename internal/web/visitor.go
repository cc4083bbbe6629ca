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

// payer is the budget of the address that a request comes from, which SSH sessions from there share.
func (s *site) payer(r *http.Request) budget.Payer {
	address := s.addressOf(r)
	if !address.IsValid() {
		return budget.Payer{}
	}
	return s.Host.Budgets.Payer(address, nil)
}

// addressOf looks past the proxies that we trust. A proxy that names nobody gives no address,
// since limiting it as one visitor would shut out all of them.
func (s *site) addressOf(r *http.Request) netip.Addr {
	hops := append(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ","), r.RemoteAddr)
	for _, hop := range slices.Backward(hops) {
		address := parseHop(strings.TrimSpace(hop))
		if !address.IsLoopback() && !slices.ContainsFunc(s.config.Proxies, func(p netip.Prefix) bool { return p.Contains(address) }) {
			return address
		}
	}
	return netip.Addr{}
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

// admit counts a stream until leave is called. An origin of nil, or a limit of 0, is bound only by the total.
func (s *streams) admit(origin any, limit int) (leave func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.total >= maxStreams:
		return nil, errBusy
	case origin != nil && limit > 0 && s.byOrigin[origin] >= limit:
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
