package match

import (
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

// Snapshot is a match at one moment, as one handle may see it.
type Snapshot struct {
	games.Scene
	ID       string
	Game     *games.Game
	GameMode *games.Mode
	Setup    games.Setup // holds nothing secret, but only what a menu chose is for showing
	Waiting  bool        // the table has seats to fill
	Code     string      // of a table, for its own seats alone
	House    bool        // a CPU played the person's seat
	Listed   bool
	Room     string // of a table's chat
	Race     string // that the match is a run of
	Seats    []store.Seat
	Version  int  // rises whenever a handle has something new to show
	Viewers  int  // how many are watching
	Fate     Fate // of the latest move, if that was ever in doubt
	Unsaved  bool // the database is failing
}

// People names those who play, each once.
func (s Snapshot) People() string {
	var names []string
	for _, player := range s.Players {
		if player.Name != "" && !slices.Contains(names, player.Name) {
			names = append(names, player.Name)
		}
	}
	return strings.Join(names, ", ")
}

type seatView struct {
	view  any
	moves []games.Move
}

func (l *live) view(seat games.Seat) seatView {
	v, ok := l.views[seat]
	if !ok {
		v = viewOf(l.state, seat)
		if l.views == nil {
			l.views = map[games.Seat]seatView{}
		}
		l.views[seat] = v
	}
	return v
}

func viewOf(state games.State, seat games.Seat) seatView {
	v := seatView{view: state.View(seat)}
	if _, over := state.Result(); !over && seat != games.Watcher {
		v.moves = state.Moves(seat)
	}
	return v
}

// Snapshot returns the match as it is now. An error means that this handle has nothing more to show.
func (h *Handle) Snapshot() (snapshot Snapshot, err error) {
	l := h.live
	l.mu.Lock()
	defer l.mu.Unlock()
	h.dirty.Store(false)
	if l.fault != nil {
		return snapshot, l.fault
	}
	if _, seated := l.stored.SeatOf(h.account); !seated {
		if !h.watching {
			return snapshot, errNoSeat
		}
		if !watchable(&l.stored) {
			return snapshot, errNotWatchable
		}
	}
	err = l.contain(func() error {
		snapshot = h.snapshot()
		return nil
	})
	return snapshot, err
}

func (h *Handle) snapshot() Snapshot {
	l, seat := h.live, games.Watcher
	h.dirty.Store(false)
	if !h.watching {
		seat, _ = l.seatOf(h.account)
	}
	m, v := &l.stored, l.view(seat)
	s := describe(l.game, l.mode, m, l.host.store.Now())
	s.Seat, s.Seq, s.View, s.Elapsed, s.Unsaved = seat, l.seq(), v.view, l.now(), l.failing || l.cutOff || l.writeIsLate()
	s.Fate = l.fate
	_ = h.hold.Resize(l.size()) // a payer who is over the limit is refused moves, but not snapshots
	s.Version, s.Viewers = l.version, l.watchers+l.elsewhere.Watchers
	if m.Status == store.Running {
		s.Moves = v.moves
		if m.IsTable() || l.clock.running() || len(l.elsewhere.Players) > 0 {
			s.Rate = 1
		}
		if !m.IsTable() && !l.clock.running() && s.Rate > 0 {
			s.Elapsed = m.Elapsed + l.host.store.Now().Sub(m.UpdatedAt) // the clock runs on another server
		}
	}
	if seat != games.Watcher {
		s.Code = m.Code
	}
	for i, who := range m.Seats {
		s.Players[i].Away = who.Account != 0 && !slices.Contains(l.elsewhere.Players, who.Account) &&
			!slices.ContainsFunc(l.players, func(p *Handle) bool { return p.account == who.Account })
	}
	return s
}

// describe fills in what a snapshot takes from the stored match.
func describe(g *games.Game, mode *games.Mode, m *store.Match, now time.Time) Snapshot {
	s := Snapshot{
		Scene: games.Scene{
			Mode: mode.ID, Options: m.Setup.Options, Practice: m.Setup.Practice, Result: m.Result, SeedHash: m.Seed.Hash(), At: time.Now(),
			Players: make([]games.Player, len(m.Seats)),
		},
		ID: m.ID, Game: g, GameMode: mode, Setup: m.Setup, Waiting: m.Status == store.Waiting, Listed: m.Listed, Seats: m.Seats,
		Race: m.Race,
	}
	if m.IsTable() {
		s.Room = m.Room()
	}
	if seedIsPublic(m, now) {
		s.Seed = m.Seed.Hex()
	}
	for i, seat := range m.Seats {
		s.Players[i] = games.Player{Name: seat.Name, CPU: m.Setup.Seats[i], Skin: seat.Skins[g.ID]}
		if seat.Account == 0 && m.Setup.Seats[i] == games.Person {
			s.Players[i].Name = "?"
		}
	}
	if s.House = m.House > 0; s.House {
		s.Players[0].Name = HouseName
	}
	return s
}

// Share returns the one value that all of a match's handles have under a key, such as the
// frame that watchers with the same terminal all see. It lasts at most as long as the live match.
func Share[K comparable, V any](h *Handle, key K) *V {
	const most = 64
	l := h.live
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.shared[key] == nil {
		if l.shared == nil || len(l.shared) >= most {
			l.shared = map[any]any{}
		}
		l.shared[key] = new(V)
	}
	return l.shared[key].(*V)
}
