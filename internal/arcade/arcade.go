// Package arcade puts together the parts that the lobby, the commands and the web page all stand on.
package arcade

import (
	"log/slog"
	"net"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/broadcast"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/moderation"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/race"
	"arcade.host/arcade/internal/speaker"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/today"
)

// Config is what an operator decides.
type Config struct {
	Identity
	Games          []*games.Game
	Hidden         []*games.Game // not offered, but their data is looked after
	Address        string        // host or host:port, as players reach the server
	Site           Site
	LimitAddresses bool
	NoChat         bool
	Log            *slog.Logger
}

// Arcade is one process's arcade.
type Arcade struct {
	Identity
	Store      *store.Store // not for front ends, which call the services
	Host       *match.Host
	Packs      *packs.Library
	Accounts   *account.Service
	Feed       *feed.Feed
	Boards     *boards.Service
	Stars      *stars.Service
	Today      *today.Service
	Broadcast  *broadcast.Service
	Moderation *moderation.Service
	Races      *race.Service
	Speakers   *speaker.Service
	Site       Site
	Log        *slog.Logger

	address string
}

// New builds an arcade on an open store. A server also calls Store.Serve, Host.Start and Broadcast.Start.
func New(s *store.Store, cfg Config) *Arcade {
	library := packs.New(s)
	host := match.NewHost(cfg.Games, s, library, cfg.Log)
	host.Budgets = budget.New(cfg.LimitAddresses)
	progress := stars.New(s, cfg.Games, host.Finished)
	accounts := account.NewService(s, host, progress, cfg.LimitAddresses)
	broadcasts := broadcast.New(s, cfg.Log)
	host.Hidden, host.MayStart = cfg.Hidden, broadcasts.MayStart
	races, shared := race.New(s, host), feed.New(s, cfg.NoChat)
	host.RecordRace, shared.Budgets = races.Record, host.Budgets
	return &Arcade{
		Identity: cfg.Identity, Broadcast: broadcasts, Moderation: moderation.New(s, accounts, host, cfg.LimitAddresses, cfg.Log),
		Store: s, Host: host, Packs: library, Accounts: accounts,
		Feed: shared, Races: races, Boards: boards.New(s, library), Stars: progress,
		Today: today.New(s, progress, cfg.Games), Speakers: speaker.New(s), Site: cfg.Site, Log: cfg.Log, address: cfg.Address,
	}
}

// Now is the wall clock.
func (a *Arcade) Now() time.Time { return a.Store.Now() }

// Close saves what is unsaved, and closes the store.
func (a *Arcade) Close() error {
	a.Host.Close()
	return a.Store.Close()
}

// SSH writes the command that runs words on this arcade, or with none, that opens the lobby.
func (a *Arcade) SSH(words ...string) string { return a.sshCommand("ssh", "", words) }

// SSHTerminal is SSH for a command that opens a screen.
func (a *Arcade) SSHTerminal(words ...string) string { return a.sshCommand("ssh -t", "", words) }

// SSHAs is the command that opens the lobby under a user name.
func (a *Arcade) SSHAs(user string) string { return a.sshCommand("ssh", user+"@", nil) }

func (a *Arcade) sshCommand(command, userAt string, words []string) string {
	host, port, err := net.SplitHostPort(a.address)
	if err != nil {
		host, port = a.address, "22"
	}
	if ip := net.ParseIP(host); host == "" || ip.IsUnspecified() {
		host = "localhost"
	}
	if port != "22" {
		command += " -p " + port
	}
	return strings.Join(append([]string{command, userAt + host}, words...), " ")
}
