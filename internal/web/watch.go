package web

import (
	"context"
	"errors"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

// live is a player's match on a page, until the script takes over.
type live struct {
	Name    string
	Events  string
	Caption say.Text
	Still   still
}

func (s *site) liveOf(r *request, player store.AccountID, name string) (live, error) {
	l := live{Name: name, Events: r.link("/watch/"+name+"/events", nil)}
	follower := s.Host.Follow(match.Caller{Program: true, Wake: func() {}}, player, func(*games.Game) bool { return true })
	defer follower.Close()
	snapshot, err := follower.Snapshot()
	if err != nil {
		l.Caption = say.Reason(err)
		return l, err
	}
	now := newScreen(snapshot, r.lang)
	now.show(snapshot)
	l.Caption, l.Still = now.title, now.still(snapshot.At)
	return l, nil
}

func (s *site) watchPage(r *request) (any, error) {
	player, err := s.Accounts.Find(r.PathValue("name"))
	if err != nil {
		return nil, notFound(err)
	}
	l, err := s.liveOf(r, player.ID, player.Name)
	if say.IsRefusal(err) {
		err = nil // the page waits for a match that it may show
	}
	return page{Template: "watch", Title: say.T("Watch %s", "%s 관전").F(player.Name), Body: l}, err
}

func (s *site) liveEvents(out *stream) error {
	player, err := s.Accounts.Find(out.PathValue("name"))
	if err != nil {
		return err
	}
	woken := newSignal()
	c, leave := s.join(channelKey{player.ID, out.lang, out.columns()}, woken)
	defer leave()
	out.send(sizeEvent(c.columns))
	for seen := 0; ; {
		var change event
		if change, seen = c.since(seen); change != nil && !out.send(change) || !waitFor(out, woken) {
			return nil
		}
	}
}

// feature is what the home page plays: a live match, and a record's replay for when nobody is playing.
type feature struct {
	Live     *live
	Replay   *recording
	Headline say.Text // of the replay
}

const (
	// houseWait is how long a page waits for the house to play. The house plays on after that, for the next visitor.
	houseWait = time.Second
	// The home page shows each of the first exhibitions for a minute, and tries a few of the live matches.
	exhibitions, liveTries = 5, 3
)

func (s *site) feature(r *request) (f feature, err error) {
	f.Live = s.anyLive(r)
	ctx, cancel := context.WithTimeout(r.Context(), houseWait)
	defer cancel()
	replay, err := s.Host.Exhibition(ctx, 0, s.Now().Minute()%exhibitions)
	if say.IsRefusal(err) || errors.Is(err, ctx.Err()) && err != nil {
		return f, nil
	} else if err != nil {
		return f, err
	}
	summary, err := s.summarize(&replay.Match)
	if err != nil {
		return f, err
	}
	f.Headline = say.Join(" · ", summary.Title, summary.Result)
	f.Replay, err = r.record(replay)
	return f, err
}

// anyLive finds a match that a stranger may watch. It has to be a member's, since a guest has no page.
func (s *site) anyLive(r *request) *live {
	state, _ := s.Feed.State.Refresh()
	tries := 0
	for i := range state.Live {
		m := &state.Live[i]
		if s.Host.MaySee(0, m) != nil {
			continue
		}
		for _, seat := range m.Seats {
			if seat.Account == 0 || seat.Guest {
				continue
			}
			if l, err := s.liveOf(r, seat.Account, seat.Name); err == nil {
				return &l
			}
			if tries++; tries == liveTries {
				return nil
			}
		}
	}
	return nil
}
