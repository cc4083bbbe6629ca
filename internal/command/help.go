package command

import (
	"context"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/cli"
)

type helpJSON struct {
	Commands []commandJSON `json:"commands"`
	Games    []gameJSON    `json:"games"`
}

type commandJSON struct {
	Name  string `json:"name"`
	Usage string `json:"usage"`
	About string `json:"about"`
}

type gameJSON struct {
	ID     string     `json:"id"`
	Name   string     `json:"name"`
	Modes  []modeJSON `json:"modes"`
	Boards []string   `json:"boards"`
}

type modeJSON struct {
	ID       string              `json:"id"`
	Playable bool                `json:"playable"` // by the play protocol
	Options  map[string][]string `json:"options"`
}

func (s *Set) help(ctx context.Context, c *Call) error {
	if c.word(0) != "" {
		c.Args = append(strings.Fields(strings.Join(c.words, " ")), "--help")
		return s.Run(ctx, c.Session)
	}
	var data helpJSON
	var commands, gameRows [][]string
	for _, cmd := range s.commands {
		if cmd.name == adminCommand && !c.Admin {
			continue
		}
		data.Commands = append(data.Commands, commandJSON{cmd.name, cmd.synopsis(), cmd.about.In(c.Lang)})
		commands = append(commands, []string{"", cmd.synopsis(), cmd.about.In(c.Lang)})
	}
	for _, g := range s.Host.Games() {
		data.Games = append(data.Games, describeGame(g, c.Lang))
		gameRows = append(gameRows, []string{"", g.ID, g.Name.In(c.Lang), strings.Join(ids(g.Modes, func(m games.Mode) string { return m.ID }), ", ")})
	}
	return c.answer(data,
		say.T("This is an arcade. To play, connect with a terminal:\n", "오락실입니다. 게임을 하려면 터미널로 접속하세요.\n"),
		cli.Columns([][]string{
			{"", s.SSH(), say.T("the lobby", "로비").In(c.Lang)},
			{"", s.SSHTerminal("GAME [MODE]"), say.T("straight to a game", "게임으로 바로 가기").In(c.Lang)},
			{"", s.SSHTerminal("join CODE"), say.T("sit down at a table", "테이블에 앉기").In(c.Lang)},
			{"", s.SSHTerminal("watch NAME"), say.T("watch a player", "플레이어 관전하기").In(c.Lang)},
			{"", s.SSHTerminal("race ID"), say.T("join a race, or race a replay", "경주에 참가하거나 다시 보기와 경주하기").In(c.Lang)},
			{"", s.SSHTerminal("replay ID"), say.T("see a match again", "게임 다시 보기").In(c.Lang)},
		}),
		say.T("\nGames and their modes:\n", "\n게임과 모드:\n"), cli.Columns(gameRows),
		say.T("\nCommands, as in `%s`. Each takes --json and --help.\n", "\n명령 (예: `%s`). 모두 --json과 --help를 받습니다.\n").F(s.SSH("whoami")),
		cli.Columns(commands))
}

func describeGame(g *games.Game, lang say.Lang) gameJSON {
	described := gameJSON{ID: g.ID, Name: g.Name.In(lang), Boards: ids(g.Boards, func(b games.Board) string { return b.ID })}
	for _, mode := range g.Modes {
		options := map[string][]string{}
		for _, option := range mode.Options {
			options[option.ID] = choiceIDs(option)
		}
		described.Modes = append(described.Modes, modeJSON{mode.ID, !mode.RealTime(), options})
	}
	return described
}

func choiceIDs(option games.Option) []string {
	return ids(option.Choices, func(c games.Choice) string { return c.ID })
}

func ids[T any](all []T, id func(T) string) []string {
	list := make([]string, len(all))
	for i, item := range all {
		list[i] = id(item)
	}
	return list
}
