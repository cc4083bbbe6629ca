package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

const (
	daysShown     = 7
	levelsInBlock = 25
	echoWidth     = 40 // of what a refusal repeats from the address
)

// choice is one list of lines: a board, and for a split board one of its parts.
type choice struct {
	game  *games.Game
	board *games.Board
	key   store.BoardKey

	parameter, value string   // how a query names the part
	part             say.Text // how a page does
	rows             [][]part // the other parts within reach
	level            *games.Item
}

// part is one value of a choice's parameter.
type part struct {
	value   string
	name    say.Text
	current bool
}

func (c choice) path() string { return "/boards/" + c.game.ID + "/" + c.board.ID }

func (c choice) query() url.Values {
	if c.parameter == "" {
		return nil
	}
	return url.Values{c.parameter: {c.value}}
}

func (c choice) title() say.Text { return say.Join(" · ", c.board.Name, c.part) }

// parameterOf is the query parameter that picks a part of a board, if it has parts.
func parameterOf(b *games.Board) string {
	switch {
	case b.Periods:
		return "period"
	case b.PerDay:
		return "day"
	case b.PerLevel:
		return "level"
	}
	return b.PerOption
}

// choose finds a part of a board by its parameter's value. An empty value is the default part.
func (s *site) choose(g *games.Game, b *games.Board, value string) (choice, error) {
	c := choice{game: g, board: b, key: store.Board(g, b, ""), parameter: parameterOf(b)}
	var err error
	switch {
	case b.Periods:
		err = c.pick(fixedParts(g, b), cmp.Or(value, string(store.AllTime)))
		c.key = store.Board(g, b, store.Period(c.value).Part(s.Store.Now()))
	case b.PerOption != "":
		err = c.pick(fixedParts(g, b), cmp.Or(value, store.SplitOption(g, b).Default))
		c.key = store.Board(g, b, c.value)
	case b.PerDay:
		err = c.pickDay(value, s.Store.Now())
	case b.PerLevel:
		err = c.pickLevel(value, s.Packs)
	}
	return c, err
}

// chosenBy finds the choice that a stored key is of, unless it is of a level or of a board that is gone.
func (s *site) chosenBy(key store.BoardKey) (choice, bool) {
	g, b, value, ok := key.Split(s.Host.Games())
	if !ok || b.PerLevel {
		return choice{}, false
	}
	c, err := s.choose(g, b, value)
	if b.Periods {
		c.parameter, c.part = "", say.Text{} // all time goes without saying
	}
	return c, err == nil
}

// fixedParts are a board's periods or its option's choices, if it has either.
func fixedParts(g *games.Game, b *games.Board) (parts []part) {
	if b.Periods {
		for _, period := range store.Periods {
			parts = append(parts, part{value: string(period), name: period.Name()})
		}
	}
	for _, c := range store.SplitOption(g, b).Choices {
		parts = append(parts, part{value: c.ID, name: c.Name})
	}
	return parts
}

func valuesOf(parts []part) (values []string) {
	for _, p := range parts {
		values = append(values, p.value)
	}
	return values
}

func (c *choice) pick(parts []part, value string) error {
	i := slices.Index(valuesOf(parts), value)
	if i < 0 {
		return say.No("%s must be one of: %s.", "%s 값은 다음 중 하나여야 합니다: %s.").F(c.parameter, strings.Join(valuesOf(parts), ", "))
	}
	parts = slices.Clone(parts)
	parts[i].current = true
	c.value, c.part, c.rows = value, parts[i].name, append(c.rows, parts)
	return nil
}

func (c *choice) pickDay(value string, now time.Time) error {
	today := store.Day(now)
	value = cmp.Or(value, today)
	day, err := time.Parse(time.DateOnly, value)
	if err != nil || value > today {
		return say.No("day must be a date such as %s, and no later.", "day 값은 %s처럼 쓴 날짜여야 하고, 그보다 나중일 수 없습니다.").F(today)
	}
	var days []part
	for at := day.AddDate(0, 0, daysShown/2); len(days) < daysShown; at = at.AddDate(0, 0, -1) {
		switch other := store.Day(at); {
		case other == today:
			days = append(days, part{value: other, name: store.Today.Name()})
		case other < today:
			days = append(days, part{value: other, name: say.T(at.Format("Jan 2"), at.Format("1월 2일"))})
		}
	}
	err = c.pick(days, value)
	c.part, c.key = say.Raw(value), store.Board(c.game, c.board, value)
	return err
}

func (c *choice) pickLevel(value string, library *packs.Library) error {
	// Asking as nobody leaves out every private pack.
	entries, err := library.List(0, c.game)
	if err != nil {
		return err
	}
	name, digits, _ := strings.Cut(value, "/")
	i := slices.IndexFunc(entries, func(e packs.Entry) bool { return name == "" || e.Name == packs.Canonical(name) })
	if i < 0 {
		return notFound(say.No("There is no public pack named %s.", "%s(이)라는 공개 팩이 없습니다.").F(plain.Clip(name, echoWidth)))
	}
	entry := entries[i]
	pack, err := library.Load(c.game, entry)
	if err != nil {
		return notFound(err)
	}
	number, err := strconv.Atoi(cmp.Or(digits, "1"))
	if err != nil || number < 1 || number > len(pack.Items) {
		return say.No("level must be from %[1]s/1 to %[1]s/%[2]d.", "level 값은 %[1]s/1부터 %[1]s/%[2]d까지여야 합니다.").F(entry.Name, len(pack.Items))
	}

	var others, levels []part
	for j, e := range entries {
		others = append(others, part{e.Name + "/1", e.Title, i == j})
	}
	// The levels of this block, and the first of every other.
	for n := 1; n <= len(pack.Items); n++ {
		label := strconv.Itoa(n)
		if (n-1)/levelsInBlock == (number-1)/levelsInBlock {
			levels = append(levels, part{entry.Name + "/" + label, say.Raw(label), n == number})
		} else if n%levelsInBlock == 1 {
			levels = append(levels, part{entry.Name + "/" + label, say.Raw(label + "…"), false})
		}
	}
	c.level = &pack.Items[number-1]
	c.value, c.rows = entry.Name+"/"+strconv.Itoa(number), [][]part{others, levels}
	c.part = say.Join(" ", entry.Title, say.Raw(strconv.Itoa(number)))
	c.key = store.LevelBoard(c.game, c.board, entry.Source, *c.level)
	return nil
}
