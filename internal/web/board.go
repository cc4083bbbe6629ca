package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/web/cells"
)

const (
	mostLines, mostPages = 100, 10_000

	previewWidth, previewHeight = 64, 22
)

var starsPart = boards.Part{Board: boards.Stars, Key: store.StarsBoard}

// boardLine is a board's line with what a page shows of it.
type boardLine struct {
	boards.LineJSON

	Titled say.Text `json:"-"` // the name with its title, or the house's label
	Shown  say.Text `json:"-"` // the score with its unit
	Tie    say.Text `json:"-"`
	Day    string   `json:"-"`
	Replay string   `json:"-"`
	House  bool     `json:"-"`
	Sought bool     `json:"-"`

	tally store.Tally
}

func (r *request) lineOf(b *games.Board, l store.Line) boardLine {
	shown := boardLine{
		LineJSON: boards.NewLineJSON(b, l), Titled: stars.Titled(l.Name, l.Badge), Shown: boards.Score(b, l.Score), Tie: boards.Tie(b, l.Tie),
		Day: store.Day(l.At), Replay: r.matchLink(l.Match), tally: store.Tally{Score: l.Score, Tie: l.Tie},
	}
	switch {
	case b.Timed:
		shown.Tie = say.Raw(fmt.Sprintf("%s.%d", say.Clock(time.Duration(l.Tie)*time.Millisecond), l.Tie%1000/100))
	case b == boards.Stars:
		shown.Shown = say.Raw("★ " + say.Number(l.Score))
	}
	return shown
}

func (s *site) lines(r *request, p boards.Part, bots bool, offset, limit int) ([]boardLine, error) {
	stored, err := s.Boards.Page(p.Key, bots, offset, limit)
	lines := make([]boardLine, len(stored))
	for i, l := range stored {
		lines[i] = r.lineOf(p.Board, l)
	}
	return lines, err
}

// listing is the page of a board that a request asks for.
type listing struct {
	choice
	bots        bool
	page, limit int
	lines       []boardLine
	more        bool
	absent      string // a player who was sought, and has no line here
}

// findBoard takes a board's ID or its name, in any case.
func (s *site) findBoard(game, board string) (*games.Game, *games.Board, error) {
	g, err := s.Host.Game(game)
	if err != nil && board == "" && strings.EqualFold(game, boards.Stars.ID) {
		return nil, boards.Stars, nil
	} else if err != nil {
		return nil, nil, err
	}
	i := slices.IndexFunc(g.Boards, func(b games.Board) bool { return board == "" || strings.EqualFold(b.ID, board) })
	if i < 0 {
		i = slices.IndexFunc(g.Boards, func(b games.Board) bool { return strings.EqualFold(b.Name.EN, board) || b.Name.KO == board })
	}
	if i < 0 {
		return nil, nil, say.No("%s has no board named %s.", "%s에는 %s(이)라는 순위표가 없습니다.").F(g.Name, plain.Clip(board, echoWidth))
	}
	return g, &g.Boards[i], nil
}

func (s *site) list(r *request) (l listing, err error) {
	g, b, err := s.findBoard(r.PathValue("game"), r.PathValue("board"))
	if err != nil {
		return l, notFound(err)
	}
	if l.choice, err = s.choose(g, b, r.query.Get(boards.Parameter(b))); err != nil {
		return l, err
	}
	if l.bots, err = strconv.ParseBool(cmp.Or(r.query.Get("bots"), "0")); err != nil {
		return l, say.No("bots must be 1 or 0.", "bots 값은 1 또는 0이어야 합니다.")
	}
	if l.limit, err = r.number("limit", mostLines, 1, mostLines); err != nil {
		return l, err
	}
	if l.page, err = r.number("page", 1, 1, mostPages); err != nil {
		return l, err
	}
	rank, err := s.seek(&l, r.query.Get("player"))
	if err != nil {
		return l, err
	}
	l.lines, err = s.lines(r, l.Part, l.bots, (l.page-1)*l.limit, l.limit+1)
	if l.more = len(l.lines) > l.limit; l.more {
		l.lines = l.lines[:l.limit]
	}
	for i := range l.lines {
		l.lines[i].Sought = l.lines[i].Rank == rank
	}
	return l, err
}

// seek turns a listing to the page with a player's line, and returns its rank, or 0.
func (s *site) seek(l *listing, name string) (rank int, err error) {
	if name == "" {
		return 0, nil
	}
	player, err := s.Accounts.Find(name)
	if err != nil {
		return 0, notFound(err)
	}
	own, err := s.Boards.OwnLine(l.Key, l.bots, player.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return 0, err
	}
	if own.Rank == 0 {
		l.absent = player.Name
	} else {
		l.page = (own.Rank-1)/l.limit + 1
	}
	return own.Rank, nil
}

func (s *site) boardJSON(r *request) (any, error) {
	l, err := s.list(r)
	return l.lines, err
}

// withHouse puts the house's scores, unranked, among the lines of a board that has few.
func (s *site) withHouse(r *request, l listing) []boardLine {
	if l.page > 1 || l.more || len(l.lines) >= boards.Crowded {
		return l.lines
	}
	ctx, cancel := context.WithTimeout(r.Context(), houseWait)
	defer cancel()
	scores, _ := s.Host.HouseScores(ctx, l.Part) // if they cannot be had, the board shows without them
	lines := l.lines
	for _, score := range scores {
		house := r.lineOf(l.Board, store.Line{Score: score.Score, Tie: score.Tie, Match: score.Match})
		house.Titled, house.Day, house.House = match.HouseLabel(score.Skill), "", true
		lines = boards.InsertHouse(l.Board, lines, house, func(line boardLine) store.Tally { return line.tally })
	}
	return lines
}

type tab struct {
	Name    say.Text
	Link    string
	Current bool
}

// form is an address as a form's action and its hidden fields.
type form struct {
	Action string
	Fields url.Values
}

type boardBody struct {
	Heading say.Text
	Board   *games.Board
	Poster  template.HTML
	Boards  []tab
	Parts   [][]tab
	Bots    bool
	Toggle  form // of Bots
	Level   *games.Item
	Preview template.HTML
	Lines   []boardLine
	Absent  string

	Page           int
	Previous, Next string
}

// ShowsTie reports whether the board has a column for what breaks ties.
func (b boardBody) ShowsTie() bool { return b.Board.Timed || !b.Board.TieUnit.IsZero() }

func (s *site) boardPage(r *request) (any, error) {
	l, err := s.list(r)
	if err != nil {
		return nil, err
	}
	bots, toggled := "", "1"
	if l.bots {
		bots, toggled = toggled, bots
	}
	path, query := pathOf(l.Part), with(queryOf(l.Part), "bots", bots)
	body := boardBody{
		Heading: titleOf(l.Part), Board: l.Board, Poster: poster(l.Game, r.lang), Lines: s.withHouse(r, l), Absent: l.absent, Page: l.page,
		Bots: l.bots, Toggle: form{path, with(query, "bots", toggled)}, Boards: r.boardTabs(l, query),
	}
	for _, row := range l.rows {
		var tabs []tab
		for _, p := range row {
			tabs = append(tabs, tab{p.name, r.link(path, with(query, boards.Parameter(l.Board), p.value)), p.value == l.Value})
		}
		body.Parts = append(body.Parts, tabs)
	}
	query = with(query, "limit", r.query.Get("limit"))
	if l.page > 1 {
		body.Previous = r.link(path, with(query, "page", strconv.Itoa(l.page-1)))
	}
	if l.more && l.page < mostPages {
		body.Next = r.link(path, with(query, "page", strconv.Itoa(l.page+1)))
	}
	if l.page > 1 {
		query = with(query, "page", strconv.Itoa(l.page))
	}
	if l.Board.PerLevel {
		body.Level = &l.Level
	}
	if l.Board.PerLevel && l.Game.Packs.Preview != nil {
		body.Preview = cells.Draw(previewWidth, previewHeight, r.lang, func(c ui.Canvas) { l.Game.Packs.Preview(c, l.Level) }).TrimmedSVG()
	}
	where := r.placeOf(l.Part)
	return page{Template: "board", Title: say.Join(" · ", where.GameName, where.Title), Game: l.Game, JSON: r.link("/api"+path, query), Body: body}, nil
}

// boardTabs links to each of a game's boards, keeping the part where the other board has one like it.
func (r *request) boardTabs(l listing, query url.Values) (tabs []tab) {
	for i := 0; l.Game != nil && i < len(l.Game.Boards); i++ {
		other, kept := boards.Part{Game: l.Game, Board: &l.Game.Boards[i]}, query
		if boards.Parameter(other.Board) != boards.Parameter(l.Board) {
			kept = with(nil, "bots", query.Get("bots"))
		}
		tabs = append(tabs, tab{other.Board.Name, r.link(pathOf(other), kept), other.Board == l.Board})
	}
	return tabs
}

func (s *site) boardsPage(*request) (any, error) {
	return page{Template: "boards", Title: say.T("Boards", "순위표"), JSON: "/api/games"}, nil
}
