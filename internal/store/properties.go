package store

import "errors"

// Property names a value that the whole arcade has one of. They are kept in the table facts.
type Property string

// The properties.
const (
	MessageOfTheDay Property = "motd"
	Announcement    Property = "announcement"
	Drain           Property = "drain"
	ChatClosed      Property = "chat closed" // any value closes it
	SignUpsClosed   Property = "signups closed"
	// KeyLists is a copy of the admins' and the members' keys, so that a backup holds them.
	KeyLists Property = "key lists"
	// HostKey is kept in a database that several servers share, so that all present the same one.
	HostKey    Property = "host key"
	openingDay Property = "opening day"
)

const setProperty = `INSERT INTO facts VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2`

// Property returns a property's value, or "" if it has none.
func (s *Store) Property(name Property) (string, error) {
	value, err := first(readColumn[string](s, `SELECT value FROM facts WHERE name = $1`, name))
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return value, err
}

// ProposeProperty gives a property a value unless it has one, and returns the value that stands.
func (s *Store) ProposeProperty(name Property, proposed string) (string, error) {
	return written(s, func(t *Tx) (string, error) {
		return value[string](t, `INSERT INTO facts VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = facts.value RETURNING value`, name, proposed)
	})
}

// SaveProperty changes a property that no screen shows.
func (s *Store) SaveProperty(name Property, value string) error {
	return s.write(func(t *Tx) error { return run(t, setProperty, name, value) })
}
