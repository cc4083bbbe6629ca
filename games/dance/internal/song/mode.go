package song

import (
	"context"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/songs"
	"arcade.host/arcade/games/kit/say"
)

// Mode declares the mode.
var Mode = games.Mode{
	ID: ID, Name: say.T("Songs", "노래"), Board: ID, Uses: games.OneLevel, Resume: resumeMove,
	About: say.T("Press each arrow as it reaches its target.", "화살표가 과녁에 닿을 때 누르세요."),
	Help: []say.Text{
		say.T("Press each arrow as it covers its target: Perfect within 50 ms, Great 100, Good 170. Two in a line are pressed together. Misses and stray keys cost life.",
			"화살표가 과녁에 겹칠 때 누르세요. 50ms 안이면 퍼펙트, 100ms는 그레이트, 170ms는 굿입니다. 나란히 오는 둘은 함께 누릅니다. 놓치거나 헛디디면 체력이 줄어듭니다."),
		say.T("+ and - change the scroll speed, and v its direction. A run that is paused, even for this help, does not rank.",
			"+와 -는 스크롤 속도를, v는 방향을 바꿉니다. 도중에 멈춘 판은 (도움말도 포함) 순위에 오르지 않습니다."),
		say.T("Your distance is allowed for. For the finest timing, connect with ssh -o ObscureKeystrokeTiming=no",
			"서버와의 거리는 자동으로 보정됩니다. 더 정확하게 하려면 이렇게 접속하세요: ssh -o ObscureKeystrokeTiming=no"),
	},
	NewStandIn: newStandIn,
	Race: func(view any) games.RacePosition {
		v := view.(View)
		return games.RacePosition{Done: float64(v.judged()) / float64(v.Total), Score: int64(v.Percent()), Label: say.Raw(percentText(v.Percent()))}
	},
}

// Progress is how much of the song is behind.
func (v View) Progress() say.Text {
	if v.judged() == 0 {
		return say.Text{}
	}
	return say.T("note %d", "%d번째 노트").F(v.judged())
}

// Goals has one goal for each built-in chart, one for a full combo in each pack, and one for the song of the day.
func Goals() (goals []games.Goal) {
	grades := say.T("Clear it for one star, with 88% for two, and 95% for three.", "클리어하면 별 하나, 88%면 둘, 95%면 셋입니다.")
	for _, pack := range songs.Packs() {
		for i, item := range pack.Items {
			own := songs.Chart{Pack: pack.Name, Number: i + 1}
			goal := games.Goal{
				ID: own.Goal(), Name: item.Title, Stars: 3, Mode: ID, Pack: pack.Name, Level: own.Number, About: grades,
			}
			if own.IsLesson() {
				goal.Intro = time.Minute
			}
			goals = append(goals, goal)
		}
	}
	for _, pack := range songs.Packs() {
		goals = append(goals, games.Goal{
			ID: comboGoal(pack.Name), Name: say.T("Full Combo · %s", "풀 콤보 · %s").F(pack.Title), Stars: 1, Mode: ID, Pack: pack.Name,
			About: say.T("Finish any song of this pack without a miss.", "이 팩의 아무 곡이나 미스 없이 끝내세요."),
		})
	}
	return append(goals, games.Goal{ID: dailyGoal, Name: Daily.Name, Stars: 3, Mode: DailyID, About: grades})
}

func comboGoal(pack string) string { return pack + "/full-combo" }

// newStandIn plays the notes in order. Its timing is the sum of three rolls, and now and then it skips a note.
func newStandIn(_ games.Setup, skill games.Skill) games.StandIn {
	wobble := [...]int{games.Beginner: 70, games.Regular: 50, games.Expert: 35}[skill]
	skips := [...]int{games.Beginner: 50, games.Regular: 15, games.Expert: 3}[skill] // in a thousand
	var (
		last    *Note // the latest that it has made up its mind about
		plan    games.Move
		struck  int
		presses int // that the run had when the plan was made
	)
	return func(_ context.Context, q games.Question, now time.Duration) (games.Move, time.Duration) {
		v := q.View.(View)
		if v.hits()+v.Stray != presses {
			plan, presses = "", v.hits()+v.Stray
		}
		for _, n := range v.Notes {
			if plan != "" {
				break
			}
			if last != nil && (n.At < last.At || n.At == last.At && n.Lane <= last.Lane) {
				continue
			}
			last, struck = &n, v.Origin+n.At
			for range 3 {
				struck += q.Rand.IntN(2*wobble+1) - wobble
			}
			if struck = max(struck, millis(now)-greatWindow); q.Rand.IntN(1000) >= skips {
				plan = pressMove(n.Lane, struck)
			}
		}
		return plan, max(now, duration(struck))
	}
}
