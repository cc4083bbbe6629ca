package song

import "fmt"

// Grade is how well a note was hit.
type Grade string

// The grades. Stray is for a key with no note in reach.
const (
	Perfect Grade = "perfect"
	Great   Grade = "great"
	Good    Grade = "good"
	Miss    Grade = "miss"
	Stray   Grade = "stray"
)

// The windows, in milliseconds either side of a note.
const (
	perfectWindow = 50
	greatWindow   = 100
	goodWindow    = 170
)

const (
	startingLife = 70
	fullLife     = 100
)

var (
	// pointsFor is out of 100.
	pointsFor = map[Grade]int{Perfect: 100, Great: 70, Good: 30}
	// One stray key costs more life than a Perfect gains, so pressing every key on every note fails.
	lifeFor = map[Grade]int{Perfect: 3, Great: 2, Good: 1, Miss: -7, Stray: -4}
)

func gradeFor(late int) Grade {
	switch off := max(late, -late); {
	case off <= perfectWindow:
		return Perfect
	case off <= greatWindow:
		return Great
	case off <= goodWindow:
		return Good
	}
	return Miss
}

// Tally is a run's counts.
type Tally struct {
	Perfect   int `json:"perfect"`
	Great     int `json:"great"`
	Good      int `json:"good"`
	Miss      int `json:"miss"`
	Stray     int `json:"stray"`
	Combo     int `json:"combo"`
	BestCombo int `json:"best_combo"`
	Life      int `json:"life"`
}

func (t *Tally) add(grade Grade) {
	t.Life = min(max(t.Life+lifeFor[grade], 0), fullLife)
	switch grade {
	case Perfect:
		t.Perfect++
	case Great:
		t.Great++
	case Good:
		t.Good++
	case Miss:
		t.Miss, t.Combo = t.Miss+1, 0
		return
	case Stray:
		t.Stray++
		return
	}
	t.Combo++
	t.BestCombo = max(t.BestCombo, t.Combo)
}

func (t Tally) hits() int { return t.Perfect + t.Great + t.Good }

func (t Tally) judged() int { return t.hits() + t.Miss }

func (t Tally) points() int {
	return t.Perfect*pointsFor[Perfect] + t.Great*pointsFor[Great] + t.Good*pointsFor[Good]
}

// accuracy is the share of their points that the notes so far have earned, in hundredths of a percent.
func (t Tally) accuracy() int { return t.points() * 100 / max(t.judged(), 1) }

// The scores for a second and a third star, which are also those for an A and an S.
const (
	twoStars   = 88_00
	threeStars = 95_00
)

// letter is the grade of a whole song.
func letter(percent int) string {
	switch {
	case percent == 100_00:
		return "SS"
	case percent >= threeStars:
		return "S"
	case percent >= twoStars:
		return "A"
	case percent >= 78_00:
		return "B"
	case percent >= 65_00:
		return "C"
	}
	return "D"
}

// stars is what a finished run is worth. A pause leaves it only the star for clearing the song.
func (v View) stars() int {
	switch percent := v.Percent(); {
	case !v.Ending.Cleared:
		return 0
	case v.Paused || percent < twoStars:
		return 1
	case percent < threeStars:
		return 2
	}
	return 3
}

func percentText(percent int) string { return fmt.Sprintf("%d.%02d%%", percent/100, percent%100) }
