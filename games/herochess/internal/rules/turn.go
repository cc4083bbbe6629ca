package rules

import "strings"

// Turn is a step and the choices of the ability after it. A choice not made is Nowhere.
type Turn struct {
	From, To Square
	Copy     Square // the hero whose ability a Ninja uses
	Target   Square
}

// Step is the turn that skips its ability.
func Step(from, to Square) Turn { return Turn{from, to, Nowhere, Nowhere} }

// String is the turn's notation: "d2d3", "g2g3:a2", "e5e6:d7:f7".
func (t Turn) String() string {
	text := t.From.String() + t.To.String()
	for _, choice := range [...]Square{t.Copy, t.Target} {
		if choice != Nowhere {
			text += ":" + choice.String()
		}
	}
	return text
}

// Notation writes turns with a space between each two.
func Notation(turns []Turn) string {
	texts := make([]string, len(turns))
	for i, t := range turns {
		texts[i] = t.String()
	}
	return strings.Join(texts, " ")
}

// Parse reads a turn's notation, legal or not. The position tells a Ninja's choices from the others'.
func (p *Position) Parse(text string) (t Turn, ok bool) {
	t = Step(Nowhere, Nowhere)
	t.From, text = cutSquare(text)
	t.To, text = cutSquare(text)
	choices := []*Square{&t.Copy, &t.Target}
	if h := p.on[t.From]; (h == Nobody || h.Kind() != Ninja) && strings.Count(text, ":") < 2 {
		choices = choices[1:]
	}
	for _, choice := range choices {
		if rest, found := strings.CutPrefix(text, ":"); found {
			if *choice, text = cutSquare(rest); *choice == Nowhere {
				return t, false
			}
		}
	}
	return t, t.From != Nowhere && t.To != Nowhere && text == ""
}

// Ability is the kind whose ability a legal turn uses: the hero's own, or the one that it copies.
func (p *Position) Ability(t Turn) Kind {
	if t.Copy != Nowhere {
		return p.on[t.Copy].Kind()
	}
	return p.on[t.From].Kind()
}

// pushed is where a Knight's push sends the target: one square in the direction of the step.
func (t Turn) pushed() Square {
	return t.Target.Shift(t.To.File()-t.From.File(), t.To.Rank()-t.From.Rank())
}

// Victims are the heroes that a legal turn removes: by its step, by its ability, and by a Ghost's
// return. Each may be Nobody.
func (p *Position) Victims(t Turn) (stepped, struck, crushed Hero) {
	stepped, struck, crushed = p.on[t.To], Nobody, Nobody
	if t.Target == Nowhere {
		return stepped, struck, crushed
	}
	switch p.Ability(t) {
	case Reaper:
		struck = p.on[t.Target]
	case Knight:
		if end := t.pushed(); end != t.From {
			struck = p.on[end]
		}
	case Ghost:
		struck = p.on[t.Target]
		if haunt := p.Mover.Haunt(); haunt != t.Target {
			crushed = p.on[haunt]
		}
	}
	return stepped, struck, crushed
}

// Step makes the first half of a legal turn, and returns where the hero then stands.
func (p *Position) Step(from, to Square) Square {
	h, enemy := p.on[from], p.Mover.Other()
	p.stuns[h] = 0
	if to == enemy.Castle() {
		p.Lives[enemy]--
		return from
	}
	p.move(h, to)
	return to
}

// After is the position that a legal turn leads to.
func (p *Position) After(t Turn) Position {
	after := *p
	after.Play(t)
	return after
}

// Play makes a legal turn.
func (p *Position) Play(t Turn) {
	h, ability, enemy := p.on[t.From], p.Ability(t), p.Mover.Other()
	stand := p.Step(t.From, t.To)
	p.Mover = enemy
	switch {
	case p.Lives[enemy] == 0:
	case ability == Warrior:
		for _, s := range around[stand] {
			if victim := p.on[s]; victim.Side() == enemy {
				p.stuns[h] |= 1 << victim.Kind()
			}
		}
	case t.Target == Nowhere:
	case ability == Magician:
		p.place(p.on[t.Target], stand)
		p.place(h, t.Target)
	case ability == Reaper:
		p.remove(p.on[t.Target])
	case ability == Ghost:
		p.remove(p.on[t.Target])
		p.move(h, h.Side().Haunt())
	case ability == Defender:
		p.move(h, t.Target)
	case ability == Knight:
		p.move(p.on[t.Target], t.pushed())
	}
}
