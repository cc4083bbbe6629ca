package herochess

import (
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

// words tells a turn in one sentence: "The Ninja copied the Defender and slid to c5."
// Each Korean clause is a past stem, which takes 고 in the middle of the sentence and 습니다 at its end.
func (t *playedTurn) words() say.Text { return t.wordsIn(say.T("The %s %s.", "%s %s습니다.")) }

// wordsIn puts the hero and its deeds into a sentence.
func (t *playedTurn) wordsIn(sentence say.Text) say.Text {
	p := &t.before
	var clauses []say.Text
	ability := t.abilityClauses()
	switch victim := p.On(t.To); {
	case t.hitsCastle() && p.Lives[p.Mover.Other()] == 1:
		clauses = append(clauses, say.T("brought the castle down", "성을 무너뜨렸"))
	case t.hitsCastle():
		clauses = append(clauses, say.T("hit the castle", "성을 공격했"))
	case victim != rules.Nobody:
		clauses = append(clauses, say.T("took the %s on %s", "%[2]s의 %[1]s 잡았").F(asObject(victim), t.To))
	case len(ability) == 0:
		clauses = append(clauses, say.T("stepped to %s", "%s 칸으로 갔").F(t.To))
	}
	if t.Copy != rules.Nowhere {
		clauses = append(clauses, say.T("copied the %s", "%s 따라 했").F(asObject(p.On(t.Copy))))
	}
	clauses = append(clauses, ability...)

	deeds := clauses[0]
	for i, clause := range clauses[1:] {
		joint := say.T("%s, %s", "%s고, %s")
		if i == len(clauses)-2 {
			joint = say.T("%s and %s", "%s고 %s")
		}
		deeds = joint.F(deeds, clause)
	}
	return sentence.F(asSubject(p.On(t.From)), deeds)
}

// abilityClauses tells what the turn's ability did, if anything.
func (t *playedTurn) abilityClauses() []say.Text {
	p, after := &t.before, t.before.After(t.Turn)
	h, target := p.On(t.From), p.On(t.Target)
	_, struck, crushed := p.Victims(t.Turn)
	var clause say.Text
	switch ability, stunned := p.Ability(t.Turn), after.StunnedBy(h); {
	case len(stunned) == 1:
		clause = say.T("stunned the %s", "%s 기절시켰").F(asObject(stunned[0]))
	case len(stunned) == 2:
		clause = say.T("stunned the %s and the %s", "%[1]s, %[2]s 기절시켰").F(nameOf(stunned[0]), asObject(stunned[1]))
	case len(stunned) > 2:
		clause = say.T("stunned %d heroes", "영웅 %d명을 기절시켰").F(len(stunned))
	case t.Target == rules.Nowhere:
		return nil
	case ability == rules.Magician:
		clause = say.T("swapped with the %s on %s", "%[2]s의 %[1]s 자리를 바꿨").F(withParticle(target, "와", "과"), t.Target)
	case ability == rules.Defender && t.Target == t.From:
		clause = say.T("slid back to %s", "%s 칸으로 도로 미끄러졌").F(t.Target)
	case ability == rules.Defender:
		clause = say.T("slid to %s", "%s 칸으로 미끄러졌").F(t.Target)
	case ability == rules.Knight && struck != rules.Nobody:
		clause = say.T("pushed the %s onto the %s", "%s 밀어 %s 잡았").F(asObject(target), asObject(struck))
	case ability == rules.Knight:
		clause = say.T("pushed the %s to %s", "%s %s 칸으로 밀었").F(asObject(target), after.At(target))
	default:
		clause = say.T("removed the %s on %s", "%[2]s의 %[1]s 없앴").F(asObject(target), t.Target)
	}
	switch {
	case p.Ability(t.Turn) != rules.Ghost:
		return []say.Text{clause}
	case crushed != rules.Nobody:
		return []say.Text{clause, say.T("fell on the %s on %s", "%[2]s의 %[1]s 덮쳤").F(asObject(crushed), after.At(h))}
	}
	return []say.Text{clause, say.T("returned to %s", "%s 칸으로 돌아갔").F(after.At(h))}
}
