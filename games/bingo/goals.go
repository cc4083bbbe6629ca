package bingo

import (
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// fullTable is the fewest seats at which a party's goals count. With fewer, sharing words is no advantage.
const fullTable = 4

// goal is a games.Goal with the stars that a finished match of its mode earns for it.
type goal struct {
	games.Goal
	earned func(m *match, seat games.Seat) int
}

var goals = []goal{
	{games.Goal{
		ID: "party/line", Mode: partyMode, Stars: 1, Intro: 2 * time.Minute, Name: say.T("First line", "첫 줄"),
		About: say.T("Finish a line at a party.", "파티에서 한 줄을 완성하세요."),
	}, func(m *match, seat games.Seat) int { return star(m.lines(seat) > 0) }},
	{games.Goal{
		ID: "party/win", Mode: partyMode, Stars: 3, Name: say.T("Life of the party", "파티의 주인공"),
		About: say.T("Get a bingo at a table of four, six and eight.", "4명, 6명, 8명 테이블에서 빙고를 외치세요."),
	}, func(m *match, seat games.Seat) int { return star(m.hasBingo(seat)) * reached(len(m.sides), 4, 6, 8) }},
	{games.Goal{
		ID: "party/gifts", Mode: partyMode, Stars: 3, Name: say.T("Mind reader", "독심술사"),
		About: say.T("On 4×4, have the others call 6, 8 and 10 of your words.", "4×4에서 내 낱말을 남이 6개, 8개, 10개 부르게 하세요."),
	}, func(m *match, seat games.Seat) int {
		return star(m.size <= 4) * reached(gifts(m.calls, seat), 6, 8, 10)
	}},
	{games.Goal{
		ID: "party/double", Mode: partyMode, Stars: 1, Name: say.T("Crossroads", "일석이조"),
		About: say.T("Finish two lines with one word.", "낱말 하나로 두 줄을 완성하세요."),
	}, func(m *match, seat games.Seat) int { return star(m.mostLinesAtOnce(seat) > 1) }},
	{games.Goal{
		ID: "party/stingy", Mode: partyMode, Stars: 2, Name: say.T("Nothing for you", "국물도 없다"),
		About: say.T("Get a bingo among four or more, with your calls marking at most three cells for the others, and then none.",
			"4명 이상에서, 내가 불러서 지워진 남의 칸을 3개 이하로, 다음에는 0개로 하고 빙고를 외치세요."),
	}, func(m *match, seat games.Seat) int {
		return star(m.hasBingo(seat) && len(m.sides) >= fullTable) * reached(-m.marksGiven(seat), -3, 0)
	}},
	{games.Goal{
		ID: "daily/lines", Mode: dailyMode, Stars: 3, Name: say.T("Topic of the day", "오늘의 주제"),
		About: say.T("Finish two, three and four lines in a daily.", "오늘의 빙고에서 두 줄, 세 줄, 네 줄을 완성하세요."),
	}, func(m *match, seat games.Seat) int { return reached(m.lines(seat), 2, 3, 4) }},
	{games.Goal{
		ID: "classic/win", Mode: classicMode, Stars: 1, Intro: 3 * time.Minute, Name: say.T("Bingo!", "빙고!"),
		About: say.T("Beat a CPU on a built-in list.", "기본 목록으로 CPU를 이기세요."),
	}, func(m *match, seat games.Seat) int { return star(m.ranked() && m.outcome(seat) == games.Win) }},
	{games.Goal{
		ID: "classic/sharp", Mode: classicMode, Options: games.Options{"cpu": sharpCPU}, Stars: 3, Name: say.T("Sharper", "고수 위의 고수"),
		About: say.T("Beat Sharp on a built-in list: 3×3, 4×4 and 5×5.", "기본 목록으로 3×3, 4×4, 5×5에서 고수를 이기세요."),
	}, func(m *match, seat games.Seat) int {
		return star(m.ranked() && m.setup.Seats[cpuSeat] == sharpCPU && m.outcome(seat) == games.Win) * reached(m.size, 3, 4, 5)
	}},
	{games.Goal{
		ID: "versus/win", Mode: versusMode, Stars: 1, Name: say.T("Face to face", "정면 승부"),
		About: say.T("Get a bingo before another person does.", "다른 사람보다 먼저 빙고를 외치세요."),
	}, func(m *match, seat games.Seat) int { return star(m.hasBingo(seat) && m.bingos() == 1) }},
}

var declaredGoals = func() (all []games.Goal) {
	for _, g := range goals {
		all = append(all, g.Goal)
	}
	return all
}()

// topicsWon is the collection: a topic is found by getting a bingo on it.
var topicsWon = func() *games.Collection {
	all := &games.Collection{Name: say.T("Topics won", "정복한 주제")}
	for _, t := range topics {
		all.Things = append(all.Things, games.Thing{ID: t.id, Name: t.name, About: say.T("A bingo on this topic.", "이 주제로 외친 빙고.")})
	}
	return all
}()

func star(earned bool) int {
	if earned {
		return 1
	}
	return 0
}

// reached counts the rising steps that a value has reached.
func reached(value int, steps ...int) int {
	count, _ := slices.BinarySearch(steps, value+1)
	return count
}

// marksGiven counts the cells that a seat's calls marked on other boards.
func (m *match) marksGiven(seat games.Seat) (count int) {
	for other := range games.Seat(len(m.sides)) {
		for _, made := range m.calls {
			if made.Seat == seat && made.helped(other) {
				count++
			}
		}
	}
	return count
}

func (m *match) mostLinesAtOnce(seat games.Seat) (most int) {
	var marked cells
	for _, made := range m.calls {
		if cell := made.Cells[seat] - 1; cell >= 0 {
			most, marked = max(most, linesFinishedBy(m.size, marked, cell)), marked|1<<cell
		}
	}
	return most
}

// Recap pictures the marks without their words, which would spoil a daily.
func (m *match) Recap(seat games.Seat) games.Recap {
	recap := games.Recap{Line: m.recapLine(seat), Stars: map[string]int{}}
	for _, g := range goals {
		if g.Mode != m.setup.Mode {
			continue
		}
		if stars := g.earned(m, seat); stars > 0 {
			recap.Stars[g.ID] = stars
		}
	}
	if m.topic != nil && m.hasBingo(seat) {
		recap.Found = []string{m.topic.id}
	}
	var signs, rows []string
	for cell := range m.area() {
		signs = append(signs, string(markSign(m.size, m.sides[seat].marked, cell)))
	}
	for row := range slices.Chunk(signs, m.size) {
		rows = append(rows, strings.Join(row, " "))
	}
	recap.Picture = strings.Join(rows, "\n")
	return recap
}

func (m *match) recapLine(seat games.Seat) say.Text {
	line := say.Count(m.lines(seat), "line", "lines", "줄")
	switch {
	case m.hasBingo(seat) && m.topic == nil:
		return say.T("bingo in %d calls", "%d번 만에 빙고").F(len(m.calls))
	case m.hasBingo(seat):
		line = say.T("bingo", "빙고")
	case m.sides[seat].out:
		return say.T("resigned", "기권")
	case m.outcome(seat) == games.Win:
		return say.T("won by resignation", "기권승")
	case m.topic == nil:
		return say.T("%d of %d lines", "%[2]d줄 중 %[1]d줄").F(m.lines(seat), m.size)
	}
	return say.Join(", ", line, say.Count(m.score(seat), "point", "points", "점"))
}
