package main

import (
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

var speakerLink = regexp.MustCompile(`https://arcade\.example(/s/[a-z2-7]{10})`)

func TestOneKeyShowsTheSpeakerAndACardLinksToItsMatch(t *testing.T) {
	t.Parallel()
	a := start(t, "--http", "127.0.0.1:0", "--public-address", "arcade.example")
	site := "http://" + webLine.FindStringSubmatch(a.Log())[1]
	client, _ := a.player("mina")
	s := client.Open("dance classic", sshtest.Size(40, 20))
	s.WaitFor("row 1")
	s.Press("m")
	const corner = "█ ███ █" // the middle of the square that a QR code has in three corners
	text := s.WaitUntil("a link and its code", func(text string) bool { return speakerLink.MatchString(text) && strings.Count(text, corner) >= 3 })
	first := speakerLink.FindStringSubmatch(text)[1]
	webGet(t, site+first)
	s.Press("r", "y")
	text = s.WaitUntil("a new link", func(text string) bool { return speakerLink.MatchString(text) && !strings.Contains(text, first) })
	webGet(t, site+speakerLink.FindStringSubmatch(text)[1])

	s.Press(ui.Esc)
	s.WaitFor("row 1")
	loseClassic(s)
	s.WaitFor("GAME OVER")
	var lines []scoreLine
	eventually(t, "the score", func() bool { lines = ask[[]scoreLine](t, client, "scores dance classic"); return len(lines) > 0 })
	path := "/matches/" + lines[0].Match
	if card := ask[struct{ Text string }](t, client, "share "+lines[0].Match).Text; !strings.Contains(card, "https://arcade.example"+path) {
		t.Errorf("the card is %q", card)
	}
	if page := webGet(t, site+path); !strings.Contains(page, "/players/mina") {
		t.Errorf("the match's page is %s", page)
	}
}

func TestWithoutASiteTheKeyShowsPipes(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	s := client.Open("dance")
	s.WaitFor("m sound")
	s.Press("m")
	for _, want := range []string{"Linux", "music | aplay", "macOS", "music | play", "Windows", "music | ffplay"} {
		s.WaitFor(want)
	}
}

// BenchmarkKeysWhileWatched times a Dance Dance player's keys, from the press to its answer on the
// screen, in turns with nobody watching and with 500 browsers' streams open.
func BenchmarkKeysWhileWatched(b *testing.B) {
	const browsers, keys = 500, 100
	a := start(b, "--http", "127.0.0.1:0")
	events := "http://" + webLine.FindStringSubmatch(a.Log())[1] + "/watch/mina/events"
	client, _ := a.player("mina")
	s := client.Open("dance classic")
	rows := 0
	press := func(times []time.Duration) []time.Duration {
		for enough := len(times) + keys; len(times) < enough; rows++ {
			text := s.WaitUntil("a row", func(text string) bool { return danceRow(text) == rows+1 && strings.Contains(text, "▔▔▔") })
			for _, key := range danceAnswer(text) {
				time.Sleep(100 * time.Millisecond) // a quick player's pace
				before, pressed := markColumn(s.Text()), time.Now()
				s.Press(key)
				s.WaitUntil("the key's answer", func(text string) bool { return markColumn(text) != before })
				times = append(times, time.Since(pressed))
			}
			s.Press(ui.Space)
		}
		return times
	}
	var alone, watched []time.Duration
	var received atomic.Int64
	for b.Loop() {
		alone = press(alone)
		var streams []io.Closer
		for range browsers {
			response := must(http.DefaultClient.Do(must(http.NewRequestWithContext(b.Context(), http.MethodGet, events, nil)))) //nolint:bodyclose // below
			streams = append(streams, response.Body)
			go func() { n, _ := io.Copy(io.Discard, response.Body); received.Add(n) }()
		}
		s.WaitFor("500 watching")
		watched = press(watched)
		for _, stream := range streams {
			_ = stream.Close()
		}
		s.WaitGone("watching")
	}
	for name, times := range map[string][]time.Duration{"alone": alone, "watched": watched} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-p50-ms")
		b.ReportMetric(times[len(times)*95/100].Seconds()*1000, name+"-p95-ms")
	}
	b.ReportMetric(float64(received.Load())/browsers/float64(len(watched)), "B/browser/key")
}

// markColumn is where on its line the mark under the next arrow stands, or -1.
func markColumn(text string) int {
	before, _, found := strings.Cut(text, "▔▔▔")
	if !found {
		return -1
	}
	return len(before) - strings.LastIndexByte(before, '\n')
}
