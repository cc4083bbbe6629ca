package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
	"github.com/spf13/cobra"
	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/command"
	"arcade.host/arcade/internal/datadir"
	"arcade.host/arcade/internal/metrics"
	"arcade.host/arcade/internal/server"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

// stopWithin keeps the promise to exit within five seconds of a signal, whatever the database does.
const stopWithin = 4700 * time.Millisecond

func (p program) serveCommand(use, short string) *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := flags.load(p.games, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			return p.serve(cmd.Context(), s, cmd.OutOrStdout())
		},
	}
	flags.declare(cmd.Flags())
	return cmd
}

// serve runs the server until ctx ends. Whatever can be refused is tried before the data is touched.
func (p program) serve(ctx context.Context, s settings, out io.Writer) (err error) {
	sockets, err := s.openListeners()
	defer sockets.close()
	if err != nil {
		return err
	}
	limitMemory(s.log)
	// The timer is stopped only after the arcade has closed, which a database that hangs can hold up.
	giveUp := time.AfterFunc(math.MaxInt64, func() {
		s.log.Error("the database did not answer in time, so the last second of solo key presses may be unsaved")
		os.Exit(1)
	})
	defer giveUp.Stop()
	db, hostKey, err := datadir.Open(s.data.config(s.log))
	if errors.Is(err, store.ErrUnreachable) {
		return passingError{err}
	} else if err != nil {
		return err
	}
	s.arcade.Address = cmp.Or(s.arcade.Address, sockets.ssh[0].Addr().String())
	s.arcade.Site = s.site(sockets)
	a := arcade.New(db, s.arcade)
	countMatches.Store(new(func() int { return a.Host.Stats().Live }))
	defer func() {
		if err = errors.Join(err, a.Close()); err != nil {
			err = passingError{err}
		}
	}()
	front, err := p.start(a, s, hostKey)
	if err != nil {
		return err
	}
	if err := s.warnOfOpenings(db, a.Site.URL != "", out); err != nil {
		return err
	}
	fingerprint := keys.Fingerprint(hostKey.PublicKey())
	if a.Site.URL != "" {
		defer s.serveSite(a, sockets, fingerprint).Close()
	}
	if sockets.metrics != nil {
		defer serveHTTP(metrics.NewServer(a, db, front.Stats, buildVersion()), sockets.metrics, s.log).Close()
		s.log.Info("serving metrics", "metrics", sockets.metrics.Addr().String())
	}
	failed := make(chan error, len(sockets.ssh))
	for _, listener := range sockets.ssh {
		go func() { failed <- front.Serve(listener) }()
		s.log.Info("serving", "listen", listener.Addr().String(), "version", buildVersion())
	}

	fmt.Fprintf(out, "The arcade is open. Come in with:\n\n    %s\n\nHost key: %s\n", a.SSH(), fingerprint)
	notifySystemd(daemon.SdNotifyReady, s.log)
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.log.Info("stopping")
	notifySystemd(daemon.SdNotifyStopping, s.log)
	giveUp.Reset(stopWithin)
	front.Shutdown(session.ErrClosing)
	return err
}

// start sets an arcade's clocks going, and makes the SSH server for it.
func (p program) start(a *arcade.Arcade, s settings, hostKey gossh.Signer) (*server.Server, error) {
	if err := a.Store.Serve(); err != nil {
		return nil, err
	}
	if err := a.Broadcast.Start(); err != nil {
		return nil, err
	}
	a.Host.Start()
	router, err := session.NewRouter(a, session.Config{Lobby: p.lobby, Commands: command.New(a), Admins: s.adminKeys, Members: s.memberKeys})
	if err != nil {
		return nil, err
	}
	return server.New(server.Config{
		HostKey: hostKey, FallbackHostKeys: datadir.FallbackHostKeys(a.Store, hostKey, s.log),
		MaxConnections: int(s.maxConnections), MaxPerIP: int(s.maxPerIP), Idle: s.idle, ProxyFrom: s.proxies,
		Log: s.log, AcceptKey: router.AcceptKey, Arrive: a.Accounts.Arrive, Handle: router.Handle,
	}), nil
}

// warnOfOpenings tells the owner of what is more open than they may think.
func (s settings) warnOfOpenings(db *store.Store, hasSite bool, out io.Writer) error {
	const advice = "`arcade restore` leaves the list in the data folder. If you mean it, run `arcade admin forget-lists`."
	lostAdmins, lostMembers, err := datadir.KeepLists(db, s.admins, s.members)
	if lostMembers {
		s.log.Error("this arcade was for members only, and is now OPEN TO EVERYONE: set --members", "advice", advice)
		fmt.Fprintf(out, "WARNING: this arcade was for members only, and is now OPEN TO EVERYONE. Set --members.\n%s\n\n", advice)
	}
	if lostAdmins {
		s.log.Warn("this arcade had admins, and now has none: set --admins", "advice", advice)
	}
	if s.members != "" && hasSite {
		s.log.Warn("--members does not cover the web site: whoever reaches it sees the players' names, scores and matches")
	}
	return err
}

// notifySystemd does nothing unless the unit is of Type=notify.
func notifySystemd(state string, log *slog.Logger) {
	if _, err := daemon.SdNotify(false, state); err != nil {
		log.Warn("systemd could not be told", "state", state, "error", err)
	}
}

// serveHTTP serves a site in the background. If it fails, the games go on.
func serveHTTP(site *http.Server, listener net.Listener, log *slog.Logger) io.Closer {
	go func() {
		if err := site.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("an HTTP server stopped", "address", listener.Addr().String(), "error", err)
		}
	}()
	return site
}
