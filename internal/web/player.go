package web

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

const (
	matchesShown = 20
	namesShown   = 30
	// levelsShown bounds the ranks that one page works out for the levels of one board.
	levelsShown = 200
)

// player is all that a stranger learns of an account. Each field is copied in by name, so nothing private can slip through.
type player struct {
	Name    string     `json:"name"`
	Since   string     `json:"since"`
	Streak  int        `json:"streak"`
	Scores  []standing `json:"scores"`
	Matches []played   `json:"matches"`
	Stars   int        `json:"stars"`
	Dailies []standing `json:"dailies"`
	Levels  []standing `json:"levels"`

	id      store.AccountID
	Titled  say.Text       `json:"-"`
	Overall *standing      `json:"-"` // on the board of stars
	Playing bool           `json:"-"`
	Others  []store.Listed `json:"-"` // whose names start with this one
}

type standing struct {
	place
	boardLine
}

// cards is one heading of a player's page, with the lines under it.
type cards struct {
	Name      say.Text
	Standings []standing
}

// Cards groups the player's lines.
func (p player) Cards() []cards {
	return []cards{{say.T("On the boards", "순위"), p.Scores}, {say.T("Dailies of the last week", "지난 일주일의 오늘의 도전"), p.Dailies}, {say.T("Levels", "레벨별 순위"), p.Levels}}
}

type played struct {
	Match   string        `json:"match"`
	Game    string        `json:"game"`
	Mode    string        `json:"mode"`
	Outcome games.Outcome `json:"outcome"`
	Score   int64         `json:"score"`
	Bot     bool          `json:"bot"`
	At      time.Time     `json:"at"`

	GameName, About, Result, Ago say.Text  `json:"-"`
	Tone                         string    `json:"-"` // the outcome, where winning and losing mean something
	Rivals                       []entrant `json:"-"`
}

func (s *site) player(r *request, name string) (player, error) {
	a, err := s.Accounts.Find(name)
	if err != nil {
		return player{}, notFound(err)
	}
	p := player{
		id: a.ID, Name: a.Name, Titled: stars.Titled(a.Name, a.Badge), Since: store.Day(a.CreatedAt), Streak: stars.Streak(a, s.Now()), Stars: a.Stars,
		Scores: []standing{}, Dailies: []standing{}, Levels: []standing{},
	}
	if err := s.addStandings(r, &p); err != nil {
		return p, err
	}
	p.Matches, err = s.matches(a.ID)
	return p, err
}

// addStandings lists a player's public lines in the order of the games and their boards.
func (s *site) addStandings(r *request, p *player) error {
	lines, err := s.Boards.Lines(p.id)
	if err != nil {
		return err
	}
	// add appends what the player has on a part, as a person and as a bot.
	add := func(to *[]standing, part boards.Part) {
		for _, l := range lines {
			if err == nil && l.Board == part.Key && l.Listed {
				*to, err = s.appendStanding(r, *to, part, l)
			}
		}
	}
	var overall []standing
	if add(&overall, starsPart); len(overall) > 0 && !overall[0].Bot {
		p.Overall = &overall[0]
	}
	for _, g := range s.Host.Games() {
		for i := range g.Boards {
			b := &g.Boards[i]
			parts, failed := s.partsWithLines(g, b, lines)
			err = cmp.Or(err, failed)
			for _, part := range parts {
				switch {
				case b.PerLevel:
					add(&p.Levels, part)
				case b.PerDay:
					add(&p.Dailies, part)
				default:
					add(&p.Scores, part)
				}
			}
		}
	}
	slices.SortStableFunc(p.Dailies, func(a, b standing) int { return strings.Compare(b.Part, a.Part) })
	return err
}

// partsWithLines picks the parts of a board that hold one of the lines. It leaves out periods, and days older than a week.
func (s *site) partsWithLines(g *games.Game, b *games.Board, lines []store.Line) ([]boards.Part, error) {
	keys, prefix := map[store.BoardKey]bool{}, string(boards.Key(g, b, ""))+"/"
	for _, l := range lines {
		if strings.HasPrefix(string(l.Board)+"/", prefix) {
			keys[l.Board] = true
		}
	}
	if len(keys) == 0 {
		return nil, nil // which spares loading every pack
	}
	parts, err := s.Boards.Parts(g, b)
	if b.Periods {
		parts = []boards.Part{{Game: g, Board: b, Key: boards.Key(g, b, "")}} // all time goes without saying
	}
	parts = slices.DeleteFunc(parts, func(p boards.Part) bool { return !keys[p.Key] })
	return parts[:min(len(parts), levelsShown)], err
}

func (s *site) appendStanding(r *request, all []standing, part boards.Part, l store.Line) ([]standing, error) {
	// Among bots a player's better line has the rank, and the other is left out.
	ranked, err := s.Boards.OwnLine(l.Board, l.Bot, l.Account)
	if errors.Is(err, store.ErrNotFound) || err == nil && ranked.Bot != l.Bot {
		return all, nil
	} else if err != nil {
		return all, err
	}
	st, query := standing{r.placeOf(part), r.lineOf(part.Board, ranked)}, with(queryOf(part), "player", l.Name)
	if l.Bot {
		query = with(query, "bots", "1")
	}
	st.Link = r.link(pathOf(part), query) + "#line"
	if part.Board.PerDay || part.Board.PerLevel {
		st.Match = "" // it may be closed, and a player's JSON names only open matches
	}
	return append(all, st), nil
}

// matches lists an account's latest finished matches that anyone may see, the newest first.
func (s *site) matches(id store.AccountID) ([]played, error) {
	history, err := s.Host.PublicHistory(id, matchesShown)
	slices.SortStableFunc(history, func(a, b store.Match) int { return b.UpdatedAt.Compare(a.UpdatedAt) })
	all := []played{}
	for _, m := range history {
		g, mode, err := s.Host.GameOf(&m)
		seat, seated := m.SeatOf(id)
		if err != nil || !seated || int(seat) >= len(m.Result) {
			continue
		}
		end := m.Result[seat]
		p := played{
			Match: m.ID, Game: g.ID, Mode: mode.ID, Outcome: end.Outcome, Score: end.Score, Bot: m.Seats[seat].Bot, At: stamp(m.UpdatedAt),
			GameName: g.Name, About: match.Describe(g, &m), Result: match.ResultLine(g, &m, seat), Ago: ago(m.UpdatedAt, s.Now()),
		}
		if !mode.Hotseat {
			p.Tone = string(end.Outcome)
			p.Rivals = rivals(slices.Delete(entrants(g, mode, &m), int(seat), int(seat)+1), p.About)
		}
		all = append(all, p)
	}
	return all, err
}

// rivals names each level of CPU once, and not at all if the match's description has.
func rivals(others []entrant, about say.Text) (named []entrant) {
	for _, e := range others {
		told := strings.Contains(about.EN, " · "+strings.TrimPrefix(e.Name.EN, "CPU ")) ||
			slices.ContainsFunc(named, func(n entrant) bool { return n.Name == e.Name })
		if e.Member != "" || e.CPU && !told {
			named = append(named, e)
		}
	}
	return named
}

func (s *site) playerJSON(r *request) (any, error) { return s.player(r, r.PathValue("name")) }

// playerPage is also the search: a name that is nobody's lists those that start with it.
func (s *site) playerPage(r *request) (any, error) {
	name := strings.TrimSpace(cmp.Or(r.PathValue("name"), r.query.Get("name")))
	if name == "" {
		return nil, say.No("Type a player's name to look for.", "찾을 플레이어의 이름을 입력하세요.")
	}
	p, err := s.player(r, name)
	if errors.As(err, new(missing)) || err == nil && r.query.Has("name") {
		others, failed := s.Accounts.Search(name, namesShown)
		if failed != nil {
			return nil, failed
		}
		if p.Others = slices.DeleteFunc(others, func(l store.Listed) bool { return l.Name == p.Name }); err != nil && len(p.Others) > 0 {
			return page{Template: "search", Title: say.T("Names that start with %s", "%s(으)로 시작하는 이름").F(name), Body: p.Others}, nil
		}
	}
	if err != nil {
		return nil, err
	}
	open, _ := s.Host.Playing(0, p.id) // a match that a stranger may not see does not count
	p.Playing = slices.ContainsFunc(open, func(m store.Match) bool { return m.Status == store.Running })
	return page{Template: "player", Title: say.Raw(p.Name), JSON: r.link("/api/players/"+p.Name, nil), Body: p}, nil
}
