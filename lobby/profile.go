package lobby

import (
	"cmp"
	"slices"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

const (
	chartLength   = 60
	historyLength = 100
)

var profileTitle = say.T("Profile", "프로필")

// profilePage is what a player has done, and the account's own affairs.
type profilePage struct {
	basePage
	menu
	records
}

// records is what a player has to show.
type records struct {
	balances []int64
	bests    []ownBest
	loaded   bool
}

type ownBest struct {
	name, brief say.Text
	gameBoard
	line store.Line
}

func (a *app) showProfile() { a.push(&profilePage{basePage: basePage{a}}) }

func (p *profilePage) enter() { load(p.app, p, p.readRecords, func(r records) { p.records = r }) }

func (a *app) readRecords(me store.AccountID) (r records, err error) {
	ledger, err := a.Accounts.Ledger(me, chartLength)
	for _, line := range ledger {
		r.balances = append(r.balances, line.Balance)
	}
	for _, g := range a.Host.Games() {
		for i := range g.Boards {
			board := &g.Boards[i]
			if board.PerLevel {
				continue
			}
			parts, _ := a.Boards.Parts(g, board) // fails only for levels
			if board.PerOption == "" {
				parts = []boards.Part{{Key: parts[0].Key}}
			}
			for _, part := range parts {
				if line, err := a.Boards.OwnLine(part.Key, false, me); err == nil {
					name, brief := say.Join(" · ", g.Name, board.Name, part.Name), say.Join(" · ", g.Name, cmp.Or(part.Name, board.Name))
					r.bests = append(r.bests, ownBest{name, brief, gameBoard{g, board}, line})
				}
			}
		}
	}
	r.loaded = true
	return r, err
}

func (p *profilePage) layout() layout { return layout{title: profileTitle} }

func (p *profilePage) items() []item {
	items := []item{
		{label: goalsTitle, note: say.Raw("★ " + say.Number(p.me.Stars)), do: func() { p.showGoals(nil) }, about: say.T("What earns stars, in every game.", "게임마다 별을 받는 방법입니다.")},
		{label: unlocksTitle, note: doneOf(len(p.Stars.Unlocked(0, p.me.Stars)), len(p.Stars.Unlocks())), do: p.showUnlocks, about: p.nextUnlock(p.me.Stars)},
	}
	for _, g := range p.Host.Games() {
		if g.Collection != nil {
			items = append(items, item{label: g.Collection.Name, do: func() { p.showCollection(g) }, about: say.T("What you have found in %s.", "%s에서 찾은 것들입니다.").F(g.Name)})
		}
	}
	items = append(items,
		item{label: say.T("Bests", "최고 기록"), do: func() { p.whenLoaded(p.loaded, p.showBests) }, about: say.T("Your line on each board.", "순위표마다 내 기록을 봅니다.")},
		item{label: say.T("History", "지난 게임"), do: p.showHistory, about: say.T("Your latest matches, each with its replay.", "최근 게임과 다시 보기입니다.")},
	)
	if p.me.Guest { // a guest's first row is the one that keeps their progress
		return slices.Concat(p.accountItems(), []item{{}}, items)
	}
	return slices.Concat(items, []item{{}}, p.accountItems())
}

func (p *profilePage) handle(in ui.Input) bool { return p.menu.handle(p.items(), in) }
func (p *profilePage) keys() []ui.Hint         { return []ui.Hint{openHint, chooseHint} }

func (p *profilePage) draw(c ui.Canvas) {
	c = c.Middle(102, 26)
	items, aboutRows, name := p.items(), aboutRowsFor(c), fitName(c, p.me.Name, p.me.Badge, min(c.W-8, 32))
	height := c.H - aboutRows - 1
	if c.W < twoPanelWidth {
		x := c.Put(2, 1, say.Won(p.me.Bankroll), ui.Gold.Bold())
		c.Sub(ui.Rect{X: x + 2, Y: 1, W: c.W - x - 4, H: 1}).Chart(p.balances)
		p.menu.draw(c.Box(ui.Rect{X: 1, Y: 2, W: c.W - 2, H: height - 1}, name, ui.Faint.Ink()), items)
	} else {
		const width = 30
		inside := c.Box(ui.Rect{X: 1, Y: 1, W: width, H: height}, "", ui.Faint.Ink())
		p.menu.draw(inside.Middle(inside.W, inside.H-2), items)
		card := c.Box(ui.Rect{X: width + 2, Y: 1, W: c.W - width - 3, H: height}, name, ui.Faint.Ink())
		p.drawCard(card.Middle(card.W-4, card.H))
	}
	drawAbout(below(c, c.H-aboutRows), p.current(items).about)
}

func (p *profilePage) drawCard(c ui.Canvas) {
	const chartRows = 4
	c.Put(0, 1, say.Won(p.me.Bankroll), ui.Gold.Bold())
	c.Right(c.W, 1, c.In(say.T("since %s", "%s부터").F(p.me.CreatedAt.Format(time.DateOnly))), ui.Muted.Ink())
	c.Sub(ui.Rect{Y: 2, W: c.W, H: chartRows}).Chart(p.balances)
	c.Say(0, 2+chartRows, say.T("Fresh starts %d · Daily streak %d", "새 출발 %d번 · %d일 연속").F(p.me.FreshStarts, stars.Streak(p.me, p.Now())), ui.Muted.Ink())
	list := c.Sub(ui.Rect{Y: 4 + chartRows, W: c.W, H: c.H - 4 - chartRows})
	if len(p.bests) == 0 && p.loaded {
		drawEmpty(list, noBests)
	}
	for y, b := range p.bests[:min(len(p.bests), list.H)] {
		x := list.Right(list.W, y, b.board.Format(b.line.Score), ui.Plain.Bold())
		list.Put(0, y, ui.Fit(c.In(orBrief(c, b.name, b.brief, x-1)), x-1), ui.Plain)
	}
}

var noBests = say.T("Finish a match, and your bests will stand here.", "한 판을 끝내면 최고 기록이 여기에 나옵니다.")

func (p *profilePage) showBests() {
	var items []item
	for _, b := range p.bests {
		note := boards.Score(b.board, b.line.Score)
		if b.line.Rank > 0 {
			note = say.T("%s · rank %s", "%s · %s위").F(note, say.Number(b.line.Rank))
		}
		items = append(items, item{label: b.name, note: note, about: say.Join(": ", b.name, note), do: func() { p.showScores(b.game, b.board, b.line.Board) }})
	}
	p.push(&listPage{basePage: p.basePage, title: say.T("Bests", "최고 기록"), empty: noBests, items: func() []item { return items }})
}

func (a *app) showHistory() {
	await(a, func(me store.AccountID) ([]store.Match, error) { return a.Host.History(me, historyLength) }, a.listHistory)
}

func (a *app) historyItems(of store.AccountID, history []store.Match) (items []item) {
	for _, m := range history {
		g, _, err := a.Host.GameOf(&m)
		if err != nil {
			continue // its game has left this arcade
		}
		seat, _ := m.SeatOf(of)
		m.Seats = slices.Clone(m.Seats)
		m.Seats[seat].Account = 0 // so that only the others are named
		id, label := m.ID, say.Join(" · ", a.describeTable(&m), match.Describe(g, &m))
		items = append(items, item{
			label: label, note: match.ResultLine(g, &m, seat), verb: replayHint.Does, do: func() { a.replay(id) },
			about: say.Join(" · ", say.Raw(m.UpdatedAt.UTC().Format("01-02 15:04")), a.describeSetup(&m)),
		})
		if a.Races.HasGhost(&m) == nil {
			items[len(items)-1].race = func() { a.raceGhost(id) }
		}
	}
	return items
}

func (a *app) listHistory(history []store.Match) {
	items := a.historyItems(a.me.ID, history)
	a.push(&listPage{
		basePage: basePage{a}, title: say.T("History · times in UTC", "지난 게임 · UTC 기준"), items: func() []item { return items },
		empty: say.T("Finish a match, and it will be here to replay.", "한 판을 끝내면 여기서 다시 볼 수 있습니다."),
	})
}
