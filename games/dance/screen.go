package dance

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/dance/internal/latency"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// bounceTime is how soon after a Space another, with no arrow between, is taken for a slip of the finger.
const bounceTime = 250 * time.Millisecond

// screen plays and shows a run of classic, beat or the daily.
type screen struct {
	console games.Console
	scene   games.Scene
	view    view
	record  *view // the run that tops the board, if any
	best    *view // the player's own best, if any
	dancer  *art.Dancer

	returned bool // to a classic run, with no key pressed since
	spacedAt time.Time

	// Both are fixed for each row, so that the target does not move while the player aims at it.
	roundTrip, offset millis

	metronome metronome
	judgedAt  time.Time // of the last verdict
	endedAt   time.Time
}

func (s *screen) Show(scene games.Scene) {
	was, now, first := s.view, scene.View.(view), s.scene.View == nil
	switch {
	case first:
		s.loadRecord()
		s.dancer, s.returned = art.DancerFor(scene.Players[0].Skin), now.Beat == nil && now.Rows > 0
	case now.Rows != was.Rows:
		s.judgedAt = scene.At
		if overdue := s.overdue(toMillis(scene.Elapsed)); overdue > 0 && now.Last.Grade == miss {
			s.judgedAt = scene.At.Add(-overdue.duration()) // it has been on show since then
		}
	}
	if !first && scene.Over() && !s.scene.Over() {
		s.endedAt = scene.At
	}
	if now.Beat != nil && scene.Seat == 0 && (was.Beat == nil || !was.Beat.Open || now.Rows != was.Rows) {
		s.roundTrip, s.offset = millis(latency.RoundTrip(s.console)), millis(latency.Offset(s.console))
	}
	s.scene, s.view = scene, now
}

func (s *screen) loadRecord() {
	if record, ok := s.console.Record(); ok {
		if v, ok := record.(view); ok {
			s.record = &v
		}
	}
	if keeper, ok := s.console.(games.BestKeeper); ok {
		best, _ := keeper.Best()
		if v, ok := best.(view); ok {
			s.best = &v
		}
	}
}

// corrected is the match time that the player meant by a key.
func (s *screen) corrected(arrival millis) millis { return arrival - s.roundTrip - s.offset }

// overdue is for how long no hit from this screen could have saved the row in play. The Clock has to
// wait for the farthest player; the screen knows this one's distance, and shows the miss at once.
func (s *screen) overdue(clock millis) millis {
	if s.view.Beat == nil || !s.view.Beat.Open || s.scene.Seat != 0 || s.scene.Over() {
		return 0
	}
	return s.corrected(clock) - s.view.target() - goodWindow
}

func (s *screen) Handle(in ui.Input) bool {
	if in.Key == ui.Click {
		in.Dir = ui.Dir(in.Zone)
	}
	if in.Dir == 0 && in.Key != ui.Space {
		return false
	}
	if s.scene.Over() {
		// Keys that were on their way when the run ended must not start another.
		return s.scene.Seat != games.Watcher && in.At.Sub(s.endedAt) < time.Second
	}
	if s.returned && s.console.Play(backMove) == nil {
		s.returned = false
	}
	if move, ok := s.moveFor(in); ok {
		_ = s.console.Play(move) // the frame shows a refusal
	}
	if in.Key == ui.Space {
		s.spacedAt = in.At
	}
	return true
}

func (s *screen) moveFor(in ui.Input) (games.Move, bool) {
	t, arrival := s.view.Beat, toMillis(s.scene.Clock(in.At))
	switch {
	case t != nil && (!t.Open || t.CountIn && arrival-s.roundTrip < t.dealtAt()):
		return "", false // pressed before this row could be seen, so meant for the last
	case in.Dir != 0:
		return games.Move(arrowFor(in.Dir)), s.overdue(arrival) <= 0
	case t == nil:
		return submitMove, len(s.view.Typed) > 0 || in.At.Sub(s.spacedAt) >= bounceTime
	}
	// A Space before the marker sets off is a bounce of the last one, not an attempt.
	struck := s.corrected(arrival)
	return hitAt(struck), struck >= t.First.At
}

func (s *screen) Keys() []ui.Hint {
	if s.scene.Over() || s.scene.Seat != 0 {
		return nil
	}
	space := say.T("submit", "제출")
	if s.view.Beat != nil {
		space = say.T("on the star", "별에 맞춰")
	}
	return []ui.Hint{{Keys: "←↑↓→", Does: say.T("dance", "춤추기")}, {Keys: "space", Does: space}}
}

func (s *screen) Status() say.Text {
	if s.scene.Over() {
		return say.T("game over", "게임 끝")
	}
	status := say.T("row %d", "%d번째 줄").F(s.view.Rows + 1)
	if t := s.view.Beat; t != nil {
		return say.Join(" · ", status, say.T("%d bpm", "%d BPM").F(t.First.tempo()))
	}
	return status
}
