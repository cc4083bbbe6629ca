package store

import (
	"strconv"
	"sync"
)

// Topic names something that can change. A notice carries no data: the subscriber reads what is newest.
type Topic string

// The topics that there is only one of.
const (
	FeedTopic      Topic = "plaza" // who is in, posts, tables and the message of the day
	AccessTopic    Topic = "bans"  // sanctions and invites
	BroadcastTopic Topic = "broadcast"
)

// Topic changes with the account's own row, apart from its money.
func (id AccountID) Topic() Topic { return Topic("account/" + strconv.FormatInt(int64(id), 10)) }

// MoneyTopic changes with the account's bankroll and fresh starts.
func (id AccountID) MoneyTopic() Topic { return "money/" + id.Topic() }

// TablesTopic changes with the tables that the account sits at or is invited to.
func (id AccountID) TablesTopic() Topic { return "tables/" + id.Topic() }

// PlayingTopic changes when the account opens or closes a match that it plays in.
func (id AccountID) PlayingTopic() Topic { return "playing/" + id.Topic() }

// MatchTopic changes when another process writes to a match.
func MatchTopic(id string) Topic { return Topic("match/" + id) }

// Topic changes with any line of the board.
func (k BoardKey) Topic() Topic { return Topic("board/" + k) }

// Subscribe calls wake after each change of a topic, and sometimes without one. Wake must not block.
func (s *Store) Subscribe(topic Topic, wake func()) (cancel func()) {
	b, sub := &s.bus, &wake
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.subscribers == nil {
		b.subscribers = map[Topic]map[*func()]bool{}
	}
	if b.subscribers[topic] == nil {
		b.subscribers[topic] = map[*func()]bool{}
	}
	b.subscribers[topic][sub] = true
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.subscribers[topic], sub)
		if len(b.subscribers[topic]) == 0 {
			delete(b.subscribers, topic)
		}
	}
}

type bus struct {
	mu          sync.Mutex
	subscribers map[Topic]map[*func()]bool
}

// deliver wakes the topics' subscribers, or for nil every subscriber.
func (b *bus) deliver(topics []Topic) {
	var wakes []*func()
	b.mu.Lock()
	if topics == nil {
		for topic := range b.subscribers {
			topics = append(topics, topic)
		}
	}
	for _, topic := range topics {
		for wake := range b.subscribers[topic] {
			wakes = append(wakes, wake)
		}
	}
	b.mu.Unlock()
	for _, wake := range wakes {
		(*wake)()
	}
}

// nudge fills a one-slot channel without waiting.
func nudge(slot chan struct{}) {
	select {
	case slot <- struct{}{}:
	default:
	}
}
