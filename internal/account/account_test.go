package account_test

import (
	"errors"
	"log/slog"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newDesk(t *testing.T) (*account.Service, *store.Store) {
	log := slog.New(slog.DiscardHandler)
	s := must(store.Open(store.Config{File: filepath.Join(t.TempDir(), "arcade.db"), Log: log}))
	t.Cleanup(func() { _ = s.Close() })
	return account.NewService(s, match.NewHost(nil, s, nil, log), stars.New(s, nil, nil), true), s
}

func TestNetwork(t *testing.T) {
	for address, want := range map[string]string{
		"192.0.2.7":            "192.0.2.7/32",
		"::ffff:192.0.2.7":     "192.0.2.7/32",
		"2001:db8:1:2:3:4:5:6": "2001:db8:1:2::/64",
		"fe80::1%eth0":         "fe80::/64",
	} {
		if got := budget.Network(netip.MustParseAddr(address)).String(); got != want {
			t.Errorf("%s is in %s, want %s", address, got, want)
		}
	}
}

func TestSuggestedNamesAreFreeAndSayNothingOfAMachine(t *testing.T) {
	service, _ := newDesk(t)
	must(service.Arrive(account.Origin{Key: "a"}).SetName("Mina"))
	for user, want := range map[string]string{"juno": "juno", "mina": "mina2", "root": "player-", "\x1b": "player-"} {
		if got := service.Arrive(account.Origin{Key: "b", User: user}).SuggestName(); !strings.HasPrefix(got, want) {
			t.Errorf("%q is offered %q, want %s", user, got, want)
		}
	}
	if _, err := service.Arrive(account.Origin{Key: "b"}).SetName("MINA"); !errors.Is(err, account.ErrNameTaken) {
		t.Errorf("taking a name in another case: %v", err)
	}
}

func TestAGuestIsForgottenUnlessKept(t *testing.T) {
	service, s := newDesk(t)
	passing, staying := service.Arrive(account.Origin{}), service.Arrive(account.Origin{})
	gone, kept := must(passing.Ensure()), must(staying.Ensure())
	code := must(staying.Keep("mina"))
	if err := errors.Join(passing.Leave(), staying.Leave()); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Account(gone.ID); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("the guest who left: %v", err)
	}

	back := service.Arrive(account.Origin{Key: "new"})
	empty := must(back.SetName("nobody"))
	if err := back.SignIn(must(back.CheckCode(code))); err != nil {
		t.Fatal(err)
	}
	if now := must(s.AccountByKey("new")); now.ID != kept.ID || now.Guest || now.Name != "mina" {
		t.Errorf("the new key opens %+v", now)
	}
	if _, err := s.Account(empty.ID); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("the empty account that no key opens: %v", err)
	}
}

func TestGuessesAreLimitedByVisitAndByNetwork(t *testing.T) {
	service, _ := newDesk(t)
	guesses := func(address string) (allowed int) {
		visitor := service.Arrive(account.Origin{Address: netip.MustParseAddr(address)})
		for range 15 {
			_ = visitor.Guess(func() bool { allowed++; return false })
		}
		return allowed
	}
	const here, there = "192.0.2.1", "192.0.2.2"
	// The network's allowance may grow by one while the test runs.
	if first, second, third, other := guesses(here), guesses(here), guesses(here), guesses(there); first != 10 || second != 10 || third > 1 || other != 10 {
		t.Errorf("visits were allowed %d, %d, %d and %d guesses", first, second, third, other)
	}
}

func TestALimitRemembersThroughItsSweeps(t *testing.T) {
	limit := account.NewLimit[int](1, time.Hour)
	for key := range 1000 {
		if limit.Spent(key) || !limit.Allow(key) || limit.Allow(0) {
			t.Fatalf("at key %d", key)
		}
	}
}
