package dance

import (
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	popFor   = 90 * time.Millisecond
	gradeFor = 900 * time.Millisecond
	poseFor  = 450 * time.Millisecond
)

var (
	lights = []ui.Color{ui.Accent, ui.Green, ui.Cyan, ui.Gold}
	// heat colours the combo and the dancer's shirt, by the combo's multiple. The dancer starts in their own.
	heat = [topMultiple + 1]ui.Color{2: ui.Cyan, 3: ui.Purple, 4: ui.Orange, 5: ui.Accent}

	gradeLooks = map[grade]struct {
		name  say.Text
		color ui.Color
	}{
		nice:    {say.T("Nice", "좋아요"), ui.Green},
		perfect: {say.T("Perfect", "퍼펙트"), ui.Gold},
		great:   {say.T("Great", "그레이트"), ui.Green},
		good:    {say.T("Good", "굿"), ui.Cyan},
		miss:    {say.T("Miss", "미스"), ui.Red},
	}
)

// drawStage draws the dancer on a lit floor, between the last grade and the combo.
func (s *screen) drawStage(c ui.Canvas, m moment) {
	above := c.Sub(ui.Rect{W: c.W, H: c.H - 1})
	s.dancer.Draw(above, s.pose(c, m), heat[multiple(m.Combo)])
	s.drawFloor(c, m)
	wing := ui.Rect{Y: (above.H - art.DancerHeight) / 2, W: (c.W - art.DancerWidth*above.H/art.DancerHeight) / 2, H: art.DancerHeight}
	if s.scene.Over() {
		c.Sub(wing).CenterParagraph(2, c.In(s.praise()), ui.Gold.Bold())
		return
	}
	drawVerdict(c.Sub(wing), m)
	wing.X = c.W - wing.W
	drawCombo(c.Sub(wing), m)
}

// praise is what a finished run has earned to be told, if anything.
func (s *screen) praise() say.Text {
	switch score := s.view.Score; {
	case score == 0 || s.scene.Seat != 0 || s.scene.Practice:
		return say.Text{}
	case s.record != nil && score > s.record.Score:
		return say.T("Top of the board!", "순위표 1위!")
	case s.best != nil && score > s.best.Score:
		return say.T("Your best yet!", "내 최고 기록!")
	}
	return say.Text{}
}

// within reports whether a moment is less than d ago, and asks for a frame when it no longer is.
func within(c ui.Canvas, since time.Time, d time.Duration) bool {
	left := d - c.Now.Sub(since)
	if since.IsZero() || left <= 0 {
		return false
	}
	c.RedrawIn(left)
	return true
}

func (s *screen) pose(c ui.Canvas, m moment) art.Pose {
	stepping := len(m.Typed) > 0 && !m.lost
	switch {
	case s.scene.Over() && m.Score == 0:
		return art.Stand
	case s.scene.Over() && s.praise().IsZero():
		return art.Bow
	case s.scene.Over():
		return art.Cheer
	case m.slow:
		return art.Stand
	case m.Lives == 0:
		return art.Fall
	case m.reached(briskTempo) && !m.lost:
		return art.Pose(m.wants(0).dir())
	case stepping:
		return art.Pose(m.Typed[len(m.Typed)-1].dir())
	case m.Last.Grade == miss && !c.Still && within(c, m.judgedAt, gradeFor):
		return art.Fall
	case m.Last.Points > 0 && !c.Still && within(c, m.judgedAt, poseFor):
		return art.Cheer
	case m.place.number&1 == 1 && !c.Still:
		return art.Sway
	}
	return art.Stand
}

// floor is a dance pad. A click on a tile, or on the stage above it, is that key.
var floor = [...]struct {
	tile string
	dir  ui.Dir
}{{"▀▀ ◀ ▀▀", ui.Left}, {"▀▀ ▼ ▀▀", ui.Down}, {"▀▀ ★ ▀▀", 0}, {"▀▀ ▲ ▀▀", ui.Up}, {"▀▀ ▶ ▀▀", ui.Right}}

// drawFloor moves a light outward with each beat, or in classic with each key.
func (s *screen) drawFloor(c ui.Canvas, m moment) {
	const pitch = 8
	step := m.place.number
	if m.Beat == nil {
		step = m.Rows + len(m.Typed)
	}
	if c.Still || m.slow {
		step = 0
	}
	for i, f := range floor {
		area := ui.Rect{X: (c.W-len(floor)*pitch+1)/2 + i*pitch, W: pitch, H: c.H}
		color := ui.Faint
		if fromMiddle := max(i-2, 2-i); !s.scene.Over() && fromMiddle == step&3 {
			color = lights[fromMiddle]
		}
		c.Put(area.X, c.H-1, f.tile, color.Ink())
		switch {
		case s.scene.Over():
		case f.dir == 0:
			c.Button(area, ui.Space)
		default:
			c.Zone(area, int(f.dir))
		}
	}
}

// drawVerdict pops the grade in big letters. The small lines under it stay until the next row ends.
func drawVerdict(c ui.Canvas, m moment) {
	look, judged := gradeLooks[m.Last.Grade]
	if !judged {
		return
	}
	style := look.color.Bold()
	if !m.slow && within(c, m.judgedAt, gradeFor) {
		y, ink := 1, look.color.Ink()
		if !c.Still && within(c, m.judgedAt, popFor) {
			y, ink = 0, ui.Plain
		}
		if !art.Headline(c, y, strings.ToUpper(string(m.Last.Grade)), ink) {
			style = style.Reverse()
		}
	}
	text := c.In(look.name)
	if m.Last.Points > 0 && c.W >= 15 {
		text += " +" + say.Number(m.Last.Points)
	} else if m.Last.Points < 0 {
		text += " " + say.Number(m.Last.Points)
	}
	c.Center(4, ui.Fit(" "+text+" ", c.W), style)
	c.Center(5, c.In(m.Last.detail()), ui.Muted.Ink())
}

func (v verdict) detail() say.Text {
	switch {
	case v.Fault == wrongRow:
		return say.T("wrong arrows", "틀린 화살표")
	case v.Fault == noHit:
		return say.T("no hit", "박자를 놓침")
	case v.Late > 0:
		return say.T("%d ms late", "%dms 늦음").F(v.Late)
	case v.Late < 0:
		return say.T("%d ms early", "%dms 빠름").F(-v.Late)
	}
	return say.Text{}
}

// drawCombo shows the combo, and in time what it multiplies by and how near the next multiple is.
func drawCombo(c ui.Canvas, m moment) {
	if m.Combo < 2 {
		return
	}
	color := heat[multiple(m.Combo)]
	if !m.slow && within(c, m.judgedAt, gradeFor) {
		art.Headline(c, 1, strconv.Itoa(m.Combo), color.Ink())
	}
	c.Center(4, c.In(say.T("%d combo", "%d 콤보").F(m.Combo)), color.Bold())
	if m.Beat == nil {
		return
	}
	filled := m.Combo % comboPerMultiple
	if multiple(m.Combo) == topMultiple {
		filled = comboPerMultiple
	}
	meter := strings.Repeat("●", filled) + strings.Repeat("○", comboPerMultiple-filled)
	c.Center(5, "×"+strconv.Itoa(multiple(m.Combo))+" "+meter, color.Bold())
}
