package lobby

import (
	"math"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/term"
)

const (
	// margin is the blank column at each side of the frame's text.
	margin = 1
	// A window of this size has a column beside the page.
	largeWidth, largeHeight = 120, 30
	// sayWaitingAfter keeps the usual short waits from flickering.
	sayWaitingAfter = 300 * time.Millisecond
)

var (
	menuLimit = ui.Point{X: 124, Y: 38}
	noLimit   = ui.Point{X: math.MaxInt16, Y: math.MaxInt16}
)

// limitOf is the room that a game's screens use.
func limitOf(g *games.Game) ui.Point {
	if g.Sprawls {
		return noLimit
	}
	return ui.Point{X: ui.FullWidth, Y: ui.FullHeight}
}

// Output implements term.Model.
func (a *app) Output(rows []ui.Row) term.Output {
	look, l := a.look(), a.top().layout()
	if l.realtime { // true colour takes a sixth more bytes, in the one place where they count
		look.Depth = min(look.Depth, ui.Colors256)
		look.SkipFrames = a.terminal.SkipFrames()
	}
	var frame ui.Frame
	if w, watching := a.top().(*watchPage); watching && w.sharesFrame() {
		frame = w.sharedFrame(look)
	} else {
		a.ownFrame.Rows = rows
		a.ownFrame.Redraw(a.width, a.height, look, time.Now(), a.drawAll)
		frame = a.ownFrame
	}
	a.frame = frame
	a.frame.Rows, a.ownFrame.Rows = nil, nil
	if a.tasks.canStart() || len(a.commands) > 0 {
		a.terminal.Wake() // drawing asked for work, and only Update can start that
	}
	clipboard, alert := a.clipboard, a.pendingAlert
	a.drawnLayer, a.clipboard, a.pendingAlert = a.layer(), "", term.Alert{}
	return term.Output{
		Frame: frame, Mouse: !a.me.Settings.NoMouse && (!l.selectable || !a.input.typed), Bell: a.me.Settings.Bell,
		Realtime: l.realtime, Engaged: l.engaged, Clipboard: clipboard, Alert: alert, Lang: look.Lang, Farewell: a.farewell,
	}
}

func (a *app) tooSmall() bool { return a.width < ui.LeastWidth || a.height < ui.LeastHeight }

func drawTooSmall(c ui.Canvas) {
	text := c.In(say.T("Make the window at least %d×%d, or its text smaller.\nIt is %d×%d.", "창을 %d×%d 이상으로 키우거나 글자를 줄여 주세요.\n지금은 %d×%d입니다.").
		F(ui.LeastWidth, ui.LeastHeight, c.W, c.H))
	// The way out comes first, since the smallest windows show nothing else.
	y := max(c.H-len(ui.Wrap(text, c.W))-2, 0) / 2
	c = c.Scrolled(0, 0)
	c.Button(ui.Rect{Y: y, W: c.W, H: 1}, "q")
	y = c.CenterParagraph(y, c.In(say.T("Press q to leave.", "나가려면 q")), ui.Cyan.Bold())
	c.CenterParagraph(y+1, text, ui.Gold.Bold())
}

func (a *app) drawAll(c ui.Canvas) {
	if a.tooSmall() {
		drawTooSmall(c)
		return
	}
	p := a.top()
	l := p.layout()
	stage, side := divide(c, l)
	p.draw(bodyOf(stage, l))
	if side.W > 0 {
		p.drawSide(side)
	}
	l = p.layout() // it may follow what was drawn
	if a.dialog != nil {
		bodyOf(stage, l).Dim()
		side.Dim()
	}
	if !c.InSuspense() {
		a.purse.show(&a.me)
	}
	if !l.ownHeader {
		drawHeader(stage, l, a.badge())
	}
	broadcastRow := 0
	if l.ownHeader {
		broadcastRow = stage.H - 2
	}
	switch waiting := a.waitingText(c); {
	case !waiting.IsZero():
		drawNotice(stage, notice{text: waiting, color: ui.Cyan})
	case !a.notice.text.IsZero() && (l.warning.IsZero() || !a.notice.vague):
		drawNotice(stage, a.notice)
	case !l.warning.IsZero():
		drawNotice(stage, notice{text: l.warning, color: ui.Orange})
	default:
		p.drawStatus(row(stage, stage.H-2))
	}
	if broadcastRow == 0 || a.notice.text.IsZero() {
		a.drawBroadcast(stage.Sub(ui.Rect{Y: broadcastRow, W: stage.W, H: 1}))
	}
	if a.dialog != nil {
		a.dialog.draw(stage, a.input.clicked)
		row(stage, stage.H-1).Hints(0, a.dialog.keys(), 1)
		return
	}
	a.hints.draw(stage, a.directions().label(a.withSpeakerKey(p.keys())), l)
}

// waitingText says that the player is waiting for a task, once that has taken long enough to notice.
func (a *app) waitingText(c ui.Canvas) say.Text {
	since, waiting := a.tasks.shownSince()
	switch waited := c.Now.Sub(since); {
	case !waiting:
		return say.Text{}
	case waited < sayWaitingAfter:
		c.RedrawIn(sayWaitingAfter - waited)
		return say.Text{}
	case a.mayCancel(c.Now):
		return say.T("Waiting for the server… Esc gives up.", "서버를 기다리는 중… 취소는 Esc")
	case waited < cancelAfter:
		c.RedrawIn(cancelAfter - waited)
	}
	return say.T("Waiting for the server…", "서버를 기다리는 중…")
}

// divide gives the frame its part of the terminal, and a large window's side column the rest.
func divide(c ui.Canvas, l layout) (stage, side ui.Canvas) {
	limit, sideWidth := l.limit, 0
	if limit.X == 0 {
		limit = menuLimit
	}
	if !l.noSide && c.W >= largeWidth && c.H >= largeHeight {
		sideWidth = min(c.W/4-2, 40)
	}
	c = c.Middle(limit.X+sideWidth, limit.Y)
	return c.Sub(ui.Rect{W: c.W - sideWidth, H: c.H}), c.Sub(ui.Rect{X: c.W - sideWidth, W: sideWidth - margin, H: c.H})
}

// bodyOf is the part of the stage that is the page's.
func bodyOf(stage ui.Canvas, l layout) ui.Canvas {
	if l.ownHeader {
		return stage.Sub(ui.Rect{W: stage.W, H: stage.H - 2})
	}
	return stage.Sub(ui.Rect{Y: 1, W: stage.W, H: stage.H - 3})
}

func row(c ui.Canvas, y int) ui.Canvas {
	return c.Sub(ui.Rect{X: margin, Y: y, W: c.W - 2*margin, H: 1})
}

// below is the part of a canvas from row y down.
func below(c ui.Canvas, y int) ui.Canvas { return c.Sub(ui.Rect{Y: y, W: c.W, H: c.H - y}) }

// panel draws a faint box around a canvas, and returns the inside less a column at each side.
func panel(c ui.Canvas, title say.Text) ui.Canvas {
	inside := c.Box(c.Bounds(), ui.Fit(c.In(title), c.W-6), ui.Faint.Ink())
	return inside.Middle(inside.W-2, inside.H)
}

// drawButton centres the one thing that a page is for on row y.
func drawButton(c ui.Canvas, y int, label say.Text, key ui.Key) {
	text := "  " + ui.Fit(c.In(label), c.W-6) + " ▸ "
	c.Center(y, text, ui.Accent.Bold().Reverse())
	c.Button(ui.Rect{X: (c.W - ui.Width(text)) / 2, Y: y, W: ui.Width(text), H: 1}, key)
}

func drawHeader(stage ui.Canvas, l layout, who badge) {
	const gap = 2
	c := row(stage, 0)
	title, status := c.In(l.title), ui.Fit(c.In(l.status), c.W)
	// A narrow window keeps the status, which changes, over the title, which does not.
	if status == "" {
		title = ui.Fit(title, c.W)
	} else if ui.Width(title)+ui.Width(status)+gap > c.W {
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
