package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"

	"github.com/spf13/cobra"

	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/command"
	"arcade.host/arcade/internal/datadir"
	"arcade.host/arcade/internal/metrics"
	"arcade.host/arcade/internal/server"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/web"
	"arcade.host/arcade/keys"
)

func (p program) serveCommand(use, short string) *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flags.validate(); err != nil {
				return err
			}
			return p.serve(cmd.Context(), &flags, cmd.OutOrStdout(), slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)))
		},
	}
	flags.declare(cmd.Flags())
	return cmd
}

// serve runs the server until ctx ends. Whatever can be refused is tried before the data is touched.
func (p program) serve(ctx context.Context, f *serveFlags, out io.Writer, log *slog.Logger) (err error) {
	admins, err := openKeyList("--admins", f.admins, log)
	if err != nil {
		return err
	}
	members, err := openKeyList("--members", f.members, log)
	if err != nil {
		return err
	}
	listener, err := server.Listen(f.listen)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	defer listener.Close()
	var webListener net.Listener
	if f.http != "" {
		if webListener, err = server.Listen(f.http); err != nil {
			return fmt.Errorf("--http: %w", err)
		}
		defer webListener.Close()
	}
	var metricsListener net.Listener
	if f.metrics != "" {
		if metricsListener, err = server.Listen(f.metrics); err != nil {
			return fmt.Errorf("--metrics: %w", err)
		}
		defer metricsListener.Close()
	}

	db, hostKey, err := datadir.Open(f.data.config(log))
	if err != nil {
		return err
	}
	a := arcade.New(db, arcade.Config{
		Games: p.games, Address: cmp.Or(f.publicAddress, listener.Addr().String()),
		LimitAddresses: f.maxPerIP > 0, NoChat: f.noChat, Log: log,
	})
	defer func() { err = errors.Join(err, a.Close()) }()
	if err := db.Serve(); err != nil {
		return err
	}
	fallbackKeys, err := datadir.FallbackHostKeys(db, hostKey)
	if err != nil {
		return err
	}
	if err := a.Broadcast.Start(); err != nil {
		return err
	}
	a.Host.Start()
	router, err := session.NewRouter(a, session.Config{Lobby: p.lobby, Commands: command.New(a), Admins: admins, Members: members})
	if err != nil {
		return err
	}
	front := server.New(server.Config{
		HostKey: hostKey, MaxConnections: int(f.maxConnections), MaxPerIP: int(f.maxPerIP), Idle: f.idle, ProxyFrom: f.proxies,
		FallbackHostKeys: fallbackKeys, Log: log, AcceptKey: router.AcceptKey, Arrive: a.Accounts.Arrive, Handle: router.Handle,
	})
	if members != nil && webListener != nil {
		log.Warn("--members does not cover the web site: whoever reaches --http sees the players' names and scores")
	}
	if webListener != nil {
		defer serveHTTP(web.NewServer(a, keys.Fingerprint(hostKey.PublicKey())), webListener, log).Close()
		log.Info("serving the web site", "http", webListener.Addr().String())
	}
	if metricsListener != nil {
		defer serveHTTP(metrics.NewServer(a, front.Stats, buildVersion()), metricsListener, log).Close()
		log.Info("serving metrics", "metrics", metricsListener.Addr().String())
	}
	failed := make(chan error, 1)
	go func() { failed <- front.Serve(listener) }()

	log.Info("serving", "listen", listener.Addr().String(), "version", buildVersion())
	fmt.Fprintf(out, "The arcade is open. Come in with:\n\n    %s\n\nHost key: %s\n", a.SSH(), keys.Fingerprint(hostKey.PublicKey()))
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	log.Info("stopping")
	front.Shutdown(session.ErrClosing)
	return err
}

func openKeyList(flag, path string, log *slog.Logger) (list *keys.List, err error) {
	if path != "" {
		if list, err = keys.OpenList(path, log); err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
	}
	return list, nil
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
