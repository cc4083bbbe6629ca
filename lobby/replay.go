package lobby

import (
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

const (
	slowest, fastest = 0.25, 16
	afterReveal      = 900 * time.Millisecond
)

// replayPage plays a finished match on its game's own screen.
type replayPage struct {
	basePage
	replay  *match.Replay
	console *console
	screen  games.Screen
	now     match.Snapshot
	speed   float64
	paused  bool
	next    time.Time // when the next move is shown
	bar     int       // the width of the seek bar as last drawn
}

func (a *app) replay(id string) {
	await(a, func(me store.AccountID) (*match.Replay, error) { return a.Host.Replay(me, id) }, a.showReplay)
}

func (a *app) showReplay(replay *match.Replay) {
	if p := a.newReplayPage(replay); p != nil {
		a.push(p)
	}
}

// newReplayPage returns nil, and says why, if the match does not replay.
func (a *app) newReplayPage(replay *match.Replay) *replayPage {
	start, err := replay.At(0)
	if a.fail(err) {
		return nil
	}
	a.shared.unfollow()
	p := &replayPage{basePage: basePage{a}, replay: replay, now: start, speed: 1}
	p.seek(0)
	return p
}

func (p *replayPage) close() {
	if p.console != nil {
		p.console.close()
	}
}

func (p *replayPage) hasGhost() bool { return p.Races.HasGhost(&p.replay.Match) == nil }

func (p *replayPage) length() int { return len(p.replay.Moves) }

func (p *replayPage) playing() bool { return !p.paused && p.now.Seq < p.length() }

// seek jumps to a move, on a new screen so that the jump is not animated as if it were one.
func (p *replayPage) seek(n int) {
	p.close()
	p.console = p.newConsole(p.now.Game, &p.now)
	p.screen = p.now.Game.NewScreen(p.console)
	p.show(n, time.Now())
}

func (p *replayPage) show(n int, at time.Time) {
	snapshot, err := p.replay.At(max(min(n, p.length()), 0))
	if p.fail(err) {
		p.paused, snapshot = true, p.now
	}
	p.now, p.now.At = snapshot, at
	if p.playing() {
		p.now.Rate, p.next = p.speed, at.Add(p.pause(p.now.Seq))
	}
	p.screen.Show(p.now.Scene)
}

func (p *replayPage) pause(n int) time.Duration {
	return time.Duration(float64(p.replay.Pause(n)) / p.speed)
}

func (p *replayPage) refresh() {
	now := time.Now()
	if !p.playing() || now.Before(p.next) {
		return
	}
	n, at := p.now.Seq+1, p.next
	for n < p.length() && !now.Before(at.Add(p.pause(n))) {
		n, at = n+1, at.Add(p.pause(n))
	}
	p.show(n, at)
}

func (p *replayPage) cover(hidden bool) {
	if hidden && p.playing() {
		p.paused = true
		p.show(p.now.Seq, time.Now())
	}
}

func (p *replayPage) handle(in ui.Input) bool {
	n := p.now.Seq
	tenth, notDigit := strconv.Atoi(string(in.Key))
	switch {
	case p.now.Over() && in.Key != "?" && in.Zone != seekZone && p.screen.Handle(in):
	case in.Key == "r" && p.hasGhost():
		p.raceGhost(p.now.ID)
	case in.Chooses() && n == p.length():
		p.paused = false
		p.seek(0)
	case in.Chooses():
		p.paused = !p.paused
		p.show(n, in.At)
	case in.Dir == ui.Right:
		p.paused = true
		p.show(n+1, in.At)
	case in.Dir == ui.Left:
		p.paused = true
		p.seek(n - 1)
	case in.Dir == ui.Up:
		p.speed = min(p.speed*2, fastest)
		p.show(n, in.At)
	case in.Dir == ui.Down:
		p.speed = max(p.speed/2, slowest)
		p.show(n, in.At)
	case notDigit == nil:
		p.seek(p.length() * tenth / 10)
	case in.Key == ui.Home:
		p.seek(0)
	case in.Key == ui.End:
		p.seek(p.length())
	case in.Key == ui.Click && in.Zone == seekZone:
		p.seek(p.length() * in.X / max(p.bar-1, 1))
	default:
		return false
	}
	return true
}

// seekZone is an id that no game's screen gives a zone.
const seekZone = -1 << 20

func (p *replayPage) layout() layout {
	who := say.Raw(ui.Fit(p.now.People(), 24))
	if p.now.House {
		who = say.T(match.HouseName, "CPU")
	}
	return layout{title: say.Join(" · ", p.now.Game.Name, who), status: p.screen.Status(), limit: limitOf(p.now.Game), engaged: true}
}

func (p *replayPage) keys() []ui.Hint {
	space := say.T("play", "재생")
	if p.playing() {
		space = say.T("pause", "멈춤")
	}
	hints := []ui.Hint{hint("space", space), hint("←→", say.T("step", "한 수씩")), hint("↑↓", say.T("speed", "속도")), hint("0-9", say.T("seek", "이동"))}
	if p.hasGhost() {
		hints = slices.Insert(hints, 1, ghostHint)
	}
	if !p.now.Over() {
		return hints
	}
	own := p.screen.Keys()
	return append(slices.Clip(own), slices.DeleteFunc(hints, func(h ui.Hint) bool { return hasHint(own, h.Keys) })...)
}

func (p *replayPage) help() []say.Text {
	return []say.Text{
		say.T("Space pauses, left and right step, and up and down change the speed. A digit jumps that many tenths in, and so does a click on the bar; Home and End go to the ends.",
			"Space는 멈춤, 좌우는 한 수씩, 위아래는 속도입니다. 숫자를 누르거나 막대를 클릭하면 그 지점으로, Home과 End는 처음과 끝으로 갑니다."),
		say.T("Share this replay:\n%s", "다른 사람에게 보여 주려면:\n%s").F(p.SSHTerminal("replay", p.now.ID)),
	}
}

func (p *replayPage) draw(c ui.Canvas) {
	p.screen.Draw(c)
	// The player may have hurried on while a card was turning. At their own speed, a viewer gets to see it.
	if linger := c.Now.Add(afterReveal); c.InSuspense() && p.speed <= 1 && !p.now.GameMode.RealTime() && p.next.Before(linger) {
		p.next = linger
	}
	if p.playing() {
		c.RedrawIn(max(p.next.Sub(c.Now), 25*time.Millisecond))
	}
}

func (p *replayPage) drawStatus(c ui.Canvas) {
	mark := "■"
	if p.playing() {
		mark = "▶"
	}
	c.Put(0, 0, mark+" "+strconv.FormatFloat(p.speed, 'g', -1, 64)+"×", ui.Accent.Bold())
	total := say.Number(p.length())
	c.Right(c.W, 0, say.Number(p.now.Seq)+"/"+total, ui.Muted.Ink())
	const left = 8
	p.bar = c.W - left - 2*len(total) - 2
	done := (p.bar - 1) * p.now.Seq / max(p.length(), 1)
	c.Fill(ui.Rect{X: left, W: p.bar, H: 1}, '─', ui.Faint.Ink())
	c.Fill(ui.Rect{X: left, W: done, H: 1}, '━', ui.Accent.Ink())
	c.Set(left+done, 0, '●', ui.Accent.Ink())
	c.Zone(ui.Rect{X: left, W: p.bar, H: 1}, seekZone)
}
