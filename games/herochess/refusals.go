package herochess

import (
	"slices"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

// whyIllegal names the first choice of an illegal turn that breaks a rule.
func whyIllegal(g *rules.Game, t rules.Turn) error {
	if err := checkHero(g, t.From); err != nil {
		return err
	}
	if err := checkStep(g, t.From, t.To); err != nil {
		return err
	}
	return say.No("After that step, the %s's ability cannot be used that way.", "그렇게 움직인 뒤에는 %s의 능력을 그렇게 쓸 수 없습니다.").
		F(heroes[g.On(t.From).Kind()].name)
}

func checkHero(g *rules.Game, from rules.Square) error {
	switch h := g.On(from); {
	case h.Side() != g.Mover:
		return say.No("You have no hero on %s.", "%s에는 내 영웅이 없습니다.").F(from)
	case g.Stunned(h):
		return say.No("Your %s is stunned.", "내 %s 기절해 있습니다.").F(asTopic(h))
	case !slices.ContainsFunc(g.Legal, func(t rules.Turn) bool { return t.From == from }):
		return say.No("Your %s has nowhere to step.", "내 %s 갈 수 있는 칸이 없습니다.").F(asTopic(h))
	}
	return nil
}

func checkStep(g *rules.Game, from, to rules.Square) error {
	switch {
	case slices.Contains(g.Legal, rules.Step(from, to)):
		return nil
	case from.Distance(to) != 1:
		return say.No("A step is one square up, down, left or right.", "상하좌우로 한 칸만 갈 수 있습니다.")
	case to == g.Mover.Castle():
		return say.No("That is your own castle.", "내 성으로는 갈 수 없습니다.")
	case g.On(to).Side() == g.Mover:
		return say.No("An ally stands on %s.", "%s에는 아군이 있습니다.").F(to)
	case g.On(from).Kind() == rules.Defender:
		return say.No("A Defender never attacks.", "디펜더는 공격하지 못합니다.")
	}
	return say.No("A Defender cannot be attacked.", "디펜더는 공격할 수 없습니다.")
}
