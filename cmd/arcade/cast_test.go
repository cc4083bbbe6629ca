package main

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush"
)

// counterScreen shows how many scenes and frames it has had. It may never rest, and may change every cell.
type counterScreen struct {
	games.Screen
	restless, noisy bool

	scenes, frames int
	over           bool
}

func (s *counterScreen) Show(scene games.Scene) { s.scenes, s.over = s.scenes+1, scene.Over() }
func (*counterScreen) Status() say.Text         { return say.Text{} }

func (s *counterScreen) Draw(c ui.Canvas) {
	s.frames++
	if s.noisy {
		c.Fill(c.Bounds(), rune('a'+s.frames%26), ui.Plain)
	}
	c.Put(0, 0, fmt.Sprintf("counted %d %d %t.", s.scenes, s.frames, s.over), ui.Plain)
	if s.restless {
		c.RedrawIn(time.Millisecond)
	}
}

func TestACastIsBoundedAndReachesTheEnd(t *testing.T) {
	t.Parallel()
	var screen atomic.Pointer[counterScreen]
	screen.Store(new(counterScreen))
	counted := *pushpush.Game
	counted.NewScreen = func(games.Console) games.Screen { return new(*screen.Load()) }
	a := startInner(t, []*games.Game{&counted})
	mina := a.player("mina")
	p := startPlay(t, mina, "pushpush --level starter/1")
	for range 1550 {
		p.Move("u")
		p.Move("d")
	}
	long := p.Move("resign").Match
	// A solo clock is the real one, so the hours of thought are written in afterwards.
	db := must(sql.Open("sqlite", a.file+"?_pragma=busy_timeout(30000)"))
	defer db.Close()
	must(db.Exec(`UPDATE moves SET at = seq * 3000`))

	for _, c := range []struct {
		name                  string
		screen                counterScreen
		scenes, frames, bytes [2]int // the least and the most
	}{
		{"at rest", counterScreen{}, [2]int{1500, 3000}, [2]int{1500, 3001}, [2]int{0, 1 << 20}},
		{"restless", counterScreen{restless: true}, [2]int{2, 1500}, [2]int{30_000, 30_002}, [2]int{0, 8 << 20}},
		{"noisy", counterScreen{restless: true, noisy: true}, [2]int{2, 1500}, [2]int{2, 29_000}, [2]int{8 << 20, 8<<20 + 16<<10}},
	} {
		screen.Store(&c.screen)
		r := mina.Run("replay --cast "+long, "")
		var scenes, frames int
		var over bool
		_, err := fmt.Sscanf(r.Out[max(strings.LastIndex(r.Out, "counted"), 0):], "counted %d %d %t", &scenes, &frames, &over)
		within := func(n int, bounds [2]int) bool { return slices.IsSorted([]int{bounds[0], n, bounds[1]}) }
		if r.Code != 0 || err != nil || !over || !within(scenes, c.scenes) || !within(frames, c.frames) || !within(len(r.Out), c.bytes) {
			t.Errorf("%s: exit %d with %d scenes, %d frames and %d bytes; reached the end: %t (%v)", c.name, r.Code, scenes, frames, len(r.Out), over, err)
		}
	}
}
