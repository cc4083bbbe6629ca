package bingo

import (
	"slices"

	"arcade.host/arcade/games"
)

// view is the match from one seat, whose own side comes first in each pair. A watcher
// sits behind seat 0, and sees no more of that board than of the other.
type view struct {
	Pool   []string `json:"pool"`
	Board  []string `json:"board"`
	Marked []bool   `json:"marked"`
	Theirs []string `json:"theirs"`
	Lines  [2]int   `json:"lines"`

	Size        int             `json:"size"`
	Spellings   map[string]word `json:"spellings"` // of each word of the pool, by its name
	TheirMarked []bool          `json:"their_marked"`
	Filled      [2]bool         `json:"filled"`
	Timeouts    [2]int          `json:"timeouts"`
	Turn        games.Seat      `json:"turn"`
	Calls       []call          `json:"calls"`
	Deadline    int64           `json:"deadline_ms,omitempty"`
}

func (m *match) View(viewer games.Seat) any {
	near, far, over := max(viewer, 0), 1-max(viewer, 0), m.over()
	v := view{
		Pool: m.names(), Lines: [2]int{m.lines(near), m.lines(far)}, Size: m.size, Spellings: make(map[string]word, len(m.pool)),
		Filled:   [2]bool{m.sides[near].words != nil, m.sides[far].words != nil},
		Timeouts: [2]int{m.sides[near].timeouts, m.sides[far].timeouts},
		Turn:     m.turn, Calls: append([]call{}, m.calls...),
	}
	v.Board, v.Marked = m.reveal(near, over || near == viewer)
	v.Theirs, v.TheirMarked = m.reveal(far, over)
	for _, w := range m.pool {
		v.Spellings[w[0]] = slices.Clone(w)
	}
	if due, ok := m.Due(); ok && m.versus {
		v.Deadline = due.At.Milliseconds()
	}
	return v
}

// reveal gives a board's marks, and its marked words or all of them.
func (m *match) reveal(seat games.Seat, all bool) (words []string, marked []bool) {
	words, marked = make([]string, m.area()), make([]bool, m.area())
	for cell, name := range m.sides[seat].words {
		if marked[cell] = m.sides[seat].marked.has(cell); marked[cell] || all {
			words[cell] = name
		}
	}
	return words, marked
}

// spell is a word of a board or a call, with all the spellings that the pool has for it.
func (v *view) spell(name string) word {
	if w, ok := v.Spellings[name]; ok {
		return w
	}
	return word{name}
}
