package lobby

import (
	"cmp"
	"strconv"
	"sync"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
)

const (
	lastGame = "menu/game"
	// mostEvents is how many of the things that happened meanwhile the first screen offers, each on a digit.
	mostEvents         = 3
	todayRow, stepsRow = "today", "steps"
)

// homePage is the first screen.
type homePage struct {
	basePage
	menu
	placed bool // the cursor has been put where this player is likeliest to go
}

func newHome(a *app) *homePage { return &homePage{basePage: basePage{a}} }

func (p *homePage) refresh() {
	if !p.me.Named && !p.me.Guest {
		p.onceNamed(func() {})()
		return
	}
	if !p.placed && p.progress.byGame != nil {
		p.placed, p.id = true, p.likeliestRow()
	}
	p.dismissSeenRecords()
}

func (p *homePage) likeliestRow() string {
	last, row := p.me.Settings.Prefs[lastGame], p.me.Settings.Prefs[lastRow]
	switch day := p.progress.today; {
	case row == todayRow && day.Done() < len(day.Dailies):
		return todayRow
	case p.progress.steps != nil && (last == "" || row == stepsRow):
		return stepsRow
	case day.Done() == 0 && day.Streak > 0: // the streak is at stake
		return todayRow
	}
	return last
}

// lastRow is stepsRow or todayRow if the last match was begun from that list.
const lastRow = "menu/row"

func (p *homePage) layout() layout {
	return layout{title: cmp.Or(say.Raw(p.Name), say.T("Arcade", "오락실")), limit: hallLimit, ownHeader: true, noSide: true, first: true}
}

// spareItems is pooled because thousands sit at this screen. Its menu is too large for each to keep, or to leave as garbage.
var spareItems = sync.Pool{New: func() any { return new([]item) }}

// items returns the menu, which is valid until release is called.
func (p *homePage) items(state feed.State) (items []item, release func()) {
	spare := spareItems.Get().(*[]item)
	*spare = p.appendItems((*spare)[:0], state)
	return *spare, func() { clear(*spare); spareItems.Put(spare) }
}

func (p *homePage) appendItems(items []item, state feed.State) []item {
	gap := func() {
		if p.height >= ui.FullHeight {
			items = append(items, item{})
		}
	}
	if day := p.progress.today; len(day.Dailies) > 0 {
		items = append(items, item{
			id: todayRow, label: todayTitle, note: doneOf(day.Done(), len(day.Dailies)), do: p.showToday,
			about: say.T("New every day, the same for everyone.", "날마다 새롭고, 모두에게 같은 도전."),
		})
	}
	if steps := p.progress.steps; steps != nil {
		items = append(items, item{
			id: stepsRow, label: stepsTitle, note: doneOf(stepsDone(steps), len(steps)), urgent: true, do: p.showSteps,
			about: say.T("Try each game, and win its first stars.", "게임마다 첫 별을 받아 보세요."),
		})
	}
	gap()
	for _, g := range p.Host.Games() {
		it := item{id: g.ID, label: g.Name, about: g.Tagline, do: func() { p.openGame(g) }}
		it.note, it.urgent = p.gameNote(g)
		items = append(items, it)
	}
	gap()
	return p.withOtherItems(items, state)
}

func (p *homePage) withOtherItems(items []item, state feed.State) []item {
	tables := item{id: "tables", label: tablesTitle, do: func() { p.showTables(nil, nil) }}
	if needing := p.tablesNeedingPlayer(nil); len(needing) > 0 {
		tables.note, tables.urgent = say.T("%d for you", "내 차례 %d").F(len(needing)), true
	} else if len(state.Tables) > 0 {
		tables.note = say.T("%d open", "%d개 열림").F(len(state.Tables))
	}
	watch := item{id: "watch", label: watchTitle, do: p.showLive}
	if live := p.countLive(state); live > 0 {
		watch.note = say.T("%d live", "%d개 진행 중").F(live)
	}
	profile := item{id: "profile", label: profileTitle, do: p.showProfile}
	if p.me.Guest {
		if profile.note = say.T("guest", "손님"); p.me.Stars > 0 {
			profile.note, profile.urgent = say.T("keep your stars", "별 보관하기"), true
		}
	}
	items = append(items,
		tables, p.racesItem(len(state.Races)), watch,
		item{id: "scores", label: scoresTitle, do: func() { p.showScores(nil, nil, "") }},
		item{id: "chat", label: p.chatTitle(), do: p.showChat},
		profile,
		item{id: "settings", label: settingsTitle, do: p.showSettings},
	)
	if p.RulesPage() != "" {
		items = append(items, item{id: "rules", label: rulesTitle, do: p.showRules})
	}
	return items
}

// gameNote is what a game has waiting for the player, and their stars in it if there is room.
func (p *homePage) gameNote(g *games.Game) (note say.Text, urgent bool) {
	const room = 18
	if needing := p.tablesNeedingPlayer(g); len(needing) > 0 {
		return tableNews(&needing[0], p.me.ID), true
	}
	if r := p.raceNeedingPlayer(g); r != nil {
		return raceNews(r, p.me.ID), true
	}
	for _, m := range p.openMatches {
		if m.Game == g.ID && !m.IsTable() && m.Seq > 0 && !m.Setup.Practice && (m.Setup.Day == "" || m.Setup.Day == p.today()) {
			note = cmp.Or(m.Progress, resumeNote)
			break
		}
	}
	if both := say.Join("  ", note, p.progress.byGame[g].text()); ui.Width(both.In(p.look().Lang)) <= room {
		return both, false
	}
	return note, false
}

// openGame goes to a table or a race that needs the player, or else to the game's menu.
func (p *homePage) openGame(g *games.Game) {
	if r := p.raceNeedingPlayer(g); r != nil && len(p.tablesNeedingPlayer(g)) == 0 {
		p.joinRace(r.ID)
		return
	}
	p.showGame(g)
	if needing := p.tablesNeedingPlayer(g); len(needing) > 0 {
		p.openOwnMatch(&needing[0])
	}
}

// chosenGame is the game whose row the cursor is on, if any.
func (p *homePage) chosenGame() *games.Game {
	for _, g := range p.Host.Games() {
		if g.ID == p.id {
			return g
		}
	}
	return nil
}

func (p *homePage) handle(in ui.Input) bool {
	items, release := p.items(p.feedState())
	defer release()
	if p.menu.handle(items, in) {
		return true
	}
	digit, _ := strconv.Atoi(string(in.Key))
	switch events := p.events(); {
	case digit >= 1 && digit <= min(len(events), mostEvents):
		events[digit-1].answer()
	case in.Key == "p" || in.Key == peopleKey:
		p.showPeople()
	case in.Key == "t":
		p.showChat()
	case in.Key == shareKey && p.progress.today.Done() > 0:
		p.shareDay()
	default:
		return false
	}
	return true
}

func (p *homePage) keys() []ui.Hint {
	hints := []ui.Hint{openHint, chooseHint}
	if p.chosenGame() != nil || p.id == stepsRow || p.id == todayRow {
		hints[0] = playHint
	}
	if p.progress.today.Done() > 0 {
		hints = append(hints, shareDayHint)
	}
	if !p.Feed.NoChat {
		hints = append(hints, hint("t", say.T("chat", "채팅")))
	}
	return append(hints, hint("p", say.T("people", "사람들")))
}

func (p *homePage) help() []say.Text {
	help := []say.Text{
		say.T("Pick a game and press Enter. Every move is saved as you make it, so you can hang up at any moment and go on later.",
			"게임을 고르고 Enter를 누르세요. 모든 수는 바로 저장되므로 언제 끊어도 나중에 이어서 할 수 있습니다."),
		starsHelp,
		say.T("Tables are where people play each other. Open one and play something else meanwhile: you will be told when it fills.",
			"테이블에서는 사람끼리 겨룹니다. 테이블을 열어 두고 다른 게임을 해도 자리가 차면 알려 드립니다."),
		say.T("There are commands too, for scripts and bots:\n%s", "스크립트와 봇을 위한 명령도 있습니다:\n%s").F(p.SSH("help")),
	}
	if p.me.Guest {
		help = append([]say.Text{say.T("You are a guest because no SSH key signed for you. Make one with ssh-keygen, or unlock yours with ssh-add, and connect again. Or choose \"Keep my progress\" in the profile.",
			"SSH 키로 서명하지 않아 손님으로 들어왔습니다. ssh-keygen으로 키를 만들거나 ssh-add로 잠금을 풀고 다시 접속하세요. 프로필에서 \"진행 상황 보관\"을 골라도 됩니다.")}, help...)
	}
	return help
}
