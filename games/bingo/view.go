package bingo

import (
	"encoding/json"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// view is the match from one seat. Each pair has its own side first, and then the rival who has the
// most lines. A watcher sits behind seat 0, and sees no more of that board than of the others.
type view struct {
	Pool   []string `json:"pool"` // empty at a party
	Board  []string `json:"board"`
	Marked []bool   `json:"marked"`
	Theirs []string `json:"theirs"`
	Lines  [2]int   `json:"lines"`

	Size        int             `json:"size"`
	Spellings   map[string]word `json:"spellings"` // set by MarshalJSON
	TheirMarked []bool          `json:"their_marked"`
	Filled      [2]bool         `json:"filled"`
	Timeouts    [2]int          `json:"timeouts"`
	Turn        games.Seat      `json:"turn"`
	Calls       []call          `json:"calls"`
	Deadline    int64           `json:"deadline_ms,omitempty"`

	// Only a party has these.
	Topic     string     `json:"topic,omitempty"`
	TopicName say.Text   `json:"topic_name,omitzero"`
	Edition   int        `json:"edition,omitempty"`
	Seats     []sideView `json:"seats,omitempty"`

	listed map[string]word // the lexicon's, which never changes
}

// MarshalJSON fills in the spellings of each listed word that the view holds, by its name. A screen needs no such copy.
func (v view) MarshalJSON() ([]byte, error) {
	names := slices.Clone(v.Pool)
	for _, side := range v.Seats {
		names = append(names, side.Board...)
	}
	v.Spellings = map[string]word{}
	for _, name := range names {
		if w, ok := v.listed[name]; ok {
			v.Spellings[name] = w
		}
	}
	type fields view
	return json.Marshal(fields(v))
}

// sideView is as much of one seat's board as the viewer may know.
type sideView struct {
	Board   []string `json:"board"`
	Marked  []bool   `json:"marked"`
	Lines   int      `json:"lines"`
	Filled  bool     `json:"filled"`
	Written int      `json:"written"` // words so far, as its last draft has it
	Out     bool     `json:"out,omitempty"`
}

func (m *match) View(viewer games.Seat) any {
	near, over := max(viewer, 0), m.over()
	far := m.leadingRival(near)
	own, theirs := m.reveal(near, over || near == viewer), m.reveal(far, over)
	v := view{
		Pool: []string{}, Board: own.Board, Marked: own.Marked, Theirs: theirs.Board, TheirMarked: theirs.Marked,
		Lines: [2]int{own.Lines, theirs.Lines}, Filled: [2]bool{own.Filled, theirs.Filled},
		Timeouts: [2]int{m.sides[near].timeouts, m.sides[far].timeouts},
		Size:     m.size, Turn: m.turn, Calls: append([]call{}, m.calls...), listed: m.lexicon.byName,
	}
	for i := range v.Calls {
		v.Calls[i].Cells = slices.Clone(v.Calls[i].Cells)
	}
	if due, ok := m.Due(); ok && due.Seat == games.Clock {
		v.Deadline = due.At.Milliseconds()
	}
	if m.topic == nil {
		v.Pool = names(m.pool)
		return v
	}
	v.Topic, v.TopicName, v.Edition = m.topic.id, m.topic.name, m.topic.edition
	v.Seats = make([]sideView, len(m.sides))
	for seat := range games.Seat(len(m.sides)) {
		v.Seats[seat] = m.reveal(seat, over || seat == viewer)
	}
	return v
}

// leadingRival is the other seat with the most lines, or the first of several.
func (m *match) leadingRival(of games.Seat) games.Seat {
	leader := nobody
	for seat := range games.Seat(len(m.sides)) {
		if seat != of && (leader == nobody || m.lines(seat) > m.lines(leader)) {
			leader = seat
		}
	}
	return leader
}

// reveal gives a board's marks, and its marked words or all of them.
func (m *match) reveal(seat games.Seat, all bool) sideView {
	s := m.sides[seat]
	shown := sideView{
		Board: make([]string, m.area()), Marked: make([]bool, m.area()), Lines: m.lines(seat),
		Filled: s.words != nil, Written: max(len(s.words), written(s.draft)), Out: s.out,
	}
	for cell, name := range s.words {
		if shown.Marked[cell] = s.marked.has(cell); shown.Marked[cell] || all {
			shown.Board[cell] = name
		}
	}
	return shown
}

func (v *view) party() bool { return v.Topic != "" }

// topic is nil in a duel.
func (v *view) topic() *topic { return editions[editionName(v.Topic, v.Edition)] }

// sides lists every board by seat, in a view that was made for viewer.
func (v *view) sides(viewer games.Seat) []sideView {
	if v.party() {
		return v.Seats
	}
	pair := []sideView{
		{Board: v.Board, Marked: v.Marked, Lines: v.Lines[0], Filled: v.Filled[0]},
		{Board: v.Theirs, Marked: v.TheirMarked, Lines: v.Lines[1], Filled: v.Filled[1]},
	}
	if viewer == 1 {
		slices.Reverse(pair)
	}
	return pair
}

// spell is a word of a board or a call, with all the spellings that the list has for it.
func (v *view) spell(name string) word {
	if w, ok := v.listed[name]; ok {
		return w
	}
	return word{name}
}
