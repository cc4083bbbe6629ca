package main

import (
	"io"
	"net/http"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

var webLine = regexp.MustCompile(`msg="serving the web site" http=(\S+)`)

func webGet(t *testing.T, url string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v: %s", url, response.Status, err, body)
	}
	return string(body)
}

func TestTheWebSiteAgreesWithSSH(t *testing.T) {
	t.Parallel()
	s := start(t, "--http", "127.0.0.1:0", "--public-address", "arcade.example")
	site := "http://" + webLine.FindStringSubmatch(s.Log())[1]
	client, _ := s.player("민아")
	level := startPlay(t, client, "pushpush --level starter/1")
	for !level.Last.Over {
		level.Move("r")
	}
	code := startPlay(t, client, "herochess versus").Last.Code

	for command, path := range map[string]string{
		"scores pushpush --bots":                         "pushpush?bots=1",
		"scores pushpush moves --level starter/1 --bots": "pushpush/moves?level=starter/1&bots=1",
	} {
		want := ask[[]scoreLine](t, client, command)
		if got := decode[[]scoreLine](t, webGet(t, site+"/api/boards/"+path)); len(got) != 1 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is %+v, and %s is %+v", path, got, command, want)
		}
	}
	front := decode[struct{ SSH, Fingerprint string }](t, webGet(t, site+"/api/arcade"))
	if front.SSH != "ssh arcade.example" || !strings.Contains(s.Out(), "Host key: "+front.Fingerprint+"\n") {
		t.Errorf("got %+v from a server that printed %s", front, s.Out())
	}
	if page := webGet(t, site+"/players/민아"); !strings.Contains(page, "Levels solved") || strings.Contains(page, code) {
		t.Errorf("want the player's line, and no table code %s, in %s", code, page)
	}

	taken := cli(t, "--listen", "127.0.0.1:0", "--http", strings.TrimPrefix(site, "http://"))
	if taken.Code == 0 || !strings.Contains(taken.Err, "--http") {
		t.Errorf("with the port taken: %+v", taken)
	}
	s.Stop()
}
