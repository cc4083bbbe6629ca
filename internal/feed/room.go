package feed

import (
	"errors"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// roomLength is how many of a room's lines are shown, of its players and again of its watchers.
const roomLength = 30

// Phrase is a line that takes one key, and that each reader sees in their own language.
type Phrase struct {
	ID   string // stored with the line
	Text say.Text
}

// Phrases are in the order of their keys.
var Phrases = []Phrase{
	{"hello", say.T("hello!", "안녕하세요!")},
	{"luck", say.T("good luck", "잘 부탁해요")},
	{"nice", say.T("nice!", "멋져요!")},
	{"oops", say.T("oops", "아차")},
	{"gg", say.T("good game", "잘했어요")},
	{"again", say.T("one more?", "한 판 더?")},
}

// Wording is what a line says in each language.
func Wording(r store.Remark) say.Text {
	if i := slices.IndexFunc(Phrases, func(p Phrase) bool { return p.ID == r.Phrase }); i >= 0 {
		return Phrases[i].Text
	}
	return say.Raw(r.Text)
}

// Room is the chat of a table or a race and of its rematches, with the score of the tables.
type Room struct {
	Played int // tables that have ended
	Wins   map[store.AccountID]int

	remarks    []store.Remark
	contenders []store.Contender
}

// Remarks lists the lines that a reader may see, the oldest first. Watchers could give a game away, so
// what they say is kept from whoever is still playing it, on any terminal.
func (r Room) Remarks(reader store.AccountID) []store.Remark {
	return slices.DeleteFunc(slices.Clone(r.remarks), func(remark store.Remark) bool {
		return remark.ByWatcher && slices.Contains(r.contenders, store.Contender{In: remark.During, Account: reader})
	})
}

// WatchRoom shares a room until cancel is called. Wake must not block.
func (f *Feed) WatchRoom(name string, wake func()) (room *Cache[Room], cancel func()) {
	room, stop := f.rooms.Watch(f.store, store.RoomTopic(name), func() (Room, error) { return f.loadRoom(name) }, wake)
	stopSanctions := f.store.Subscribe(store.AccessTopic, room.changed)
	return room, func() { stopSanctions(); stop() }
}

func (f *Feed) loadRoom(name string) (Room, error) {
	room := Room{Wins: map[store.AccountID]int{}}
	var remarksErr, contendersErr error
	if !f.NoChat {
		// The lines are read before the players, so that no watcher's line reaches someone who began to play in between.
		room.remarks, remarksErr = f.store.Remarks(name, roomLength)
		room.contenders, contendersErr = f.store.Contenders(name)
	}
	results, err := f.store.SeriesResults(name)
	tables := map[string]bool{}
	for _, result := range results {
		if tables[result.Match] = true; result.Outcome == games.Win {
			room.Wins[result.Account]++
		}
	}
	room.Played = len(tables)
	return room, errors.Join(remarksErr, contendersErr, err)
}

// Place is where someone speaks from.
type Place struct {
	Room    string
	During  string // the table or race
	Watcher bool
}

// Talk posts a typed line in a room.
func (f *Feed) Talk(from store.Account, at Place, typed string) error {
	text, err := f.checkLine(from, typed)
	if err != nil {
		return err
	}
	return f.remark(from, at, text, "")
}

// SayPhrase posts a phrase in a room. Guests may too, since a phrase needs no moderating.
func (f *Feed) SayPhrase(from store.Account, at Place, phrase Phrase) error {
	from.Guest = false
	text, err := f.checkLine(from, phrase.Text.EN)
	if err != nil {
		return err
	}
	return f.remark(from, at, text, phrase.ID)
}

func (f *Feed) remark(from store.Account, at Place, text, phrase string) error {
	f.charge(from.ID, text)
	return f.store.AddRemark(at.Room, store.Remark{Account: from.ID, During: at.During, ByWatcher: at.Watcher, Text: text, Phrase: phrase})
}

// charge is for a line's row, and for the write and the readings that follow it.
func (f *Feed) charge(from store.AccountID, text string) {
	const steps, rowBytes = 40, 256
	payer := f.Budgets.Of(from)
	payer.Spend(budget.Work, steps)
	payer.Spend(budget.Disk, int64(rowBytes+len(text)))
}
