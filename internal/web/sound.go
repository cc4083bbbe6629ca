package web

import (
	"fmt"
	"net/http"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
)

// A browser fetches music in parts, ahead of their time. static/music.js knows their length too.
const (
	partSeconds = 4
	mostParts   = 24 * 60 * 60 / partSeconds
	sampleBytes = 2
)

var errNoSound = missing{say.No("There is no music there.", "그곳에는 음악이 없습니다.")}

// music tells a browser where to fetch a match's music, and when it starts. The zero music is silence.
type music struct {
	URL   string  `json:"url,omitempty"` // takes a part parameter
	Start float64 `json:"start"`         // of the first sample, in milliseconds of the replay, or else of Unix time
	Rate  int     `json:"rate"`          // samples a second
}

func millis(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func hasSound(g *games.Game) bool { return g.Stream != nil && g.Stream.Sound != nil }

func soundOf(s match.Snapshot) (games.Sound, bool) {
	if !hasSound(s.Game) {
		return games.Sound{}, false
	}
	return s.Game.Stream.Sound(s.Scene)
}

// serveSound answers with one part of some music, as bare samples.
func (s *site) serveSound(q *quota, find func(*request) (games.Sound, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, from *http.Request) {
		r := s.newRequest(from)
		var pcm []byte
		err := r.work(q, func() error {
			part, err := r.number("part", 0, 0, mostParts)
			if err != nil {
				return err
			}
			sound, err := find(r)
			if err == nil {
				pcm = make([]byte, partSeconds*sound.SampleRate*sampleBytes)
				sound.Fill(pcm, time.Duration(part)*partSeconds*time.Second)
			}
			return err
		})
		w.Header().Set("Cache-Control", "no-store")
		if err != nil {
			p := s.explain(r, err)
			http.Error(w, p.Error, p.Status)
			return
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(pcm)
	}
}

// serveClock tells the time in Unix milliseconds. It waits for no budget, which would make the answer wrong.
func serveClock(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	fmt.Fprintf(w, "%.3f", unixMillis(time.Now()))
}

func unixMillis(t time.Time) float64 { return float64(t.UnixMicro()) / 1000 }
