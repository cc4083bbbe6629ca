package match

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// This file is the one rule of who may see a match, for watching, replays, JSON and the web alike.

var errNotWatchable = say.No("The player has switched watching off.", "플레이어가 관전을 꺼 두었습니다.")

// ErrUnsolved keeps a solution from someone who has yet to find one.
var ErrUnsolved = say.No("Solve that level yourself first.", "그 레벨을 먼저 직접 풀어야 볼 수 있습니다.")

// MaySee returns nil if a viewer may see a match, or the reason why not. Viewer 0 is a stranger.
func (h *Host) MaySee(viewer store.AccountID, m *store.Match) error {
	g, mode, err := h.GameOf(m)
	if _, seated := m.SeatOf(viewer); seated || err != nil {
		return err
	}
	if err := h.mayFollowRacer(viewer, m); err != nil {
		return err
	}
	if err := h.MayList(m); err != nil || !ShowsSolution(mode) {
		return err
	}
	if solved, err := h.store.HasMark(viewer, g.ID, store.Solved, m.Setup.Items[0].Key()); err != nil || solved {
		return err
	}
	return ErrUnsolved
}

// MayList is the part of MaySee that is the same for every stranger. It never waits for the database.
func (h *Host) MayList(m *store.Match) error {
	_, mode, err := h.GameOf(m)
	switch {
	case err != nil:
		return err
	case m.Setup.Source == games.Private:
		return say.No("That match is from a private pack.", "개인 팩으로 한 게임이라 볼 수 없습니다.")
	case m.Status == store.Waiting:
		return errWaiting
	case !watchable(m):
		return errNotWatchable
	case mode.Daily && m.Setup.Day >= store.Day(h.store.Now()):
		return say.No("A daily opens to others when its day ends, at midnight UTC.", "오늘의 도전은 그날이 끝나는 UTC 자정에 공개됩니다.")
	}
	return nil
}

// watchable reports whether every player lets others look on. The setting does not hide a finished match.
func watchable(m *store.Match) bool {
	return m.Status == store.Over || !slices.ContainsFunc(m.Seats, func(s store.Seat) bool { return s.Account != 0 && !s.Watchable })
}

// seedIsPublic holds once a match is over. A daily's seed is everyone's, so it waits for the day's end too.
func seedIsPublic(m *store.Match, now time.Time) bool {
	return m.Status == store.Over && m.Setup.Day < store.Day(now)
}

// Watch opens a match as a watcher. One that is a Program, such as a music stream, is not counted.
func (h *Host) Watch(caller Caller, id string) (handle *Handle, err error) {
	m, err := h.Find(caller.Account, id)
	if err != nil {
		return nil, err
	}
	err = h.withLiveFor(h.Budgets.Of(caller.Account), m.ID, func(l *live) (err error) {
		handle, err = l.attach(caller, true)
		return err
	})
	return handle, err
}
