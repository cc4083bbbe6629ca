// Package feed is what everyone in the lobby sees together: who is in, the tables, the live
// matches, chat, news and the heads of the boards. Each is read once for all of them.
package feed

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
	"unicode/utf8"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

const (
	// ChatLength is the most characters in a line of chat.
	ChatLength = 120
	// BoardLength is how many lines of a board are shown.
	BoardLength = 100
	listLength  = 100
)

// State is the lobby's shared state at one moment.
type State struct {
	Online   int
	Visitors []store.Connection // the newest, each account once
	Tables   []store.Match
	Races    []store.Race
	Live     []store.Match
	Posts    []store.Post // chat and news, the oldest first
	Message  string       // of the day

	ChatClosed bool // by an admin, for now
}

// Feed is the shared state of one process.
type Feed struct {
	State  *Cache[State]
	NoChat bool
	// Budgets is charged for chat. Set it before use, or leave it nil.
	Budgets *budget.Budgets

	rooms  Keyed[Room]
	store  *store.Store
	chats  *account.Limit[store.AccountID]
	mu     sync.Mutex
	boards map[listing]*Cache[[]store.Line]
}

type listing struct {
	key  store.BoardKey
	bots bool
}

// New makes the feed.
func New(s *store.Store, noChat bool) *Feed {
	f := &Feed{NoChat: noChat, store: s, chats: account.NewLimit[store.AccountID](5, 4*time.Second), boards: map[listing]*Cache[[]store.Line]{}}
	f.State = &Cache[State]{store: s, topic: store.FeedTopic, pause: statePause, load: f.load}
	return f
}

func (f *Feed) load() (state State, _ error) {
	kinds := []store.PostKind{store.RecordPost, store.BigWinPost}
	if !f.NoChat {
		kinds = append(kinds, store.ChatPost)
	}
	var errs [8]error
	state.Online, errs[0] = f.store.Online()
	state.Visitors, errs[1] = f.store.Connections(listLength)
	state.Tables, errs[2] = f.store.ListedTables(listLength)
	state.Live, errs[3] = f.store.LiveMatches(listLength)
	state.Posts, errs[4] = f.store.Posts(listLength/2, kinds...)
	state.Message, errs[5] = f.store.Property(store.MessageOfTheDay)
	state.ChatClosed, errs[6] = f.chatClosed()
	state.Races, errs[7] = f.store.ListedRaces(listLength)
	seen := map[store.AccountID]bool{}
	state.Visitors = slices.DeleteFunc(state.Visitors, func(v store.Connection) bool {
		again := seen[v.Account]
		seen[v.Account] = true
		return again
	})
	return state, errors.Join(errs[:]...)
}

func (f *Feed) chatClosed() (bool, error) {
	value, err := f.store.Property(store.ChatClosed)
	return value != "", err
}

// ErrChatClosed refuses a line while State.ChatClosed is set.
var ErrChatClosed = say.No("An admin has closed the chat for now.", "관리자가 잠시 채팅을 닫았습니다.")

// WatchBoard shares the head of a board until cancel is called.
func (f *Feed) WatchBoard(key store.BoardKey, bots bool, wake func()) (board *Cache[[]store.Line], cancel func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	which := listing{key, bots}
	if f.boards[which] == nil {
		maps.DeleteFunc(f.boards, func(_ listing, b *Cache[[]store.Line]) bool { return !b.watched() })
		f.boards[which] = &Cache[[]store.Line]{store: f.store, topic: key.Topic(), pause: boardPause, load: func() ([]store.Line, error) {
			return f.store.Top(key, bots, BoardLength)
		}}
	}
	return f.boards[which], f.boards[which].Watch(wake)
}

// Chat posts a line for a player.
func (f *Feed) Chat(from store.Account, typed string) error {
	text, err := f.checkLine(from, typed)
	if err != nil {
		return err
	}
	f.charge(from.ID, text)
	if err := f.store.Chat(from.ID, text); err != nil {
		return err
	}
	f.State.Refresh()
	return nil
}

// checkLine cleans a line, or refuses it. One rate limit covers the lobby and every room.
func (f *Feed) checkLine(from store.Account, typed string) (string, error) {
	text := plain.Line(typed)
	switch {
	case f.NoChat:
		return "", say.No("Chat is off in this arcade.", "이 오락실은 채팅이 꺼져 있습니다.")
	case from.Guest:
		return "", account.ErrGuest
	case from.Muted:
		return "", say.No("An admin has muted you.", "관리자가 채팅을 금지했습니다.")
	case text == "" || utf8.RuneCountInString(text) > ChatLength:
		return "", say.No("A line is 1 to %d characters.", "한 줄은 1~%d자입니다.").F(ChatLength)
	case !f.chats.Allow(from.ID):
		return "", say.No("You are chatting too fast. Wait a few seconds.", "채팅이 너무 빠릅니다. 몇 초만 기다리세요.")
	}
	if closed, err := f.chatClosed(); err != nil || closed {
		return "", cmp.Or(err, error(ErrChatClosed))
	}
	return text, nil
}

// Online counts the players who are connected, on every server.
func (f *Feed) Online() (int, error) { return f.store.Online() }

// Records returns the latest news of records, the oldest first.
func (f *Feed) Records(limit int) ([]store.Post, error) {
	return f.store.Posts(limit, store.RecordPost)
}
