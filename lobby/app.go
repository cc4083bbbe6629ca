package lobby

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/broadcast"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/term"
)

// terminal is what the app needs of a term.Terminal.
type terminal interface {
	Wake()
	RoundTrip() time.Duration
	Slow() bool
	SkipFrames() int
}

// app is one terminal's model. Other goroutines only mark its values stale and wake it.
type app struct {
	*arcade.Arcade
	visitor  *account.Visitor
	terminal terminal

	width, height int
	terminalLook  ui.Look  // before the player's settings
	notUTF8       bool     // which no setting can make up for
	frame         ui.Frame // the last one drawn, less its rows, which clicks are aimed at
	ownFrame      ui.Frame // the last that was not shared with other watchers
	drawnLayer    layer    // what that frame showed
	hints         hintRow
	keyRoom       []ui.Hint // reused, since a song has thirty frames a second

	me store.Account
	inbox
	progress        progress
	purse           shownPurse
	unsavedSettings int // changes that show already, and are still to be written
	shared          sharedViews

	accountWatch, inboxWatch, progressWatch watched
	stopWatching, stopTopics                func()

	broadcast      broadcast.State
	broadcastSince time.Time
	offeredToKeep  bool

	tasks    taskQueue
	awaited  awaited
	commands []tea.Cmd // for Update to return
	input    inputState

	destination  func() // where the command's words lead, until the window is large enough to go there
	pages        []page
	dialog       *dialog
	notice       notice
	clipboard    string
	pendingAlert term.Alert
	farewell     say.Text // set to leave
}

// layer is what takes the input: a page, or a dialog over it.
type layer struct {
	page   page
	dialog *dialog
}

func (a *app) layer() layer { return layer{a.top(), a.dialog} }

func (a *app) open(t terminal) {
	a.terminal = t
	stopAccount, stopBroadcast := a.visitor.Watch(a.markStale(&a.accountWatch)), a.Broadcast.Watch(t.Wake)
	a.stopWatching = func() { stopAccount(); stopBroadcast() }
	a.startOver()
}

// markStale returns a function that any goroutine may call to have a value read again.
func (a *app) markStale(w *watched) func() {
	return func() {
		w.stale.Store(true)
		a.terminal.Wake()
	}
}

// switchAccount starts over as another account.
func (a *app) switchAccount(me store.Account) {
	a.me, a.inbox, a.progress = me, inbox{}, progress{}
	a.progressWatch.stale.Store(true)
	a.startOver()
}

// startOver closes every page, and shows the first.
func (a *app) startOver() {
	a.closePages()
	a.stopWaiting()
	a.dialog = nil
	stopMoney := a.Accounts.WatchMoney(a.me.ID, a.markStale(&a.accountWatch))
	stopTables := a.Host.WatchTables(a.me.ID, a.markStale(&a.inboxWatch))
	a.stopTopics = func() { stopMoney(); stopTables() }
	// Either may have changed before those subscriptions began.
	a.accountWatch.stale.Store(true)
	a.inboxWatch.stale.Store(true)
	a.push(newHome(a))
}

func (a *app) closePages() {
	for _, p := range slices.Backward(a.pages) {
		p.close()
	}
	a.pages = nil
	a.shared.unfollow()
	if a.stopTopics != nil {
		a.stopTopics()
	}
}

// close frees what the app holds, once its event loop has stopped. It may wait for the database.
func (a *app) close() {
	a.closePages()
	a.stopWaiting()
	if a.stopWatching != nil {
		a.stopWatching()
	}
	a.tasks.drain()
}

// Init implements tea.Model.
func (a *app) Init() tea.Cmd { return nil }

// View implements tea.Model. The terminal paints Output instead.
func (a *app) View() tea.View { return tea.View{} }

// Update implements tea.Model.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case *task:
		a.tasks.finish(msg)
	case callbackMsg:
		msg()
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case term.LookMsg:
		if msg.Light {
			a.terminalLook.Theme = ui.Light
		}
		a.terminalLook.ASCII = a.terminalLook.ASCII || msg.Wide
		a.notUTF8 = msg.NotUTF8
	case term.LongPasteMsg:
		a.fail(say.No("That paste is over 64 KiB, so none of it was used.", "붙여 넣은 내용이 64 KiB를 넘어 사용하지 않았습니다."))
	}
	if step := a.destination; step != nil && !a.tooSmall() {
		a.destination = nil
		step()
	}
	a.catchUp()
	a.handleHeld()
	inputs, _ := msg.(term.InputMsg)
	for _, in := range inputs {
		a.receive(in)
		a.handleHeld()
	}
	if a.quitting() {
		return a, tea.Quit
	}
	a.followBroadcast()
	for _, p := range a.pages {
		p.cover(p != a.top() || a.dialog != nil || a.tooSmall())
	}
	commands := a.commands
	a.commands = nil
	if next := a.tasks.start(); next != nil {
		commands = append(commands, next)
	}
	return a, tea.Batch(commands...)
}

// catchUp reads what others have changed.
func (a *app) catchUp() {
	a.top().refresh()
	if date := &a.progress.today.Date; *date != "" && !store.IsDay(*date, a.Now()) {
		*date = ""
		a.progressWatch.stale.Store(true)
	}
	reread(a, &a.accountWatch, (*app).readAccount, (*app).useAccount)
	reread(a, &a.inboxWatch, (*app).readInbox, (*app).useInbox)
	reread(a, &a.progressWatch, (*app).readProgress, (*app).useProgress)
	a.refreshBoard()
}

func (a *app) today() string { return store.Day(a.Now()) }

func (a *app) readAccount(store.AccountID) (store.Account, error) { return a.visitor.Account() }

func (a *app) useAccount(me store.Account) {
	switch me.ID {
	case a.me.ID:
		if a.unsavedSettings > 0 {
			me.Settings, me.Watchable = a.me.Settings, a.me.Watchable
		}
		if me.Stars != a.me.Stars || me.StreakDay != a.me.StreakDay {
			a.progressWatch.stale.Store(true)
		}
		a.me = me
	case 0:
		a.farewell = say.T("Your account has been deleted. Goodbye.", "계정이 삭제되었습니다. 안녕히 가세요.")
	default:
		a.switchAccount(me)
	}
}

func (a *app) top() page { return a.pages[len(a.pages)-1] }

func (a *app) push(p page) {
	a.pages, a.hints = append(a.pages, p), hintRow{}
	p.enter()
}

// drop closes the top page without entering the one under it, for a page that is about to take its place.
func (a *app) drop() {
	a.stopWaiting()
	a.top().close()
	a.pages, a.hints, a.input.enterOn = slices.Delete(a.pages, len(a.pages)-1, len(a.pages)), hintRow{}, nil
}

func (a *app) back() {
	a.drop()
	a.top().enter()
}

// notice is the line above the keys. It goes with the next key.
type notice struct {
	text    say.Text
	color   ui.Color
	ofMatch bool // it speaks of a position, so it also goes with the next move
	vague   bool // it names no cause, so a page's warning tells more
}

func (a *app) notify(text say.Text) { a.notice = notice{text: text, color: ui.Gold} }

// fail shows an error, if there is one, and reports whether there was.
func (a *app) fail(err error) bool {
	if err != nil {
		a.notice = notice{text: a.explain(err), color: ui.Red, vague: !say.IsRefusal(err)}
	}
	return err != nil
}

func (a *app) explain(err error) say.Text {
	if !say.IsRefusal(err) {
		a.Log.Error("the lobby could not do something", "account", a.me.ID, "error", err)
	}
	return say.Reason(err)
}
