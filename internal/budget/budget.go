// Package budget keeps one account or one address from using up the server. Whatever a client makes the server
// hold, write or compute is charged to both. One that works the server too hard is slowed down where its input
// is read. Only memory is ever refused.
package budget

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"arcade.host/arcade/internal/store"
)

// Resource is something that is spent over time.
type Resource int

// The resources.
const (
	Work    Resource = iota // in steps, each about a key press or a light move
	Disk                    // in bytes
	Thought                 // in nanoseconds of the thinking pool
	Packs                   // in bytes stored; apart from Disk, so that a large upload slows the next one and no key
	resources
)

// StepTime is the processor time that counts as one step of Work.
const StepTime = 50 * time.Microsecond

// rate allows a burst, and then so much a second.
type rate struct{ burst, perSecond float64 }

type rates [resources]rate

var (
	addressRates = rates{Work: {5000, 3000}, Disk: {3 << 20, 64 << 10}, Thought: {float64(5 * time.Second), float64(time.Second / 4)}, Packs: {8 << 20, 256 << 10}}
	// An account's rates matter only if it comes from several addresses, or if nothing is limited by address.
	accountRates = rates{Work: {20_000, 12_000}, Disk: {12 << 20, 256 << 10}, Thought: addressRates[Thought], Packs: addressRates[Packs]}
	// allowance is what a person at a keyboard uses, even in a song. An account that stays within it never waits for others at its address.
	allowance = rates{Work: {300, 120}, Disk: {16 << 10, 1 << 10}, Thought: {float64(200 * time.Millisecond), float64(20 * time.Millisecond)}}
)

// Budgets holds the budget of every account and address that has used something lately. A nil Budgets limits nothing.
type Budgets struct {
	limitAddresses bool

	mu      sync.Mutex
	meters  map[any]*meter // by netip.Prefix, store.AccountID or a connection's own key
	sweepAt int
}

// New makes the budgets. Without limitAddresses, only accounts have one.
func New(limitAddresses bool) *Budgets {
	return &Budgets{limitAddresses: limitAddresses, meters: map[any]*meter{}}
}

// meter is what one account or address has left.
type meter struct {
	rates           *rates
	left, allowance [resources]float64
	at              time.Time // when those were last topped up

	held        int64 // bytes of memory
	waiting     int   // for Work or Disk, or for a turn
	turns       [turnKinds]chan struct{}
	connections int // of an account
	address     any // that its latest connection came from
}

// meter finds a key's meter and tops it up. The caller holds the lock.
func (b *Budgets) meter(key any) *meter {
	now, m := time.Now(), b.meters[key]
	if m == nil {
		if len(b.meters) >= b.sweepAt {
			maps.DeleteFunc(b.meters, func(_ any, m *meter) bool { return m.unused(now) })
			b.sweepAt = 2*len(b.meters) + 64
		}
		m = &meter{rates: &accountRates}
		if _, isAddress := key.(netip.Prefix); isAddress {
			m.rates = &addressRates
		}
		b.meters[key] = m
	}
	m.topUp(now)
	return m
}

func (m *meter) topUp(now time.Time) {
	seconds := now.Sub(m.at).Seconds()
	for r := range resources {
		m.left[r] = min(m.left[r]+seconds*m.rates[r].perSecond, m.rates[r].burst)
		m.allowance[r] = min(m.allowance[r]+seconds*allowance[r].perSecond, allowance[r].burst)
	}
	m.at = now
}

// unused reports whether the meter has filled up again, so that it can be forgotten.
func (m *meter) unused(now time.Time) bool {
	m.topUp(now)
	for r := range resources {
		if m.left[r] < m.rates[r].burst {
			return false
		}
	}
	return m.held == 0 && m.waiting == 0 && m.connections == 0
}

// Network is what limits and bans count as one place: an IPv4 address, or an IPv6 /64.
func Network(address netip.Addr) netip.Prefix {
	address = address.Unmap().WithZone("")
	return netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked()
}

// Payer is who is charged: an account or a connection, and its address. The zero Payer is the server itself, which has no limits.
type Payer struct {
	budgets      *Budgets
	own, address any // either may be nil
}

// Payer returns the payer at an address. Own is a store.AccountID, any other comparable key of a connection that has no account, or nil.
func (b *Budgets) Payer(address netip.Addr, own any) Payer {
	if b == nil || own == nil && !b.limitAddresses {
		return Payer{}
	}
	p := Payer{budgets: b, own: own}
	if b.limitAddresses {
		p.address = Network(address)
	}
	return p
}

// Shared returns a payer that has an account's rates and no address. It is for a crowd that cannot be told apart.
func (b *Budgets) Shared(key any) Payer { return Payer{budgets: b, own: key} }

// Connect charges what an account does to an address too, until disconnect is called.
func (b *Budgets) Connect(id store.AccountID, address netip.Addr) (disconnect func()) {
	if b == nil {
		return func() {}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	m := b.meter(id)
	m.connections++
	m.address = b.Payer(address, id).address
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		m.connections--
	}
}

// Of returns an account's payer. Everyone who has no account shares that of account 0.
func (b *Budgets) Of(id store.AccountID) Payer {
	if b == nil {
		return Payer{}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return Payer{b, id, b.meter(id).address}
}

// Origin is the same for all payers at one address, or where nothing is limited by address, for one account.
func (p Payer) Origin() any {
	if p.address != nil {
		return p.address
	}
	return p.own
}

// with runs f on the payer's meters under the lock: its own and its address's, which are the same if it has only one.
func (p Payer) with(f func(own, address *meter)) {
	if p.budgets == nil {
		return
	}
	p.budgets.mu.Lock()
	defer p.budgets.mu.Unlock()
	address := p.budgets.meter(p.Origin())
	own := address
	if p.own != nil && p.address != nil {
		address.waiting++ // so that making the next meter cannot sweep this one away
		own = p.budgets.meter(p.own)
		address.waiting--
	}
	f(own, address)
}
