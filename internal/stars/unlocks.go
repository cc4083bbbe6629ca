package stars

import (
	"cmp"
	"maps"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

// Kind is what an unlock changes.
type Kind string

// The kinds of unlock.
const (
	Title Kind = "title"
	Color Kind = "color"
	Skin  Kind = "skin"
)

// Unlock is something that others see and that changes no odds. Stars are not spent on it: having enough is all that it takes.
type Unlock struct {
	Kind  Kind
	ID    string
	Name  say.Text // says what it is, too: "the title Sharp"
	Stars int

	Game    *games.Game     // of a skin
	Preview func(ui.Canvas) // of a skin
}

type title struct {
	id     string
	stars  int
	en, ko string
}

var titles = []title{
	{"rookie", 2, "Rookie", "새내기"},
	{"regular", 15, "Regular", "단골"},
	{"sharp", 34, "Sharp", "승부사"},
	{"bold", 55, "Bold", "강심장"},
	{"ace", 100, "Ace", "에이스"},
	{"master", 180, "Master", "달인"},
	{"legend", 300, "Legend", "전설"},
}

type color struct {
	id    string
	stars int
	ink   ui.Color
	name  say.Text
}

var colors = []color{
	{"green", 6, ui.Green, say.T("a green name", "초록색 이름")},
	{"blue", 24, ui.Blue, say.T("a blue name", "파란색 이름")},
	{"orange", 50, ui.Orange, say.T("an orange name", "주황색 이름")},
	{"purple", 82, ui.Purple, say.T("a purple name", "보라색 이름")},
	{"red", 130, ui.Red, say.T("a red name", "빨간색 이름")},
	{"pink", 230, ui.Accent, say.T("a pink name", "분홍색 이름")},
}

// Titled is a player's name with their title, if they show one: "mina the Sharp".
func Titled(name string, b store.Badge) say.Text {
	for _, t := range titles {
		if t.id == b.Title {
			return say.T("%s the %s", "%[2]s %[1]s").F(name, say.T(t.en, t.ko))
		}
	}
	return say.Raw(name)
}

// Ink is the colour of a player's name, or 0 for the terminal's own.
func Ink(b store.Badge) ui.Color {
	for _, c := range colors {
		if c.id == b.Color {
			return c.ink
		}
	}
	return 0
}

func listUnlocks(all []*games.Game) (unlocks []Unlock) {
	for _, t := range titles {
		unlocks = append(unlocks, Unlock{Kind: Title, ID: t.id, Stars: t.stars, Name: say.T("the title %s", "%s 칭호").F(say.T(t.en, t.ko))})
	}
	for _, c := range colors {
		unlocks = append(unlocks, Unlock{Kind: Color, ID: c.id, Stars: c.stars, Name: c.name})
	}
	for _, g := range all {
		for _, skin := range g.Skins {
			unlocks = append(unlocks, Unlock{Kind: Skin, ID: skin.ID, Stars: skin.Stars, Name: skin.Name, Game: g, Preview: skin.Preview})
		}
	}
	slices.SortStableFunc(unlocks, func(a, b Unlock) int { return cmp.Compare(a.Stars, b.Stars) })
	return unlocks
}

// Unlocks lists every unlock, the cheapest first. The caller must not change the list.
func (s *Service) Unlocks() []Unlock { return s.unlocks }

// Unlocked lists what a rise from one total of stars to another unlocks.
func (s *Service) Unlocked(from, to int) []Unlock {
	return s.unlocks[s.count(from):s.count(max(from, to))]
}

// Next is the first unlock that a total of stars does not reach, if there is one.
func (s *Service) Next(total int) (Unlock, bool) {
	if n := s.count(total); n < len(s.unlocks) {
		return s.unlocks[n], true
	}
	return Unlock{}, false
}

func (s *Service) count(total int) int {
	n, _ := slices.BinarySearchFunc(s.unlocks, total+1, func(u Unlock, stars int) int { return cmp.Compare(u.Stars, stars) })
	return n
}

// ChosenBy reports whether a player shows the unlock.
func (u Unlock) ChosenBy(a store.Account) bool {
	switch u.Kind {
	case Title:
		return a.Title == u.ID
	case Color:
		return a.Color == u.ID
	}
	return a.Skins[u.Game.ID] == u.ID
}

// Choose shows an unlock in place of any other of its kind, or with on false, shows none of that kind.
func (s *Service) Choose(id store.AccountID, u Unlock, on bool) error {
	return s.store.Write(func(t *store.Tx) error {
		a, err := t.LockAccount(id)
		if err != nil {
			return err
		}
		chosen := ""
		if on {
			chosen = u.ID
		}
		if on && a.Stars < u.Stars {
			return say.No("That takes %d stars, and you have %d.", "별 %d개가 필요합니다. 지금은 %d개입니다.").F(u.Stars, a.Stars)
		}
		skins := map[string]string{}
		maps.Copy(skins, a.Skins)
		switch u.Kind {
		case Title:
			a.Title = chosen
		case Color:
			a.Color = chosen
		case Skin:
			if skins[u.Game.ID] = chosen; !on {
				delete(skins, u.Game.ID)
			}
		}
		return t.SetLooks(id, a.Badge, skins)
	})
}
