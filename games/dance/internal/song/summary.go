package song

import (
	"slices"
	"strconv"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const (
	binWidth = 20
	bins     = 2 * goodWindow / binWidth
)

func (r *run) summary() *Summary {
	s := &Summary{Cleared: r.cleared}
	var lates []int
	for _, hit := range r.hits {
		if pointsFor[hit.Grade] > 0 {
			lates = append(lates, hit.Late)
			s.Histogram[min((hit.Late+goodWindow)/binWidth, bins-1)]++
		}
	}
	if slices.Sort(lates); lates != nil {
		s.Late = lates[len(lates)/2]
	}
	if !r.view.Slowed {
		s.HardPart = r.hardPart()
	}
	return s
}

// hardPart finds the stretch in which the most points were lost, and starts a little before it.
func (r *run) hardPart() string {
	const runUp = 2000
	lost := func(note int) int {
		if grade := r.hits[note].Grade; grade != "" {
			return pointsFor[Perfect] - pointsFor[grade]
		}
		return 0
	}
	from, most, sum, end := "", 0, 0, 0
	for i, n := range r.notes {
		for ; end < len(r.notes) && r.notes[end].At < n.At+partLength-2*runUp; end++ {
			sum += lost(end)
		}
		if sum > most && lost(i) > 0 {
			from, most = strconv.Itoa(n.At-runUp), sum
		}
		sum -= lost(i)
	}
	return from
}

func (r *run) Recap(games.Seat) games.Recap {
	v := r.View(0).(View)
	recap := games.Recap{Picture: r.picture()}
	switch score := letter(v.Percent()) + " " + percentText(v.Percent()); {
	case !r.cleared:
		recap.Line = say.T("%d%% of the way", "%d%% 지점까지").F(100 * v.judged() / v.Total)
	case v.fullCombo():
		recap.Line = say.T("%s, full combo", "%s, 풀 콤보").F(score)
	default:
		recap.Line = say.Raw(score)
	}
	if r.goal != "" && r.cleared && !v.Slowed {
		recap.Stars = map[string]int{r.goal: v.stars()}
		if v.fullCombo() && !v.Paused && r.mode == ID {
			pack, _, _ := strings.Cut(r.goal, "/")
			recap.Stars[comboGoal(pack)] = 1
		}
	}
	return recap
}

// picture is the run from start to end as bars, each as high as its notes' points, with a cross under any miss.
func (r *run) picture() string {
	const width = 20
	var bars, marks strings.Builder
	for part := range slices.Chunk(r.hits, (len(r.hits)+width-1)/width) {
		var t Tally
		for _, hit := range part {
			if hit.Grade != "" {
				t.add(hit.Grade)
			}
		}
		if t.judged() == 0 {
			break
		}
		bars.WriteRune([]rune("▁▁▁▂▂▃▄▅▆▇█")[t.accuracy()/10_00])
		marks.WriteRune([]rune("·×")[min(t.Miss, 1)])
	}
	return strings.TrimSpace(bars.String() + "\n" + marks.String())
}
