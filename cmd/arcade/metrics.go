package main

import (
	"errors"
	"net"
	"net/http"

	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/metrics"
	"arcade.host/arcade/internal/server"
)

// serveMetrics serves --metrics until stop is called. Without a listener it does nothing.
func serveMetrics(listener net.Listener, a *arcade.Arcade, front *server.Server) (stop func()) {
	if listener == nil {
		return func() {}
	}
	site := metrics.NewServer(a, front.Stats, buildVersion())
	a.Log.Info("serving metrics", "metrics", listener.Addr().String())
	go func() {
		if err := site.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			a.Log.Error("the metrics stopped", "error", err)
		}
	}()
	return func() { _ = site.Close() }
}
