package songs

import (
	"crypto/sha256"
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/dance/internal/chiptune"
)

func TestEveryPartKeepsItsKey(t *testing.T) {
	for _, score := range append(slices.Clone(Scores()), Endless()) {
		for _, s := range score.Sounds {
			if s.Instrument < chiptune.Kick && !slices.Contains(score.Scale, s.Pitch%12) {
				t.Errorf("%s: %+v is out of key", score.Title, s)
			}
		}
	}
}

var wholeSongs = flag.Bool("whole-songs", false, "measure all of each song, not only its end")

func TestSongsLastAMinuteOrSoAndNoneClips(t *testing.T) {
	for _, score := range append(slices.Clone(Scores()), Endless()) {
		seconds := score.Length()
		from := seconds - 8 // every song is fullest at its end
		if *wholeSongs {
			from = 0
		}
		pcm := chiptune.WAV(score.Once, from, seconds, time.Duration((seconds-from)*float64(time.Second)))[len(chiptune.Header()):]
		var peak, energy float64
		for i := 0; i < len(pcm); i += 2 {
			level := float64(int16(binary.LittleEndian.Uint16(pcm[i:]))) / math.MaxInt16
			peak, energy = max(peak, level, -level), energy+level*level
		}
		loudness := math.Sqrt(energy / float64(len(pcm)/2))
		t.Logf("%s: %.0f s, peak %.2f, RMS %.3f", score.Title, seconds, peak, loudness)
		if seconds < 60 || seconds > 100 && score != Endless() || peak > 0.95 || loudness < 0.08 {
			t.Errorf("%s is too short, long, loud or quiet", score.Title)
		}
	}
}

func TestArrowsFallOnSoundsAndGrowInNumber(t *testing.T) {
	for song, score := range Scores() {
		fewer := 0
		for _, pack := range Packs() {
			level, err := chart.FromItem(pack.Items[song])
			if err != nil {
				t.Fatal(err)
			}
			notes, leading := level.Notes(), 0
			var last [chart.Lanes]int
			for _, n := range notes {
				sounds := slices.Collect(score.Once(float64(n.At-1)/1000, float64(n.At+1)/1000))
				if len(sounds) == 0 || n.At-last[n.Lane] < 250 {
					t.Errorf("%s, %s: %+v falls on no sound, or too soon in its lane", score.Title, pack.Name, n)
				}
				if slices.ContainsFunc(sounds, func(s chiptune.Sound) bool {
					return s.Instrument == chiptune.Melody || s.Instrument == chiptune.Kick || s.Instrument == chiptune.Snare
				}) {
					leading++
				}
				last[n.Lane] = n.At
			}
			t.Logf("%s, %s %d: %d arrows, %d in jumps, %d%% on the melody, kick or snare",
				score.Title, pack.Name, level.Meter, len(notes), 2*(len(notes)-len(level.Rows)), 100*leading/len(notes))
			if len(notes) < fewer*5/4 || leading < len(notes)*7/10 {
				t.Errorf("%s, %s is little harder than the one before, or strays from the melody and drums", score.Title, pack.Name)
			}
			fewer = len(notes)
		}
	}
}

// A chart's Key names its board, so a chart that changes loses its scores.
func TestChartsKeepTheirKeys(t *testing.T) {
	sum := sha256.New()
	for _, pack := range Packs() {
		for _, item := range pack.Items[:8] {
			fmt.Fprint(sum, item.Key())
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "27009d7208c0fb0f" {
		t.Errorf("the keys sum to %s", got)
	}
}
