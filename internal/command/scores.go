package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/store"
)

type scoreJSON struct {
	arcade.BoardLine
	Part string `json:"part,omitempty"` // where several parts of a board are listed together
	Game string `json:"game,omitempty"` // where several games are
}

// scoreFlags pick a part of a split board.
type scoreFlags struct {
	bots                     bool
	limit                    int
	period, day, level, pack string
	options                  games.Options
}

// part is one list of a board.
type part struct {
	label   string
	key     store.BoardKey
	limit   int
	private bool
}

func declareScoreFlags(flags *pflag.FlagSet, lang say.Lang) {
	flags.Bool("bots", false, say.T("list programs too", "프로그램의 기록도 보기").In(lang))
	flags.Int("limit", usualScores, say.T("list at most `N` lines", "최대 `N`줄까지 보기").In(lang))
	flags.String("period", "", say.T("the `PERIOD`: today, week or all", "기간(`PERIOD`): today, week, all").In(lang))
	flags.String("day", "", say.T("the daily of `YYYY-MM-DD`", "`YYYY-MM-DD`의 오늘의 도전").In(lang))
	flags.String("level", "", say.T("the board of the level `PACK/N`", "`PACK/N` 레벨의 순위표").In(lang))
	flags.String("pack", "", say.T("the record of each level in the pack `NAME`", "`NAME` 팩의 레벨별 최고 기록").In(lang))
}

func splitsABoard(g *games.Game, option string) bool {
	return slices.ContainsFunc(g.Boards, func(b games.Board) bool { return b.PerOption == option })
}

func (s *Set) scores(_ context.Context, c *Call) error {
	f := scoreFlags{
		bots: c.isSet("bots"), period: c.flag("period"), day: c.flag("day"), level: c.flag("level"), pack: c.flag("pack"), options: c.options(),
	}
	if f.limit, _ = c.flags.GetInt("limit"); f.limit < 1 || f.limit > maxScores {
		return cli.Misuse(say.No("--limit is a number from 1 to %d.", "--limit 값은 1부터 %d까지입니다.").F(maxScores))
	}
	chosen, err := s.gameOrAll(c.word(0))
	if err != nil {
		return err
	}
	if c.word(0) == "" {
		chosen = f.overview(chosen)
		if !c.flags.Changed("limit") {
			f.limit = overviewScores
		}
	}

	all, text := []scoreJSON{}, []say.Text{}
	for _, g := range chosen {
		board, err := findBoard(g, c.word(1), f)
		if err != nil {
			return err
		}
		lines, err := s.readBoard(c, g, board, f)
		if err != nil {
			return err
		}
		text = append(text, say.Join("\n", say.Join(": ", g.Name, board.Name), scoreTable(board, lines, f.bots)), say.Text{})
		for _, line := range lines {
			if c.word(0) == "" {
				line.Game = g.ID
			}
			all = append(all, line)
		}
	}
	return c.answer(all, text[:len(text)-1]...)
}

// overview picks the games that have a board for the flags. If none has it keeps them all, for findBoard to refuse.
func (f scoreFlags) overview(all []*games.Game) []*games.Game {
	fitting := slices.DeleteFunc(slices.Clone(all), func(g *games.Game) bool { return !slices.ContainsFunc(g.Boards, f.applyTo) })
	if len(fitting) == 0 {
		return all
	}
	return fitting
}

func (f scoreFlags) applyTo(b games.Board) bool { return f.unusedBy(&b) == "" }

// findBoard finds a board by name. With none it is the game's first that the flags apply to.
func findBoard(g *games.Game, id string, f scoreFlags) (*games.Board, error) {
	board := g.Board(strings.ToLower(id))
	if id == "" && len(g.Boards) > 0 {
		board = &g.Boards[max(0, slices.IndexFunc(g.Boards, f.applyTo))]
	}
	if board == nil {
		return nil, say.No("%s has no board %q. Its boards are %s.", "%s에는 %q 순위표가 없습니다. 순위표: %s").
			F(g.Name, plain.Clip(id, echoLength), strings.Join(ids(g.Boards, func(b games.Board) string { return b.ID }), ", "))
	}
	if flag := f.unusedBy(board); flag != "" {
		return nil, cli.Misuse(say.No("The board %s %s takes no --%s.", "%s %s 순위표에는 --%s 옵션이 없습니다.").F(g.ID, board.ID, flag))
	}
	return board, nil
}

// unusedBy names a flag that was given but means nothing for a board.
func (f scoreFlags) unusedBy(b *games.Board) string {
	switch {
	case f.period != "" && !b.Periods:
		return "period"
	case f.day != "" && !b.PerDay:
		return "day"
	case f.level != "" && !b.PerLevel:
		return "level"
	case f.pack != "" && !b.PerLevel:
		return "pack"
	}
	for id := range f.options {
		if id != b.PerOption {
			return id
		}
	}
	return ""
}

func (s *Set) readBoard(c *Call, g *games.Game, b *games.Board, f scoreFlags) (all []scoreJSON, err error) {
	viewer, err := c.Visitor.Account()
	if err != nil {
		return nil, err
	}
	parts, err := s.parts(viewer.ID, g, b, f)
	if err != nil {
		return nil, err
	}
	for _, p := range parts {
		if len(all) >= f.limit {
			break
		}
		lines, err := s.readPart(viewer.ID, p, f)
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			all = append(all, scoreJSON{BoardLine: arcade.NewBoardLine(b, line), Part: p.label})
		}
	}
	return all[:min(len(all), f.limit)], nil
}

func (s *Set) readPart(viewer store.AccountID, p part, f scoreFlags) ([]store.Line, error) {
	if !p.private {
		return s.Store.Top(p.key, f.bots, cmp.Or(p.limit, f.limit))
	}
	own, err := s.Store.OwnLine(p.key, f.bots, viewer)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	own.Rank = max(own.Rank, 1) // an unlisted line has no rank
	return []store.Line{own}, err
}

// parts lists what the flags ask for. A board whose part they do not name gives today, or all its parts.
func (s *Set) parts(viewer store.AccountID, g *games.Game, b *games.Board, f scoreFlags) ([]part, error) {
	switch {
	case b.PerLevel:
		return s.levelParts(viewer, g, b, f)
	case b.PerOption != "":
		return optionParts(g, b, f)
	case b.PerDay:
		day := cmp.Or(f.day, store.Day(s.Store.Now()))
		if _, err := time.Parse(time.DateOnly, day); err != nil {
			return nil, cli.Misuse(say.No("--day is a date such as 2026-01-31.", "--day에는 2026-01-31 같은 날짜를 적습니다."))
		}
		return []part{{key: store.Board(g, b, day)}}, nil
	}
	period := cmp.Or(store.Period(f.period), store.AllTime)
	if !slices.Contains(store.Periods, period) {
		return nil, errChoice("period", "today", "week", "all")
	}
	return []part{{key: store.Board(g, b, period.Part(s.Store.Now()))}}, nil
}

func errChoice(flag string, choices ...string) error {
	return cli.Misuse(say.No("--%s must be one of %s.", "--%s 값은 다음 중 하나여야 합니다: %s").F(flag, strings.Join(choices, ", ")))
}

func optionParts(g *games.Game, b *games.Board, f scoreFlags) (parts []part, err error) {
	choices := choiceIDs(store.SplitOption(g, b))
	if choice, given := f.options[b.PerOption]; given {
		if !slices.Contains(choices, choice) {
			return nil, errChoice(b.PerOption, choices...)
		}
		return []part{{key: store.Board(g, b, choice)}}, nil
	}
	for _, choice := range choices {
		parts = append(parts, part{label: choice, key: store.Board(g, b, choice), limit: max(f.limit/len(choices), 1)})
	}
	return parts, nil
}

// levelParts is one level's board, or else the record of each level of one pack or of all the built-in ones.
func (s *Set) levelParts(viewer store.AccountID, g *games.Game, b *games.Board, f scoreFlags) (parts []part, err error) {
	number, all, source := 0, g.Packs.BuiltIn(), games.BuiltIn
	if f.level != "" {
		if f.pack, number, err = parseLevel(f.level, f.pack); err != nil {
			return nil, err
		}
	}
	if f.pack != "" {
		all = make([]games.Pack, 1)
		if all[0], source, err = s.Packs.Find(viewer, g, f.pack); err != nil {
			return nil, err
		}
	}
	for _, pack := range all {
		for i, level := range pack.Items {
			p := part{key: store.LevelBoard(g, b, source, level), private: source == games.Private}
			if i+1 == number {
				return []part{p}, nil
			}
			p.label, p.limit = fmt.Sprintf("%s/%d", pack.Name, i+1), 1
			parts = append(parts, p)
		}
	}
	if number != 0 {
		return nil, say.No("Pack %s has levels 1 to %d.", "%s 팩의 레벨은 1부터 %d까지입니다.").F(all[0].Name, len(parts))
	}
	return parts, nil
}

func scoreTable(b *games.Board, lines []scoreJSON, bots bool) say.Text {
	if len(lines) == 0 && !bots {
		return say.T("  No person has a score here yet. --bots lists programs too.", "  아직 사람의 기록이 없습니다. --bots를 붙이면 프로그램도 나옵니다.")
	}
	if len(lines) == 0 {
		return say.T("  Nobody has a score here yet.", "  아직 기록이 없습니다.")
	}
	rows := make([][]string, len(lines))
	for i, line := range lines {
		var clock string
		if b.Timed {
			clock = say.Clock(time.Duration(line.Millis) * time.Millisecond)
		}
		if line.Bot {
			line.Name += " (bot)"
		}
		rows[i] = []string{line.Part, strconv.Itoa(line.Rank), line.Name, b.Format(line.Score), clock, line.Match}
	}
	return cli.Columns(rows, 1, 3, 4)
}
