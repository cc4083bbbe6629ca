// Package plaza is what everyone in the lobby sees together: who is in, the tables, the live
// matches, chat, news and the heads of the boards. Each is read once for all of them.
package plaza

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
	"unicode/utf8"

	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/plain"
	"arcade.host/arcade/internal/say"
	"arcade.host/arcade/internal/store"
)

const (
	// ChatLength is the most characters in a line of chat.
	ChatLength = 120
	// BoardLength is how many lines of a board are shown.
	BoardLength = 100
	listLength  = 100
)

// Scene is the lobby's shared state at one moment.
type Scene struct {
	Online   int
	Visitors []store.Visitor // the newest, each account once
	Tables   []store.Match
	Live     []store.Match
	Posts    []store.Post // chat and news, the oldest first
	Message  string       // of the day
}

// Plaza is the shared state of one process.
type Plaza struct {
	Scene  *Shared[Scene]
	NoChat bool

	store  *store.Store
	chats  *account.Limit[store.AccountID]
	mu     sync.Mutex
	boards map[listing]*Shared[[]store.Line]
}

type listing struct {
	key  store.BoardKey
	bots bool
}

// New makes the plaza.
func New(s *store.Store, noChat bool) *Plaza {
	p := &Plaza{NoChat: noChat, store: s, chats: account.NewLimit[store.AccountID](5, 4*time.Second), boards: map[listing]*Shared[[]store.Line]{}}
	p.Scene = &Shared[Scene]{store: s, topic: store.PlazaTopic, pause: scenePause, load: p.load}
	return p
}

func (p *Plaza) load() (scene Scene, _ error) {
	kinds := []store.PostKind{store.RecordPost, store.BigWinPost}
	if !p.NoChat {
		kinds = append(kinds, store.ChatPost)
	}
	var errs [6]error
	scene.Online, errs[0] = p.store.Online()
	scene.Visitors, errs[1] = p.store.Visitors(listLength)
	scene.Tables, errs[2] = p.store.ListedTables(listLength)
	scene.Live, errs[3] = p.store.LiveMatches(listLength)
	scene.Posts, errs[4] = p.store.Posts(listLength/2, kinds...)
	scene.Message, errs[5] = p.store.Fact(store.MessageOfTheDay)
	seen := map[store.AccountID]bool{}
	scene.Visitors = slices.DeleteFunc(scene.Visitors, func(v store.Visitor) bool {
		again := seen[v.Account]
		seen[v.Account] = true
		return again
	})
	return scene, errors.Join(errs[:]...)
}

// WatchBoard shares the head of a board until cancel is called.
func (p *Plaza) WatchBoard(key store.BoardKey, bots bool, wake func()) (board *Shared[[]store.Line], cancel func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	which := listing{key, bots}
	if p.boards[which] == nil {
		maps.DeleteFunc(p.boards, func(_ listing, b *Shared[[]store.Line]) bool { return !b.watched() })
		p.boards[which] = &Shared[[]store.Line]{store: p.store, topic: key.Topic(), pause: boardPause, load: func() ([]store.Line, error) {
			return p.store.Top(key, bots, BoardLength)
		}}
	}
	return p.boards[which], p.boards[which].Watch(wake)
}

// Chat posts a line for a player.
func (p *Plaza) Chat(from store.Account, typed string) error {
	text := plain.Line(typed)
	switch {
	case p.NoChat:
		return say.No("Chat is off in this arcade.", "이 오락실은 채팅이 꺼져 있습니다.")
	case from.Guest:
		return account.ErrGuest
	case from.Muted:
		return say.No("An admin has muted you.", "관리자가 채팅을 금지했습니다.")
	case text == "" || utf8.RuneCountInString(text) > ChatLength:
		return say.No("A line is 1 to %d characters.", "한 줄은 1~%d자입니다.").F(ChatLength)
	case !p.chats.Allow(from.ID):
		return say.No("You are chatting too fast. Wait a few seconds.", "채팅이 너무 빠릅니다. 몇 초만 기다리세요.")
	}
	if err := p.store.Chat(from.ID, text); err != nil {
		return err
	}
	p.Scene.Refresh()
	return nil
}
