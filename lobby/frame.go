package lobby

import (
	"cmp"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/term"
)

// margin is the blank column at each side of the frame's text.
const margin = 1

// Output implements term.Model.
func (a *app) Output() term.Output {
	look, t := a.look(), a.top().trim()
	if w, watching := a.top().(*watchPage); watching && a.dialog == nil && a.notice.text.IsZero() && !a.tooSmall() {
		a.frame = w.sharedFrame(look)
	} else {
		a.ownFrame.Redraw(a.width, a.height, look, time.Now(), a.drawAll)
		a.frame = a.ownFrame
	}
	clipboard := a.clipboard
	a.framed, a.clipboard = a.layer(), ""
	return term.Output{
		Frame: a.frame, Mouse: !a.me.Settings.NoMouse && !t.noMouse, Bell: a.me.Settings.Bell,
		Realtime: t.realtime, Engaged: t.engaged, Clipboard: clipboard, Lang: look.Lang, Farewell: a.farewell,
	}
}

func (a *app) tooSmall() bool { return a.width < ui.LeastWidth || a.height < ui.LeastHeight }

func (a *app) drawAll(c ui.Canvas) {
	if a.tooSmall() {
		text := c.In(say.T("Make the window at least %d×%d. It is %d×%d.", "창을 %d×%d 이상으로 키워 주세요. 지금은 %d×%d입니다.").
			F(ui.LeastWidth, ui.LeastHeight, c.W, c.H))
		c.Scrolled(0, 0).CenterParagraph(max(c.H-len(ui.Wrap(text, c.W)), 0)/2, text, ui.Gold.Bold())
		return
	}
	p := a.top()
	t := p.trim()
	stage := stageFor(c, t)
	p.draw(bodyOf(stage, t))
	t = p.trim() // it may follow what was drawn
	if a.dialog != nil {
		bodyOf(stage, t).Dim()
	}
	if !c.InSuspense() {
		a.shownWon = a.me.Bankroll
	}
	if !t.ownHeader {
		drawHeader(stage, t, a.signature())
	}
	if a.notice.text.IsZero() {
		p.drawStatus(row(stage, stage.H-2))
	} else {
		drawNotice(stage, a.notice)
	}
	if a.dialog != nil {
		a.dialog.draw(stage)
		row(stage, stage.H-1).Hints(0, a.dialog.keys(), 1)
		return
	}
	drawKeys(stage, a.directions().label(p.keys()), t)
}

// stageFor is the part of the terminal that the frame takes.
func stageFor(c ui.Canvas, t trim) ui.Canvas {
	if t.sprawls {
		return c
	}
	return c.Middle(ui.FullWidth, ui.FullHeight)
}

// bodyOf is the part of the stage that is the page's.
func bodyOf(stage ui.Canvas, t trim) ui.Canvas {
	if t.ownHeader {
		return stage.Sub(ui.Rect{W: stage.W, H: stage.H - 2})
	}
	return stage.Sub(ui.Rect{Y: 1, W: stage.W, H: stage.H - 3})
}

func row(c ui.Canvas, y int) ui.Canvas {
	return c.Sub(ui.Rect{X: margin, Y: y, W: c.W - 2*margin, H: 1})
}

// signature is who is playing, at the top right.
type signature struct{ name, money string }

func (a *app) signature() signature {
	if !a.me.Named && !a.me.Guest {
		return signature{}
	}
	return signature{starred(a.me.Name, a.me.FreshStarts), say.Won(a.shownWon)}
}

// starred puts the count of fresh starts beside a name.
func starred(name string, freshStarts int) string {
	if freshStarts == 0 {
		return name
	}
	return name + " (" + say.Number(freshStarts) + ")"
}

// draw ends at column end, and returns where it starts. It gives up the name before the money.
func (s signature) draw(c ui.Canvas, end, y, room int) int {
	if s.money == "" || ui.Width(s.money) > room {
		return end
	}
	x := c.Right(end, y, s.money, ui.Gold.Bold())
	if end-x+3+ui.Width(s.name) <= room {
		x = c.Right(c.Right(x, y, " · ", ui.Faint.Ink()), y, s.name, ui.Plain)
	}
	return x
}

func drawHeader(stage ui.Canvas, t trim, who signature) {
	const gap = 2
	c := row(stage, 0)
	title, status := c.In(t.title), c.In(t.status)
	// A narrow window keeps the status, which changes, over the title, which does not.
	if ui.Width(title)+ui.Width(status)+gap > c.W {
		title = ""
	}
	left := c.Put(0, 0, title, ui.Accent.Bold())
	width := ui.Width(status)
	right := who.draw(c, c.W, 0, c.W-left-width-2*gap)
	c.Put(max(min((c.W-width)/2, right-gap-width), min(left+gap, c.W-width)), 0, status, ui.Muted.Ink())
}

// drawNotice grows upwards over the page if it needs more than its row.
func drawNotice(stage ui.Canvas, n notice) {
	lines := ui.Wrap(stage.In(n.text), stage.W-2*margin)
	for i, line := range lines {
		y := stage.H - 1 - len(lines) + i
		stage.Clear(ui.Rect{Y: y, W: stage.W, H: 1})
		row(stage, y).Center(0, line, n.color.Bold())
	}
}

// drawKeys ends every page's keys with help and Esc, which a narrow row keeps.
func drawKeys(stage ui.Canvas, own []ui.Hint, t trim) {
	esc := hint("esc", cmp.Or(t.back, say.T("back", "뒤로")))
	hints := make([]ui.Hint, 0, 12) // a constant size stays on the stack
	for _, h := range own {
		if h.Keys == esc.Keys {
			esc = h
		} else {
			hints = append(hints, h)
		}
	}
	droppable := len(hints)
	if !t.typing {
		hints = append(hints, hint("?", say.T("help", "도움말")))
	}
	hints = append(hints, esc)
	row(stage, stage.H-1).Hints(0, hints, len(hints)-droppable)
}
