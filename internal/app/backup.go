package app

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"arcade.host/arcade/internal/datadir"
)

func backupCommand() *cobra.Command {
	var data dataFlags
	var keep uint16
	cmd := &cobra.Command{
		Use: "backup FILE|FOLDER", Short: "Save the arcade and its host key in one file, even while it serves", Args: onePath,
		Long: "Save the arcade and its host key in one file, even while it serves.\nIn a folder that exists, the file is named after the time.",
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			file := args[0]
			switch info, missing := os.Stat(file); {
			case data.database != "":
				return errors.New("PostgreSQL makes its own backups, host key included: pg_dump --format=custom --file=FILE URL")
			case missing == nil && info.IsDir():
				file, err = datadir.BackupInto(data.dir, file, time.Now(), int(keep))
			case keep > 0:
				return fmt.Errorf("--keep needs a folder that exists, and %s is not one", file)
			default:
				err = datadir.Backup(data.dir, file)
			}
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), "Saved", file)
			}
			return err
		},
	}
	data.declare(cmd.Flags())
	cmd.Flags().Uint16Var(&keep, "keep", 0, "in a folder, remove all but the newest `N` dated backups (default keep all)")
	return cmd
}

func restoreCommand() *cobra.Command {
	var data dataFlags
	var force bool
	cmd := &cobra.Command{
		Use: "restore FILE", Short: "Bring an arcade back from a backup", Args: onePath,
		RunE: func(cmd *cobra.Command, args []string) error {
			if data.database != "" {
				return errors.New("PostgreSQL restores what pg_dump wrote, into an empty database: pg_restore --single-transaction --no-owner --dbname=URL FILE")
			}
			restored, err := datadir.Restore(data.dir, args[0], force)
			if restored.Aside != "" {
				fmt.Fprintln(cmd.OutOrStdout(), "The old data is in", restored.Aside)
			}
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), "Restored the arcade in", data.dir)
			}
			for _, name := range restored.Lists {
				fmt.Fprintf(cmd.OutOrStdout(), "It had a list of %[1]s, which counts only if you start it with --%[1]s %[2]s\n", name, datadir.RestoredList(data.dir, name))
			}
			return err
		},
	}
	data.declare(cmd.Flags())
	cmd.Flags().BoolVar(&force, "force", false, "if the folder holds an arcade, move that aside")
	return cmd
}

func onePath(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return fmt.Errorf("usage: %s", cmd.UseLine())
	}
	return nil
}
