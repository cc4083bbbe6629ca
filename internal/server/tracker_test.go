package server

import (
	"net/netip"
	"sync/atomic"
	"testing"
	"time"
)

func TestArrivalsAreLimitedByNetwork(t *testing.T) {
	here, there, now := netip.MustParsePrefix("192.0.2.1/32"), netip.MustParsePrefix("192.0.2.2/32"), time.Now()
	admitted := func(tr *tracker, network netip.Prefix, at time.Time) (count int) {
		for range 1000 {
			c := new(conn)
			if tr.add(c, at) == nil && tr.addToNetwork(c, network, at) == nil {
				count++
			}
			tr.remove(c, "")
		}
		return count
	}
	tr := newTracker(10, 32)
	got := [...]int{admitted(tr, here, now), admitted(tr, there, now), admitted(tr, here, now.Add(time.Second)), admitted(newTracker(10, 0), here, now)}
	if want := [...]int{arrivalBurst, arrivalBurst, arrivalsPerSecond, 1000}; got != want {
		t.Errorf("admitted %v, want %v", got, want)
	}
	if tr.sweep(now.Add(time.Minute)); len(tr.networks) != 0 {
		t.Errorf("%d networks are remembered", len(tr.networks))
	}
}

func TestHandshakesAreCounted(t *testing.T) {
	tr, now, first := newTracker(0, 0), time.Now(), new(conn)
	tr.add(first, now)
	for range maxHandshakes - 1 {
		tr.add(new(conn), now.Add(time.Second))
	}
	if tr.add(new(conn), now) != refuseBusy || tr.slowestHandshake(now) != nil || tr.slowestHandshake(now.Add(time.Hour)) != first {
		t.Error("with every place taken, a newcomer is refused unless the oldest is slow")
	}
	if tr.signedIn(first); tr.slowestHandshake(now.Add(time.Hour)) != nil || tr.add(new(conn), now) != nil {
		t.Error("a finished handshake left no room")
	}
}

func TestBacklog(t *testing.T) {
	var total, network atomic.Int64
	b := backlog{total: &total, network: &network}
	if !b.arrived(2*maxBacklog) || total.Load() != 0 {
		t.Error("bytes count although no session is behind")
	}
	b.update(0, 1)
	if !b.arrived(maxBacklog) || b.arrived(1) {
		t.Error("the limit is not maxBacklog")
	}
	b.update(maxBacklog+1, 0)
	network.Add(maxNetworkBacklog)
	if !b.arrived(tightBacklog) || b.arrived(1) {
		t.Error("in a crowded network the limit is not tightBacklog")
	}
	b.update(tightBacklog+1, 0)
	network.Store(0)
	total.Add(maxTotalBacklog)
	if !b.arrived(tightBacklog) || b.arrived(1) {
		t.Error("on a crowded server the limit is not tightBacklog")
	}
	if b.close(); total.Load() != maxTotalBacklog {
		t.Error("a closed connection still counts")
	}
}
