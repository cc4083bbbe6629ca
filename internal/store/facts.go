package store

import "errors"

// Fact names a value that the whole arcade has one of.
type Fact string

// The facts.
const (
	MessageOfTheDay Fact = "motd"
	Announcement    Fact = "announcement"
	Drain           Fact = "drain"
	ChatClosed      Fact = "chat closed" // any value closes it
	SignUpsClosed   Fact = "signups closed"
	// KeyLists is a copy of the admins' and the members' keys, so that a backup holds them.
	KeyLists Fact = "key lists"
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

// KeepFact changes a fact that no screen shows.
func (s *Store) KeepFact(name Fact, value string) error {
	return s.write(func(t *Tx) error { return run(t, setFact, name, value) })
}
