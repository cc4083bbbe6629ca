package web

import (
	"bytes"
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

// A reader gathers what one address shows: a page, or under /api/ a value for JSON.
type reader func(*request) (any, error)

type request struct {
	*http.Request
	query url.Values
	lang  say.Lang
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
	status int
	body   []byte
}

func (s *site) serve(read reader) http.HandlerFunc {
	return func(w http.ResponseWriter, from *http.Request) {
		r := &request{Request: from, query: from.URL.Query(), lang: locale.Match(from.Header.Get("Accept-Language"))}
		if r.query.Has("lang") {
			r.lang = locale.Match(r.query.Get("lang"))
		}
		a := s.answer(r, read)

		header := w.Header()
		header.Set("Content-Type", "text/html; charset=utf-8")
		if r.isAPI() {
			header.Set("Content-Type", "application/json")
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
	served := s.budget.spend(r.Context(), func() {
		// Whoever had the turn before may have been asking for the same.
		if a, found = s.cache.get(key, s.Now()); found {
			return
		}
		value, err := read(r)
		if err == nil {
			a.status = http.StatusOK
			a.body, err = s.encode(r, value)
		}
		if err != nil {
			a = s.failure(r, err)
		}
		if a.status < http.StatusInternalServerError {
			s.cache.put(key, a)
		}
	})
	if !served {
		return s.failure(r, errBusy)
	}
	return a
}

type problem struct {
	Error  string `json:"error"`
	Status int    `json:"-"`
}

func (s *site) failure(r *request, cause error) answer {
	p := problem{say.Reason(cause).In(r.lang), statusOf(cause)}
	if p.Status == http.StatusInternalServerError {
		s.Log.Error("web page failed", "path", r.URL.EscapedPath(), "error", cause)
	}
	var value any = page{Template: "problem", Title: say.Raw(http.StatusText(p.Status)), Body: p}
	if r.isAPI() {
		value = p
	}
	body, err := s.encode(r, value)
	if err != nil {
		body = []byte(http.StatusText(p.Status))
	}
	return answer{p.Status, body}
}

func (s *site) encode(r *request, value any) ([]byte, error) {
	var out bytes.Buffer
	if p, ok := value.(page); ok {
		p.site, p.request = s, r
		err := pages.ExecuteTemplate(&out, p.Template, p)
		return out.Bytes(), err
	}
	err := json.NewEncoder(&out).Encode(value)
	return out.Bytes(), err
}

// page is what a template is given. Its methods serve the frame that all pages share.
type page struct {
	Template string
	Title    say.Text
	Game     *games.Game // the one that the page is about, if any
	JSON     string      // where the same facts are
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
func (page) Static(name string) string { return "/static/" + name + "?v=" + staticVersion }

// Translated is this page's address in the other language.
func (p page) Translated() string {
	// A path that begins with two slashes would name another host.
	path := "/" + strings.TrimLeft(p.request.URL.Path, "/")
	return p.request.link(path, with(p.request.query, "lang", p.T("ko", "en")))
}

// Run is the command that opens a screen of the arcade.
func (p page) Run(words ...string) string { return p.site.SSHTerminal(words...) }
