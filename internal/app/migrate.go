package app

import (
	"errors"
	"fmt"
	"log/slog"

	"github.com/spf13/cobra"

	"arcade.host/arcade/internal/datadir"
)

func migrateCommand() *cobra.Command {
	var data dataFlags
	cmd := &cobra.Command{
		Use: "migrate --database URL", Short: "Copy the SQLite arcade in --data into an empty PostgreSQL database", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if data.database == "" {
				return errors.New("migrate needs --database: the URL of an empty PostgreSQL database")
			}
			progress := newProgress(cmd.ErrOrStderr())
			err := datadir.Migrate(cmd.Context(), data.config(slog.Default()), func(table string, copied, total int) {
				if copied == total {
					progress.print(table, copied, total)
				} else {
					progress.report(table, copied, total)
				}
			})
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), "Copied. The counts and the ledgers agree. Start the servers with --database.")
			}
			return err
		},
	}
	data.declare(cmd.Flags())
	return cmd
}
