package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	notifyChannel  = "arcade"
	largestPayload = 7000 // PostgreSQL takes under 8,000 bytes
	notifyRetry    = 500 * time.Millisecond
	deafPoll       = 2 * time.Second
	listenerCheck  = 15 * time.Second
)

// notifier carries topics between servers. NOTIFY serialises the commits that use it, so topics are
// sent after their commit, many at a time. It is lost while a listener is away, so it is only a hint.
type notifier struct {
	db     *sql.DB
	config *pgx.ConnConfig
	log    *slog.Logger
	sender string // marks this process's own notices

	mu      sync.Mutex
	unsent  map[Topic]bool
	waiting chan struct{}

	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
}

func newNotifier(db *sql.DB, config *pgx.ConnConfig, log *slog.Logger) *notifier {
	n := &notifier{db: db, config: config, log: log, sender: rand.Text(), unsent: map[Topic]bool{}, waiting: make(chan struct{}, 1)}
	n.ctx, n.cancel = context.WithCancel(context.Background())
	n.workers.Go(n.keepSending)
	return n
}

func (n *notifier) send(topics []Topic) {
	if len(topics) == 0 {
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, topic := range topics {
		n.unsent[topic] = true
	}
	nudge(n.waiting)
}

func (n *notifier) keepSending() {
	for {
		select {
		case <-n.waiting:
			if !n.flush() {
				n.pause()
			}
		case <-n.ctx.Done():
			n.flush()
			return
		}
	}
}

func (n *notifier) flush() (ok bool) {
	for {
		var topics []Topic
		var payload strings.Builder
		payload.WriteString(n.sender)
		n.mu.Lock()
		for topic := range n.unsent {
			if payload.Len() > largestPayload {
				break
			}
			delete(n.unsent, topic)
			topics = append(topics, topic)
			payload.WriteString("\n" + string(topic))
		}
		n.mu.Unlock()
		if topics == nil {
			return true
		}
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		_, err := n.db.ExecContext(ctx, `SELECT pg_notify($1, $2)`, notifyChannel, payload.String())
		cancel()
		if err != nil {
			n.send(topics)
			return false
		}
	}
}

// listen keeps a listener connected. While it cannot, it has everything read again now and then, so that a ban still arrives.
func (n *notifier) listen(heard func([]Topic)) {
	n.workers.Go(func() {
		var deaf bool
		var polled time.Time
		for n.ctx.Err() == nil {
			err := n.listenOnce(heard, func() {
				if deaf {
					n.log.Info("listening to the database's notices again")
				}
				deaf = false
			})
			if n.ctx.Err() != nil {
				return
			}
			if !deaf {
				n.log.Warn("cannot listen to the database's notices, so other servers' changes come late", "error", err)
				deaf, polled = true, time.Now()
			}
			if time.Since(polled) >= deafPoll {
				polled = time.Now()
				heard(nil)
			}
			n.pause()
		}
	})
}

func (n *notifier) listenOnce(heard func([]Topic), connected func()) error {
	conn, err := pgx.ConnectConfig(n.ctx, n.config)
	if err != nil {
		return err
	}
	defer conn.Close(n.ctx)
	if _, err := conn.Exec(n.ctx, `LISTEN `+notifyChannel); err != nil {
		return err
	}
	connected()
	heard(nil) // whatever happened while nobody listened
	for {
		ctx, cancel := context.WithTimeout(n.ctx, listenerCheck)
		notice, err := conn.WaitForNotification(ctx)
		cancel()
		if err != nil {
			// Only a ping tells a quiet connection from a dead one.
			ctx, cancel := context.WithTimeout(n.ctx, postgresTimeout)
			err = conn.Ping(ctx)
			cancel()
			if err != nil {
				return err
			}
			continue
		}
		if sender, rest, _ := strings.Cut(notice.Payload, "\n"); sender != n.sender {
			var topics []Topic
			for topic := range strings.SplitSeq(rest, "\n") {
				topics = append(topics, Topic(topic))
			}
			heard(topics)
		}
	}
}

func (n *notifier) pause() {
	select {
	case <-time.After(notifyRetry):
	case <-n.ctx.Done():
	}
}

func (n *notifier) stop() {
	n.cancel()
	n.workers.Wait()
}
