package lobby

import (
	"slices"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

var unlocksTitle = say.T("Unlocks", "꾸미기")

// unlocksPage lists what stars unlock, beside a preview, and lets the player choose among what they have.
type unlocksPage struct {
	basePage
	menu
}

// showUnlocks opens on the player's newest unlock.
func (a *app) showUnlocks() {
	a.push(&unlocksPage{basePage{a}, menu{cursor: max(len(a.Stars.Unlocked(0, a.me.Stars))-1, 0)}})
}

func (a *app) choose(u stars.Unlock, on bool) {
	awaitWrite(a, func(me store.AccountID) (store.Account, error) {
		if err := a.Stars.Choose(me, u, on); err != nil {
			return store.Account{}, err
		}
		return a.Accounts.Account(me)
	}, a.useAccount)
}

// wearFirstUnlocks puts on a player's first title and first colour, so that they see at once what stars are for.
func (a *app) wearFirstUnlocks(unlocked []stars.Unlock) {
	all := a.Stars.Unlocks()
	for _, u := range unlocked {
		if first := all[slices.IndexFunc(all, func(o stars.Unlock) bool { return o.Kind == u.Kind })]; u.Kind != stars.Skin && u.ID == first.ID {
			a.save(func(me store.AccountID) error { return a.Stars.Choose(me, u, true) })
		}
	}
}

func (p *unlocksPage) items() (items []item) {
	for _, u := range p.Stars.Unlocks() {
		it := item{label: u.Name, verb: say.T("use", "사용"), do: func() { p.choose(u, true) }}
		switch {
		case u.Stars > p.me.Stars:
			it = item{label: u.Name, note: say.Raw("★ " + say.Number(u.Stars)), inert: true, dim: true}
		case u.ChosenBy(p.me):
			it.note, it.urgent, it.verb, it.do = say.T("✓ in use", "✓ 사용 중"), true, say.T("take off", "해제"), func() { p.choose(u, false) }
		}
		items = append(items, it)
	}
	return items
}

func (p *unlocksPage) layout() layout          { return layout{title: unlocksTitle} }
func (p *unlocksPage) handle(in ui.Input) bool { return p.menu.handle(p.items(), in) }
func (p *unlocksPage) keys() []ui.Hint         { return menuKeys(p.current(p.items()), say.Text{}) }
func (p *unlocksPage) help() []say.Text        { return []say.Text{starsHelp} }

func (p *unlocksPage) drawStatus(c ui.Canvas) {
	c.Center(0, ui.Fit(c.In(p.nextUnlock(p.me.Stars)), c.W), ui.Gold.Ink())
}

const previewRows = 7

func (p *unlocksPage) draw(c ui.Canvas) {
	c = c.Middle(min(c.W-2*margin, 100), c.H)
	list, preview := c.Sub(ui.Rect{W: c.W, H: c.H - previewRows - 1}), below(c, c.H-previewRows-1)
	if c.W >= twoPanelWidth-2*margin {
		list = c.Sub(ui.Rect{W: c.W / 2, H: c.H})
		preview = panel(c.Sub(ui.Rect{X: list.W + 1, W: c.W - list.W - 1, H: c.H}), say.Text{})
	}
	p.menu.draw(list.Box(list.Bounds(), "", ui.Faint.Ink()), p.items())
	p.drawPreview(preview.Middle(preview.W, previewRows+1), p.Stars.Unlocks()[p.cursor])
}

func (p *unlocksPage) drawPreview(c ui.Canvas, u stars.Unlock) {
	look, caption := p.me.Badge, say.T("Others see it on boards and in the chat.", "순위표와 채팅에서 다른 사람에게 보입니다.")
	switch u.Kind {
	case stars.Title:
		look.Title = u.ID
	case stars.Color:
		look.Color = u.ID
	case stars.Skin:
		if u.Preview != nil {
			u.Preview(c.Sub(ui.Rect{W: c.W, H: previewRows}))
		}
		c.Center(previewRows, ui.Fit(c.In(u.Game.Name), c.W), ui.Muted.Ink())
		return
	}
	c.Center(2, fitName(c, p.me.Name, look, c.W), stars.Ink(look).Bold())
	drawAbout(below(c, 4), caption)
}
