package store

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"
)

// Presence is a connection, or with a Match, one place where that match is open.
type Presence struct {
	Account  AccountID
	Address  string
	Match    string
	Watching bool
	Race     bool // Match names a race
	since    int64
}

// presences holds what is true in this process. The table follows it, behind and with retries.
type presences struct {
	mu      sync.Mutex
	last    int64
	here    map[int64]Presence
	unsaved map[int64]Presence // arrivals and departures alike
	changed chan struct{}
}

// Arrive records a presence until leave is called. Neither waits for the database.
func (s *Store) Arrive(p Presence) (leave func()) {
	ps := &s.presence
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if ps.here == nil {
		ps.here, ps.unsaved = map[int64]Presence{}, map[int64]Presence{}
	}
	ps.last++
	id := ps.last
	p.since = s.now().UnixMilli()
	ps.here[id], ps.unsaved[id] = p, p
	nudge(ps.changed)
	return func() {
		ps.mu.Lock()
		defer ps.mu.Unlock()
		delete(ps.here, id)
		ps.unsaved[id] = p
		nudge(ps.changed)
	}
}

func (ps *presences) resend() {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	maps.Copy(ps.unsaved, ps.here)
	nudge(ps.changed)
}

func (s *Store) runPresence() {
	var retry <-chan time.Time
	for {
		changed := s.presence.changed
		if retry != nil {
			changed = nil
		}
		select {
		case <-changed:
		case <-retry:
		case <-s.closing:
			return
		}
		if retry = nil; s.savePresence() != nil {
			retry = time.After(time.Second) // the heartbeat reports a failing database
		}
	}
}

func (s *Store) savePresence() error {
	ps := &s.presence
	ps.mu.Lock()
	batch, present := ps.unsaved, map[int64]bool{}
	if len(batch) > 0 {
		ps.unsaved = map[int64]Presence{}
	}
	for id := range batch {
		_, present[id] = ps.here[id]
	}
	ps.mu.Unlock()
	if len(present) == 0 {
		return nil
	}

	// Accounts are locked in order of ID.
	order := slices.SortedFunc(maps.Keys(batch), func(a, b int64) int { return cmp.Compare(batch[a].Account, batch[b].Account) })
	err := s.write(func(t *Tx) error {
		t.announce(FeedTopic)
		for _, id := range order {
			if err := s.writePresence(t, id, batch[id], present[id]); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		ps.mu.Lock()
		defer ps.mu.Unlock()
		maps.Copy(ps.unsaved, batch)
	}
	return err
}

func (s *Store) writePresence(t *Tx, id int64, p Presence, present bool) error {
	if p.Race {
		t.announce(RaceTopic(p.Match))
	} else if p.Match != "" {
		if t.announceToOtherServers(MatchTopic(p.Match)); !p.Watching {
			t.announce(p.Account.PlayingTopic())
		}
	} else if err := run(t, `UPDATE accounts SET seen_at = $1 WHERE id = $2`, t.millis(), p.Account); err != nil {
		return err
	}
	if p.Match == "" {
		if err := noteAddress(t, p.Account, p.Address); err != nil {
			return err
		}
	}
	if !present {
		return run(t, `DELETE FROM presence WHERE server_id = $1 AND id = $2`, s.heartbeat.server, id)
	}
	return run(t, `INSERT INTO presence VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`,
		s.heartbeat.server, id, p.Account, p.Address, orNull(p.Match), p.Watching, p.since)
}

// Elsewhere is who has a match open on other servers.
type Elsewhere struct {
	Players  []AccountID
	Watchers int
}

// Elsewhere reports who has a match open on other servers.
func (s *Store) Elsewhere(match string) (Elsewhere, error) {
	all, err := readList(s, func(p *Presence) []any { return []any{&p.Account, &p.Watching} },
		`SELECT account_id, watching FROM presence WHERE match_id = $1 AND server_id <> $2`, match, s.heartbeat.server)
	var others Elsewhere
	for _, p := range all {
		if p.Watching {
			others.Watchers++
		} else {
			others.Players = append(others.Players, p.Account)
		}
	}
	return others, err
}

// Connection is one connection, on any server.
type Connection struct {
	Account AccountID
	Name    string
	Badge
	Guest   bool
	Address string
	Since   time.Time
	Game    string // what the account is playing, if anything
}

// Connections lists the newest connections.
func (s *Store) Connections(limit int) ([]Connection, error) {
	return readList(s, func(v *Connection) []any {
		return []any{&v.Account, &v.Name, &v.Title, &v.Color, &v.Guest, &v.Address, asTime{&v.Since}, &v.Game}
	}, `
		SELECT a.id, a.name, a.title, a.color, a.guest, p.address, p.since, COALESCE((
			SELECT MIN(m.game) FROM presence o JOIN matches m ON m.id = o.match_id
			WHERE o.account_id = a.id AND NOT o.watching), '')
		FROM (SELECT account_id, address, since FROM presence WHERE match_id IS NULL ORDER BY since DESC LIMIT $1) p
		JOIN accounts a ON a.id = p.account_id ORDER BY p.since DESC`, limit)
}

// Online counts the players who are connected. A browser that watches has no account, and is not one.
func (s *Store) Online() (int, error) {
	return first(readColumn[int](s, `SELECT COUNT(DISTINCT account_id) FROM presence WHERE account_id <> 0`))
}

// Playing returns the matches that an account has open now, the latest opened first.
func (s *Store) Playing(account AccountID) ([]string, error) {
	return readColumn[string](s, `SELECT match_id FROM presence
		WHERE account_id = $1 AND match_id IS NOT NULL AND NOT watching ORDER BY since DESC`, account)
}
