package main

import (
	"io"
	"net/http"
	"regexp"
	"testing"
)

var metricsLine = regexp.MustCompile(`msg="serving metrics" metrics=(\S+)`)

// scrape fetches a path from a server that was started with --metrics.
func (s *testServer) scrape(path string) (status int, body string) {
	s.t.Helper()
	var found []string
	eventually(s.t, "the metrics' address", func() bool {
		found = metricsLine.FindStringSubmatch(s.Log())
		return found != nil
	})
	response, err := http.Get("http://" + found[1] + path)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		s.t.Fatal(err)
	}
	return response.StatusCode, string(text)
}

func TestMetricsCountWhatHappens(t *testing.T) {
	t.Parallel()
	s := start(t, "--metrics", "127.0.0.1:0")
	mina, _ := s.player("mina")
	placeLeastBet(t, mina)
	for _, figure := range []string{
		"arcade_connections 1", "arcade_players_online 1", "arcade_moves_total 1", "arcade_database_up 1",
		`arcade_commit_seconds_count [1-9]\d*`, `go_goroutines \d+`,
	} {
		line := regexp.MustCompile("(?m)^" + figure + "$")
		eventually(t, figure, func() bool {
			_, body := s.scrape("/metrics")
			return line.MatchString(body)
		})
	}
	for path, want := range map[string]int{"/healthz": http.StatusOK, "/debug/pprof/heap": http.StatusOK, "/debug/pprof/cmdline": http.StatusNotFound} {
		if status, _ := s.scrape(path); status != want {
			t.Errorf("%s: got %d, want %d", path, status, want)
		}
	}
}
