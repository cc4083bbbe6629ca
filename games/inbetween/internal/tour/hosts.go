package tour

import (
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/say"
)

// Host runs a table under a house rule. Every text but the name fits 38 cells.
type Host struct {
	ID   string
	Name say.Text
	Rule say.Text
	// These are what the host says as you sit down, win a hand, lose one, and clear the table.
	Hello, Groan, Gloat, Farewell say.Text

	rule houseRule
}

type houseRule uint8

const (
	gentle houseRule = iota + 1
	reshuffled
	quarterAtLeast
	oneFreeFold
	handsFewer
	noHearts
	wideHalved
	lowOdds
	oldestSleeps
	taxed
	noTricks
	doubleAtMost
)

const (
	gentleGap    = 4
	lowOddsLimit = 4
)

// Deck is the cards that the host deals from.
func (h *Host) Deck() card.Set {
	if h.rule == noHearts {
		return card.All &^ card.OfSuit(card.Hearts)
	}
	return card.All
}

// Silences reports whether the house rule puts a charm in a slot to sleep.
func (h *Host) Silences(slot int, charm *Charm) bool {
	_, trick := charm.Trick()
	return h.rule == oldestSleeps && slot == 0 || h.rule == noTricks && (trick || charm.shows != nil)
}

// Hosts lists the hosts. The first opens every tour, and the rest are drawn by their order, so the list is part of the rules.
var Hosts = []*Host{
	{
		ID: "granny-ok", Name: say.T("Granny Ok", "옥이 할머니"), rule: gentle,
		Rule:     say.T("No gap under 4, and no bet over half.", "틈은 4 이상, 걸기는 칩의 절반까지."),
		Hello:    say.T("Sit, dear. Have you eaten?", "어서 앉아. 밥은 먹었니?"),
		Groan:    say.T("Look at you! Just like your mother.", "아이고, 잘한다 우리 강아지."),
		Gloat:    say.T("There, there. Have a tangerine.", "괜찮다. 귤이나 하나 먹어라."),
		Farewell: say.T("Take one for the road, dear.", "가는 길에 하나 챙겨 가거라."),
	},
	{
		ID: "dr-han", Name: say.T("Dr. Han", "한 박사"), rule: reshuffled,
		Rule:     say.T("The deck is shuffled after every hand.", "한 판마다 덱을 다시 섞습니다."),
		Hello:    say.T("Count all you like. I shuffle.", "마음껏 세어 보게. 난 섞을 테니."),
		Groan:    say.T("An outlier. Nothing more.", "오차 범위 안이야."),
		Gloat:    say.T("As calculated.", "계산대로군."),
		Farewell: say.T("I must revise my paper.", "논문을 고쳐 써야겠군."),
	},
	{
		ID: "wild-boar", Name: say.T("Wild Boar", "멧돼지"), rule: quarterAtLeast,
		Rule:     say.T("Stake a quarter of your chips or more.", "칩의 4분의 1 이상을 걸어야 합니다."),
		Hello:    say.T("No nibbling at my table!", "내 판에서 깨작거리지 마!"),
		Groan:    say.T("Ha! Now that is a bet!", "크하! 그래야 판이지!"),
		Gloat:    say.T("Again! Bigger!", "한 번 더! 더 크게!"),
		Farewell: say.T("You have tusks after all.", "너도 엄니가 있었구나."),
	},
	{
		ID: "mr-bae", Name: say.T("Mr. Bae", "배 선생"), rule: oneFreeFold,
		Rule:     say.T("You start with only one free fold.", "공짜 패스 한 번으로 시작합니다."),
		Hello:    say.T("Nobody skips my class.", "내 수업에 결석은 없다."),
		Groan:    say.T("Correct. Show your work.", "정답. 풀이 과정도 써라."),
		Gloat:    say.T("See me after class.", "끝나고 교무실로 와라."),
		Farewell: say.T("A pass. Barely.", "합격이다. 턱걸이지만."),
	},
	{
		ID: "lightning", Name: say.T("Lightning", "번개"), rule: handsFewer,
		Rule:     say.T("You have two hands fewer.", "두 판이 줄어듭니다."),
		Hello:    say.T("Quick, the noodles are getting cold.", "빨리요, 짜장면 불어요."),
		Groan:    say.T("Whoa, I blinked!", "어, 방금 뭐였죠?"),
		Gloat:    say.T("Next, next, next!", "다음, 다음, 다음!"),
		Farewell: say.T("Keep the change. Bye!", "잔돈은 됐어요. 갑니다!"),
	},
	{
		ID: "madam-rose", Name: say.T("Madam Rose", "장 마담"), rule: noHearts,
		Rule:     say.T("The deck has no hearts.", "덱에 하트가 없습니다."),
		Hello:    say.T("Hearts? I have stolen them all.", "하트요? 내가 다 훔쳤죠."),
		Groan:    say.T("How charming of you.", "어머, 제법이네요."),
		Gloat:    say.T("Do not cry on the felt, darling.", "판 위에서 울지는 마요."),
		Farewell: say.T("They all leave in the end.", "다들 결국 떠나더라."),
	},
	{
		ID: "tailor", Name: say.T("The Tailor", "재단사"), rule: wideHalved,
		Rule:     say.T("A gap of 7 or more pays half.", "틈이 7 이상이면 배당이 절반입니다."),
		Hello:    say.T("Too wide. We shall take it in.", "품이 크군요. 좀 줄입시다."),
		Groan:    say.T("A perfect fit.", "딱 맞는군요."),
		Gloat:    say.T("Measure twice, bet once.", "두 번 재고 한 번 거세요."),
		Farewell: say.T("Winning suits you.", "승리가 잘 어울리십니다."),
	},
	{
		ID: "captain-ma", Name: say.T("Captain Ma", "마 선장"), rule: lowOdds,
		Rule:     say.T("No gap pays over ×4 before charms.", "기본 배당은 ×4까지입니다."),
		Hello:    say.T("No narrow straits on my ship.", "내 배는 좁은 물길로 안 가."),
		Groan:    say.T("We are taking on water!", "배에 물이 샌다!"),
		Gloat:    say.T("Overboard it goes.", "바다에 빠졌군."),
		Farewell: say.T("Fair winds, sailor.", "순풍을 비네."),
	},
	{
		ID: "monk", Name: say.T("The Monk", "큰스님"), rule: oldestSleeps,
		Rule:     say.T("Your oldest charm sleeps.", "가장 오래된 부적이 잠듭니다."),
		Hello:    say.T("Let go of what you have held longest.", "오래 쥔 것부터 내려놓으시게."),
		Groan:    say.T("This too shall pass.", "이 또한 지나가리."),
		Gloat:    say.T("Your load is lighter now.", "짐이 가벼워졌구려."),
		Farewell: say.T("Empty hands in, full hands out.", "빈손으로 와서 가득 들고 가는구려."),
	},
	{
		ID: "taxman", Name: say.T("The Taxman", "세무관"), rule: taxed,
		Rule:     say.T("Each deal takes a tenth of your chips.", "새 패마다 칩의 10분의 1을 뗍니다."),
		Hello:    say.T("Take your time. I bill for it.", "천천히 하세요. 다 청구되니까."),
		Groan:    say.T("You will declare that, of course.", "그거 신고하실 거죠?"),
		Gloat:    say.T("That is not deductible.", "공제 대상이 아닙니다."),
		Farewell: say.T("Your papers are in order.", "서류에 이상 없습니다."),
	},
	{
		ID: "officer-cha", Name: say.T("Officer Cha", "차 형사"), rule: noTricks,
		Rule:     say.T("Charms that see or add a move sleep.", "엿보거나 수를 더하는 부적은 잠듭니다."),
		Hello:    say.T("Hands where I can see them.", "손은 보이는 데 두시죠."),
		Groan:    say.T("Suspiciously lucky.", "운이 수상하게 좋은데."),
		Gloat:    say.T("Crime does not pay.", "꼬리가 길면 밟히는 법."),
		Farewell: say.T("You are free to go. For now.", "가도 좋습니다. 일단은."),
	},
	{
		ID: "shaman", Name: say.T("The Shaman", "선녀 보살"), rule: doubleAtMost,
		Rule:     say.T("No charm multiplies by more than 2.", "부적의 곱은 ×2까지입니다."),
		Hello:    say.T("Your little charms fear me.", "네 부적들이 날 무서워하는구나."),
		Groan:    say.T("Who is your ancestor?!", "조상님이 대체 누구시냐?!"),
		Gloat:    say.T("I saw that in a dream.", "내 꿈에서 이미 봤다."),
		Farewell: say.T("Go east. Luck waits there.", "동쪽으로 가라. 귀인이 있다."),
	},
}
