package match

import (
	"math/rand/v2"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// ErrNotPlaying says that a followed player has no match open.
var ErrNotPlaying = say.No("They are not playing just now.", "지금은 게임 중이 아닙니다.")

// Follower watches whichever match a player opened last, on any connection or server. It is for one goroutine.
type Follower struct {
	host        *Host
	caller      Caller
	player      store.AccountID
	wanted      func(*games.Game) bool
	unsubscribe func()
	moved       atomic.Bool // the player may be at another match
	lookDue     atomic.Bool // lookAgainSoon has set its timer

	match  string
	handle *Handle
	absent error // why there is no handle

	audience int
	counted  []func() // each ends the presence of one of the audience at the match
}

// Follow begins to follow a player through their matches of the wanted games. The caller is woken when there may be a new Snapshot.
func (h *Host) Follow(caller Caller, player store.AccountID, wanted func(*games.Game) bool) *Follower {
	caller.following = true
	f := &Follower{host: h, caller: caller, player: player, wanted: wanted, absent: ErrNotPlaying}
	f.moved.Store(true)
	stopPlayer, stopFeed := h.store.Subscribe(player.PlayingTopic(), f.lookAgain), h.store.Subscribe(store.FeedTopic, f.lookAgainSoon)
	f.unsubscribe = func() { stopPlayer(); stopFeed() }
	return f
}

func (f *Follower) lookAgain() {
	f.moved.Store(true)
	f.caller.Wake()
}

// lookAgainSoon is for any change in the lobby, such as a table that fills. A busy server has dozens a second
// and few matter, so they share one look, at a moment that other followers are unlikely to pick.
func (f *Follower) lookAgainSoon() {
	if !f.lookDue.Swap(true) {
		time.AfterFunc(lookWithin/2+rand.N(lookWithin/2), func() {
			f.lookDue.Store(false)
			f.lookAgain()
		})
	}
}

// lookWithin is how late a follower may learn of a change in the lobby.
const lookWithin = time.Second

// Snapshot returns the player's match as it is now, or the reason why there is none to show.
func (f *Follower) Snapshot() (Snapshot, error) {
	if f.moved.Swap(false) {
		f.find()
	}
	if f.handle == nil {
		return Snapshot{}, f.absent
	}
	snapshot, err := f.handle.Snapshot()
	if err != nil {
		f.drop(err)
	}
	return snapshot, err
}

func (f *Follower) find() {
	open, err := f.host.Playing(f.caller.Account, f.player)
	if err != nil && !say.IsRefusal(err) {
		return // while the database fails, the follower goes on as it was
	}
	for _, m := range open {
		if m.ID == f.match {
			return
		}
		if g, _, err := f.host.GameOf(&m); err != nil || !f.wanted(g) {
			continue
		}
		var handle *Handle
		if handle, err = f.host.Watch(f.caller, m.ID); err == nil {
			f.drop(nil)
			f.match, f.handle = m.ID, handle
			f.count(f.audience)
			return
		}
	}
	if err == nil {
		err = ErrNotPlaying
	}
	f.drop(err)
}

// SetAudience says how many people look on through this follower. Each counts as a watcher of the player's match.
func (f *Follower) SetAudience(people int) {
	if f.audience = people; f.handle != nil {
		f.count(people)
	}
}

func (f *Follower) count(people int) {
	l, change := f.handle.live, people-len(f.counted)
	if change == 0 {
		return
	}
	for len(f.counted) < people {
		f.counted = append(f.counted, l.host.store.Arrive(store.Presence{Account: f.caller.Account, Match: l.id, Watching: true}))
	}
	for _, leave := range f.counted[people:] {
		leave()
	}
	f.counted = f.counted[:people]
	l.update(func() {
		l.watchers += change
		l.wakeOnArrival(f.handle)
	})
}

func (f *Follower) drop(why error) {
	if f.handle != nil {
		f.count(0)
		f.handle.Close()
	}
	f.match, f.handle, f.absent = "", nil, why
}

// Close stops following.
func (f *Follower) Close() {
	f.unsubscribe()
	f.drop(ErrNotPlaying)
}
