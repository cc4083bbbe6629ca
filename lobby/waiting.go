package lobby

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

// A table that is waiting for its seats to fill.

func (p *playPage) hasFreeSeat() bool {
	return slices.ContainsFunc(p.now.Seats, func(s store.Seat) bool { return s.State == store.Free })
}

func (p *playPage) waitingKeys() []ui.Hint {
	leave := hint("x", say.T("leave", "떠나기"))
	if p.hasFreeSeat() {
		return []ui.Hint{hint("c", say.T("copy invitation", "초대 복사")), leave}
	}
	return []ui.Hint{leave}
}

func (p *playPage) invitation() string { return p.SSHTerminal("join", p.now.Code) }

func (p *playPage) handleWaiting(in ui.Input) bool {
	switch {
	case in.Key == "c" && p.hasFreeSeat():
		p.clipboard = p.invitation()
		p.tell(say.T("Copied, if your terminal allows it.", "터미널이 허용하면 복사되었습니다."))
	case in.Key == "x":
		p.leaveTable(p.now.ID, p.back)
	default:
		return false
	}
	return true
}

func (p *playPage) drawWaiting(c ui.Canvas) {
	seats := len(p.now.Seats)
	c = c.Middle(c.W-2, seats+11)
	box := c.Box(ui.Rect{X: (c.W - 36) / 2, W: 36, H: seats + 2}, c.In(say.T("Waiting for players", "플레이어를 기다리는 중")), ui.Accent.Ink())
	for i, seat := range p.now.Seats {
		text, style := say.Raw("● "+seat.Name), ui.Green.Bold()
		switch {
		case p.now.Setup.Seats[i] != games.Person:
			text, style = say.Raw("● CPU"), ui.Muted.Ink()
		case seat.State == store.Invited:
			text, style = say.T("○ %s, invited", "○ %s, 초대함").F(seat.Name), ui.Plain
		case seat.State == store.Free:
			text, style = say.T("○ free seat", "○ 빈자리"), ui.Muted.Ink()
		}
		box.Say(2, i, text, style)
	}
	y := seats + 3
	if p.hasFreeSeat() {
		c.Center(y, c.In(say.T("Invite a friend with this line:", "친구에게 이 명령을 보내세요:")), ui.Plain)
		y = c.CenterParagraph(y+1, p.invitation(), ui.Cyan.Bold()) + 1
	}
	c.Middle(56, c.H).CenterParagraph(y, c.In(say.T("No need to wait here. Press Esc and play something else: you will be told when the table fills.",
		"여기서 기다리지 않아도 됩니다. Esc를 누르고 다른 게임을 하세요. 자리가 차면 알려 드립니다.")), ui.Muted.Ink())
}
