package command

import (
	"context"
	"strconv"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/store"
)

type tableJSON struct {
	Match string `json:"match"`
	Game  string `json:"game"`
	Mode  string `json:"mode"`
	Free  int    `json:"free"`
}

func (s *Set) tables(_ context.Context, c *Call) error {
	open, err := s.Host.ListedTables()
	if err != nil {
		return err
	}
	data, rows := []tableJSON{}, [][]string{}
	for _, m := range open {
		table, names := tableJSON{Match: m.ID, Game: m.Game, Mode: m.Setup.Mode}, []string{}
		for _, seat := range m.Seats {
			if seat.State == store.Free {
				table.Free++
			} else if seat.Name != "" {
				names = append(names, seat.Name)
			}
		}
		data = append(data, table)
		rows = append(rows, []string{m.ID, m.Game, m.Setup.Mode, say.T("%s free", "빈자리 %s").F(strconv.Itoa(table.Free)).In(c.Lang), strings.Join(names, ", ")})
	}
	if len(rows) == 0 {
		return c.answer(data, say.T("No table is open just now.", "지금은 열린 테이블이 없습니다."))
	}
	return c.answer(data, cli.Columns(rows))
}
