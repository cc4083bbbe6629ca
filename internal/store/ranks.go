package store

import (
	"slices"
	"sync"
	"time"
)

// Counting the lines ahead of one takes as long as there are lines ahead. So ranks are counted
// exactly near the top, and further down are looked up in a sorted copy that may be a minute old.
const (
	exactRanks   = 1000
	deepRanksFor = time.Minute
)

type shelf struct {
	board BoardKey
	bot   bool
}

type deepRanks struct {
	mu      sync.Mutex
	shelves map[shelf]*sortedShelf
}

type sortedShelf struct {
	places  func() ([]place, error)
	takenAt time.Time
}

// ahead counts the listed lines of a shelf that stand before a place.
func (s *Store) ahead(sh shelf, p place) (int, error) {
	count, err := first(readColumn[int](s, `SELECT COUNT(*) FROM (SELECT 1 FROM scores
		WHERE board = $1 AND listed = TRUE AND bot = $2 AND (sort, tie, at, account_id) < ($3, $4, $5, $6) LIMIT $7) ahead`,
		sh.board, sh.bot, p.sort, p.tie, p.at, p.account, exactRanks))
	if err != nil || count < exactRanks {
		return count, err
	}
	places, err := s.sorted(sh)()
	at, _ := slices.BinarySearchFunc(places, p, place.compare)
	return max(at, exactRanks), err
}

// sorted returns the one reading of a shelf that all callers share until it is too old.
func (s *Store) sorted(sh shelf) func() ([]place, error) {
	r, now := &s.ranks, s.now()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.shelves == nil {
		r.shelves = map[shelf]*sortedShelf{}
	}
	for other, sorted := range r.shelves {
		if now.Sub(sorted.takenAt) > deepRanksFor {
			delete(r.shelves, other)
		}
	}
	if r.shelves[sh] == nil {
		r.shelves[sh] = &sortedShelf{takenAt: now, places: sync.OnceValues(func() ([]place, error) {
			return readList(s, func(p *place) []any { return []any{&p.sort, &p.tie, &p.at, &p.account} }, `SELECT sort, tie, at, account_id
				FROM scores WHERE board = $1 AND listed = TRUE AND bot = $2 ORDER BY sort, tie, at, account_id`, sh.board, sh.bot)
		})}
	}
	return r.shelves[sh].places
}
