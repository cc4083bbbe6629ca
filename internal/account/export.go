package account

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"math"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// export is all that is stored of one player but their packs and their secret links and codes.
// It holds no seed, so it gives away nothing of a match under way.
type export struct {
	Name        string              `json:"name"`
	Guest       bool                `json:"guest"`
	CreatedAt   time.Time           `json:"created_at"`
	Bankroll    int64               `json:"bankroll"`
	FreshStarts int                 `json:"fresh_starts"`
	Streak      int                 `json:"streak"`
	Watchable   bool                `json:"watchable"`
	Muted       bool                `json:"muted"`
	Settings    store.Settings      `json:"settings"`
	Keys        []store.Key         `json:"keys"`
	Ledger      []store.LedgerLine  `json:"ledger"`
	Scores      []exportedScore     `json:"scores"`
	Matches     []exportedMatch     `json:"matches"`
	Races       []exportedRace      `json:"races"`
	Solved      map[string][]string `json:"solved"` // levels' keys, by game
	Chat        []exportedChat      `json:"chat"`
	Addresses   []store.Address     `json:"addresses"`
	Reports     []exportedReport    `json:"reports"` // that the player made
	Notices     []exportedNotice    `json:"notices"`

	Stars   int                 `json:"stars"`
	Goals   []store.Reached     `json:"goals"`
	Unlocks []exportedUnlock    `json:"unlocks"`
	Found   map[string][]string `json:"found"` // things of collections, by game
}

type exportedUnlock struct {
	Kind   stars.Kind `json:"kind"`
	Game   string     `json:"game,omitempty"`
	ID     string     `json:"id"`
	Chosen bool       `json:"chosen"`
}

type exportedScore struct {
	Board store.BoardKey `json:"board"`
	Score int64          `json:"score"`
	Bot   bool           `json:"bot"`
	Match string         `json:"match"`
	At    time.Time      `json:"at"`
}

type exportedMatch struct {
	ID      string           `json:"match"`
	Game    string           `json:"game"`
	Mode    string           `json:"mode"`
	Options games.Options    `json:"options,omitempty"`
	Pack    string           `json:"pack,omitempty"`
	Level   int              `json:"level,omitempty"`
	Day     string           `json:"day,omitempty"`
	Race    string           `json:"race,omitempty"`
	Seat    games.Seat       `json:"seat"`
	Status  store.Status     `json:"status"`
	Result  []games.Standing `json:"result,omitempty"`
	At      time.Time        `json:"at"`
}

type exportedRace struct {
	ID    string           `json:"race"`
	Game  string           `json:"game"`
	Mode  string           `json:"mode"`
	State store.RacerState `json:"state"`
	Match string           `json:"match,omitempty"`
	At    time.Time        `json:"at"`
}

type exportedPack struct {
	Game string `json:"game"`
	games.Pack
}

type exportedChat struct {
	Text string    `json:"text"`
	At   time.Time `json:"at"`
}

type exportedReport struct {
	Name   string    `json:"name"`
	Reason string    `json:"reason"`
	At     time.Time `json:"at"`
}

type exportedNotice struct {
	Kind  store.NoticeKind `json:"kind"`
	By    string           `json:"by"`
	Match string           `json:"match"`
	At    time.Time        `json:"at"`
}

// everything stands for no limit. Expiry bounds each list.
const everything = math.MaxInt32

// Export writes a player's own data as one line of JSON. The packs go one at
// a time, so that a reader who stalls does not keep all of them in memory.
func (s *Service) Export(w io.Writer, a store.Account) error {
	e, err := s.gather(a)
	if err != nil {
		return err
	}
	packs, err := s.store.Packs(a.ID)
	if err != nil {
		return err
	}
	head, err := json.Marshal(e)
	if err != nil {
		return err
	}
	if _, err := w.Write(append(bytes.TrimSuffix(head, []byte("}")), `,"packs":[`...)); err != nil {
		return err
	}
	for i, info := range slices.DeleteFunc(packs, func(p store.PackInfo) bool { return p.Owner != a.ID }) {
		if err := s.exportPack(w, info, i > 0); err != nil {
			return err
		}
	}
	_, err = io.WriteString(w, "]}\n")
	return err
}

func (s *Service) gather(a store.Account) (export, error) {
	a, err := s.stars.CaughtUp(a)
	if err != nil {
		return export{}, err
	}
	e := export{
		Name: a.Name, Guest: a.Guest, CreatedAt: a.CreatedAt, Bankroll: a.Bankroll, FreshStarts: a.FreshStarts,
		Streak: stars.Streak(a, s.store.Now()), Watchable: a.Watchable, Muted: a.Muted, Settings: a.Settings,
		Keys: []store.Key{}, Ledger: []store.LedgerLine{}, Scores: []exportedScore{}, Matches: []exportedMatch{}, Races: []exportedRace{},
		Solved: map[string][]string{}, Chat: []exportedChat{}, Addresses: []store.Address{}, Reports: []exportedReport{}, Notices: []exportedNotice{},
		Stars: a.Stars, Goals: []store.Reached{}, Unlocks: []exportedUnlock{}, Found: map[string][]string{},
	}
	for _, u := range s.stars.Unlocked(0, a.Stars) {
		unlock := exportedUnlock{Kind: u.Kind, ID: u.ID, Chosen: u.ChosenBy(a)}
		if u.Game != nil {
			unlock.Game = u.Game.ID
		}
		e.Unlocks = append(e.Unlocks, unlock)
	}
	goals, goalsErr := s.store.Goals(a.ID)
	e.Goals = append(e.Goals, goals...)
	keys, keysErr := s.store.Keys(a.ID)
	ledger, ledgerErr := s.store.Ledger(a.ID, everything)
	lines, linesErr := s.store.Lines(a.ID)
	posts, postsErr := s.store.ChatLines(a.ID, everything)
	addresses, addressesErr := s.store.Addresses(a.ID)
	e.Addresses = append(e.Addresses, addresses...)
	e.Keys, e.Ledger = append(e.Keys, keys...), append(e.Ledger, ledger...)
	for _, line := range lines {
		e.Scores = append(e.Scores, exportedScore{line.Board, line.Score, line.Bot, line.Match, line.At})
	}
	for _, post := range posts {
		e.Chat = append(e.Chat, exportedChat{post.Text, post.At})
	}
	reports, reportsErr := s.store.ReportsBy(a.ID)
	for _, r := range reports {
		e.Reports = append(e.Reports, exportedReport{r.Name, r.Reason, r.At})
	}
	notices, noticesErr := s.store.Notices(a.ID)
	for _, n := range notices {
		e.Notices = append(e.Notices, exportedNotice{n.Kind, n.ByName, n.Match, n.At})
	}
	err = errors.Join(goalsErr, keysErr, ledgerErr, linesErr, postsErr, addressesErr, reportsErr, noticesErr,
		s.exportMatches(&e, a.ID), s.exportRaces(&e, a.ID), s.exportMarks(&e, a.ID))
	return e, err
}

func (s *Service) exportMatches(e *export, id store.AccountID) error {
	open, openErr := s.store.OpenMatches(id)
	finished, finishedErr := s.store.History(id, everything)
	open = slices.DeleteFunc(open, func(m store.Match) bool { return m.Status == store.Over })
	for _, m := range slices.Concat(open, finished) {
		seat, _ := m.SeatOf(id)
		e.Matches = append(e.Matches, exportedMatch{
			ID: m.ID, Game: m.Game, Mode: m.Setup.Mode, Options: m.Setup.Options, Pack: m.Setup.Pack, Level: m.Setup.Number,
			Day: m.Setup.Day, Race: m.Race, Seat: seat, Status: m.Status, Result: m.Result, At: m.UpdatedAt,
		})
	}
	return errors.Join(openErr, finishedErr)
}

func (s *Service) exportRaces(e *export, id store.AccountID) error {
	races, err := s.store.Races(id)
	for _, r := range races {
		lane, _ := r.LaneOf(id)
		e.Races = append(e.Races, exportedRace{r.ID, r.Game, r.Setup.Mode, r.Racers[lane].State, r.Racers[lane].Match, r.CreatedAt})
	}
	return err
}

func (s *Service) exportPack(w io.Writer, info store.PackInfo, afterAnother bool) error {
	pack, err := s.store.Pack(info.ID)
	if err != nil {
		return err
	}
	data, err := json.Marshal(exportedPack{info.Game, pack})
	if err != nil {
		return err
	}
	if afterAnother {
		data = slices.Insert(data, 0, ',')
	}
	_, err = w.Write(data)
	return err
}

func (s *Service) exportMarks(e *export, id store.AccountID) error {
	for _, g := range s.host.Games() {
		solved, err := s.store.Marked(id, g.ID, store.Solved)
		if err != nil {
			return err
		}
		if len(solved) > 0 {
			e.Solved[g.ID] = slices.Sorted(maps.Keys(solved))
		}
		found, err := s.store.Marked(id, g.ID, store.Found)
		if err != nil {
			return err
		}
		if len(found) > 0 {
			e.Found[g.ID] = slices.Sorted(maps.Keys(found))
		}
	}
	return nil
}
