package match

import (
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/store"
)

// RecordView returns the last view of the match that tops the board that a snapshot's match plays for, if the viewer may see it.
func (h *Host) RecordView(viewer store.AccountID, s Snapshot) (view any, ok bool) {
	return h.lastView(viewer, s, func(key store.BoardKey) (store.Line, error) {
		top, err := h.store.Top(key, false, 1)
		if len(top) == 0 {
			return store.Line{}, err
		}
		return top[0], nil
	})
}

// BestView is RecordView for the viewer's own line.
func (h *Host) BestView(viewer store.AccountID, s Snapshot) (view any, ok bool) {
	return h.lastView(viewer, s, func(key store.BoardKey) (store.Line, error) { return h.store.BestLine(key, false, viewer) })
}

func (h *Host) lastView(viewer store.AccountID, s Snapshot, find func(store.BoardKey) (store.Line, error)) (view any, ok bool) {
	board := s.Game.Board(s.GameMode.Board)
	if board == nil {
		return nil, false
	}
	line, err := find(boards.MatchKey(s.Game, board, s.Setup))
	if err != nil || line.Match == "" {
		return nil, false
	}
	replay, err := h.Replay(viewer, line.Match)
	if err != nil || replay.Match.Setup.Mode != s.Setup.Mode { // a board may be shared by modes whose views differ
		return nil, false
	}
	end, err := replay.At(len(replay.Moves))
	return end.View, err == nil
}
