// Package boards decides what a finished match puts on the high-score boards, and reads them back.
package boards

import (
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

// Stars is the board that spans the games. Its key is store.StarsBoard, and it has no game.
var Stars = &games.Board{ID: string(store.StarsBoard), Name: say.T("Stars", "별"), Keep: games.KeepTotal}

// Service reads the boards.
type Service struct {
	store *store.Store
	packs *packs.Library
}

// New makes the service.
func New(s *store.Store, library *packs.Library) *Service { return &Service{s, library} }

// Top returns the head of a board: people's lines, and with bots the programs' among them.
func (s *Service) Top(key store.BoardKey, bots bool, limit int) ([]store.Line, error) {
	return s.store.Top(key, bots, limit)
}

// Page is Top for the lines that follow the first offset.
func (s *Service) Page(key store.BoardKey, bots bool, offset, limit int) ([]store.Line, error) {
	return s.store.Page(key, bots, offset, limit)
}

// OwnLine returns an account's best line on a board with its rank, or store.ErrNotFound.
func (s *Service) OwnLine(key store.BoardKey, bots bool, id store.AccountID) (store.Line, error) {
	return s.store.OwnLine(key, bots, id)
}

// Lines returns an account's lasting lines on every board, without ranks.
func (s *Service) Lines(id store.AccountID) ([]store.Line, error) { return s.store.Lines(id) }

// Score writes a score with its board's unit: "74 moves".
func Score(b *games.Board, score int64) say.Text {
	return withUnit(b.Format(score), score, b.Unit)
}

// Gain writes money that was won or lost, with its sign: +₩2,000.
func Gain(won int64) say.Text {
	if won > 0 {
		return say.Raw("+" + say.Won(won))
	}
	return say.Raw(say.Won(won))
}

// plurals lists the regular endings of English plurals, each with its singular.
var plurals = [][2]string{{"ies", "y"}, {"shes", "sh"}, {"ches", "ch"}, {"sses", "ss"}, {"xes", "x"}, {"s", ""}}

// withUnit writes a count with its unit, which games declare in the plural. Korean puts no space between the two.
func withUnit(number string, count int64, unit say.Text) say.Text {
	for _, ending := range plurals {
		if stem, ok := strings.CutSuffix(unit.EN, ending[0]); ok && count == 1 {
			unit.EN = stem + ending[1]
			break
		}
	}
	text := say.Join(" ", say.Raw(number), unit)
	if unit.KO != "" {
		text.KO = number + unit.KO
	}
	return text
}

// Tie writes what breaks a tie between equal scores, or nothing if the board keeps that to itself.
func Tie(b *games.Board, tie int64) say.Text {
	switch {
	case b.Timed:
		return say.Raw(say.Clock(time.Duration(tie) * time.Millisecond))
	case b.TieUnit.IsZero():
		return say.Text{}
	}
	return withUnit(say.Number(tie), tie, b.TieUnit)
}
