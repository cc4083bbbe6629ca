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
	editor  *editor // while the player's board is being filled
	cursor  int
	called  time.Time // when the last call came, if it came while this screen was open
}

func (s *screen) Show(scene games.Scene) {
	v := scene.View.(view)
	switch calls := len(v.Calls); {
	case s.scene.View == nil:
		s.cursor = v.Size * v.Size / 2
	case calls > len(s.view.Calls):
		s.called = scene.At
	case calls < len(s.view.Calls):
		s.called = time.Time{}
	}
	s.scene, s.view = scene, v
	switch {
	case scene.Seat == games.Watcher || v.Filled[0] || scene.Over():
		s.editor = nil
	case s.editor == nil:
		s.editor = newEditor(s.console, scene, &s.view)
	}
}

// calling reports whether the player has a board to call from, now or on their next turn.
func (s *screen) calling() bool {
	return s.scene.Seat != games.Watcher && s.view.Turn != nobody && !s.scene.Over()
}

func (s *screen) Handle(in ui.Input) bool {
	switch {
	case s.editor != nil:
		return s.editor.handle(in)
	case !s.calling():
		return false
	case in.Dir != 0:
		s.cursor = step(s.view.Size, s.cursor, in.Dir)
	case in.Key == ui.Click:
		if s.cursor = in.Zone; len(s.scene.Moves) > 0 {
			s.call()
		}
	case in.Chooses():
		s.call()
	default:
		return false
	}
	return true
}

// call moves the cursor on only after the player's own call, so that it never shifts under a key.
func (s *screen) call() {
	if s.console.Play(callMove(s.cursor)) != nil {
		return
	}
	for i := range s.view.Marked {
		if next := (s.cursor + i) % len(s.view.Marked); !s.view.Marked[next] {
			s.cursor = next
			return
		}
	}
}

func (s *screen) Keys() []ui.Hint {
	move := ui.Hint{Keys: "←↑↓→", Does: say.T("choose", "고르기")}
	switch {
	case s.editor != nil:
		return s.editor.keys()
	case !s.calling():
		return nil
	case len(s.scene.Moves) == 0:
		return []ui.Hint{move}
	}
	return []ui.Hint{{Keys: "enter", Does: say.T("call", "부르기")}, move}
}

func (s *screen) Status() say.Text { return say.T("first to %d lines", "%d줄 빙고").F(s.view.Size) }
