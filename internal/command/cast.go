package command

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
)

const (
	castFrameGap = 40 * time.Millisecond
	castEnding   = 4 * time.Second
	castHeader   = 2 // rows above the game's screen
)

type castHeaderJSON struct {
	Version   int    `json:"version"`
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	Timestamp int64  `json:"timestamp"`
	Title     string `json:"title"`
}

// cast films a game's own screen, on a clock of its own, as asciicast version 2.
type cast struct {
	out     *bufio.Writer // which remembers its first error
	drawing *sync.Mutex
	screen  games.Screen
	look    ui.Look
	title   string
	status  string

	began, now    time.Time
	rows          [ui.FullHeight]string // as last written
	frames, bytes int
}

func (s *Set) writeCast(ctx context.Context, c *Call, replay *match.Replay) error {
	first, err := replay.At(0)
	if err != nil {
		return err
	}
	film := &cast{
		out: bufio.NewWriter(c.Out), drawing: &s.drawing, screen: first.Game.NewScreen(match.Spectator{}),
		look: ui.Look{Lang: c.Lang, Depth: ui.Colors256, ViewOnly: true}, title: castTitle(first).In(c.Lang),
		began: replay.Match.CreatedAt, now: replay.Match.CreatedAt,
	}
	if err := json.NewEncoder(film.out).Encode(castHeaderJSON{2, ui.FullWidth, ui.FullHeight, film.began.Unix(), film.title}); err != nil {
		return err
	}
	film.write(ansi.HideCursor + ansi.EraseEntireScreen)

	last, stride := len(replay.Moves), len(replay.Moves)/maxCastScenes+1
	for n := 0; n < last && !film.full() && ctx.Err() == nil; n += stride {
		if err := film.play(replay, n, replay.Pause(n)); err != nil {
			return err
		}
	}
	if err := film.play(replay, last, castEnding); err != nil {
		return err
	}
	film.write(ansi.CursorPosition(1, ui.FullHeight) + ansi.ShowCursor)
	return film.out.Flush()
}

func castTitle(s match.Snapshot) say.Text {
	return say.Join(" · ", s.Game.Name, s.GameMode.Name, say.Raw(s.People()))
}

func (f *cast) full() bool { return f.frames >= maxCastFrames || f.bytes >= maxCastBytes }

// play shows the match after n moves for a while, with as many frames as the screen asks for.
func (f *cast) play(replay *match.Replay, n int, length time.Duration) error {
	snapshot, err := replay.At(n)
	if err != nil {
		return err
	}
	if snapshot.At = f.now; snapshot.GameMode.RealTime() && !snapshot.Over() {
		snapshot.Rate = 1
	}
	f.screen.Show(snapshot.Scene)
	end := f.now.Add(length)
	for {
		next := f.shoot()
		if earliest := f.now.Add(castFrameGap); !next.IsZero() && next.Before(earliest) {
			next = earliest
		}
		if next.IsZero() || !next.Before(end) || f.full() {
			break
		}
		f.now = next
	}
	if f.now = end; snapshot.Over() {
		f.shoot() // whatever was cut short, the last picture is at rest
	}
	return nil
}

// shoot writes the rows that have changed, and returns when the screen wants its next frame.
func (f *cast) shoot() (next time.Time) {
	frame := f.draw()
	f.frames++
	var changes strings.Builder
	for y, row := range frame.Rows {
		if text := string(row.Text); text != f.rows[y] {
			f.rows[y] = text
			changes.WriteString(ansi.CursorPosition(1, y+1) + ansi.EraseLineRight + text)
		}
	}
	if changes.Len() > 0 {
		f.write(changes.String())
	}
	return frame.Next
}

func (f *cast) draw() ui.Frame {
	f.drawing.Lock()
	defer f.drawing.Unlock()
	return ui.Draw(ui.FullWidth, ui.FullHeight, f.look, f.now, func(c ui.Canvas) {
		c.Put(1, 0, ui.Fit(f.title, c.W-2), ui.Plain.Bold())
		f.screen.Draw(c.Sub(ui.Rect{Y: castHeader, W: c.W, H: c.H - castHeader - 1}))
		// After the screen, since a status may give away what an animation has yet to show.
		if !c.InSuspense() {
			f.status = c.In(f.screen.Status())
		}
		c.Right(c.W-1, c.H-1, f.status, ui.Muted.Ink())
	})
}

func (f *cast) write(output string) {
	quoted, _ := json.Marshal(output) // a string always encodes
	n, _ := fmt.Fprintf(f.out, "[%.3f,\"o\",%s]\n", f.now.Sub(f.began).Seconds(), quoted)
	f.bytes += n
}
