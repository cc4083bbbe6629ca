package inbetween

import (
	"context"
	"crypto/sha256"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// temperament is how a CPU bets, and who it seems to be.
type temperament struct {
	level     string
	trait     say.Text
	names     [2]say.Text // five CPUs at most, so no more than two are alike
	won, lost say.Text
	// stake is what it would like to bet. Anything under the minimum is a fold.
	stake func(v tableView, r *games.Rand) int64
}

var temperaments = []temperament{
	{
		level: "careful", trait: say.T("careful", "신중파"), stake: carefulStake,
		names: [2]say.Text{say.T("Granny Ok", "옥이 할머니"), say.T("Mr. Bae", "배 선생")},
		won:   say.T("Slow and steady.", "티끌 모아 태산이지."), lost: say.T("Oh, my heart.", "아이고, 내 돈."),
	},
	{
		level: "counting", trait: say.T("counting", "계산파"), stake: countingStake,
		names: [2]say.Text{say.T("Dr. Han", "한 박사"), say.T("Abacus", "주판알")},
		won:   say.T("As calculated.", "계산대로군."), lost: say.T("An outlier.", "오차 범위 안이야."),
	},
	{
		level: "reckless", trait: say.T("reckless", "기분파"), stake: recklessStake,
		names: [2]say.Text{say.T("Wild Boar", "멧돼지"), say.T("Lightning", "번개")},
		won:   say.T("Never in doubt!", "인생은 한 방!"), lost: say.T("Next one is mine!", "다음 판은 내 거야!"),
	},
}

func temperamentOf(level string) *temperament {
	for i := range temperaments {
		if temperaments[i].level == level {
			return &temperaments[i]
		}
	}
	return nil
}

// carefulStake counts no cards and waits for a wide gap.
func carefulStake(v tableView, _ *games.Rand) int64 {
	switch room := gap(v.Cards); {
	case room >= 10:
		return max(v.MaxBet/2, minStake)
	case room >= 8:
		return minStake
	}
	return 0
}

// countingStake knows the exact chance, and bets its edge times its money: the Kelly criterion.
func countingStake(v tableView, _ *games.Rand) int64 {
	edge := int64(2*v.Outs - v.Left)
	if edge <= 0 {
		return 0
	}
	return max(v.Money[v.Turn]*edge/int64(v.Left), minStake)
}

// recklessStake goes by mood, and takes the limit whenever the gap looks wide.
func recklessStake(v tableView, r *games.Rand) int64 {
	switch feel := gap(v.Cards) + r.IntN(3); {
	case feel >= 8:
		return v.MaxBet
	case feel >= 4:
		return max(v.MaxBet/2, minStake)
	}
	return 0
}

func think(_ context.Context, q games.Question) games.Move {
	v := q.View.(tableView)
	stake := temperamentOf(q.Level).stake(v, q.Rand)
	if stake = min(stake-stake%ante, v.MaxBet); stake < minStake {
		return fold
	}
	return bet(stake)
}

// lineup seats the people first and then the CPUs, each temperament in turn.
func lineup(people, cpus int) []string {
	seats := make([]string, people, people+cpus)
	for i := range cpus {
		seats = append(seats, temperaments[i%len(temperaments)].level)
	}
	return seats
}

// varyCompany changes which CPUs sit down. It goes by the seed's public hash, so it tells nothing of the deck.
func varyCompany(_ context.Context, setup *games.Setup, seed games.Seed) error {
	first := int(sha256.Sum256(seed[:])[0])
	for seat, level := range setup.Seats {
		if level != games.Person {
			setup.Seats[seat] = temperaments[(first+seat)%len(temperaments)].level
		}
	}
	return nil
}
