package lobby

import (
	"slices"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/term"
)

// terminal is what the app needs of a term.Terminal.
type terminal interface {
	Wake()
	RoundTrip() time.Duration
}

// app is one terminal's model. Other goroutines only raise its flags and wake it.
type app struct {
	*arcade.Arcade
	visitor  *account.Visitor
	terminal terminal

	width, height int
	terminalLook  ui.Look  // before the player's settings
	frame         ui.Frame // the last one drawn, which clicks are aimed at
	ownFrame      ui.Frame // the last that was not shared with other watchers
	framed        layer    // what that frame showed

	me       store.Account
	waiting  []store.Match // the player's open matches and invitations
	shownWon int64         // the bankroll in the header, which waits for a card to turn
	crowd    crowd

	accountChanged, tablesChanged atomic.Bool
	stopAccount, stopTopics       func()

	pages     []page
	dialog    *dialog
	notice    notice
	clipboard string
	farewell  say.Text // set to leave
}

// layer is what takes the input: a page, or a dialog over it.
type layer struct {
	page   page
	dialog *dialog
}

func (a *app) layer() layer { return layer{a.top(), a.dialog} }

func (a *app) open(t terminal, destination func()) {
	a.terminal = t
	a.stopAccount = a.visitor.Watch(a.raiser(&a.accountChanged))
	a.become(a.me)
	destination()
}

func (a *app) raiser(flag *atomic.Bool) func() {
	return func() {
		flag.Store(true)
		a.terminal.Wake()
	}
}

// become starts over in the lobby, as an account.
func (a *app) become(me store.Account) {
	a.closePages()
	a.me, a.dialog, a.waiting = me, nil, nil
	stopMoney := a.Store.Subscribe(me.ID.MoneyTopic(), a.raiser(&a.accountChanged))
	stopTables := a.Store.Subscribe(me.ID.TablesTopic(), a.raiser(&a.tablesChanged))
	a.stopTopics = func() { stopMoney(); stopTables() }
	a.accountChanged.Store(true) // a bet may have landed before that
	a.push(newHome(a))
}

func (a *app) closePages() {
	for _, p := range slices.Backward(a.pages) {
		p.close()
	}
	a.pages = nil
	a.crowd.leave()
	if a.stopTopics != nil {
		a.stopTopics()
	}
}

func (a *app) close() {
	a.closePages()
	if a.stopAccount != nil {
		a.stopAccount()
	}
}

// Init implements tea.Model.
func (a *app) Init() tea.Cmd { return nil }

// View implements tea.Model. The terminal paints Output instead.
func (a *app) View() tea.View { return tea.View{} }

// Update implements tea.Model.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	a.catchUp()
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case term.LookMsg:
		if msg.Light {
			a.terminalLook.Theme = ui.Light
		}
		a.terminalLook.ASCII = a.terminalLook.ASCII || msg.Wide
	case term.LongPasteMsg:
		a.fail(say.No("That paste is over 64 KiB, so none of it was used.", "붙여 넣은 내용이 64 KiB를 넘어 사용하지 않았습니다."))
	case term.InputMsg:
		for _, in := range msg {
			if a.farewell.IsZero() {
				a.handle(in)
				a.catchUp()
			}
		}
	}
	for _, p := range a.pages {
		p.cover(p != a.top() || a.dialog != nil || a.tooSmall())
	}
	if !a.farewell.IsZero() {
		return a, tea.Quit
	}
	return a, nil
}

// catchUp reads what others have changed.
func (a *app) catchUp() {
	if a.accountChanged.Swap(false) {
		a.reloadAccount()
	}
	if a.tablesChanged.Swap(false) {
		before := a.waiting
		a.reloadWaiting()
		a.tellOfTables(before)
	}
	a.top().refresh()
}

func (a *app) reloadAccount() {
	me, err := a.visitor.Account()
	switch {
	case err != nil: // what is on screen stands until the next change
	case me.ID == a.me.ID:
		a.me = me
	case me.ID == 0:
		a.farewell = say.T("Your account has been deleted. Goodbye.", "계정이 삭제되었습니다. 안녕히 가세요.")
	default:
		a.become(me)
	}
}

func (a *app) reloadWaiting() {
	if waiting, err := a.Store.OpenMatches(a.me.ID); err == nil {
		for i := range waiting {
			// Whole levels and word lists are too much to hold for every player in the lobby.
			if items := waiting[i].Setup.Items; len(items) > 1 {
				waiting[i].Setup.Items = nil
			}
		}
		a.waiting = waiting
	}
}

func (a *app) handle(in ui.Input) {
	if in.Key == ui.Click {
		var hit bool
		// A click on a screen that has gone must not land on the next one.
		if in, hit = a.frame.Aim(in); !hit || a.framed != a.layer() {
			return
		}
	}
	in = a.directions().read(in)
	a.notice = notice{}
	switch {
	case in.Key == "ctrl+c":
		a.leave()
	case a.tooSmall():
	case a.dialog != nil:
		a.handleDialog(in)
	case a.top().handle(in):
	case in.Key == "?":
		a.showHelp(a.top())
	case in.Backs():
		a.back()
	}
}

func (a *app) leave() {
	a.farewell = say.T("Thanks for playing. See you soon!", "즐거웠어요. 또 오세요!")
	if a.me.Guest {
		a.farewell = say.T("Thanks for playing. Come back with an SSH key, and the arcade will remember you.",
			"즐거웠어요. SSH 키로 접속하면 오락실이 기록을 기억합니다.")
	}
}

func (a *app) top() page { return a.pages[len(a.pages)-1] }

func (a *app) push(p page) {
	a.pages = append(a.pages, p)
	p.enter()
}

// drop closes the top page without entering the one under it, for a page that is about to take its place.
func (a *app) drop() {
	a.top().close()
	a.pages = slices.Delete(a.pages, len(a.pages)-1, len(a.pages))
}

func (a *app) back() {
	if len(a.pages) == 1 {
		a.leave()
		return
	}
	a.drop()
	a.top().enter()
}

// notice is the line above the keys. It goes with the next key.
type notice struct {
	text    say.Text
	color   ui.Color
	ofMatch bool // it speaks of a position, so it also goes with the next move
}

func (a *app) tell(text say.Text) { a.notice = notice{text: text, color: ui.Gold} }

// fail shows an error, if there is one, and reports whether there was.
func (a *app) fail(err error) bool {
	if err != nil {
		a.notice = notice{text: a.explain(err), color: ui.Red}
	}
	return err != nil
}

func (a *app) explain(err error) say.Text {
	if !say.IsRefusal(err) {
		a.Log.Error("the lobby could not do something", "account", a.me.ID, "error", err)
	}
	return say.Reason(err)
}
