package main

import (
	"cmp"
	"math"
	"slices"

	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/dance/internal/chiptune"
)

const (
	easy = iota
	medium
	hard
)

const (
	left = iota
	down
	up
	right
)

const (
	sideJump   = 1<<left | 1<<right
	middleJump = 1<<down | 1<<up
	// laneGap is the least time between two arrows in one lane, in seconds. A key that is late for
	// one arrow can then never be Perfect for the next.
	laneGap = 0.26
)

// By difficulty: the least seconds between two rows, and on either side of a jump.
var (
	rowGap  = [...]float64{easy: 0.34, medium: 0.165, hard: 0.085}
	jumpGap = [...]float64{easy: 0.45, medium: 0.34, hard: 0.15}
)

// step is one step of a score's grid, with what sounds on it.
type step struct {
	number      int
	melody      chiptune.Sound // its Pitch is 0 if no note begins here
	kick, snare bool
	sounds      int
	lanes       uint8
}

// choreograph picks the steps that get an arrow, and their lanes. A section that comes back has
// the same arrows in a mirror, so that it is familiar and still not dull.
func choreograph(score *chiptune.Score, level int) (all []step) {
	perBar := score.StepsPerBar()
	grid := make([]step, int(math.Round(score.Length()/score.Step())))
	for _, sound := range score.Sounds {
		number := int(math.Round(sound.At / score.Step()))
		s := &grid[number]
		s.number, s.sounds = number, s.sounds+1
		s.kick, s.snare = s.kick || sound.Instrument == chiptune.Kick, s.snare || sound.Instrument == chiptune.Snare
		if sound.Instrument == chiptune.Melody {
			s.melody = sound
		}
	}
	played := map[string]int{}
	for _, part := range score.Parts[1:] { // the intro is for getting ready
		bars := grid[part.FirstBar*perBar:][:part.Bars*perBar]
		// A busier section gets more arrows.
		energy := math.Sqrt(busyness(bars) / busyness(grid))
		count := int(math.Round(score.Arrows[level] * energy * score.Step() * float64(perBar)))
		var steps []step
		for bar := range slices.Chunk(bars, perBar) {
			steps = append(steps, pickRhythm(score, level, bar, max(count, 1))...)
		}
		followMelody(score, steps, played[part.Section]%2 == 1)
		played[part.Section]++
		all = append(all, steps...)
	}
	addJumps(score, level, all)
	spreadLanes(score, all)
	return all
}

func busyness(steps []step) float64 {
	sounds := 0
	for _, s := range steps {
		sounds += s.sounds
	}
	return float64(sounds) / float64(len(steps))
}

// pickRhythm takes a bar's most prominent steps: the melody before the drums, and strong beats before weak.
func pickRhythm(score *chiptune.Score, level int, bar []step, count int) (picked []step) {
	weight := func(s step) float64 {
		w := 0.0
		for _, every := range []int{score.StepsPerBar(), score.StepsPerBar() / 2, score.StepsPerBeat} {
			if s.number%score.StepsPerBeat == 0 && s.number%every == 0 {
				w += 2
			}
		}
		if score.StepsPerBeat == 4 && s.number%2 == 0 || score.StepsPerBeat == 3 && s.number%3 != 1 {
			w += 2
		}
		if s.melody.Pitch > 0 {
			w += 7 + min(s.melody.Length, 1)
		}
		if s.kick || s.snare {
			w += 2.5
		}
		return w
	}
	candidates := slices.DeleteFunc(slices.Clone(bar), func(s step) bool {
		onBeat, leads := s.number%score.StepsPerBeat == 0, s.melody.Pitch > 0
		drums := s.kick || s.snare
		return !leads && !drums && (level != hard || s.sounds == 0 || weight(s) == 0) ||
			level == easy && !onBeat || level == medium && !onBeat && !leads
	})
	slices.SortStableFunc(candidates, func(a, b step) int { return cmp.Compare(weight(b), weight(a)) })
	for _, s := range candidates {
		crowds := func(other step) bool { return gap(score, s, other) < rowGap[level] }
		nextBar := step{number: s.number - s.number%len(bar) + len(bar)}
		if len(picked) < count && !slices.ContainsFunc(picked, crowds) && !crowds(nextBar) {
			picked = append(picked, s)
		}
	}
	slices.SortFunc(picked, func(a, b step) int { return a.number - b.number })
	return picked
}

func gap(score *chiptune.Score, a, b step) float64 {
	return math.Abs(float64(a.number-b.number)) * score.Step()
}

// followMelody moves right as the melody rises and left as it falls, by two lanes for a leap, and round
// the edge. A step of the drums or the bass answers from the opposite lane, or in every other bar rolls on to the left.
func followMelody(score *chiptune.Score, steps []step, mirrored bool) {
	const leap = 6 // semitones
	lane, pitch := left, 0
	for i := range steps {
		s := &steps[i]
		switch interval := s.melody.Pitch - pitch; {
		case i == 0:
		case s.melody.Pitch == 0 && s.number/score.StepsPerBar()%2 == 1:
			lane--
		case s.melody.Pitch == 0:
			lane = right - lane
		case interval >= leap || interval <= -leap:
			lane += 2
		case interval == 0 && gap(score, *s, steps[i-1]) < laneGap:
			lane = right - lane
		default:
			lane += cmp.Compare(interval, 0)
		}
		lane, pitch = (lane+chart.Lanes)%chart.Lanes, cmp.Or(s.melody.Pitch, pitch)
		if s.lanes = 1 << lane; mirrored {
			s.lanes = 1 << (right - lane)
		}
	}
}

// addJumps doubles the arrows that begin a phrase, where there is room, and the song's last.
func addJumps(score *chiptune.Score, level int, steps []step) {
	phrase := score.StepsPerBar() * [...]int{easy: 8, medium: 4, hard: 2}[level]
	start := score.Parts[1].FirstBar * score.StepsPerBar()
	for i := 1; i < len(steps); i++ {
		s := &steps[i]
		room := func(offset int, least float64) bool {
			j := i + offset
			return j < 0 || j >= len(steps) || gap(score, *s, steps[j]) >= least
		}
		opensPhrase := (s.number-start)%phrase == 0 && room(-1, jumpGap[level]) && room(1, jumpGap[level])
		if (opensPhrase || i == len(steps)-1) && room(-2, 1.1*laneGap) && room(2, laneGap) {
			if s.lanes = sideJump; level > easy && steps[i-1].lanes&middleJump == 0 {
				s.lanes = middleJump
			}
		}
	}
}

// spreadLanes moves each arrow that comes too soon after another in its lane, or too soon before a jump.
func spreadLanes(score *chiptune.Score, steps []step) {
	isJump := func(s step) bool { return s.lanes == sideJump || s.lanes == middleJump }
	for i := range steps {
		s := &steps[i]
		var busy uint8
		for j := max(i-3, 0); j < min(i+4, len(steps)); j++ {
			if (j < i || j > i && isJump(steps[j])) && gap(score, *s, steps[j]) < laneGap {
				busy |= steps[j].lanes
			}
		}
		for try := 0; !isJump(*s) && s.lanes&busy != 0 && try < chart.Lanes; try++ {
			s.lanes = s.lanes << 1 % 15 // the next lane, round the edge
		}
	}
}

// teach rewrites the start of the first chart: each lane twice, then once from left to right.
// It has jumps only near its end, where the screen explains them.
func teach(steps []step, perBar int) {
	for i, lane := range []int{left, left, right, right, down, down, up, up, left, down, up, right} {
		steps[i].lanes = 1 << lane
	}
	last := steps[len(steps)-1].number
	for i := range steps {
		if s := &steps[i]; s.number == last-8*perBar || s.number == last-4*perBar {
			s.lanes = sideJump
		} else if s.lanes == sideJump && s.number != last {
			s.lanes = 1 << left
		}
	}
}
