// Package web is the public score site: pages for people, and the same facts as JSON under /api/.
// It only reads, it runs no script, and it knows the games by their declarations alone.
package web

import (
	"embed"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/arcade"
)

// What one stranger, or all of them together, can hold.
const (
	maxConnections = 512
	maxHeaderBytes = 16 << 10
	maxURL         = 1 << 10
	readTimeout    = 10 * time.Second
	writeTimeout   = 20 * time.Second
	idleTimeout    = 30 * time.Second
)

const policy = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

//go:embed static templates
var files embed.FS

type site struct {
	*arcade.Arcade
	fingerprint string
	cache       *cache
	budget      *budget
}

// NewServer makes the site's server, for an arcade whose host key has the fingerprint.
func NewServer(a *arcade.Arcade, fingerprint string) *http.Server {
	s := &site{Arcade: a, fingerprint: fingerprint, cache: new(cache), budget: newBudget()}
	return &http.Server{
		Handler:        s.routes(),
		MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		ConnState:      limitConnections(maxConnections),
		ErrorLog:       slog.NewLogLogger(a.Log.Handler(), slog.LevelWarn),
	}
}

func (s *site) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, read := range map[string]reader{
		"/{$}":                       s.homePage,
		"/boards/{game}":             s.boardPage,
		"/boards/{game}/{board}":     s.boardPage,
		"/players":                   s.playerPage,
		"/players/{name}":            s.playerPage,
		"/rules":                     s.rulesPage,
		"/api/arcade":                s.arcadeJSON,
		"/api/games":                 s.gamesJSON,
		"/api/records":               s.recordsJSON,
		"/api/boards/{game}":         s.boardJSON,
		"/api/boards/{game}/{board}": s.boardJSON,
		"/api/players/{name}":        s.playerJSON,
		"/":                          func(*request) (any, error) { return nil, notFound(errNoPage) },
	} {
		mux.Handle("GET "+pattern, s.serve(read))
	}
	mux.HandleFunc("GET /static/{file}", serveStatic)
	mux.HandleFunc("GET /robots.txt", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, files, "static/robots.txt")
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		if len(r.RequestURI) > maxURL {
			http.Error(w, "That address is too long.", http.StatusRequestURITooLong)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	// Pages name these files with their hash, so a new version is never hidden by a cache.
	w.Header().Set("Cache-Control", "public, max-age=604800")
	http.ServeFileFS(w, r, files, "static/"+r.PathValue("file"))
}

// limitConnections keeps the site from using up the file descriptors that players need.
func limitConnections(most int64) func(net.Conn, http.ConnState) {
	var open atomic.Int64
	return func(conn net.Conn, state http.ConnState) {
		if state == http.StateClosed {
			open.Add(-1)
		} else if state == http.StateNew && open.Add(1) > most {
			_ = conn.Close()
		}
	}
}

var (
	errNoPage = say.No("There is no such page.", "그런 페이지는 없습니다.")
	errBusy   = say.No("The score site is busy. Try again in a moment.", "점수 사이트가 붐빕니다. 잠시 후 다시 시도하세요.")
)

// missing is a refusal because what the path names does not exist. Any other refusal is of the query.
type missing struct{ error }

func (m missing) Unwrap() error { return m.error }

func notFound(err error) error {
	if say.IsRefusal(err) {
		return missing{err}
	}
	return err
}

func statusOf(err error) int {
	switch {
	case errors.Is(err, errBusy):
		return http.StatusServiceUnavailable
	case errors.As(err, new(missing)):
		return http.StatusNotFound
	case say.IsRefusal(err):
		return http.StatusBadRequest
	}
	return http.StatusInternalServerError
}
