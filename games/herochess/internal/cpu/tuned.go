package cpu

import "arcade.host/arcade/games/herochess/internal/rules"

// A tuned level judges a position by the tables below, counts a stun as part of an exchange, and
// looks a turn further when a castle is about to fall. Easy, Normal and Hard do none of this, so
// that their boards keep their meaning.
//
// The tables began as a regression on the results of CPU matches. They were then smoothed and made
// bolder, because the fitted values waited for the enemy and drew most matches against themselves.
// A fighter is a hero that could hit a castle: it is neither a Defender nor stunned.
var (
	// By kind: Magician, Reaper, Ninja, Ghost, Warrior, Defender, Knight.
	heroWorth    = [rules.Kinds]int{125, 160, 150, 115, 112, 85, 82}
	stunnedCost  = [rules.Kinds]int{60, 80, 68, 48, 46, 20, 36}
	advanceWorth = [rules.Kinds]int{2, 4, 3, 2, 3, 0, 2} // for each step nearer the enemy castle
	// For each enemy around a square that the hero can step to, when its side waits and when it is to move.
	reachWorth = [2][rules.Kinds]int{{0, 12, 3, 0, 8}, {0, 12, 5, 0, 12}}

	// By distance from the enemy castle.
	leadWorth   = [...][far + 1]int{1: {0, 130, 85, 60, 22, 10}, 2: {0, 130, 55, 24, 12, 5}} // the foremost fighter, by that castle's lives
	secondWorth = [far + 1]int{0, 30, 12, 6, 3}                                              // the next fighter
	swapWorth   = [far + 1]int{0, 20, 12, 6, 2}                                              // the foremost ally that the Magician can swap with
	openWorth   = [far + 1]int{0, 20, 20, 12, 8, 6, 4, 4, 4, 4, 4, 4, 4}                     // the foremost fighter, if no enemy fighter is as near

	ghostWorth = [rules.Ranks]int{70, 90, 32, 6, 2} // by distance from the last rank
)

const (
	far            = rules.Files + rules.Ranks // further than any square
	tunedLifeWorth = 140
	turnWorth      = 5
)

// relation is how two squares stand to each other.
type relation struct {
	distance uint8
	around   bool
	inReach  bool // one is around a square that is a step from the other
}

// relations are looked up, because working them out would take most of an evaluation.
var relations = func() (table [rules.Squares + 1][rules.Squares + 1]relation) {
	for a := range rules.Nowhere {
		for b := range rules.Nowhere {
			files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
			squared := files*files + ranks*ranks
			table[a][b] = relation{uint8(a.Distance(b)), squared <= 2, squared <= 5}
		}
	}
	return table
}()

func (s *searcher) evaluate(p *rules.Position) int {
	if !s.level.tuned {
		return evaluate(p)
	}
	own, ownLead, ownGuard := tunedStrength(p, p.Mover)
	other, otherLead, otherGuard := tunedStrength(p, p.Mover.Other())
	if ownLead < otherGuard {
		own += openWorth[ownLead]
	}
	if otherLead < ownGuard {
		other += openWorth[otherLead]
	}
	return own - other + turnWorth
}

// tunedStrength also returns how near the side's fighters come to the enemy castle, and to their own.
func tunedStrength(p *rules.Position, side rules.Side) (total, lead, guard int) {
	enemy, second, ally, reach := side.Other(), far, far, &reachWorth[0]
	if side == p.Mover {
		reach = &reachWorth[1]
	}
	lead, guard = far, far
	for kind := range rules.Kinds {
		h := side.Hero(kind)
		at := p.At(h)
		if at == rules.Nowhere {
			continue
		}
		from := &relations[at]
		away := int(from[enemy.Castle()].distance)
		total += heroWorth[kind] + advanceWorth[kind]*(rules.Ranks-away)
		if kind != rules.Magician {
			ally = min(ally, away)
		}
		switch {
		case p.Stunned(h):
			total -= stunnedCost[kind]
			continue
		case kind == rules.Defender:
			continue
		case kind == rules.Ghost:
			ranks := enemy.Castle().Rank() - at.Rank()
			total += ghostWorth[max(ranks, -ranks)]
		case reach[kind] > 0:
			for victim := range rules.Kinds {
				if from[p.At(enemy.Hero(victim))].inReach {
					total += reach[kind]
				}
			}
		}
		lead, second, guard = min(lead, away), min(second, max(lead, away)), min(guard, int(from[side.Castle()].distance))
	}
	if magician := side.Hero(rules.Magician); p.At(magician) != rules.Nowhere && !p.Stunned(magician) {
		total += swapWorth[ally]
	}
	return total + leadWorth[p.Lives[enemy]][lead] + secondWorth[second] + tunedLifeWorth*int(p.Lives[side]), lead, guard
}

// gain is what a turn wins at once. For a tuned level, that includes the enemies that it stuns.
func (s *searcher) gain(p *rules.Position, t rules.Turn) int {
	total := gain(p, t)
	if !s.level.tuned || p.Ability(t) != rules.Warrior {
		return total
	}
	for kind := range rules.Kinds {
		if h := p.Mover.Other().Hero(kind); relations[t.To][p.At(h)].around && p.At(h) != t.To && !p.Stunned(h) {
			total += stunnedCost[kind]
		}
	}
	return total
}
