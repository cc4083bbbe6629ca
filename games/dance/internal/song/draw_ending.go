package song

import (
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	reportWidth  = 40
	reportHeight = 17
)

// drawEnding has the report, and the dancer beside or above it if there is room.
func (s *screen) drawEnding(c ui.Canvas) {
	stage := ui.Rect{W: panelWidth, H: art.DancerHeight}
	report := ui.Rect{W: reportWidth, H: reportHeight + min(c.H-reportHeight, 2)}
	if c.H >= largeHeight && c.W >= reportWidth+largePanelWidth {
		stage.W, stage.H, report.H = largePanelWidth, 2*art.DancerHeight, reportHeight+7
	}
	switch {
	case c.W >= stage.W+report.W:
		c, report.X, stage.Y = c.Middle(stage.W+report.W, report.H), stage.W, (report.H-stage.H)/2
		s.drawBow(c.Sub(stage))
	case c.H > stage.H+report.H:
		c, report.Y, stage.W = c.Middle(report.W, stage.H+1+report.H), stage.H+1, report.W
		s.drawBow(c.Sub(stage))
	default:
		c = c.Middle(report.W, report.H)
	}
	s.drawReport(c.Sub(report))
}

// drawBow has the dancer cheer, and then bow. After a failed song they stand ready for another try.
func (s *screen) drawBow(c ui.Canvas) {
	pose := art.Stand
	if s.view.Ending.Cleared {
		poses := [...]art.Pose{art.Cheer, art.Pose(ui.Up), art.Cheer, art.Stand, art.Bow}
		pose = poses[c.Animate(s.endedAt, 350*time.Millisecond, len(poses)-1)]
	}
	s.dancer.Draw(c, pose, heat(s.view.Combo))
}

func (s *screen) drawReport(c ui.Canvas) {
	v := s.view
	title, color := s.headline()
	c.Center(0, c.In(title), color.Bold())
	if v.Ending.Cleared {
		if score := letter(v.Percent()) + " " + percentText(v.Percent()); !art.Headline(c, 2, score, color.Ink()) {
			c.Center(3, score, color.Bold())
		}
		c.Center(5, c.In(s.standing()), ui.Gold.Ink())
	} else {
		drawProgress(c.Sub(ui.Rect{X: 5, Y: 1, W: c.W - 10, H: 1}), v.judged(), v.Total)
		c.Center(2, c.In(say.T("%d%% of the way, scoring %s", "%d%% 지점까지, 정확도 %s").F(100*v.judged()/v.Total, percentText(v.accuracy()))), ui.Plain)
		c.CenterParagraph(4, c.In(v.advice()), ui.Gold.Ink())
	}

	c.Center(7, c.In(say.T("%d Perfect · %d Great · %d Good", "퍼펙트 %d · 그레이트 %d · 굿 %d").F(v.Perfect, v.Great, v.Good)), ui.Plain)
	c.Center(8, c.In(say.T("%d Miss · %d stray · combo %d", "미스 %d · 헛디딤 %d · 콤보 %d").F(v.Miss, v.Stray, v.BestCombo)), ui.Muted.Ink())
	if v.hits() > 0 {
		drawHistogram(c.Sub(ui.Rect{Y: 10, W: c.W, H: c.H - 13}), v.Ending.Histogram)
	}

	if offset, suggested := s.suggestedOffset(); suggested {
		drawOffer(c, c.H-2, "o", say.T("set your offset to %+d ms", "내 보정값을 %+dms로").F(offset))
	} else if s.tuned {
		c.Center(c.H-2, c.In(say.T("Your offset is now %+d ms.", "내 보정값은 이제 %+dms입니다.").F(s.offset)), ui.Green.Ink())
	}
	if v.Ending.HardPart != "" && s.scene.Seat == 0 {
		drawOffer(c, c.H-1, "p", say.T("practise the hard part, slowed", "어려운 구간을 느리게 연습"))
	}
}

func drawOffer(c ui.Canvas, y int, key ui.Key, text say.Text) {
	x := (c.W - ui.Width(c.In(text)) - 3) / 2
	c.Say(c.Put(x, y, string(key), ui.Cyan.Bold())+2, y, text, ui.Plain)
	c.Button(ui.Rect{Y: y, W: c.W, H: 1}, key)
}

func (s *screen) headline() (say.Text, ui.Color) {
	switch v := s.view; {
	case !v.Ending.Cleared && v.Life > 0:
		return say.T("STOPPED", "중단"), ui.Muted
	case !v.Ending.Cleared:
		return say.T("OUT OF LIFE", "체력이 바닥났습니다"), ui.Red
	case v.Slowed:
		return say.T("PRACTICE DONE", "연습 끝"), ui.Cyan
	case v.fullCombo():
		return say.T("★ FULL COMBO ★", "★ 풀 콤보 ★"), ui.Gold
	}
	return say.T("CLEARED", "클리어"), ui.Green
}

// advice names what most likely cost a run its life, in at most two rows.
func (v View) advice() say.Text {
	switch {
	case v.Life > 0:
		return say.Text{}
	case v.hits() == 0:
		return say.T("Press ← ↓ ↑ or → at the moment that an arrow covers its grey target.", "화살표가 회색 과녁에 겹치는 순간 그 방향키를 누르세요.")
	case v.Ending.Late > perfectWindow:
		return say.T("Most keys came late. Press just before the arrow covers its target.", "대체로 늦었습니다. 과녁에 겹치기 직전에 누르세요.")
	case v.Ending.Late < -perfectWindow:
		return say.T("Most keys came early. Wait until the arrow covers its target.", "대체로 빨랐습니다. 과녁에 다 겹칠 때까지 기다리세요.")
	case v.Stray > v.Miss:
		return say.T("A key with no arrow costs life too. Press once for each arrow.", "헛디뎌도 체력이 줄어듭니다. 화살표 하나에 한 번만 누르세요.")
	}
	return say.T("Your timing is good. In a crowd, let an arrow go and catch the next.", "박자는 좋습니다. 몰려올 때는 하나를 버리고 다음 것을 잡으세요.")
}

// standing is the run's stars, and the nearest thing to try for or to be proud of.
func (s *screen) standing() say.Text {
	v := s.view
	if !v.Ending.Cleared || v.Slowed {
		return say.Text{}
	}
	var note say.Text
	switch percent := v.Percent(); {
	case v.Paused:
		note = say.T("paused, so not ranked", "멈춘 판이라 순위 제외")
	case s.best != nil && percent > s.best.Percent() && !s.scene.Practice:
		note = say.T("your best, by %s", "내 최고 기록, +%s").F(percentText(percent - s.best.Percent()))
	case s.best != nil && percent < s.best.Percent():
		note = say.T("%s short of your best", "최고 기록까지 %s").F(percentText(s.best.Percent() - percent))
	case percent < twoStars:
		note = say.T("%s more for an A", "A까지 %s").F(percentText(twoStars - percent))
	case percent < threeStars:
		note = say.T("%s more for an S", "S까지 %s").F(percentText(threeStars - percent))
	}
	return say.Join("  ", say.Raw(strings.Repeat("★", v.stars())+strings.Repeat("☆", 3-v.stars())), note)
}

// drawHistogram has a bar for each bin, in the colour of its grade, over an axis.
func drawHistogram(c ui.Canvas, counts [bins]int) {
	left, axis := (c.W-2*bins)/2, c.H-1
	for i, count := range counts {
		color := gradeLooks[gradeFor((i-bins/2)*binWidth)].color
		drawBar(c, ui.Rect{X: left + 2*i, W: 2, H: axis}, count, slices.Max(counts[:]), color)
	}
	c.Fill(ui.Rect{X: left, Y: axis, W: 2 * bins, H: 1}, '─', ui.Faint.Ink())
	c.Say(left, axis, say.T("early ", "빠름 "), ui.Muted.Ink())
	c.Put(left+bins-1, axis, "╯╰", ui.Muted.Ink())
	c.Right(left+2*bins, axis, c.In(say.T(" late", " 늦음")), ui.Muted.Ink())
}

// drawBar fills an area from below, as far as value is of top.
func drawBar(c ui.Canvas, area ui.Rect, value, top int, color ui.Color) {
	blocks := []rune("▁▂▃▄▅▆▇█")
	eighths := (value*area.H*8 + top - 1) / max(top, 1)
	for y := area.Y + area.H - 1; eighths > 0; y, eighths = y-1, eighths-8 {
		c.Fill(ui.Rect{X: area.X, Y: y, W: area.W, H: 1}, blocks[min(eighths, 8)-1], color.Ink())
	}
}
