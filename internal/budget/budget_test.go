package budget

import (
	"errors"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"arcade.host/arcade/internal/store"
)

func at(b *Budgets, address string, account store.AccountID) Payer {
	return b.Payer(netip.MustParseAddr(address), account)
}

func TestAnAddressGetsItsRateHoweverManyAccountsItHas(t *testing.T) {
	for _, c := range []struct {
		resource Resource
		each     int64
	}{{Work, 20}, {Disk, 1000}} {
		synctest.Test(t, func(t *testing.T) {
			const accounts, seconds = 32, 60
			b, end := New(true), time.Now().Add(seconds*time.Second)
			var group sync.WaitGroup
			var spent [accounts]int64
			for i := range accounts {
				group.Go(func() {
					for p := at(b, "192.0.2.1", store.AccountID(1+i)); p.Wait(t.Context()) == nil && time.Now().Before(end); spent[i] += c.each {
						p.Spend(c.resource, c.each)
					}
				})
			}
			group.Wait()
			var total float64
			for _, amount := range spent {
				total += float64(amount)
			}
			over := func(r rate) float64 { return r.burst + seconds*r.perSecond }
			if least := over(addressRates[c.resource]); total < least || total > least+accounts*over(allowance[c.resource]) {
				t.Errorf("resource %d: spent %v in a minute, with a rate that gives %v", c.resource, total, least)
			}
		})
	}
}

func TestAPersonDoesNotWaitForANeighbour(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, began := New(true), time.Now()
		at(b, "192.0.2.1", 1).Spend(Work, 1e6)
		person := at(b, "192.0.2.1", 2)
		for range 100 {
			person.Spend(Work, 2)
			if err := person.Wait(t.Context()); err != nil {
				t.Fatal(err)
			}
			time.Sleep(100 * time.Millisecond)
		}
		if took := time.Since(began); took != 10*time.Second {
			t.Errorf("ten keys a second for ten seconds took %v", took)
		}
	})
}

func TestMemoryIsRefusedByAddressAndByAccount(t *testing.T) {
	b := New(true)
	full, err := at(b, "2001:db8::1", 1).Hold(mostHeld)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name  string
		payer Payer
		bytes int
		want  error
	}{
		{"the same network", at(b, "2001:db8::2", 2), SmallHold + 1, ErrMemory},
		{"the same account", at(b, "192.0.2.1", 1), SmallHold + 1, ErrMemory},
		{"an ordinary match there", at(b, "2001:db8::2", 2), SmallHold, nil},
		{"someone else", at(b, "192.0.2.1", 3), mostHeld, nil},
		{"the server itself", Payer{}, 2 * mostHeld, nil},
	} {
		hold, err := c.payer.Hold(c.bytes)
		if !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", c.name, err, c.want)
		}
		if err == nil {
			hold.Release()
		}
	}
	full.Release()
	if _, err := at(b, "2001:db8::2", 2).Hold(mostHeld); err != nil {
		t.Errorf("after a release: %v", err)
	}
}

func TestMetersThatHoldNothingAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := New(true)
		if _, err := at(b, "192.0.2.1", 1).Hold(mostHeld); err != nil {
			t.Fatal(err)
		}
		for i := range store.AccountID(10_000) {
			at(b, "192.0.2.2", 2+i).Spend(Work, 1)
			time.Sleep(time.Second)
		}
		if _, err := at(b, "192.0.2.1", 1).Hold(mostHeld); len(b.meters) > 100 || err == nil {
			t.Errorf("%d meters are kept, and a second full hold gave %v", len(b.meters), err)
		}
	})
}
