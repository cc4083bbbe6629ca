package lobby

import (
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

var peopleTitle = say.T("People", "사람들")

// showPeople lists who is in.
func (a *app) showPeople() {
	p := &listPage{basePage: basePage{a}, title: peopleTitle}
	p.items = func() []item {
		var others []item
		for _, v := range a.feedState().Visitors {
			if v.Account == a.me.ID {
				continue
			}
			it := item{
				id: strconv.FormatInt(int64(v.Account), 10), label: say.Raw(v.Name), do: func() { a.showPerson(v.Account, v.Name) },
				about: say.T("Challenge, race, watch or mute them, or see their profile.", "도전, 경주, 관전, 가리기, 프로필 보기를 할 수 있습니다."),
			}
			if v.Game != "" {
				it.note = a.gameName(v.Game)
			}
			if a.ignores(v.Account) {
				it.note, it.dim = say.T("muted", "가림"), true
			}
			others = append(others, it)
		}
		head := item{label: whoTitle}
		if len(others) == 0 {
			head.label = say.T("Nobody else is in just now", "지금은 다른 사람이 없습니다")
		}
		find := item{
			id: "find", label: say.T("Find a player", "플레이어 찾기"), do: a.askForPerson,
			about: say.T("Someone who is out gets your challenge when they come in.", "접속하지 않은 사람은 다음에 들어올 때 도전장을 받습니다."),
		}
		if !a.shared.feed.loaded {
			return nil // or the cursor would settle on the last row
		}
		return slices.Concat([]item{head}, others, []item{{}, find})
	}
	a.push(p)
}

func (a *app) askForPerson() {
	a.askForPlayer(say.T("Whom are you looking for?", "누구를 찾으세요?"), func(name string) {
		await(a, func(store.AccountID) (store.Account, error) { return a.Accounts.Find(name) }, func(who store.Account) {
			if who.ID == a.me.ID {
				a.showPlayer(who.ID)
			} else {
				a.showPerson(who.ID, who.Name)
			}
		})
	})
}

// showPerson lists what can be done with another player.
func (a *app) showPerson(id store.AccountID, name string) {
	a.push(&listPage{basePage: basePage{a}, title: say.Raw(name), items: func() []item {
		watch := item{label: watchTitle, verb: watchTitle, do: func() { a.watchPlayer(id, name) }, about: say.T("See their match as it is played.", "진행 중인 게임을 봅니다.")}
		visitors := a.feedState().Visitors
		if i := slices.IndexFunc(visitors, func(v store.Connection) bool { return v.Account == id }); i >= 0 && visitors[i].Game != "" {
			watch.note = a.gameName(visitors[i].Game)
		} else {
			watch.note, watch.dim = say.T("not playing", "게임 중 아님"), true
		}
		return []item{
			{label: say.T("Challenge", "도전장"), do: func() { a.pickChallenge(id, name) }, about: say.T("Open a table with a seat kept for them.", "그 사람의 자리를 맡아 둔 테이블을 엽니다.")},
			{label: say.T("Race", "경주"), do: func() { a.pickRaceWith(id, name) }, about: raceAbout},
			watch,
			{label: profileTitle, do: func() { a.showPlayer(id) }, about: say.T("Their bests and latest matches, to replay or race.", "최고 기록과 최근 게임을 다시 보거나 그 기록과 경주합니다.")},
			switchItem(say.T("Mute", "가리기"), say.T("Hide their chat and invitations from you. They are not told.", "그 사람의 말과 초대를 가립니다. 상대는 알 수 없습니다."),
				a.ignores(id), func() { a.setMuted(id, name, !a.ignores(id)) }),
		}
	}})
}

func (a *app) watchPlayer(id store.AccountID, name string) {
	await(a, func(me store.AccountID) (string, error) { return a.findPlaying(me, id, name) }, a.watch)
}

// pickChallenge asks which table to challenge a player to.
func (a *app) pickChallenge(other store.AccountID, name string) {
	var all []*choices
	for _, g := range a.Host.Games() {
		for i := range g.Modes {
			if mode := &g.Modes[i]; mode.Table {
				chosen := a.newChoices(g, mode)
				chosen.makeRoomForPeople()
				all = append(all, chosen)
			}
		}
	}
	person := a.top()
	a.pickMode(say.T("Challenge %s", "%s 님에게 도전").F(name), all, func(request match.Request) {
		a.backTo(person)
		a.sit(func(caller match.Caller) (*match.Handle, error) {
			return a.Host.OpenTable(caller, request, match.Table{Challenge: other})
		})
	})
}

// backTo closes the pages that asked what to play, so that leaving the match does not lead through them again.
func (a *app) backTo(p page) {
	for a.top() != p {
		a.drop()
	}
	p.enter()
}

// pickMode lists some modes with their options.
func (a *app) pickMode(title say.Text, all []*choices, then func(match.Request)) {
	p := &listPage{basePage: basePage{a}, title: title, items: func() []item { return a.modeItems(all, then) }}
	a.push(p)
	for _, chosen := range all {
		a.loadChoices(p, chosen)
	}
}

func (a *app) modeItems(all []*choices, then func(match.Request)) (items []item) {
	for _, c := range all {
		about := c.mode.About
		if c.mode.Bankroll {
			about = freeRace
		}
		items = append(items, item{
			id: c.game.ID + "/" + c.mode.ID, label: say.Join(" · ", c.game.Name, c.mode.Name), about: about,
			do: func() { a.whenLoaded(c.loaded, func() { then(c.request()) }) },
		})
		items = append(items, a.choiceItems(c, "  ", about)...)
	}
	return items
}

// playerRecords is what one player may see of another.
type playerRecords struct {
	store.Account
	bests   []ownBest
	history []store.Match
}

// showPlayer shows another player's profile.
func (a *app) showPlayer(id store.AccountID) {
	const latest = 30
	await(a, func(store.AccountID) (r playerRecords, err error) {
		if r.Account, err = a.Accounts.Account(id); err != nil {
			return r, match.ErrPlayerGone
		}
		own, err := a.readRecords(id)
		if r.bests = own.bests; err != nil {
			return r, err
		}
		history, err := a.Host.History(id, latest)
		r.history = slices.DeleteFunc(history, func(m store.Match) bool { return a.Host.MayList(&m) != nil })
		return r, err
	}, a.listPlayer)
}

func (a *app) listPlayer(r playerRecords) {
	var bests []item
	for _, b := range r.bests {
		if b.line.Rank == 0 { // a line that is on no public board
			continue
		}
		it := item{label: b.name, note: boards.Score(b.board, b.line.Score), inert: true}
		if it.about = say.T("%s · rank %s", "%s · %s위").F(b.name, say.Number(b.line.Rank)); b.line.Match != "" {
			it.verb, it.do = replayHint.Does, func() { a.replay(b.line.Match) }
			if boardIsRaced(b.game, b.board) {
				it.race = func() { a.raceGhost(b.line.Match) }
			}
		}
		bests = append(bests, it)
	}
	summary := say.T("★ %s · streak %d · since %s", "★ %s · %d일 연속 · %s부터").F(say.Number(r.Stars), stars.Streak(r.Account, a.Now()), r.CreatedAt.Format(time.DateOnly))
	items := slices.Concat([]item{{label: summary}, {}}, section(say.T("Latest matches", "최근 게임"), a.historyItems(r.ID, r.history)), section(say.T("Bests", "최고 기록"), bests))
	if len(items) == 2 {
		items = append(items, item{label: say.T("No finished match to show yet", "아직 보여 줄 게임이 없습니다")})
	}
	a.push(&listPage{basePage: basePage{a}, title: say.Join(" · ", profileTitle, say.Raw(r.Name)), items: func() []item { return items }})
}
