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

func (p *playPage) waitingKeys() (hints []ui.Hint) {
	if p.hasFreeSeat() {
		hints = append(hints, hint("c", say.T("copy invitation", "초대 복사")))
	}
	if _, ok := cpuRequest(p.now); ok {
		hints = append(hints, hint("p", say.T("play a CPU", "CPU와 하기")))
	}
	return append(hints, hint("x", say.T("leave", "떠나기")))
}

func (p *playPage) invitation() string { return p.SSHTerminal("join", p.now.Code) }

func (p *playPage) handleWaiting(in ui.Input) bool {
	switch request, hasCPU := cpuRequest(p.now); {
	case in.Key == "p" && hasCPU:
		p.play(request)
	case in.Key == "c" && p.hasFreeSeat():
		p.clipboard = p.invitation()
		p.notify(say.T("Copied, if your terminal allows it.", "터미널이 허용하면 복사되었습니다."))
	case in.Key == "x":
		p.leaveTable(p.now.ID, p.back)
	default:
		return false
	}
	return true
}

func (p *playPage) drawWaiting(c ui.Canvas) {
	seats := len(p.now.Seats)
	c = c.Middle(c.W-2, seats+14)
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
	if _, ok := cpuRequest(p.now); ok {
		drawButton(c, y, say.T("Play a CPU meanwhile", "그동안 CPU와 하기"), "p")
		y += 2
	}
	drawAbout(below(c.Middle(58, c.H), y), say.T("No need to wait here. The table stays open, and you will be told when it fills.",
		"여기서 기다리지 않아도 됩니다. 테이블은 열려 있고, 자리가 차면 알려 드립니다."))
}
