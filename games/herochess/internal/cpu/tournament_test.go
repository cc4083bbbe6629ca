package cpu

import (
	"context"
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
)

type player func(*rules.Game, *games.Rand) Choice

func (l Level) player(g *rules.Game, chance *games.Rand) Choice {
	return l.Choose(context.Background(), g, chance)
}

func random(g *rules.Game, chance *games.Rand) Choice {
	return Choice{Turn: g.Legal[chance.IntN(len(g.Legal))]}
}

// newcomer stands in for someone in their first game. It uses no ability and foresees nothing:
// it attacks what it can step on, and otherwise walks its foremost hero towards the castle.
func newcomer(g *rules.Game, chance *games.Rand) Choice {
	appeal := func(t rules.Turn) int {
		if t != rules.Step(t.From, t.To) || g.On(t.From).Kind() == rules.Defender {
			return -rules.Squares
		}
		return gain(&g.Position, t) - t.To.Distance(g.Mover.Other().Castle())
	}
	turns := slices.Clone(g.Legal)
	games.Shuffle(chance, turns)
	return Choice{Turn: slices.MaxFunc(turns, func(a, b rules.Turn) int { return appeal(a) - appeal(b) })}
}

// tally is how the first player of a tournament did.
type tally struct {
	wins, draws, losses     int
	turns, depth, positions int
	thinking, slowest       time.Duration // in CPU time, which other work on the machine does not distort
}

func (t tally) percent() float64 {
	return 100 * (float64(t.wins) + float64(t.draws)/2) / float64(t.wins+t.draws+t.losses)
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// tournament plays seeded matches, with sides swapped after each.
func tournament(first, second player, matches int) (t tally) {
	for match := range matches {
		g, chance, side := rules.NewGame(rules.Start()), games.Seed{byte(match)}.Rand(), rules.Side(match%2)
		for g.Ending() == "" {
			if g.Mover != side {
				g.Play(second(g, chance).Turn)
				continue
			}
			began := cpuTime()
			choice := first(g, chance)
			took := cpuTime() - began
			t.turns, t.depth, t.positions = t.turns+1, t.depth+choice.Depth, t.positions+choice.Positions
			t.thinking, t.slowest = t.thinking+took, max(t.slowest, took)
			g.Play(choice.Turn)
		}
		switch {
		case !g.Ending().Loses():
			t.draws++
		case g.Mover == side:
			t.losses++
		default:
			t.wins++
		}
	}
	return t
}

// BenchmarkTournament plays b.N matches a pairing: run it with -benchtime 100x.
func BenchmarkTournament(b *testing.B) {
	type pairing struct {
		name          string
		first, second player
	}
	pairings := []pairing{
		{"easy-random", Easy.player, random},
		{"easy-newcomer", Easy.player, newcomer},
		{"normal-newcomer", Normal.player, newcomer},
		{"normal-easy", Normal.player, Easy.player},
		{"hard-normal", Hard.player, Normal.player},
		{"newcomer-rival1", newcomer, Ladder[0].player},
		{"rival8-hard", Ladder[len(Ladder)-1].player, Hard.player},
	}
	for above := 1; above < len(Ladder); above++ {
		pairings = append(pairings, pairing{fmt.Sprintf("rival%d-rival%d", above+1, above), Ladder[above].player, Ladder[above-1].player})
	}
	for _, pairing := range pairings {
		b.Run(pairing.name, func(b *testing.B) {
			t := tournament(pairing.first, pairing.second, b.N)
			b.ReportMetric(t.percent(), "%score")
			b.ReportMetric(float64(t.wins), "wins")
			b.ReportMetric(float64(t.draws), "draws")
			b.ReportMetric(float64(t.turns)/float64(b.N), "turns/match")
			b.ReportMetric(float64(t.depth)/float64(t.turns), "depth")
			b.ReportMetric(float64(t.positions)/t.thinking.Seconds(), "positions/s")
			b.ReportMetric(t.thinking.Seconds()*1000/float64(t.turns), "ms/turn")
			b.ReportMetric(t.slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
