package dance

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/dance/internal/latency"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	tapBeat    millis = 60_000 / firstTempo
	tapsNeeded        = 12
	// The first taps find the beat, and do not count.
	warmUpTaps = 2
	// If half the taps are farther than this from their median, they were not following the marker.
	widestSpread millis = 60
	tapPatience         = 10 * time.Second
)

// calibration is the page that measures a player's offset as they tap along.
type calibration struct {
	console   games.Console
	offset    millis
	began     time.Time
	tappedAt  time.Time // zero while the marker is at rest
	taps      []millis  // how late each was
	outcome   say.Text
	metronome metronome
}

func newCalibration(console games.Console) games.Panel {
	return &calibration{console: console, offset: millis(latency.Offset(console))}
}

func (p *calibration) running(now time.Time) bool {
	return !p.tappedAt.IsZero() && now.Sub(p.tappedAt) < tapPatience
}

func (p *calibration) Handle(in ui.Input) bool {
	switch {
	case in.Key == ui.Space && p.running(in.At):
		p.tap(in.At)
	case in.Key == ui.Enter, in.Key == ui.Space && p.outcome.IsZero():
		// Once there is an outcome, a tap too many must not wipe it.
		p.tappedAt, p.taps, p.outcome = in.At, nil, say.Text{}
		// The beats fall on multiples of their length in Unix time, where a browser's speaker ticks too.
		p.began = in.At.Add(-(millis(in.At.UnixMilli()) % tapBeat).duration())
	case in.Key == "0":
		p.tappedAt, p.taps = time.Time{}, nil
		p.save(0)
	default:
		return in.Key == ui.Space
	}
	return true
}

func (p *calibration) tap(at time.Time) {
	struck := toMillis(at.Sub(p.began)) - millis(latency.RoundTrip(p.console))
	fromNearestBeat := (struck+tapBeat+tapBeat/2)%tapBeat - tapBeat/2
	p.tappedAt, p.taps = at, append(p.taps, fromNearestBeat)
	if len(p.taps) < tapsNeeded {
		return
	}
	p.tappedAt = time.Time{}
	counted := p.taps[warmUpTaps:]
	middle := median(counted)
	var spread []millis
	for _, late := range counted {
		spread = append(spread, max(late-middle, middle-late))
	}
	if median(spread) > widestSpread {
		p.outcome = say.T("Too uneven to use. Nothing has changed.", "박자가 고르지 않아 반영하지 않았습니다.")
		return
	}
	p.save(middle)
}

func median(values []millis) millis {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func (p *calibration) save(offset millis) {
	p.offset, p.outcome = millis(latency.SetOffset(p.console, int(offset))), say.T("Saved.", "저장했습니다.")
	if p.offset != offset {
		p.outcome = say.T("Saved, at the limit of %d ms.", "한도인 %dms로 저장했습니다.").F(latency.LargestOffset)
	}
}

func (p *calibration) Keys() []ui.Hint {
	hints := []ui.Hint{{Keys: "space", Does: say.T("tap", "누르기")}, {Keys: "0", Does: say.T("reset", "초기화")}}
	if !p.outcome.IsZero() {
		hints[0] = ui.Hint{Keys: "enter", Does: say.T("again", "다시")}
	}
	return hints
}

func (p *calibration) Draw(c ui.Canvas) {
	c = c.Middle(c.W, 17)
	c.Button(c.Bounds(), ui.Space)
	c.CenterParagraph(0, c.In(say.T("Tap Space as the marker reaches each dot.", "표시가 점에 닿을 때마다 스페이스를 누르세요.")), ui.Plain.Bold())

	lane, t := c.Sub(ui.Rect{Y: 9, W: c.W, H: 2}), newTrack(c, beatsPerBar)
	pose, lit, status := art.Stand, 0, p.outcome
	if p.running(c.Now) {
		clock := toMillis(max(c.Now.Sub(p.began), 0))
		now := beatPlace{int(clock / tapBeat), clock % tapBeat, tapBeat}
		t.drawMarker(lane, now.number%beatsPerBar, now, 1)
		p.metronome.ring(c, now)
		pose, lit = art.Pose(ui.Left)+art.Pose(len(p.taps)%2), now.number%beatsPerBar+1
		status = say.T("%d of %d taps", "%d / %d").F(len(p.taps), tapsNeeded)
	} else if status.IsZero() {
		status = say.T("Space starts.", "스페이스를 누르면 시작합니다.")
	}
	art.DancerFor("").Draw(c.Sub(ui.Rect{Y: 2, W: c.W, H: art.DancerHeight}), pose, 0)
	t.draw(lane, lit, 0)
	p.drawTaps(c, 12)
	c.Center(14, c.In(status), ui.Gold.Bold())
	c.Center(15, c.In(say.T("With a speaker on, tap to its ticks.", "스피커를 켰다면 그 소리에 맞추세요.")), ui.Muted.Ink())
	c.Center(16, c.In(say.T("offset %+d ms · round trip %d ms", "내 보정값 %+dms · 왕복 %dms").F(p.offset, latency.RoundTrip(p.console))), ui.Muted.Ink())
}

// drawTaps plots the taps on a scale from early to late.
func (p *calibration) drawTaps(c ui.Canvas, y int) {
	const reach = 10
	const perCell = latency.LargestOffset / reach
	middle := c.W / 2
	c.Fill(ui.Rect{X: middle - reach, Y: y, W: 2*reach + 1, H: 1}, '·', ui.Faint.Ink())
	c.Set(middle, y, '│', ui.Muted.Ink())
	c.Right(middle-reach-1, y, c.In(say.T("early", "빠름")), ui.Muted.Ink())
	c.Say(middle+reach+2, y, say.T("late", "늦음"), ui.Muted.Ink())
	for i, late := range p.taps {
		mark, style := '○', ui.Cyan.Ink()
		if i == len(p.taps)-1 {
			mark, style = '●', ui.Gold.Bold()
		}
		c.Set(middle+latency.Bound(int(late))/perCell, y, mark, style)
	}
}
