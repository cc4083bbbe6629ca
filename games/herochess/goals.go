package herochess

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/herochess/internal/tactics"
	"arcade.host/arcade/games/kit/say"
)

const (
	goalDouble  = "double"
	goalHaunt   = "haunt"
	goalSwift   = "swift"
	goalHotseat = "hotseat/seven"
	goalVersus  = "versus/castle"
	goalDaily   = "daily/first-try"

	swiftTurns = 8
)

func puzzleGoal(number int) string { return packName + "/" + strconv.Itoa(number) }

// cpuGoal names the win over a rival or a level of the CPU.
func cpuGoal(mode, level string) string { return mode + "/" + level }

var goals = sync.OnceValue(func() (all []games.Goal) {
	for i, r := range rivals {
		all = append(all, games.Goal{
			ID: cpuGoal(modeRivals, r.id), Name: say.T("Beat %s", "%s 이기기").F(r.name), About: r.style, Stars: 1 + i/3,
			Mode: modeRivals, Options: games.Options{optionRival: r.id},
		})
	}
	all[0].Intro = 4 * time.Minute
	for i, level := range levelOption.Choices {
		all = append(all, games.Goal{
			ID: cpuGoal(modeCPU, level.ID), Name: say.T("Beat the CPU: %s", "CPU 이기기: %s").F(level.Name), Stars: 1 + i,
			About: say.T("Win with no hint and no takeback.", "힌트와 무르기 없이 이기세요."),
			Mode:  modeCPU, Options: games.Options{optionCPU: level.ID},
		})
	}
	all = append(all,
		games.Goal{
			ID: goalDouble, Name: say.T("Two at a stroke", "일석이조"), Stars: 1, Mode: modeRivals,
			About: say.T("Remove two of a CPU's heroes in one turn.", "한 수로 CPU의 영웅 둘을 잡으세요."),
		},
		games.Goal{
			ID: goalHaunt, Name: say.T("Haunting", "유령의 습격"), Stars: 1, Mode: modeRivals,
			About: say.T("Against a CPU, strike from the last rank with your Ghost.", "CPU를 상대로 고스트를 끝 줄까지 보내 적을 없애세요."),
		},
		games.Goal{
			ID: goalSwift, Name: say.T("Swift siege", "속전속결"), Stars: 2, Mode: modeRivals,
			About: say.T("Beat a CPU in %d turns or fewer.", "%d수 안에 CPU를 이기세요.").F(swiftTurns),
		},
		games.Goal{
			ID: goalDaily, Name: say.T("Clear sight", "단번에"), Stars: 2, Mode: modeDaily,
			About: say.T("Solve a daily puzzle at the first try.", "오늘의 퍼즐을 한 번에 푸세요."),
		},
		games.Goal{
			ID: goalVersus, Name: say.T("Conqueror", "정복자"), Stars: 2, Mode: modeVersus,
			About: say.T("Bring down another player's castle.", "다른 사람의 성을 무너뜨리세요."),
		},
		games.Goal{
			ID: goalHotseat, Name: say.T("All seven", "일곱 영웅"), Stars: 1, Mode: modeHotseat,
			About: say.T("Between you, use every hero's ability in one match.", "한 대국에서 둘이 합쳐 일곱 영웅의 능력을 모두 쓰세요."),
		})
	for i, item := range builtIn()[0].Items {
		goal := games.Goal{
			ID: puzzleGoal(i + 1), Name: say.T("Puzzle %d", "퍼즐 %d").F(i + 1), Stars: lengthOf(item.Data),
			About: say.T("%s, at the first try.", "%s, 한 번에 찾아보세요.").F(item.Title),
			Mode:  modePuzzle, Pack: packName, Level: i + 1,
		}
		if i == 0 {
			goal.Intro = 40 * time.Second
		}
		all = append(all, goal)
	}
	return all
})

// starsOf is what a declared goal is worth.
func starsOf(id string) int {
	all := goals()
	return all[slices.IndexFunc(all, func(g games.Goal) bool { return g.ID == id })].Stars
}

func (m *match) Recap(seat games.Seat) games.Recap {
	side := m.sideOf(seat)
	recap := games.Recap{Line: m.recapLine(seat), Picture: m.army(side) + "\n" + m.army(side.Other()), Helped: m.helped}
	if m.helped {
		return recap
	}
	recap.Stars = map[string]int{}
	reach := func(id string, reached bool) {
		if reached {
			recap.Stars[id] = starsOf(id)
		}
	}
	won, feats := m.outcomes[side] == games.Win, m.feats(side)
	switch m.setup.Mode {
	case modeHotseat:
		reach(goalHotseat, feats.abilities == 1<<rules.Kinds-1)
	case modeVersus:
		reach(goalVersus, won && m.ending == rules.CastleFell)
	default:
		reach(cpuGoal(m.setup.Mode, m.setup.Seats[1]), won && seat == 0)
		reach(goalSwift, won && m.turnsBy(side) <= swiftTurns)
		reach(goalDouble, feats.double)
		reach(goalHaunt, feats.haunt)
	}
	return recap
}

func (m *match) recapLine(seat games.Seat) say.Text {
	side := m.sideOf(seat)
	outcome, turns := m.outcomes[side], say.Count(m.turnsBy(side), "turn", "turns", "수")
	switch rung := rungOf(m.setup.Seats[1]); {
	case outcome == games.Done:
		return say.T("called off", "대국 취소")
	case outcome == games.Draw:
		return say.T("a draw", "무승부")
	case m.setup.Mode == modeHotseat:
		if outcome == games.Loss {
			side = side.Other()
		}
		return say.T("%s won", "%s 승리").F(sideNames[side])
	case rung >= 0 && outcome == games.Win:
		return say.T("beat %s in %s", "%s에게 %s 승리").F(rivals[rung].name, turns)
	case rung >= 0:
		return say.T("lost to %s", "%s에게 패배").F(rivals[rung].name)
	case outcome == games.Win && m.turnsBy(side) == 0:
		return say.T("won", "승리")
	case outcome == games.Win:
		return say.T("won in %s", "%s 만에 승리").F(turns)
	}
	return say.T("lost", "패배")
}

// army pictures what a side has left: its castle's lives and its heroes.
func (m *match) army(side rules.Side) string {
	return tally("♥", "♡", int(m.game.Lives[side]), rules.CastleLives) + " " + tally("●", "·", m.game.Count(side), int(rules.Kinds))
}

func tally(full, empty string, count, of int) string {
	return strings.Repeat(full, count) + strings.Repeat(empty, of-count)
}

// feats are the things done in a match that goals ask for.
type feats struct {
	double, haunt bool
	abilities     uint8 // that either side used, a bit for each kind
}

func (m *match) feats(side rules.Side) (f feats) {
	p := rules.Start()
	for _, t := range m.turns {
		kind, usesAbility := tactics.Theme(p, t)
		if usesAbility {
			f.abilities |= 1 << kind
		}
		after := p.After(t)
		if p.Mover == side {
			f.double = f.double || p.Count(side.Other())-after.Count(side.Other()) >= 2
			f.haunt = f.haunt || usesAbility && kind == rules.Ghost
		}
		p = after
	}
	return f
}

func (p *puzzle) Recap(games.Seat) games.Recap {
	const marksShown = 10
	misses := strings.Repeat("✗ ", min(p.misses, marksShown))
	if !p.solved() {
		// Whoever gives up a daily has seen it, so a second match would start with an advantage.
		return games.Recap{Line: say.T("not solved", "풀지 못함"), Picture: misses + "…", Helped: p.helped || p.setup.Mode == modeDaily}
	}
	recap := games.Recap{Line: say.T("win in %d, try %d", "%d수 승리, %d번째 시도").F(p.length, p.misses+1), Picture: misses + "✓", Helped: p.helped}
	if p.misses == 0 {
		recap.Line = say.T("win in %d, first try", "%d수 승리, 한 번에").F(p.length)
	}
	switch {
	case p.helped:
		recap.Line = say.T("win in %d, with a hint", "%d수 승리, 힌트 사용").F(p.length)
	case p.setup.Mode == modeDaily && p.misses == 0:
		recap.Stars = map[string]int{goalDaily: starsOf(goalDaily)}
	case p.setup.Source == games.BuiltIn && p.setup.Mode == modePuzzle:
		recap.Stars = map[string]int{puzzleGoal(p.setup.Number): puzzleStars(p.length, p.misses)}
	}
	return recap
}

// puzzleStars is one for each turn of the win, less one for each miss, and at least one.
func puzzleStars(turns, misses int) int { return max(turns-misses, 1) }
