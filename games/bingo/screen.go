package bingo

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

type screen struct {
	console games.Console
	scene   games.Scene
	view    view
	sides   []sideView // by seat
	editor  *editor    // while the player's board is being filled
	cursor  int
	called  time.Time // when the last call came, if it came while this screen was open
	gallery gallery
}

func (s *screen) Show(scene games.Scene) {
	v := scene.View.(view)
	switch calls := len(v.Calls); {
	case s.scene.View == nil:
		s.cursor = v.Size/2*v.Size + v.Size/2
	case calls > len(s.view.Calls):
		s.called = scene.At
	case calls < len(s.view.Calls):
		s.called = time.Time{}
	}
	if len(v.Calls) != len(s.view.Calls) {
		s.cursor = nextUnmarked(v.Marked, s.cursor)
	}
	s.scene, s.view, s.sides = scene, v, v.sides(scene.Seat)
	switch {
	case !s.playing() || v.Filled[0]:
		s.editor = nil
	case s.editor == nil:
		s.editor = newEditor(s.console, scene, &s.view)
	}
	if v.party() && scene.Over() {
		s.gallery.sumUp(&s.view, scene)
	}
}

// nextUnmarked is the cell itself, or if that has been marked the next one that can be called.
func nextUnmarked(marked []bool, cell int) int {
	for i := range marked {
		if next := (cell + i) % len(marked); !marked[next] {
			return next
		}
	}
	return cell
}

// playing reports whether the screen's seat is still in the match.
func (s *screen) playing() bool {
	return s.scene.Seat != games.Watcher && !s.sides[s.scene.Seat].Out && !s.scene.Over()
}

// calling reports whether the player has a board to call from, now or on their next turn.
func (s *screen) calling() bool { return s.playing() && s.view.Turn != nobody }

func (s *screen) Handle(in ui.Input) bool {
	switch {
	case s.editor != nil:
		return s.editor.handle(in)
	case !s.calling():
		return s.gallery.handle(in)
	case in.Dir != 0:
		s.cursor = step(s.view.Size, s.cursor, in.Dir)
	case in.Key == ui.Click:
		if s.cursor = in.Zone; len(s.scene.Moves) > 0 {
			_ = s.console.Play(callMove(s.cursor)) // the frame shows a refusal
		}
	case in.Chooses():
		_ = s.console.Play(callMove(s.cursor))
	default:
		return false
	}
	return true
}

func (s *screen) Keys() []ui.Hint {
	move := ui.Hint{Keys: "←↑↓→", Does: say.T("choose", "고르기")}
	switch {
	case s.editor != nil:
		return s.editor.keys()
	case !s.calling():
		return s.gallery.keys()
	case len(s.scene.Moves) == 0:
		return []ui.Hint{move}
	}
	return []ui.Hint{{Keys: "enter", Does: say.T("call", "부르기")}, move}
}

func (s *screen) Status() say.Text {
	if s.view.party() {
		return s.view.TopicName
	}
	return say.T("first to %d lines", "%d줄 빙고").F(s.view.Size)
}
