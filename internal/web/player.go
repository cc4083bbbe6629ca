package web

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

const (
	matchesRead  = 60
	matchesShown = 20
)

// player is all that a stranger learns of an account. It is built by adding, never by leaving out.
type player struct {
	Name    string     `json:"name"`
	Since   string     `json:"since"`
	Streak  int        `json:"streak"`
	Scores  []standing `json:"scores"`
	Matches []played   `json:"matches"`
}

type standing struct {
	place
	line
}

type played struct {
	Match   string        `json:"match"`
	Game    string        `json:"game"`
	Mode    string        `json:"mode"`
	Outcome games.Outcome `json:"outcome"`
	Score   int64         `json:"score"`
	Bot     bool          `json:"bot"`
	At      time.Time     `json:"at"`

	GameName, ModeName, Ago say.Text `json:"-"`
	Shown                   string   `json:"-"`
	Rivals                  []string `json:"-"`
}

func (s *site) player(r *request) (player, error) {
	name := cmp.Or(r.PathValue("name"), r.query.Get("name"))
	if name == "" {
		return player{}, say.No("Type a player's name to look for.", "찾을 플레이어의 이름을 입력하세요.")
	}
	a, err := s.Accounts.Find(name)
	if err != nil {
		return player{}, notFound(err)
	}
	p := player{Name: a.Name, Since: store.Day(a.CreatedAt), Streak: stars.Streak(a, s.Now())}
	if p.Scores, err = s.standings(r, a.ID); err != nil {
		return p, err
	}
	p.Matches, err = s.matches(a.ID)
	return p, err
}

// standings lists an account's public lines in the games' order, apart from those of one level or day.
func (s *site) standings(r *request, id store.AccountID) ([]standing, error) {
	lines, err := s.Boards.Lines(id)
	if err != nil {
		return nil, err
	}
	all := []standing{}
	for _, l := range lines {
		c, ok := s.partOf(l.Board)
		if !ok || !l.Listed || c.Board.PerDay {
			continue
		}
		// Among bots a player's better line has the rank, and the other is left out.
		ranked, err := s.Boards.OwnLine(l.Board, l.Bot, id)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
		if err == nil && ranked.Bot == l.Bot {
			where := r.placeOf(c)
			if l.Bot {
				where.Link = r.link(pathOf(c), with(queryOf(c), "bots", "1"))
			}
			all = append(all, standing{where, lineOf(c.Board, ranked)})
		}
	}
	order := func(st standing) int {
		return slices.IndexFunc(s.Host.Games(), func(g *games.Game) bool { return g.ID == st.Game })
	}
	slices.SortStableFunc(all, func(a, b standing) int { return order(a) - order(b) })
	return all, nil
}

// matches lists an account's latest finished matches that anyone may see, the newest first.
func (s *site) matches(id store.AccountID) ([]played, error) {
	history, err := s.Host.History(id, matchesRead)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(history, func(a, b store.Match) int { return b.UpdatedAt.Compare(a.UpdatedAt) })
	all := []played{}
	for _, m := range history {
		g, mode, err := s.Host.GameOf(&m)
		seat, seated := m.SeatOf(id)
		if err != nil || !seated || int(seat) >= len(m.Result) || s.Host.MaySee(0, &m) != nil {
			continue
		}
		end := m.Result[seat]
		p := played{
			Match: m.ID, Game: g.ID, Mode: mode.ID, Outcome: end.Outcome, Score: end.Score, Bot: m.Seats[seat].Bot, At: stamp(m.UpdatedAt),
			GameName: g.Name, ModeName: mode.Name, Ago: ago(m.UpdatedAt, s.Now()), Shown: say.Number(end.Score),
		}
		if mode.Bankroll {
			p.Shown = say.Won(end.Score)
		}
		for _, other := range m.Seats {
			if other.Account != 0 && other.Account != id && !other.Guest {
				p.Rivals = append(p.Rivals, other.Name)
			}
		}
		all = append(all, p)
	}
	return all[:min(len(all), matchesShown)], nil
}

func (s *site) playerJSON(r *request) (any, error) { return s.player(r) }

func (s *site) playerPage(r *request) (any, error) {
	p, err := s.player(r)
	return page{Template: "player", Title: say.Raw(p.Name), JSON: r.link("/api/players/"+p.Name, nil), Body: p}, err
}
