package web

import (
	"errors"
	"net/url"
	"strconv"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/store"
)

const (
	daysShown     = 7
	levelsInBlock = 25
	echoWidth     = 40 // of what a refusal repeats from the address
)

// choice is one part of a board, with the other parts that its page links to.
type choice struct {
	boards.Part
	rows [][]link
}

// link is one value of a board's parameter.
type link struct {
	value string
	name  say.Text
}

func pathOf(p boards.Part) string {
	if p.Game == nil {
		return "/boards/" + p.Board.ID
	}
	return "/boards/" + p.Game.ID + "/" + p.Board.ID
}

func queryOf(p boards.Part) url.Values { return with(nil, boards.Parameter(p.Board), p.Value) }

func titleOf(p boards.Part) say.Text {
	if p.Board.PerDay {
		p.Name = say.Raw(p.Value) // a page may be read after its day
	}
	return say.Join(" · ", p.Board.Name, p.Name)
}

// choose finds a part of a board by its parameter's value. An empty value is the default part.
func (s *site) choose(g *games.Game, b *games.Board, value string) (c choice, err error) {
	// Asking as nobody leaves out every private pack.
	if c.Part, err = s.Boards.Find(0, g, b, value); err != nil {
		if !errors.As(err, new(boards.ValueError)) {
			err = notFound(err)
		}
		return c, err
	}
	switch {
	case b.PerDay:
		c.rows, err = nearbyDays(c.Value, s.Now())
	case b.PerLevel:
		c.rows, err = s.nearbyLevels(c.Part)
	case c.Value != "":
		c.rows = [][]link{s.fixedParts(g, b)}
	}
	return c, err
}

// partOf finds the part that a stored key names, unless it is of a level or of a board that is gone.
func (s *site) partOf(key store.BoardKey) (boards.Part, bool) {
	p, ok := s.Boards.PartOf(key, s.Host.Games())
	if ok && p.Board.Periods {
		p.Value, p.Name = "", say.Text{} // all time goes without saying
	}
	return p, ok && p.Game != nil && !p.Board.PerLevel
}

// fixedParts are a board's periods or its option's choices, if it has either.
func (s *site) fixedParts(g *games.Game, b *games.Board) (links []link) {
	if b.Periods || b.PerOption != "" {
		parts, _ := s.Boards.Parts(g, b) // fails only for levels
		for _, p := range parts {
			links = append(links, link{p.Value, p.Name})
		}
	}
	return links
}

func nearbyDays(value string, now time.Time) ([][]link, error) {
	today := store.Day(now)
	day, err := time.Parse(time.DateOnly, value)
	if err != nil || value > today {
		return nil, say.No("day must be a date such as %s, and no later.", "day 값은 %s처럼 쓴 날짜여야 하고, 그보다 나중일 수 없습니다.").F(today)
	}
	var days []link
	for at := day.AddDate(0, 0, daysShown/2); len(days) < daysShown; at = at.AddDate(0, 0, -1) {
		switch other := store.Day(at); {
		case other == today:
			days = append(days, link{other, boards.Today.Name()})
		case other < today:
			days = append(days, link{other, say.T(at.Format("Jan 2"), at.Format("1월 2일"))})
		}
	}
	return [][]link{days}, nil
}

// nearbyLevels lists the public packs, and of the part's pack the levels of its block and the first of every other.
func (s *site) nearbyLevels(p boards.Part) ([][]link, error) {
	entries, err := s.Packs.List(0, p.Game)
	var packs, levels []link
	for _, e := range entries {
		if e.Name != p.Pack {
			packs = append(packs, link{e.Name + "/1", e.Title})
			continue
		}
		packs = append(packs, link{p.Value, e.Title})
		for n := 1; n <= e.Count; n++ {
			label := strconv.Itoa(n)
			if (n-1)/levelsInBlock == (p.Number-1)/levelsInBlock {
				levels = append(levels, link{e.Name + "/" + label, say.Raw(label)})
			} else if n%levelsInBlock == 1 {
				levels = append(levels, link{e.Name + "/" + label, say.Raw(label + "…")})
			}
		}
	}
	return [][]link{packs, levels}, err
}
