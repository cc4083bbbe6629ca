package lobby

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/race"
	"arcade.host/arcade/internal/store"
)

// racePage is a race that the player is in: its lineup, its count, and its standings. The player's own match goes on top of it.
type racePage struct {
	basePage
	*raceView
	menu
	cpuLevel  int  // see cpuSkills
	entered   bool // the player's match has been opened, or that was tried
	chatShown bool // in the last frame
}

// showRace shows the race that open puts the player in, in place of any that was showing.
func (a *app) showRace(open func(me store.AccountID) (string, error)) {
	a.followRace(open, true, func(view *raceView) {
		for a.racePage() != nil {
			a.drop()
		}
		a.shared.unfollow()
		a.push(&racePage{basePage: basePage{a}, raceView: view})
	})
}

// racePage finds the race among the open pages, if there is one.
func (a *app) racePage() *racePage {
	for _, p := range a.pages {
		if found, ok := p.(*racePage); ok {
			return found
		}
	}
	return nil
}

func (p *racePage) close() {
	// A race must not start for someone who has gone to look at something else.
	if id := p.ID; !p.Started && p.own().State == store.RacerReady {
		p.save(func(me store.AccountID) error {
			_ = p.Races.SetReady(me, id, false) // it may have started just now, and then waits in the menu
			return nil
		})
	}
	p.raceView.close()
}

func (p *racePage) own() store.Racer {
	if lane, in := p.LaneOf(p.me.ID); in {
		return p.Racers[lane]
	}
	return store.Racer{}
}

// untilStart is what is left of the count.
func (p *racePage) untilStart() time.Duration { return p.StartsAt - p.Races.Now() }

// running reports whether the player has a match to go to.
func (p *racePage) running() bool {
	return p.Started && p.own().State == store.RacerReady && !p.Over(p.Races.Now())
}

func (p *racePage) refresh() {
	wasStarted := p.Started
	p.raceView.refresh()
	if p.Started && !wasStarted {
		p.dialog, p.notice, p.talk.open = nil, notice{}, false
	}
	switch {
	case p.awaited.task != nil:
	case p.Gone || p.own().Kind == "":
		p.dialog = nil
		p.back()
		p.notify(say.T("The race has closed, or started without you.", "경주가 닫혔거나 먼저 출발했습니다."))
	case !p.entered && p.running() && p.untilStart() <= 0 && !p.tooSmall():
		p.enterMatch()
	}
}

func (p *racePage) enterMatch() {
	id := p.ID
	p.entered = true
	p.sit(func(caller match.Caller) (*match.Handle, error) { return p.Races.Enter(caller, id) })
}

// leadsOn makes Enter come back here from the end of the player's match.
func (p *racePage) leadsOn(ended match.Snapshot) say.Text {
	if ended.Race != p.ID {
		return say.Text{}
	}
	return say.T("results", "결과")
}

// enter reads the race at once after a match, whose end the shared reading may not have yet.
func (p *racePage) enter() {
	if p.run != nil {
		p.run.Moving = false
	}
	if p.entered {
		p.change(func(store.AccountID, string) error { return nil })
	}
}

// change edits the race, and shows the result before the next key is taken.
func (p *racePage) change(edit func(me store.AccountID, id string) error) {
	id, cache := p.ID, p.cache
	p.awaitChange(func(me store.AccountID) error {
		defer cache.Refresh()
		return edit(me, id)
	}, func() {})
}

func raceTitle(g *games.Game) say.Text { return say.Join(" · ", say.T("Race", "경주"), g.Name) }

func (p *racePage) layout() layout {
	return layout{
		title: raceTitle(p.game), limit: ui.Point{X: 100, Y: 32}, noSide: true, engaged: true,
		typing: p.talk.isOpen(), realtime: p.mode.RealTime() && p.running(), // which measures the round trip during the count
	}
}

func (p *racePage) help() []say.Text { return slices.Concat(raceHelp[:2], p.mode.Help) }

func (p *racePage) handle(in ui.Input) bool {
	switch {
	case p.talk.handleOpen(in):
	case p.Started && !p.entered && p.running():
		return !in.Backs() // keys pressed during the count must not open anything
	case race.GhostOf(&p.Race) == nil && p.talk.handleClosed(in, true):
	case !p.Started:
		return p.menu.handle(p.lineupItems(), in)
	case p.running():
		if in.Chooses() {
			p.enterMatch()
		}
		return in.Chooses()
	default:
		return p.handleResults(in)
	}
	return true
}

func (p *racePage) keys() []ui.Hint {
	var hints []ui.Hint
	switch {
	case !p.Started:
		hints = menuKeys(p.current(p.lineupItems()), say.Text{})
	case p.running() && !p.entered:
		return nil
	case p.running():
		hints = []ui.Hint{hint("enter", say.T("back to your run", "내 경주로"))}
	default:
		hints = p.resultKeys()
	}
	if race.GhostOf(&p.Race) != nil {
		return hints[:1]
	}
	return p.talk.withKeys(hints, false)
}

// The results.

// again is the request for the next race. A puzzle that has been solved is no race, so that goes on to the next level.
func (p *racePage) again() (request match.Request, label say.Text) {
	request = race.Request(p.game, p.mode, &p.Race)
	switch {
	case p.Next != "":
		return request, say.T("join the next", "다음 경주 참가")
	case match.ShowsSolution(p.mode) && race.GhostOf(&p.Race) == nil && slices.ContainsFunc(p.Racers, hasSolved):
		request.Level++
		return request, say.T("next level", "다음 레벨")
	}
	return request, say.T("again", "한 번 더")
}

func hasSolved(r store.Racer) bool { return r.Kind == store.PersonRacer && r.Position.Done >= 1 }

// stillRunning finds the match of someone who has yet to finish, unless it would give a level away or the next race waits.
func (p *racePage) stillRunning() string {
	if p.Next != "" || match.ShowsSolution(p.mode) && !hasSolved(p.own()) {
		return ""
	}
	for _, s := range p.standings() {
		if s.Kind == store.PersonRacer && !s.Finished && s.Here && s.Match != "" {
			return s.Match
		}
	}
	return ""
}

func (p *racePage) resultKeys() []ui.Hint {
	_, next := p.again()
	if p.stillRunning() != "" { // or one Enter too many would leave the race before its end
		next = say.T("watch", "관전")
	}
	hints := []ui.Hint{hint("enter", next)}
	if p.Next == "" && race.GhostOf(&p.Race) == nil {
		hints = append(hints, hint("n", say.T("something else", "다른 경주")))
	}
	if race.People(&p.Race) > 1 {
		hints = append(hints, p.talk.phraseHint("gg")...)
	}
	return hints
}

func (p *racePage) handleResults(in ui.Input) bool {
	switch running := p.stillRunning(); {
	case in.Key == ui.Enter && running != "":
		p.watch(running)
	case in.Key == ui.Enter:
		request, _ := p.again()
		p.rematch(request)
	case in.Key == "n" && p.Next == "" && race.GhostOf(&p.Race) == nil:
		p.pickRace(say.T("Next race", "다음 경주"), p.rematch)
	default:
		return false
	}
	return true
}

// rematch opens or joins the next race, and says that the player is ready for it.
func (p *racePage) rematch(request match.Request) {
	last := p.ID
	p.showRace(func(me store.AccountID) (string, error) {
		id, err := p.Races.Again(me, last, request)
		if say.IsRefusal(err) && request.Level > 1 { // the pack may have run out
			request.Pack, request.Level = "", 0
			id, err = p.Races.Again(me, last, request)
		}
		if err == nil {
			_ = p.Races.SetReady(me, id, true) // if that fails, the lineup offers it and says why
		}
		return id, err
	})
}
