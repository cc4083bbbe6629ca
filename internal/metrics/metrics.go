// Package metrics is the operator's own address: Prometheus figures, a health check and pprof.
package metrics

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/pprof"
	"os"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/sync/singleflight"

	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/moderation"
	"arcade.host/arcade/internal/server"
)

// Database is what is measured of the database itself.
type Database interface {
	Writable() error
	TimeCommits(observe func(time.Duration))
}

// NewServer makes the HTTP server. It is not for the public: pprof can slow the process.
func NewServer(a *arcade.Arcade, db Database, front func() server.Stats, version string) *http.Server {
	commits := prometheus.NewHistogram(prometheus.HistogramOpts{
		Name: "arcade_commit_seconds", Help: "Time from asking for a write until it is durable.",
		Buckets: prometheus.ExponentialBuckets(0.00025, 2, 16),
	})
	db.TimeCommits(func(took time.Duration) { commits.Observe(took.Seconds()) })
	writable := withTimeout(func() (bool, error) { return true, db.Writable() })
	shared := withTimeout(a.Moderation.Status)
	registry := prometheus.NewRegistry()
	registry.MustRegister(commits, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.CollectorFunc(func(to chan<- prometheus.Metric) { collect(to, a, front(), shared, version) }))

	errorLog := slog.NewLogLogger(a.Log.Handler(), slog.LevelWarn)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{ErrorLog: errorLog, MaxRequestsInFlight: 4}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if _, err := writable(); err != nil {
			http.Error(w, "the database does not answer, or takes no writes", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	// There is no pprof.Cmdline, which would show a password in --database.
	return &http.Server{
		Handler: mux, ErrorLog: errorLog, MaxHeaderBytes: 16 << 10,
		// A profile adds its own length to the time for writing.
		ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
	}
}

// databaseTimeout is well inside the time that a scraper or a balancer waits.
const databaseTimeout = 1500 * time.Millisecond

// withTimeout gives up on a question that the database is slow to answer. Those who ask meanwhile share it.
func withTimeout[T any](ask func() (T, error)) func() (T, error) {
	var pending singleflight.Group
	return func() (answer T, err error) {
		select {
		case result := <-pending.DoChan("", func() (any, error) { return ask() }):
			return result.Val.(T), result.Err
		case <-time.After(databaseTimeout):
			return answer, os.ErrDeadlineExceeded
		}
	}
}

// figures takes the values of one scrape.
type figures chan<- prometheus.Metric

func (f figures) gauge(name, help string, value int) {
	f <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, nil), prometheus.GaugeValue, float64(value))
}

func (f figures) counter(name, help string, value uint64) {
	f <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, nil), prometheus.CounterValue, float64(value))
}

func (f figures) byReason(name, help string, values map[string]uint64) {
	desc := prometheus.NewDesc(name, help, []string{"reason"}, nil)
	for reason, value := range values {
		f <- prometheus.MustNewConstMetric(desc, prometheus.CounterValue, float64(value), reason)
	}
}

func collect(f figures, a *arcade.Arcade, front server.Stats, shared func() (moderation.Status, error), version string) {
	f <- prometheus.MustNewConstMetric(prometheus.NewDesc("arcade_build_info", "The version that runs.", []string{"version"}, nil), prometheus.GaugeValue, 1, version)
	f.gauge("arcade_connections", "Open connections, with those in their handshake.", front.Open)
	f.gauge("arcade_handshakes", "Connections in their handshake.", front.Handshakes)
	f.counter("arcade_connections_accepted_total", "Connections that finished their handshake.", front.Accepted)
	f.byReason("arcade_connections_refused_total", "Connections turned away on arrival.", front.Refused)
	f.byReason("arcade_connections_dropped_total", "Connections cut off later.", front.Dropped)

	host := a.Host.Stats()
	f.gauge("arcade_matches_live", "Matches in memory.", host.Live)
	f.gauge("arcade_cpu_players_thinking", "CPU players and solvers at work.", host.Thinking)
	f.counter("arcade_moves_total", "Moves made.", host.Moves)
	f.counter("arcade_unsaved_writes_total", "Writes of moves that failed.", host.Unsaved)

	up := 0
	if n, err := shared(); err == nil {
		up = 1
		f.gauge("arcade_players_online", "Players connected to any of the arcade's servers.", n.Online)
		f.gauge("arcade_reports_open", "Players' reports that no admin has dismissed.", n.Reports)
	}
	f.gauge("arcade_database_up", "Whether the database answered this scrape.", up)
}
