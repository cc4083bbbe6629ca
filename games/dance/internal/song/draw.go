package song

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	panelWidth      = 22
	largePanelWidth = 36
	largeHeight     = 29
	hitShownFor     = 600
	longCombo       = 10
)

// moment is a run as one frame shows it.
type moment struct {
	Tally
	position int
	last     Hit
	notes    []Note
}

// moment has the misses that no key of this player's can still prevent. The Clock must wait for the
// farthest player before it calls them.
func (s *screen) moment(now time.Time) moment {
	m := moment{Tally: s.view.Tally, position: s.position(now), last: s.view.Last, notes: s.view.Notes}
	if s.scene.Seat != 0 {
		return m
	}
	for delay := s.delay(); len(m.notes) > 0 && m.notes[0].At+goodWindow+delay < m.position; m.notes = m.notes[1:] {
		m.add(Miss)
		m.last = Hit{Grade: Miss, At: m.notes[0].At + goodWindow + delay}
	}
	return m
}

// beat is the beat that the song is in. What depends on it is fixed as it begins.
type beat struct {
	number, at int
	began      time.Time
	pose       art.Pose
	marked     bool
}

// isMarked reports whether the lanes show one of the Beats. In a quick song all of them would be a
// flicker, and a dense chart has the beat in its arrows and leaves the rest to the floor.
func (v View) isMarked(i int) bool {
	const quick = 420
	return v.density() < dense && ((v.Beat+i)%2 == 0 || i+1 < len(v.Beats) && v.Beats[i+1]-v.Beats[i] >= quick)
}

func (s *screen) followBeat(c ui.Canvas, m moment) {
	i, _ := slices.BinarySearch(s.view.Beats, m.position+1)
	if i < len(s.view.Beats) {
		s.redrawAt(c, m, s.view.Beats[i])
	}
	if i > 0 && (s.view.Beat+i != s.beat.number || s.beat.began.IsZero()) {
		at := s.view.Beats[i-1]
		s.beat = beat{s.view.Beat + i, at, c.Now.Add(-duration(m.position - at)), s.poseFor(m, s.view.Beat+i), s.view.isMarked(i - 1)}
	}
	if s.scene.Rate == 1 && m.position-s.beat.at <= perfectWindow {
		c.Bell(s.beat.began)
	}
}

// poseFor has the dancer step the arrow on a beat, or sway if it has none.
func (s *screen) poseFor(m moment, beat int) art.Pose {
	if m.last.Grade == Miss && m.position-m.last.At < hitShownFor {
		return art.Fall
	}
	if len(m.notes) > 0 && m.notes[0].At <= m.position+greatWindow {
		return art.Pose(art.LaneDirs[m.notes[0].Lane])
	}
	for lane, hit := range s.view.Struck {
		if hit.Grade != "" && m.position-hit.At < goodWindow {
			return art.Pose(art.LaneDirs[lane])
		}
	}
	return [...]art.Pose{art.Stand, art.Sway}[beat%2]
}

// redrawAt asks for a frame when the song reaches a time.
func (s *screen) redrawAt(c ui.Canvas, m moment, position int) {
	if s.scene.Rate > 0 && position > m.position {
		c.RedrawIn(time.Duration(float64(duration(position-m.position)) / s.scene.Rate))
	}
}

func (s *screen) Draw(c ui.Canvas) {
	if s.scene.Over() {
		s.drawEnding(c)
		return
	}
	m := s.moment(c.Now)
	s.followBeat(c, m)
	s.texts.update(s, m, c.Lang)

	lifeWidth := min(c.W/12, 5)
	c = c.Middle(c.W, 44)
	verdict := ui.Rect{Y: 1, H: 1}
	if c.H >= largeHeight && c.W >= 2*largePanelWidth && !c.Slow {
		verdict.H = 3
	}
	f := s.newField(c, c.W-lifeWidth, c.H-1-verdict.H)
	panel := 0
	if room := c.W - lifeWidth - f.width; room >= largePanelWidth && c.H >= largeHeight {
		panel = largePanelWidth
	} else if room >= panelWidth {
		panel = panelWidth
	}
	s.drawTopLine(c.Middle(max(panel+lifeWidth+f.width, 40), c.H), m, panel == 0)
	c = c.Middle(panel+lifeWidth+f.width, c.H)
	if panel > 0 {
		s.drawPanel(c.Sub(ui.Rect{Y: 2, W: panel - 2, H: c.H - 2}), m)
	}
	lanes := ui.Rect{X: panel + lifeWidth, Y: 1 + verdict.H, W: f.width, H: c.H - 1 - verdict.H}
	if verdict.X, verdict.W = lanes.X, lanes.W; s.down {
		lanes.Y, verdict.Y = 1, 1+lanes.H
	}
	drawLife(c, ui.Rect{X: panel, Y: 2, H: c.H - 2}, m.Life)
	s.drawVerdict(c.Sub(verdict), m)
	s.drawLanes(c.Sub(lanes), f, m)
}

// texts holds what would otherwise be formatted in every frame.
type texts struct {
	tally                    Tally
	lang                     say.Lang
	score, combo, best, lead string
	ahead                    bool
}

func (t *texts) update(s *screen, m moment, lang say.Lang) {
	if t.score != "" && t.tally == m.Tally && t.lang == lang {
		return
	}
	*t = texts{tally: m.Tally, lang: lang, score: "--.-%", combo: strconv.Itoa(m.Combo)}
	if percent := m.accuracy(); m.judged() > 0 {
		t.score = fmt.Sprintf("%d.%d%% %s", percent/100, percent%100/10, letter(percent))
	}
	if s.best == nil {
		return
	}
	theirs := s.best.Percent()
	if mark := len(s.view.Pace); mark > 0 {
		theirs = s.best.Pace[min(mark, len(s.best.Pace))-1]
		t.lead, t.ahead = fmt.Sprintf(" %+.1f", float64(m.accuracy()-theirs)/100), m.accuracy() >= theirs
	}
	t.best = say.T("best %d.%d%%", "최고 %d.%d%%").F(theirs/100, theirs%100/10).In(lang)
}

func (t *texts) drawBest(c ui.Canvas, x, y int) int {
	color := ui.Orange
	if t.ahead {
		color = ui.Green
	}
	return c.Put(c.Put(x, y, t.best, ui.Muted.Ink()), y, t.lead, color.Bold())
}

// drawTopLine has a tip if there is one, and otherwise how far the song has come.
func (s *screen) drawTopLine(c ui.Canvas, m moment, withScore bool) {
	if tip := s.tip(c, m); !tip.IsZero() {
		c.Center(0, c.In(tip), ui.Gold.Bold())
		return
	}
	x := 0
	if withScore {
		x = s.texts.drawBest(c, c.Put(0, 0, s.texts.score, ui.Plain.Bold())+1, 0) + 1
	}
	start := s.view.First - leadIn
	drawProgress(c.Sub(ui.Rect{X: x, W: c.W - x, H: 1}), m.position-start, s.view.End-start)
}

func drawProgress(c ui.Canvas, done, all int) {
	c.Fill(c.Bounds(), '·', ui.Faint.Ink())
	c.Fill(ui.Rect{W: c.W * min(max(done, 0), all) / all, H: 1}, '━', ui.Accent.Ink())
}

var laneTips = [...]say.Text{
	say.T("Press ← as the arrow covers its target", "화살표가 과녁에 겹칠 때 ← 키!"),
	say.T("Press ↓ as the arrow covers its target", "화살표가 과녁에 겹칠 때 ↓ 키!"),
	say.T("Press ↑ as the arrow covers its target", "화살표가 과녁에 겹칠 때 ↑ 키!"),
	say.T("Press → as the arrow covers its target", "화살표가 과녁에 겹칠 때 → 키!"),
}

func (s *screen) tip(c ui.Canvas, m moment) say.Text {
	const taught = 8
	teaching := s.view.Lesson && s.scene.Seat == 0
	switch {
	case c.Now.Sub(s.speedAt) < 2*time.Second:
		return say.T("Speed %d of %d", "속도 %d / %d").F(s.speed()+1, len(sights))
	case m.position < s.view.Go && s.view.Slowed:
		return say.T("The hard part, slowed. You cannot fail.", "어려운 구간을 느리게. 실패는 없습니다.")
	case m.position < s.view.Go && s.view.Paused:
		return say.T("After a pause, this run does not rank.", "멈췄던 판은 순위에 오르지 않습니다.")
	case !teaching || len(m.notes) == 0:
		return say.Text{}
	case m.hits() < taught:
		return laneTips[m.notes[0].Lane]
	}
	for i := 1; i < min(len(m.notes), 4); i++ {
		if m.notes[i].At == m.notes[i-1].At {
			return say.T("A jump is coming: press both at once", "점프! 두 키를 함께 누르세요")
		}
	}
	return say.Text{}
}

// heat is the colour of a combo, and of the dancer's shirt. It is 0 for a short one.
func heat(combo int) ui.Color {
	return [...]ui.Color{0, ui.Cyan, ui.Purple, ui.Orange, ui.Accent}[min(combo/20, 4)]
}

// drawPanel has the score over the dancer, who stands on a floor that lights with the beat.
func (s *screen) drawPanel(c ui.Canvas, m moment) {
	height, y := art.DancerHeight, 0
	if c.W >= 2*art.DancerWidth {
		height *= 2
	}
	if height > art.DancerHeight && m.judged() > 0 && art.Headline(c, 0, s.texts.score, ui.Plain) {
		y = 2
	} else {
		c.Center(0, s.texts.score, ui.Plain.Bold())
	}
	s.texts.drawBest(c, (c.W-ui.Width(s.texts.best)-len(s.texts.lead))/2, y+1)

	pose, light := s.beat.pose, s.beat.number%len(laneColors)
	if c.Still || c.Slow {
		pose, light = art.Stand, -1
	}
	y += 3
	s.dancer.Draw(c.Sub(ui.Rect{Y: y, W: c.W, H: height}), pose, heat(m.Combo))
	y += height
	for i, color := range laneColors {
		tile := '█'
		if i != light {
			tile, color = '▀', ui.Faint
		}
		c.Fill(ui.Rect{X: i * (c.W / 4), Y: y, W: c.W/4 - 1, H: 1}, tile, color.Ink())
	}
	// The densest charts need the line's bytes for their arrows.
	if m.Combo >= longCombo && !c.Slow && s.view.density() < crowded && y+6 <= c.H && art.Headline(c, y+2, s.texts.combo, heat(m.Combo).Ink()) {
		c.Center(y+5, c.In(say.T("combo", "콤보")), ui.Muted.Ink())
	}
}

func drawLife(c ui.Canvas, area ui.Rect, life int) {
	color := ui.Green
	if life <= 30 {
		color = ui.Red
	}
	rows := (life*area.H + fullLife - 1) / fullLife
	c.Fill(ui.Rect{X: area.X, Y: area.Y, W: 1, H: area.H - rows}, '░', ui.Faint.Ink())
	c.Fill(ui.Rect{X: area.X, Y: area.Y + area.H - rows, W: 1, H: rows}, '█', color.Ink())
	c.Set(area.X, area.Y-1, '♥', color.Ink())
}

var gradeLooks = map[Grade]struct {
	name  say.Text
	color ui.Color
}{
	Perfect: {say.T("PERFECT", "퍼펙트"), ui.Gold},
	Great:   {say.T("GREAT", "그레이트"), ui.Green},
	Good:    {say.T("GOOD", "굿"), ui.Cyan},
	Miss:    {say.T("MISS", "미스"), ui.Red},
	Stray:   {say.T("OOPS", "헛디딤"), ui.Orange},
}

// drawVerdict stands behind the targets. It has the count-in, or the last grade between its timing and the combo.
func (s *screen) drawVerdict(c ui.Canvas, m moment) {
	y, aside, large := c.H/2, 5, c.H > 1 && c.W >= 44 && !c.ASCII
	if large {
		aside = 16
	}
	shout := func(word say.Text, color ui.Color) {
		if !large || !art.Headline(c, 0, word.EN, color.Ink()) {
			c.Center(y, c.In(word), color.Bold())
		}
	}
	look, judged := gradeLooks[m.last.Grade]
	if left := s.view.Go - m.position; !judged && left > 0 {
		if left > 3000 {
			c.Center(y, c.In(say.T("Get ready", "준비")), ui.Accent.Bold())
		} else {
			shout(say.Raw(strconv.Itoa((left+999)/1000)), ui.Accent)
		}
		s.redrawAt(c, m, s.view.Go-(left-1)/1000*1000)
		return
	}
	if judged && m.position-m.last.At < hitShownFor {
		shout(look.name, look.color)
		switch {
		case m.last.Late > perfectWindow:
			c.Right(c.W/2-aside, y, c.In(say.T("late", "늦음")), ui.Orange.Ink())
		case m.last.Late < -perfectWindow:
			c.Right(c.W/2-aside, y, c.In(say.T("early", "빠름")), ui.Blue.Ink())
		}
	}
	if m.Combo >= 3 {
		c.Put(c.Put(c.W/2+aside, y, "×", heat(m.Combo).Bold()), y, s.texts.combo, heat(m.Combo).Bold())
	}
}
