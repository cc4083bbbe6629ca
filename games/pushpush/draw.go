package pushpush

import (
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush/internal/level"
)

const (
	sideWidth, sideGap, sideHeight = 22, 3, 17
	stripRows                      = 3 // one over the board and two under it, where there is no side panel
)

// Draw puts the facts beside the board or around it, whichever leaves the larger squares.
func (s *screen) Draw(c ui.Canvas) {
	v := &s.view
	if s.stroll != nil && s.stroll.advance(c) {
		if v = &s.stroll.view; s.scene.Seat == games.Watcher {
			c.Suspense() // a replay waits for it
		}
	}
	l := v.position.Level
	room := c.W - sideWidth - sideGap - 1
	beside, around := fittingSize(l, room, c.H, c.Look), fittingSize(l, c.W, c.H-stripRows, c.Look)
	if beside >= around && 2*l.W <= room && c.W > ui.LeastWidth+sideGap {
		w := 2 * max(beside, 1) * l.W
		c = c.Middle(w+sideGap+sideWidth, c.H)
		s.drawBoard(c.Sub(ui.Rect{W: w, H: c.H}), v, beside)
		s.drawSide(c.Sub(ui.Rect{X: w + sideGap, W: sideWidth, H: c.H}).Middle(sideWidth, sideHeight), v)
		return
	}
	c = c.Middle(c.W, max(around, 1)*l.H+stripRows+2)
	s.drawBoard(c.Sub(ui.Rect{Y: 1, W: c.W, H: c.H - stripRows}), v, around)
	s.drawStrips(c.Middle(min(c.W-2, ui.FullWidth), c.H), v)
}

// drawBoard scrolls with the player if the size is 0.
func (s *screen) drawBoard(c ui.Canvas, v *view, size int) {
	p := s.picture(c, v)
	s.size, s.scrolls = max(size, 1), size == 0
	if s.scrolls && s.mapOpen {
		p.drawMap(c)
		return
	}
	columns, rows := min(p.W, c.W/(2*s.size)), min(p.H, c.H/s.size)
	x, y := p.XY(p.Player)
	s.corner = point{follow(s.corner.X, x, columns, p.W), follow(s.corner.Y, y, rows, p.H)}
	c = c.Middle(2*s.size*columns, s.size*rows)
	p.draw(c, s.corner, s.size)
	c.Zone(c.Bounds(), 0)

	more := func(is bool, x, y int, arrows string) {
		if is {
			c.Put(x, y, arrows, ui.Plain.Reverse())
		}
	}
	more(s.corner.X > 0, 0, c.H/2, "◀")
	more(s.corner.X+columns < p.W, c.W-1, c.H/2, "▶")
	more(s.corner.Y > 0, c.W/2, 0, "▲")
	more(s.corner.Y+rows < p.H, c.W/2, c.H-1, "▼")
}

// follow moves a window only when the player nears its edge, because a scroll redraws every row.
func follow(first, player, shown, total int) int {
	if margin := shown / 4; player < first+margin || player >= first+shown-margin {
		first = player - shown/2
	}
	return max(min(first, total-shown), 0)
}

func (s *screen) picture(c ui.Canvas, v *view) picture {
	p := picture{Position: v.position, dead: v.dead, chosen: s.chosen, within: s.within}
	if hint := v.Hint; hint != nil && hint.Status == hintFound && s.chosen == noSquare {
		p.chosen = hint.Ball.square(p.Level)
		p.arrow = [level.Dirs]string{"◀◀", "▲▲", "▶▶", "▼▼"}[level.Letter(hint.Push[0]).Dir()]
	}
	if p.won = p.Solved(); p.won && !s.solvedAt.IsZero() {
		const frameTime, frames = 45 * time.Millisecond, 22
		c.Bell(s.solvedAt)
		if frame := c.Animate(s.solvedAt, frameTime, frames); frame < frames {
			p.wave = 1 + frame*(p.W+p.H+2)/frames
		}
	}
	return p
}

func (s *screen) drawSide(c ui.Canvas, v *view) {
	c.Put(0, 0, ui.Fit(c.In(v.title), c.W), ui.Accent.Bold())
	about := v.Pack
	for _, pack := range builtIn() {
		if pack.Name == v.Pack {
			about = c.In(pack.Title)
		}
	}
	if v.Author != "" {
		about = v.Author
	}
	c.Put(0, 1, ui.Fit(about, c.W), ui.Muted.Ink())

	border := ui.Faint.Ink()
	if v.position.Solved() {
		border = ui.Green.Ink()
	}
	box := c.Box(ui.Rect{Y: 2, W: c.W, H: 5}, "", border)
	for y, row := range [...]struct {
		name  say.Text
		value string
	}{
		{say.T("Moves", "이동"), say.Number(v.Moves)},
		{say.T("Pushes", "밀기"), say.Number(v.Pushes)},
		{say.T("Home", "집"), say.Number(v.Housed) + "/" + say.Number(v.Balls)},
	} {
		box.Say(1, y, row.name, ui.Muted.Ink())
		box.Right(box.W-1, y, row.value, ui.Plain.Bold())
	}
	if v.Balls <= 8 {
		box.Put(box.Put(7, 2, strings.Repeat("●", v.Housed), ui.Green.Ink()), 2, strings.Repeat("○", v.Balls-v.Housed), ui.Muted.Ink())
	}
	if v.Assisted {
		c.Say(0, 7, say.T("helped: unranked", "도움 받음: 순위 제외"), ui.Muted.Ink())
	}

	c = c.Sub(ui.Rect{Y: 9, W: c.W, H: c.H - 9})
	if v.position.Solved() {
		c.Fill(ui.Rect{W: c.W, H: 1}, ' ', ui.Green.Bold().Reverse())
		c.Center(0, c.In(say.T("★  S O L V E D  ★", "★  성  공  ★")), ui.Green.Bold().Reverse())
		c = c.Sub(ui.Rect{Y: 2, W: c.W, H: c.H - 2})
	}
	text, style := s.message(v)
	if y := c.Paragraph(0, c.In(text), style); s.pasting && s.playing() {
		s.drawPasted(c, y+1)
	}
}

func (s *screen) drawStrips(c ui.Canvas, v *view) {
	counts := say.T("moves %d  pushes %d  home %d/%d", "이동 %d  밀기 %d  집 %d/%d").F(v.Moves, v.Pushes, v.Housed, v.Balls)
	end := c.Right(c.W, 0, ui.Fit(c.In(counts), c.W), ui.Plain) - 2
	x := c.Put(0, 0, ui.Fit(c.In(v.title), end), ui.Accent.Bold())
	if v.Author != "" && end-x > 8 {
		c.Put(x, 0, ui.Fit(" · "+v.Author, end-x), ui.Muted.Ink())
	}
	text, style := s.message(v)
	if s.pasting && s.playing() {
		text = say.T("Paste LURD. The run will count on no board.", "LURD를 붙여 넣으세요. 순위에는 오르지 않습니다.")
		s.drawPasted(c, c.H-1)
	}
	c.CenterParagraph(c.H-2, c.In(text), style)
}

func (s *screen) drawPasted(c ui.Canvas, y int) {
	tail := s.pasted[max(len(s.pasted)-(c.W-3), 0):]
	c.Cursor(c.Put(c.Put(0, y, "▸ ", ui.Accent.Bold()), y, string(tail), ui.Plain), y)
}

// message is the one thing most worth saying now. It fits two rows of the least width.
func (s *screen) message(v *view) (say.Text, ui.Style) {
	var hint hintStatus
	if v.Hint != nil {
		hint = v.Hint.Status
	}
	switch {
	case v.position.Solved() && v.Assisted:
		return say.T("Solved with help, so it counts on no board.", "도움을 받아 풀었으므로 순위에는 오르지 않습니다."), ui.Green.Bold()
	case v.position.Solved():
		return say.T("Solved! Every ball is home.", "성공! 공이 모두 집에 들어갔습니다."), ui.Green.Bold()
	case s.scene.Over() && !s.view.position.Solved():
		return say.T("Given up. The level will keep.", "포기했습니다. 언제든 다시 도전하세요."), ui.Muted.Ink()
	case s.pasting:
		return say.T("Paste a solution in LURD. The run will count on no board.", "LURD 풀이를 붙여 넣으세요. 이 판은 순위에 오르지 않습니다."), ui.Plain
	case s.chosen != noSquare:
		return say.T("Click a dotted square to push the ball there.", "점이 찍힌 칸을 클릭하면 공을 그리로 밉니다."), ui.Accent.Ink()
	case hint == hintThinking:
		return say.T("Looking for a solution…", "풀이를 찾는 중…"), ui.Accent.Ink()
	case hint == hintFound:
		return say.T("Hint: push the marked ball %s.", "힌트: 표시된 공을 %s 미세요.").F(wayNames[v.Hint.Push]), ui.Accent.Bold()
	case hint == hintUnsolvable:
		return say.T("No solution exists from here.", "지금 위치에서는 풀 수 없습니다."), ui.Red.Bold()
	case hint == hintTimeout:
		return say.T("No solution was found in time. There may still be one.", "제한 시간 안에 풀이를 찾지 못했습니다. 풀이가 없다는 뜻은 아닙니다."), ui.Orange.Ink()
	case s.scene.Seat == games.Watcher:
		return say.Text{}, ui.Plain
	case len(v.Dead) > 0:
		return say.T("A crossed-out ball can never get home. Press u to undo.", "X 표시된 공은 집에 갈 수 없습니다. u를 눌러 무르세요."), ui.Red.Ink()
	}
	return v.lesson, ui.Plain
}

var wayNames = map[games.Move]say.Text{
	"l": say.T("left", "왼쪽으로"), "u": say.T("up", "위로"), "r": say.T("right", "오른쪽으로"), "d": say.T("down", "아래로"),
}
