package match

import (
	"errors"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

// PublicHistory lists the latest of an account's finished matches that a stranger may see.
func (h *Host) PublicHistory(account store.AccountID, limit int) ([]store.Match, error) {
	// MaySee decides. The query only keeps what it would refuse from using up the limit.
	var closed []store.GameMode
	for _, g := range slices.Concat(h.games, h.Hidden) {
		for i := range g.Modes {
			if ShowsSolution(&g.Modes[i]) {
				closed = append(closed, store.GameMode{Game: g.ID, Mode: g.Modes[i].ID})
			}
		}
	}
	history, err := h.store.HistoryWithout(account, closed, store.Day(h.store.Now()), limit)
	return slices.DeleteFunc(history, func(m store.Match) bool { return h.MaySee(0, &m) != nil }), err
}

// ShowsSolution reports whether a mode's matches are only for those who have solved their level.
// A level played against the clock has no solution to spoil.
func ShowsSolution(mode *games.Mode) bool {
	return mode.Uses == games.OneLevel && !mode.Daily && !mode.RealTime()
}

// Outline is all that may be told of a match to someone who may not see it.
type Outline struct {
	ID   string
	Game *games.Game
	Mode *games.Mode // nil for a match from a private pack
}

// Outline finds a match by its ID as typed, whoever may see it.
func (h *Host) Outline(id string) (Outline, error) {
	m, err := h.match(id)
	if err != nil {
		return Outline{}, err
	}
	g, mode, err := h.GameOf(&m)
	if m.Setup.Source == games.Private {
		mode = nil
	}
	return Outline{m.ID, g, mode}, err
}

// LevelToSolve returns the request for the level of a match, if ErrUnsolved is all that keeps the match from a viewer.
func (h *Host) LevelToSolve(viewer store.AccountID, id string) (request Request, ok bool) {
	m, err := h.match(id)
	if err != nil || !errors.Is(h.MaySee(viewer, &m), ErrUnsolved) {
		return request, false
	}
	g, mode, err := h.GameOf(&m)
	return Request{Game: g, Mode: mode, Pack: m.Setup.Pack, Level: m.Setup.Number}, err == nil
}
