package command

import (
	"context"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/admin"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/cli"
)

const adminCommand = "admin"

func (s *Set) admin(ctx context.Context, c *Call) error {
	if !c.Admin {
		return say.No("That command is for this arcade's admins.", "이 오락실의 관리자만 쓸 수 있는 명령입니다.")
	}
	open := func(use func(*arcade.Arcade) error) error { return use(s.Arcade) }
	return cli.Execute(ctx, admin.Command(c.Visitor.Key, open), c.words, c.In, c.Out)
}
