package pushpush

import (
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

func (s *screen) drawSide(c ui.Canvas, v *view) {
	c.Put(0, 0, ui.Fit(c.In(v.title), c.W), ui.Accent.Bold())
	c.Put(0, 1, ui.Fit(c.In(subtitle(v)), c.W), ui.Muted.Ink())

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
	s.drawTarget(c.Sub(ui.Rect{X: 1, Y: 7, W: c.W - 2, H: 1}), v)
	if stars := s.stars(v); stars > 1 && !v.position.Solved() {
		c.Say(1, 8, say.T("two stars within %d", "별 둘은 %d걸음까지").F(nearPar(v.Par)), ui.Muted.Ink())
	}

	c = c.Sub(ui.Rect{Y: 10, W: c.W, H: c.H - 10})
	if v.position.Solved() {
		c.Fill(ui.Rect{W: c.W, H: 1}, ' ', ui.Green.Bold().Reverse())
		c.Center(0, c.In(say.T("S O L V E D", "성  공")), ui.Green.Bold().Reverse())
		c = c.Sub(ui.Rect{Y: 2, W: c.W, H: c.H - 2})
	}
	text, style := s.message(v)
	if y := c.Paragraph(0, c.In(text), style); s.pasting && s.playing() {
		s.drawPasted(c, y+1)
	}
}

func (s *screen) drawStrips(c ui.Canvas, v *view) {
	const targetWidth = 20
	end := c.W
	if v.Par > 0 || v.Assisted {
		end -= targetWidth + 1
		s.drawTarget(c.Sub(ui.Rect{X: end + 1, W: targetWidth, H: 1}), v)
	}
	x := c.Put(0, 0, ui.Fit(c.In(v.title), end), ui.Accent.Bold())
	if about := c.In(subtitle(v)); about != "" && end-x > 8 {
		c.Put(x, 0, ui.Fit(" · "+about, end-x), ui.Muted.Ink())
	}
	counts := say.T("moves %d  pushes %d  home %d/%d", "이동 %d  밀기 %d  집 %d/%d").F(v.Moves, v.Pushes, v.Housed, v.Balls)
	c.Put(0, 1, ui.Fit(c.In(counts), c.W), ui.Plain)

	text, style := s.message(v)
	if s.pasting && s.playing() {
		text = say.T("Paste LURD. The run will count on no board.", "LURD를 붙여 넣으세요. 순위에는 오르지 않습니다.")
		s.drawPasted(c, c.H-1)
	}
	foot := c.Sub(ui.Rect{Y: c.H - footRows(c.W), W: c.W, H: messageRows})
	foot.CenterParagraph(0, c.In(text), style)
	if footRows(c.W) > messageRows && s.playing() && !s.pasting {
		c.Hints(c.H-1, s.Keys()[1:], 0)
	}
}

func subtitle(v *view) say.Text {
	switch {
	case v.Author != "":
		return say.Raw(v.Author)
	case v.Pack == "":
		return v.day
	}
	for _, pack := range builtIn() {
		if pack.Name == v.Pack {
			return pack.Title
		}
	}
	return say.Raw(v.Pack)
}

// stars is what the run has earned, or would if it were solved now.
func (s *screen) stars(v *view) int {
	if !v.starred || v.Assisted || s.scene.Practice || s.scene.Over() && !s.view.position.Solved() {
		return 0
	}
	if !v.position.Solved() {
		return starsFor(v.Moves+1, v.Par)
	}
	return starsFor(v.Moves, v.Par)
}

func parLabel(moves int, proven bool) say.Text {
	if proven {
		return say.T("par %d", "파 %d").F(moves)
	}
	return say.T("best known %d", "알려진 최소 %d").F(moves)
}

// drawTarget shows the par and the stars still within reach. Those of a solved level light up one by one.
func (s *screen) drawTarget(c ui.Canvas, v *view) {
	if v.Assisted {
		c.Right(c.W, 0, c.In(say.T("helped: unranked", "도움 받음: 순위 제외")), ui.Muted.Ink())
		return
	}
	end := c.W
	if stars := s.stars(v); stars > 0 {
		if v.position.Solved() && !s.solvedAt.IsZero() {
			stars = c.Animate(s.solvedAt, 250*time.Millisecond, stars)
		}
		end = c.Right(end, 0, starRow(stars), ui.Gold.Bold()) - 2
	}
	if v.Par > 0 {
		c.Right(end, 0, c.In(parLabel(v.Par, *v.ParProven)), ui.Plain.Bold())
	}
}

// verdict says how a solution stands against the par, and what the next star would take.
func (s *screen) verdict(v *view) say.Text {
	over := v.Moves - v.Par
	switch stars := s.stars(v); {
	case v.Par == 0:
		return say.T("Solved! Every ball is home.", "성공! 공이 모두 집에 들어갔습니다.")
	case over < 0:
		return say.T("You beat the best known solution by %d!", "알려진 가장 짧은 풀이보다 %d걸음 짧습니다!").F(-over)
	case over == 0 && *v.ParProven:
		return say.T("Par! It cannot be done in fewer moves.", "파! 이보다 짧은 풀이는 없습니다.")
	case over == 0:
		return say.T("Par! No shorter solution is known.", "파! 알려진 가장 짧은 풀이입니다.")
	case stars == 2:
		return say.T("Two stars! Save %s for the third.", "별 둘! %s만 줄이면 셋입니다.").F(movesText(over))
	case stars == 1:
		return say.T("One star! Save %s for a second.", "별 하나! %s 줄이면 둘입니다.").F(movesText(v.Moves - nearPar(v.Par)))
	}
	return say.T("Solved, %s over par.", "성공! 파보다 %s 많습니다.").F(movesText(over))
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
		return say.T("Solved with help, so it earns no star or rank.", "도움을 받아 풀었으므로 별과 순위는 없습니다."), ui.Green.Bold()
	case v.position.Solved():
		return s.verdict(v), ui.Green.Bold()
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
	case len(v.Dead.squares) > 0:
		return say.T("A crossed-out ball can never get home. Press u to undo.", "X 표시된 공은 집에 갈 수 없습니다. u를 눌러 무르세요."), ui.Red.Ink()
	case v.Housed == v.Balls:
		return say.T("Every ball starts at home. Move one, then bring them all back.", "공이 모두 집에서 시작합니다. 하나를 밀었다가 모두 다시 넣으세요."), ui.Plain
	}
	return v.lesson, ui.Plain
}

var wayNames = map[games.Move]say.Text{
	"l": say.T("left", "왼쪽으로"), "u": say.T("up", "위로"), "r": say.T("right", "오른쪽으로"), "d": say.T("down", "아래로"),
}
