package lobby

import (
	"errors"
	"slices"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/race"
	"arcade.host/arcade/internal/store"
)

// The ways into a race.

var (
	racesTitle = say.T("Races", "경주")
	raceAbout  = say.T("One song, level or deal for all, on one count.", "같은 곡, 같은 레벨, 같은 패로 동시에 출발합니다.")
	raceHint   = hint("r", say.T("race", "경주"))
	ghostHint  = hint("r", say.T("race it", "경주하기"))
	raceHelp   = []say.Text{
		say.T("Up to eight play the same song, level or deal. The count starts once everyone is ready. The higher score wins, and of equal scores the one that finished sooner.",
			"최대 여덟 명이 같은 곡, 레벨, 패로 겨룹니다. 모두 준비하면 출발합니다. 점수가 높은 쪽이, 같으면 먼저 끝낸 쪽이 이깁니다."),
		say.T("If your line drops, connect again and go on. Among people the race's clock keeps running, for an hour at most.",
			"연결이 끊겨도 다시 접속하면 이어서 합니다. 사람끼리의 경주는 시계가 계속 가며, 한 시간 뒤에 끝납니다."),
		say.T("To race a ghost, press r on a replay, a line of a board or a match in a profile.", "고스트와 경주하려면 다시 보기, 순위표, 프로필의 게임에서 r을 누르세요."),
	}
)

// showRaces lists the player's races, the open ones, and the modes to open one in.
func (a *app) showRaces() {
	modes := a.raceModes()
	p := &listPage{basePage: basePage{a}, title: racesTitle, removes: say.T("leave", "떠나기"), helpText: raceHelp}
	p.items = func() []item {
		code := item{id: "code", label: say.T("Join with a code", "코드로 참가"), do: a.askForRace, about: say.T("A friend's race, or a replay to race against.", "친구의 경주에 들어가거나 다시 보기와 경주합니다.")}
		fresh := a.modeItems(modes, func(request match.Request) { a.withLevel(request, a.openRace) })
		return slices.Concat(section(say.T("Your races", "내 경주"), a.ownRaces()), section(say.T("Open races", "열린 경주"), a.listedRaces()),
			section(say.T("New race, with friends or CPUs", "친구나 CPU와 새 경주"), fresh), []item{code})
	}
	a.push(p)
	for _, chosen := range modes {
		a.loadChoices(p, chosen)
	}
}

// raceModes has those with levels first, which make the shortest races. A daily is raced only as a ghost.
func (a *app) raceModes() []*choices {
	var withLevels, others []*choices
	for _, g := range a.Host.Games() {
		for i := range g.Modes {
			switch mode := &g.Modes[i]; {
			case mode.Race == nil || mode.Daily:
			case mode.Uses == games.OneLevel:
				withLevels = append(withLevels, a.newChoices(g, mode))
			default:
				others = append(others, a.newChoices(g, mode))
			}
		}
	}
	return append(withLevels, others...)
}

// withLevel asks for a level, if a request's mode needs one.
func (a *app) withLevel(request match.Request, then func(match.Request)) {
	if request.Mode.Uses == games.OneLevel {
		a.pickLevel(request, then, true)
	} else {
		then(request)
	}
}

func (a *app) pickRace(title say.Text, then func(match.Request)) {
	a.pickMode(title, a.raceModes(), func(request match.Request) { a.withLevel(request, then) })
}

func (a *app) pickRaceWith(other store.AccountID, name string) {
	person := a.top()
	a.pickRace(say.T("Race %s", "%s 님과 경주").F(name), func(request match.Request) {
		a.backTo(person)
		a.showRace(func(me store.AccountID) (string, error) {
			id, err := a.Races.Open(me, request)
			if err == nil {
				err = a.Races.Invite(me, id, other)
			}
			return id, err
		})
	})
}

func (a *app) openRace(request match.Request) {
	a.showRace(func(me store.AccountID) (string, error) { return a.Races.Open(me, request) })
}

func (a *app) joinRace(id string) {
	a.showRace(func(me store.AccountID) (string, error) { return id, a.Races.Join(me, id) })
}

// raceTarget is what an ID names: a race to join, or else a match to race against.
type raceTarget struct {
	id    string
	ghost bool
}

// findRace counts a wrong ID as a guess, since a race's ID is all that keeps strangers out.
func (a *app) findRace(me store.AccountID, typed string) (target raceTarget, err error) {
	refused := a.visitor.Guess(func() bool {
		var r store.Race
		if r, err = a.Races.Find(typed); !errors.Is(err, race.ErrNoSuchRace) {
			if _, in := r.LaneOf(me); r.Started && !in {
				err = race.ErrStarted
			}
			target.id = r.ID
			return true
		}
		m, missing := a.Host.Outline(typed)
		if missing != nil {
			return false
		}
		if _, err = a.Races.FindGhost(me, m.ID); errors.Is(err, match.ErrUnsolved) {
			err = nil // raceGhost offers the level first
		}
		target = raceTarget{m.ID, true}
		return true
	})
	return target, errors.Join(refused, err)
}

func (a *app) goToRace(target raceTarget) {
	if target.ghost {
		a.raceGhost(target.id)
	} else {
		a.joinRace(target.id)
	}
}

func (a *app) askForRace() {
	a.ask(say.T("What is the ID of the race or replay?", "경주나 다시 보기의 ID를 입력하세요."), 200, func(typed string) error {
		_, id := splitLastWord(strings.TrimSpace(typed)) // the whole invitation may have been pasted
		await(a, func(me store.AccountID) (raceTarget, error) { return a.findRace(me, id) }, a.goToRace)
		return nil
	})
}

// boardIsRaced reports whether the matches behind a board's lines can be ghosts.
func boardIsRaced(g *games.Game, board *games.Board) bool {
	return g != nil && slices.ContainsFunc(g.Modes, func(m games.Mode) bool {
		return m.Race != nil && (m.Board == board.ID || board.PerLevel && m.Uses == games.OneLevel)
	})
}

func (a *app) ownRaces() (items []item) {
	for _, r := range a.races {
		if a.ignoresRace(&r) {
			continue
		}
		it := item{id: r.ID, label: a.describeRace(&r), note: raceNews(&r, a.me.ID), about: a.describeCourse(&r), do: func() { a.joinRace(r.ID) }}
		if it.urgent = !it.note.IsZero(); !it.urgent {
			it.note = say.T("waiting", "대기 중")
			if r.Started {
				it.note = resumeNote
			}
		}
		if !r.Started {
			it.remove = func() { a.awaitChange(func(me store.AccountID) error { return a.Races.Leave(me, r.ID) }, func() {}) }
		}
		items = append(items, it)
	}
	return items
}

func (a *app) listedRaces() (items []item) {
	for _, r := range a.feedState().Races {
		if _, in := r.LaneOf(a.me.ID); !in && !a.ignoresRace(&r) {
			items = append(items, item{
				id: r.ID, label: a.describeRace(&r), note: say.Raw("%d/%d").F(len(r.Racers), race.MostRacers), about: a.describeCourse(&r),
				verb: say.T("join", "참가"), do: func() { a.joinRace(r.ID) },
			})
		}
	}
	return items
}

// describeRace names a race by its game and the other people in it.
func (a *app) describeRace(r *store.Race) say.Text {
	var names []string
	for _, racer := range r.Racers {
		if racer.Account != 0 && racer.Account != a.me.ID && racer.State != store.RacerInvited {
			names = append(names, racer.Name)
		}
	}
	return say.Join(" · ", a.gameName(r.Game), say.Raw(strings.Join(names, ", ")))
}

func (a *app) describeCourse(r *store.Race) say.Text {
	setup := r.Setup
	setup.Practice = false
	return a.describeSetup(&store.Match{Game: r.Game, Setup: setup})
}

// raceNews is what the other people in a race want of a player now, if anything.
func raceNews(r *store.Race, me store.AccountID) say.Text {
	lane, in := r.LaneOf(me)
	switch {
	case !in || race.People(r) < 2:
	case r.Racers[lane].State == store.RacerInvited:
		return say.T("come and race!", "경주 초대!")
	case r.Started:
		return say.T("the race is on!", "경주 진행 중!")
	case slices.ContainsFunc(r.Racers, func(e store.Racer) bool {
		return e.Kind == store.PersonRacer && e.Account != me && e.State == store.RacerReady
	}):
		return say.T("ready to race!", "경주 준비 완료!")
	}
	return say.Text{}
}

// ignoresRace reports whether a race that the player has not joined has someone in it whom they have muted.
func (a *app) ignoresRace(r *store.Race) bool {
	lane, in := r.LaneOf(a.me.ID)
	return (!in || r.Racers[lane].State == store.RacerInvited) && slices.ContainsFunc(r.Racers, func(e store.Racer) bool { return a.ignores(e.Account) })
}

func (a *app) racesNeedingPlayer() []store.Race {
	return slices.DeleteFunc(slices.Clone(a.races), func(r store.Race) bool { return raceNews(&r, a.me.ID).IsZero() || a.ignoresRace(&r) })
}

// raceNeedingPlayer is the newest such race of a game, or nil.
func (a *app) raceNeedingPlayer(g *games.Game) *store.Race {
	for _, r := range a.racesNeedingPlayer() {
		if r.Game == g.ID {
			return &r
		}
	}
	return nil
}

// notifyOfRaces says what has changed in the races that the player is not looking at.
func (a *app) notifyOfRaces(before []store.Race) {
	for _, r := range a.racesNeedingPlayer() {
		news := raceNews(&r, a.me.ID)
		if slices.ContainsFunc(before, func(was store.Race) bool { return was.ID == r.ID && raceNews(&was, a.me.ID) == news }) {
			continue
		}
		text := say.Join(": ", a.describeRace(&r), news)
		showing := a.racePage()
		if showing == nil || showing.ID != r.ID && showing.ID != r.RematchOf {
			a.notify(text)
		}
		if !r.Started { // by then the player has said that they are ready
			a.alert(text)
		}
	}
}

// raceEvents lists the races that need the player, and the ghosts of theirs that were beaten.
func (a *app) raceEvents() (events []event) {
	for _, r := range a.racesNeedingPlayer() {
		events = append(events, event{say.Join(": ", a.describeRace(&r), raceNews(&r, a.me.ID)), func() { a.joinRace(r.ID) }})
	}
	for _, n := range a.beatenGhosts {
		text := say.T("A guest beat your ghost in %s. Do better!", "손님이 %s에서 내 고스트를 이겼습니다. 다시 도전!").F(a.gameName(string(n.Board)))
		if n.By != 0 {
			text = say.T("%s beat your ghost in %s. Race that run!", "%s 님이 %s에서 내 고스트를 이겼습니다. 되갚아 주세요!").F(n.ByName, a.gameName(string(n.Board)))
		}
		if !a.ignores(n.By) {
			events = append(events, event{text, func() {
				a.beatenGhosts = slices.DeleteFunc(a.beatenGhosts, func(other store.Notice) bool { return other.ID == n.ID })
				a.raceGhost(n.Match)
			}})
		}
	}
	return events
}

func (a *app) racesItem(listed int) item {
	it := item{id: "races", label: racesTitle, about: raceAbout, do: a.showRaces}
	switch needing := a.racesNeedingPlayer(); {
	case len(needing) > 0:
		it.note, it.urgent = say.T("%d for you", "내 경주 %d").F(len(needing)), true
	case slices.ContainsFunc(a.races, func(r store.Race) bool { return r.Started }):
		it.note = resumeNote
	case listed > 0:
		it.note = say.T("%d open", "%d개 열림").F(listed)
	}
	return it
}
