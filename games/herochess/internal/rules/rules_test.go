package rules

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// play makes turns that must be legal.
func play(t *testing.T, g *Game, turns string) {
	t.Helper()
	for text := range strings.FieldsSeq(turns) {
		turn, ok := g.Parse(text)
		if !ok || !slices.Contains(g.Legal, turn) || g.Ending() != "" {
			t.Fatalf("%s is not among %v, or comes after the ending %q", text, g.Legal, g.Ending())
		}
		g.Play(turn)
	}
}

func TestTurnsAndTheirEffects(t *testing.T) {
	for _, tc := range []struct{ name, white, black, turn, wantWhite, wantBlack string }{
		{"an attack removes", "Kn d4", "Ma d5 De a9", "d4d5", "Kn d5", "De a9"},
		{"the Magician swaps", "Ma a1 Kn g7", "De a9", "a1a2:g7", "Ma g7 Kn a2", "De a9"},
		{"the Reaper removes a Defender", "Re d4", "De e6 Ma a9", "d4d5:e6", "Re d5", "Ma a9"},
		{"the Defender slides", "De b2", "Ma b9", "b2b3:b8", "De b8", "Ma b9"},
		{"the Knight pushes onto an enemy", "Kn c4 Gh d6", "Re d7 De a9", "c4c5:d6", "Kn c5 Gh d7", "De a9"},
		{"the Ghost's return removes an ally", "Gh a9 Kn d2", "De g5 Ma g9", "a9a10:g5", "Gh d2", "Ma g9"},
		{"the Ghost's return removes an enemy", "Gh a9", "De d2 Ma g9 Kn g5", "a9a10:g9", "Gh d2", "Kn g5"},
		{"the Ghost that skips stays", "Gh a9", "Ma g9", "a9a10", "Gh a10", "Ma g9"},
		{"a Ninja returns to its own side's haunt", "Ni a9", "Gh b9 Ma g9", "a9a10:b9:g9", "Ni d2", "Gh b9"},
		{"a Ninja swaps with its own allies", "Ni d4 Kn a1", "Ma e6", "d4d5:e6:a1", "Ni a1 Kn d5", "Ma e6"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			g, want := NewGame(Arrange(tc.white, tc.black)), Arrange(tc.wantWhite, tc.wantBlack)
			play(t, g, tc.turn)
			if want.Mover = Black; g.Position != want {
				t.Errorf("heroes stand at %v, want %v", g.at, want.at)
			}
		})
	}
}

func TestWhatIsLegal(t *testing.T) {
	for _, tc := range []struct{ name, white, black, legal, illegal string }{
		{"a Defender neither attacks nor is attacked", "De d9 Kn f5", "Ma c9 De f6", "d9e9", "d9d10 d9c9 f5f6"},
		{"castles block", "De b1 Kn d2", "Ma a9", "b1a1:c1", "b1a1:d1 b1a1:e1 d2d1"},
		{"no push by or onto a Defender", "Kn c4 De b5 Gh d5", "Ma b6 De d6", "c4c5", "c4c5:b5 c4c5:d5"},
		{"no push into a castle", "Kn c7 Gh d9", "Ma a9", "c7c8", "c7c8:d9"},
		{"a Knight pushes the way it hit", "Kn c10 Gh c9", "Ma a9", "c10d10:c9", "c10d10:d9"},
		{"a Ghost needs the last rank", "Gh a8", "Ma g9", "a8a9", "a8a9:g9"},
		{"a Ninja copies no Ninja, and a Warrior always", "Ni d4 Wa c5", "Ni g9", "d4d5:c5", "d4d5:g9 d4d5:c5:g9"},
		{"a copy needs a target", "Ni d4 Re c5", "Ma a9", "d4d5", "d4d5:c5"},
	} {
		g := NewGame(Arrange(tc.white, tc.black))
		for turns, want := range map[string]bool{tc.legal: true, tc.illegal: false} {
			for text := range strings.FieldsSeq(turns) {
				if turn, _ := g.Parse(text); slices.Contains(g.Legal, turn) != want {
					t.Errorf("%s: %s legal = %v", tc.name, text, !want)
				}
			}
		}
	}
}

func TestHowLongAStunLasts(t *testing.T) {
	for _, tc := range []struct {
		name, turns string
		stunned     bool
	}{
		{"while the Warrior stands", "d4d5 a9a8 g1g2", true},
		{"wherever the hero is moved", "d4d5 a9a8:e6", true},
		{"not once the Warrior steps away", "d4d5 a9a8 d5d4", false},
		{"afresh if it steps alongside", "d4d5 a9a8 d5e5", true},
		{"not once the Warrior falls", "d4d5 b6b5 g1g2 b5c5:d5", false},
		{"while a second stunner stands", "d4d5 a9a8 f5e5:d5 a8a9 d5d4", true},
	} {
		g := NewGame(Arrange("Wa d4 Ni f5 Kn g1", "Gh e6 Ma a9 Re b6"))
		play(t, g, tc.turns)
		if got := g.Stunned(Black.Hero(Ghost)); got != tc.stunned {
			t.Errorf("%s: stunned = %v", tc.name, got)
		}
	}
}

func TestEndings(t *testing.T) {
	for _, tc := range []struct {
		white, black, turns string
		want                Ending
	}{
		{"Kn c10", "Ma a1", "c10d10 a1a2", ""},
		{"Kn c10", "Ma a1", "c10d10 a1a2 c10d10", CastleFell},
		{"Wa d4", "Ma d6", "d4d5", NoTurn},
		{"Kn a1", "Ma g9", "a1a2 g9g8 a2a1 g8g9 a1a2 g9g8 a2a1 g8g9", Repetition},
	} {
		g := NewGame(Arrange(tc.white, tc.black))
		if play(t, g, tc.turns); g.Ending() != tc.want {
			t.Errorf("%s ends in %q, want %q", tc.turns, g.Ending(), tc.want)
		}
	}
}

func TestNoAbilityFollowsTheLastHit(t *testing.T) {
	p := Arrange("Re c10", "Ma c9")
	p.Lives[Black] = 1
	if turn, _ := p.Parse("c10d10:c9"); slices.Contains(p.Turns(nil), turn) {
		t.Error("the Reaper may strike after the castle has fallen")
	}
}

func TestParseRefusesWhatIsNoNotation(t *testing.T) {
	p := Start()
	for _, text := range []string{"", "d2", "d2d", "d0d1", "d2d11", "h2h3", "D2D3", "d2d3:", "d2d3 ", "d2d3:a:", "e2e3:d2:d3:d4", "d:d3", "한글"} {
		if turn, ok := p.Parse(text); ok {
			t.Errorf("%q reads as %v", text, turn)
		}
	}
}

func TestAnyGameStaysConsistent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewGame(Start())
		for i := 0; i < 120 && g.Ending() == ""; i++ {
			turn, before := rapid.SampledFrom(g.Legal).Draw(t, "turn"), g.Position
			if read, ok := g.Parse(turn.String()); !ok || read != turn {
				t.Fatalf("%v reads back as %v", turn, read)
			}
			stepped, struck, crushed := g.Victims(turn)
			g.Play(turn)
			for s := range Nowhere {
				if h := g.On(s); h != Nobody && (g.At(h) != s || s == White.Castle() || s == Black.Castle()) {
					t.Fatalf("after %v, hero %d is on %v and at %v", turn, h, s, g.At(h))
				}
				if h := before.On(s); h != Nobody && (g.At(h) == Nowhere) != (h == stepped || h == struck || h == crushed) {
					t.Fatalf("Victims is wrong about the hero on %v in %v", s, turn)
				}
			}
			if g.Key() == before.Key() {
				t.Fatalf("%v leaves the key unchanged", turn)
			}
		}
	})
}
