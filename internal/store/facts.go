package store

import (
	"errors"
	"net/netip"
	"time"
)

// Fact names a value that the whole arcade has one of.
type Fact string

// The facts.
const (
	MessageOfTheDay Fact = "motd"
	// HostKey is kept in a database that several servers share, so that all present the same one.
	HostKey    Fact = "host key"
	openingDay Fact = "opening day"
)

const setFact = `INSERT INTO facts VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2`

// Fact returns a fact's value, or "" if it has none.
func (s *Store) Fact(name Fact) (string, error) {
	value, err := first(readColumn[string](s, `SELECT value FROM facts WHERE name = $1`, name))
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return value, err
}

// ProposeFact gives a fact a value unless it has one, and returns the value that stands.
func (s *Store) ProposeFact(name Fact, proposed string) (string, error) {
	return written(s, func(t *Tx) (string, error) {
		return value[string](t, `INSERT INTO facts VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = facts.value RETURNING value`, name, proposed)
	})
}

// NetworkBan keeps a range of addresses out.
type NetworkBan struct {
	Network netip.Prefix
	Reason  string
	At      time.Time
}

// NetworkBans lists the banned networks.
func (s *Store) NetworkBans() ([]NetworkBan, error) {
	type row struct {
		NetworkBan
		network string
	}
	rows, err := readList(s, func(r *row) []any { return []any{&r.network, &r.Reason, asTime{&r.At}} },
		`SELECT network, reason, at FROM bans WHERE network IS NOT NULL ORDER BY id`)
	if err != nil {
		return nil, err
	}
	bans := make([]NetworkBan, len(rows))
	for i, r := range rows {
		if r.Network, err = netip.ParsePrefix(r.network); err != nil {
			return nil, err
		}
		bans[i] = r.NetworkBan
	}
	return bans, nil
}
