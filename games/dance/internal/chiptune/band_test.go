package chiptune

import (
	"bytes"
	"encoding/binary"
	"math"
	"os/exec"
	"slices"
	"testing"
	"time"
)

func TestNotation(t *testing.T) {
	for word, want := range map[string]int{"A4": 69, "C4": 60, "G#5": 80, "Bb3": 58, ".": rest, "-": hold} {
		if got := parseNote(word); got != want {
			t.Errorf("%s = %d, want %d", word, got, want)
		}
	}
	for word, want := range map[string][4]int{"Am": {45, 48, 52, 57}, "E": {40, 44, 47, 52}, "Bb": {46, 50, 53, 58}} {
		if got := parseChord(word); got != want {
			t.Errorf("%s = %v, want %v", word, got, want)
		}
	}
}

func TestEveryBarSoundsAndNoneClips(t *testing.T) {
	var band Band
	pcm, samples := make([]byte, Size(time.Second)), make([]int16, SampleRate)
	for bar := -1; bar <= len(tune); bar++ {
		band.Play(pcm, float64(4*bar), float64(4*bar+4))
		if _, err := binary.Decode(pcm, binary.LittleEndian, samples); err != nil {
			t.Fatal(err)
		}
		if peak := max(slices.Max(samples), -slices.Min(samples)); peak < 1000 || peak == math.MaxInt16 {
			t.Errorf("bar %d peaks at %d", bar, peak)
		}
	}
}

func TestPlayersReadTheStream(t *testing.T) {
	pcm := make([]byte, Size(time.Second))
	new(Band).Play(pcm, 0, 2)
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
	pcm := make([]byte, Size(time.Second))
	for beat := 0.0; b.Loop(); beat += 2 {
		band.Play(pcm, beat, beat+2)
	}
}
