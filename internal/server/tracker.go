package server

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// refusal is why a connection is turned away. It comes before the client has named
// a language, and OpenSSH prints only ASCII of it, so it is in English alone.
type refusal struct{ reason, message string }

var (
	refuseFull        = &refusal{"full", "The arcade is full. Please try again in a few minutes."}
	refuseBusy        = &refusal{"handshakes", "Too many people are arriving at once. Please try again in a moment."}
	refuseAddressFull = &refusal{"address_full", "Too many connections from your address are open. Close one and try again."}
	refuseAddressRate = &refusal{"address_rate", "Your address is connecting too often. Please wait a moment."}
	refuseHeader      = &refusal{"proxy_header", "The proxy in front of the arcade sent a header that could not be read."}
	refuseStopping    = &refusal{"stopping", "The arcade is closing. Please try again in a moment."}
)

// tracker counts connections, and says which may come in.
type tracker struct {
	maxOpen, maxPerNetwork int

	mu         sync.Mutex
	closed     bool
	open       map[*conn]*networkUsage // nil where the address is not counted
	handshakes map[*conn]time.Time     // since when
	networks   map[netip.Prefix]*networkUsage
	swept      time.Time

	accepted         uint64
	refused, dropped map[string]uint64
}

// networkUsage is what one network is using.
type networkUsage struct {
	open     int
	arrivals *rate.Limiter
	backlog  atomic.Int64
}

func newTracker(maxOpen, maxPerNetwork int) *tracker {
	t := &tracker{
		maxOpen: maxOpen, maxPerNetwork: maxPerNetwork,
		open: map[*conn]*networkUsage{}, handshakes: map[*conn]time.Time{}, networks: map[netip.Prefix]*networkUsage{},
		refused: map[string]uint64{}, dropped: map[string]uint64{},
	}
	// The counters start at 0, since Prometheus's rate() misses the event that creates a counter.
	for _, r := range []*refusal{refuseFull, refuseBusy, refuseAddressFull, refuseAddressRate, refuseHeader, refuseStopping} {
		t.refused[r.reason] = 0
	}
	for _, reason := range []string{dropSlowHandshake, dropSessionless, dropStalled, dropFlood} {
		t.dropped[reason] = 0
	}
	return t
}

// add counts a new connection, whose address may not be known yet.
func (t *tracker) add(c *conn, now time.Time) *refusal {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.closed:
		return refuseStopping
	case t.maxOpen > 0 && len(t.open) >= t.maxOpen:
		return refuseFull
	case len(t.handshakes) >= maxHandshakes:
		return refuseBusy
	}
	t.open[c], t.handshakes[c] = nil, now
	return nil
}

// slowestHandshake returns the oldest handshake that began before the given time, if there is no room
// for another. It makes way for the newcomer. Otherwise a few silent sockets could keep everyone out.
func (t *tracker) slowestHandshake(before time.Time) (oldest *conn) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.handshakes) < maxHandshakes {
		return nil
	}
	for c, since := range t.handshakes {
		if since.Before(before) {
			oldest, before = c, since
		}
	}
	return oldest
}

// addToNetwork counts a connection against its network, once the address is known.
func (t *tracker) addToNetwork(c *conn, network netip.Prefix, now time.Time) *refusal {
	t.mu.Lock()
	defer t.mu.Unlock()
	if _, open := t.open[c]; !open || t.maxPerNetwork <= 0 {
		return nil
	}
	t.sweep(now)
	usage := t.networks[network]
	if usage == nil {
		usage = &networkUsage{arrivals: rate.NewLimiter(arrivalsPerSecond, max(arrivalBurst, 2*t.maxPerNetwork))}
		t.networks[network] = usage
	}
	switch {
	case usage.open >= t.maxPerNetwork:
		return refuseAddressFull
	case !usage.arrivals.AllowN(now, 1):
		return refuseAddressRate
	}
	usage.open++
	t.open[c], c.backlog.network = usage, &usage.backlog // there is no backlog before the first session
	return nil
}

// sweep forgets, now and then, the networks that have no connection and a full allowance.
func (t *tracker) sweep(now time.Time) {
	if now.Sub(t.swept) < 10*time.Second {
		return
	}
	t.swept = now
	maps.DeleteFunc(t.networks, func(_ netip.Prefix, usage *networkUsage) bool {
		return usage.open == 0 && usage.arrivals.TokensAt(now) >= float64(usage.arrivals.Burst())
	})
}

func (t *tracker) signedIn(c *conn) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.handshakes, c)
	t.accepted++
}

// remove forgets a connection, and reports whether it was still counted. A reason marks it as dropped.
func (t *tracker) remove(c *conn, reason string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	usage, open := t.open[c]
	if usage != nil {
		usage.open--
	}
	if open && reason != "" {
		t.dropped[reason]++
	}
	delete(t.open, c)
	delete(t.handshakes, c)
	return open
}

func (t *tracker) countRefusal(r *refusal) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.refused[r.reason]++
}

// close lets nobody else in, and returns those inside.
func (t *tracker) close() []*conn {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.closed = true
	return slices.Collect(maps.Keys(t.open))
}

func (t *tracker) stats() Stats {
	t.mu.Lock()
	defer t.mu.Unlock()
	return Stats{
		Open: len(t.open), Handshakes: len(t.handshakes), Accepted: t.accepted,
		Refused: maps.Clone(t.refused), Dropped: maps.Clone(t.dropped),
	}
}
