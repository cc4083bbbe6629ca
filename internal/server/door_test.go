package server

import (
	"net/netip"
	"sync/atomic"
	"testing"
	"time"
)

func TestArrivalsAreLimitedByNetwork(t *testing.T) {
	here, there, now := netip.MustParsePrefix("192.0.2.1/32"), netip.MustParsePrefix("192.0.2.2/32"), time.Now()
	admitted := func(d *door, network netip.Prefix, at time.Time) (count int) {
		for range 1000 {
			l := new(line)
			if d.enter(l, at) == nil && d.locate(l, network, at) == nil {
				count++
			}
			d.leave(l, "")
		}
		return count
	}
	d := newDoor(10, 32)
	got := [...]int{admitted(d, here, now), admitted(d, there, now), admitted(d, here, now.Add(time.Second)), admitted(newDoor(10, 0), here, now)}
	if want := [...]int{arrivalBurst, arrivalBurst, arrivalsPerSecond, 1000}; got != want {
		t.Errorf("admitted %v, want %v", got, want)
	}
	if d.sweep(now.Add(time.Minute)); len(d.places) != 0 {
		t.Errorf("%d networks are remembered", len(d.places))
	}
}

func TestHandshakesAreCounted(t *testing.T) {
	d, now, first := newDoor(0, 0), time.Now(), new(line)
	d.enter(first, now)
	for range maxHandshakes - 1 {
		d.enter(new(line), now.Add(time.Second))
	}
	if d.enter(new(line), now) != refuseBusy || d.dawdler(now) != nil || d.dawdler(now.Add(time.Hour)) != first {
		t.Error("with every place taken, a newcomer is refused unless the oldest is slow")
	}
	if d.signedIn(first); d.dawdler(now.Add(time.Hour)) != nil || d.enter(new(line), now) != nil {
		t.Error("a finished handshake left no room")
	}
}

func TestBacklog(t *testing.T) {
	var total atomic.Int64
	b := backlog{total: &total}
	if !b.arrived(2*maxBacklog) || total.Load() != 0 {
		t.Error("bytes count although no session is behind")
	}
	b.update(0, 1)
	if !b.arrived(maxBacklog) || b.arrived(1) {
		t.Error("the limit is not maxBacklog")
	}
	b.update(maxBacklog+1, 0)
	total.Add(maxTotalBacklog)
	if !b.arrived(tightBacklog) || b.arrived(1) {
		t.Error("on a crowded server the limit is not tightBacklog")
	}
	if b.close(); total.Load() != maxTotalBacklog {
		t.Error("a closed connection still counts")
	}
}
