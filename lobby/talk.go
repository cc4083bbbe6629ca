package lobby

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

const (
	// remarkShownFor is how long a new line stands under a match.
	remarkShownFor = 4 * time.Second
	// lingerFor is how long the chat stays open after a phrase. Someone who meant to type "2 more" must not find the rest going to the game.
	lingerFor = time.Second
	// phraseZone is the first phrase's zone, far from any that a game uses.
	phraseZone = -1 << 22
)

// talk is the chat of a table or a race, as part of the page that shows it. A page that has none has a nil talk.
type talk struct {
	*app
	place  feed.Place
	cache  *feed.Cache[feed.Room]
	stop   func()
	loaded bool

	room    feed.Room
	version int
	heard   store.Remark // the newest line
	heardAt time.Time    // when it came, or zero if it was there before

	open     bool
	closesAt time.Time // zero unless it lingers
	line     chatLine
}

func (a *app) newTalk(place feed.Place) *talk {
	t := &talk{app: a, place: place}
	t.line = newChatLine(func(from store.Account, text string) error { return a.Feed.Talk(from, place, text) }, true)
	t.cache, t.stop = a.Feed.WatchRoom(place.Room, a.terminal.Wake)
	a.tasks.add(&task{
		wanted: func() bool { return true },
		work:   func() error { t.cache.Get(); return nil }, // only a cache's first Get waits for the database
		done:   func(error) { t.loaded = true },
	})
	return t
}

// tableTalk is the chat of a match, if it is at a table with a seat for a second person.
func (a *app) tableTalk(s match.Snapshot) *talk {
	people := slices.DeleteFunc(slices.Clone(s.Seats), func(seat store.Seat) bool { return seat.State == "" })
	if s.Room == "" || len(people) < 2 {
		return nil
	}
	seated := slices.ContainsFunc(people, func(seat store.Seat) bool { return seat.Account == a.me.ID })
	return a.newTalk(feed.Place{Room: s.Room, During: s.ID, Watcher: !seated})
}

func (t *talk) close() {
	if t != nil {
		t.stop()
	}
}

// on reports whether there is a chat to show. The series score stands without one.
func (t *talk) on() bool { return t != nil && !t.Feed.NoChat && !t.me.Settings.NoChat }

func (t *talk) isOpen() bool { return t.on() && t.open }

func (t *talk) refresh() {
	if t == nil || !t.loaded {
		return
	}
	if !t.closesAt.IsZero() && !time.Now().Before(t.closesAt) {
		t.open, t.closesAt = false, time.Time{}
	}
	room, version := t.cache.Get()
	if version == t.version {
		return
	}
	t.room = room
	if remarks := t.remarks(); len(remarks) == 0 {
		t.heard, t.heardAt = store.Remark{}, time.Time{}
	} else if newest := remarks[len(remarks)-1]; newest.Number != t.heard.Number {
		if t.heardAt = (time.Time{}); newest.Number > t.heard.Number && (t.version != 0 || newest.During == t.place.During && t.Now().Sub(newest.At) < remarkShownFor) {
			t.heardAt = time.Now()
		}
		t.heard = newest
	}
	t.version = version
}

func (t *talk) remarks() []store.Remark {
	return slices.DeleteFunc(t.room.Remarks(t.me.ID), func(r store.Remark) bool { return t.ignores(r.Account) })
}

// handleOpen takes every input while the chat is open.
func (t *talk) handleOpen(in ui.Input) bool {
	if !t.isOpen() {
		return false
	}
	switch t.closesAt = (time.Time{}); {
	case in.Key == ui.Esc || in.Key == ui.Enter && t.line.Value() == "":
		t.open = false
	case (t.line.Value() == "" || in.Key == ui.Click) && t.sayPhrase(in):
		t.closesAt = time.Now().Add(lingerFor)
	case t.me.Guest:
		t.open = !in.Backs()
	default:
		t.line.handle(t.app, in, func() { t.open = false })
	}
	return true
}

// handleClosed is for a key that the page has no use for. While the game takes no keys, a digit says its phrase.
func (t *talk) handleClosed(in ui.Input, atLeisure bool) bool {
	switch {
	case !t.on():
		return false
	case in.Key == "t" || in.Key == "ctrl+t":
		t.open, t.closesAt = true, time.Time{}
		return true
	}
	return atLeisure && t.sayPhrase(in)
}

func (t *talk) sayPhrase(in ui.Input) bool {
	number, _ := strconv.Atoi(string(in.Key))
	if in.Key == ui.Click {
		number = in.Zone - phraseZone + 1
	}
	if number < 1 || number > len(feed.Phrases) {
		return false
	}
	from := t.me
	t.save(func(store.AccountID) error { return t.Feed.SayPhrase(from, t.place, feed.Phrases[number-1]) })
	return true
}

var talkVerb = say.T("talk", "대화")

// withKeys adds the key that opens the chat to a page's, or replaces those while it is open.
// A game's screen gets t first, and may use it without listing it.
func (t *talk) withKeys(own []ui.Hint, inGame bool) []ui.Hint {
	switch closeHint := hint("esc", say.T("close", "닫기")); {
	case !t.on():
		return own
	case t.open && t.me.Guest:
		return []ui.Hint{closeHint}
	case t.open:
		return []ui.Hint{hint("enter", say.T("send", "보내기")), hint("/help", say.T("commands", "명령")), closeHint}
	case inGame:
		return append(slices.Clip(own), hint("ctrl+t", talkVerb))
	}
	return append(slices.Clip(own), hint("t", talkVerb))
}

// phraseHint offers a phrase among a page's keys.
func (t *talk) phraseHint(id string) []ui.Hint {
	if !t.on() {
		return nil
	}
	i := slices.IndexFunc(feed.Phrases, func(p feed.Phrase) bool { return p.ID == id })
	return []ui.Hint{hint(strconv.Itoa(i+1), say.Raw("“%s”").F(feed.Phrases[i].Text))}
}

// hasNews reports whether a line has only just come.
func (t *talk) hasNews(now time.Time) bool {
	return t.on() && !t.open && now.Sub(t.heardAt) < remarkShownFor && !t.ignores(t.heard.Account)
}

// drawNews puts a line that has only just come on a row, and reports whether there was one.
func (t *talk) drawNews(c ui.Canvas) bool {
	if !t.hasNews(c.Now) {
		return false
	}
	c.RedrawIn(t.heardAt.Add(remarkShownFor).Sub(c.Now))
	said := describeRemark(c, t.heard)
	text := ui.Fit(said.text, c.W)
	x := (c.W - ui.Width(text)) / 2
	c.Put(x, 0, text, ui.Plain.Bold())
	c.Put(x, 0, ui.Fit(said.speaker, c.W-x), said.ink.Bold())
	c.Button(c.Bounds(), "ctrl+t")
	return true
}

func describeRemark(c ui.Canvas, r store.Remark) saying {
	name := r.Name
	if r.ByWatcher {
		name = c.In(say.T("%s (watching)", "%s (관전)").F(name))
	}
	return saying{text: name + ": " + c.In(feed.Wording(r)), speaker: r.Name, ink: cmp.Or(stars.Ink(r.Badge), ui.Cyan)}
}

func (t *talk) title() say.Text {
	if t.place.Watcher {
		return say.T("Talk · players see it afterwards", "대화 · 플레이어는 끝난 뒤에 봅니다")
	}
	return say.T("Talk", "대화")
}

// drawLines shows as much of the chat as fits.
func (t *talk) drawLines(c ui.Canvas) {
	var sayings []saying
	for _, r := range t.remarks() {
		sayings = append(sayings, describeRemark(c, r))
	}
	if drawSayings(c, sayings, 0); len(sayings) == 0 && t.version > 0 {
		drawEmpty(c, say.T("Nothing has been said yet.", "아직 아무 말도 없습니다."))
	}
}

// drawPanel is the chat in a box, which a click opens.
func (t *talk) drawPanel(c ui.Canvas) {
	t.drawLines(panel(c, t.title()))
	c.Button(c.Bounds(), "ctrl+t")
}

// drawOver covers the foot of a page with the chat, if that is open.
func (t *talk) drawOver(c ui.Canvas) {
	if !t.isOpen() {
		return
	}
	const phraseRows = 2
	if !t.closesAt.IsZero() {
		c.RedrawIn(max(t.closesAt.Sub(c.Now), time.Millisecond))
	}
	c.Modal()
	c.Button(c.Bounds(), ui.Esc)
	if t.input.clicked && !t.me.Guest {
		drawKeyboard(c, c.H-keyboardRows)
		c = c.Sub(ui.Rect{W: c.W, H: c.H - keyboardRows})
	}
	width, rows := min(c.W, 66), 0
	for _, r := range t.remarks() {
		rows += len(ui.Wrap(describeRemark(c, r).text, width-6))
	}
	height := min(max(rows, 1), 6) + phraseRows + 4
	c = below(c, c.H-height).Middle(width, height)
	c.Clear(c.Bounds())
	c.Zone(c.Bounds(), 0)
	inside := c.Box(c.Bounds(), ui.Fit(c.In(t.title()), c.W-6), ui.Accent.Ink())
	inside = inside.Middle(inside.W-2, inside.H)
	y := inside.H - phraseRows - 1
	t.drawLines(inside.Sub(ui.Rect{W: inside.W, H: y - 1}))
	columns := len(feed.Phrases) / phraseRows
	for i, phrase := range feed.Phrases {
		cell := inside.Sub(ui.Rect{X: i % columns * (inside.W + 1) / columns, Y: y + i/columns, W: inside.W / columns, H: 1})
		x := cell.Put(0, 0, strconv.Itoa(i+1), ui.Cyan.Bold()) + 1
		cell.Put(x, 0, ui.Fit(c.In(phrase.Text), cell.W-x), ui.Muted.Ink())
		cell.Zone(cell.Bounds(), phraseZone+i)
	}
	if last := below(inside, inside.H-1); t.me.Guest {
		last.Put(0, 0, ui.Fit(c.In(say.T("Guests can use only the phrases.", "손님은 정해진 말만 할 수 있습니다.")), last.W), ui.Muted.Ink())
	} else {
		t.line.draw(last)
	}
}

// series is the score of a table and its rematches, once there has been a rematch.
func (t *talk) series(s match.Snapshot) say.Text {
	if t == nil || s.Room == "" || s.Room == s.ID || t.room.Played == 0 {
		return say.Text{}
	}
	var wins []nameAndWins
	for _, seat := range s.Seats {
		if seat.Account != 0 {
			wins = append(wins, nameAndWins{say.Raw(seat.Name), t.room.Wins[seat.Account]})
		}
	}
	return describeSeries(wins)
}

type nameAndWins struct {
	name say.Text
	wins int
}

// describeSeries names the leader first.
func describeSeries(all []nameAndWins) say.Text {
	slices.SortStableFunc(all, func(a, b nameAndWins) int { return cmp.Or(b.wins-a.wins, cmp.Compare(a.name.EN, b.name.EN)) })
	var score say.Text
	for _, one := range all {
		score = say.Join(", ", score, say.Raw("%s %d").F(one.name, one.wins))
	}
	return say.T("Series: %s", "전적: %s").F(score)
}
