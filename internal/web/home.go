package web

import (
	"html/template"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/web/cells"
)

const (
	podium       = 3
	recordsShown = 12
	recordsRead  = 50

	posterWidth, posterHeight = 24, 5
)

// arcadeInfo says how to get in.
type arcadeInfo struct {
	SSH         string `json:"ssh"`
	Fingerprint string `json:"fingerprint"`
	Online      int    `json:"online"`
	Name        string `json:"name,omitempty"`
	Rules       string `json:"rules,omitempty"`
	Contact     string `json:"contact,omitempty"`
}

func (s *site) arcadeInfo() (arcadeInfo, error) {
	online, err := s.Feed.Online()
	return arcadeInfo{s.SSH(), s.config.Fingerprint, online, s.Name, s.HouseRules, s.Contact}, err
}

func (s *site) arcadeJSON(*request) (any, error) { return s.arcadeInfo() }

// place names a board in JSON, and links to it on a page.
type place struct {
	Game  string `json:"game"`
	Board string `json:"board"`
	Part  string `json:"part,omitempty"` // the value of the board's parameter

	GameName say.Text `json:"-"`
	Title    say.Text `json:"-"`
	Link     string   `json:"-"`
}

func (r *request) placeOf(p boards.Part) place {
	where := place{Board: p.Board.ID, Part: p.Value, Title: titleOf(p), Link: r.link(pathOf(p), queryOf(p))}
	if p.Game != nil {
		where.Game, where.GameName = p.Game.ID, p.Game.Name
	}
	return where
}

// record is a moment when someone took the top of a board.
type record struct {
	place
	Name  string    `json:"name"`
	Score int64     `json:"score"`
	At    time.Time `json:"at"`

	Shown  say.Text `json:"-"`
	Replay string   `json:"-"`
	Ago    say.Text `json:"-"`
}

// records returns the latest records, the newest first.
func (s *site) records(r *request) ([]record, error) {
	posts, err := s.Feed.Records(recordsRead)
	records := []record{}
	for _, p := range slices.Backward(posts) {
		if c, ok := s.partOf(p.Board); ok {
			records = append(records, record{r.placeOf(c), p.Name, p.Score, stamp(p.At), boards.Score(c.Board, p.Score), r.matchLink(p.Match), ago(p.At, s.Now())})
		}
	}
	return records, err
}

func (s *site) recordsJSON(r *request) (any, error) { return s.records(r) }

type cabinet struct {
	Game   *games.Game
	Poster template.HTML
	Board  say.Text
	Lines  []boardLine
}

type homeBody struct {
	arcadeInfo
	Feature  feature
	Stars    []boardLine
	Cabinets []cabinet
	Records  []record
}

func (s *site) homePage(r *request) (_ any, err error) {
	var body homeBody
	if body.arcadeInfo, err = s.arcadeInfo(); err != nil {
		return nil, err
	}
	if body.Feature, err = s.feature(r); err != nil {
		return nil, err
	}
	if body.Stars, err = s.lines(r, starsPart, false, 0, podium); err != nil {
		return nil, err
	}
	for _, g := range s.Host.Games() {
		cab := cabinet{Game: g, Poster: poster(g, r.lang)}
		if len(g.Boards) > 0 {
			c, err := s.Boards.Find(0, g, &g.Boards[0], "")
			if err != nil {
				return nil, err
			}
			cab.Board = titleOf(c)
			if cab.Lines, err = s.lines(r, c, false, 0, podium); err != nil {
				return nil, err
			}
		}
		body.Cabinets = append(body.Cabinets, cab)
	}
	records, err := s.records(r)
	body.Records = records[:min(len(records), recordsShown)]
	return page{Template: "home", Title: say.T("Games over SSH", "SSH로 즐기는 오락실"), JSON: "/api/games", Body: body}, err
}

func poster(g *games.Game, lang say.Lang) template.HTML {
	if g == nil || g.Poster == nil {
		return ""
	}
	return cells.Draw(posterWidth, posterHeight, lang, g.Poster).TrimmedSVG()
}

// stamp is a moment as JSON gives it.
func stamp(t time.Time) time.Time { return t.UTC().Truncate(time.Second) }

func ago(then, now time.Time) say.Text {
	switch since := now.Sub(then); {
	case since < time.Minute:
		return say.T("just now", "방금")
	case since < time.Hour:
		return say.T("%d min ago", "%d분 전").F(int(since.Minutes()))
	case since < 24*time.Hour:
		return say.T("%d h ago", "%d시간 전").F(int(since.Hours()))
	}
	return say.Raw(store.Day(then))
}
