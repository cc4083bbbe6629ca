package example

import (
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

type screen struct {
	console games.Console
	view    view
	over    bool
}

func (s *screen) Show(scene games.Scene) { s.view, s.over = scene.View.(view), scene.Over() }

func (s *screen) Status() say.Text { return say.Count(s.view.Tries, "try", "tries", "번") }

func (s *screen) Keys() []ui.Hint {
	if s.over {
		return nil
	}
	return []ui.Hint{{Keys: "1-9", Does: say.T("guess", "맞히기")}}
}

func (s *screen) Handle(in ui.Input) bool {
	if _, err := strconv.Atoi(string(in.Key)); err != nil || s.over {
		return false
	}
	_ = s.console.Play(games.Move(in.Key)) // the frame shows a refusal
	return true
}

func (s *screen) Draw(c ui.Canvas) {
	c = c.Middle(4*highest, 5)
	for n := s.view.Low; n <= s.view.High; n++ {
		tile, digit := ui.Rect{X: 4 * (n - 1), W: 3, H: 3}, strconv.Itoa(n)
		c.Box(tile, "", ui.Cyan.Ink()).Center(0, digit, ui.Plain.Bold())
		c.Button(tile, ui.Key(digit))
	}
	if s.view.Found {
		c.Center(4, c.In(say.T("That is it!", "정답입니다!")), ui.Green.Bold())
	}
}
