package herochess

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/cpu"
	"arcade.host/arcade/games/kit/say"
)

// rival is a named opponent. Its place in rivals is its place in cpu.Ladder.
type rival struct {
	id    string
	face  string // at most seven cells
	name  say.Text
	style say.Text

	// What it says at the start, after it has done harm, after it has suffered some, and at the end.
	hello, gloat, wince, won, lost say.Text
}

var rivals = [len(cpu.Ladder)]rival{
	{
		"pip", "(o.o)", say.T("Pip", "핍"),
		say.T("Loves his Knight, and overlooks the rest.", "기사만 좋아하고 나머지는 자꾸 놓치는 종자입니다."),
		say.T("My first match too! Which way is your castle?", "저도 첫 대국이에요! 성이 어느 쪽이죠?"),
		say.T("Oh! Was I allowed to do that?", "앗! 이래도 되는 거였나요?"),
		say.T("I was going to need that.", "그거 쓰려던 건데."),
		say.T("I won? Wait until the horse hears.", "제가 이겼어요? 말한테 자랑해야지."),
		say.T("That was fun. Bram shouts more.", "재밌었어요. 브램은 더 시끄러워요."),
	},
	{
		"bram", "(>O<)", say.T("Bram", "브램"),
		say.T("Charges at your castle and never looks back.", "뒤도 돌아보지 않고 성으로 돌진합니다."),
		say.T("Plans are for people who walk. Charge!", "작전은 걷는 자들이나 짜는 것. 돌격!"),
		say.T("Out of my way!", "길을 비켜라!"),
		say.T("A scratch! Forward!", "긁혔을 뿐이다! 전진!"),
		say.T("I told you: straight ahead.", "말했잖나. 직진이라고."),
		say.T("So that is what a guard is for.", "수비가 이래서 필요하군."),
	},
	{
		"moss", "[-_-]", say.T("Moss", "모스"),
		say.T("Dozes, and blocks the way with his Defender.", "디펜더로 길을 막는 졸린 문지기입니다."),
		say.T("The gate is shut. Come back tomorrow.", "문 닫았습니다. 내일 오세요."),
		say.T("You left that lying about.", "흘리고 다니시길래요."),
		say.T("Mm. That woke me up.", "음. 잠이 확 깨네요."),
		say.T("Good. Now, my nap.", "됐군요. 이제 낮잠을."),
		say.T("Wipe your feet on the way in.", "들어올 때 발은 닦으세요."),
	},
	{
		"hilda", "d(`-')b", say.T("Hilda", "힐다"),
		say.T("Sees each reply, and leads with her Warrior.", "응수를 모두 읽고 전사로 기절시킵니다."),
		say.T("Stand close. This will not hurt for long.", "가까이 와. 오래 아프진 않아."),
		say.T("Guard up, recruit!", "가드 올려, 신병!"),
		say.T("Ha! A proper blow.", "하! 제대로 된 한 방이군."),
		say.T("Ask what I can take before you move.", "두기 전에 뭐가 잡힐지부터 봐."),
		say.T("You are no recruit. Go on up.", "신병이 아니었군. 올라가."),
	},
	{
		"wisp", "~(oo)~", say.T("Wisp", "위스프"),
		say.T("Sends her Ghost drifting towards your last rank.", "고스트를 끝 줄로 슬그머니 보냅니다."),
		say.T("Do not mind me. I am only passing through.", "신경 쓰지 마세요. 지나가는 길이에요."),
		say.T("Boo.", "왁."),
		say.T("I felt that. How unusual.", "아프네요. 신기해라."),
		say.T("Stay a while. Everybody does.", "좀 머물다 가요. 다들 그러거든요."),
		say.T("You saw right through me.", "제 속이 다 비쳤나 봐요."),
	},
	{
		"kage", "(=.=)~", say.T("Kage", "카게"),
		say.T("Sets traps, and borrows powers with his Ninja.", "함정을 파고 닌자로 능력을 빌려 씁니다."),
		say.T("Bring your best trick. I shall need it.", "제일 좋은 기술을 가져와. 내가 쓸 테니."),
		say.T("You were watching the other hand.", "다른 손을 보고 있었군."),
		say.T("I shall remember that one.", "그 수는 기억해 두지."),
		say.T("I learned it all from you.", "전부 너한테 배운 거다."),
		say.T("That one I cannot copy.", "그건 따라 할 수 없겠군."),
	},
	{
		"morrow", "{x_x}7", say.T("Morrow", "모로"),
		say.T("Looks far ahead, and lets his Reaper collect.", "멀리 내다보고 사신으로 거두어 갑니다."),
		say.T("Take your time. I have all of it.", "천천히 두게. 시간은 다 내 것이니."),
		say.T("Right on schedule.", "예정대로군."),
		say.T("That was not in my book.", "그건 내 명부에 없었는데."),
		say.T("Everyone gets here in the end.", "결국은 모두 여기로 오지."),
		say.T("Not today, then.", "오늘은 아닌가 보군."),
	},
	{
		"orla", "*(^-^)*", say.T("Orla", "오를라"),
		say.T("The archmage, who outplays the hard CPU.", "대마법사입니다. 어려움 CPU보다 강합니다."),
		say.T("I have read the last page. Shall we begin?", "결말은 이미 읽었어요. 시작할까요?"),
		say.T("Five turns ago, since you ask.", "궁금하다면, 다섯 수 전부터였어요."),
		say.T("Interesting. Do go on.", "흥미롭네요. 계속해 보세요."),
		say.T("Review it. You will see where it turned.", "복기해 보세요. 갈림길이 보일 거예요."),
		say.T("A new ending! The tower is yours.", "새로운 결말이네요! 탑은 당신 거예요."),
	},
}

// rungOf is a rival's place on the ladder, from 0. It is -1 for any other ID.
func rungOf(id string) int {
	return slices.IndexFunc(rivals[:], func(r rival) bool { return r.id == id })
}

var rivalOption = func() games.Option {
	option := games.Option{ID: optionRival, Name: say.T("Rival", "상대"), Default: rivals[0].id}
	for i, r := range rivals {
		option.Choices = append(option.Choices, games.Choice{ID: r.id, Name: say.Raw("%d %s").F(i+1, r.name)})
	}
	return option
}()

var sideOption = games.Option{
	ID: optionSide, Name: say.T("Your side", "내 진영"), Default: "white",
	Choices: []games.Choice{{ID: "white", Name: sideNames[0]}, {ID: "black", Name: sideNames[1]}},
}
