package dance

import (
	"time"

	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	roomyHeight             = 21
	largeWidth, largeHeight = 90, 29
	widest                  = 168 // the longest row in the largest arrows
)

// Keys come quicker as the tempo rises, so less of the picture answers each one, to keep the line clear.
const (
	briskTempo   = 170 // from here the dancer holds one pose a row
	franticTempo = 215 // from here only the answer's line follows the keys, and the marker takes longer steps
)

// moment is a run as one frame shows it.
type moment struct {
	view
	clock    millis
	place    beatPlace // of a run in time
	rate     float64   // of the clock
	judgedAt time.Time
	slow     bool // the connection is, so only the marker and the answer move
	lost     bool // the row on show is over
}

func (s *screen) moment(now time.Time) moment {
	m := moment{view: s.view, clock: toMillis(s.scene.Clock(now)), rate: s.scene.Rate, judgedAt: s.judgedAt}
	if m.Beat == nil {
		return m
	}
	m.place, m.lost = m.Beat.First.placeOf(m.clock), !m.Beat.Open
	if overdue := s.overdue(m.clock); overdue > 0 {
		m.Last, m.Lives, m.Combo, m.lost = m.unanswered(), m.Lives-1, 0, true
		m.judgedAt = now.Add(-overdue.duration())
	}
	return m
}

func (m moment) reached(tempo int) bool { return m.Beat != nil && m.Beat.First.tempo() >= tempo }

func (s *screen) Draw(c ui.Canvas) {
	m := s.moment(c.Now)
	m.slow = c.Slow && m.Beat != nil
	gap, stageHeight, arrowsHeight := 0, art.DancerHeight, 4
	switch {
	case c.W >= largeWidth && c.H >= largeHeight:
		gap, stageHeight, arrowsHeight = 1, 2*art.DancerHeight, 7
	case c.H >= roomyHeight:
		gap, arrowsHeight = 1, 5
	}
	c = c.Middle(min(c.W, widest), stageHeight+arrowsHeight+7+3*gap)
	y := 0
	band := func(height int) ui.Canvas {
		y += height
		return c.Sub(ui.Rect{Y: y - height, W: c.W, H: height})
	}

	s.drawScore(band(1+gap), m)
	s.drawStage(band(stageHeight+1), m)
	band(gap)
	if s.scene.Over() {
		drawSummary(band(c.H-y), m.view)
		return
	}
	drawRow(band(arrowsHeight+2), m)
	if m.Beat == nil {
		s.drawPrompt(band(c.H-y), m.view)
		return
	}
	drawTiming(band(c.H-y), m)
	if m.rate == 1 {
		s.metronome.ring(c, m.place)
	}
}

func (s *screen) drawScore(c ui.Canvas, m moment) {
	margin := max(c.W-50, 0) / 10
	for i := range startingLives {
		heart, style := "♥", ui.Red.Bold()
		if i >= m.Lives {
			heart, style = "♡", ui.Faint.Ink()
		}
		if c.ASCII {
			heart = "<3"
			if i >= m.Lives {
				heart = "--"
			}
		}
		c.Put(margin+1+i*(ui.Width(heart)+1), 0, heart, style)
	}

	label, score := c.In(say.T("Score ", "점수 ")), say.Number(m.Score)
	x := (c.W - ui.Width(label+score)) / 2
	if c.W < ui.FullWidth {
		x = 12
	}
	x = c.Put(c.Put(x, 0, label, ui.Muted.Ink()), 0, score, ui.Plain.Bold())
	s.drawPace(c.Sub(ui.Rect{X: x + 1, W: c.W - x - 2 - margin, H: 1}), m.view)
}

// drawPace shows where the record stood after as many rows; in classic, where it ended.
func (s *screen) drawPace(c ui.Canvas, v view) {
	if s.record == nil {
		return
	}
	label, theirs := say.T("record %s", "기록 %s"), s.record.Score
	if t := s.record.Beat; t != nil && v.Rows > 0 && v.Rows < len(t.Pace) && !s.scene.Over() {
		label, theirs = say.T("pace %s", "페이스 %s"), t.Pace[v.Rows-1]
	}
	lead, style := "", ui.Green.Bold()
	switch {
	case v.Score > theirs:
		lead = " +" + say.Number(v.Score-theirs)
	case v.Score < theirs && v.Rows > 0:
		lead, style = " -"+say.Number(theirs-v.Score), ui.Orange.Ink()
	}
	text := c.In(label.F(say.Number(theirs)))
	if ui.Width(text+lead) > c.W {
		lead = ""
	}
	c.Right(c.Right(c.W, 0, lead, style), 0, ui.Fit(text, c.W), ui.Muted.Ink())
}

// drawPrompt says what to do next in classic.
func (s *screen) drawPrompt(c ui.Canvas, v view) {
	text, style := say.Text{}, ui.Muted.Ink()
	switch {
	case v.spoiledBy(v.Typed):
		text, style = say.T("A wrong step. Space moves on.", "스텝이 꼬였습니다. 스페이스로 넘기세요."), ui.Red.Ink()
	case v.answeredBy(v.Typed):
		text, style = say.T("  SPACE  ", "  스페이스  "), ui.Gold.Bold().Reverse()
	case s.returned:
		text = say.T("After a break, this row adds %d s.", "쉬고 온 줄에는 %d초가 더해집니다.").F(len(v.Arrows) - len(v.Typed))
	case v.Cleared == 0:
		text = say.T("Copy the arrows, then hit Space.", "화살표를 따라 누르고 스페이스!")
	case len(v.Arrows) < longestRow:
		text = say.T("One more arrow at %d", "%d점부터 화살표가 하나 더").F(len(v.Arrows) * pointsPerArrow)
	}
	c.Center(1, c.In(text), style)
}

func drawSummary(c ui.Canvas, v view) {
	c.Center(0, c.In(say.T("GAME OVER", "게임 끝")), ui.Accent.Bold())
	y := 2
	if art.Headline(c, y, say.Number(v.Score), ui.Gold.Ink()) {
		y += 3
	}
	c.Center(y, c.In(say.T("%s points in %.1f seconds", "%s점, %.1f초").F(say.Number(v.Score), v.Played.duration().Truncate(time.Second/10).Seconds())), ui.Plain.Bold())
	c.Center(y+1, c.In(say.T("%d of %d rows · best combo %d", "%[2]d줄 중 %[1]d줄 성공 · 최고 콤보 %[3]d").F(v.Cleared, v.Rows, v.BestCombo)), ui.Muted.Ink())
	if v.Beat != nil {
		g := v.Beat.Grades
		c.Center(y+2, c.In(say.T("%d Perfect · %d Great · %d Good", "퍼펙트 %d · 그레이트 %d · 굿 %d").F(g.Perfect, g.Great, g.Good)), ui.Muted.Ink())
	}
}

func drawPoster(c ui.Canvas) {
	set := art.Blocks[2]
	if c.ASCII {
		set = art.Strokes[0]
	}
	space := 1
	if c.W >= 40 {
		space = 2
	}
	pitch := set[ui.Up].Width() + space
	dirs := []ui.Dir{ui.Left, ui.Down, ui.Up, ui.Right} // as the lanes of a song stand
	dirs = dirs[:min(len(dirs), (c.W+space)/pitch)]
	c = c.Middle(len(dirs)*pitch-space, set.Height())
	for i, dir := range dirs {
		set[dir].Draw(c, i*pitch, 0, lights[i].Ink())
	}
}
