// Package command is `ssh host COMMAND`: everything that needs no terminal.
package command

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/sync/semaphore"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/store"
)

// Call is one run of a command.
type Call struct {
	*session.Session

	words []string // what is left of Args after the name and the flags
	flags *pflag.FlagSet
	json  bool
	usage string
}

// Set is the commands of one arcade.
type Set struct {
	*arcade.Arcade
	commands []command

	uploads, exports *account.Limit[store.AccountID]
	uploading        *semaphore.Weighted
	drawing          sync.Mutex // lets all casts together use one core
}

type command struct {
	name        string
	usage       string // what follows the name
	about       say.Text
	least, most int // words after the name
	run         func(context.Context, *Call) error
	flags       func(*pflag.FlagSet, say.Lang)
	// takesOption picks the games' options that are flags of this command too.
	takesOption func(g *games.Game, id string) bool
}

// New makes the commands.
func New(a *arcade.Arcade) *Set {
	s := &Set{
		Arcade: a, uploading: semaphore.NewWeighted(maxUploading),
		uploads: account.NewLimit[store.AccountID](uploadBurst, uploadEvery),
		exports: account.NewLimit[store.AccountID](exportBurst, exportEvery),
	}
	s.commands = s.list(a.Host.Games())
	return s
}

func (s *Set) list(all []*games.Game) []command {
	list := []command{
		{name: "help", most: 2, run: s.help, about: say.T("this text", "이 도움말")},
		{name: "whoami", run: s.whoami, about: say.T("your name and bankroll", "내 이름과 소지금")},
		{name: "name", usage: "NAME", least: 1, most: 1, run: s.name, about: say.T("set your name", "이름 정하기")},
		{name: "scores", usage: "[GAME [BOARD] | stars] [--bots]", most: 2, run: timed(s.scores), flags: declareScoreFlags, takesOption: splitsABoard,
			about: say.T("a high-score board", "순위표")},
		{name: "stars", usage: "[NAME]", most: 1, run: s.stars, about: say.T("your stars and goals, or another player's", "나 또는 다른 플레이어의 별과 목표")},
		{name: "today", run: s.today, about: say.T("today's dailies", "오늘의 도전 목록")},
		{name: "share", usage: "[ID]", most: 1, run: s.share, about: say.T("a card to paste: of a match, or of your day", "붙여 넣을 카드: 한 판 또는 오늘 하루")},
		{name: "replay", usage: "ID --json|--cast", least: 1, most: 1, run: heavy(budget.Download, s.replay), flags: declareReplayFlags,
			about: say.T("a finished match, as data or an asciicast", "끝난 게임을 데이터나 asciicast로 받기")},
		{name: "packs add", usage: "GAME NAME < FILE", least: 2, most: 2, run: heavy(budget.Upload, s.addPack),
			about: say.T("upload levels or a word list", "레벨이나 단어 목록 올리기")},
		{name: "packs list", usage: "[GAME]", most: 1, run: s.listPacks, about: say.T("the packs that you can play", "플레이할 수 있는 팩 목록")},
		{name: "packs show", usage: "GAME NAME", least: 2, most: 2, run: heavy(budget.Download, s.showPack), about: say.T("a pack as plain text", "팩을 텍스트로 보기")},
		{name: "packs remove", usage: "GAME NAME", least: 2, most: 2, run: s.removePack, about: say.T("remove a pack of your own", "내 팩 지우기")},
		{name: "play", usage: "GAME [MODE] --json", most: 2, run: s.play, flags: declarePlayFlags, takesOption: func(*games.Game, string) bool { return true },
			about: say.T("play from a program, a move a line", "프로그램으로 플레이 (한 줄에 한 수)")},
		{name: "tables", run: timed(s.tables), about: say.T("the open tables that anyone may sit down at", "누구나 앉을 수 있는 열린 테이블 목록")},
		{name: "fresh-start", run: s.freshStart, about: say.T("a new bankroll, once you are broke", "파산했을 때 소지금 새로 받기")},
		{name: "code", run: s.code, about: say.T("make a code that signs in another machine", "다른 컴퓨터에서 로그인할 코드 만들기")},
		{name: "signin", usage: "CODE", least: 1, most: 5, run: s.signIn, flags: declareSignInFlags, // a code's groups may be typed apart
			about: say.T("add this key to the account of a code", "이 키를 그 코드의 계정에 추가하기")},
		{name: "rules", run: s.rules, about: say.T("this arcade's rules, and how to reach its owner", "이 오락실의 규칙과 운영자 연락처")},
		{name: "report", usage: "NAME [REASON]", least: 1, most: math.MaxInt, run: s.report,
			about: say.T("tell the owner of a player's name or chat", "플레이어의 이름이나 채팅 신고하기")},
		{name: "export", run: heavy(budget.Download, s.export), about: say.T("all your data, as JSON", "내 데이터 전부를 JSON으로 받기")},
	}
	for _, g := range all {
		if g.Stream != nil {
			list = append(list, command{name: g.Stream.Command, usage: "| " + g.Stream.Pipes[0], run: s.stream(g), about: g.Stream.About})
		}
	}
	return append(list, command{name: adminCommand, usage: "COMMAND", most: math.MaxInt, run: s.admin, about: say.T("look after the arcade", "오락실 관리하기")})
}

// timed marks a command whose cost depends on what it is asked for.
func timed(run func(context.Context, *Call) error) func(context.Context, *Call) error {
	return func(ctx context.Context, c *Call) error {
		defer c.Visitor.Payer().SpendTime(time.Now())
		return run(ctx, c)
	}
}

// heavy marks a command that may hold a whole pack or log in memory.
func heavy(kind budget.Turn, run func(context.Context, *Call) error) func(context.Context, *Call) error {
	waiting := say.T("Waiting for other large transfers at your address to end…", "같은 주소의 다른 큰 전송이 끝나기를 기다리는 중…")
	return func(ctx context.Context, c *Call) error {
		return c.Visitor.Payer().InTurn(ctx, kind, func() { fmt.Fprintln(c.Err, waiting.In(c.Lang)) }, func() error {
			if err := c.Visitor.Payer().Wait(ctx); err != nil {
				return err
			}
			return timed(run)(ctx, c)
		})
	}
}

// screenWords begin a command line that opens a screen, as the games' names do.
var screenWords = []string{"join", "watch", "replay", "race"}

// IsScreen reports whether the words name a screen of the lobby rather than a command.
func (s *Set) IsScreen(args []string) bool {
	if len(args) == 0 || slices.ContainsFunc(args, func(word string) bool { return strings.HasPrefix(word, "--") }) {
		return false
	}
	_, notGame := s.Host.Game(args[0])
	return notGame == nil || slices.Contains(screenWords, args[0])
}

// Run runs a command. What it returns is for the caller to print: see say.Reason.
func (s *Set) Run(ctx context.Context, of *session.Session) error {
	c := &Call{Session: of}
	switch {
	case len(c.Args) == 0, c.Args[0] == "--help", c.Args[0] == "-h":
		c.Args = []string{"help"}
	case s.IsScreen(c.Args):
		return s.needsTerminal(c.Args)
	}
	root := s.tree(c)
	// Asking first also keeps callers from cobra's hidden command for shell completion.
	if found, _, _ := root.Find(c.Args); !found.Runnable() || strings.HasPrefix(c.Args[0], "-") {
		return s.unknown(ctx, c)
	}
	return cli.Execute(ctx, root, c.Args, c.In, c.Out)
}

func (cmd command) synopsis() string { return strings.TrimSpace(cmd.name + " " + cmd.usage) }

// gameOrAll is the game with that ID, or every game if none is named.
func (s *Set) gameOrAll(id string) ([]*games.Game, error) {
	if id == "" {
		return s.Host.Games(), nil
	}
	g, err := s.Host.Game(id)
	return []*games.Game{g}, err
}

func (s *Set) needsTerminal(args []string) error {
	typed := plain.Clip(strings.Join(args, " "), 2*echoLength)
	refusal := say.No("That is a screen, and needs a terminal: %s", "화면을 여는 명령이라 터미널이 필요합니다: %s")
	if args[0] == "replay" {
		refusal = say.No("Add --json or --cast, or watch it in a terminal: %s", "--json이나 --cast를 붙이거나, 터미널에서 보세요: %s")
	}
	return cli.Misuse(refusal.F(s.SSHTerminal(typed)))
}

// unknown answers words that are no command, though the first may begin some, or name a screen.
func (s *Set) unknown(ctx context.Context, c *Call) error {
	word, wantsHelp := c.Args[0], slices.Contains(c.Args, "--help") || slices.Contains(c.Args, "-h")
	var forms []string
	for _, cmd := range s.commands {
		if strings.HasPrefix(cmd.name, word+" ") {
			forms = append(forms, cmd.synopsis())
		}
	}
	switch {
	case len(forms) > 0 && wantsHelp:
		_, err := fmt.Fprintln(c.Out, cli.Usage(strings.Join(forms, " | ")).In(c.Lang))
		return err
	case len(forms) > 0:
		return cli.Usage(strings.Join(forms, " | "))
	case s.IsScreen([]string{word}) && wantsHelp:
		c.Args = nil
		return s.Run(ctx, c.Session)
	case s.IsScreen([]string{word}):
		return cli.Misuse(say.No("%s opens a screen, and takes no flags. See `help`.", "%s은(는) 화면을 여는 명령이라 옵션이 없습니다. `help`를 보세요.").F(word))
	}
	return cli.Misuse(say.No("There is no command %q. This is an arcade, not a shell: try `help`.",
		"%q(이)라는 명령은 없습니다. 여기는 셸이 아니라 오락실입니다. `help`를 보세요.").F(plain.Clip(word, echoLength)))
}

// answer prints data for a program, or else lines for a person.
func (c *Call) answer(data any, lines ...say.Text) error {
	if c.json {
		return c.encode(data)
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.In(c.Lang) + "\n")
	}
	_, err := io.WriteString(c.Out, text.String())
	return err
}

func (c *Call) encode(data any) error { return json.NewEncoder(c.Out).Encode(data) }
