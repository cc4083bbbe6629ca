package web

import (
	"crypto/sha256"
	"fmt"
	"html/template"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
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
