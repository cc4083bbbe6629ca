// Package web is the public site: boards, replays, live matches and the speaker for people, and the
// boards as JSON under /api/. It only reads, and it knows the games by their declarations alone.
package web

import (
	"embed"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/budget"
)

// What one stranger, or all of them together, can hold.
const (
	maxStreams     = 2000
	maxConnections = maxStreams + 512
	maxHeaderBytes = 16 << 10
	maxURL         = 1 << 10
	readTimeout    = 10 * time.Second
	writeTimeout   = 20 * time.Second
	idleTimeout    = 30 * time.Second
)

const policy = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

//go:embed static templates
var files embed.FS

// Config is what the site needs besides the arcade.
type Config struct {
	Fingerprint string         // of the host key
	MaxPerIP    int            // the most streams of one address; 0 for no limit
	Proxies     []netip.Prefix // whose X-Forwarded-For is believed
}

type site struct {
	*arcade.Arcade
	config   Config
	cache    cache
	building *quota // of pages
	drawing  *quota // of frames and replays' sound, so that a crowd of watchers leaves the pages alone
	speaking *quota // of speakers' sound, which a player is waiting for
	streams  streams
	channels channels
}

func newSite(a *arcade.Arcade, config Config) *site {
	return &site{Arcade: a, config: config, building: newQuota(), drawing: newQuota(), speaking: newQuota()}
}

// NewServer makes the site's server. It may serve several listeners, which then share its limits.
func NewServer(a *arcade.Arcade, config Config) *http.Server {
	return &http.Server{
		Handler:        newSite(a, config).routes(),
		MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		ConnState:      limitConnections(maxConnections),
		// Scanners fail handshakes all day, and each would be a line.
		ErrorLog: slog.NewLogLogger(a.Log.Handler(), slog.LevelDebug),
	}
}

func (s *site) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, read := range map[string]reader{
		"/{$}":                       s.homePage,
		"/boards":                    s.boardsPage,
		"/boards/{game}":             s.boardPage,
		"/boards/{game}/{board}":     s.boardPage,
		"/players":                   s.playerPage,
		"/players/{name}":            s.playerPage,
		"/matches/{id}":              s.matchPage,
		"/matches/{id}/picture.png":  s.matchPicture,
		"/watch/{name}":              s.watchPage,
		"/s/{token}":                 s.speakerPage,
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
	mux.Handle("GET /matches/{id}/events", s.serveStream(s.replayEvents))
	mux.Handle("GET /watch/{name}/events", s.serveStream(s.liveEvents))
	mux.Handle("GET /s/{token}/events", s.serveStream(s.speakerEvents))
	mux.Handle("GET /matches/{id}/sound", s.serveSound(s.drawing, s.replaySound))
	mux.Handle("GET /s/{token}/sound", s.serveSound(s.speaking, s.speakerSound))
	mux.HandleFunc("GET /clock", serveClock)
	mux.HandleFunc("GET /static/{file}", serveStatic)
	mux.HandleFunc("GET /static/{version}/{file}", serveStatic)
	mux.HandleFunc("GET /robots.txt", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, files, "static/robots.txt")
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer s.logPanic(r)
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		switch {
		case len(r.RequestURI) > maxURL:
			http.Error(w, "That address is too long.", http.StatusRequestURITooLong)
		case r.URL.Path != "/" && strings.HasSuffix(r.URL.Path, "/"):
			to := url.URL{Path: path.Clean(r.URL.Path), RawQuery: r.URL.RawQuery}
			http.Redirect(w, r, to.String(), http.StatusMovedPermanently)
		default:
			mux.ServeHTTP(w, r)
		}
	})
}

// logPanic ends one request for a fault in a game's screen, and logs it where the owner will see it.
func (s *site) logPanic(r *http.Request) {
	if fault := recover(); fault != nil {
		s.Log.Error("web page panicked", "route", r.Pattern, "panic", fault, "stack", string(debug.Stack()))
		panic(http.ErrAbortHandler)
	}
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	// Pages name these files in a folder called after their hash, so a new version is never hidden by a cache.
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
	errBusy   = say.No("The site is busy. Try again in a moment.", "사이트가 붐빕니다. 잠시 후 다시 시도하세요.")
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
	case errors.Is(err, errBusy), errors.Is(err, errTooManyStreams), errors.Is(err, budget.ErrMemory):
		return http.StatusServiceUnavailable
	case errors.As(err, new(missing)):
		return http.StatusNotFound
	case say.IsRefusal(err):
		return http.StatusBadRequest
	}
	return http.StatusInternalServerError
}
