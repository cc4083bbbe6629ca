package server

import (
	"errors"

	"arcade.host/arcade/internal/admin"
	"arcade.host/arcade/internal/command"
	"arcade.host/arcade/internal/say"
)

var errNotAdmin = say.No("That command is for this arcade's admins.", "이 오락실의 관리자만 쓸 수 있는 명령입니다.")

// runAdmin runs `ssh host admin ...`. The key that signed decides, not the account that it opens.
func (r *Router) runAdmin(v *Visit) error {
	if !r.admins.Has(v.Key) {
		return errNotAdmin
	}
	err := admin.Run(r.arcade, v.Key, v.Args[1:], v.In, v.Out)
	if usage, ok := errors.AsType[admin.UsageError](err); ok {
		return command.UsageError(usage)
	}
	return err
}
