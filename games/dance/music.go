package dance

import (
	"context"
	"io"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/chiptune"
)

const (
	// A chunk is written musicLead before its first sample is due.
	musicChunk = 40 * time.Millisecond
	musicLead  = 100 * time.Millisecond

	classicBeat = 500 * time.Millisecond
)

// streamMusic writes an endless WAV in real time. Each sample stands for a moment on the wall clock,
// and sounds what the caller's run will be doing then.
func streamMusic(ctx context.Context, w io.Writer, playing func() (games.Scene, bool)) error {
	var band chiptune.Band
	// The header goes out with the first chunk: sox cannot tell a pipe's format from a shorter read.
	header := chiptune.Header()
	out := slices.Concat(header, make([]byte, chiptune.Size(musicChunk)))
	pcm := out[len(header):]
	for from := time.Now(); ; from = from.Add(musicChunk) {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(time.Until(from.Add(-musicLead))):
		}
		if now := time.Now(); now.After(from.Add(musicChunk)) {
			from = now // after a stall, a backlog would leave the music behind for good
		}
		if scene, ok := playing(); ok && !scene.Over() && scene.Rate > 0 {
			band.Play(pcm, beatsAt(scene, from), beatsAt(scene, from.Add(musicChunk)))
		} else {
			band.Rest(pcm)
		}
		if _, err := w.Write(out); err != nil {
			return err
		}
		out = pcm
	}
}

// beatsAt is how far into the tune a run is at a moment.
func beatsAt(scene games.Scene, at time.Time) float64 {
	if t := scene.View.(view).Beat; t != nil {
		return t.First.pulse(toMillis(scene.Clock(at))).beats()
	}
	return float64(scene.Clock(at)) / float64(classicBeat)
}
