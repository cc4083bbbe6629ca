package inbetween

import (
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// sweptPot is the least pot that is worth a star to win whole.
const sweptPot = 3_000

var goals = append(tourGoals(), moneyGoals...)

// moneyGoals are the goals of the modes that are played for won.
var moneyGoals = []games.Goal{
	{
		ID: "pot/win", Mode: potMode, Stars: 1, Name: say.T("Top of the Table", "판의 승자"),
		About: say.T("Gain more than both CPUs in Pot.", "판돈 모드에서 두 CPU보다 많이 땁니다."),
	},
	{
		ID: "pot/odds", Mode: potMode, Stars: 1, Name: say.T("By the Book", "정석대로"),
		About: say.T("Finish Pot with two bets or more, each with a chance over 50%.", "확률이 50%를 넘을 때만 두 번 이상 걸고 판돈 모드를 마칩니다."),
	},
	{
		ID: "pot/sweep", Mode: potMode, Stars: 1, Name: say.T("Clean Sweep", "싹쓸이"),
		About: say.T("Win a whole pot of ₩3,000 or more in one hand.", "₩3,000 이상인 판돈을 한 번에 모두 땁니다."),
	},
	{
		ID: "versus/win", Mode: versusMode, Options: games.Options{"seats": "4", "cpus": "3"}, Stars: 1, Name: say.T("Full House", "만석"),
		About: say.T("Play out the deck and win at a table of four or more.", "네 명 이상인 대전에서 카드를 다 쓸 때까지 겨뤄 이깁니다."),
	},
	{
		ID: "classic/whole", Mode: classicMode, Stars: 1, Name: say.T("Beat the House", "본전 사수"),
		About: say.T("End all 17 rounds no poorer. A blind bet mostly loses, and a fold is free.", "17판을 손해 없이 마칩니다. 보지 않고 걸면 대개 지고, 패스는 공짜입니다."),
	},
}

// award gives one star for a goal, if it was reached.
func award(recap *games.Recap, goal string, reached bool) {
	if reached {
		recap.Stars[goal] = 1
	}
}

// moneyRecap tells a match by what it gained, with a mark for each step of the money's history.
func moneyRecap(history []int64) games.Recap {
	const perRow = 20
	var picture strings.Builder
	for i, after := range history[1:] {
		if i > 0 && i%perRow == 0 {
			picture.WriteByte('\n')
		}
		switch before := history[i]; {
		case after > before:
			picture.WriteRune('▲')
		case after < before:
			picture.WriteRune('▽')
		default:
			picture.WriteRune('·')
		}
	}
	return games.Recap{Line: briefGain(history[len(history)-1] - history[0]), Picture: picture.String(), Stars: map[string]int{}}
}

func (c *classic) Recap(games.Seat) games.Recap {
	recap := moneyRecap(c.history)
	award(&recap, "classic/whole", c.deck.spent() && c.bankroll() >= c.history[0])
	return recap
}

func (t *table) Recap(seat games.Seat) games.Recap {
	p := &t.players[seat]
	result, _ := t.Result()
	recap, won := moneyRecap(p.history), result.Seats[seat].Outcome == games.Win
	award(&recap, "pot/win", t.bankroll && won)
	award(&recap, "pot/odds", t.bankroll && p.status == playing && p.goodBets >= 2 && p.badBets == 0)
	award(&recap, "pot/sweep", t.bankroll && p.swept)
	award(&recap, "versus/win", !t.bankroll && won && len(t.players) >= 4 && t.deck.spent())
	return recap
}
