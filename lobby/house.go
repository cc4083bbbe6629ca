package lobby

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

// What keeps an empty arcade alive: the house's scores on boards with few people, and exhibitions.

// boardRow is a line of a board as it is shown: a player's, or one of the house's.
type boardRow struct {
	store.Line
	house   say.Text // the house's label
	longest int64    // the largest score beside it, so that all rows agree on whether the unit fits
}

// rows is the head of a board, with the house's scores unranked among the people's. It has at most so many.
func (b *boardView) rows(board *games.Board, most int) []boardRow {
	top := b.top[:min(len(b.top), most)]
	rows := make([]boardRow, 0, len(top)+len(b.house))
	for _, line := range top {
		rows = append(rows, boardRow{Line: line})
	}
	house := b.house
	if len(b.top) >= boards.Crowded {
		house = nil
	}
	for _, h := range house {
		row := boardRow{Line: store.Line{Score: h.Score, Tie: h.Tie, Match: h.Match}, house: match.HouseLabel(h.Skill)}
		rows = boards.InsertHouse(board, rows, row, func(r boardRow) store.Tally { return store.Tally{Score: r.Score, Tie: r.Tie} })
	}
	rows = rows[:min(len(rows), most)]
	for i := range rows {
		rows[i].longest = max(rows[0].Score, rows[len(rows)-1].Score)
	}
	return rows
}

// readHouse asks for the house's scores on the board on screen, one board at a time. The house may have
// to play them first, so this stays out of the task queue.
func (a *app) readHouse(b *boardView) {
	if b.houseAsked || a.shared.readingHouse || b.version == 0 || len(b.top) >= boards.Crowded {
		return
	}
	b.houseAsked, a.shared.readingHouse = true, true
	a.commands = append(a.commands, func() tea.Msg {
		var scores []store.HouseScore
		if part, ok := a.Boards.PartOf(b.key, a.Host.Games()); ok {
			scores, _ = a.Host.HouseScores(context.Background(), part) // if they cannot be had, the board shows without them
		}
		return callbackMsg(func() { b.house, a.shared.readingHouse = scores, false })
	})
}

// betweenExhibitions is how long the end of one stays before the next begins.
const betweenExhibitions = 5 * time.Second

// exhibitionPage plays the best replays one after another, for as long as someone looks.
type exhibitionPage struct {
	*replayPage
	number int
	nextAt time.Time // zero until this one has ended
	last   bool      // no other is to follow by itself
}

func (a *app) showExhibition(number int) {
	ctx, cancel := context.WithCancel(context.Background())
	await(a, func(me store.AccountID) (*match.Replay, error) {
		defer cancel()
		return a.Host.Exhibition(ctx, me, number)
	}, func(replay *match.Replay) {
		p := a.newReplayPage(replay)
		if p == nil {
			return
		}
		if _, showing := a.top().(*exhibitionPage); showing {
			a.drop()
		}
		a.push(&exhibitionPage{replayPage: p, number: number})
	})
	a.awaited.interrupt = cancel
}

func (p *exhibitionPage) refresh() {
	switch p.replayPage.refresh(); {
	case !p.now.Over() || p.last:
		p.nextAt = time.Time{}
	case p.nextAt.IsZero():
		p.nextAt = time.Now().Add(betweenExhibitions)
	case !time.Now().Before(p.nextAt) && p.awaited.task == nil && p.dialog == nil:
		p.last = true
		p.showExhibition(p.number + 1)
	}
}

func (p *exhibitionPage) handle(in ui.Input) bool {
	switch {
	case in.Key == "n":
		p.showExhibition(p.number + 1)
	case in.Key == "p" && !hasHint(p.replayPage.keys(), "p"):
		request := match.Request{Game: p.now.Game, Mode: p.now.GameMode}
		p.drop()
		p.showGame(request.Game).id = request.Mode.ID
	default:
		p.last = p.now.Over() // the viewer has taken the end over
		return p.replayPage.handle(in)
	}
	return true
}

func (p *exhibitionPage) keys() []ui.Hint {
	return mergeHints([]ui.Hint{hint("p", say.T("play this", "직접 하기")), hint("n", say.T("next", "다음"))}, p.replayPage.keys())
}

func (p *exhibitionPage) layout() layout {
	l := p.replayPage.layout()
	l.title = say.Join(" · ", exhibitionTitle, l.title)
	return l
}

var exhibitionTitle = say.T("Exhibition", "시범 경기")

func (p *exhibitionPage) draw(c ui.Canvas) {
	if p.replayPage.draw(c); !p.nextAt.IsZero() && c.Now.Before(p.nextAt) {
		c.RedrawIn(p.nextAt.Sub(c.Now))
	}
}
