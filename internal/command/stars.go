package command

import (
	"context"
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/share"
	"arcade.host/arcade/internal/stars"
)

type starsJSON struct {
	Stars int        `json:"stars"`
	Goals []goalJSON `json:"goals"`
}

type goalJSON struct {
	Game  string `json:"game"`
	ID    string `json:"id"`
	Name  string `json:"name"`
	Stars int    `json:"stars"`
	Of    int    `json:"of"`
	Bot   bool   `json:"bot"`
}

func (s *Set) stars(_ context.Context, c *Call) error {
	player, err := c.Visitor.Account()
	if c.word(0) != "" {
		player, err = s.Accounts.Find(c.word(0))
	}
	if err == nil {
		player, err = s.Stars.CaughtUp(player)
	}
	if err != nil {
		return err
	}
	goals, err := s.Stars.Goals(player)
	if err != nil {
		return err
	}
	// The total includes the games that the owner has hidden since, as the lobby's does.
	data, rows := starsJSON{Stars: player.Stars, Goals: []goalJSON{}}, [][]string{}
	for _, goal := range goals {
		data.Goals = append(data.Goals, goalJSON{goal.Game.ID, goal.ID, goal.Name.In(c.Lang), goal.Earned, goal.Stars, goal.Bot})
		if goal.Earned > 0 {
			row := []string{goal.Game.Name.In(c.Lang), goal.Name.In(c.Lang), stars.Row(goal.Earned, goal.Stars), ""}
			if goal.Bot {
				row[3] = say.T("by a program, so not counted", "프로그램이 달성해 합계에서 빠짐").In(c.Lang)
			}
			rows = append(rows, row)
		}
	}
	lines := []say.Text{say.Count(data.Stars, "star", "stars", "개의 별")}
	if len(rows) > 0 {
		lines = append(lines, cli.Columns(rows))
	}
	if next, ok := s.Stars.Next(data.Stars); ok {
		lines = append(lines, say.T("At %d: %s.", "별 %d개가 되면: %s").F(next.Stars, next.Name))
	}
	return c.answer(data, lines...)
}

type dailyJSON struct {
	Game   string `json:"game"`
	Mode   string `json:"mode"`
	Number int    `json:"number"`
	Done   bool   `json:"done"`
}

func (s *Set) today(_ context.Context, c *Call) error {
	player, err := c.Visitor.Account()
	if err != nil {
		return err
	}
	day, err := s.Today.For(player)
	if err != nil {
		return err
	}
	data, rows := []dailyJSON{}, [][]string{}
	for _, d := range slices.Concat(day.Dailies, day.Extras) {
		data = append(data, dailyJSON{d.Game.ID, d.Mode.ID, day.Number, d.Done})
		state := say.Raw(s.SSHTerminal(d.Game.ID, d.Mode.ID))
		if d.Done {
			state = say.Join(": ", say.T("done", "완료"), d.Line)
		}
		rows = append(rows, []string{d.Game.Name.In(c.Lang), state.In(c.Lang)})
	}
	return c.answer(data, say.T("Daily No. %d. The next comes in %s.", "오늘의 도전 %d호입니다. 다음 호까지 %s 남았습니다.").F(day.Number, say.Clock(day.Ends.Sub(s.Now()))), cli.Columns(rows))
}

type shareJSON struct {
	Text string `json:"text"`
}

func (s *Set) share(_ context.Context, c *Call) error {
	player, err := c.Visitor.Account()
	if err != nil {
		return err
	}
	var card say.Text
	if id := strings.TrimSpace(c.word(0)); id != "" {
		card, err = share.Match(s.Arcade, player.ID, id)
	} else {
		card, err = share.Day(s.Arcade, player)
	}
	if err != nil {
		return err
	}
	return c.answer(shareJSON{card.In(c.Lang)}, card)
}
