package app

import (
	"fmt"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/datadir"
)

func (p program) checkCommand() *cobra.Command {
	var data dataFlags
	cmd := &cobra.Command{
		Use: "check", Short: "Check every bankroll against its ledger, and replay every match", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return p.withArcade(&data, "", func(a *arcade.Arcade) error {
				faults := 0
				checked, err := datadir.Check(cmd.Context(), a.Store, a.Host.Verify, newProgress(cmd.ErrOrStderr()).report, func(fault string) {
					faults++
					fmt.Fprintln(cmd.OutOrStdout(), fault)
				})
				if err != nil {
					return fmt.Errorf("the check did not finish: %w", err)
				}
				tally := fmt.Sprintf("accounts: %s, matches: %s, faults: %s", say.Number(checked.Accounts), say.Number(checked.Matches), say.Number(faults))
				if faults > 0 {
					return fmt.Errorf("the check failed (%s)", tally)
				}
				fmt.Fprintf(cmd.OutOrStdout(), "All is well (%s).\n", tally)
				return nil
			})
		},
	}
	data.declare(cmd.Flags())
	return cmd
}
