package lobby

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

// inbox is what waits for the player.
type inbox struct {
	openMatches  []store.Match // unfinished matches, invitations, and tables that ended unseen
	lostRecords  []lostRecord  // the newest first
	races        []store.Race  // that the player is invited to, waits at or has yet to finish
	beatenGhosts []store.Notice
	newestNotice int64 // that is still in the database
}

type lostRecord struct {
	store.Notice
	part boards.Part
}

func (a *app) readInbox(me store.AccountID) (in inbox, err error) {
	if in.openMatches, err = a.Host.OpenMatches(me); err != nil {
		return in, err
	}
	if in.races, err = a.Races.Unfinished(me); err != nil {
		return in, err
	}
	// A race's match is reached through its race.
	in.openMatches = slices.DeleteFunc(in.openMatches, func(m store.Match) bool { return m.Race != "" })
	for i := range in.openMatches {
		// Whole levels and word lists are too much to hold for every player in the lobby.
		if setup := &in.openMatches[i].Setup; len(setup.Items) > 1 {
			setup.Items = nil
		}
	}
	notices, err := a.Accounts.Notices(me)
	for _, n := range notices {
		if in.newestNotice = max(in.newestNotice, n.ID); n.Kind == store.GhostBeaten {
			in.beatenGhosts = append(in.beatenGhosts, n)
		} else if part, ok := a.Boards.PartOf(n.Board, a.Host.Games()); ok && part.Game != nil {
			in.lostRecords = append(in.lostRecords, lostRecord{Notice: n, part: part})
		}
	}
	return in, err
}

func (a *app) useInbox(in inbox) {
	// A notice leaves the database once it has been seen, but stays on screen for the visit.
	for _, old := range a.lostRecords {
		if len(in.lostRecords) < mostEvents && !slices.ContainsFunc(in.lostRecords, func(r lostRecord) bool { return r.Board == old.Board }) {
			in.lostRecords = append(in.lostRecords, old)
		}
	}
	for _, old := range a.beatenGhosts {
		if !slices.ContainsFunc(in.beatenGhosts, func(n store.Notice) bool { return n.Board == old.Board }) {
			in.beatenGhosts = append(in.beatenGhosts, old)
		}
	}
	before := a.inbox
	a.inbox = in
	a.notifyOfTables(before.openMatches)
	a.notifyOfRaces(before.races)
}

// dismissSeenRecords is called while the first screen shows the notices.
func (a *app) dismissSeenRecords() {
	if a.newestNotice == 0 || a.tooSmall() {
		return
	}
	newest := a.newestNotice
	a.newestNotice = 0
	a.save(func(me store.AccountID) error { return a.Accounts.DismissNotices(me, newest) })
}

// event is something that happened while the player was elsewhere, and the answer to it.
type event struct {
	text   say.Text
	answer func()
}

// events lists the tables and races that need the player, and then the records that they have lost.
func (a *app) events() (events []event) {
	for _, m := range a.tablesNeedingPlayer(nil) {
		events = append(events, event{say.Join(": ", a.describeTable(&m), tableNews(&m, a.me.ID)), func() { a.openOwnMatch(&m) }})
	}
	events = append(events, a.raceEvents()...)
	for _, lost := range a.lostRecords {
		part := lost.part
		text := say.T("%s beat your record: %s, %s", "%s 님이 내 기록을 깼습니다: %s, %s").
			F(lost.ByName, say.Join(" ", part.Game.Name, part.Name), boards.Score(part.Board, lost.Score))
		events = append(events, event{text, func() { a.winBack(lost) }})
	}
	return events
}

// winBack starts the match that plays for a lost record's board, or shows the board if no solo mode does.
func (a *app) winBack(lost lostRecord) {
	a.lostRecords = slices.DeleteFunc(a.lostRecords, func(r lostRecord) bool { return r.ID == lost.ID })
	g, board := lost.part.Game, lost.part.Board
	i := slices.IndexFunc(g.Modes, func(m games.Mode) bool {
		return !m.Table && !m.Daily && !m.Bankroll && (m.Board == board.ID || board.PerLevel && m.Uses == games.OneLevel)
	})
	if i < 0 {
		a.showScores(g, board, lost.Board)
		return
	}
	request := match.Request{Game: g, Mode: &g.Modes[i], Pack: lost.part.Pack, Level: lost.part.Number}
	if board.PerOption != "" {
		request.Options = games.Options{board.PerOption: lost.part.Value}
	}
	a.play(request)
}
