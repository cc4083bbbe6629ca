package herochess

import (
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

// lesson is a small position for White, with a task.
type lesson struct {
	title        say.Text
	white, black string
	task, praise say.Text
	// solution is a way to do it, and the first turn of it is the hint.
	solution []string
	// done judges the position after the player's turn. Any turn that achieves it is right.
	done func(*rules.Position) bool
}

// removes is the task of removing Black's heroes of some kinds.
func removes(kinds ...rules.Kind) func(*rules.Position) bool {
	return func(p *rules.Position) bool {
		for _, kind := range kinds {
			if p.At(rules.Black.Hero(kind)) != rules.Nowhere {
				return false
			}
		}
		return true
	}
}

// reaches is the task of bringing one of White's heroes to a side of a castle.
func reaches(kind rules.Kind, owner rules.Side) func(*rules.Position) bool {
	return func(p *rules.Position) bool { return p.At(rules.White.Hero(kind)).Distance(owner.Castle()) == 1 }
}

// Only the last lesson has more than one turn, and an opponent that answers.
var lessons = []lesson{
	{
		title: say.T("The step", "한 칸 이동"), white: "Kn d4", black: "Ma d5 De f9",
		task: say.T("Every turn is a step of one square. Select your Knight, and step up onto the enemy Magician.",
			"차례마다 한 칸 움직입니다. 기사를 고른 뒤 위쪽의 적 마법사 칸으로 가 보세요."),
		praise: say.T("Taken! After its step, a hero may also use its ability. Let us meet them.",
			"잡았습니다! 움직인 뒤에는 능력도 쓸 수 있습니다. 하나씩 만나 봅시다."),
		solution: []string{"d4d5"}, done: removes(rules.Magician),
	},
	{
		title: heroes[rules.Reaper].name, white: "Re c4", black: "Kn c5 Wa d6 De f9",
		task: say.T("After its step, the Reaper removes an enemy around it. Take both the Knight and the Warrior in one turn.",
			"사신은 움직인 뒤 주위의 적 하나를 없앱니다. 한 수로 기사와 전사를 모두 잡아 보세요."),
		praise:   say.T("Two in one turn. Never linger near an enemy Reaper.", "한 수에 둘입니다. 적의 사신 곁에는 머물지 마세요."),
		solution: []string{"c4c5:d6"}, done: removes(rules.Knight, rules.Warrior),
	},
	{
		title: heroes[rules.Warrior].name, white: "Wa d4", black: "Re c6 Ni e6 De f9",
		task: say.T("The Warrior stuns every enemy around it, without being asked. Stun the Reaper and the Ninja at once.",
			"전사는 움직이면 저절로 주위의 적을 모두 기절시킵니다. 사신과 닌자를 한꺼번에 기절시켜 보세요."),
		praise:   say.T("They sleep until your Warrior steps again, or falls.", "전사가 다시 움직이거나 잡힐 때까지 둘은 꼼짝 못 합니다."),
		solution: []string{"d4d5"},
		done: func(p *rules.Position) bool {
			return p.Stunned(rules.Black.Hero(rules.Reaper)) && p.Stunned(rules.Black.Hero(rules.Ninja))
		},
	},
	{
		title: heroes[rules.Defender].name, white: "De a3", black: "Kn d3 Ma f9",
		task: say.T("The Defender slides in a straight line and cannot be attacked. Step down, then slide to d2 to guard your castle.",
			"디펜더는 직선으로 미끄러지고 공격받지 않습니다. 아래로 한 칸 간 뒤 d2로 미끄러져 성을 지키세요."),
		praise: say.T("The Knight must go around. Only a Reaper's or a Ghost's ability removes a Defender.",
			"기사는 돌아가야 합니다. 디펜더는 사신과 고스트의 능력으로만 없앨 수 있습니다."),
		solution: []string{"a3a2:d2"}, done: reaches(rules.Defender, rules.White),
	},
	{
		title: heroes[rules.Magician].name, white: "Ma b3 De d9", black: "Kn g6",
		task: say.T("Your Defender is at the enemy castle, but cannot attack. Step with the Magician, then swap the two.",
			"디펜더는 적의 성 앞에서도 공격을 못 합니다. 마법사를 움직인 뒤 둘의 자리를 바꿔 보세요."),
		praise:   say.T("Across the board in one turn. The enemy knows this trick too.", "한 수 만에 판을 건넜습니다. 적도 이 수를 압니다."),
		solution: []string{"b3b4:d9"}, done: reaches(rules.Magician, rules.Black),
	},
	{
		title: heroes[rules.Knight].name, white: "Kn c4 Gh d6", black: "Re d7 De f9",
		task: say.T("The Knight pushes an ally the way it stepped. Step up with the Knight, and push your Ghost onto the Reaper.",
			"기사는 자기가 간 방향으로 아군을 밉니다. 기사를 위로 움직이고 고스트를 사신 쪽으로 밀어 보세요."),
		praise:   say.T("Two heroes moved in one turn. A push works on a stunned ally too.", "한 수에 둘이 움직였습니다. 기절한 아군도 밀 수 있습니다."),
		solution: []string{"c4c5:d6"},
		done: func(p *rules.Position) bool {
			return removes(rules.Reaper)(p) && p.At(rules.White.Hero(rules.Knight)).String() != "c4"
		},
	},
	{
		title: heroes[rules.Ghost].name, white: "Gh b9", black: "Re f3 De f9",
		task: say.T("On the enemy's last rank, the Ghost removes any enemy at all. Step up to rank 10, and remove the Reaper.",
			"고스트는 적진 끝 줄에서 어느 적이든 없앱니다. 10번 줄로 올라가 사신을 없애 보세요."),
		praise: say.T("It is back on d2. Keep that square clear: whoever stands there is removed.",
			"고스트는 d2로 돌아왔습니다. 그 칸에 있던 영웅은 사라지니 비워 두세요."),
		solution: []string{"b9b10:f3"}, done: removes(rules.Reaper),
	},
	{
		title: heroes[rules.Ninja].name, white: "Ni d4", black: "Re e6 De f9",
		task: say.T("The Ninja borrows the ability of a hero around it. Step up, copy the Reaper, and aim at the Reaper itself.",
			"닌자는 주위 영웅의 능력을 빌립니다. 위로 간 뒤 사신을 따라 해서 그 사신을 없애 보세요."),
		praise:   say.T("Felled by its own scythe. The Ninja can copy allies as well.", "제 낫에 쓰러졌네요. 닌자는 아군도 따라 할 수 있습니다."),
		solution: []string{"d4d5:e6:e6"}, done: removes(rules.Reaper),
	},
	{
		title: say.T("The castle", "성 공격"), white: "Re d7 Wa c7 Ma f5", black: "De d9 Kn a4",
		task: say.T("Now the enemy moves too. Get beside the castle on d10 and step at it twice, before yours falls.",
			"이제 적도 움직입니다. 내 성이 무너지기 전에 d10의 성 옆으로 가서 두 번 공격하세요."),
		praise:   say.T("The castle is yours! You know all you need to take on the CPU.", "성을 무너뜨렸습니다! 이제 CPU와 겨뤄 보세요."),
		solution: []string{"d7d8:d9", "d8d9", "d9d10", "d9d10"},
		done:     func(p *rules.Position) bool { return p.Lives[rules.Black] == 0 },
	},
}
