package lobby

import (
	"slices"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	// These bound what is held for a player who types ahead of the database.
	mostHeldInputs = 1024
	mostHeldText   = 64 << 10
	mostTasks      = 64

	// cancelAfter is how long a wait must have lasted for Esc to give it up. Before that, Esc is typed ahead.
	cancelAfter = time.Second

	// A key that is held down repeats within these times.
	fastestRepeat, slowestRepeat = 15 * time.Millisecond, 70 * time.Millisecond
)

// inputState is what the app remembers of keys and clicks.
type inputState struct {
	held     []heldInput // not yet handled, the oldest first
	heldText int         // bytes

	typed   bool // the last input came from the keyboard
	clicked bool // the last input came from the mouse
	leaving bool // the last input asked to leave, so the same again does

	lastEnter time.Time
	enterOn   page // where the present run of Enter's repeats began
}

// heldInput is an input, with what was on screen if it is a click.
type heldInput struct {
	ui.Input
	aimedAt layer
}

// receive takes an input as it arrives. All but the ways out wait for their turn.
func (a *app) receive(in ui.Input) {
	h := heldInput{Input: in}
	a.input.clicked = in.Key == ui.Click || in.Key == ui.WheelUp || in.Key == ui.WheelDown
	a.input.typed = !a.input.clicked
	if in.Key == ui.Click {
		var hit bool
		if h.Input, hit = a.frame.Aim(in); !hit {
			return
		}
		h.aimedAt = a.drawnLayer
	}
	switch {
	case h.Key == "ctrl+c", a.tooSmall() && h.Backs():
		a.leave()
	case a.tooSmall():
	case h.Key == ui.Esc && a.mayCancel(time.Now()):
		a.stopWaiting()
	case len(a.input.held) == mostHeldInputs || a.input.heldText+len(h.Text) > mostHeldText:
		a.fail(say.No("The server is behind, so some keys were not used.", "서버가 밀려 있어 일부 키 입력을 사용하지 않았습니다."))
	default:
		a.input.held = append(a.input.held, h)
		a.input.heldText += len(h.Text)
	}
}

func (a *app) mayCancel(now time.Time) bool {
	t := a.awaited.task
	return t != nil && t.wanted != nil && now.Sub(t.queuedAt) >= cancelAfter
}

// stopWaiting gives up an awaited task, and with it the keys that were meant for the page it would have opened.
func (a *app) stopWaiting() {
	if a.awaited.interrupt != nil {
		a.awaited.interrupt()
	}
	if a.awaited.task != nil {
		a.awaited, a.input.held, a.input.heldText = awaited{}, nil, 0
	}
}

// handleHeld handles inputs until one of them has to wait for a task.
func (a *app) handleHeld() {
	for len(a.input.held) > 0 && a.awaited.task == nil && len(a.tasks.queued) < mostTasks && !a.quitting() {
		h := a.input.held[0]
		a.input.held = slices.Delete(a.input.held, 0, 1)
		a.input.heldText -= len(h.Text)
		// A click on a screen that has gone must not land on the next one.
		if h.aimedAt.page == nil || h.aimedAt == a.layer() {
			a.handle(h.Input)
			a.catchUp()
		}
	}
	if len(a.input.held) == 0 && cap(a.input.held) > 8 {
		a.input.held = nil
	}
}

func (a *app) handle(in ui.Input) {
	if in.Key == moreHintsKey {
		a.hints.from = a.hints.next
		return
	}
	in = a.directions().read(readKeyboard(in))
	wasLeaving := a.input.leaving
	a.notice, a.input.leaving = notice{}, false
	switch {
	case a.repeatsIntoBet(in):
	case a.dialog != nil:
		a.handleDialog(in)
	case a.top().handle(in):
	case in.Key == speakerKey && a.showSound():
	case in.Key == "?":
		a.showHelp(a.top())
	case !in.Backs():
	case len(a.pages) > 1 && !a.top().layout().first:
		a.back()
	case wasLeaving:
		a.leave()
	default:
		a.askToLeave()
	}
}

// repeatsIntoBet reports whether an input is Enter held down since before the match that it would stake money in.
func (a *app) repeatsIntoBet(in ui.Input) bool {
	if in.Key != ui.Enter {
		return false
	}
	if gap := in.At.Sub(a.input.lastEnter); gap < fastestRepeat || gap > slowestRepeat {
		a.input.enterOn = a.top()
	}
	a.input.lastEnter = in.At
	p, playing := a.top().(*playPage)
	return playing && p.now.GameMode.Bankroll && a.input.enterOn != a.top()
}
