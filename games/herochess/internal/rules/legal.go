package rules

// MostTurns is more than any position has, so a list of this capacity never grows.
const MostTurns = 512

// Turns appends every legal turn to a list.
func (p *Position) Turns(list []Turn) []Turn { return p.turns(list, true) }

// Attacks appends every turn that removes or stuns a hero or hits the castle, and few of the others. It is quicker than Turns.
func (p *Position) Attacks(list []Turn) []Turn { return p.turns(list, false) }

func (p *Position) turns(list []Turn, all bool) []Turn {
	if p.Lives[p.Mover] == 0 {
		return list
	}
	castle := p.Mover.Other().Castle()
	for kind := range Kinds {
		h := p.Mover.Hero(kind)
		from := p.at[h]
		if from == Nowhere || p.Stunned(h) {
			continue
		}
		for _, to := range beside[from] {
			mayHarm := kind != Magician && kind != Defender && (kind != Ghost || to.Rank() == castle.Rank())
			if (all || mayHarm || to == castle || p.on[to] != Nobody) && p.canStep(h, to) {
				list = p.withAbilities(list, kind, Step(from, to))
			}
		}
	}
	return list
}

// Lost reports whether the side to move has no legal turn, for whatever reason.
func (p *Position) Lost() bool {
	if p.Lives[p.Mover] == 0 {
		return true
	}
	for kind := range Kinds {
		h := p.Mover.Hero(kind)
		if p.at[h] == Nowhere || p.Stunned(h) {
			continue
		}
		for _, to := range beside[p.at[h]] {
			if p.canStep(h, to) {
				return false
			}
		}
	}
	return true
}

// Besieged reports whether the side to move has an enemy ready to hit its castle.
func (p *Position) Besieged() bool {
	for _, s := range beside[p.Mover.Castle()] {
		if h := p.on[s]; h.Side() == p.Mover.Other() && h.Kind() != Defender && !p.Stunned(h) {
			return true
		}
	}
	return false
}

func (p *Position) canStep(h Hero, to Square) bool {
	if to == h.Side().Other().Castle() {
		return h.Kind() != Defender
	}
	return p.canEnter(h, to)
}

// canEnter reports whether a hero can step or be pushed onto a square.
func (p *Position) canEnter(h Hero, s Square) bool {
	there := p.on[s]
	if there == Nobody {
		return p.vacant(s)
	}
	return there.Side() != h.Side() && there.Kind() != Defender && h.Kind() != Defender
}

// withAbilities appends a step, and the same step with each use of the ability.
func (p *Position) withAbilities(list []Turn, kind Kind, t Turn) []Turn {
	list = append(list, t)
	after := *p
	stand := after.Step(t.From, t.To)
	switch {
	case after.Lives[p.Mover.Other()] == 0:
		return list
	case kind != Ninja:
		return after.withTargets(list, kind, t, stand)
	}
	for _, t.Copy = range around[stand] {
		switch model := after.on[t.Copy]; {
		case model == Nobody:
		case model.Kind() == Warrior:
			list = append(list, t)
		default:
			list = after.withTargets(list, model.Kind(), t, stand)
		}
	}
	return list
}

// withTargets appends the turn once for each target of an ability, in the position after the step.
func (p *Position) withTargets(list []Turn, ability Kind, t Turn, stand Square) []Turn {
	enemy := p.Mover.Other()
	switch ability {
	case Magician:
		return p.withEachOf(list, p.Mover, t, stand)
	case Ghost:
		if stand.Rank() == enemy.Castle().Rank() {
			return p.withEachOf(list, enemy, t, stand)
		}
	case Reaper:
		for _, t.Target = range around[stand] {
			if p.on[t.Target].Side() == enemy {
				list = append(list, t)
			}
		}
	case Defender:
		for way, first := range beside[stand] {
			for t.Target = first; p.vacant(t.Target); t.Target = beside[t.Target][way] {
				list = append(list, t)
			}
		}
	case Knight:
		for _, t.Target = range around[stand] {
			if ally := p.on[t.Target]; ally.Side() == p.Mover && p.canEnter(ally, t.pushed()) {
				list = append(list, t)
			}
		}
	}
	return list
}

// withEachOf appends the turn aimed at each hero of a side, but for the one who makes it.
func (p *Position) withEachOf(list []Turn, side Side, t Turn, stand Square) []Turn {
	for kind := range Kinds {
		if t.Target = p.at[side.Hero(kind)]; t.Target != Nowhere && t.Target != stand {
			list = append(list, t)
		}
	}
	return list
}
