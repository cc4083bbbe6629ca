package inbetween

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

var (
	wentBroke  = say.T("You are broke.", "빈털터리가 되었습니다.")
	leftTable  = say.T("You left the table.", "자리에서 일어났습니다.")
	onTheTable = say.T("%s on the table…", "%s 걸었습니다. 과연…")
	tooLow     = say.T("Too low.", "너무 낮네요.")
	tooHigh    = say.T("Too high.", "너무 높네요.")
)

// screen becomes the screen of whichever mode it is first shown, and adds what all modes share.
type screen struct {
	games.Screen
	console    games.Console
	hash, seed string
	guard      repeatGuard
	decisive   []ui.Key  // the keys that must not act again when they are held
	keys       []ui.Hint // reused for each frame
}

func (s *screen) Show(scene games.Scene) {
	switch {
	case s.Screen != nil:
	case scene.Mode == classicMode:
		s.Screen, s.decisive = &classicScreen{stake: newStakeField(s.console)}, []ui.Key{ui.Enter}
	case scene.Mode == tourMode || scene.Mode == dailyMode:
		s.Screen, s.decisive = &tourScreen{console: s.console}, []ui.Key{ui.Enter, ui.Space, foldKey}
	default:
		s.Screen, s.decisive = &tableScreen{stake: newStakeField(s.console)}, []ui.Key{ui.Enter}
	}
	s.hash, s.seed = scene.SeedHash, scene.Seed
	s.Screen.Show(scene)
}

func (s *screen) Handle(in ui.Input) bool {
	switch {
	case s.guard.repeats(in) && slices.Contains(s.decisive, in.Key):
		// The frame must not get it either, since Enter after the end pays for another match.
	case in.Key == seedKey:
		text := "SHA-256\n" + s.hash
		if s.seed != "" {
			text += "\n\nseed\n" + s.seed
		}
		s.console.Export(say.T("Check the deck", "덱 검증"), text)
	default:
		return s.Screen.Handle(in)
	}
	return true
}

const seedKey = "#"

func (s *screen) Keys() []ui.Hint {
	s.keys = append(append(s.keys[:0], s.Screen.Keys()...), ui.Hint{Keys: seedKey, Does: say.T("seed", "시드")})
	return s.keys
}

// size is one of the layouts that every mode has.
type size int

const (
	compact size = iota
	full
	large
)

// sizeOf picks the largest layout that fits. The full one leaves a row spare for a tmux status bar.
func sizeOf(c ui.Canvas) size {
	switch {
	case c.W >= 90 && c.H >= 30:
		return large
	case c.W >= 80 && c.H >= 20:
		return full
	}
	return compact
}
