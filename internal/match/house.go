package match

import (
	"context"
	"errors"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// The house is a CPU that plays a person's seat, so that an empty board has scores to beat and an empty
// arcade has something to watch. It plays only when someone looks, and once for each board.

const (
	// HouseName stands in a house match where a person's name would.
	HouseName = "House CPU"
	// houseBankroll pays any buy-in. No ledger sees it.
	houseBankroll = 10_000_000
	houseTime     = 5 * time.Second // for one match
	houseTries    = 3               // for one skill
)

// HouseLabel names the house at one skill, for a board.
func HouseLabel(skill games.Skill) say.Text {
	return [...]say.Text{
		games.Beginner: say.T("CPU rookie", "CPU 초보"), games.Regular: say.T("CPU regular", "CPU 중수"), games.Expert: say.T("CPU expert", "CPU 고수"),
	}[skill]
}

// HouseScores returns the house's scores on a part of a board, the best first. The first call plays them, which takes a moment.
func (h *Host) HouseScores(ctx context.Context, part boards.Part) ([]store.HouseScore, error) {
	r, ok := houseRequest(part)
	if !ok {
		return nil, nil
	}
	key := part.Key
	if part.Board.Periods {
		key = boards.Key(part.Game, part.Board, "")
	}
	scores, err := h.store.HouseScores(key)
	if err == nil && len(scores) == 0 && (!part.Board.PerDay || part.Value == store.Day(h.store.Now())) {
		select {
		case <-h.houses.DoChan(string(key), func() (any, error) { h.playHouse(r, part.Board, key); return nil, nil }):
			scores, err = h.store.HouseScores(key)
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	slices.SortStableFunc(scores, func(a, b store.HouseScore) int {
		return boards.Compare(part.Board, store.Tally{Score: a.Score, Tie: a.Tie}, store.Tally{Score: b.Score, Tie: b.Tie})
	})
	return scores, err
}

// houseRequest names the match that plays for a part of a board, if the house can play it.
func houseRequest(part boards.Part) (Request, bool) {
	b := part.Board
	if part.Game == nil || b.Keep != games.KeepBest && b.Keep != games.KeepFirst || b.PerLevel && part.Source != games.BuiltIn {
		return Request{}, false
	}
	i := slices.IndexFunc(part.Game.Modes, func(m games.Mode) bool { return m.Board == b.ID && m.NewStandIn != nil && m.Daily == b.PerDay })
	if i < 0 {
		return Request{}, false
	}
	r := Request{Game: part.Game, Mode: &part.Game.Modes[i], Pack: part.Pack, Level: part.Number}
	if b.PerOption != "" {
		r.Options = games.Options{b.PerOption: part.Value}
	}
	return r, true
}

func (h *Host) playHouse(r Request, board *games.Board, key store.BoardKey) {
	// A board on which the house scores nothing is not played again each time that someone looks.
	if _, resting := h.resting.Load(string(key)); resting {
		return
	}
	h.rest(string(key))
	if err := h.playHouseMatches(r, board, key); err != nil && h.ctx.Err() == nil {
		h.log.Warn("the house could not play", "board", key, "error", err)
	}
}

// playHouseMatches stores a match for each skill. Luck can put a rookie ahead of an expert, so the expert's is the
// best of a few, and each lower skill has as many tries at staying behind the one above.
func (h *Host) playHouseMatches(r Request, board *games.Board, key store.BoardKey) error {
	// beats takes a tally without a score as no rival.
	beats := func(a, b store.Tally) bool { return a.Score <= 0 || b.Score <= 0 || boards.Compare(board, a, b) < 0 }
	var above store.Tally
	var all []store.HouseMatch
	for _, skill := range []games.Skill{games.Expert, games.Regular, games.Beginner} {
		var kept store.HouseMatch
		for range houseTries {
			played, err := h.playHouseMatch(r, board, skill)
			if err != nil { // the skills above this one keep their scores
				return errors.Join(err, h.store.SaveHouseMatches(key, all...))
			}
			if played.Score.Score > 0 && beats(above, played.Score) && beats(played.Score, kept.Score) {
				if kept = played; skill != games.Expert || board.PerLevel { // a level has no luck in it
					break
				}
			}
		}
		if kept.Score.Score > 0 {
			above, all = kept.Score, append(all, kept)
		}
	}
	return h.store.SaveHouseMatches(key, all...)
}

func (h *Host) playHouseMatch(r Request, board *games.Board, skill games.Skill) (store.HouseMatch, error) {
	if rungs := ladder(r); len(rungs) > 0 {
		r.Options = rungs[min(2*int(skill), len(rungs)-1)]
	}
	setup, err := h.draft(0, r)
	if err != nil {
		return store.HouseMatch{}, err
	}
	if r.Mode.Bankroll {
		setup.Bankroll = houseBankroll
	}
	m := store.Match{ID: randomName(idLength), Game: r.Game.ID}
	if m.Setup, m.Seed, err = h.prepare(budget.Payer{}, r, setup); err != nil {
		return store.HouseMatch{}, err
	}
	var result games.Result
	var moves []store.Move
	if err := h.pool.run(h.ctx, budget.Payer{}, houseTime, func(ctx context.Context) error {
		state, log, err := r.Game.Autoplay(ctx, m.Setup, m.Seed, skill, games.NewSeed().Rand())
		if err != nil {
			return err
		}
		for i, move := range log {
			moves, m.Elapsed = append(moves, store.Move{Seq: i + 1, Seat: move.Seat, Move: move.Move, At: move.At}), move.At
		}
		result, _ = state.Result()
		recap := recaps(state, m.Setup)[0]
		m.Result, m.Seats = result.Seats, []store.Seat{{Recap: store.Recap{Line: recap.Line, Picture: recap.Picture}}}
		return nil
	}); err != nil {
		return store.HouseMatch{}, err
	}
	played := store.HouseMatch{Match: m, Moves: moves, Skill: skill}
	for _, entry := range result.Entries {
		if entry.Board == board.ID {
			played.Score = store.Tally{Score: entry.Score, Tie: entry.Tie}
		}
	}
	return played, nil
}

// ladder lists the choices that a mode's goals lead through, such as its rivals, so that a better house plays higher up.
// A request that has choices keeps them, and a mode for money stays at its lowest stakes.
func ladder(r Request) (rungs []games.Options) {
	if r.Options != nil || r.Mode.Bankroll || r.Game.Goals == nil {
		return nil
	}
	for _, goal := range r.Game.Goals() {
		if goal.Mode == r.Mode.ID && len(goal.Options) > 0 {
			rungs = append(rungs, goal.Options)
		}
	}
	return rungs
}

var errNoExhibition = say.No("There is nothing to show yet.", "아직 보여 줄 게임이 없습니다.")

// Exhibition returns a replay to show while nobody plays: the best that a viewer may see of a person's on
// some board, or else the house's. Each number gives the next board, round and round.
func (h *Host) Exhibition(ctx context.Context, viewer store.AccountID, number int) (*Replay, error) {
	parts := h.exhibitionParts()
	for i := range parts {
		replay, err := h.bestReplay(ctx, viewer, parts[(number+i)%len(parts)])
		if !say.IsRefusal(err) {
			return replay, err
		}
	}
	return nil, errNoExhibition
}

// exhibitionParts has the default part of each board that the house plays for, taking the games in turn and their best modes first.
func (h *Host) exhibitionParts() (parts []boards.Part) {
	service := boards.New(h.store, h.packs)
	for place, more := 0, true; more; place++ {
		more = false
		for _, g := range h.games {
			if place >= len(g.Modes) {
				continue
			}
			more = true
			mode := g.MenuMode(place)
			if board := g.Board(mode.Board); board != nil && mode.NewStandIn != nil && !mode.Daily {
				if part, err := service.Find(0, g, board, ""); err == nil {
					parts = append(parts, part)
				}
			}
		}
	}
	return parts
}

func (h *Host) bestReplay(ctx context.Context, viewer store.AccountID, part boards.Part) (*Replay, error) {
	top, err := h.store.Top(part.Key, false, 1)
	if len(top) > 0 && top[0].Match != "" {
		return h.Replay(viewer, top[0].Match)
	}
	house, houseErr := h.HouseScores(ctx, part)
	if err = errors.Join(err, houseErr); err != nil {
		return nil, err
	}
	if len(house) == 0 {
		return nil, errNoExhibition
	}
	return h.Replay(viewer, house[0].Match)
}
