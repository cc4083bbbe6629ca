package herochess

import (
	"slices"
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
	story   []say.Text // the words of the last turns, the newest first, as far as they have been drawn

	resting    [2]rules.Square // each side's cursor, while the other has the keyboard
	steady     bool
	newcomer   bool
	notation   bool // the last turns are listed as programs write them
	inspecting bool // the cursor has moved since the last turn

	guide  *guide  // open over the match
	review *review // kept once begun, whether it is open or not
}

func newScreen(console games.Console) games.Screen {
	return &screen{console: console, resting: [2]rules.Square{rules.White.Haunt(), rules.Black.Haunt()}}
}

func (s *screen) seated() bool { return s.scene.Seat >= 0 }

func (s *screen) side() rules.Side { return rules.Side(max(s.scene.Seat, 0)) ^ s.view.Side }

// player is who plays a side. A puzzle's defence is nobody.
func (s *screen) player(side rules.Side) games.Player {
	if seat := int(side ^ s.view.Side); seat < len(s.scene.Players) {
		return s.scene.Players[seat]
	}
	return games.Player{}
}

// rival is the opponent, if it is one of the ladder's.
func (s *screen) rival() *rival {
	if rung := rungOf(s.player(s.view.Side.Other()).CPU); rung >= 0 {
		return &rivals[rung]
	}
	return nil
}

func (s *screen) againstCPU() bool { return s.player(s.side().Other()).CPU != "" }

// refuted reports whether a puzzle waits for its wrong turn to be taken back.
func (s *screen) refuted() bool { return s.view.puzzleView != nil && s.view.Refuted && !s.scene.Over() }

// offered reports whether someone at this keyboard can accept a draw.
func (s *screen) offered() bool {
	return s.seated() && (s.view.Offering[s.side().Other()] || s.view.Offering[s.side()] && s.scene.Mode == modeHotseat)
}

func (s *screen) Show(scene games.Scene) {
	first, was, wasSide := s.game == nil, s.view, s.side()
	s.scene, s.view = scene, scene.View.(view)
	s.game, s.terrain, s.hint, s.speed = &s.view.game, s.view.Terrain, s.view.hint, scene.Rate
	s.active, s.noCursor = len(scene.Moves) > 0 && !s.refuted(), !s.seated() || scene.Over() || s.refuted()

	if first {
		s.cursor = s.firstCursor()
		s.steady = scene.Mode == modeHotseat && s.seated() && s.console.Pref(prefSteady) == yes
		s.newcomer = scene.Mode != modeVersus && s.seated() && s.console.Pref(prefLearned) != yes
	} else if s.side() != wasSide {
		s.resting[wasSide], s.cursor = s.cursor, s.resting[s.side()]
	}
	if first || !scene.Over() {
		s.face()
	}
	if first || !slices.Equal(s.view.turns, was.turns) {
		s.showTurn(!first && s.view.Played == was.Played+1)
	}
	if !first && s.view.Played < was.Played {
		s.cursor = was.turns[s.view.Played].From
	}
	if s.hint != noTurn && s.hint != was.hint {
		s.cursor = s.hint.From
	}
	if !s.active {
		s.partial = noTurn
	}
	if scene.Over() && s.newcomer && s.view.puzzleView == nil && scene.Result[scene.Seat].Outcome == games.Win {
		s.newcomer = false
		s.console.SetPref(prefLearned, yes)
	}
}

// firstCursor is the side's usual square at the start, and in a given position its hero nearest to the enemy castle.
func (s *screen) firstCursor() rules.Square {
	if s.view.given == 0 || !s.active {
		return s.resting[s.side()]
	}
	castle := s.side().Other().Castle()
	return slices.MinFunc(s.game.Legal, func(a, b rules.Turn) int { return a.From.Distance(castle) - b.From.Distance(castle) }).From
}

func (s *screen) face() {
	if s.bottom = s.side(); s.steady {
		s.bottom = rules.White
	}
}

func (s *screen) showTurn(fresh bool) {
	s.partial, s.last, s.lastAt, s.story, s.inspecting = noTurn, nil, time.Time{}, s.story[:0], false
	if len(s.view.recent) == 0 {
		return
	}
	s.last = &s.view.recent[len(s.view.recent)-1]
	mover := s.last.before.Mover
	pickedHere := s.seated() && (s.scene.Mode == modeHotseat || mover == s.side())
	// A CPU answers a person too soon for the phases of the person's turn to be shown.
	answeredAtOnce := mover == s.view.Side && (s.view.puzzleView != nil || s.player(mover.Other()).CPU != "")
	if s.phased = !pickedHere && !answeredAtOnce; fresh {
		s.lastAt = s.scene.At
	}
}

func (s *screen) Status() say.Text {
	switch {
	case s.reviewing():
		return say.T("review", "복기")
	case s.view.puzzleView != nil && s.view.number > 0:
		return say.T("no. %d", "%d번").F(s.view.number)
	case s.scene.Over():
		return say.T("over", "끝")
	}
	return s.view.progress()
}

func (s *screen) Draw(c ui.Canvas) {
	switch {
	case s.guide != nil:
		s.guide.Draw(c)
		return
	case s.reviewing():
		s.review.Draw(c)
		return
	}
	l := newLayout(c)
	s.draw(l.board)
	s.drawPlayer(l.far, s.bottom.Other())
	s.drawPlayer(l.near, s.bottom)
	l.drawButtons(s.buttons())
	_, showing := s.shownPhase(c)
	if l.story.H > 0 {
		s.drawStory(l.story)
	}
	if l.full && !showing {
		s.drawTalk(l.talk)
	}
	switch {
	case showing:
		c.Suspense()
		s.drawPhases(l.phases)
		s.drawDetail(l)
	case s.scene.Over():
		s.drawEnd(l)
	default:
		s.drawPhases(l.phases)
		text, style := s.message()
		l.prompt.Paragraph(0, c.In(text), style)
		s.drawDetail(l)
	}
	if s.refuted() {
		l.board.Button(l.board.Bounds(), ui.Enter)
	}
	if s.scene.Mode == modeVersus && s.active && !s.lastAt.IsZero() {
		c.Bell(s.lastAt)
	}
}

// drawDetail fills the card. Where the story and the talk have no place of their own, they have the card until the player looks at a hero.
func (s *screen) drawDetail(l layout) {
	y := 0
	if !l.full && !s.inspecting && s.phase() == selecting {
		if l.story.H == 0 {
			y = s.drawStory(rows(l.card, 0, l.card.H))
		}
		if s.rival() != nil && l.card.H-y >= 2 {
			s.drawTalk(rows(l.card, y, l.card.H-y))
			return
		}
	}
	if y == 0 {
		s.drawSubject(l)
	}
}
