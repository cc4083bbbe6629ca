// Package app is the arcade as a program: its command line, and the wiring of a server.
package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/command"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/session"
)

// version is set by a release build: -ldflags "-X arcade.host/arcade/internal/app.version=1.2.3".
var version string

// program is what the root package hands in.
type program struct {
	games []*games.Game
	lobby session.Lobby
}

// Main runs the process's command line, and returns its exit code.
func Main(all []*games.Game, lobby session.Lobby) int {
	// Go lets a busy goroutine run for 10 ms before another gets its processor. With a spare
	// processor for each thinker, no player waits for that, and the kernel's priorities decide.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + match.ThinkingThreads())
	discountScanCredit()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal kills
	err := games.Check(all...)
	if err == nil {
		err = command.Check(all)
	}
	if err == nil {
		err = program{all, lobby}.root().ExecuteContext(ctx)
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "arcade:", strings.Join(strings.Fields(err.Error()), " "))
	if os.Getenv("NOTIFY_SOCKET") != "" && !errors.As(err, new(passingError)) {
		return exitBadSettings
	}
	return 1
}

// exitBadSettings is EX_CONFIG, which the systemd unit takes as a reason not to try again.
const exitBadSettings = 78

// passingError is a failure of the server that another start may not have.
type passingError struct{ error }

func (p program) root() *cobra.Command {
	root := p.serveCommand("arcade", "A game lobby that people reach with ssh")
	root.Long = root.Short + ". With no command, it serves.\n\n" +
		"Each flag of the server has an environment twin: --max-per-ip is ARCADE_MAX_PER_IP."
	root.Version = buildVersion()
	root.SetVersionTemplate("arcade {{.Version}}\n")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error { return readEnvironment(cmd, os.Environ()) }
	root.AddCommand(
		p.serveCommand("serve", "Run the server"),
		p.adminCommand(), p.checkCommand(), p.checkConfigCommand(), healthCommand(),
		backupCommand(), restoreCommand(), migrateCommand(), versionCommand(),
	)
	return root
}

func versionCommand() *cobra.Command {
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
