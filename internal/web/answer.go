package web

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"

	"arcade.host/arcade/games/kit/say"
)

// A reader gathers what one URL shows: a page, a finished answer, or a value for JSON.
type reader func(*request) (any, error)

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
		// The request that ran before this one may have cached the same answer.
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
