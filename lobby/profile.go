package lobby

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

const (
	chartLength   = 60
	historyLength = 100
)

var profileTitle = say.T("Profile", "프로필")

// profilePage is what a player has done, and the account's own affairs.
type profilePage struct {
	plainPage
	menu
	balances []int64
	bests    []ownBest
}

type ownBest struct {
	name say.Text
	gameBoard
	line store.Line
}

func (a *app) showProfile() { a.push(&profilePage{plainPage: plainPage{a}}) }

func (p *profilePage) enter() {
	ledger, err := p.Store.Ledger(p.me.ID, chartLength)
	p.fail(err)
	p.balances, p.bests = nil, nil
	for _, line := range ledger {
		p.balances = append(p.balances, line.Balance)
	}
	for _, g := range p.Host.Games() {
		for i := range g.Boards {
			board := &g.Boards[i]
			if board.PerLevel {
				continue
			}
			parts := p.partsOf(g, board)
			if board.PerOption == "" {
				parts = []boardPart{{key: parts[0].key}}
			}
			for _, part := range parts {
				if line, err := p.Store.OwnLine(part.key, false, p.me.ID); err == nil {
					p.bests = append(p.bests, ownBest{say.Join(" · ", g.Name, board.Name, part.name), gameBoard{g, board}, line})
				}
			}
		}
	}
}

func (p *profilePage) trim() trim { return trim{title: profileTitle} }

func (p *profilePage) items() []item {
	items := []item{
		{label: say.T("Bests", "최고 기록"), do: p.showBests, about: say.T("Your line on each board.", "순위표마다 내 기록을 봅니다.")},
		{label: say.T("History", "지난 게임"), do: p.showHistory, about: say.T("Your latest matches, each with its replay.", "최근 게임과 다시 보기입니다.")},
		{},
	}
	return append(items, p.accountItems()...)
}

func (p *profilePage) handle(in ui.Input) bool { return p.menu.handle(p.items(), in) }
func (p *profilePage) keys() []ui.Hint         { return []ui.Hint{openHint, chooseHint} }

func (p *profilePage) draw(c ui.Canvas) {
	const aboutRows = 2
	items := p.items()
	height := c.H - aboutRows - 1
	if c.W < roomy {
		x := c.Put(2, 1, say.Won(p.me.Bankroll), ui.Gold.Bold())
		c.Sub(ui.Rect{X: x + 2, Y: 1, W: c.W - x - 4, H: 1}).Chart(p.balances)
		p.menu.draw(c.Box(ui.Rect{X: 1, Y: 2, W: c.W - 2, H: height - 1}, p.me.Name, ui.Faint.Ink()), items)
	} else {
		const width = 30
		inside := c.Box(ui.Rect{X: 1, Y: 1, W: width, H: height}, "", ui.Faint.Ink())
		p.menu.draw(inside.Middle(inside.W, inside.H-2), items)
		card := c.Box(ui.Rect{X: width + 2, Y: 1, W: c.W - width - 3, H: height}, p.me.Name, ui.Faint.Ink())
		p.drawCard(card.Middle(card.W-4, card.H))
	}
	c.Sub(ui.Rect{X: 1, Y: c.H - aboutRows, W: c.W - 2, H: aboutRows}).CenterParagraph(0, c.In(p.current(items).about), ui.Muted.Ink())
}

func (p *profilePage) drawCard(c ui.Canvas) {
	const chartRows = 4
	c.Put(0, 1, say.Won(p.me.Bankroll), ui.Gold.Bold())
	c.Right(c.W, 1, c.In(say.T("since %s", "%s부터").F(p.me.CreatedAt.Format(time.DateOnly))), ui.Muted.Ink())
	c.Sub(ui.Rect{Y: 2, W: c.W, H: chartRows}).Chart(p.balances)
	c.Say(0, 2+chartRows, say.T("Fresh starts %d · Daily streak %d", "새 출발 %d번 · %d일 연속").F(p.me.FreshStarts, p.me.Streak(p.Store.Now())), ui.Muted.Ink())
	list := c.Sub(ui.Rect{Y: 4 + chartRows, W: c.W, H: c.H - 4 - chartRows})
	if len(p.bests) == 0 {
		drawEmpty(list, noBests)
	}
	for y, b := range p.bests[:min(len(p.bests), list.H)] {
		x := list.Right(list.W, y, b.board.Format(b.line.Score), ui.Plain.Bold())
		list.Put(0, y, ui.Fit(c.In(b.name), x-1), ui.Plain)
	}
}

var noBests = say.T("Finish a match, and your bests will stand here.", "한 판을 끝내면 최고 기록이 여기에 나옵니다.")

func (p *profilePage) showBests() {
	var items []item
	for _, b := range p.bests {
		note := say.Raw(b.board.Format(b.line.Score))
		if b.line.Rank > 0 {
			note = say.T("%s · rank %s", "%s · %s위").F(note, say.Number(b.line.Rank))
		}
		items = append(items, item{label: b.name, note: note, about: say.Join(": ", b.name, note), do: func() { p.showScores(b.game, b.board, b.line.Board) }})
	}
	p.push(&listPage{plainPage: p.plainPage, title: say.T("Bests", "최고 기록"), empty: noBests, items: func() []item { return items }})
}

var outcomeNames = map[games.Outcome]say.Text{
	games.Win: say.T("won", "승"), games.Loss: say.T("lost", "패"), games.Draw: say.T("drawn", "무"),
}

func (a *app) showHistory() {
	history, err := a.Store.History(a.me.ID, historyLength)
	if a.fail(err) {
		return
	}
	var items []item
	for _, m := range history {
		seat, _ := m.SeatOf(a.me.ID)
		id, standing := m.ID, m.Result[seat]
		note := outcomeNames[standing.Outcome]
		switch _, mode, err := a.Host.GameOf(&m); {
		case err == nil && mode.Bankroll:
			note = say.Raw(say.Gain(standing.Score))
		case note.IsZero():
			note = say.Raw(say.Number(standing.Score))
		}
		items = append(items, item{
			label: say.Join("  ", say.Raw(m.UpdatedAt.Format("01-02 15:04")), a.spellTable(&m)), note: note,
			about: a.spellSetup(&m), verb: replayHint.Does, do: func() { a.replay(id) },
		})
	}
	a.push(&listPage{
		plainPage: plainPage{a}, title: say.T("History · times in UTC", "지난 게임 · UTC 기준"), items: func() []item { return items },
		empty: say.T("Finish a match, and it will be here to replay.", "한 판을 끝내면 여기서 다시 볼 수 있습니다."),
	})
}
