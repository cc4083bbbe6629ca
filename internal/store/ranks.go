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

type lineList struct {
	board BoardKey
	bot   bool
}

type deepRanks struct {
	mu    sync.Mutex
	lists map[lineList]*sortedList
}

type sortedList struct {
	places  func() ([]place, error)
	takenAt time.Time
}

// ahead counts the listed lines of a list that stand before a place.
func (s *Store) ahead(sh lineList, p place) (int, error) {
	// A fresh copy is tried first, which spares the count for a place that is far down.
	if s.isSorted(sh) {
		if count, err := s.aheadInCopy(sh, p); err == nil && count > exactRanks {
			return count, nil
		}
	}
	count, err := first(readColumn[int](s, `SELECT COUNT(*) FROM (SELECT 1 FROM scores
		WHERE board = $1 AND listed = TRUE AND bot = $2 AND (sort, tie, at, account_id) < ($3, $4, $5, $6) LIMIT $7) ahead`,
		sh.board, sh.bot, p.sort, p.tie, p.at, p.account, exactRanks))
	if err != nil || count < exactRanks {
		return count, err
	}
	count, err = s.aheadInCopy(sh, p)
	return max(count, exactRanks), err
}

func (s *Store) aheadInCopy(sh lineList, p place) (int, error) {
	places, err := s.sorted(sh)()
	if err != nil {
		s.ranks.mu.Lock()
		defer s.ranks.mu.Unlock()
		delete(s.ranks.lists, sh) // or the failure would last as long as a copy does
		return 0, err
	}
	at, _ := slices.BinarySearchFunc(places, p, place.compare)
	return at, nil
}

// isSorted reports whether a list has a copy that is not too old.
func (s *Store) isSorted(sh lineList) bool {
	s.ranks.mu.Lock()
	defer s.ranks.mu.Unlock()
	sorted := s.ranks.lists[sh]
	return sorted != nil && s.now().Sub(sorted.takenAt) <= deepRanksFor
}

// sorted returns the one reading of a list that all callers share until it is too old.
func (s *Store) sorted(sh lineList) func() ([]place, error) {
	r, now := &s.ranks, s.now()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lists == nil {
		r.lists = map[lineList]*sortedList{}
	}
	for other, sorted := range r.lists {
		if now.Sub(sorted.takenAt) > deepRanksFor {
			delete(r.lists, other)
		}
	}
	if r.lists[sh] == nil {
		r.lists[sh] = &sortedList{takenAt: now, places: sync.OnceValues(func() ([]place, error) {
			return readList(s, func(p *place) []any { return []any{&p.sort, &p.tie, &p.at, &p.account} }, `SELECT sort, tie, at, account_id
				FROM scores WHERE board = $1 AND listed = TRUE AND bot = $2 ORDER BY sort, tie, at, account_id`, sh.board, sh.bot)
		})}
	}
	return r.lists[sh].places
}
