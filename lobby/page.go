package lobby

import (
	"slices"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// page is one screen of the stack. None of its methods may wait for the database: see task.
type page interface {
	// enter is called each time the page comes to the top, and refresh after each message and input while it is there.
	enter()
	refresh()
	// cover says whether something hides the page.
	cover(hidden bool)
	close()

	// handle reports whether the input was the page's. Help and going back are the app's.
	handle(ui.Input) bool

	layout() layout
	draw(ui.Canvas)
	// drawStatus fills the row above the keys, unless a notice has it.
	drawStatus(ui.Canvas)
	// drawSide fills the column that a large window has beside the page.
	drawSide(ui.Canvas)
	keys() []ui.Hint
	help() []say.Text
}

// layout is what a page asks of the frame around it.
type layout struct {
	title, status say.Text
	warning       say.Text // stands in place of the page's status row, and takes more rows if it must
	limit         ui.Point // the most columns and rows that the page uses; zero for menuLimit
	ownHeader     bool     // the page draws the top row too
	noSide        bool
	first         bool // going back leaves the arcade
	typing        bool // ? and q are letters here
	realtime      bool
	engaged       bool // there is something to watch without pressing keys
	selectable    bool // the page has text to copy, so the terminal keeps the mouse for a player on the keyboard
}

// basePage is the part of a page that most leave as it is.
type basePage struct{ *app }

func (basePage) enter()                 {}
func (basePage) refresh()               {}
func (basePage) cover(bool)             {}
func (basePage) close()                 {}
func (basePage) drawStatus(ui.Canvas)   {}
func (p basePage) drawSide(c ui.Canvas) { p.drawCompany(c) }
func (basePage) help() []say.Text       { return nil }

func hint(keys string, does say.Text) ui.Hint { return ui.Hint{Keys: keys, Does: does} }

func hasHint(hints []ui.Hint, key string) bool {
	return slices.ContainsFunc(hints, func(h ui.Hint) bool { return h.Keys == key })
}

var (
	chooseHint = hint("↑↓", say.T("choose", "선택"))
	openHint   = hint("enter", say.T("open", "열기"))
	playHint   = hint("enter", say.T("play", "시작"))
	changeHint = hint("←→", say.T("change", "바꾸기"))
	replayHint = hint("enter", say.T("replay", "다시 보기"))
)
