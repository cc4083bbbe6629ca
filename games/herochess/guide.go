package herochess

import (
	"context"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/cpu"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

var guideName = say.T("Learn to play", "게임 배우기")

// grade is how a lesson stands.
type grade uint8

const (
	trying grade = iota
	passed
	missed
)

// guide walks through the lessons on the real board.
type guide struct {
	board
	console games.Console
	chance  *games.Rand
	at      int
	grade   grade
}

func newGuide(console games.Console) *guide {
	g := &guide{console: console, chance: games.Seed{}.Rand()}
	g.terrain = drawTerrain(g.chance)
	g.begin(0)
	return g
}

func (g *guide) begin(at int) {
	again := at == g.at && g.grade == missed
	g.at, g.grade, g.hint = at, trying, noTurn
	g.game = rules.NewGame(rules.Arrange(lessons[at].white, lessons[at].black))
	solution, _ := g.game.Parse(lessons[at].solution[0])
	if again {
		g.hint = solution
	}
	g.partial, g.cursor, g.last = noTurn, solution.From, nil
	g.active, g.noCursor = true, false
}

func (g *guide) final() bool { return g.at == len(lessons)-1 }

func (g *guide) graduated() bool { return g.final() && g.grade == passed }

func (g *guide) Handle(in ui.Input) bool {
	switch {
	case in.Key == "]" || in.Key == ui.PageDown:
		g.begin(min(g.at+1, len(lessons)-1))
	case in.Key == "[" || in.Key == ui.PageUp:
		g.begin(max(g.at-1, 0))
	case g.grade == trying:
		return g.handle(in, func(t rules.Turn) { g.judge(t, in.At) }, g.console.Notify)
	case !in.Chooses() && in.Key != ui.Click || g.graduated():
		return false
	case g.grade == passed:
		g.begin(g.at + 1)
	default:
		g.begin(g.at)
	}
	return true
}

func (g *guide) judge(t rules.Turn, now time.Time) {
	g.play(t, now)
	// Leaving Black without a move wins a real match, so it passes the last lesson too.
	won := lessons[g.at].done(&g.game.Position) || g.final() && g.game.Ending().Loses()
	if !won && g.final() && g.game.Ending() == "" {
		// Easy looks at a dozen positions, which is quick enough to do between two keys.
		g.play(cpu.Easy.Choose(context.Background(), g.game, g.chance).Turn, now)
		if g.game.Ending() == "" {
			return
		}
	}
	g.grade, g.active, g.noCursor = missed, false, true
	if won {
		g.grade = passed
	}
	if g.graduated() {
		g.console.SetPref(prefLearned, yes)
	}
}

func (g *guide) play(t rules.Turn, now time.Time) {
	g.last, g.lastAt, g.phased, g.hint = &playedTurn{t, g.game.Position}, now, g.game.Mover == rules.Black, noTurn
	g.game.Play(t)
}

func (g *guide) Keys() []ui.Hint {
	switch {
	case g.graduated():
		return nil
	case g.grade == passed:
		return []ui.Hint{{Keys: "enter", Does: say.T("next lesson", "다음 단계")}}
	case g.grade == missed:
		return []ui.Hint{{Keys: "enter", Does: say.T("try again", "다시 하기")}}
	case g.final():
		return g.keys()
	}
	return append(g.keys(), ui.Hint{Keys: "]", Does: say.T("skip lesson", "단계 넘기기")})
}

func (g *guide) Draw(c ui.Canvas) {
	l, lesson := newLayout(c), lessons[g.at]
	// A task is longer than an ability, so its card takes a row from its neighbour.
	if l.full {
		l.card = rows(l.column, l.cardTop, l.card.H+1)
	} else {
		l.prompt, l.card = rows(l.words, 0, 2), rows(l.words, 2, l.words.H-2)
	}
	g.draw(l.board)
	title, text, color := say.T("Your task", "할 일"), lesson.task, ui.Gold
	switch g.grade {
	case passed:
		title, text, color = say.T("Well done", "잘했어요"), lesson.praise, ui.Green
	case missed:
		title, text, color = say.T("Not quite", "아쉬워요"), say.T("Press Enter to try again, with a hint.", "Enter를 눌러 힌트와 함께 다시 해 보세요."), ui.Orange
	default:
		if l.full {
			g.drawPhases(l.phases)
		}
		l.prompt.Paragraph(0, c.In(g.advice()), ui.Plain)
	}
	l.drawCard(c.In(title), c.In(text), color)
	g.drawContents(l)
}

// drawContents lists the lessons, with the present one marked.
func (g *guide) drawContents(l layout) {
	c, top, height := l.column, 1, len(lessons)
	if l.full {
		c.Say(0, 0, guideName, ui.Muted.Ink())
		c.Say(0, 1, say.Raw("%d/%d  %s").F(g.at+1, len(lessons), lessons[g.at].title), ui.Accent.Bold())
		top, height = l.cardTop+l.card.H, 5
	}
	for i, lesson := range lessons {
		sign, style := "· ", ui.Muted.Ink()
		if i == g.at {
			sign, style = "▸ ", ui.Accent.Bold()
		}
		c.Put(i/height*c.W/2, top+i%height, ui.Fit(sign+c.In(lesson.title), c.W), style)
	}
}
