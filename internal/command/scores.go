package command

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/store"
)

type scoreJSON struct {
	boards.LineJSON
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

// part is a part of a board, as a listing has it.
type part struct {
	boards.Part
	label string // where several are listed together
	limit int    // of its lines, if that is less than the listing's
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
	if strings.EqualFold(c.word(0), boards.Stars.ID) && c.word(1) == "" {
		return s.starScores(c, f)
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

func (s *Set) starScores(c *Call, f scoreFlags) error {
	if flag := f.unusedBy(boards.Stars); flag != "" {
		return cli.Misuse(say.No("The board of stars takes no --%s.", "별 순위표에는 --%s 옵션이 없습니다.").F(flag))
	}
	lines, err := s.readBoard(c, nil, boards.Stars, f)
	if err != nil {
		return err
	}
	return c.answer(append([]scoreJSON{}, lines...), boards.Stars.Name, scoreTable(boards.Stars, lines, f.bots))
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
			all = append(all, scoreJSON{LineJSON: boards.NewLineJSON(b, line), Part: p.label})
		}
	}
	return all[:min(len(all), f.limit)], nil
}

func (s *Set) readPart(viewer store.AccountID, p part, f scoreFlags) ([]store.Line, error) {
	if p.Source != games.Private {
		return s.Boards.Top(p.Key, f.bots, cmp.Or(p.limit, f.limit))
	}
	own, err := s.Boards.OwnLine(p.Key, f.bots, viewer)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	own.Rank = max(own.Rank, 1) // an unlisted line has no rank
	return []store.Line{own}, err
}

// parts lists what the flags ask for. With no part named, that is all time or today, every choice of
// an option, or the record of each level of one pack or of all the built-in ones.
func (s *Set) parts(viewer store.AccountID, g *games.Game, b *games.Board, f scoreFlags) (parts []part, err error) {
	choice, chosen := f.options[b.PerOption]
	switch {
	case b.PerLevel:
		return s.levelParts(viewer, g, b, f)
	case b.PerOption != "" && !chosen:
		all, err := s.Boards.Parts(g, b)
		for _, p := range all {
			parts = append(parts, part{p, p.Value, max(f.limit/len(all), 1)})
		}
		return parts, err
	case chosen && choice == "":
		return nil, cli.Misuse(errNoValue(b.PerOption))
	}
	found, err := s.Boards.Find(viewer, g, b, cmp.Or(choice, f.day, f.period))
	if wrong, ok := errors.AsType[boards.ValueError](err); ok {
		err = cli.Misuse(say.Refusal{Text: say.Join("", say.Raw("--"), wrong.Text)})
	}
	return []part{{Part: found}}, err
}

func (s *Set) levelParts(viewer store.AccountID, g *games.Game, b *games.Board, f scoreFlags) (parts []part, err error) {
	if f.level != "" {
		if _, _, err := parseLevel(f.level, f.pack); err != nil {
			return nil, err
		}
		found, err := s.Boards.Find(viewer, g, b, f.level)
		return []part{{Part: found}}, err
	}
	all, source := g.Packs.BuiltIn(), games.BuiltIn
	if f.pack != "" {
		all = make([]games.Pack, 1)
		if all[0], source, err = s.Packs.Find(viewer, g, f.pack); err != nil {
			return nil, err
		}
	}
	for _, pack := range all {
		for _, p := range boards.LevelParts(g, b, pack, source) {
			parts = append(parts, part{p, p.Value, 1})
		}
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
