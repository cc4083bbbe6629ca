package dance

import (
	"fmt"
	"strings"
	"sync"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/song"
	"arcade.host/arcade/games/kit/say"
)

const (
	sprintScore = 150
	// farRows is a little past the point at which the rows of beat stop growing.
	farRows = 35
)

var goals = sync.OnceValue(func() []games.Goal {
	return append(song.Goals(), []games.Goal{
		{
			ID: "beat/combo", Mode: beatMode, Stars: 3, Name: say.T("In the Pocket", "박자 장인"),
			About: say.T("Hit 4, 8 or 16 Perfects in a row.", "퍼펙트를 4번, 8번, 16번 이어 보세요."),
		},
		{
			ID: "beat/rows", Mode: beatMode, Stars: 3, Name: say.T("Keep Up", "끝까지 따라가기"),
			About: say.T("Clear 10, 20 or 35 rows in one run.", "한 판에 10줄, 20줄, 35줄을 성공하세요."),
		},
		{
			ID: "daily/rows", Mode: dailyMode, Stars: 2, Name: say.T("Opening Night", "첫 무대"),
			About: say.T("Clear 10 or 20 rows of a Daily Beat.", "오늘의 비트에서 10줄, 20줄을 성공하세요."),
		},
		{
			ID: "classic/combo", Mode: classicMode, Stars: 2, Name: say.T("Sure-Footed", "실수 없이"),
			About: say.T("Copy 10 or 30 rows without a slip.", "틀리지 않고 10줄, 30줄을 이어 보세요."),
		},
		{
			ID: "classic/sprint", Mode: classicMode, Stars: 3, Name: say.T("Quick Feet", "빠른 발"),
			About: say.T("Reach 150 points within 45, 30 or 20 seconds.", "45초, 30초, 20초 안에 150점을 내세요."),
		},
	}...)
})

// award gives a goal a star for each of the marks that a value reaches.
func award(recap games.Recap, goal string, value int, marks ...int) {
	for _, mark := range marks {
		if value >= mark {
			recap.Stars[goal]++
		}
	}
}

func (r *run) recap() games.Recap {
	return games.Recap{Line: say.Count(r.Score, "point", "points", "점"), Stars: map[string]int{}}
}

func (c *classic) Recap(games.Seat) games.Recap {
	recap := c.recap()
	award(recap, "classic/combo", c.BestCombo, 10, 30)
	if c.sprint > 0 {
		award(recap, "classic/sprint", -int(c.sprint), -45_000, -30_000, -20_000)
	}
	length := len(c.Arrows)
	recap.Picture = fmt.Sprintf("%s%s ✓%d", strings.Repeat("▶", length), strings.Repeat("·", longestRow-length), c.Cleared)
	return recap
}

func (b *beat) Recap(games.Seat) games.Recap {
	recap := b.recap()
	if b.mode == dailyMode {
		award(recap, "daily/rows", b.Cleared, 10, 20)
	} else {
		award(recap, "beat/combo", b.BestCombo, 4, 8, 16)
		award(recap, "beat/rows", b.Cleared, 10, 20, farRows)
	}
	recap.Picture = gradesPicture(b.grades)
	return recap
}

// gradesPicture has a mark for each of a run's last rows, and shows none of their arrows.
func gradesPicture(grades []grade) string {
	const perLine, lines = 12, 6
	marks := map[grade]string{perfect: "★", great: "●", good: "○", miss: "×"}
	var picture strings.Builder
	for i, g := range grades[max(len(grades)-perLine*lines, 0):] {
		if i > 0 && i%perLine == 0 {
			picture.WriteByte('\n')
		}
		picture.WriteString(marks[g])
	}
	return picture.String()
}
