package lobby

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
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

func (p *racePage) layout() layout {
	return layout{
		title: say.T("Race · %s", "경주 · %s").F(p.game.Name), limit: ui.Point{X: 100, Y: 32}, noSide: true, engaged: true,
		typing: p.talk.isOpen(), realtime: p.mode.RealTime() && p.running(), // which measures the round trip during the count
	}
}

func (p *racePage) help() []say.Text { return slices.Concat(raceHelp[:2], p.mode.Help) }

func (p *racePage) handle(in ui.Input) bool {
	switch {
	case p.talk.handleOpen(in):
	case p.Started && !p.entered && p.running():
		return !in.Backs() // keys pressed during the count must not open anything
	case p.talk.handleClosed(in, true):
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
	switch {
	case !p.Started:
		return p.talk.withKeys(menuKeys(p.current(p.lineupItems()), say.Text{}), false)
	case p.running() && !p.entered:
		return nil
	case p.running():
		return p.talk.withKeys([]ui.Hint{hint("enter", say.T("back to your run", "내 경주로"))}, false)
	}
	return p.talk.withKeys(p.resultKeys(), false)
}

// The lineup.

var cpuLevels = []say.Text{say.T("mixed", "골고루"), say.T("rookie", "초보"), say.T("regular", "중수"), say.T("expert", "고수")}

// cpuSkills lists the skills of some CPUs at one of cpuLevels.
func cpuSkills(count, level int) []games.Skill {
	if level > 0 {
		return slices.Repeat([]games.Skill{games.Skill(level - 1)}, count)
	}
	return slices.Repeat([]games.Skill{games.Regular, games.Beginner, games.Expert}, race.MostRacers)[:count]
}

func (p *racePage) lineupItems() []item {
	items := []item{p.readyItem()}
	if race.GhostOf(&p.Race) != nil {
		return items
	}
	others := slices.DeleteFunc(slices.Clone(p.Racers), func(r store.Racer) bool { return r.Account == p.me.ID })
	isReady := func(r store.Racer) bool { return r.State == store.RacerReady }
	if isReady(p.own()) && slices.ContainsFunc(others, isReady) {
		items = append(items, item{
			id: "force", label: say.T("Start without the rest", "나머지 빼고 출발"), verb: say.T("start", "출발"), do: func() { p.change(p.Races.StartWithoutOthers) },
			about: say.T("Whoever is not ready is left out.", "준비하지 않은 사람은 빠집니다."),
		})
	}
	items = append(items,
		item{id: "invite", label: say.T("Invite a player", "플레이어 초대"), do: p.askToInvite, about: say.T("They are told at once, or when they next come in.", "상대는 지금 또는 다음에 들어올 때 알림을 받습니다.")},
		item{id: "copy", label: say.T("Copy the invitation", "초대 명령 복사"), about: say.Raw(p.SSHTerminal("race", p.ID)), do: func() {
			p.showToCopy(say.T("Invitation", "초대"), say.Raw(p.SSHTerminal("race", p.ID)), say.T("Whoever runs this joins your race:", "이 명령을 실행하면 내 경주에 들어옵니다:"))
		}})
	listed := switchItem(say.T("Open to anyone", "누구나 참가"), say.T("The race is listed for everyone in the arcade.", "오락실의 모두에게 이 경주를 보여 줍니다."), p.Listed, func() {
		listed := !p.Listed
		p.change(func(me store.AccountID, id string) error { return p.Races.SetListed(me, id, listed) })
	})
	listed.id = "listed"
	return slices.Concat(items, []item{listed}, p.cpuItems(), []item{{
		id: "leave", label: say.T("Leave the race", "경주에서 나가기"), verb: say.T("leave", "떠나기"), about: say.T("Esc only puts it aside.", "Esc는 잠시 나가기입니다."),
		do: func() {
			id := p.ID
			p.awaitChange(func(me store.AccountID) error { return p.Races.Leave(me, id) }, p.back)
		},
	}})
}

func (p *racePage) readyItem() item {
	it := item{id: "ready", label: say.T("Start", "출발"), verb: say.T("start", "출발"), about: p.stakes()}
	ready, addCPUs := p.own().State != store.RacerReady, len(p.Racers) == 1 && p.mode.NewStandIn != nil
	switch {
	case addCPUs:
		it.label = say.T("Start against three CPUs", "CPU 셋과 출발")
	case !ready:
		it.label, it.verb = say.T("Wait, I am not ready", "잠깐만요"), say.T("not ready", "준비 취소")
		it.about = say.T("The count starts once everyone is ready.", "모두 준비하면 출발합니다.")
	case race.People(&p.Race) > 1:
		it.label, it.verb = say.T("I am ready", "준비 완료"), say.T("ready", "준비")
	}
	skills := cpuSkills(3, p.cpuLevel)
	it.do = func() {
		p.change(func(me store.AccountID, id string) error {
			if addCPUs {
				if err := p.Races.SetCPUs(me, id, skills); err != nil {
					return err
				}
			}
			return p.Races.SetReady(me, id, ready)
		})
	}
	return it
}

func (p *racePage) stakes() say.Text {
	if race.Counts(&p.Race, p.mode) {
		return say.T("Your run earns stars and board lines, as ever.", "평소처럼 별과 순위를 받습니다.")
	}
	return say.T("Just for the win: this race earns no stars, board lines or money.", "승부만 가립니다. 별, 순위, 돈은 없습니다.")
}

func (p *racePage) cpuItems() []item {
	if p.mode.NewStandIn == nil {
		return nil
	}
	people := race.People(&p.Race)
	count, room := len(p.Racers)-people, race.MostRacers-people
	set := func(count int) {
		skills := cpuSkills(count, p.cpuLevel)
		p.change(func(me store.AccountID, id string) error { return p.Races.SetCPUs(me, id, skills) })
	}
	about := say.T("CPUs play at a person's pace, and know only what you do.", "CPU는 사람의 속도로, 사람이 아는 것만 알고 합니다.")
	return []item{
		{id: "cpus", label: say.T("CPUs", "CPU 수"), note: say.Raw(say.Number(count)), about: about, change: func(by int) { set((count + by + room + 1) % (room + 1)) }},
		{id: "level", label: say.T("CPU skill", "CPU 실력"), note: cpuLevels[p.cpuLevel], about: about, change: func(by int) {
			p.cpuLevel = (p.cpuLevel + by + len(cpuLevels)) % len(cpuLevels)
			set(count)
		}},
	}
}

func (p *racePage) askToInvite() {
	p.askForPlayer(say.T("Whom do you invite?", "누구를 초대할까요?"), func(name string) error {
		p.id = "ready"
		p.change(func(me store.AccountID, id string) error {
			other, err := p.Accounts.Find(name)
			if err != nil {
				return err
			}
			return p.Races.Invite(me, id, other.ID)
		})
		return nil
	})
}

// The results.

// again is what Enter asks for next. A puzzle that has been solved is no race, so that goes on to the next level.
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

// stillRunning finds the match of someone who has yet to finish, unless it would give a level away.
func (p *racePage) stillRunning() string {
	if match.ShowsSolution(p.mode) && !hasSolved(p.own()) {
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
	_, again := p.again()
	hints := []ui.Hint{hint("enter", again)}
	if p.stillRunning() != "" {
		hints = append(hints, hint("v", say.T("watch", "관전")))
	}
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
	case in.Key == ui.Enter:
		request, _ := p.again()
		p.rematch(request)
	case in.Key == "n" && p.Next == "" && race.GhostOf(&p.Race) == nil:
		p.pickRace(say.T("Next race", "다음 경주"), p.rematch)
	case in.Key == "v" && running != "":
		p.watch(running)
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

// raceView is what a terminal follows of a race, as a racer or a watcher.
type raceView struct {
	race.View
	service *race.Service
	game    *games.Game
	mode    *games.Mode
	viewer  store.AccountID
	run     *race.Run // of the match that is or was last on screen
	talk    *talk

	cache *feed.Cache[race.View]
	stop  func()
}

// followRace follows the race that find names, and stops again if the player has gone by then.
func (a *app) followRace(find func(me store.AccountID) (string, error), racer bool, then func(*raceView)) {
	v, wake := &raceView{service: a.Races, viewer: a.me.ID, stop: func() {}}, a.terminal.Wake
	await(a, func(me store.AccountID) (*raceView, error) {
		id, err := find(me)
		if err != nil {
			return nil, err
		}
		cache, stop, err := a.Races.Follow(me, id, racer, wake)
		if err != nil {
			return nil, err
		}
		v.cache, v.stop = cache, stop
		if v.View, _ = cache.Refresh(); v.ID == "" {
			err = race.ErrNoSuchRace
		} else {
			v.game, v.mode, err = a.Races.ModeOf(&v.Race)
		}
		if err != nil {
			stop()
		}
		return v, err
	}, func(v *raceView) {
		_, in := v.LaneOf(a.me.ID)
		v.talk = a.newTalk(feed.Place{Room: v.Series, During: v.ID, Watcher: !in})
		then(v)
	}).discard = func() { v.stop() }
}

func (v *raceView) refresh() {
	if v != nil {
		v.View, _ = v.cache.Get()
		v.talk.refresh()
	}
}

func (v *raceView) close() {
	if v != nil {
		v.stop()
		v.talk.close()
	}
}

// follow takes the position of the match on screen from there, since the database is a moment behind it.
func (v *raceView) follow(s match.Snapshot, now time.Time) {
	v.run = &race.Run{Account: s.Seats[0].Account, Position: v.mode.Race(s.View), Elapsed: s.Clock(now), Moving: s.Rate > 0}
}

func (v *raceView) standings() []race.Standing { return v.Standings(v.service.Now(), v.run) }
