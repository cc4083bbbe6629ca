package chiptune

import (
	"bytes"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games/dance/internal/chart"
)

const sample = `# Two bars of three beats.
tempo 60
meter 3 2
scale A B C
form a a
groove g
  kick  x.....
  bass  ...3..
section a g flute
  Am  A4 - G#5
`

func mustParse(t testing.TB) *Score {
	score, err := ParseScore(sample)
	if err != nil {
		t.Fatal(err)
	}
	return score
}

func TestAScoreLoopsAfterACountIn(t *testing.T) {
	flute := tones["flute"]
	want := []Sound{
		{At: 5, Instrument: Melody, Pitch: 80, Length: 1, Tone: flute},
		{At: 6, Instrument: Kick},
		{At: 6, Instrument: Melody, Pitch: 69, Length: 2, Tone: flute},
		{At: 7.5, Instrument: Bass, Pitch: 57},
	}
	if got := slices.Collect(mustParse(t).Loop(5, 8)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := slices.Collect(mustParse(t).Loop(-2, 0)); len(got) != 4 || got[2].At != -1 {
		t.Errorf("the count-in is %v", got)
	}
}

func TestMistakesInAScoreAreNamed(t *testing.T) {
	for _, test := range [][3]string{
		{"x.....", "x....", "one bar long"}, {"G#5", "H5", "no note"}, {"G#5", "A4 . .", "divide"},
		{"form a a", "form b", "missing"}, {"...3..", "...x..", "cannot play"}, {"tempo", "speed", "no such line"},
	} {
		if _, err := ParseScore(strings.Replace(sample, test[0], test[1], 1)); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("%q: got %v", test, err)
		}
	}
}

func TestABackingHasANoteForEachArrowAndAKickForEachBeat(t *testing.T) {
	tune := Backing([]int{0, 500, 1400, 1900}, []chart.Note{{At: 250, Lane: 0}, {At: 1400, Lane: 3}})
	heard := map[Instrument][]float64{}
	for chunk := range 50 {
		for s := range tune(float64(chunk)*0.04, float64(chunk+1)*0.04) {
			heard[s.Instrument] = append(heard[s.Instrument], s.At)
		}
	}
	if !slices.Equal(heard[Kick], []float64{0, 0.5, 1.4}) || !slices.Equal(heard[Melody], []float64{0.25, 1.4}) {
		t.Errorf("heard %v", heard)
	}
}

func TestChords(t *testing.T) {
	for word, want := range map[string][4]int{"Am": {45, 48, 52, 57}, "E": {40, 44, 47, 52}, "Bb": {46, 50, 53, 58}} {
		if got := parseChord(word); got != want {
			t.Errorf("%s = %v, want %v", word, got, want)
		}
	}
}

func TestPlayersReadTheStream(t *testing.T) {
	pcm := make([]byte, Size(time.Second))
	new(Band).Play(pcm, mustParse(t).Once, 0, 2)
	for name, args := range map[string][]string{
		"sox":    {"-", "-t", "s16", "-L", "-r", "22050", "-c", "1", "-"},
		"ffmpeg": {"-probesize", "32", "-i", "-", "-f", "s16le", "-ar", "22050", "-ac", "1", "-"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(name); err != nil {
				t.Skip(err)
			}
			decode := exec.CommandContext(t.Context(), name, args...)
			decode.Stdin = bytes.NewReader(append(Header(), pcm...))
			if got, err := decode.Output(); err != nil || !bytes.Equal(got, pcm) {
				t.Errorf("decoded %d of %d bytes, or other samples: %v", len(got), len(pcm), err)
			}
		})
	}
}

func BenchmarkOneSecond(b *testing.B) {
	var band Band
	tune := mustParse(b).Loop
	pcm := make([]byte, Size(time.Second))
	for at := 0.0; b.Loop(); at++ {
		band.Play(pcm, tune, at, at+1)
	}
}
