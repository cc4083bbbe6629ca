package bot

import "math"

// The odds are kept for chips from the target down to 1/1,048,576 of it, two steps to a halving.
const (
	stepsPerHalving = 2
	levels          = 20*stepsPerHalving + 1
	mostHands       = 13
	mostFolds       = 4 // more are counted as this many
)

// odds holds what a position is worth, which is about its chance to clear the table. A position
// is the hands left, the free folds left, and a level: the base 2 logarithm of the chips over the target.
type odds struct {
	worth  [mostHands + 1][mostFolds + 1][levels]float64
	double float64
}

func (o *odds) at(level float64, hands, folds int) float64 {
	below := -level * stepsPerHalving
	switch {
	case level >= 1:
		return o.double
	case level >= 0:
		return 1
	case below >= levels-1:
		return 0
	}
	row, i := &o.worth[min(hands, mostHands)][min(folds, mostFolds)], int(below)
	return row[i] + (row[i+1]-row[i])*(below-float64(i))
}

// solve fills the odds in from the last hand backwards, for a table that deals each typical hand equally often.
func (o *odds) solve(typical []prospect, hands int, offerFollows bool) {
	if o.double = 1; offerFollows {
		o.double = doubleWorth
	}
	shares := [...]float64{0.1, 0.25, 0.5, 1}
	moves := make([][len(shares)]struct{ up, down float64 }, len(typical))
	for i, hand := range typical {
		for j, share := range shares {
			moves[i][j].up, moves[i][j].down = math.Log2(1+share*hand.pay), math.Log2(1-share*hand.loss)
		}
	}
	for h := 1; h <= min(hands, mostHands); h++ {
		for f := range mostFolds + 1 {
			for step := range levels {
				level, sum := -(float64(step)+1e-6)/stepsPerHalving, 0.0
				folded := o.worth[h-1][0][step]
				if f > 0 {
					folded = o.worth[h][f-1][step]
				}
				for i, hand := range typical {
					best := folded
					for _, m := range moves[i] {
						best = max(best, hand.chance*o.at(level+m.up, h-1, f+1)+(1-hand.chance)*o.at(level+m.down, h-1, f))
					}
					sum += best
				}
				o.worth[h][f][step] = sum / float64(len(typical))
			}
		}
	}
}
