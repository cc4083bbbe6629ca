package boards

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// recentDays is how many of a daily's boards are listed.
const recentDays = 7

// Part is one list of lines: a whole board, or one period, day, level or choice of a split one.
type Part struct {
	Game  *games.Game // nil for Stars
	Board *games.Board
	Key   store.BoardKey
	Value string   // as a flag or a query names it: "week", "2026-01-31", "starter/3"
	Name  say.Text // empty for a whole board

	// These are set for a level.
	Pack   string
	Source games.Source
	Number int
	Level  games.Item
}

// Parameter is the flag or query parameter that picks a part of a board, or "" if the board is whole.
func Parameter(b *games.Board) string {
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

// ParameterName says what a board is split by.
func ParameterName(g *games.Game, b *games.Board) say.Text {
	switch {
	case b.PerDay:
		return say.T("day", "날짜")
	case b.PerLevel:
		return say.T("level", "레벨")
	case b.PerOption != "":
		return splitOption(g, b).Name
	}
	return say.T("period", "기간")
}

// splitOption is the option that a PerOption board has a part for each choice of.
func splitOption(g *games.Game, b *games.Board) games.Option {
	for _, mode := range g.Modes {
		if option := mode.Option(b.PerOption); option != nil {
			return *option
		}
	}
	return games.Option{}
}

// Parts lists a board's parts: its periods, its last seven days, its option's choices, or the levels of every public pack.
func (s *Service) Parts(g *games.Game, b *games.Board) (parts []Part, err error) {
	now := s.store.Now()
	switch {
	case b.Periods:
		for _, period := range Periods {
			parts = append(parts, Part{Game: g, Board: b, Key: Key(g, b, period.Part(now)), Value: string(period), Name: period.Name()})
		}
	case b.PerDay:
		for ago := range recentDays {
			parts = append(parts, dayPart(g, b, now.AddDate(0, 0, -ago), now))
		}
	case b.PerOption != "":
		for _, choice := range splitOption(g, b).Choices {
			parts = append(parts, Part{Game: g, Board: b, Key: Key(g, b, choice.ID), Value: choice.ID, Name: choice.Name})
		}
	case b.PerLevel:
		entries, err := s.packs.List(0, g)
		for i := 0; i < len(entries) && err == nil; i++ {
			var pack games.Pack
			pack, err = s.packs.Load(g, entries[i])
			parts = append(parts, LevelParts(g, b, pack, entries[i].Source)...)
		}
		return parts, err
	default:
		parts = append(parts, Part{Game: g, Board: b, Key: Key(g, b, "")})
	}
	return parts, nil
}

func dayPart(g *games.Game, b *games.Board, at, now time.Time) Part {
	day := store.Day(at)
	part := Part{Game: g, Board: b, Key: Key(g, b, day), Value: day, Name: say.Raw(day)}
	if day == store.Day(now) {
		part.Name = Today.Name()
	}
	return part
}

// LevelParts lists a PerLevel board's part for each level of a pack.
func LevelParts(g *games.Game, b *games.Board, pack games.Pack, source games.Source) []Part {
	parts, title := make([]Part, len(pack.Items)), pack.Title
	if source != games.BuiltIn {
		title = say.Raw(pack.Name)
	}
	for i, level := range pack.Items {
		parts[i] = Part{
			Game: g, Board: b, Key: LevelKey(g, b, source, level), Value: fmt.Sprintf("%s/%d", pack.Name, i+1),
			Name: say.Join(" ", title, say.Raw(say.Number(i+1))), Pack: pack.Name, Source: source, Number: i + 1, Level: level,
		}
	}
	return parts
}

// ValueError refuses a value of a board's Parameter. Its text is a sentence that begins with the parameter's name.
type ValueError struct{ say.Refusal }

func (e ValueError) Unwrap() error { return e.Refusal }

// Find finds a part by its Value, among the packs that a viewer has. An empty value is all time, today,
// the option's default or the first level.
func (s *Service) Find(viewer store.AccountID, g *games.Game, b *games.Board, value string) (Part, error) {
	switch {
	case b.PerLevel:
		return s.findLevel(viewer, g, b, value)
	case b.PerDay:
		now := s.store.Now()
		day, err := time.Parse(time.DateOnly, cmp.Or(value, store.Day(now)))
		if err != nil {
			return Part{}, ValueError{say.No("day must be a date such as %s.", "day 값은 %s처럼 쓴 날짜여야 합니다.").F(store.Day(now))}
		}
		return dayPart(g, b, day, now), nil
	case b.PerOption != "":
		value = cmp.Or(value, splitOption(g, b).Default)
	}
	parts, _ := s.Parts(g, b) // fails only for levels
	var values []string
	for _, part := range parts {
		if part.Value == value || value == "" {
			return part, nil
		}
		values = append(values, part.Value)
	}
	return Part{}, ValueError{say.No("%s must be one of: %s.", "%s 값은 다음 중 하나여야 합니다: %s.").F(Parameter(b), strings.Join(values, ", "))}
}

func (s *Service) findLevel(viewer store.AccountID, g *games.Game, b *games.Board, value string) (Part, error) {
	name, digits, _ := strings.Cut(value, "/")
	pack, source, err := s.packs.Find(viewer, g, cmp.Or(name, g.Packs.BuiltIn()[0].Name))
	if err != nil {
		return Part{}, err
	}
	number, err := strconv.Atoi(cmp.Or(digits, "1"))
	if err != nil || number < 1 || number > len(pack.Items) {
		return Part{}, ValueError{say.No("level must be from %[1]s/1 to %[1]s/%[2]d.", "level 값은 %[1]s/1부터 %[1]s/%[2]d까지여야 합니다.").
			F(pack.Name, len(pack.Items))}
	}
	return LevelParts(g, b, pack, source)[number-1], nil
}

// PartOf finds the part that a stored key names. It finds no board that is gone, and of levels only the built-in ones.
func (s *Service) PartOf(key store.BoardKey, all []*games.Game) (Part, bool) {
	if key == store.StarsBoard {
		return Part{Board: Stars, Key: key}, true
	}
	g, b, value, ok := Split(key, all)
	if !ok {
		return Part{}, false
	}
	if !b.PerLevel {
		part, err := s.Find(0, g, b, value)
		return part, err == nil
	}
	for _, pack := range g.Packs.BuiltIn() {
		if i := slices.IndexFunc(pack.Items, func(level games.Item) bool { return level.Key() == value }); i >= 0 {
			return LevelParts(g, b, pack, games.BuiltIn)[i], true
		}
	}
	return Part{}, false
}
