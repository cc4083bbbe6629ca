package inbetween

import (
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// stakeField is where a stake is typed. Some letters are keys as well, so it takes care that a word
// typed by mistake stays a word, to be refused, and never becomes a bet.
type stakeField struct {
	console games.Console
	field   ui.Field
	most    int64
	typed   bool   // the text is the player's, not a suggestion
	allIn   string // the character that has just asked for all in, which may yet begin a word
}

func newStakeField(console games.Console) stakeField {
	return stakeField{console: console, field: ui.Field{Limit: 60}}
}

// ask starts a new question. A stake of 0 suggests nothing.
func (f *stakeField) ask(stake, most int64) {
	f.most = most
	f.suggest("")
	if stake > 0 && most >= minStake {
		f.suggest(say.Number(min(max(stake, minStake), most)))
	}
}

func (f *stakeField) suggest(text string) {
	f.field.Suggest(text)
	f.typed, f.allIn = false, ""
}

// inWord reports whether letters have been typed, after which f, n, q and x are letters too.
func (f *stakeField) inWord() bool {
	return f.typed && strings.Trim(f.field.Value(), "0123456789, ") != ""
}

func (f *stakeField) handle(in ui.Input) bool {
	isKey := !f.inWord()
	switch {
	case in.Key == ui.Enter:
		f.play("bet " + games.Move(f.field.Value()))
	case in.Key == ui.ArrowUp || in.Key == ui.WheelUp:
		f.raise(minStake)
	case in.Key == ui.ArrowDown || in.Key == ui.WheelDown:
		f.raise(-minStake)
	case isKey && (in.Key == "q" || in.Key == "x" || in.Key == "n"):
		return false
	case isKey && in.Key == "f":
		f.play(fold)
	case in.Key == "a" && !f.typed && f.allIn == "":
		f.ask(f.most, f.most)
		f.allIn = in.Text
	case in.Key == ui.Space && !f.typed: // must not wipe the suggestion
	default:
		return f.edit(in)
	}
	return true
}

func (f *stakeField) edit(in ui.Input) bool {
	if f.allIn != "" && in.IsChar() && (in.Key < "0" || in.Key > "9") {
		f.field.Set(f.allIn)
	}
	if !f.field.Handle(in) {
		return false
	}
	f.typed, f.allIn = f.field.Value() != "", ""
	return true
}

func (f *stakeField) raise(by int64) {
	stake, _ := parseAmount(f.field.Value()) // what is no number counts as nothing
	f.ask(max(min(max(stake, 0), f.most)+by, minStake), f.most)
}

func (f *stakeField) play(move games.Move) {
	if f.console.Play(move) != nil {
		f.suggest(f.field.Value()) // it stays to be read, and the next try replaces it
	}
}

func (f *stakeField) keys(allIn say.Text) []ui.Hint {
	folds := ui.Hint{Keys: "f", Does: say.T("fold", "패스")}
	if f.most < minStake {
		return []ui.Hint{folds}
	}
	hints := append(make([]ui.Hint, 0, 5), ui.Hint{Keys: "enter", Does: say.T("bet", "걸기")})
	if !f.inWord() {
		hints = append(hints, folds)
	}
	if !f.typed {
		hints = append(hints, ui.Hint{Keys: "a", Does: allIn})
	}
	hints = append(hints, ui.Hint{Keys: "↑↓", Does: say.Raw("±1,000")})
	if !f.inWord() {
		hints = append(hints, ui.Hint{Keys: "x", Does: say.T("resign", "기권")})
	}
	return hints
}

// draw shows the field from (x, y), and returns the x after it.
func (f *stakeField) draw(c ui.Canvas, x, y int) int {
	const width = 12
	x = c.Say(x, y, say.T("Stake", "걸 돈"), ui.Plain.Bold()) + 1
	c.Button(ui.Rect{X: x, Y: y, W: 3, H: 1}, ui.ArrowDown)
	x = c.Put(x, y, " ▾ ", ui.Cyan.Bold())
	x = c.Put(c.Put(x, y, "[", ui.Muted.Ink()), y, "₩", ui.Gold.Bold())
	f.field.Draw(c, x, y, width, ui.Gold.Bold())
	x = c.Put(x+width, y, "]", ui.Muted.Ink())
	c.Button(ui.Rect{X: x, Y: y, W: 3, H: 1}, ui.ArrowUp)
	return c.Put(x, y, " ▴ ", ui.Cyan.Bold())
}

func upTo(most int64) say.Text { return say.T("up to %s", "최대 %s").F(brief(most)) }
