package server

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// refusal is why a connection is turned away. It comes before the client has named
// a language, and OpenSSH prints only ASCII of it, so it is in English alone.
type refusal struct{ reason, message string }

var (
	refuseFull     = &refusal{"full", "The arcade is full. Please try again in a few minutes."}
	refuseBusy     = &refusal{"handshakes", "Too many people are arriving at once. Please try again in a moment."}
	refuseCrowd    = &refusal{"address_full", "Too many connections from your address are open. Close one and try again."}
	refuseHaste    = &refusal{"address_rate", "Your address is connecting too often. Please wait a moment."}
	refuseHeader   = &refusal{"proxy_header", "The proxy in front of the arcade sent a header that could not be read."}
	refuseStopping = &refusal{"stopping", "The arcade is closing. Please try again in a moment."}
)

// door counts connections, and says which may come in.
type door struct {
	maxOpen, maxPerNetwork int

	mu         sync.Mutex
	closed     bool
	open       map[*line]*place    // nil where the address is not counted
	handshakes map[*line]time.Time // since when
	places     map[netip.Prefix]*place
	swept      time.Time

	accepted         uint64
	refused, dropped map[string]uint64
}

// place is what one network is using.
type place struct {
	open     int
	arrivals *rate.Limiter
}

func newDoor(maxOpen, maxPerNetwork int) *door {
	return &door{
		maxOpen: maxOpen, maxPerNetwork: maxPerNetwork,
		open: map[*line]*place{}, handshakes: map[*line]time.Time{}, places: map[netip.Prefix]*place{},
		refused: map[string]uint64{}, dropped: map[string]uint64{},
	}
}

// enter counts a new connection, whose address may not be known yet.
func (d *door) enter(l *line, now time.Time) *refusal {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case d.closed:
		return refuseStopping
	case d.maxOpen > 0 && len(d.open) >= d.maxOpen:
		return refuseFull
	case len(d.handshakes) >= maxHandshakes:
		return refuseBusy
	}
	d.open[l], d.handshakes[l] = nil, now
	return nil
}

// dawdler is a connection that should make way for a newcomer, if there is no room for another
// handshake and one began before the given time. Otherwise a few silent sockets could keep everyone out.
func (d *door) dawdler(before time.Time) (oldest *line) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.handshakes) < maxHandshakes {
		return nil
	}
	for l, since := range d.handshakes {
		if since.Before(before) {
			oldest, before = l, since
		}
	}
	return oldest
}

// locate counts a connection that has entered against its network.
func (d *door) locate(l *line, network netip.Prefix, now time.Time) *refusal {
	d.mu.Lock()
	defer d.mu.Unlock()
	if _, open := d.open[l]; !open || d.maxPerNetwork <= 0 {
		return nil
	}
	d.sweep(now)
	p := d.places[network]
	if p == nil {
		p = &place{arrivals: rate.NewLimiter(arrivalsPerSecond, max(arrivalBurst, 2*d.maxPerNetwork))}
		d.places[network] = p
	}
	switch {
	case p.open >= d.maxPerNetwork:
		return refuseCrowd
	case !p.arrivals.AllowN(now, 1):
		return refuseHaste
	}
	p.open++
	d.open[l] = p
	return nil
}

// sweep forgets, now and then, the networks of which there is nothing left to remember.
func (d *door) sweep(now time.Time) {
	if now.Sub(d.swept) < 10*time.Second {
		return
	}
	d.swept = now
	maps.DeleteFunc(d.places, func(_ netip.Prefix, p *place) bool {
		return p.open == 0 && p.arrivals.TokensAt(now) >= float64(p.arrivals.Burst())
	})
}

func (d *door) signedIn(l *line) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.handshakes, l)
	d.accepted++
}

// leave forgets a connection, and reports whether it was still counted. A reason marks it as dropped.
func (d *door) leave(l *line, reason string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	p, open := d.open[l]
	if p != nil {
		p.open--
	}
	if open && reason != "" {
		d.dropped[reason]++
	}
	delete(d.open, l)
	delete(d.handshakes, l)
	return open
}

func (d *door) countRefusal(r *refusal) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.refused[r.reason]++
}

// shut lets nobody else in, and returns those inside.
func (d *door) shut() []*line {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.closed = true
	return slices.Collect(maps.Keys(d.open))
}

func (d *door) stats() Stats {
	d.mu.Lock()
	defer d.mu.Unlock()
	return Stats{
		Open: len(d.open), Handshakes: len(d.handshakes), Accepted: d.accepted,
		Refused: maps.Clone(d.refused), Dropped: maps.Clone(d.dropped),
	}
}
