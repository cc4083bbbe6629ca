package herochess

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// The player's preferences, each "yes" or "".
const (
	prefLearned = "learned" // they have finished the guide or won a match
	prefSteady  = "steady"  // the hotseat board does not turn
	yes         = "yes"
)

type screen struct {
	board
	console games.Console
	scene   games.Scene
	view    view

	resting  [2]rules.Square // each side's cursor, while the other has the keyboard
	steady   bool
	newcomer bool
	guide    *guide // open over the match
}

func newScreen(console games.Console) games.Screen {
	return &screen{console: console, resting: [2]rules.Square{rules.White.Haunt(), rules.Black.Haunt()}}
}

func (s *screen) seated() bool { return s.scene.Seat >= 0 }

func (s *screen) side() rules.Side { return rules.Side(max(s.scene.Seat, 0)) }

// offered reports whether someone at this keyboard can accept a draw.
func (s *screen) offered() bool {
	return s.seated() && (s.view.Offering[s.side().Other()] || s.view.Offering[s.side()] && s.scene.Mode == modeHotseat)
}

func (s *screen) Show(scene games.Scene) {
	first, was, wasSide := s.game == nil, s.view, s.side()
	s.scene, s.view = scene, scene.View.(view)
	s.game, s.terrain = &s.view.game, s.view.Terrain
	s.active, s.noCursor = len(scene.Moves) > 0, !s.seated() || scene.Over()

	if first {
		s.cursor = s.resting[s.side()]
		s.steady = scene.Mode == modeHotseat && s.seated() && s.console.Pref(prefSteady) == yes
		s.newcomer = scene.Mode != modeVersus && s.seated() && s.console.Pref(prefLearned) != yes
	} else if s.side() != wasSide {
		s.resting[wasSide], s.cursor = s.cursor, s.resting[s.side()]
	}
	if first || !scene.Over() {
		s.face()
	}
	if first || s.view.Played != was.Played {
		s.showTurn(!first && s.view.Played == was.Played+1)
	}
	if !s.active {
		s.partial = noTurn
	}
	if scene.Over() && s.newcomer && scene.Result[s.side()].Outcome == games.Win {
		s.newcomer = false
		s.console.SetPref(prefLearned, yes)
	}
}

func (s *screen) face() {
	if s.bottom = s.side(); s.steady {
		s.bottom = rules.White
	}
}

func (s *screen) toggleSteady() {
	value := ""
	if s.steady = !s.steady; s.steady {
		value = yes
	}
	s.console.SetPref(prefSteady, value)
	s.face()
}

func (s *screen) showTurn(fresh bool) {
	s.partial, s.last, s.lastAt = noTurn, nil, time.Time{}
	if n := len(s.view.recent); n > 0 {
		s.last = &s.view.recent[n-1]
		s.ownTurn = s.seated() && (s.scene.Mode == modeHotseat || s.last.before.Mover == s.side())
	}
	if fresh {
		s.lastAt = s.scene.At
	}
}

func (s *screen) Handle(in ui.Input) bool {
	switch {
	case s.guide != nil:
		s.handleGuide(in)
	case s.noCursor:
		return false
	case s.handle(in, func(t rules.Turn) { s.send(games.Move(t.String())) }, s.console.Notify):
	case in.Key == "o" && s.offered():
		s.console.Confirm(say.T("Accept the draw?", "무승부를 받아들일까요?"), moveDraw)
	case in.Key == "o":
		s.console.Confirm(say.T("Offer a draw?", "무승부를 제안할까요?"), moveDraw)
	case in.Key == "f" && s.scene.Mode == modeHotseat:
		s.toggleSteady()
	case in.Key == "g" && s.newcomer:
		s.guide = newGuide(s.console)
	default:
		return false
	}
	return true
}

func (s *screen) send(move games.Move) {
	_ = s.console.Play(move) // the frame shows a refusal
}

// handleGuide keeps every key from the frame, which would take it to mean the match.
func (s *screen) handleGuide(in ui.Input) {
	if s.guide.graduated() && in.Chooses() || !s.guide.Handle(in) && in.Backs() {
		s.guide, s.newcomer = nil, s.console.Pref(prefLearned) != yes
	}
}

func (s *screen) Keys() []ui.Hint {
	leaveGuide := ui.Hint{Keys: "esc", Does: say.T("back", "뒤로")}
	switch {
	case s.guide != nil && s.guide.graduated():
		return []ui.Hint{{Keys: "enter", Does: say.T("back to your match", "대국으로 돌아가기")}, leaveGuide}
	case s.guide != nil && s.guide.phase() == selecting:
		return append(s.guide.Keys(), leaveGuide)
	case s.guide != nil:
		return s.guide.Keys()
	case s.noCursor:
		return nil
	case s.phase() != selecting:
		return s.keys()
	}
	draw := ui.Hint{Keys: "o", Does: say.T("draw", "무승부")}
	hints := append(s.keys(), draw)
	if s.offered() {
		hints = append([]ui.Hint{draw}, s.keys()...)
	}
	if s.newcomer {
		hints = append(hints, ui.Hint{Keys: "g", Does: say.T("learn", "배우기")})
	}
	if s.steady {
		hints = append(hints, ui.Hint{Keys: "f", Does: say.T("turn board", "판 돌리기")})
	} else if s.scene.Mode == modeHotseat {
		hints = append(hints, ui.Hint{Keys: "f", Does: say.T("hold board", "판 고정")})
	}
	return hints
}

func (s *screen) Status() say.Text {
	if s.scene.Over() {
		return say.T("over", "끝")
	}
	return s.view.progress()
}

func (s *screen) Draw(c ui.Canvas) {
	if s.guide != nil {
		s.guide.Draw(c)
		return
	}
	l := newLayout(c)
	s.draw(l.board)
	s.drawColumn(l)
	if s.scene.Over() {
		s.drawEnd(l)
		return
	}
	s.drawPhases(l.phases)
	text, style := s.message()
	l.prompt.Paragraph(0, c.In(text), style)
	s.drawSubject(l)
	if s.scene.Mode == modeVersus && s.active && !s.lastAt.IsZero() {
		c.Bell(s.lastAt)
	}
}
