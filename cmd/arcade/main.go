// Command arcade is a game lobby that people reach with ssh.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
)

// version is set by a release build: -ldflags "-X main.version=1.2.3".
var version string

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal kills
	if err := newRoot().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "arcade:", strings.Join(strings.Fields(err.Error()), " "))
		os.Exit(1)
	}
}

func newRoot() *cobra.Command {
	root := newServe("arcade", "A game lobby that people reach with ssh")
	root.Long = root.Short + ". With no command, it serves.\n\n" +
		"Each flag of the server has an environment twin: --max-per-ip is ARCADE_MAX_PER_IP."
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error { return readEnvironment(cmd, os.Environ()) }
	root.AddCommand(
		newServe("serve", "Run the server"),
		newAdmin(), newBackup(), newRestore(), newCheck(), newMigrate(),
		newVersion(),
	)
	return root
}

func newVersion() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", Args: cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) { fmt.Fprintln(cmd.OutOrStdout(), "arcade", buildVersion()) },
	}
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
