package tour

import (
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/say"
)

// NarrowGap is the widest gap that counts as narrow, and wideGap the narrowest that counts as wide.
const (
	NarrowGap = 3
	wideGap   = 7
)

const seven = 6 // the rank

func when[T int | card.Set](condition bool, amount T) T {
	if condition {
		return amount
	}
	return 0
}

// AllCharms lists the charms. Offers are drawn by their order, so the list is part of the rules.
var AllCharms = []*Charm{
	// These change the odds.
	{
		ID: "totem", Name: say.T("Totem", "장승"),
		About: say.T("A card that equals a post wins too.", "기둥과 같은 숫자도 이깁니다."),
		wins:  func(p *Position) card.Set { return p.posts() },
	},
	{
		ID: "swing", Name: say.T("Swing", "그네"), power: aceHigh,
		About: say.T("Aces go high or low, and a third ace always wins.", "A는 위아래 다 되고, 셋째 장이 A면 이깁니다."),
		wins:  func(*Position) card.Set { return card.OfRank(card.Ace) },
	},
	{
		ID: "ladder", Name: say.T("Ladder", "사다리"),
		About: say.T("The two ranks above the high post win too.", "높은 기둥 바로 위의 두 숫자도 이깁니다."),
		wins:  func(p *Position) card.Set { return card.OfRanks(p.highRank()+1, p.highRank()+2) },
	},
	{
		ID: "dipper", Name: say.T("Dipper", "칠성"),
		About:  say.T("A third 7 always wins. A hand with a 7 pays ×7.", "셋째 카드가 7이면 이깁니다. 세 장에 7이 있으면 ×7."),
		wins:   func(*Position) card.Set { return card.OfRank(seven) },
		tenths: func(w win) int { return when(w.among(card.OfRank(seven)) > 0, 70) },
	},
	{
		ID: "lantern", Name: say.T("Lantern", "초롱"),
		About:  say.T("See the next suit. A post's suit pays ×2.", "다음 카드의 무늬가 보입니다. 기둥과 같은 무늬면 ×2."),
		shows:  func(next card.Card) card.Set { return card.OfSuit(next.Suit()) },
		tenths: func(w win) int { return when(w.among(card.OfSuit(w.third.Suit())) > 1, 20) },
	},

	// These change your choices.
	{
		ID: "fan", Name: say.T("Fan", "부채"), power: redraws, uses: 6,
		About: say.T("Redraw one post, six times a table.", "테이블마다 여섯 번 기둥 하나를 다시 뽑습니다."),
	},
	{
		ID: "torch", Name: say.T("Torch", "횃불"), power: burns, uses: 3,
		About: say.T("Burn a rank out of the deck, three times a table.", "숫자 하나를 덱에서 태웁니다. 테이블마다 세 번."),
	},
	{
		ID: "candle", Name: say.T("Candle", "촛불"),
		About: say.T("Three more hands at every table.", "테이블마다 세 판을 더 합니다."),
		sit:   func(p *Position, _ *Held) { p.Hands += 3 },
	},
	{
		ID: "broom", Name: say.T("Broom", "빗자루"),
		About: say.T("Eight more free folds at every table.", "테이블마다 공짜 패스가 여덟 번 늘어납니다."),
		sit:   func(p *Position, _ *Held) { p.Folds += 8 },
	},
	{
		ID: "purse", Name: say.T("Purse", "주머니"),
		About: say.T("Sit down with ×2 chips, next time ×3, and so on.", "시작 칩이 ×2, 다음엔 ×3으로 계속 늡니다."),
		sit:   func(p *Position, held *Held) { p.Chips *= int64(2 + held.Tables) },
	},
	{
		ID: "pig", Name: say.T("Pig", "돼지"), power: paidFold,
		About: say.T("A free fold adds a quarter to your chips.", "공짜 패스를 하면 칩이 4분의 1 늘어납니다."),
	},

	// These add to the pay, which helps a wide gap most.
	{
		ID: "ox", Name: say.T("Ox", "황소"),
		About: say.T("A gap of 7 or more pays +4.", "틈이 7 이상이면 배당 +4."),
		plus:  func(w win) int { return when(w.gap >= wideGap, 4) },
	},
	{
		ID: "shovel", Name: say.T("Shovel", "삽"),
		About: say.T("Each ♠ of the three cards pays +4.", "세 장 중 ♠ 한 장마다 배당 +4."),
		plus:  func(w win) int { return 4 * w.among(card.OfSuit(card.Spades)) },
	},
	{
		ID: "crown", Name: say.T("Crown", "왕관"),
		About: say.T("Each J, Q or K of the three cards pays +3.", "세 장 중 J, Q, K 한 장마다 배당 +3."),
		plus:  func(w win) int { return 3 * w.among(card.OfRanks(card.Jack, card.King)) },
	},
	{
		ID: "mouse", Name: say.T("Mouse", "생쥐"),
		About: say.T("A stake up to a quarter of your chips pays +5.", "칩의 4분의 1 이하를 걸면 배당 +5."),
		plus:  func(w win) int { return when(w.stake <= w.Share(4), 5) },
	},
	{
		ID: "toad", Name: say.T("Toad", "두꺼비"),
		About: say.T("A win pays +8 for each loss in a row before it.", "바로 앞에서 연달아 진 횟수마다 배당 +8."),
		plus:  func(w win) int { return -8 * w.Streak },
	},
	{
		ID: "jar", Name: say.T("Jar", "항아리"),
		About: say.T("Each free fold that you still have pays +1.", "남아 있는 공짜 패스 하나마다 배당 +1."),
		plus:  func(w win) int { return w.Folds },
	},
	{
		ID: "abacus", Name: say.T("Abacus", "주판"),
		About: say.T("Every seven cards gone from the deck pay +1.", "덱에서 나간 카드 일곱 장마다 배당 +1."),
		plus:  func(w win) int { return (card.Count - w.Deck.Len()) / 7 },
	},

	// These multiply the pay.
	{
		ID: "peach", Name: say.T("Peach", "복숭아"),
		About:  say.T("Each ♥ of the three cards doubles the pay.", "세 장 중 ♥ 한 장마다 배당이 두 배."),
		tenths: func(w win) int { return 10 << w.among(card.OfSuit(card.Hearts)) },
	},
	{
		ID: "kite", Name: say.T("Kite", "방패연"),
		About:  say.T("Wins in a row pay ×3, then ×5, and so on.", "연달아 이기면 ×3, ×5로 계속 오릅니다."),
		tenths: func(w win) int { return 10 + 20*w.Streak },
	},
	{
		ID: "needle", Name: say.T("Needle", "바늘"),
		About:  say.T("Gaps up to 3 pay triple, and their posts win too.", "틈이 3 이하면 세 배, 기둥과 같은 숫자도 이깁니다."),
		wins:   func(p *Position) card.Set { return when(p.Gap(Inside) <= NarrowGap, p.posts()) },
		tenths: func(w win) int { return when(w.gap <= NarrowGap, 30) },
	},
	{
		ID: "bowl", Name: say.T("Bowl", "사발"),
		About:  say.T("A gap of 4, 5 or 6 pays four times as much.", "틈이 4, 5, 6이면 배당이 네 배."),
		tenths: func(w win) int { return when(w.gap > NarrowGap && w.gap < wideGap, 40) },
	},
	{
		ID: "tiger", Name: say.T("Tiger", "호랑이"),
		About:  say.T("A stake of half your chips or more pays ×3.", "칩의 절반 이상을 걸면 ×3."),
		tenths: func(w win) int { return when(w.stake >= w.Share(2), 30) },
	},
	{
		ID: "rooster", Name: say.T("Rooster", "수탉"),
		About:  say.T("Your first three bets at a table pay ×4.", "테이블에서 처음 거는 세 판은 ×4."),
		tenths: func(w win) int { return when(w.Bets < 3, 40) },
	},
	{
		ID: "moon", Name: say.T("Moon", "보름달"),
		About:  say.T("The last three hands of a table pay ×6.", "테이블의 마지막 세 판은 ×6."),
		tenths: func(w win) int { return when(w.Hands <= 3, 60) },
	},
	{
		ID: "twins", Name: say.T("Twins", "쌍둥이"),
		About:  say.T("Posts of one colour pay ×2.5.", "두 기둥의 색이 같으면 ×2.5."),
		tenths: func(w win) int { return when(w.Low.Red() == w.High.Red(), 25) },
	},
	{
		ID: "rainbow", Name: say.T("Rainbow", "무지개"),
		About: say.T("Three cards of three suits pay ×3.", "세 장의 무늬가 모두 다르면 ×3."),
		tenths: func(w win) int {
			return when(w.Low.Suit() != w.High.Suit() && w.among(card.OfSuit(w.third.Suit())) == 1, 30)
		},
	},
	{
		ID: "arrow", Name: say.T("Arrow", "화살"),
		About: say.T("A card one rank from a post pays ×5.", "기둥 바로 옆 숫자가 나오면 ×5."),
		tenths: func(w win) int {
			low, high := w.third.Rank()-w.Low.Rank(), w.third.Rank()-w.highRank()
			return when(low*low == 1 || high*high == 1, 50)
		},
	},
	{
		ID: "bamboo", Name: say.T("Bamboo", "대나무"),
		About:  say.T("Pays ×1.1, and grows by 0.1 with every win.", "×1.1에서 시작해 이길 때마다 0.1씩 자랍니다."),
		tenths: func(w win) int { return 11 + w.held.Wins },
	},
	{
		ID: "ice", Name: say.T("Ice", "얼음"),
		About:  say.T("Pays ×3, and melts by 0.5 after every table.", "×3에서 시작해 테이블마다 0.5씩 녹습니다."),
		tenths: func(w win) int { return 30 - 5*w.held.Tables },
	},

	// These are rare.
	{
		ID: "gate", Name: say.T("Gate", "대문"), Rare: true, power: betsOutside, uses: 4,
		About: say.T("Bet outside the posts, four times a table.", "두 기둥의 바깥쪽에 겁니다. 테이블마다 네 번."),
	},
	{
		ID: "clover", Name: say.T("Clover", "클로버"), Rare: true,
		About: say.T("A ♣ always wins.", "♣는 언제나 이깁니다."),
		wins:  func(*Position) card.Set { return card.OfSuit(card.Clubs) },
	},
	{
		ID: "owl", Name: say.T("Owl", "부엉이"), Rare: true,
		About: say.T("See whether the next card is above 7.", "다음 카드가 7보다 높은지 보입니다."),
		shows: func(next card.Card) card.Set {
			if next.Rank() > seven {
				return card.OfRanks(seven+1, card.King)
			}
			return card.OfRanks(card.Ace, seven)
		},
	},
	{
		ID: "fox", Name: say.T("Fox", "여우"), Rare: true, power: peeks, uses: 1,
		About: say.T("Peek at the next card, once a table.", "다음 카드를 엿봅니다. 테이블마다 한 번."),
	},
	{
		ID: "cat", Name: say.T("Cat", "고양이"), Rare: true, power: freeLoss, uses: 2,
		About: say.T("Your first two losses at a table cost no chips.", "테이블에서 처음 두 번은 져도 칩을 잃지 않습니다."),
	},
	{
		ID: "turtle", Name: say.T("Turtle", "거북이"), Rare: true, power: softLoss,
		About: say.T("A loss gives half the stake back.", "져도 건 칩의 절반을 돌려받습니다."),
	},
	{
		ID: "magpie", Name: say.T("Magpie", "까치"), Rare: true, power: freeWin, uses: 3,
		About: say.T("Your first three wins at a table use up no hand.", "테이블에서 처음 이긴 세 판은 판 수를 안 씁니다."),
	},
	{
		ID: "goblin", Name: say.T("Goblin", "도깨비"), Rare: true,
		About:  say.T("Every win pays ×3, but you have two hands fewer.", "모든 배당이 ×3. 대신 두 판이 줄어듭니다."),
		sit:    func(p *Position, _ *Held) { p.Hands -= 2 },
		tenths: func(win) int { return 30 },
	},
	{
		ID: "ginseng", Name: say.T("Ginseng", "산삼"), Rare: true,
		About:  say.T("Pays ×1.5, and grows by 0.3 after every table.", "×1.5에서 시작해 테이블마다 0.3씩 자랍니다."),
		tenths: func(w win) int { return 15 + 3*w.held.Tables },
	},
	{
		ID: "drum", Name: say.T("Drum", "장구"), Rare: true,
		About:  say.T("×2 if one other charm pays, ×3 if two do, and so on.", "다른 부적이 하나 터지면 ×2, 둘이면 ×3으로 오릅니다."),
		tenths: func(w win) int { return 10 + 10*w.othersPaying() },
	},
}
