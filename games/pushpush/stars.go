package pushpush

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const (
	mostStars = 3
	goalDaily = "daily"
)

// nearPar is the most moves that earn two stars: a fifth over par, and at least two moves over.
func nearPar(par int) int { return par + max(par/5, 2) }

// starsFor is what a solution of so many moves earns.
func starsFor(moves, par int) int {
	switch {
	case moves <= par:
		return 3
	case moves <= nearPar(par):
		return 2
	}
	return 1
}

func starRow(stars int) string {
	return strings.Repeat("★", stars) + strings.Repeat("☆", mostStars-stars)
}

func levelGoal(pack string, number int) string { return fmt.Sprintf("%s/%d", pack, number) }

// intros is about how long a newcomer takes over the first levels.
var intros = map[string]time.Duration{"starter/1": 10 * time.Second, "starter/2": 20 * time.Second, "starter/3": 40 * time.Second}

var goals = sync.OnceValue(func() []games.Goal {
	var all []games.Goal
	for _, pack := range builtIn() {
		for i, item := range pack.Items {
			id, par := levelGoal(pack.Name, i+1), parOf(item).Moves
			all = append(all, games.Goal{
				ID: id, Name: item.Title, Stars: mostStars, Mode: modeClassic, Pack: pack.Name, Level: i + 1, Intro: intros[id],
				About: say.T("Solve it. %d moves earn two stars, and %d earn three.",
					"풀면 별 하나, %d걸음 안에 풀면 둘, %d걸음이면 셋입니다.").F(nearPar(par), par),
			})
		}
	}
	return append(all, games.Goal{
		ID: goalDaily, Name: say.T("A daily at par", "오늘의 퍼즐을 파로"), Stars: mostStars, Mode: modeDaily,
		About: say.T("Solve any day's level for one star, near par for two, and at par for three.",
			"어느 날이든 풀면 별 하나, 파에 가까우면 둘, 파로 풀면 셋입니다."),
	})
})

// Recap does not count an undo as help: it is part of the game, and undone steps are not counted.
func (s *state) Recap(games.Seat) games.Recap {
	recap := games.Recap{Helped: s.assisted}
	moves := s.trail.length
	switch {
	case !s.now.Solved():
		recap.Line = say.T("not solved", "풀지 못함")
	case s.assisted:
		recap.Line = say.T("solved with help", "도움 받아 성공")
	default:
		recap.Line = againstPar(moves, s.par.Moves)
		recap.Picture = "@ " + strings.Repeat("●", min(s.balls, 8))
		if s.goal != "" {
			recap.Stars = map[string]int{s.goal: starsFor(moves, s.par.Moves)}
		}
	}
	return recap
}

func movesText(moves int) say.Text { return say.Count(moves, "move", "moves", "걸음") }

func againstPar(moves, par int) say.Text {
	count := movesText(moves)
	switch {
	case par == 0 || moves >= 10_000: // which leaves no room for the rest
		return count
	case moves == par:
		return say.T("%s, par", "%s, 파").F(count)
	}
	return say.T("%s, par %+d", "%s, 파 %+d").F(count, moves-par)
}
