package web

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/web/cells"
)

func matchPath(id string) string { return "/matches/" + id }

// matchLink is "" where no match stands behind a line.
func (r *request) matchLink(id string) string {
	if id == "" {
		return ""
	}
	return r.link(matchPath(id), nil)
}

// preview is what a page's Open Graph tags say.
type preview struct {
	Description  say.Text
	URL, Picture string
}

// entrant is who sat in a seat, and how it went for them.
type entrant struct {
	Name   say.Text
	Member string // the name of their page, if they have one
	Bot    bool
	Result say.Text
	Won    bool
	CPU    bool
}

// summary is a finished match in words.
type summary struct {
	Title    say.Text // the game and the mode
	Result   say.Text // who played, and how it ended
	Entrants []entrant
	Day      string
}

func (s *site) summarize(m *store.Match) (summary, error) {
	g, mode, err := s.Host.GameOf(m)
	if err != nil {
		return summary{}, err
	}
	sum := summary{Title: say.Join(" · ", g.Name, match.Describe(g, m)), Entrants: entrants(g, mode, m), Day: store.Day(m.UpdatedAt)}
	for _, e := range sum.Entrants {
		if !e.CPU {
			sum.Result = say.Join(", ", sum.Result, say.Join(": ", e.Name, e.Result))
		}
	}
	return sum, nil
}

// entrants lists a finished match's seats. One person who played them all is listed once.
func entrants(g *games.Game, mode *games.Mode, m *store.Match) (all []entrant) {
	for i, seat := range m.Seats[:min(len(m.Seats), len(m.Result))] {
		e := entrant{Name: publicName(seat), Bot: seat.Bot, Result: match.ResultLine(g, m, games.Seat(i)), Won: m.Result[i].Outcome == games.Win && !mode.Hotseat}
		switch level := m.Setup.Seats[i]; {
		case level != games.Person:
			e.Name, e.CPU = say.Join(" ", say.Raw("CPU"), levelName(mode, level)), true
		case m.House > 0:
			e.Name = match.HouseLabel(games.Skill(m.House - 1))
		case seat.Account == 0:
			e.Name = say.T("A former player", "떠난 플레이어")
		case !seat.Guest:
			e.Member = seat.Name
		}
		if all = append(all, e); mode.Hotseat {
			break
		}
	}
	return all
}

// levelName names a CPU's level as the mode's menu does.
func levelName(mode *games.Mode, level string) say.Text {
	for _, option := range mode.Options {
		if choice := option.Choice(level); choice != nil {
			return choice.Name
		}
	}
	return say.Raw(level)
}

// recording is a replay on a page.
type recording struct {
	Link, Events string
	Length       int64 // in milliseconds
	Still        still
}

func (r *request) record(replay *match.Replay) (*recording, error) {
	last, at, err := lastScreen(replay, r.lang)
	if err != nil {
		return nil, err
	}
	id := replay.Match.ID
	return &recording{r.matchLink(id), r.link(matchPath(id)+"/events", nil), newTimeline(replay).length().Milliseconds(), last.still(at)}, nil
}

// publicMatch is what a stranger may know of a match: its replay, or else only its outline and the reason why it is closed.
type publicMatch struct {
	match.Outline
	summary
	replay *match.Replay
	closed error
}

func (s *site) findMatch(r *request) (f publicMatch, err error) {
	if f.Outline, err = s.Host.Outline(r.PathValue("id")); err != nil {
		return f, notFound(err)
	}
	f.replay, err = s.Host.PublicReplay(r.payer, f.ID)
	switch {
	case err == nil:
		f.summary, err = s.summarize(&f.replay.Match)
		return f, err
	case !say.IsRefusal(err) || errors.Is(err, budget.ErrMemory):
		return f, err
	}
	f.Title, f.closed = f.Game.Name, err
	if f.Mode != nil {
		f.Title = say.Join(" · ", f.Game.Name, f.Mode.Name)
	}
	if f.Result = say.Reason(err); f.Mode != nil && match.ShowsSolution(f.Mode) {
		f.Result = say.T("This run would give a solution away. It opens in the terminal once you have solved its level.",
			"풀이가 드러나는 게임입니다. 그 레벨을 직접 풀고 나면 터미널에서 볼 수 있습니다.")
	}
	return f, nil
}

type matchBody struct {
	summary
	Recording *recording // nil for a match that is closed
	Sound     bool
	Watch     string // the name of someone who may be playing it now

	Invitation say.Text
	Command    string
}

func (s *site) matchPage(r *request) (any, error) {
	f, err := s.findMatch(r)
	if err != nil {
		return nil, err
	}
	body := matchBody{summary: f.summary, Sound: hasSound(f.Game), Invitation: say.T("Play it yourself:", "직접 해 보세요:"), Command: s.SSHTerminal(f.Game.ID)}
	switch {
	case f.Mode == nil:
	case f.closed == nil && s.Races.HasGhost(&f.replay.Match) == nil:
		body.Invitation, body.Command = say.T("Race this run:", "이 기록과 겨뤄 보세요:"), s.SSHTerminal("race", f.ID)
	case f.closed != nil && match.ShowsSolution(f.Mode):
		body.Invitation, body.Command = say.T("If you have, watch it there:", "이미 풀었다면 이렇게 보세요:"), s.SSHTerminal("replay", f.ID)
	default:
		body.Command = s.SSHTerminal(f.Game.ID, f.Mode.ID)
	}
	if errors.Is(f.closed, match.ErrUnfinished) {
		m, _ := s.Host.Find(0, f.ID) // a match that has been closed since has no seats here
		if i := slices.IndexFunc(m.Seats, func(seat store.Seat) bool { return seat.Account != 0 && !seat.Guest }); i >= 0 {
			body.Watch = m.Seats[i].Name
		}
	}
	if f.closed == nil {
		body.Recording, err = r.record(f.replay)
	}
	link := cmp.Or(s.Site.MatchLink(f.ID), matchPath(f.ID))
	return page{Template: "match", Title: f.Title, Game: f.Game, Preview: &preview{f.Result, link, link + "/picture.png"}, Body: body}, err
}

// matchPicture is the PNG that a pasted link shows. Of a closed match it has only the game's poster.
func (s *site) matchPicture(r *request) (any, error) {
	const headingColumns = 56
	f, err := s.findMatch(r)
	if err != nil {
		return nil, err
	}
	lines := []say.Text{f.Title, f.Result}
	var picture cells.Grid
	if f.closed == nil {
		last, at, err := lastScreen(f.replay, r.lang)
		if err != nil {
			return nil, err
		}
		picture = last.grid(wideColumns, at)[1:] // the heading says what the first row does
	} else {
		lines[1], picture = say.Raw(s.Title()), cells.Draw(narrowColumns, posterHeight+5, r.lang, func(c ui.Canvas) {
			if f.Game.Poster != nil {
				f.Game.Poster(c.Sub(ui.Rect{W: c.W, H: posterHeight}))
			}
			c.CenterParagraph(posterHeight+1, c.In(f.Result), ui.Plain)
		})
	}
	heading := cells.Draw(headingColumns, len(lines), r.lang, func(c ui.Canvas) {
		for y, style := range []ui.Style{ui.Accent.Bold(), ui.Gold.Bold()} {
			c.Center(y, ui.Fit(c.In(lines[y]), c.W), style)
		}
	})
	png, err := cells.PNG(heading, picture)
	return answer{http.StatusOK, "image/png", png}, err
}
