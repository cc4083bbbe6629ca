package command

import (
	"context"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/admin"
)

const adminCommand = "admin"

func (s *Set) admin(_ context.Context, c *Call) error {
	if !c.Admin {
		return say.No("That command is for this arcade's admins.", "이 오락실의 관리자만 쓸 수 있는 명령입니다.")
	}
	return admin.Run(s.Arcade, c.Visitor.Key, c.Args, c.In, c.Out)
}
