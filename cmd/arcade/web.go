package main

import (
	"errors"
	"net"
	"net/http"

	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/web"
)

// serveWeb serves the public score site until stop is called. With no listener it does nothing.
// If the site fails, the games go on.
func serveWeb(listener net.Listener, a *arcade.Arcade, fingerprint string) (stop func()) {
	if listener == nil {
		return func() {}
	}
	site := web.NewServer(a, fingerprint)
	go func() {
		if err := site.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			a.Log.Error("the web site stopped", "error", err)
		}
	}()
	a.Log.Info("serving the web site", "http", listener.Addr().String())
	return func() { _ = site.Close() }
}
