package herochess

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

func (s *screen) Handle(in ui.Input) bool {
	s.phased = false // an animation never holds up a key
	switch {
	case s.guide != nil:
		s.handleGuide(in)
	case s.reviewing():
		s.review.Handle(in)
	case s.refuted() && in.Chooses():
		s.send(moveRetry)
	case !s.noCursor && s.pick(in):
	case slices.ContainsFunc(s.commands(), func(h ui.Hint) bool { return h.Keys == string(in.Key) }):
		s.command(in.Key)
	default:
		return false
	}
	return true
}

// pick reports whether the input was for the board.
func (s *screen) pick(in ui.Input) bool {
	played := s.view.Played
	taken := s.handle(in, func(t rules.Turn) { s.send(games.Move(t.String())) }, s.console.Notify)
	s.inspecting = s.inspecting || taken && s.view.Played == played
	return taken
}

// commands lists the letter keys that work now, the most needed first.
func (s *screen) commands() []ui.Hint { return s.appendCommands(make([]ui.Hint, 0, 8)) } // inlined, it makes no garbage

func (s *screen) appendCommands(hints []ui.Hint) []ui.Hint {
	add := func(works bool, key string, does say.Text) {
		if works {
			hints = append(hints, ui.Hint{Keys: key, Does: does})
		}
	}
	playing, isPuzzle := !s.noCursor, s.view.puzzleView != nil
	_, canWork := s.console.(games.Worker)
	add(s.scene.Over() && s.view.Played > 0 && canWork, "r", say.T("review", "복기"))
	add(playing && s.offered(), "o", say.T("draw", "무승부"))
	add(playing, "t", say.T("danger", "위협"))
	add(playing && (isPuzzle || s.againstCPU()), "i", say.T("hint", "힌트"))
	add(playing && s.againstCPU(), "u", say.T("undo", "무르기"))
	add(playing && s.newcomer, "g", say.T("learn", "배우기"))
	add(playing && !isPuzzle && !s.offered(), "o", say.T("draw", "무승부"))
	add(playing && s.scene.Mode == modeHotseat && s.steady, "f", say.T("turn", "돌리기"))
	add(playing && s.scene.Mode == modeHotseat && !s.steady, "f", say.T("hold", "고정"))
	add((s.seated() || s.scene.Over()) && !s.notation, "m", say.T("moves", "기보"))
	add(s.notation, "m", say.T("words", "설명"))
	return hints
}

func (s *screen) command(key ui.Key) {
	switch key {
	case "r":
		s.openReview()
	case "t":
		s.threats = !s.threats
	case "i":
		s.askForHelp(say.T("Take a hint? This match will then earn no rank or stars.", "힌트를 볼까요? 이 판은 순위와 별을 받지 못합니다."), moveHint)
	case "u":
		s.askForHelp(say.T("Take your turn back? This match will then earn no rank or stars.", "한 수 무를까요? 이 판은 순위와 별을 받지 못합니다."), moveTakeback)
	case "g":
		s.guide = newGuide(s.console)
	case "o":
		question := say.T("Offer a draw?", "무승부를 제안할까요?")
		if s.offered() {
			question = say.T("Accept the draw?", "무승부를 받아들일까요?")
		}
		s.console.Confirm(question, moveDraw)
	case "f":
		s.toggleSteady()
	case "m":
		s.notation, s.inspecting = !s.notation, false
	}
}

// askForHelp asks first, unless the match has no rank left to lose.
func (s *screen) askForHelp(question say.Text, move games.Move) {
	if s.view.Helped || s.scene.Practice {
		s.send(move)
	} else {
		s.console.Confirm(question, move)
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

func (s *screen) send(move games.Move) {
	_ = s.console.Play(move) // the frame shows a refusal
}

// handleGuide keeps every key from the frame, which would take it to mean the match.
func (s *screen) handleGuide(in ui.Input) {
	if s.guide.graduated() && in.Chooses() || !s.guide.Handle(in) && in.Backs() {
		s.guide, s.newcomer = nil, s.console.Pref(prefLearned) != yes
	}
}

var backHint = ui.Hint{Keys: "esc", Does: say.T("back", "뒤로")}

// buttons are the keys that the panel itself shows.
func (s *screen) buttons() []ui.Hint {
	if s.phase() != selecting {
		return []ui.Hint{backHint, {Keys: "t", Does: say.T("danger", "위협")}}
	}
	return s.commands()
}

func (s *screen) Keys() []ui.Hint {
	switch {
	case s.guide != nil && s.guide.graduated():
		return []ui.Hint{{Keys: "enter", Does: say.T("back to your match", "대국으로 돌아가기")}, backHint}
	case s.guide != nil && s.guide.phase() == selecting:
		return append(s.guide.Keys(), backHint)
	case s.guide != nil:
		return s.guide.Keys()
	case s.reviewing():
		return s.review.Keys()
	case s.refuted() && s.seated():
		return []ui.Hint{{Keys: "enter", Does: say.T("try again", "다시 하기")}}
	case s.noCursor:
		return s.commands()
	case s.phase() != selecting:
		return s.keys()
	}
	// The panel has buttons for the first commands, which leaves the frame's row to the rest.
	const buttonsShown = 3
	keys, commands := s.keys(), s.commands()
	return slices.Concat(keys[:min(len(keys), 2)], commands[min(len(commands), buttonsShown):])
}
