package web

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
)

// A replay is drawn a little ahead of the browser, which shows each frame when its own clock gets
// there. To seek or change the speed, the browser opens another stream, so the server keeps nothing.
const (
	replayFrameGap = 40 * time.Millisecond
	replayBatch    = 500 * time.Millisecond
	replayLead     = 1500 * time.Millisecond
	// replayTail gives the last move's animation time to end.
	replayTail = 4 * time.Second

	slowestPercent, fastestPercent = 25, 1600
)

// timeline says when a replay shows each move.
type timeline struct {
	*match.Replay
	shownAt []time.Duration // by the number of moves made
}

func newTimeline(replay *match.Replay) timeline {
	t := timeline{replay, make([]time.Duration, len(replay.Moves)+1)}
	for n := range replay.Moves {
		t.shownAt[n+1] = t.shownAt[n] + replay.Pause(n)
	}
	return t
}

func (t timeline) length() time.Duration { return t.shownAt[len(t.Moves)] + replayTail }

// movesBy counts the moves that have been shown by a time.
func (t timeline) movesBy(at time.Duration) int {
	n, _ := slices.BinarySearch(t.shownAt, at+1)
	return n - 1
}

// replayFrame is what changes at one moment of a replay.
type replayFrame struct {
	At    int64       `json:"at"` // in milliseconds
	Rows  changedRows `json:"rows"`
	Music *music      `json:"music,omitempty"`
}

// batch holds every frame up to a time.
type batch struct {
	Frames []replayFrame `json:"frames"`
	Until  int64         `json:"until"`
}

// projector plays a timeline on a game's screen, with no waiting.
type projector struct {
	timeline
	camera
	gap    time.Duration // the least between frames
	zero   time.Time     // what the screen takes for the start of the replay
	at     time.Duration // of the next frame
	screen *screen
	moves  int
	music  music
}

func (p *projector) drawUntil(until time.Duration) (batch, error) {
	b := batch{Frames: []replayFrame{}, Until: until.Milliseconds()}
	for p.at <= until {
		frame := replayFrame{At: p.at.Milliseconds()}
		if n := p.movesBy(p.at); p.screen == nil || n != p.moves {
			was := p.music
			if err := p.show(n); err != nil {
				return b, err
			}
			if now := p.music; now.Start != was.Start || now.Rate != was.Rate {
				frame.Music = &now
			}
		}
		var wanted time.Time
		if frame.Rows, wanted = p.draw(p.zero.Add(p.at), p.screen.paint); len(frame.Rows) > 0 || frame.Music != nil {
			b.Frames = append(b.Frames, frame)
		}
		next := time.Duration(math.MaxInt64)
		if p.moves < len(p.Moves) {
			next = p.shownAt[p.moves+1]
		}
		if !wanted.IsZero() {
			next = min(next, wanted.Sub(p.zero))
		}
		if next = max(next, p.at+p.gap); p.at < p.length() {
			next = min(next, p.length()) // at any speed, the last frame is drawn
		}
		p.at = next
	}
	return b, nil
}

func (p *projector) show(n int) error {
	snapshot, err := p.At(n)
	if err != nil {
		return err
	}
	if snapshot.At = p.zero.Add(p.shownAt[n]); n < len(p.Moves) {
		snapshot.Rate = 1
	}
	if p.screen == nil {
		p.screen = newScreen(snapshot, p.lang)
	}
	p.screen.show(snapshot)
	p.moves, p.music = n, music{}
	if sound, ok := soundOf(snapshot); ok {
		p.music = music{"/matches/" + snapshot.ID + "/sound?" + url.Values{"move": {strconv.Itoa(n)}}.Encode(), millis(sound.Start), sound.SampleRate}
	}
	return nil
}

func (s *site) replayEvents(out *stream) error {
	var t timeline
	if err := out.work(s.drawing, func() error {
		replay, err := s.Host.PublicReplay(out.payer, out.PathValue("id"))
		if err == nil {
			t = newTimeline(replay)
		}
		return err
	}); err != nil {
		return err
	}
	hold, err := out.payer.Hold(bytesPerMove * len(t.Moves))
	if err != nil {
		return err
	}
	defer hold.Release()
	from, err := out.number("at", 0, 0, int(t.length().Milliseconds()))
	if err != nil {
		return err
	}
	percent, err := out.number("percent", 100, slowestPercent, fastestPercent)
	if err != nil {
		return err
	}
	scaled := func(d time.Duration) time.Duration { return d * time.Duration(percent) / 100 }
	p := &projector{
		timeline: t, camera: camera{columns: out.columns(), lang: out.lang},
		gap: scaled(replayFrameGap), zero: time.Now(), at: time.Duration(from) * time.Millisecond,
	}
	// The first batch is one frame, which is all that a browser wants if it seeks while paused.
	until, due, open := p.at, time.Now().Add(-replayLead), out.send(sizeEvent(p.columns))
	for open {
		var b batch
		if err := out.work(s.drawing, func() (err error) { b, err = p.drawUntil(until); return err }); err != nil {
			return err
		}
		open = out.send(newEvent("frames", b)) && until < t.length() && waitFor(out, time.After(time.Until(due)))
		until, due = min(until+scaled(replayBatch), t.length()), due.Add(replayBatch)
	}
	return nil
}

// bytesPerMove is what a timeline keeps for each move. The host charges for the log itself.
const bytesPerMove = 8

// lastScreen shows the end of a replay, and returns a moment by which all is at rest.
func lastScreen(replay *match.Replay, lang say.Lang) (*screen, time.Time, error) {
	end, err := replay.At(len(replay.Moves))
	if err != nil {
		return nil, time.Time{}, err
	}
	last := newScreen(end, lang)
	last.show(end)
	return last, end.At.Add(replayTail), nil
}

func (s *site) replaySound(r *request) (games.Sound, error) {
	replay, err := s.Host.PublicReplay(r.payer, r.PathValue("id"))
	if err != nil {
		return games.Sound{}, notFound(err)
	}
	n, err := r.number("move", 0, 0, len(replay.Moves))
	if err != nil {
		return games.Sound{}, err
	}
	snapshot, err := replay.At(n)
	if err != nil {
		return games.Sound{}, err
	}
	if sound, ok := soundOf(snapshot); ok {
		return sound, nil
	}
	return games.Sound{}, errNoSound
}
