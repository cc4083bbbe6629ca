package store

import (
	"crypto/rand"
	"sync"
	"time"
)

// Deadlines between people run on arcade time: the wall clock, less the time that no server could
// reach the database. Each server renews a lease on the clock. When the lease runs out the clock
// stands still, so an outage costs a player at most one lease.
const (
	heartbeatEvery = 2 * time.Second
	leaseFor       = 5 * time.Second
	// serverGone is how long a silent server's players still count as present.
	serverGone = 10 * time.Second
)

type heartbeat struct {
	server string // this process's row in servers; empty unless it serves

	mu          sync.Mutex
	lease, lost int64
}

// ArcadeTime is the clock that tables' deadlines run on.
func (s *Store) ArcadeTime() time.Duration {
	s.heartbeat.mu.Lock()
	defer s.heartbeat.mu.Unlock()
	return time.Duration(min(s.now().UnixMilli(), s.heartbeat.lease)-s.heartbeat.lost) * time.Millisecond
}

func (s *Store) startHeartbeat() error {
	s.heartbeat.server = rand.Text()[:10]
	if _, alone := s.engine.(*sqliteEngine); alone {
		// Any server that is still listed was killed before it could sign off.
		if err := s.write(func(t *Tx) error { return run(t, `DELETE FROM servers`) }); err != nil {
			return err
		}
	}
	return s.beat()
}

func (s *Store) runHeartbeat() {
	ticker := time.NewTicker(heartbeatEvery)
	defer ticker.Stop()
	failing := false
	for {
		select {
		case <-ticker.C:
			err := s.beat()
			if err != nil && !failing {
				s.log.Error("the database is failing", "error", err)
			} else if err == nil && failing {
				s.log.Info("the database works again")
			}
			failing = err != nil
		case <-s.closing:
			return
		}
	}
}

func (s *Store) beat() error {
	type lease struct{ until, lost int64 }
	var known bool
	renewed, err := written(s, func(t *Tx) (renewed lease, err error) {
		renewed, err = one(t, func(l *lease) []any { return []any{&l.until, &l.lost} }, `
			UPDATE clock SET lost = lost + CASE WHEN lease < $1 THEN $1 - lease ELSE 0 END,
			                 lease = CASE WHEN lease < $2 THEN $2 ELSE lease END
			RETURNING lease, lost`, t.millis(), t.now.Add(leaseFor).UnixMilli())
		if err != nil {
			return renewed, err
		}
		if known, err = changed(t, `UPDATE servers SET seen_at = $1 WHERE id = $2`, t.millis(), s.heartbeat.server); err != nil {
			return renewed, err
		}
		if !known {
			if err := run(t, `INSERT INTO servers VALUES ($1, $2)`, s.heartbeat.server, t.millis()); err != nil {
				return renewed, err
			}
		}
		return renewed, dropServers(t, `seen_at < $1`, t.now.Add(-serverGone).UnixMilli())
	})
	if err != nil {
		return err
	}
	if !known {
		s.presence.resend()
	}
	s.heartbeat.mu.Lock()
	defer s.heartbeat.mu.Unlock()
	s.heartbeat.lease, s.heartbeat.lost = renewed.until, renewed.lost
	return nil
}

// dropServers removes servers and their players' presence, and tells the matches that they were in.
func dropServers(t *Tx, where string, arg any) error {
	matches, err := column[string](t, `SELECT DISTINCT match_id FROM presence
		WHERE match_id IS NOT NULL AND server_id IN (SELECT id FROM servers WHERE `+where+`)`, arg)
	if err != nil {
		return err
	}
	for _, id := range matches {
		t.announce(MatchTopic(id))
	}
	dropped, err := changed(t, `DELETE FROM servers WHERE `+where, arg)
	if dropped {
		t.announce(FeedTopic)
	}
	return err
}

func (s *Store) stopHeartbeat() error {
	if s.heartbeat.server == "" {
		return nil
	}
	return s.write(func(t *Tx) error {
		if err := dropServers(t, `id = $1`, s.heartbeat.server); err != nil {
			return err
		}
		// The last server out stops the clock.
		return run(t, `UPDATE clock SET lease = $1 WHERE lease > $1 AND NOT EXISTS (SELECT 1 FROM servers)`, t.millis())
	})
}
