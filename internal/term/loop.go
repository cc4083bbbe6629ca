package term

import (
	"bytes"
	"math"
	"slices"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// loop is the model that Bubble Tea runs. It feeds the real one, and paints what that draws.
type loop struct {
	*Terminal
	client  *Client
	start   func(*Terminal) Model
	model   Model
	decoder decoder
	painter *painter
	pacer   pacer

	// Other goroutines fill these, and then call nudge.
	arrivals  chan arrival
	inputCame chan struct{} // holds a token if there are arrivals that collect has not seen
	answers   chan time.Duration
	resized   atomic.Bool
	done      chan struct{}

	busy     atomic.Bool // in a turn
	realtime atomic.Bool // the latest Output.Realtime

	timer     *time.Timer // for the earliest thing that is due
	inputRate *rate.Limiter
	resumeAt  time.Time // when input that came too fast may go on
	lastKey   time.Time
	nextFrame time.Time
	restUntil time.Time // when the budget allows the next frame that answers no key

	size     tea.WindowSizeMsg
	commands []tea.Cmd
	stale    bool // the model has had a message since the last paint
	prompted bool // and a key was among them
	engaged  bool // the latest Output.Engaged
	lang     say.Lang

	leaving  bool
	idledOut bool
	failure  error
}

// arrival is what one read returned. The last one has no data.
type arrival struct {
	data []byte
	at   time.Time
}

func newLoop(c *Client, start func(*Terminal) Model) *loop {
	l := &loop{
		Terminal:  new(Terminal),
		client:    c,
		start:     start,
		painter:   newPainter(c),
		arrivals:  make(chan arrival, queuedReads),
		inputCame: make(chan struct{}, 1),
		answers:   make(chan time.Duration, 1),
		done:      make(chan struct{}),
		inputRate: rate.NewLimiter(inputsPerSecond, inputBurst),
		lastKey:   time.Now(),
		lang:      c.Env.Lang(),
	}
	l.resized.Store(true)
	l.timer = time.AfterFunc(math.MaxInt64, l.nudgeAndWait)
	return l
}

// read stamps input as it comes, however busy the model is. It ends when the server closes the session.
func (l *loop) read() {
	buffer := make([]byte, readSize)
	for {
		n, err := l.client.In.Read(buffer)
		l.watchForCtrlC(buffer[:n])
		if n > 0 && !l.queue(arrival{bytes.Clone(buffer[:n]), l.arrivalTime()}) {
			return
		}
		if err != nil {
			l.queue(arrival{})
			return
		}
	}
}

// arrivalTime keeps a pause of the server's from making a dancer's key late. Keys that queued during one all get the last one's time.
func (l *loop) arrivalTime() time.Time {
	if l.client.SinceArrival == nil || !l.realtime.Load() {
		return time.Now()
	}
	since := l.client.SinceArrival()
	return time.Now().Add(-since)
}

func (l *loop) queue(a arrival) bool {
	select {
	case l.arrivals <- a:
		select {
		case l.inputCame <- struct{}{}:
		default:
		}
		l.nudge()
		return true
	case <-l.done:
		return false
	}
}

func (l *loop) noteResize() {
	l.resized.Store(true)
	l.nudge()
}

func (l *loop) stop() {
	close(l.done)
	l.timer.Stop()
}

func (l *loop) Init() tea.Cmd {
	// This ends the renderer's goroutine, which Bubble Tea starts even without a renderer. There is no terminal to fail on.
	_ = l.program.ReleaseTerminal()
	return l.turn(func() {
		l.model = l.start(l.Terminal)
		l.commands = append(l.commands, guarded(l.model.Init()))
		l.collect()
	})
}

// filter runs on the event loop, and sees each message before Bubble Tea does.
func (l *loop) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg, tea.SuspendMsg:
		return nil // these speak of the server's own terminal, or would stop the server
	case nudgeMsg:
		// After each Update, Bubble Tea wakes two more goroutines that have nothing to do.
		l.nudged.Store(false)
		if command := l.turn(l.collect); command != nil {
			return tea.BatchMsg{command}
		}
		return nil
	}
	return msg
}

func (l *loop) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	return l, l.turn(func() {
		if panicked, ok := msg.(panicMsg); ok {
			l.fail(panicked.err)
		} else {
			l.deliver(msg)
		}
	})
}

func (l *loop) View() tea.View { return tea.View{} }

// turn does some work, paints once for all of it, and returns the commands that the model gave.
func (l *loop) turn(work func()) tea.Cmd {
	if l.leaving {
		return nil
	}
	l.busy.Store(true)
	l.protect(func() {
		work()
		l.show()
	})
	l.busy.Store(false)
	if l.leaving {
		return tea.Quit
	}
	commands := l.commands
	l.commands = nil
	return tea.Batch(commands...)
}

func (l *loop) deliver(msg tea.Msg) {
	next, command := l.model.Update(msg)
	l.model, l.stale = next.(Model), true
	if command != nil {
		l.commands = append(l.commands, guarded(command))
	}
}

// collect hands the model whatever has come in or fallen due.
func (l *loop) collect() {
	now := time.Now()
	if len(l.inputCame) > 0 {
		<-l.inputCame
	}
	if l.resized.Swap(false) {
		// Even at the same size, the window may have been another meanwhile and lost text.
		l.size.Width, l.size.Height = l.client.Size()
		l.painter.intact = false
		l.deliver(l.size)
	}
	if len(l.answers) > 0 {
		l.pacer.answered(<-l.answers)
		l.roundTrip.Store(int64(l.pacer.roundTrip()))
		l.slow.Store(l.pacer.slow)
	}
	l.collectInput(now)
	if frameDue := due(l.nextFrame, now); l.woken.Swap(false) || frameDue {
		l.nextFrame = time.Time{}
		l.deliver(WakeMsg{})
	}
	if due(l.idleDeadline(), now) {
		l.leaving, l.idledOut = true, true
	}
}

func (l *loop) collectInput(now time.Time) {
	if len(l.arrivals) == 0 && due(l.decoder.deadline(), now) {
		l.deliverInput(l.decoder.giveUp())
	}
	for range len(l.arrivals) {
		if now.Before(l.resumeAt) {
			return
		}
		a := <-l.arrivals
		if a.data == nil {
			l.deliverInput(l.decoder.giveUp())
			l.leaving = true
			return
		}
		cost := max(l.deliverInput(l.decoder.feed(a.data, a.at)), 1)
		l.resumeAt = now.Add(l.inputRate.ReserveN(now, min(cost, inputBurst)).DelayFrom(now))
	}
}

// deliverInput returns how many inputs there were.
func (l *loop) deliverInput(msgs []tea.Msg) (count int) {
	for _, msg := range msgs {
		if msg == (receiptMsg{}) {
			l.painter.receiptOwed, l.stale = true, true
			continue
		}
		if inputs, ok := msg.(InputMsg); ok {
			count += len(inputs)
			l.lastKey, l.prompted = l.decoder.at, true
			others := slices.DeleteFunc(inputs, func(in ui.Input) bool { return in.Key == "ctrl+l" })
			if len(others) < len(inputs) {
				l.painter.intact, l.stale = false, true
			}
			if len(others) == 0 {
				continue
			}
			msg = others
		}
		l.deliver(msg)
	}
	return count
}

// show paints unless the connection is behind, pings if it is time to, and sets the timer.
func (l *loop) show() {
	now := time.Now()
	held, heldUntil := l.pacer.holds(now)
	if !held && l.stale && !l.prompted && now.Before(l.restUntil) {
		held, heldUntil = true, l.restUntil
	}
	if !held {
		heldUntil = time.Time{}
		if l.stale {
			l.paint()
			now = time.Now()
		}
	}
	if due(l.pacer.nextPing(now), now) {
		l.pacer.ping(now)
		go l.ping()
	}
	inputDue := l.decoder.deadline()
	if len(l.arrivals) > 0 {
		inputDue = l.resumeAt
	}
	l.setTimer(l.nextFrame, heldUntil, inputDue, l.pacer.nextPing(now), l.idleDeadline())
}

func (l *loop) paint() {
	if !l.prompted && !l.awaitTurn() {
		return
	}
	rows := spareRows.Get().(*[]ui.Row)
	defer spareRows.Put(rows)
	began := time.Now()
	o := l.model.Output(l.painter.shownRows(rows, l.size.Height))
	now := time.Now()
	if l.client.Charge != nil {
		l.restUntil = now.Add(min(l.client.Charge(began), longestRest))
	}
	sent, err := l.painter.paint(o, l.size.Height, now)
	if err != nil {
		l.leaving = true
	}
	l.realtime.Store(o.Realtime)
	l.pacer.painted(sent, l.prompted, o.Realtime)
	l.stale, l.prompted, l.engaged, l.lang, l.nextFrame = false, false, o.Engaged, o.Lang, o.Frame.Next
	if soonest := now.Add(serverLoad.frameGap(o.Realtime)); due(l.nextFrame, soonest) {
		l.nextFrame = soonest
	}
}

func (l *loop) ping() {
	sent := time.Now()
	if l.client.Ping() == nil {
		l.answers <- time.Since(sent)
		l.nudgeAndWait()
	}
}

func (l *loop) idleLimit() time.Duration {
	if l.engaged {
		return l.client.Idle * engagedFactor
	}
	return l.client.Idle
}

func (l *loop) idleDeadline() time.Time {
	if l.client.Idle <= 0 {
		return time.Time{}
	}
	return l.lastKey.Add(l.idleLimit())
}

// setTimer arranges a nudge at the earliest of the moments that are not zero.
func (l *loop) setTimer(moments ...time.Time) {
	moments = slices.DeleteFunc(moments, time.Time.IsZero)
	if len(moments) == 0 {
		l.timer.Stop()
		return
	}
	l.timer.Reset(time.Until(slices.MinFunc(moments, time.Time.Compare)))
}

func due(moment, now time.Time) bool { return !moment.IsZero() && !now.Before(moment) }
