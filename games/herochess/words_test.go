package herochess

import (
	"slices"
	"testing"

	"arcade.host/arcade/games/herochess/internal/rules"
)

func TestTurnsInWords(t *testing.T) {
	for _, tc := range []struct{ white, black, turn, en, ko string }{
		{"Kn a2", "Ma a9", "a2a3", "The Knight stepped to a3.", "기사가 a3 칸으로 갔습니다."},
		{"Kn a8", "Ma a9 De g9", "a8a9", "The Knight took the Magician on a9.", "기사가 a9의 마법사를 잡았습니다."},
		{"Ni c2", "De d4", "c2c3:d4:c5", "The Ninja copied the Defender and slid to c5.", "닌자가 디펜더를 따라 했고 c5 칸으로 미끄러졌습니다."},
		{"Ma a1 Kn g7", "De a9", "a1a2:g7", "The Magician swapped with the Knight on g7.", "마법사가 g7의 기사와 자리를 바꿨습니다."},
		{"Re d9", "De e10", "d9d10:e10", "The Reaper hit the castle and removed the Defender on e10.", "사신이 성을 공격했고 e10의 디펜더를 없앴습니다."},
		{"Wa d4", "Re c6 Ni e6", "d4d5", "The Warrior stunned the Reaper and the Ninja.", "전사가 사신, 닌자를 기절시켰습니다."},
		{"Wa d4", "Re c6 Ni e6 Ma d6", "d4d5", "The Warrior stunned 3 heroes.", "전사가 영웅 3명을 기절시켰습니다."},
		{"Ni d4 Wa e5", "Ma a9", "d4d5:e5", "The Ninja stepped to d5 and copied the Warrior.", "닌자가 d5 칸으로 갔고 전사를 따라 했습니다."},
		{"Kn c4 Gh d6", "Re d7", "c4c5:d6", "The Knight pushed the Ghost onto the Reaper.", "기사가 고스트를 밀어 사신을 잡았습니다."},
		{"Kn c4 Gh d6", "Re a9", "c4c5:d6", "The Knight pushed the Ghost to d7.", "기사가 고스트를 d7 칸으로 밀었습니다."},
		{"Gh a9", "Ma g9", "a9a10:g9", "The Ghost removed the Magician on g9 and returned to d2.", "고스트가 g9의 마법사를 없앴고 d2 칸으로 돌아갔습니다."},
		{
			"Gh a9 Kn d2", "Ma g9 Wa a10", "a9a10:g9", "The Ghost took the Warrior on a10, removed the Magician on g9 and fell on the Knight on d2.",
			"고스트가 a10의 전사를 잡았고, g9의 마법사를 없앴고 d2의 기사를 덮쳤습니다.",
		},
	} {
		p := rules.Arrange(tc.white, tc.black)
		turn, _ := p.Parse(tc.turn)
		if !slices.Contains(p.Turns(nil), turn) {
			t.Fatalf("%s is not legal", tc.turn)
		}
		if got := (&playedTurn{turn, p}).words(); got.EN != tc.en || got.KO != tc.ko {
			t.Errorf("%s is told as %+v", tc.turn, got)
		}
	}
}

func TestThreats(t *testing.T) {
	for _, tc := range []struct{ white, black, want string }{
		{"Kn a2", "Re g9", "Nothing can be removed or hit next turn."},
		{"Kn a2 De e4", "Re d6 Ma d2", "In danger next turn: Defender, the castle."},
		{"Kn a5 Ma g5", "Kn b8 De b7 Wa a7", "Nothing can be removed or hit next turn."},
		{"Kn b6 Ma g5", "Kn a9 Wa b7", "In danger next turn: Knight."},
		{"Kn a5 Ma g5 Re f5 Ni e5", "Gh a2", "In danger next turn: 4 heroes."},
	} {
		if got := threatWords(rules.Arrange(tc.white, tc.black), rules.White).EN; got != tc.want {
			t.Errorf("%s against %s: %q", tc.white, tc.black, got)
		}
	}
	tb := newTable(t, modeVersus, nil, 0)
	arrange(tb, "Kn a2 Ma d4", "Re d6")
	tb.Press("t")
	wantText(t, tb, "In danger next turn: Magician.", "‹ MA !", "‹ KN ›")
}

func TestACPUsTurnIsShownPhaseByPhase(t *testing.T) {
	tb := newTable(t, modeCPU, nil, 0)
	playTurns(t, tb, "b2b3:b8 c9c8:b8:c5")
	for _, want := range [][]string{{"▸1 Select", "» ni «"}, {"▸2 Step", "()"}, {"▸3 Ability", "? DE ?"}, {"▸3 Ability", "◆◆"}, {"Your turn.", "copied the Defender"}} {
		wantText(t, tb, want...)
		tb.Wait(phaseTime)
	}
	playTurns(t, tb, "a2a3 a9a8")
	tb.Press("d")
	wantText(t, tb, "Your turn.")
}
