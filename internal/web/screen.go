package web

import (
	"html/template"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/web/cells"
)

// A browser's screen is a full-size panel, or one as wide as the narrowest terminal's, under a row for the status.
const (
	wideColumns, narrowColumns = ui.FullWidth, ui.LeastWidth
	screenRows                 = ui.FullHeight - 2
)

func (r *request) columns() int {
	if r.query.Has("narrow") {
		return narrowColumns
	}
	return wideColumns
}

// sizeEvent opens a stream of frames.
func sizeEvent(columns int) event {
	return newEvent("size", struct {
		Columns int                    `json:"columns"`
		Rows    int                    `json:"rows"`
		Shapes  map[string]cells.Shape `json:"shapes"`
	}{columns, screenRows, cells.Shapes})
}

// screen is a game's own screen, as a stranger sees it.
type screen struct {
	games.Screen
	lang  say.Lang
	title say.Text
}

func newScreen(s match.Snapshot, lang say.Lang) *screen {
	return &screen{s.Game.NewScreen(match.Spectator{}), lang, say.Join(" · ", s.Game.Name, s.GameMode.Name)}
}

func (s *screen) show(snapshot match.Snapshot) {
	scene := snapshot.Scene
	scene.Players = slices.Clone(scene.Players)
	for i, seat := range snapshot.Seats {
		if seat.Guest {
			scene.Players[i].Name = publicName(seat).In(s.lang)
		}
	}
	s.Show(scene)
}

// publicName keeps a guest's name off the site.
func publicName(seat store.Seat) say.Text {
	if seat.Guest {
		return say.T("Guest", "손님")
	}
	return say.Raw(seat.Name)
}

func (s *screen) paint(c ui.Canvas) {
	s.Draw(c.Sub(ui.Rect{Y: 1, W: c.W, H: c.H - 1}))
	left := c.Right(c.W-1, 0, ui.Fit(c.In(s.Status()), c.W-2), ui.Muted.Ink())
	if title := c.In(s.title); ui.Width(title)+3 <= left {
		c.Put(1, 0, title, ui.Accent.Bold())
	}
}

// still is a screen for a page without script, in both widths.
type still struct{ Wide, Narrow template.HTML }

func (s *screen) grid(columns int, now time.Time) cells.Grid {
	look := cells.Look(s.lang)
	look.Still = true
	return cells.Read(ui.Draw(columns, screenRows, look, now, s.paint))
}

func (s *screen) still(now time.Time) still {
	return still{s.grid(wideColumns, now).SVG(wideColumns), s.grid(narrowColumns, now).SVG(narrowColumns)}
}

// changedRows holds runs by their row's number.
type changedRows map[int][]cells.Run

// camera draws frame after frame, and tells what differs in each from the one before.
type camera struct {
	columns int
	lang    say.Lang
	frame   ui.Frame
	shown   [screenRows]uint64
}

// draw also returns when the picture wants drawing again, or zero for never.
func (c *camera) draw(now time.Time, paint func(ui.Canvas)) (rows changedRows, next time.Time) {
	c.frame.Redraw(c.columns, screenRows, cells.Look(c.lang), now, paint)
	rows = changedRows{}
	for y, row := range c.frame.Rows {
		if row.Fingerprint != c.shown[y] {
			rows[y], c.shown[y] = cells.ReadRow(row), row.Fingerprint
		}
	}
	return rows, c.frame.Next
}
