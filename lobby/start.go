package lobby

import (
	"errors"
	"maps"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/today"
)

// Starting and resuming matches.

// opened is a match that a task has opened.
type opened struct {
	handle   *match.Handle // nil if the player is broke
	snapshot match.Snapshot
	best     bestViews
	instead  bool // it is not the match that was asked for, but the one that holds the bankroll
}

func (o opened) close() {
	if o.handle != nil {
		o.handle.Close()
	}
}

// withSnapshot takes the first look at a match that the host has just opened.
func withSnapshot(handle *match.Handle, err error) (opened, error) {
	if err != nil {
		return opened{}, err
	}
	snapshot, err := handle.Snapshot()
	if err != nil {
		handle.Close()
		return opened{}, err
	}
	return opened{handle: handle, snapshot: snapshot}, nil
}

// awaitMatch opens a match off the event loop, and closes it again if the player has gone by then.
func (a *app) awaitMatch(open func(match.Caller) (opened, error), then func(opened)) {
	var result opened
	wake := a.terminal.Wake
	await(a, func(me store.AccountID) (_ opened, err error) {
		result, err = open(match.Caller{Account: me, Wake: wake})
		if result.handle != nil && result.snapshot.Seat != games.Watcher {
			result.best = newBestViews(a.Host, me, result.snapshot)
		}
		return result, err
	}, then).discard = func() { result.close() }
}

// sit shows the match in which open gives the player a seat.
func (a *app) sit(open func(match.Caller) (*match.Handle, error)) {
	a.awaitMatch(func(caller match.Caller) (opened, error) { return withSnapshot(open(caller)) }, a.showMatch)
}

// start goes to what a request names by the way that its mode needs: its tables, its levels, or the match itself.
func (a *app) start(request match.Request) {
	switch mode := request.Mode; {
	case mode.Table && !againstCPUs(request):
		chosen := a.newChoices(request.Game, mode)
		maps.Copy(chosen.options, request.Options)
		a.showTables(request.Game, chosen)
	case mode.Uses == games.OneLevel && !mode.Daily && request.Level == 0:
		a.showLevels(request)
	default:
		a.playAsked(request)
	}
}

// playAsked is play, after the notice that a daily with one try has.
func (a *app) playAsked(request match.Request) {
	if isOneTry(request) {
		a.afterTasks(func() { a.playOneTry(request) }) // the try may have been used a moment ago
	} else {
		a.play(request)
	}
}

func isOneTry(r match.Request) bool { return !r.Practice && today.OneTry(r.Game, r.Mode) }

// play resumes or starts a match, after asking about whatever stands in its way.
func (a *app) play(request match.Request) {
	a.awaitMatch(func(caller match.Caller) (opened, error) { return a.openRequest(caller, request) }, func(o opened) {
		if o.handle == nil {
			a.offerFreshStart(request)
			return
		}
		if a.showMatch(o); o.instead {
			a.notify(say.T("Your bankroll is in this match. Finish it first, or resign with x.", "소지금이 이 게임에 들어 있습니다. 먼저 끝내거나 x로 기권하세요."))
		}
	})
}

func (a *app) openRequest(caller match.Caller, request match.Request) (opened, error) {
	handle, err := a.Host.Open(caller, request, false)
	if busy, ok := errors.AsType[match.BusyError](err); ok {
		// Giving up a match that has only been looked at loses nothing.
		if m, err := a.Host.OwnMatch(caller.Account, busy.Match); err != nil || m.Seq > 0 {
			o, err := withSnapshot(a.Host.Sit(caller, busy.Match))
			o.instead = true
			return o, err
		}
		handle, err = a.Host.Open(caller, request, true)
	}
	if errors.Is(err, match.ErrBroke) {
		return opened{}, nil
	}
	return withSnapshot(handle, err)
}

func (a *app) offerFreshStart(request match.Request) {
	question := say.T("You have under %s. Take a fresh start with %s? The money boards count your fresh starts.",
		"소지금이 %s 미만입니다. %s으로 새 출발을 할까요? 새 출발 횟수는 돈 순위표에 표시됩니다.").
		F(say.Won(max(request.Mode.LeastBankroll, store.BrokeBelow)), say.Won(store.OpeningBankroll))
	a.confirm(question, func() {
		a.awaitChange(a.Host.FreshStart, func() { a.play(request) })
	})
}

// showMatch shows a match that has just been opened, in place of any that was showing.
func (a *app) showMatch(o opened) {
	if old, playing := a.top().(*playPage); playing {
		old.replaced = old.race == nil && !old.now.GameMode.Table
		a.drop()
	}
	if _, asked := a.top().(*oneTryPage); asked && !o.snapshot.Practice {
		a.drop()
	}
	a.shared.unfollow()
	p := &playPage{basePage: basePage{a}, match: o.handle, best: o.best}
	p.console = a.newConsole(o.snapshot.Game, &p.now)
	a.push(p)
	p.show(o.snapshot)
	a.remember(o.snapshot)
	a.tuneSpeaker(o.snapshot.Game)
}

// remember keeps what was last played, so that next time it is one Enter away.
func (a *app) remember(s match.Snapshot) {
	if s.Practice {
		return
	}
	// A daily that is done is nothing to come back to, so the player's own game and mode stay as they were.
	if _, listed := a.pages[len(a.pages)-2].(*todayPage); listed {
		a.setPrefs(map[string]string{lastRow: todayRow})
		return
	}
	prefs := map[string]string{lastGame: s.Game.ID, lastMode(s.Game): s.Mode, lastRow: ""}
	if _, guided := a.pages[1].(*stepsPage); guided {
		prefs[lastRow] = stepsRow
	}
	for id, choice := range s.Options {
		prefs[choicePref(s.Game, s.GameMode, id)] = choice
	}
	if s.GameMode.Uses != games.NoPack && !s.GameMode.Daily {
		prefs[choicePref(s.Game, s.GameMode, "pack")] = s.Setup.Pack
	}
	a.setPrefs(prefs)
}
