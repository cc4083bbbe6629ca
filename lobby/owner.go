package lobby

import (
	"strings"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

// What the arcade's owner has to say: the rules, announcements, and the countdown to a restart.

var rulesTitle = say.T("House rules", "이용 규칙")

func (a *app) showRules() {
	var paragraphs []paragraph
	for line := range strings.SplitSeq(a.RulesPage(), "\n") {
		paragraphs = append(paragraphs, paragraph{text: say.Raw(line), tight: true})
	}
	a.showText(rulesTitle, append(paragraphs, paragraph{tight: true})...)
}

func (a *app) broadcastLine(now time.Time) (say.Text, time.Duration) {
	return a.Broadcast.Current().Line(now, a.me.Guest)
}

// drawBroadcast takes one row of the frame, so that it moves and covers nothing of a game. A long text comes a line at a time.
func (a *app) drawBroadcast(c ui.Canvas) {
	const linePause = 3 * time.Second
	text, changesIn := a.broadcastLine(c.Now)
	if text.IsZero() {
		return
	}
	c.RedrawIn(changesIn)
	lines := ui.Wrap(c.In(text), c.W-2*margin)
	passed := max(c.Now.Sub(a.broadcastSince), 0)
	if len(lines) > 1 {
		c.RedrawIn(linePause - passed%linePause)
	}
	style := ui.Orange.Bold().Reverse()
	c.Clear(c.Bounds())
	c.Fill(c.Bounds(), ' ', style)
	c.Center(0, lines[int(passed/linePause)%len(lines)], style)
}

// followBroadcast starts each new broadcast at its first line, and before a restart offers a guest once to keep their progress.
func (a *app) followBroadcast() {
	state := a.Broadcast.Current()
	if state != a.broadcast {
		a.broadcast, a.broadcastSince = state, time.Now()
	}
	if !state.Draining() || !a.me.Guest || a.offeredToKeep || a.dialog != nil || a.awaited.task != nil || len(a.input.held) > 0 {
		return
	}
	if p, playing := a.top().(*playPage); playing && !p.now.Over() {
		return
	}
	a.offeredToKeep = true
	await(a, a.Accounts.Holdings, func(holdings store.Holdings) {
		if holdings.Anything {
			a.confirm(say.T("The arcade is about to restart, and a guest's progress would be lost. Keep it?",
				"곧 오락실이 다시 시작되면 손님의 기록은 사라집니다. 보관할까요?"), a.askToKeep)
		}
	})
}
