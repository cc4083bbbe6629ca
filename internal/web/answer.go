package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/locale"
)

var pages = template.Must(template.ParseFS(files, "templates/*.html"))

// staticVersion changes with any static file.
var staticVersion = func() string {
	hash := sha256.New()
	entries, _ := files.ReadDir("static")
	for _, entry := range entries {
		content, _ := files.ReadFile("static/" + entry.Name())
		hash.Write(content)
	}
	return fmt.Sprintf("%.4x", hash.Sum(nil))
}()

// A reader gathers what one address shows: a page, a finished answer, or a value for JSON.
type reader func(*request) (any, error)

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

// link spells an address on the site. A language that was asked for by ?lang= goes along.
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

type answer struct {
	status      int
	contentType string
	body        []byte
}

func (s *site) serve(read reader) http.HandlerFunc {
	return func(w http.ResponseWriter, from *http.Request) {
		r := s.newRequest(from)
		a := s.answer(r, read)

		header := w.Header()
		header.Set("Content-Type", a.contentType)
		if r.isAPI() {
			header.Set("Access-Control-Allow-Origin", "*")
		}
		header.Set("Content-Language", r.lang.Code())
		header.Set("Content-Length", strconv.Itoa(len(a.body)))
		header.Set("Vary", "Accept-Language")
		lasts := strconv.Itoa(int(cacheFor.Seconds()))
		if a.status < http.StatusInternalServerError {
			header.Set("Cache-Control", "max-age="+lasts)
		} else {
			header.Set("Retry-After", lasts)
		}
		w.WriteHeader(a.status)
		_, _ = w.Write(a.body)
	}
}

func (s *site) answer(r *request, read reader) answer {
	key := r.lang.Code() + r.URL.RequestURI()
	a, found := s.cache.get(key, s.Now())
	if found {
		return a
	}
	if err := r.work(s.building, func() error {
		// Whoever had the turn before may have been asking for the same.
		if a, found = s.cache.get(key, s.Now()); found {
			return nil
		}
		value, err := read(r)
		if err == nil {
			a, err = s.encode(r, value)
		}
		if err != nil {
			a = s.failure(r, err)
		}
		if a.status < http.StatusInternalServerError {
			s.cache.put(key, a)
		}
		return nil
	}); err != nil {
		return s.failure(r, err)
	}
	return a
}

type problem struct {
	Error  string `json:"error"`
	Status int    `json:"-"`
}

var problemTitles = map[int]say.Text{
	http.StatusBadRequest:          say.T("Bad Request", "잘못된 요청"),
	http.StatusNotFound:            say.T("Not Found", "찾을 수 없음"),
	http.StatusInternalServerError: say.T("Server Error", "서버 오류"),
	http.StatusServiceUnavailable:  say.T("Busy", "접속이 많음"),
}

// explain says what went wrong, and logs it if the fault is the server's.
func (s *site) explain(r *request, cause error) problem {
	p := problem{say.Reason(cause).In(r.lang), statusOf(cause)}
	if p.Status == http.StatusInternalServerError {
		// The pattern is logged rather than the path, which may hold a speaker's private link.
		s.Log.Error("web page failed", "route", r.Pattern, "match", r.PathValue("id"), "error", cause)
	}
	return p
}

func (s *site) failure(r *request, cause error) answer {
	p := s.explain(r, cause)
	var value any = page{Template: "problem", Title: problemTitles[p.Status], Body: p}
	if r.isAPI() {
		value = p
	}
	a, err := s.encode(r, value)
	if err != nil {
		a = answer{contentType: "text/plain; charset=utf-8", body: []byte(p.Error)}
	}
	a.status = p.Status
	return a
}

func (s *site) encode(r *request, value any) (answer, error) {
	var out bytes.Buffer
	switch value := value.(type) {
	case answer:
		return value, nil
	case page:
		value.site, value.request = s, r
		err := pages.ExecuteTemplate(&out, value.Template, value)
		return answer{http.StatusOK, "text/html; charset=utf-8", out.Bytes()}, err
	}
	err := json.NewEncoder(&out).Encode(value)
	return answer{http.StatusOK, "application/json", out.Bytes()}, err
}

// page is what a template is given. Its methods serve the frame that all pages share.
type page struct {
	Template string
	Title    say.Text
	Game     *games.Game // the one that the page is about, if any
	JSON     string      // where the same facts are
	Preview  *preview    // what a pasted link to the page shows, if anything
	Private  bool        // search engines are to leave it alone
	Body     any

	site    *site
	request *request
}

// T picks between a template's English and its Korean.
func (p page) T(en, ko string) string { return say.T(en, ko).In(p.request.lang) }

func (p page) Say(t say.Text) string   { return t.In(p.request.lang) }
func (p page) Lang() string            { return p.request.lang.Code() }
func (p page) LangAsked() bool         { return p.request.query.Has("lang") }
func (p page) Link(path string) string { return p.request.link(path, nil) }
func (p page) Games() []*games.Game    { return p.site.Host.Games() }
func (page) Static(name string) string { return "/static/" + staticVersion + "/" + name }

// button is a link that shows as a sign, and has its words for those who cannot see that.
type button struct{ Link, Label string }

// Replay is the button that opens a match's page.
func (p page) Replay(link string) button {
	return button{link, p.T("Watch the replay", "다시 보기")}
}

// Searched is what the search field holds.
func (p page) Searched() string { return p.request.query.Get("name") }

// Translated is this page's address in the other language.
func (p page) Translated() string {
	// A path that begins with two slashes would name another host.
	path := "/" + strings.TrimLeft(p.request.URL.Path, "/")
	return p.request.link(path, with(p.request.query, "lang", p.T("ko", "en")))
}

// Run is the command that opens a screen of the arcade.
func (p page) Run(words ...string) string { return p.site.SSHTerminal(words...) }
