// Command arcade-bench measures an arcade binary against two baselines, and prints one table.
package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"arcade.host/arcade/cmd/arcade-bench/internal/bench"
)

func main() {
	err := bench.ServeBaseline()
	if err == nil {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		err = newRoot().ExecuteContext(ctx)
		stop()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "arcade-bench:", err)
		os.Exit(1)
	}
}

func newRoot() *cobra.Command {
	var cfg bench.Config
	root := &cobra.Command{
		Use: "arcade-bench", Short: "Measure the arcade on this machine, in about a quarter of an hour",
		Args: cobra.NoArgs, SilenceErrors: true, SilenceUsage: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// The clients' own collections would count as the server's latency, so a GOMEMLIMIT is left to the servers.
			debug.SetGCPercent(400)
			debug.SetMemoryLimit(math.MaxInt64)
			cfg.Progress = cmd.ErrOrStderr()
			rows, err := bench.Run(cmd.Context(), cfg)
			if len(rows) == 0 {
				return err
			}
			return errors.Join(err, bench.Print(cmd.OutOrStdout(), rows))
		},
	}
	flags := root.Flags()
	flags.StringVar(&cfg.Arcade, "arcade", "./arcade", "`path` of the binary to measure")
	flags.StringSliceVar(&cfg.Only, "only", nil, "`parts` to run, of "+strings.Join(bench.Parts(), ","))
	flags.Float64Var(&cfg.Scale, "scale", 1, "`share` of the players and the time, for a quick run")
	flags.StringVar(&cfg.Metrics, "metrics", "", "`address` at which the arcade serves pprof meanwhile")
	return root
}
