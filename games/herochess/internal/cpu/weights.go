package cpu

import "arcade.host/arcade/games/herochess/internal/rules"

// The terms of the fitted evaluation, each as the index of its first weight. A fighter is a
// hero that can hit a castle now: it is neither a Defender nor stunned.
const (
	kinds = int(rules.Kinds)
	near  = 6 // a distance of this or more counts as one and the same

	termHero    = 0                   // by kind: it is on the board
	termStunned = termHero + kinds    // by kind
	termAdvance = termStunned + kinds // by kind: for each step nearer the enemy castle
	termGuard   = termAdvance + kinds // by kind: it is within three steps of its own castle
	termLead    = termGuard + kinds   // by the enemy's lives, then the foremost fighter's distance from their castle
	termSecond  = termLead + 2*near   // by the next fighter's distance
	termSwap    = termSecond + near   // by the distance of the foremost ally that the Magician can swap with
	termGhost   = termSwap + near     // by the Ghost's distance from the last rank
	termFew     = termGhost + near    // by the number of fighters, if there are under three
	termReach   = termFew + 3         // by whether it is to move, then by kind: for each enemy around a square that it can step to
	termOpen    = termReach + 2*kinds // by the foremost fighter's distance, if no enemy fighter is as near their castle
	termPair    = termOpen + near     // the Magician has a Defender to send ahead
	termLife    = termPair + 1        // the castle has not been hit
	termTurn    = termLife + 1        // the side is to move
	terms       = termTurn + 1
)

// weights say what each term is worth. A score is their sum over the terms that hold.
type weights [terms]int

// distances and reaches are looked up, because working them out would take most of an evaluation.
var distances, reaches = func() (distances, reaches [rules.Squares + 1][rules.Squares + 1]uint8) {
	for a := range rules.Nowhere {
		for b := range rules.Nowhere {
			distances[a][b] = uint8(a.Distance(b))
			if files := a.File() - b.File(); a.Distance(b) <= 3 && files*files < 9 && (files != 0 || a.Distance(b) < 3) {
				reaches[a][b] = 1
			}
		}
	}
	return distances, reaches
}()

func (w *weights) evaluate(p *rules.Position) int {
	own, ownLead, ownGuard := w.strength(p, p.Mover)
	other, otherLead, otherGuard := w.strength(p, p.Mover.Other())
	if ownLead < otherGuard {
		own += w[termOpen+min(ownLead, near)-1]
	}
	if otherLead < ownGuard {
		other += w[termOpen+min(otherLead, near)-1]
	}
	return own - other + w[termTurn]
}

// strength also returns how near the side's fighters come to the enemy castle, and to their own.
func (w *weights) strength(p *rules.Position, side rules.Side) (total, lead, guard int) {
	const far = rules.Files + rules.Ranks
	enemy, fighters, second, ally := side.Other(), 0, far, far
	lead, guard = far, far
	for kind := range rules.Kinds {
		h, k := side.Hero(kind), int(kind)
		at := p.At(h)
		if at == rules.Nowhere {
			continue
		}
		away, home := int(distances[enemy.Castle()][at]), int(distances[side.Castle()][at])
		total += w[termHero+k] + w[termAdvance+k]*(rules.Ranks-away)
		if kind != rules.Magician {
			ally = min(ally, away)
		}
		if p.Stunned(h) {
			total += w[termStunned+k]
			continue
		}
		if home <= 3 {
			total += w[termGuard+k]
		}
		switch kind {
		case rules.Defender:
			continue
		case rules.Ghost:
			ranks := enemy.Castle().Rank() - at.Rank()
			total += w[termGhost+min(max(ranks, -ranks), near-1)]
		case rules.Reaper, rules.Ninja, rules.Warrior:
			if side == p.Mover {
				k += kinds
			}
			for victim := range rules.Kinds {
				total += w[termReach+k] * int(reaches[at][p.At(enemy.Hero(victim))])
			}
		}
		fighters++
		lead, second, guard = min(lead, away), min(second, max(lead, away)), min(guard, home)
	}
	total += w[termLead+near*int(p.Lives[enemy]/rules.CastleLives)+min(lead, near)-1] + w[termSecond+min(second, near)-1]
	if magician := side.Hero(rules.Magician); p.At(magician) != rules.Nowhere && !p.Stunned(magician) {
		total += w[termSwap+min(ally, near)-1]
		if p.At(side.Hero(rules.Defender)) != rules.Nowhere {
			total += w[termPair]
		}
	}
	if fighters < 3 {
		total += w[termFew+fighters]
	}
	if p.Lives[side] == rules.CastleLives {
		total += w[termLife]
	}
	return total, lead, guard
}

// fitted is what TestFitWeights printed.
var fitted = weights{
	134, 163, 150, 120, 113, 94, 72,
	-79, -104, -81, -60, -59, -21, -39,
	0, 3, 1, -1, 1, 0, 1,
	2, 0, 2, 1, -1, 2, 4,
	104, 61, 47, -6, -22, -77, 178, 56, 1, -17, -37, -48,
	40, 15, 12, 49, 57, 59,
	3, 24, 17, 4, 13, 19,
	58, 107, 9, -33, -38, -46,
	163, 30, -8,
	0, 17, 3, 0, 10, 0, 0, 0, 12, 3, 0, 11, 0, 0,
	-13, 23, 9, -23, 16, 0,
	-17, 111, 2,
}
