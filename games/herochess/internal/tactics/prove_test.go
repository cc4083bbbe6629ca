package tactics

import (
	"testing"

	"arcade.host/arcade/games/herochess/internal/rules"
)

func TestWinners(t *testing.T) {
	for _, tc := range []struct {
		name, white, black string
		lives              uint8
		turns              int
		want               string
	}{
		{"the second hit", "Kn d9", "Ma a5", 1, 1, "d9d10"},
		{"one hit is not enough", "Kn d9", "Ma a5", 2, 1, ""},
		{"two hits", "Kn d9", "Ma a5", 2, 2, "d9d10"},
		{"the attacker is taken between them", "Kn d9", "Ma a5 Re f8", 2, 2, ""},
		{"the hit that removes the guard", "Re d9", "Kn e9 Ma a5", 2, 2, "d9d10:e9"},
		{"the last hero is stunned", "Wa a3", "Ma b5", 2, 1, "a3a4"},
	} {
		p := rules.Arrange(tc.white, tc.black)
		p.Lives[rules.Black] = tc.lives
		if got := rules.Notation(Winners(p, tc.turns)); got != tc.want {
			t.Errorf("%s: won by %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestDefences(t *testing.T) {
	for _, tc := range []struct {
		name, white, black string
		turns              int
		want               string
		escapes            bool
	}{
		{"taking the attacker escapes", "Kn d3", "Ma d2 De a9", 1, "d3d2", true},
		{"nothing helps", "Kn c3", "Ma c2 Re e1", 1, "c3c4 c3c2 c3b3 c3d3", false},
		{"a delay is better than none", "Kn b1", "Re c1 Kn f1", 2, "b1c1", false},
	} {
		p := rules.Arrange(tc.white, tc.black)
		p.Lives[rules.White] = 1
		if best, escapes := Defences(p, tc.turns); rules.Notation(best) != tc.want || escapes != tc.escapes {
			t.Errorf("%s: got %v, %v", tc.name, best, escapes)
		}
	}
}

func TestParseRefusesWhatIsNoPuzzle(t *testing.T) {
	for _, text := range []string{"", "0 a2a3", "4 a2a3", "two a2a3", "2 a2a4", "2 a2a3 a3a4"} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}
