package herochess

import (
	"context"
	"math"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// turnZone and the zones after it each stand for a turn of the match. The board's squares come before.
const turnZone = rules.Squares + 1

// review shows a finished match's analysis, one turn at a time.
type review struct {
	board
	analysis
	console  games.Console
	opponent string // the rival to try a position against
	open     bool
	working  bool // a piece of the analysis is in the thinking pool

	mattered       []int
	at             int // the turn on show
	showPlayed     bool
	played, better say.Text // the second is empty if the search knows nothing better
}

func (s *screen) reviewing() bool { return s.review != nil && s.review.open }

func (s *screen) openReview() {
	if s.review == nil {
		s.review = &review{analysis: analysis{turns: s.view.turns}, console: s.console, opponent: s.sparringPartner()}
		s.review.board = board{picker: picker{bottom: s.bottom, partial: noTurn}, terrain: s.terrain, hint: noTurn, noCursor: true}
		s.review.show(0)
	}
	s.review.open = true
	s.review.work()
}

// sparringPartner is the match's own rival, or one about as strong as its CPU.
func (s *screen) sparringPartner() string {
	if r := s.rival(); r != nil {
		return r.id
	}
	switch s.scene.Options[optionCPU] {
	case "easy":
		return rivals[1].id
	case "hard":
		return rivals[6].id
	}
	return rivals[3].id
}

// work asks for the next piece of the analysis, for as long as the review is open.
func (r *review) work() {
	if r.working || !r.open || r.done() {
		return
	}
	r.working = true
	turns, from := r.turns, len(r.appraisals)
	var piece []appraisal
	r.console.(games.Worker).Work(func(ctx context.Context) { piece = appraise(ctx, turns, from) }, func() {
		if r.appraisals, r.working = append(r.appraisals, piece...), false; r.done() {
			r.mattered = r.costliest()
			r.show(len(r.turns))
			r.jump(1)
		} else {
			r.show(len(r.appraisals) - 1)
		}
		r.work()
	})
}

// show goes to the position before a turn.
func (r *review) show(turn int) {
	r.at = max(min(turn, len(r.turns)-1), 0)
	r.game, r.showPlayed, r.better = rules.GameAfter(r.turns[:r.at]), false, say.Text{}
	r.plan, r.played = &r.turns[r.at], (&playedTurn{r.turns[r.at], r.game.Position}).words()
	if r.done() && (r.cost(r.at) >= slipCost || slices.Contains(r.mattered, r.at)) {
		r.plan = &r.appraisals[r.at].best
		r.better = (&playedTurn{*r.plan, r.game.Position}).wordsIn(say.T("the %s %s.", "%s %s다면 더 좋았습니다."))
	}
}

// Handle keeps every key from the frame, which would take it to mean the match.
func (r *review) Handle(in ui.Input) {
	practicer, canPractise := r.console.(games.Practicer)
	switch {
	case in.Backs() || in.Key == "r":
		r.open = false
	case !r.done():
	case in.Dir == ui.Left:
		r.show(r.at - 1)
	case in.Dir == ui.Right:
		r.show(r.at + 1)
	case in.Dir == ui.Down || in.Key == ui.Tab:
		r.jump(1)
	case in.Dir == ui.Up || in.Key == ui.BackTab:
		r.jump(-1)
	case in.Key == ui.Click && in.Zone >= turnZone:
		r.show(in.Zone - turnZone)
	case in.Key == "b" && !r.better.IsZero():
		if r.showPlayed, r.plan = !r.showPlayed, &r.appraisals[r.at].best; r.showPlayed {
			r.plan = &r.turns[r.at]
		}
	case in.Key == "p" && canPractise:
		options := games.Options{optionRival: r.opponent, optionSide: sideOption.Choices[r.game.Mover].ID}
		practicer.Practice(modeRivals, options, rules.Notation(r.turns[:r.at]))
	}
}

// jump goes to the next or the previous of the turns that mattered.
func (r *review) jump(way int) {
	if len(r.mattered) == 0 {
		return
	}
	i, onOne := slices.BinarySearch(r.mattered, r.at)
	if onOne || way < 0 {
		i += way
	}
	r.show(r.mattered[(i+len(r.mattered))%len(r.mattered)])
}

func (r *review) Keys() []ui.Hint {
	if !r.done() {
		return []ui.Hint{backHint}
	}
	return []ui.Hint{
		{Keys: "p", Does: say.T("try it from here", "여기서부터 두기")}, {Keys: "tab", Does: say.T("key turn", "승부처")},
		{Keys: "←→", Does: say.T("step", "한 수씩")}, backHint,
	}
}

func (r *review) buttons() []ui.Hint {
	if !r.done() {
		return []ui.Hint{backHint}
	}
	hints := []ui.Hint{{Keys: "p", Does: say.T("try it", "두기")}}
	if r.showPlayed {
		hints = append(hints, ui.Hint{Keys: "b", Does: say.T("better", "추천")})
	} else if !r.better.IsZero() {
		hints = append(hints, ui.Hint{Keys: "b", Does: say.T("played", "실전")})
	}
	return append(hints, backHint)
}

// A turn that gives up this much of a side's prospects is a slip, a mistake or a blunder.
const slipCost, mistakeCost, blunderCost = 0.08, 0.15, 0.3

func (r *review) judge(turn int) (say.Text, ui.Color) {
	switch cost := r.cost(turn); {
	case cost >= blunderCost:
		return say.T("blunder", "큰 실수"), ui.Red
	case cost >= mistakeCost:
		return say.T("mistake", "실수"), ui.Orange
	case cost >= slipCost || slices.Contains(r.mattered, turn):
		return say.T("slip", "아쉬운 수"), ui.Gold
	case r.turns[turn] == r.appraisals[turn].best:
		return say.T("best", "최선"), ui.Green
	}
	return say.T("sound", "무난"), ui.Muted
}

// summary says whose turn it was, and what it did to their prospects.
func (r *review) summary(turn int) (say.Text, ui.Color) {
	side := rules.Side(turn % 2)
	percent := func(a appraisal) int { return int(math.Round(100 * math.Abs(float64(side)-a.white))) }
	verdict, color := r.judge(turn)
	return say.Raw("%d %s: %s %d→%d%%").F(turnNumber(turn), sideNames[side], verdict, percent(r.appraisals[turn]), percent(r.appraisals[turn+1])), color
}

func (r *review) Draw(c ui.Canvas) {
	l := newLayout(c)
	r.draw(l.board)
	graph, heading, text := rows(l.words, 0, 2), rows(l.words, 2, 1), rows(l.words, 3, l.words.H-3)
	list := rows(l.column, 1, keyTurns)
	if l.full {
		l.column.Say(0, 0, say.T("Who stood better", "형세 그래프"), ui.Muted.Ink())
		height := l.column.H / 4
		graph, list = rows(l.column, 1, height), rows(l.column, height+1, keyTurns)
		heading, text = rows(l.column, height+keyTurns+2, 1), rows(l.column, height+keyTurns+3, l.column.H-height-keyTurns-4)
		l.buttons = rows(l.column, l.column.H-1, 1)
	} else {
		l.buttons = rows(l.column, keyTurns+2, 3)
	}
	l.drawButtons(r.buttons())
	r.drawGraph(graph)
	if !r.done() {
		heading.Say(0, 0, say.T("Looking at turn %d of %d…", "%d/%d수 살펴보는 중…").F(turnNumber(r.at), turnNumber(len(r.turns)-1)), ui.Accent.Bold())
		return
	}
	r.drawMattered(list)
	summary, color := r.summary(r.at)
	heading.Put(0, 0, ui.Fit(c.In(summary), heading.W), color.Bold())
	r.drawWords(text, l.full)
}

// drawWords tells the turn that the board shows, and the other one too where there is room.
func (r *review) drawWords(c ui.Canvas, both bool) {
	y := 0
	for _, line := range [...]struct {
		label, words say.Text
		onBoard      bool
	}{
		{say.T("Played: ", "실전: "), r.played, r.showPlayed || r.better.IsZero()},
		{say.T("Better if ", "추천: "), r.better, !r.showPlayed},
	} {
		if line.words.IsZero() || !line.onBoard && !both {
			continue
		}
		style, labelStyle := ui.Muted.Ink(), ui.Muted.Bold()
		if line.onBoard {
			style, labelStyle = ui.Plain, ui.Cyan.Bold()
		}
		top := y
		if y = drawClipped(c, y, c.In(line.label)+c.In(line.words), style); y > top {
			c.Say(0, top, line.label, labelStyle)
		}
	}
}

func (r *review) drawMattered(c ui.Canvas) {
	for y, turn := range r.mattered {
		summary, color := r.summary(turn)
		if ui.Width(c.In(summary))+1 > c.W {
			summary = say.Raw("%d %s").F(turnNumber(turn), sideNames[turn%2])
		}
		style := color.Ink()
		if turn == r.at {
			c.Set(0, y, '▸', color.Bold())
			style = color.Bold()
		}
		c.Put(1, y, ui.Fit(c.In(summary), c.W-1), style)
		c.Zone(ui.Rect{Y: y, W: c.W, H: 1}, turnZone+turn)
	}
}

// drawGraph fills each column from below with White's prospects, and from above with Black's.
// The row under it marks the turns that mattered and the one on show.
func (r *review) drawGraph(c ui.Canvas) {
	bars, height, positions := []rune(" ▁▂▃▄▅▆▇█"), c.H-1, len(r.turns)+1
	for x := range c.W {
		at := x * positions / c.W
		if at >= len(r.appraisals) {
			c.Fill(ui.Rect{X: x, W: 1, H: height}, '·', ui.Faint.Ink())
			continue
		}
		eighths := int(math.Round(r.appraisals[at].white * float64(8*height)))
		for row := range height {
			c.Set(x, height-1-row, bars[max(min(eighths-8*row, 8), 0)], paleGrey.Ink().On(ebony))
		}
		c.Zone(ui.Rect{X: x, W: 1, H: c.H}, turnZone+at)
	}
	column := func(turn int) int { return min(((turn+1)*c.W-1)/positions, c.W-1) }
	c.Fill(ui.Rect{Y: height, W: c.W, H: 1}, '─', ui.Faint.Ink())
	for _, turn := range r.mattered {
		_, color := r.judge(turn)
		c.Set(column(turn), height, '◆', color.Ink())
	}
	c.Set(column(r.at), height, '▲', ui.Accent.Bold())
}
