// Package command is `ssh host COMMAND`: everything that needs no terminal.
package command

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/pflag"
	"golang.org/x/sync/semaphore"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/store"
)

// Call is one run of a command.
type Call struct {
	*session.Session

	json  bool
	flags *pflag.FlagSet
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
	name  string
	usage string // what follows the name
	about say.Text
	// run declares its flags on the call, and then parses it.
	run func(context.Context, *Call) error
}

// New makes the commands.
func New(a *arcade.Arcade) *Set {
	s := &Set{
		Arcade: a, uploading: semaphore.NewWeighted(maxUploading),
		uploads: account.NewLimit[store.AccountID](uploadBurst, uploadEvery),
		exports: account.NewLimit[store.AccountID](exportBurst, exportEvery),
	}
	s.commands = []command{
		{"help", "", say.T("this text", "이 도움말"), s.help},
		{"whoami", "", say.T("your name and bankroll", "내 이름과 소지금"), s.whoami},
		{"name", "NAME", say.T("set your name", "이름 정하기"), s.name},
		{"scores", "[GAME [BOARD]] [--bots]", say.T("a high-score board", "순위표"), heavy(s.scores)},
		{"replay", "ID --json|--cast", say.T("a finished match, as data or an asciicast", "끝난 게임을 데이터나 asciicast로 받기"), heavy(s.replay)},
		{"packs add", "GAME NAME < FILE", say.T("upload levels or a word list", "레벨이나 단어 목록 올리기"), heavy(s.addPack)},
		{"packs list", "[GAME]", say.T("the packs that you can play", "플레이할 수 있는 팩 목록"), s.listPacks},
		{"packs show", "GAME NAME", say.T("a pack as plain text", "팩을 텍스트로 보기"), heavy(s.showPack)},
		{"packs remove", "GAME NAME", say.T("remove a pack of your own", "내 팩 지우기"), s.removePack},
		{"play", "GAME [MODE] --json", say.T("play from a program, a move a line", "프로그램으로 플레이 (한 줄에 한 수)"), s.play},
		{"fresh-start", "", say.T("a new bankroll, once you are broke", "파산했을 때 소지금 새로 받기"), s.freshStart},
		{"code", "", say.T("make a code that signs in another machine", "다른 컴퓨터에서 로그인할 코드 만들기"), s.code},
		{"signin", "CODE", say.T("add this key to the account of a code", "이 키를 그 코드의 계정에 추가하기"), s.signIn},
		{"export", "", say.T("all your data, as JSON", "내 데이터 전부를 JSON으로 받기"), heavy(s.export)},
	}
	for _, g := range a.Host.Games() {
		if g.Stream != nil {
			s.commands = append(s.commands, command{g.Stream.Command, "| " + strings.Fields(g.Stream.Pipes[0])[0], g.Stream.About, s.stream(g)})
		}
	}
	s.commands = append(s.commands, command{adminCommand, "COMMAND", say.T("look after the arcade", "오락실 관리하기"), s.admin})
	return s
}

// heavy marks a command that may hold a whole pack or log in memory.
func heavy(run func(context.Context, *Call) error) func(context.Context, *Call) error {
	return func(ctx context.Context, c *Call) error {
		return c.Visitor.InTurn(ctx, func() error { return run(ctx, c) })
	}
}

// errHelped ends a command that was only asked to describe itself.
var errHelped = errors.New("help was shown")

// IsScreen reports whether the words name a screen of the lobby rather than a command.
func (s *Set) IsScreen(args []string) bool {
	if len(args) == 0 || slices.ContainsFunc(args, func(word string) bool { return strings.HasPrefix(word, "--") }) {
		return false
	}
	_, notGame := s.Host.Game(args[0])
	return notGame == nil || slices.Contains([]string{"join", "watch", "replay"}, args[0])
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
	for _, cmd := range s.commands {
		words := strings.Fields(cmd.name)
		if len(c.Args) < len(words) || !slices.Equal(c.Args[:len(words)], words) {
			continue
		}
		c.Args, c.usage = c.Args[len(words):], cmd.synopsis()
		c.flags = pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
		c.flags.SetOutput(io.Discard)
		c.flags.BoolVar(&c.json, "json", false, say.T("answer in JSON", "JSON으로 답하기").In(c.Lang))
		if err := cmd.run(ctx, c); !errors.Is(err, errHelped) {
			return err
		}
		return nil
	}
	return s.unknown(ctx, c)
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

// parse reads the flags, and returns the other words, filled up with "" to the most that there may be.
func (c *Call) parse(least, most int) ([]string, error) {
	err := c.flags.Parse(c.Args)
	if errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintf(c.Out, "%s\n\n%s", cli.Usage(c.usage).In(c.Lang), c.flags.FlagUsages())
		return nil, errHelped
	}
	if err != nil {
		return nil, cli.Misuse(flagRefusal(err, c.flags.Name()))
	}
	words := c.flags.Args()
	if len(words) < least || len(words) > most {
		return nil, cli.Usage(c.usage)
	}
	return append(words, make([]string, most-len(words))...), nil
}

func errNoValue(flag string) say.Refusal {
	return say.No("--%s needs a value.", "--%s 옵션에는 값이 필요합니다.").F(flag)
}

func flagRefusal(err error, name string) say.Refusal {
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return errNoValue(missing.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return say.No("--%s cannot be %q.", "--%s 값으로 %q은(는) 쓸 수 없습니다.").F(invalid.GetFlag().Name, plain.Clip(invalid.GetValue(), echoLength))
	}
	flag := "-"
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		flag = plain.Clip(unknown.GetSpecifiedName(), echoLength)
	}
	return say.No("%[1]s has no flag %[2]q. `%[1]s --help` lists its flags.", "%[1]s에는 %[2]q 옵션이 없습니다. `%[1]s --help`로 옵션을 볼 수 있습니다.").F(name, flag)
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
