package lobby

import (
	"slices"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// page is one screen of the stack.
type page interface {
	// enter is called each time the page comes to the top, and refresh before and after each message while it is there.
	enter()
	refresh()
	// cover says whether something hides the page.
	cover(hidden bool)
	close()

	// handle reports whether the input was the page's. Help and going back are the app's.
	handle(ui.Input) bool

	trim() trim
	draw(ui.Canvas)
	// drawStatus fills the row above the keys, unless a notice has it.
	drawStatus(ui.Canvas)
	keys() []ui.Hint
	help() []say.Text
}

// trim is what a page asks of the frame around it.
type trim struct {
	title, status say.Text
	ownHeader     bool // the page draws the top row too
	sprawls       bool
	typing        bool // ? and q are letters here
	realtime      bool
	engaged       bool // there is something to watch without pressing keys
	noMouse       bool // so that text can be selected
	back          say.Text
}

// plainPage is the part of a page that most leave as it is.
type plainPage struct{ *app }

func (plainPage) enter()               {}
func (plainPage) refresh()             {}
func (plainPage) cover(bool)           {}
func (plainPage) close()               {}
func (plainPage) drawStatus(ui.Canvas) {}
func (plainPage) help() []say.Text     { return nil }

func hint(keys string, does say.Text) ui.Hint { return ui.Hint{Keys: keys, Does: does} }

func lists(hints []ui.Hint, key string) bool {
	return slices.ContainsFunc(hints, func(h ui.Hint) bool { return h.Keys == key })
}

var (
	chooseHint = hint("↑↓", say.T("choose", "선택"))
	openHint   = hint("enter", say.T("open", "열기"))
	changeHint = hint("←→", say.T("change", "바꾸기"))
	replayHint = hint("enter", say.T("replay", "다시 보기"))
)
