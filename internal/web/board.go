package web

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/store"
)

const (
	mostLines = 100

	previewWidth, previewHeight = 64, 22
)

// line is a board's line with what a page shows of it.
type line struct {
	boards.LineJSON

	Shown string `json:"-"` // the score as the board writes it
	Time  string `json:"-"`
	Day   string `json:"-"`
}

func lineOf(b *games.Board, l store.Line) line {
	shown := line{LineJSON: boards.NewLineJSON(b, l), Shown: b.Format(l.Score), Day: store.Day(l.At)}
	if b.Timed {
		shown.Time = fmt.Sprintf("%s.%d", say.Clock((time.Duration(l.Tie) * time.Millisecond).Truncate(time.Second)), l.Tie%1000/100)
	}
	return shown
}

func (s *site) top(c boards.Part, bots bool, limit int) ([]line, error) {
	stored, err := s.Boards.Top(c.Key, bots, limit)
	lines := make([]line, len(stored))
	for i, l := range stored {
		lines[i] = lineOf(c.Board, l)
	}
	return lines, err
}

// listing is the board that a request asks for.
type listing struct {
	choice
	bots  bool
	lines []line
}

func (s *site) list(r *request) (l listing, err error) {
	g, err := s.Host.Game(r.PathValue("game"))
	if err != nil {
		return l, notFound(err)
	}
	id := r.PathValue("board")
	if id == "" && len(g.Boards) > 0 {
		id = g.Boards[0].ID
	}
	b := g.Board(id)
	if b == nil {
		return l, notFound(say.No("%s has no board named %s.", "%s에는 %s(이)라는 순위표가 없습니다.").F(g.Name, plain.Clip(id, echoWidth)))
	}
	if l.choice, err = s.choose(g, b, r.query.Get(boards.Parameter(b))); err != nil {
		return l, err
	}
	if l.bots, err = strconv.ParseBool(cmp.Or(r.query.Get("bots"), "0")); err != nil {
		return l, say.No("bots must be 1 or 0.", "bots 값은 1 또는 0이어야 합니다.")
	}
	limit, err := strconv.Atoi(cmp.Or(r.query.Get("limit"), strconv.Itoa(mostLines)))
	if err != nil || limit < 1 || limit > mostLines {
		return l, say.No("limit must be from 1 to %d.", "limit 값은 1부터 %d까지여야 합니다.").F(mostLines)
	}
	l.lines, err = s.top(l.Part, l.bots, limit)
	return l, err
}

func (s *site) boardJSON(r *request) (any, error) {
	l, err := s.list(r)
	return l.lines, err
}

type tab struct {
	Name    say.Text
	Link    string
	Current bool
}

type boardBody struct {
	Heading say.Text
	Timed   bool
	Poster  *picture
	Boards  []tab
	Parts   [][]tab
	Bots    tab
	Level   *games.Item
	Preview *picture
	Lines   []line
}

func (s *site) boardPage(r *request) (any, error) {
	l, err := s.list(r)
	if err != nil {
		return nil, err
	}
	bots, toggled := "", "1"
	if l.bots {
		bots, toggled = toggled, bots
	}
	parameter, query := boards.Parameter(l.Board), with(queryOf(l.Part), "bots", bots)
	body := boardBody{
		Heading: titleOf(l.Part), Timed: l.Board.Timed, Poster: poster(l.Game, r.lang), Lines: l.lines,
		Bots: tab{say.T("Include bots", "봇 포함"), r.link(pathOf(l.Part), with(query, "bots", toggled)), l.bots},
	}
	for i := range l.Game.Boards {
		other := boards.Part{Game: l.Game, Board: &l.Game.Boards[i]}
		kept := query
		if boards.Parameter(other.Board) != parameter {
			kept = with(nil, "bots", bots)
		}
		body.Boards = append(body.Boards, tab{other.Board.Name, r.link(pathOf(other), kept), other.Board == l.Board})
	}
	for _, row := range l.rows {
		var tabs []tab
		for _, p := range row {
			tabs = append(tabs, tab{p.name, r.link(pathOf(l.Part), with(query, parameter, p.value)), p.value == l.Value})
		}
		body.Parts = append(body.Parts, tabs)
	}
	if l.Board.PerLevel {
		body.Level = &l.Level
	}
	if l.Board.PerLevel && l.Game.Packs.Preview != nil {
		body.Preview = draw(previewWidth, previewHeight, r.lang, func(c ui.Canvas) { l.Game.Packs.Preview(c, l.Level) })
	}
	return page{Template: "board", Title: say.Join(" · ", l.Game.Name, titleOf(l.Part)), Game: l.Game, JSON: r.link("/api"+pathOf(l.Part), query), Body: body}, nil
}
