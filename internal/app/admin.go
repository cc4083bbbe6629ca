package app

import (
	"cmp"
	"errors"
	"log/slog"
	"os"
	"os/user"
	"strconv"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/internal/admin"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/datadir"
)

func (p program) adminCommand() *cobra.Command {
	var data dataFlags
	cmd := admin.Command(localAdmin(), func(use func(*arcade.Arcade) error) error { return p.withArcade(&data, use) })
	data.declare(cmd.PersistentFlags())
	return cmd
}

// localAdmin names the person at this shell for the audit trail.
func localAdmin() string {
	name := strconv.Itoa(os.Getuid())
	if current, err := user.Current(); err == nil {
		name = current.Username
	}
	return "shell:" + plain.Clip(cmp.Or(os.Getenv("SUDO_USER"), name), 32)
}

// withArcade opens an arcade that exists, beside any server, for as long as use takes.
func (p program) withArcade(d *dataFlags, use func(*arcade.Arcade) error) error {
	db, err := datadir.OpenExisting(d.config(slog.Default()))
	if err != nil {
		return err
	}
	a := arcade.New(db, arcade.Config{Games: p.games, Log: slog.Default()})
	return errors.Join(use(a), a.Close())
}
