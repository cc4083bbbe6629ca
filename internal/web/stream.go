package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
)

const (
	// pingEvery keeps a proxy from closing a quiet stream, and lets the script tell a quiet one from a dead one.
	pingEvery = 15 * time.Second

	// Opening a stream reads the database, and a watcher's coming and going are written to it.
	openingSteps, openingBytes = 50, 8 << 10
	bytesPerStep               = 4 << 10
)

// event is a server-sent event, ready to write.
type event []byte

func newEvent(name string, data any) event {
	text, _ := json.Marshal(data) // our own types always encode
	return fmt.Appendf(nil, "event: %s\ndata: %s\n\n", name, text)
}

var ping = newEvent("ping", 0)

// refusal is the last event of a stream that cannot go on. An EventSource could not read it from a failed response.
type refusal struct {
	Text  string `json:"text"`
	Retry bool   `json:"retry"`
}

// stream is one browser's server-sent events.
type stream struct {
	*request
	w      http.ResponseWriter
	ticker *time.Ticker
	broken bool
}

func (s *site) serveStream(run func(*stream) error) http.HandlerFunc {
	return func(w http.ResponseWriter, from *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		w.Header().Set("Cache-Control", "no-store, no-transform")
		w.Header().Set("X-Accel-Buffering", "no") // for nginx
		if from.Method == http.MethodHead {
			return
		}
		out := &stream{request: s.newRequest(from), w: w, ticker: time.NewTicker(pingEvery)}
		defer out.ticker.Stop()
		leave, err := s.streams.admit(out.payer.Origin(), s.config.MaxPerIP)
		if err == nil {
			defer leave()
			if out.send(ping) {
				out.payer.Spend(budget.Work, openingSteps)
				out.payer.Spend(budget.Disk, openingBytes)
				err = run(out)
			}
		}
		if err != nil && out.Context().Err() == nil {
			p := s.explain(out.request, err)
			out.write(newEvent("refused", refusal{p.Error, p.Status >= http.StatusInternalServerError}))
		}
	}
}

// send writes an event once the visitor's budget allows, and reports whether the browser is still there.
func (s *stream) send(e event) bool {
	if s.payer.Wait(s.Context()) != nil {
		return false
	}
	s.payer.Spend(budget.Work, int64(1+len(e)/bytesPerStep))
	return s.write(e)
}

func (s *stream) write(e event) bool {
	control := http.NewResponseController(s.w)
	_ = control.SetWriteDeadline(time.Now().Add(writeTimeout)) // a failure shows in the write
	if _, err := s.w.Write(e); err != nil || control.Flush() != nil {
		s.broken = true
	}
	return !s.broken
}

// waitFor pings the browser until a signal comes, and reports whether the browser is still there.
func waitFor[T any](s *stream, signal <-chan T) bool {
	for !s.broken {
		select {
		case <-signal:
			return true
		case <-s.ticker.C:
			s.write(ping)
		case <-s.Context().Done():
			return false
		}
	}
	return false
}

// signal is a wake-up that never blocks the waker. Those that come while one is waiting are merged.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) wake() {
	select {
	case s <- struct{}{}:
	default:
	}
}

var errTooManyStreams = say.No("Too many pages are playing at your address. Close some.", "같은 주소에서 재생 중인 페이지가 너무 많습니다. 몇 개를 닫아 주세요.")

// streams counts the open streams, in all and by address.
type streams struct {
	mu       sync.Mutex
	total    int
	byOrigin map[any]int
}

// admit counts a stream until leave is called. Unknown visitors are bound only by the total.
func (s *streams) admit(origin any, limit int) (leave func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.total >= maxStreams:
		return nil, errBusy
	case origin != unknownVisitors{} && s.byOrigin[origin] >= limit:
		return nil, errTooManyStreams
	case s.byOrigin == nil:
		s.byOrigin = map[any]int{}
	}
	s.total++
	s.byOrigin[origin]++
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.total--
		if s.byOrigin[origin]--; s.byOrigin[origin] == 0 {
			delete(s.byOrigin, origin)
		}
	}, nil
}
