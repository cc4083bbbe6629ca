package lobby

import (
	"errors"
	"slices"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

var (
	tablesTitle = say.T("Tables", "테이블")
	errCodeUsed = say.No("That code has been used: the table is full.", "이미 사용된 코드입니다. 테이블이 가득 찼습니다.")
)

// tableNews is what a table wants of a player now, if anything.
func tableNews(m *store.Match, me store.AccountID) say.Text {
	seat, has := m.SeatOf(me)
	switch {
	case !has || !m.IsTable():
	case m.Seats[seat].State == store.Invited:
		return say.T("challenge!", "도전장!")
	case m.Seats[seat].State == store.Unseen:
		return say.T("ended", "종료됨")
	case m.Status == store.Running && m.Seats[seat].ToMove:
		return say.T("your turn!", "내 차례!")
	}
	return say.Text{}
}

// tablesNeedingPlayer lists the tables that want the player, of one game or with nil of all.
func (a *app) tablesNeedingPlayer(g *games.Game) (tables []store.Match) {
	for i := range a.openMatches {
		m := &a.openMatches[i]
		if (g == nil || m.Game == g.ID) && !tableNews(m, a.me.ID).IsZero() && !a.ignoresChallenge(m) {
			tables = append(tables, *m)
		}
	}
	return tables
}

func (a *app) ignoresChallenge(m *store.Match) bool {
	return m.Status == store.Waiting && slices.ContainsFunc(m.Seats, func(s store.Seat) bool {
		return a.ignores(s.Account)
	})
}

// notifyOfTables says what has changed at the tables that the player is not looking at.
func (a *app) notifyOfTables(before []store.Match) {
	find := func(all []store.Match, id string) int {
		return slices.IndexFunc(all, func(m store.Match) bool { return m.ID == id })
	}
	showing := func(m *store.Match) bool {
		return slices.ContainsFunc(a.pages, func(p page) bool {
			playing, ok := p.(*playPage)
			return ok && (playing.now.ID == m.ID || playing.now.Over() && playing.rematchOffered())
		})
	}
	for i := range a.openMatches {
		m, was := &a.openMatches[i], &store.Match{}
		if j := find(before, m.ID); j >= 0 {
			was = &before[j]
		}
		news := tableNews(m, a.me.ID)
		if was.Status == store.Waiting && m.Status == store.Running {
			news = say.Join(" ", say.T("the table is full.", "자리가 다 찼습니다."), news)
		}
		if news.IsZero() || news == tableNews(was, a.me.ID) || a.ignoresChallenge(m) {
			continue
		}
		text := say.Join(": ", a.describeTable(m), news)
		if !showing(m) {
			a.notify(text)
		}
		if m.Status != store.Over && slices.ContainsFunc(m.Seats, func(s store.Seat) bool { return s.Account != 0 && s.Account != a.me.ID }) {
			a.alert(text)
		}
	}
	for i := range before {
		if m := &before[i]; m.Status == store.Waiting && find(a.openMatches, m.ID) < 0 && a.notice.text.IsZero() {
			a.notify(say.T("%s: the table has closed.", "%s: 테이블이 닫혔습니다.").F(a.describeTable(m)))
		}
	}
}

// describeTable names a match by its game and the other people in it.
func (a *app) describeTable(m *store.Match) say.Text {
	var names []string
	for _, seat := range m.Seats {
		if seat.Account != 0 && seat.Account != a.me.ID && !slices.Contains(names, seat.Name) {
			names = append(names, seat.Name)
		}
	}
	return say.Join(" · ", a.gameName(m.Game), say.Raw(strings.Join(names, ", ")))
}

func (a *app) gameName(id string) say.Text {
	if g, err := a.Host.Game(id); err == nil {
		return g.Name
	}
	return say.Raw(id)
}

// describeSetup lists a match's mode and choices.
func (a *app) describeSetup(m *store.Match) say.Text {
	_, mode, err := a.Host.GameOf(m)
	if err != nil {
		return say.Text{}
	}
	parts := []say.Text{mode.Name}
	if m.Setup.Number > 0 && len(m.Setup.Items) == 1 {
		parts = append(parts, levelTitle(m.Setup.Items[0]))
	}
	for _, option := range mode.Options {
		if choice := option.Choice(m.Setup.Options[option.ID]); choice != nil {
			parts = append(parts, say.Join(": ", option.Name, choice.Name))
		}
	}
	return say.Join(" · ", parts...)
}

// showTables lists the player's tables and the open ones. With a game and its choices it also opens new ones.
func (a *app) showTables(g *games.Game, chosen *choices) {
	p := &listPage{basePage: basePage{a}, title: tablesTitle, removes: say.T("leave", "떠나기")}
	if g != nil {
		chosen.makeRoomForPeople()
		p.title, p.helpText = say.Join(" · ", g.Name, tablesTitle), chosen.mode.Help
	} else {
		p.helpText = []say.Text{say.T("A table waits for its players for a week, and you need not wait with it: the lobby tells you when it fills and when it is your turn.",
			"테이블은 일주일 동안 플레이어를 기다립니다. 함께 기다릴 필요는 없습니다. 자리가 차거나 내 차례가 되면 알려 드립니다.")}
	}
	p.items = func() []item {
		items := slices.Concat(section(say.T("Your tables", "내 테이블"), a.ownTables(g)), section(say.T("Open tables", "열린 테이블"), a.openTables(g)))
		var making []item
		if g != nil {
			making = a.tableMakers(chosen)
		} else {
			making = a.tableGames()
		}
		making = append(making, item{}, item{id: "code", label: say.T("Join with a code", "코드로 참가"), do: a.askForTable})
		return append(append(items, item{label: say.T("New table", "새 테이블")}), making...)
	}
	a.push(p)
	if chosen != nil {
		a.loadChoices(p, chosen)
	}
}

func section(title say.Text, items []item) []item {
	if len(items) == 0 {
		return nil
	}
	return slices.Concat([]item{{label: title}}, items, []item{{}})
}

func (a *app) ownTables(g *games.Game) (items []item) {
	for _, m := range a.openMatches {
		if !m.IsTable() || g != nil && m.Game != g.ID {
			continue
		}
		it := item{id: m.ID, label: a.describeTable(&m), note: tableNews(&m, a.me.ID), about: a.describeSetup(&m), do: func() { a.openOwnMatch(&m) }}
		if it.urgent = !it.note.IsZero(); !it.urgent {
			switch {
			case m.Status == store.Waiting:
				it.note = seatsFilled(&m)
			case len(m.Seats) > 2: // where the player may be out already
				it.note = say.T("in play", "진행 중")
			default:
				it.note = say.T("their turn", "상대 차례")
			}
		}
		if m.Status == store.Waiting {
			it.remove = func() { a.leaveTable(m.ID, func() {}) }
		}
		items = append(items, it)
	}
	return items
}

func (a *app) openTables(g *games.Game) (items []item) {
	tables := a.feedState().Tables
	for i := range tables {
		m := &tables[i]
		if _, mine := m.SeatOf(a.me.ID); !mine && (g == nil || m.Game == g.ID) {
			items = append(items, item{id: m.ID, label: a.describeTable(m), note: seatsFilled(m), about: a.describeSetup(m), verb: say.T("sit down", "앉기"), do: func() { a.join(m) }})
		}
	}
	return items
}

func seatsFilled(m *store.Match) say.Text {
	filled := 0
	for _, seat := range m.Seats {
		if seat.State != store.Free && seat.State != store.Invited {
			filled++
		}
	}
	return say.T("%d of %d seats", "%[2]d자리 중 %[1]d").F(filled, len(m.Seats))
}

func (a *app) tableGames() (items []item) {
	for _, g := range a.Host.Games() {
		for i := range g.Modes {
			if mode := &g.Modes[i]; mode.Table {
				items = append(items, item{id: g.ID + mode.ID, label: say.Join(" · ", g.Name, mode.Name), about: mode.About, do: func() { a.showTables(g, a.newChoices(g, mode)) }})
			}
		}
	}
	return items
}

func (a *app) tableMakers(chosen *choices) []item {
	open := func(table match.Table) {
		a.whenLoaded(chosen.loaded, func() {
			request := chosen.request()
			a.sit(func(caller match.Caller) (*match.Handle, error) { return a.Host.OpenTable(caller, request, table) })
		})
	}
	challenge := func(name string) {
		request := chosen.request()
		a.sit(func(caller match.Caller) (*match.Handle, error) {
			other, err := a.Accounts.Find(name)
			if err != nil {
				return nil, err
			}
			return a.Host.OpenTable(caller, request, match.Table{Challenge: other.ID})
		})
	}
	return append([]item{
		{
			id: "listed", label: say.T("Open a table", "테이블 열기"), do: func() { open(match.Table{}) },
			about: say.T("Anyone in the arcade may sit down.", "오락실의 누구나 앉을 수 있습니다."),
		},
		{
			id: "private", label: say.T("Open a private table", "비공개 테이블 열기"), do: func() { open(match.Table{Private: true}) },
			about: say.T("You get a line to send to a friend.", "친구에게 보낼 초대 명령을 드립니다."),
		},
		{
			id: "challenge", label: say.T("Challenge a player", "도전장 보내기"), about: say.T("They can answer now, or when they next come in.", "상대는 지금 또는 다음에 들어왔을 때 답할 수 있습니다."),
			do: func() { a.askForPlayer(say.T("Whom do you challenge?", "누구에게 도전할까요?"), challenge) },
		},
	}, a.choiceItems(chosen, "", say.T("For the table that you open next.", "새로 여는 테이블에 적용됩니다."))...)
}

func (a *app) askForTable() {
	a.ask(say.T("What is the table's code?", "테이블 코드를 입력하세요."), 200, func(typed string) error {
		// The whole invitation may have been pasted. The code is its last word.
		typed = strings.TrimSpace(typed)
		code := typed[strings.LastIndexByte(typed, ' ')+1:]
		a.sit(func(caller match.Caller) (*match.Handle, error) {
			table, err := a.findTable(caller.Account, code)
			if err != nil {
				return nil, err
			}
			return a.Host.Join(caller, &table)
		})
		return nil
	})
}

// findTable finds a table that the player may sit at by its code.
func (a *app) findTable(me store.AccountID, code string) (table store.Match, err error) {
	if refused := a.visitor.Guess(func() bool {
		table, err = a.Host.TableByCode(code)
		return !errors.Is(err, match.ErrWrongCode)
	}); refused != nil {
		return table, refused
	}
	if _, mine := table.SeatOf(me); err == nil && !mine && table.Status != store.Waiting {
		err = errCodeUsed
	}
	return table, err
}

func (a *app) join(table *store.Match) {
	a.sit(func(caller match.Caller) (*match.Handle, error) { return a.Host.Join(caller, table) })
}

// openOwnMatch opens one of the player's own matches, after asking if it is a challenge.
func (a *app) openOwnMatch(m *store.Match) {
	if seat, _ := m.SeatOf(a.me.ID); m.Seats[seat].State != store.Invited {
		a.sit(func(caller match.Caller) (*match.Handle, error) { return a.Host.Sit(caller, m.ID) })
		return
	}
	a.push(&listPage{basePage: basePage{a}, title: a.describeTable(m), items: func() []item {
		about := a.describeSetup(m)
		return []item{
			{label: say.T("You have been challenged", "도전장이 왔습니다")},
			{label: say.T("Accept", "수락"), about: about, verb: say.T("accept", "수락"), do: func() { a.back(); a.join(m) }},
			{label: say.T("Decline", "거절"), about: about, verb: say.T("decline", "거절"), do: func() {
				a.back()
				a.save(func(me store.AccountID) error { return a.Host.GiveUp(me, m.ID) })
			}},
		}
	}})
}

// leaveTable gives up a seat at a table, if it is still waiting once the player has said yes.
func (a *app) leaveTable(id string, then func()) {
	a.confirm(say.T("Leave this table?", "이 테이블을 떠날까요?"), func() {
		a.awaitChange(func(me store.AccountID) error { return a.Host.Leave(id, me) }, then)
	})
}
