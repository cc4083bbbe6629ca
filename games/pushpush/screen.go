package pushpush

import (
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush/internal/level"
)

// longestClick is the most steps that one click may send.
const longestClick = 1000

var directions = map[ui.Dir]level.Dir{ui.Left: level.Left, ui.Up: level.Up, ui.Right: level.Right, ui.Down: level.Down}

type screen struct {
	console games.Console
	scene   games.Scene
	view    view

	solvedAt time.Time // zero if the level was solved before the screen first saw it
	stroll   *stroll
	chosen   int    // the ball that the next click sends somewhere
	within   []bool // where it can go
	pasting  bool
	pasted   []byte
	mapOpen  bool

	// Draw leaves these for the next Draw and for clicks.
	corner  point // the square at the top left of the window
	size    int
	scrolls bool
}

func newScreen(console games.Console) games.Screen {
	return &screen{console: console, chosen: noSquare, size: 1}
}

func (s *screen) Show(scene games.Scene) {
	v := scene.View.(view)
	if s.view.position != nil && scene.Seq != s.scene.Seq {
		s.stroll, s.chosen, s.within = nil, noSquare, nil
		arrival := scene.At
		if scene.Seat == games.Watcher && v.justPasted > 1 {
			s.stroll = newStroll(v, v.justPasted, ofPaste, scene.At)
			arrival = s.stroll.end()
		}
		if v.position.Solved() {
			s.solvedAt = arrival
		}
	}
	s.scene, s.view = scene, v
}

func (s *screen) Status() say.Text {
	if s.view.Number == 0 {
		return say.Text{}
	}
	return say.T("level %d", "레벨 %d").F(s.view.Number)
}

func (s *screen) playing() bool { return s.scene.Seat != games.Watcher && !s.scene.Over() }

func (s *screen) Keys() []ui.Hint {
	export := ui.Hint{Keys: "e", Does: say.T("export", "내보내기")}
	switch {
	case s.scene.Seat == games.Watcher:
		return nil
	case s.scene.Over():
		return []ui.Hint{export}
	case s.pasting:
		return []ui.Hint{
			{Keys: "enter", Does: say.T("play it", "실행")},
			{Keys: "ctrl+u", Does: say.T("clear", "지우기")},
			{Keys: "esc", Does: say.T("cancel", "취소")},
		}
	}
	keys := []ui.Hint{{Keys: "u", Does: say.T("undo", "무르기")}}
	if s.can(moveRedo) {
		keys = append(keys, ui.Hint{Keys: "y", Does: say.T("redo", "다시 두기")})
	}
	if s.scrolls {
		keys = append(keys, ui.Hint{Keys: "m", Does: say.T("map", "지도")})
	}
	keys = append(keys, ui.Hint{Keys: "r", Does: say.T("restart", "처음부터")}, ui.Hint{Keys: "i", Does: say.T("hint", "힌트")})
	return append(keys, export, ui.Hint{Keys: "p", Does: say.T("paste", "붙여넣기")})
}

func (s *screen) can(move games.Move) bool { return slices.Contains(s.scene.Moves, move) }

// play reports whether the move was made. The frame shows why not.
func (s *screen) play(move games.Move) bool { return s.console.Play(move) == nil }

// playIfLegal keeps quiet about a held key that runs into a wall or the end of the history.
func (s *screen) playIfLegal(move games.Move) bool { return s.can(move) && s.play(move) }

func (s *screen) Handle(in ui.Input) bool {
	chosen := s.chosen
	s.chosen, s.within = noSquare, nil
	switch {
	case s.pasting && s.playing():
		s.edit(in)
	case in.Key == "e" && (in.Dir == 0 || s.scene.Over()):
		s.export()
	case !s.playing():
		return false
	case in.Dir != 0:
		s.playIfLegal(stepMove(directions[in.Dir]))
	case in.Key == "u" || in.Key == "z" || in.Key == ui.Backspace || in.Key == ui.WheelUp:
		s.playIfLegal(moveUndo)
	case in.Key == "y" || in.Key == ui.WheelDown:
		s.playIfLegal(moveRedo)
	case in.Key == "r" || in.Key == ui.Home:
		if s.playIfLegal(moveRestart) {
			s.console.Notify(say.T("Back at the start. Hold y to get your moves back.", "처음으로 돌아왔습니다. y를 누르고 있으면 다시 둡니다."))
		}
	case in.Key == "i" || in.Key == ui.Tab:
		switch {
		case s.view.Assisted:
			s.playIfLegal(moveHint)
		case s.scene.Mode == modeDaily:
			s.console.Confirm(say.T("With a hint, no run of today's level earns a star or a rank. Take one?",
				"힌트를 보면 오늘은 다시 풀어도 별과 순위가 없습니다. 볼까요?"), moveHint)
		default:
			s.console.Confirm(say.T("With a hint, this run earns no star and counts on no board. Take one?", "힌트를 보면 이 판은 별도 순위도 없습니다. 볼까요?"), moveHint)
		}
	case in.Key == "p":
		s.pasting = true
	case in.Key == ui.Paste:
		s.pasting = true
		s.edit(in)
	case in.Key == "m":
		s.mapOpen = !s.mapOpen
	case in.Key == ui.Click:
		s.click(point{s.corner.X + in.X/(2*s.size), s.corner.Y + in.Y/s.size}, chosen, in.At)
	case in.Backs() && s.mapOpen && s.scrolls:
		s.mapOpen = false
	default:
		return in.Backs() && chosen != noSquare
	}
	return true
}

func (s *screen) export() {
	if s.view.Moves == 0 {
		s.console.Notify(say.T("There are no moves to export yet.", "내보낼 풀이가 아직 없습니다. 먼저 움직여 보세요."))
		return
	}
	s.console.Export(say.T("Your moves in LURD", "LURD로 적은 풀이"), s.view.trail.String())
}

// edit gathers a solution. It is no ui.Field, which would rework a long text at every character.
func (s *screen) edit(in ui.Input) {
	switch in.Key {
	case ui.Esc:
		s.pasting, s.pasted = false, nil
	case ui.Enter:
		if len(s.pasted) == 0 || s.play(movePath+" "+games.Move(s.pasted)) {
			s.pasting, s.pasted = false, nil
		}
	case ui.Backspace:
		s.pasted = s.pasted[:max(len(s.pasted)-1, 0)]
	case "ctrl+u":
		s.pasted = nil
	default:
		text := strings.Join(strings.Fields(in.Text), "")
		switch {
		case strings.Trim(text, "lurdLURD0123456789()") != "":
			s.console.Notify(say.T("A solution holds only l, u, r, d, counts and brackets.", "풀이에는 l, u, r, d와 숫자, 괄호만 쓸 수 있습니다."))
		case len(s.pasted)+len(text) > level.MaxPath:
			s.console.Notify(say.T("That is more than %s characters.", "%s자를 넘습니다.").F(say.Number(level.MaxPath)))
		default:
			s.pasted = append(s.pasted, text...)
		}
	}
}

func (s *screen) click(at point, chosen int, now time.Time) {
	p := s.view.position
	if at.X >= p.W || at.Y >= p.H {
		return
	}
	square := at.square(p.Level)
	beside := slices.Index(p.Step[:], square-p.Player)
	var path []level.Dir
	ok := true
	switch {
	case !p.Floor[square] || square == chosen:
	case p.Ball[square] && beside >= 0 && p.CanMove(level.Dir(beside)):
		path = []level.Dir{level.Dir(beside)}
	case p.Ball[square]:
		s.chosen, s.within = square, p.Range(square)
	case chosen != noSquare:
		path, ok = p.Carry(chosen, square, longestClick)
	default:
		path, ok = p.Walk(square)
	}
	if !ok {
		s.console.Notify(say.T("There is no way there.", "거기로 가는 길이 없습니다."))
	}
	path = path[:min(len(path), longestClick)]
	for _, d := range path {
		if !s.playIfLegal(stepMove(d)) {
			return
		}
	}
	if len(path) > 1 {
		s.stroll = newStroll(s.view, len(path), afterClick, now)
	}
}
