package dance

import (
	"context"
	"io"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/chiptune"
	"arcade.host/arcade/games/dance/internal/song"
	"arcade.host/arcade/games/dance/internal/songs"
)

const (
	// A chunk is written musicLead before its first sample is due.
	musicChunk = 40 * time.Millisecond
	musicLead  = 100 * time.Millisecond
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
			play(&band, pcm, scene.View, scene.Clock(from), scene.Clock(from.Add(musicChunk)))
		} else {
			band.Rest(pcm)
		}
		if _, err := w.Write(out); err != nil {
			return err
		}
		out = pcm
	}
}

// play fills pcm with what a run sounds like from one match time to another.
func play(band *chiptune.Band, pcm []byte, run any, from, to time.Duration) {
	tune, start := tuneAt(run, from)
	_, end := tuneAt(run, to)
	band.Play(pcm, tune, start, end)
}

// tuneAt is a run's tune, and how many of its seconds into it the run is at a match time.
func tuneAt(run any, at time.Duration) (chiptune.Tune, float64) {
	if v, ok := run.(song.View); ok {
		return v.Tune(at)
	}
	endless := songs.Endless()
	if t := run.(view).Beat; t != nil {
		return endless.Loop, t.First.placeOf(toMillis(at)).beats() * 60 / endless.Tempo
	}
	return endless.Loop, at.Seconds()
}

// sound is a run's music from its latest count-in, for a browser.
func sound(scene games.Scene) (games.Sound, bool) {
	var start time.Duration
	if v, ok := scene.View.(song.View); ok {
		start = v.CountIn()
	} else if t := scene.View.(view).Beat; t != nil {
		countIn := t.First
		for countIn.Number > -1 {
			countIn = countIn.previous()
		}
		start = countIn.At.duration()
	}
	fill := func(pcm []byte, from time.Duration) {
		// The band starts early, so that the notes which are held across the part's start sound.
		const warmUp, step = time.Second, 20 * time.Millisecond
		var band chiptune.Band
		all := make([]byte, chiptune.Size(warmUp)+len(pcm)+chiptune.Size(step))
		at := start + from - warmUp
		for chunk := range slices.Chunk(all, chiptune.Size(step)) {
			play(&band, chunk, scene.View, at, at+step)
			at += step
		}
		copy(pcm, all[chiptune.Size(warmUp):])
	}
	return games.Sound{Start: start, SampleRate: chiptune.SampleRate, Fill: fill}, !scene.Over()
}
