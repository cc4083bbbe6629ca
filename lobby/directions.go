package lobby

import (
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

// directions are a player's own four direction keys, if any. A shortcut on one of them moves to its capital.
type directions string

func (a *app) directions() directions { return directions(a.me.Settings.Keys) }

func (d directions) has(key string) bool { return len(key) == 1 && strings.Contains(string(d), key) }

// read gives an input its direction.
func (d directions) read(in ui.Input) ui.Input {
	// A typed capital is in the text, and a click on its hint in the key.
	for _, letter := range [...]string{in.Text, string(in.Key)} {
		if small := strings.ToLower(letter); small != letter && d.has(small) && in.IsChar() {
			in.Key = ui.Key(small)
			return in
		}
	}
	in.Dir = d.of(in.Key)
	return in
}

// of is the direction that a key stands for. The player's own keys take the place of WASD and hjkl, but not of the arrows.
func (d directions) of(key ui.Key) ui.Dir {
	if d == "" || len(key) != 1 {
		return key.Dir()
	}
	return ui.Dir(strings.Index(string(d), string(key)) + int(ui.Up))
}

// label names the keys as this player must press them.
func (d directions) label(hints []ui.Hint) []ui.Hint {
	if d == "" {
		return hints
	}
	hints = slices.Clone(hints)
	for i, h := range hints {
		if d.has(h.Keys) {
			hints[i].Keys = strings.ToUpper(h.Keys)
		}
	}
	return hints
}

func (a *app) directionsItem() item {
	it := item{
		label: say.T("Direction keys", "방향키"), note: say.Raw("WASD, hjkl"), do: a.askForKeys, verb: changeHint.Does,
		about: say.T("The arrows always work as well.", "화살표 키는 언제나 쓸 수 있습니다."),
	}
	if keys := a.me.Settings.Keys; keys != "" {
		it.note = say.Raw(strings.Join(strings.Split(keys, ""), " "))
		it.about = say.Join(" ", it.about, say.T("For a shortcut on one of these keys, hold Shift.", "겹치는 단축키는 Shift와 함께 누르세요."))
	}
	return it
}

func (a *app) askForKeys() {
	const reserved = "?qxn"
	question := say.T("Type four keys: up, down, left, right. Leave it empty for WASD and hjkl.", "위, 아래, 왼쪽, 오른쪽 순서로 네 키를 입력하세요. 비워 두면 WASD와 hjkl입니다.")
	a.ask(question, 8, func(typed string) error {
		keys := strings.ToLower(strings.ReplaceAll(typed, " ", ""))
		for i, r := range keys {
			if len(keys) != 4 || r > '~' || strings.ContainsRune(reserved+keys[:i], r) {
				return say.No("Give four different letters or signs. ?, q, x and n are taken.", "서로 다른 영문자나 기호 네 개를 입력하세요. ?, q, x, n은 쓸 수 없습니다.")
			}
		}
		a.changeSettings(func(s *store.Settings) { s.Keys = keys })
		return nil
	}).Suggest(a.me.Settings.Keys)
}
