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
	var listen, public string
	cmd := admin.Command(localAdmin(), func(use func(*arcade.Arcade) error) error {
		return p.withArcade(&data, cmp.Or(public, listen), use)
	})
	data.declare(cmd.PersistentFlags())
	invite, _, _ := cmd.Find([]string{"invite"})
	invite.Flags().StringVar(&public, "public-address", "", "`host[:port]` to put in the invite (default the listen address)")
	invite.Flags().StringVar(&listen, "listen", defaultListen, "the server's `address` for SSH")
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
func (p program) withArcade(d *dataFlags, address string, use func(*arcade.Arcade) error) error {
	db, err := datadir.OpenExisting(d.config(slog.Default()))
	if err != nil {
		return err
	}
	a := arcade.New(db, arcade.Config{Games: p.games, Address: address, Log: slog.Default()})
	return errors.Join(use(a), a.Close())
}
