package command

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

// playFlags choose a match.
type playFlags struct {
	anew, private          bool
	join, challenge, match string
	pack, level            string
}

func declarePlayFlags(flags *pflag.FlagSet, lang say.Lang) {
	flags.Bool("new", false, say.T("give up the unfinished match first", "하던 게임을 먼저 포기하기").In(lang))
	flags.String("match", "", say.T("resume the match with this `ID`, accept its invitation, or sit down at its listed table", "이 `ID`의 게임을 이어 하거나, 초대를 수락하거나, 공개 테이블에 앉기").In(lang))
	flags.String("join", "", say.T("sit down at the table with this `CODE`", "이 `CODE`의 테이블에 앉기").In(lang))
	flags.Bool("private", false, say.T("open a table that is not listed", "목록에 없는 테이블 열기").In(lang))
	flags.String("challenge", "", say.T("open a table with a seat kept for `NAME`", "`NAME`의 자리를 맡아 둔 테이블 열기").In(lang))
	flags.String("pack", "", say.T("play from the pack of this `NAME`", "이 `NAME`의 팩으로 하기").In(lang))
	flags.String("level", "", say.T("play the level `PACK/N`, from 1", "`PACK/N` 레벨 하기 (1부터)").In(lang))
}

func (s *Set) play(ctx context.Context, c *Call) error {
	f := playFlags{
		anew: c.isSet("new"), private: c.isSet("private"), join: c.flag("join"), challenge: c.flag("challenge"),
		match: c.flag("match"), pack: c.flag("pack"), level: c.flag("level"),
	}
	for _, flag := range []string{"match", "join", "challenge", "pack"} {
		// An unset variable in a script must not start some other match.
		if given := c.flags.Lookup(flag); given.Changed && given.Value.String() == "" {
			return cli.Misuse(errNoValue(flag))
		}
	}

	woken := make(chan struct{}, 1)
	caller := match.Caller{Program: true, Wake: func() { nudge(woken) }}
	var handle *match.Handle
	var err error
	switch {
	case f.join != "" || f.match != "":
		if f.anew || f.private || f.challenge != "" || f.join != "" && f.match != "" {
			return cli.Misuse(say.No("--join and --match each name one match, so they go with neither each other nor --new, --private or --challenge.",
				"--join과 --match는 게임 하나를 가리키므로 서로, 또는 --new, --private, --challenge와 함께 쓸 수 없습니다."))
		}
		handle, err = s.sitDown(c, caller, f, c.word(0), c.word(1))
	case c.word(0) == "":
		return cli.Usage(c.usage)
	default:
		handle, err = s.open(c, caller, f)
	}
	if errors.Is(err, match.ErrBroke) {
		return say.No("%s The command is `fresh-start`.", "%s 명령은 `fresh-start`입니다.").F(say.Reason(err))
	}
	if err != nil {
		return err
	}
	defer handle.Close()
	player, err := c.Visitor.Account()
	if err != nil {
		return err
	}
	return (&dialogue{Set: s, call: c, account: player.ID, handle: handle, woken: woken}).run(ctx)
}

func nudge(woken chan<- struct{}) {
	select {
	case woken <- struct{}{}:
	default:
	}
}

// parseLevel reads --level, which must agree with any --pack.
func parseLevel(typed, packFlag string) (pack string, number int, err error) {
	pack, digits, _ := strings.Cut(typed, "/")
	if number, err = strconv.Atoi(digits); err != nil || number < 1 || pack == "" {
		return "", 0, cli.Misuse(say.No("--level is a pack's name, a slash and a number from 1: PACK/N.", "--level에는 팩 이름, 빗금, 1부터 세는 번호를 적습니다: PACK/N"))
	}
	if packFlag != "" && packs.Canonical(packFlag) != packs.Canonical(pack) {
		return "", 0, cli.Misuse(say.No("--level and --pack name different packs.", "--level과 --pack이 서로 다른 팩을 가리킵니다."))
	}
	return pack, number, nil
}

// open resumes or starts the match that the words and flags describe.
func (s *Set) open(c *Call, caller match.Caller, f playFlags) (*match.Handle, error) {
	r, err := s.Host.NewRequest(c.word(0), c.word(1))
	if err != nil {
		return nil, err
	}
	r.Options, r.Pack = c.options(), f.pack
	if c.flags.Changed("level") {
		if r.Pack, r.Level, err = parseLevel(f.level, f.pack); err != nil {
			return nil, err
		}
	}
	if err := r.Check(true); err != nil {
		return nil, err
	}
	table := match.Table{Private: f.private}
	if f.challenge != "" {
		opponent, err := s.Accounts.Find(f.challenge)
		if err != nil {
			return nil, err
		}
		table.Challenge = opponent.ID
	}
	player, err := c.Visitor.Ensure()
	if err != nil {
		return nil, err
	}
	caller.Account = player.ID
	if table.Private || table.Challenge != 0 {
		return s.Host.OpenTable(caller, r, table)
	}
	return s.Host.Open(caller, r, f.anew)
}

// sitDown opens the one match that a code or an ID names. Its game and mode need not be given, but must be right.
func (s *Set) sitDown(c *Call, caller match.Caller, f playFlags, game, mode string) (*match.Handle, error) {
	m, err := s.findSeat(c, f)
	if err != nil {
		return nil, err
	}
	if game != "" {
		r, err := s.Host.NewRequest(game, mode)
		if err != nil {
			return nil, err
		}
		if r.Game.ID != m.Game || mode != "" && r.Mode.ID != m.Setup.Mode {
			return nil, say.No("That match is of %s %s.", "그 게임은 %s %s입니다.").F(m.Game, m.Setup.Mode)
		}
	}
	player, err := c.Visitor.Ensure()
	if err != nil {
		return nil, err
	}
	caller.Account = player.ID
	return s.Host.Join(caller, &m)
}

func (s *Set) findSeat(c *Call, f playFlags) (m store.Match, err error) {
	if f.join != "" {
		refused := c.Visitor.Guess(func() bool {
			m, err = s.Host.TableByCode(f.join)
			return !errors.Is(err, match.ErrWrongCode)
		})
		return m, errors.Join(refused, err)
	}
	player, err := c.Visitor.Account()
	if err != nil {
		return m, err
	}
	return s.Host.SeatFor(player.ID, f.match)
}
