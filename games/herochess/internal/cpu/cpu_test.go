package cpu

import (
	"context"
	"slices"
	"testing"
	"unsafe"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
)

// brief searches as Hard does, on a budget that suits a test.
var brief = Level{depth: maxDepth, exchanges: maxExchanges, positions: 8_000, whim: 4}

func TestFindsTheTurn(t *testing.T) {
	for _, tc := range []struct {
		name, white, black string
		lives              [2]uint8
		want               []string
	}{
		{"fells the castle", "Kn c10 Re f5", "Wa f6 Ma g6 De a9", [2]uint8{2, 1}, []string{"c10d10"}},
		{"removes two at once", "Re d5 De a1", "Wa d6 Ma e7 De g10", [2]uint8{2, 2}, []string{"d5d6:e7"}},
		{"stuns the hero about to win", "Wa f3 Ma a7", "Kn d2 De g10", [2]uint8{1, 2}, []string{"f3e3"}},
		{"swaps in beside the castle", "Ma a1 De d9", "Kn a10 De g1", [2]uint8{2, 1}, []string{"a1a2:d9", "a1b1:d9"}},
	} {
		p := rules.Arrange(tc.white, tc.black)
		p.Lives = tc.lives
		for seed := range byte(3) {
			if got := brief.player(rules.NewGame(p), games.Seed{seed}.Rand()).Turn; !slices.Contains(tc.want, got.String()) {
				t.Errorf("%s: played %v, want one of %v", tc.name, got, tc.want)
			}
		}
	}
}

func TestRepeatsOnlyWhenBehind(t *testing.T) {
	for _, tc := range []struct {
		white, black string
		repeats      bool
	}{
		{"De a1", "De g10 Kn a10 Ma b10", true},
		{"De a1 Kn g1 Ma f1", "De g10", false},
	} {
		g := rules.NewGame(rules.Arrange(tc.white, tc.black))
		for _, text := range []string{"a1a2", "g10g9", "a2a1", "g9g10"} {
			turn, _ := g.Parse(text)
			g.Play(turn)
		}
		g.Play(Normal.player(g, games.Seed{}.Rand()).Turn)
		if got := g.Repeats() > 1; got != tc.repeats {
			t.Errorf("%s against %s: repeats = %v", tc.white, tc.black, got)
		}
	}
}

func TestLevelsAreInOrder(t *testing.T) {
	if got := tournament(Easy.player, random, 10).percent(); got < 75 {
		t.Errorf("easy scores %v%% against random play", got)
	}
	if got := tournament(newcomer, Easy.player, 10).percent(); got < 40 {
		t.Errorf("a newcomer scores %v%% against easy", got)
	}
	if got := tournament(Normal.player, Easy.player, 4).percent(); got < 75 {
		t.Errorf("normal scores %v%% against easy", got)
	}
}

func TestAnswersOnceTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := rules.NewGame(rules.Start())
	if choice := Hard.Choose(ctx, g, games.Seed{}.Rand()); !slices.Contains(g.Legal, choice.Turn) || choice.Positions > 512 {
		t.Errorf("got %+v, want a legal turn at the first check", choice)
	}
}

func TestSameSeedSameChoice(t *testing.T) {
	g := rules.NewGame(rules.Start())
	first, second := brief.player(g, games.Seed{5}.Rand()), brief.player(g, games.Seed{5}.Rand())
	if first != second || first.Positions > brief.positions+maxPly {
		t.Errorf("got %+v and %+v, want the same, within the budget", first, second)
	}
}

func TestSearchIsSmallAndAllocatesNothing(t *testing.T) {
	s, g := new(searcher), rules.NewGame(rules.Start())
	if size := unsafe.Sizeof(*s); size > 2<<20 {
		t.Errorf("a searcher takes %d bytes", size)
	}
	allocations := testing.AllocsPerRun(1, func() {
		s.reset(brief, g, nil)
		s.search(0, 4, -infinite, infinite)
	})
	if allocations != 0 || s.positions < 1000 {
		t.Errorf("%v allocations in %d positions", allocations, s.positions)
	}
}

// A level's board compares wins from any year, so the released levels must go on making the same turns.
func TestReleasedLevelsPlayAsTheyDid(t *testing.T) {
	const want = "b2b1:b7 c9c8:b9:b7 c2c3 c8d8:e9 e2e1 d8e8:f9:e5 a2b2:c3 e5e4 d3d4 b9b8 f2f3:e4 a9b9 d4d5 d9d8 g2f2:f3 " +
		"b9c9:b8 f3g3:d5 c9c8 e1e2 f9f8:f10 d2c2 g9f9:e9 e2e3 f9g9 f2f1 c8c7 d5d4:b2 b8c8:g9 g3f3 g9g8:d8"
	g, chance := rules.NewGame(rules.Start()), games.Seed{7}.Rand()
	var played []rules.Turn
	for i, level := range append(slices.Repeat([]Level{Easy, Normal, Normal, Easy}, 7), Hard, Hard) {
		played = append(played, level.player(g, chance).Turn)
		g.Play(played[i])
	}
	if got := rules.Notation(played); got != want {
		t.Errorf("the turns are %q", got)
	}
}
