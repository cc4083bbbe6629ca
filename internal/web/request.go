package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/locale"
)

type request struct {
	*http.Request
	query url.Values
	lang  say.Lang
	payer budget.Payer
}

func (s *site) newRequest(from *http.Request) *request {
	r := &request{Request: from, query: from.URL.Query(), lang: locale.Match(from.Header.Get("Accept-Language")), payer: s.payer(from)}
	if r.query.Has("lang") {
		r.lang = locale.Match(r.query.Get("lang"))
	}
	return r
}

// number reads a parameter that is a whole number within bounds.
func (r *request) number(name string, absent, least, most int) (int, error) {
	n, err := strconv.Atoi(cmp.Or(r.query.Get(name), strconv.Itoa(absent)))
	if err != nil || n < least || n > most {
		return 0, say.No("%s must be from %d to %d.", "%s 값은 %d부터 %d까지여야 합니다.").F(name, least, most)
	}
	return n, nil
}

func (r *request) isAPI() bool { return strings.HasPrefix(r.URL.Path, "/api/") }

// link makes a URL on the site. A language that was asked for by ?lang= goes along.
func (r *request) link(path string, query url.Values) string {
	if r.query.Has("lang") && !query.Has("lang") {
		query = with(query, "lang", r.lang.Code())
	}
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}

// with copies a query with one parameter set, or removed if the value is empty.
func with(query url.Values, name, value string) url.Values {
	changed := url.Values{name: {value}}
	for other, values := range query {
		if other != name {
			changed[other] = values
		}
	}
	if value == "" {
		changed.Del(name)
	}
	return changed
}
