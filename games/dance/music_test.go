package dance

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/chiptune"
)

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// listen records the stream on a fake clock, and checks its pace. The scene is taken as it begins.
func listen(t *testing.T, length time.Duration, scene games.Scene, playingFor time.Duration) (pcm []byte) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), length)
		defer cancel()
		scene.At = time.Now()
		header := len(chiptune.Header())
		listener := writerFunc(func(p []byte) (int, error) {
			passed := time.Since(scene.At)
			if had := len(pcm) - header; passed > 0 && (had < chiptune.Size(passed) || had+len(p) > chiptune.Size(passed+200*time.Millisecond)) {
				t.Fatalf("after %v, %d bytes are behind or more than 200 ms ahead", passed, had)
			}
			if pcm = append(pcm, p...); len(pcm) < 256 {
				t.Fatal("the first write is too short for sox to tell the format")
			}
			return len(p), nil
		})
		if err := streamMusic(ctx, listener, func() (games.Scene, bool) { return scene, time.Since(scene.At) < playingFor }); err != nil {
			t.Fatal(err)
		}
		pcm = pcm[header:]
	})
	return pcm
}

// kicks finds the bass drum, which is the loudest thing among the low notes.
func kicks(pcm []byte) (times []millis) {
	var low, lower float64
	for i := range len(pcm) / 2 {
		low += (float64(int16(binary.LittleEndian.Uint16(pcm[2*i:])))/math.MaxInt16 - low) * 0.05
		lower += (low - lower) * 0.05
		at := millis(i * 1000 / chiptune.SampleRate)
		if math.Abs(lower) > 0.17 && (times == nil || at > times[len(times)-1]+150) {
			times = append(times, at)
		}
	}
	return times
}

func TestMusicKeepsTheRunsTempoAndPhase(t *testing.T) {
	const length = 10 * time.Second
	for _, test := range []struct {
		mode string
		rows int
	}{{classicMode, 1}, {beatMode, 1}, {beatMode, 50}} {
		tb := newTable(t, test.mode)
		tb.clear(test.rows)
		tb.Wait(300 * time.Millisecond)
		var beats []millis
		for at := range toMillis(length) {
			if t := tb.view().Beat; t == nil && (tb.clock()+at)%500 == 0 || t != nil && t.First.placeOf(tb.clock()+at).into == 0 {
				beats = append(beats, at)
			}
		}
		heard := kicks(listen(t, length, tb.Scene(0), length))
		onBeat := func(kick, beat millis) bool { return kick >= beat && kick < beat+30 }
		if len(heard) < len(beats) || !slices.EqualFunc(heard[:len(beats)], beats, onBeat) {
			t.Errorf("%+v: kicks at\n%v, want\n%v", test, heard, beats)
		}
	}
}

func TestMusicIsSilentBetweenRuns(t *testing.T) {
	running := newTable(t, classicMode).Scene(0)
	paused, over := running, running
	paused.Rate, over.Result = 0, []games.Standing{{}}
	sounds := func(pcm []byte) bool { return slices.Max(pcm) > 0 }
	for _, scene := range []games.Scene{paused, over} {
		if sounds(listen(t, time.Second, scene, time.Second)) {
			t.Errorf("music for %+v", scene)
		}
	}
	pcm := listen(t, 2*time.Second, running, time.Second)
	if stop := chiptune.Size(1200 * time.Millisecond); !sounds(pcm[:stop]) || sounds(pcm[stop:]) {
		t.Error("the music should stop within 200 ms of the run")
	}
}

func TestMusicSkipsAStallAndEndsWithItsListener(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began, writes := time.Now(), 0
		listener := writerFunc(func(p []byte) (int, error) {
			if writes++; writes == 2 {
				time.Sleep(time.Minute)
			}
			if time.Since(began) > time.Minute {
				return 0, io.ErrClosedPipe
			}
			return len(p), nil
		})
		err := streamMusic(t.Context(), listener, func() (games.Scene, bool) { return games.Scene{}, false })
		if !errors.Is(err, io.ErrClosedPipe) || writes > 8 {
			t.Errorf("%d writes, then %v", writes, err)
		}
	})
}

func TestMusicFollowsASong(t *testing.T) {
	const length = 5 * time.Second
	for name, test := range map[string]struct {
		item games.Item
		beat millis
	}{
		"built in": {builtIn(easy, 7), 400},
		"imported": {imported(t, strings.Repeat("1000 ", 16)), 1000},
	} {
		tb := newSong(t, test.item)
		tb.hit(tb.notes[:2], 0)
		tb.pause(t)
		tb.Wait(2 * time.Second)
		scene := tb.Scene(games.Watcher)
		forBrowser, _ := sound(scene)
		part := make([]byte, chiptune.Size(length))
		forBrowser.Fill(part, scene.Elapsed-forBrowser.Start)
		for _, pcm := range [][]byte{listen(t, length, scene, length), part} {
			heard := kicks(pcm)
			offBeat := func(kick millis) bool { return (tb.clock()+kick-millis(tb.view().Origin))%test.beat >= 30 }
			if len(heard) < int(toMillis(length)/test.beat) || slices.ContainsFunc(heard, offBeat) {
				t.Errorf("%s: kicks at %v", name, heard)
			}
		}
	}
}
