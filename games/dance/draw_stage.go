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
	// heat colours the combo and the dancer's shirt, by the combo's multiple.
	heat = [topMultiple + 1]ui.Color{1: ui.Green, 2: ui.Cyan, 3: ui.Purple, 4: ui.Orange, 5: ui.Accent}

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
	wing := ui.Rect{W: (c.W - art.DancerWidth) / 2, H: art.DancerHeight}
	art.Dancer(c, s.pose(c, m), heat[multiple(m.Combo)])
	drawFloor(c, m)
	if !s.scene.Over() || m.Lives == 0 {
		drawVerdict(c.Sub(wing), m)
	}
	if wing.X = c.W - wing.W; !s.scene.Over() {
		drawCombo(c.Sub(wing), m)
	}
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
	case m.Lives == 0:
		return art.Fall
	case s.scene.Over():
		return art.Cheer
	case m.reached(briskTempo) && !m.lost:
		return art.Pose(m.wants(0).dir())
	case stepping:
		return art.Pose(m.Typed[len(m.Typed)-1].dir())
	case m.Last.Grade == miss && !c.Still && within(c, m.judgedAt, gradeFor):
		return art.Fall
	case m.Last.Points > 0 && !c.Still && within(c, m.judgedAt, poseFor):
		return art.Cheer
	case m.pulse.number&1 == 1 && !c.Still:
		return art.Sway
	}
	return art.Stand
}

// drawFloor lights every fourth tile. The light steps on with each beat, or in classic with each key.
func drawFloor(c ui.Canvas, m moment) {
	const tiles, tile = 7, "▀▀▀▀"
	step := m.pulse.number
	if m.Beat == nil {
		step = m.Rows + len(m.Typed)
	}
	if c.Still {
		step = 0
	}
	x := (c.W - tiles*5 + 1) / 2
	for i := range tiles {
		color := ui.Faint
		if fromMiddle := max(i-tiles/2, tiles/2-i); m.Lives > 0 && fromMiddle == step&3 {
			color = lights[fromMiddle]
		}
		c.Put(x+i*5, art.DancerHeight, tile, color.Ink())
	}
}

// drawVerdict pops the grade in big letters. The small lines under it stay until the next row ends.
func drawVerdict(c ui.Canvas, m moment) {
	look, judged := gradeLooks[m.Last.Grade]
	if !judged {
		return
	}
	style := look.color.Bold()
	if within(c, m.judgedAt, gradeFor) {
		y, ink := 1, look.color.Ink()
		if !c.Still && within(c, m.judgedAt, popFor) {
			y, ink = 0, ui.Plain
		}
		if !art.Headline(c, y, strings.ToUpper(string(m.Last.Grade)), ink) {
			style = style.Reverse()
		}
	}
	text := c.In(look.name)
	if m.Last.Points > 0 {
		text += " +" + say.Number(m.Last.Points)
	} else if m.Last.Points < 0 {
		text += " " + say.Number(m.Last.Points)
	}
	c.Center(4, " "+text+" ", style)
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
	if within(c, m.judgedAt, gradeFor) {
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
