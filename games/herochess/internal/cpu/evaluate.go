package cpu

import "arcade.host/arcade/games/herochess/internal/rules"

// Scores are in hundredths of an ordinary hero, for the side to move.
const (
	won       = 30_000 // less the turns it takes, so that a quicker win is better
	decided   = won - 2*maxPly
	lifeWorth = 160
	stunCost  = 24
)

var worth = [rules.Kinds]int{
	rules.Magician: 110, rules.Reaper: 145, rules.Ninja: 140, rules.Ghost: 100,
	rules.Warrior: 110, rules.Defender: 70, rules.Knight: 95,
}

// pressure is the worth of standing on a square, by side. It rises steeply near the enemy
// castle, because a hero left beside one wins in two turns.
var pressure = func() (table [2][rules.Squares]int) {
	byDistance := [...]int{0, 70, 48, 37, 30, 24, 19, 14, 10, 7, 4, 2, 0}
	for side := range rules.Side(2) {
		for s := range rules.Nowhere {
			table[side][s] = byDistance[s.Distance(side.Other().Castle())]
		}
	}
	return table
}()

func evaluate(p *rules.Position) int { return strength(p, p.Mover) - strength(p, p.Mover.Other()) }

func strength(p *rules.Position, side rules.Side) int {
	total, spearhead := lifeWorth*int(p.Lives[side]), 0
	for kind := range rules.Kinds {
		h := side.Hero(kind)
		at := p.At(h)
		if at == rules.Nowhere {
			continue
		}
		total += worth[kind]
		switch {
		case p.Stunned(h):
			total -= stunCost
		case kind != rules.Defender:
			total += pressure[side][at] / 2
			spearhead = max(spearhead, pressure[side][at])
		}
	}
	// The foremost hero counts again, and more against a castle that one hit brings down.
	if p.Lives[side.Other()] == 1 {
		return total + spearhead
	}
	return total + spearhead/2
}

// gain is what a turn wins at once, before any reply.
func gain(p *rules.Position, t rules.Turn) int {
	total, enemy := 0, p.Mover.Other()
	if t.To == enemy.Castle() {
		if p.Lives[enemy] == 1 {
			return won
		}
		total = lifeWorth
	}
	stepped, struck, crushed := p.Victims(t)
	prize := &prizes[p.Mover]
	return total + prize[stepped] + prize[struck] + prize[crushed]
}

// prizes is what removing each hero is worth to each side.
var prizes = func() (table [2][rules.Nobody + 1]int) {
	for side := range rules.Side(2) {
		for kind, value := range worth {
			h := side.Hero(rules.Kind(kind))
			table[side][h], table[side.Other()][h] = -value, value
		}
	}
	return table
}()
