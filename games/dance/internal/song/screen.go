package song

import (
	"strconv"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/dance/internal/latency"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	speedPref = "speed" // notches above the chart's own
	downPref  = "down"  // set while the arrows fall

	// A held key repeats at least this often. A note this soon after another in its lane is still hit.
	repeatGap = 110
	quickJack = 200
)

// screen plays and shows a run.
type screen struct {
	console games.Console
	scene   games.Scene
	view    View
	best    *View // the player's own best run of the chart, if any
	dancer  *art.Dancer

	offset int
	notch  int
	down   bool

	lastKey struct{ lane, at, note int } // with its match time, and the time of the note that it last hit
	tapped  [chart.Lanes]time.Time       // the last key in each lane that was no move
	speedAt time.Time                    // when the speed was last changed
	endedAt time.Time
	tuned   bool // the suggested offset has been taken

	beat  beat
	texts texts
}

// NewScreen makes the mode's screen.
func NewScreen(console games.Console) games.Screen {
	s := &screen{console: console, offset: latency.Offset(console), down: console.Pref(downPref) != ""}
	s.notch, _ = strconv.Atoi(console.Pref(speedPref)) // none is 0
	s.lastKey.lane = -1
	return s
}

func (s *screen) Show(scene games.Scene) {
	if s.dancer == nil {
		s.dancer = art.DancerFor(scene.Players[0].Skin)
		s.loadBest(scene)
	} else if scene.Over() && !s.scene.Over() {
		s.endedAt = scene.At
	}
	s.scene, s.view = scene, scene.View.(View)
}

func (s *screen) loadBest(scene games.Scene) {
	if keeper, ok := s.console.(games.BestKeeper); ok && scene.Seat == 0 && !scene.View.(View).Slowed {
		view, _ := keeper.Best()
		if best, ok := view.(View); ok && len(best.Pace) > 0 {
			s.best = &best
		}
	}
}

// position is the song's time at a moment.
func (s *screen) position(at time.Time) int { return millis(s.scene.Clock(at)) - s.view.Origin }

// delay is how long after the player means a key it arrives.
func (s *screen) delay() int { return latency.RoundTrip(s.console) + s.offset }

func (s *screen) Handle(in ui.Input) bool {
	if in.Key == ui.Click {
		in.Dir = ui.Dir(in.Zone)
	}
	if s.scene.Over() {
		return s.handleEnded(in)
	}
	for lane, dir := range art.LaneDirs {
		if in.Dir == dir {
			s.press(lane, in.At)
			return true
		}
	}
	switch in.Key {
	case "+", "=":
		s.changeSpeed(1, in.At)
	case "-", "_":
		s.changeSpeed(-1, in.At)
	case "v":
		s.down = !s.down
		s.console.SetPref(downPref, map[bool]string{true: "yes"}[s.down])
	default:
		return in.Key == ui.Space
	}
	return true
}

// press makes a move of a key, unless it is harmless: a try during the count-in, or a held key's repeat.
// A terminal repeats only the last key, so a repeat is the same key again, very soon or with no note to hit.
func (s *screen) press(lane int, at time.Time) {
	struck := s.position(at) - s.delay()
	again, soon := lane == s.lastKey.lane, millis(s.scene.Clock(at))-s.lastKey.at <= repeatGap
	s.lastKey.lane, s.lastKey.at = lane, millis(s.scene.Clock(at))

	i, found := reach(s.view.Notes, nil, lane, struck)
	switch {
	case found && (!again || !soon || s.view.Notes[i].At-s.lastKey.note <= quickJack):
		s.lastKey.note = s.view.Notes[i].At
	case again || struck < s.view.Go || s.view.judged() == s.view.Total:
		s.tapped[lane] = at
		return
	}
	_ = s.console.Play(pressMove(lane, struck+s.view.Origin)) // the frame shows a refusal
}

func (s *screen) changeSpeed(by int, at time.Time) {
	s.notch, s.speedAt = min(max(s.speed()+by, 0), len(sights)-1)-s.ownSpeed(), at
	s.console.SetPref(speedPref, strconv.Itoa(s.notch))
}

// sights is for how long an arrow is on the screen at each speed.
var sights = [...]int{2900, 2300, 1850, 1500, 1250, 950, 630}

// ownSpeed is the speed that suits the chart: faster for a denser one, so that its arrows stay apart.
func (s *screen) ownSpeed() int {
	switch density := s.view.density(); {
	case density < sparse:
		return 2
	case density < dense:
		return 3
	case density < crowded:
		return 4
	}
	return 5
}

func (s *screen) speed() int { return min(max(s.ownSpeed()+s.notch, 0), len(sights)-1) }

// The densities that part the easy charts from the medium, those from the hard, and those from the hardest.
const sparse, dense, crowded = 2, 3.4, 4.6

// density is in notes a second.
func (v View) density() float64 { return float64(v.Total) * 1000 / float64(v.End-v.First) }

func (s *screen) handleEnded(in ui.Input) bool {
	offset, suggested := s.suggestedOffset()
	switch practicer, can := s.console.(games.Practicer); {
	case in.Key == "p" && can && s.view.Ending.HardPart != "":
		practicer.Practice(s.scene.Mode, nil, s.view.Ending.HardPart)
	case in.Key == "o" && suggested:
		s.offset, s.tuned = latency.SetOffset(s.console, offset), true
	default:
		// Keys that were on their way when the run ended must not start anything.
		return s.scene.Seat != games.Watcher && (in.Dir != 0 || in.Key == ui.Space) && in.At.Sub(s.endedAt) < time.Second
	}
	return true
}

// suggestedOffset is the offset that would have centred the run's hits, if they were many and clearly off.
func (s *screen) suggestedOffset() (offset int, ok bool) {
	const fewestHits, least = 16, 10
	offset = latency.Bound(s.offset + s.view.Ending.Late)
	return offset, s.scene.Seat == 0 && !s.tuned && s.view.hits() >= fewestHits && max(offset-s.offset, s.offset-offset) >= least
}

var playKeys = []ui.Hint{
	{Keys: "←↓↑→", Does: say.T("step", "스텝")},
	{Keys: "-", Does: say.T("slower", "느리게")},
	{Keys: "+", Does: say.T("faster", "빠르게")},
	{Keys: "v", Does: say.T("flip", "뒤집기")},
}

func (s *screen) Keys() (hints []ui.Hint) {
	switch {
	case s.scene.Seat != 0:
		return nil
	case !s.scene.Over():
		return playKeys
	}
	if s.view.Ending.HardPart != "" {
		hints = append(hints, ui.Hint{Keys: "p", Does: say.T("practise", "연습")})
	}
	if _, suggested := s.suggestedOffset(); suggested {
		hints = append(hints, ui.Hint{Keys: "o", Does: say.T("offset", "보정")})
	}
	return hints
}

func (s *screen) Status() say.Text { return s.view.Title }
