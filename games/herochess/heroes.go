package herochess

import (
	"unicode/utf8"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

var sideNames = [2]say.Text{say.T("White", "백"), say.T("Black", "흑")}

// heroes is how each kind is drawn and explained.
var heroes = [rules.Kinds]struct {
	figure  string   // four cells, standing on the plate
	plate   say.Text // four cells; the English holds the two letters
	name    say.Text
	ability say.Text
	aim     say.Text // what to do in the ability phase
}{
	rules.Magician: {
		"_╱╲✦", say.T(" Ma ", "마법"), say.T("Magician", "마법사"),
		say.T("Swaps places with any ally, however far away.", "아무리 멀리 있어도 아군 하나와 자리를 바꿉니다."),
		say.T("Pick an ally to swap with.", "자리를 바꿀 아군을 고르세요."),
	},
	rules.Reaper: {
		"◀━━┓", say.T(" Re ", "사신"), say.T("Reaper", "사신"),
		say.T("Removes one enemy on the eight squares around it, even a Defender.", "주위 여덟 칸의 적 하나를 없앱니다. 디펜더도 예외가 아닙니다."),
		say.T("Pick an enemy to remove.", "없앨 적을 고르세요."),
	},
	rules.Ninja: {
		"═••═", say.T(" Ni ", "닌자"), say.T("Ninja", "닌자"),
		say.T("Copies the ability of a hero around it, ally or enemy, but not a Ninja.", "주위에 있는 아군이나 적의 능력을 따라 씁니다. 닌자는 따라 하지 못합니다."),
		say.T("Pick a hero to copy.", "따라 할 영웅을 고르세요."),
	},
	rules.Ghost: {
		"(○○)", say.T(" Gh ", "고스"), say.T("Ghost", "고스트"),
		say.T("From the enemy's last rank, removes any enemy, then returns to its start and removes whoever is there.",
			"적진 끝 줄에서 아무 적이나 하나 없애고 시작 칸으로 돌아갑니다. 그 칸에 있던 영웅도 사라집니다."),
		say.T("Pick any enemy to remove.", "없앨 적을 아무나 고르세요."),
	},
	rules.Warrior: {
		"━╋══", say.T(" Wa ", "전사"), say.T("Warrior", "전사"),
		say.T("Stuns every enemy around it after each step. They cannot move until it steps again or falls.",
			"움직일 때마다 주위의 적을 모두 기절시킵니다. 전사가 다시 움직이거나 잡혀야 풀립니다."),
		say.Text{}, // it aims at nothing
	},
	rules.Defender: {
		"[╬╬]", say.T(" De ", "디펜"), say.T("Defender", "디펜더"),
		say.T("Slides along its rank or file. It never attacks, and only a Reaper's or Ghost's ability removes it.",
			"가로나 세로로 미끄러져 갑니다. 공격하지 못하며, 사신과 고스트의 능력으로만 없앨 수 있습니다."),
		say.T("Pick a square to slide to.", "미끄러져 갈 칸을 고르세요."),
	},
	rules.Knight: {
		" ┣▶▶", say.T(" Kn ", "기사"), say.T("Knight", "기사"),
		say.T("Pushes an ally around it one square, the way it just stepped. An enemy there is removed.",
			"주위의 아군 하나를 방금 움직인 방향으로 한 칸 밉니다. 그 칸의 적은 잡힙니다."),
		say.T("Pick an ally to push.", "밀어 줄 아군을 고르세요."),
	},
}

// withParticle is a hero's name, which in Korean is followed by the particle that suits its last sound.
func withParticle(h rules.Hero, afterVowel, afterConsonant string) say.Text {
	const finals = 28 // Unicode lists each syllable with no final consonant, and then with each of 27
	name := heroes[h.Kind()].name
	if last, _ := utf8.DecodeLastRuneInString(name.KO); (last-'가')%finals == 0 {
		name.KO += afterVowel
	} else {
		name.KO += afterConsonant
	}
	return name
}

func nameOf(h rules.Hero) say.Text    { return heroes[h.Kind()].name }
func asSubject(h rules.Hero) say.Text { return withParticle(h, "가", "이") }
func asObject(h rules.Hero) say.Text  { return withParticle(h, "를", "을") }
func asTopic(h rules.Hero) say.Text   { return withParticle(h, "는", "은") }

// letters are the two that name a kind.
func letters(k rules.Kind) string { return heroes[k].plate.EN[1:3] }
