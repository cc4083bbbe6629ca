package lobby

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/race"
	"arcade.host/arcade/internal/store"
)

// raceView is what a terminal follows of a race, as a racer or a watcher.
type raceView struct {
	race.View
	service *race.Service
	game    *games.Game
	mode    *games.Mode
	viewer  store.AccountID
	run     *race.Run // of the match that is or was last on screen
	talk    *talk

	cache *feed.Cache[race.View]
	stop  func()
}

// followRace follows the race that find names, and stops again if the player has gone by then.
func (a *app) followRace(find func(me store.AccountID) (string, error), racer bool, then func(*raceView)) {
	v, wake := &raceView{service: a.Races, viewer: a.me.ID, stop: func() {}}, a.terminal.Wake
	await(a, func(me store.AccountID) (*raceView, error) {
		id, err := find(me)
		if err != nil {
			return nil, err
		}
		cache, stop, err := a.Races.Follow(me, id, racer, wake)
		if err != nil {
			return nil, err
		}
		v.cache, v.stop = cache, stop
		if v.View, _ = cache.Refresh(); v.ID == "" {
			err = race.ErrNoSuchRace
		} else {
			v.game, v.mode, err = a.Races.ModeOf(&v.Race)
		}
		if err != nil {
			stop()
		}
		return v, err
	}, func(v *raceView) {
		_, in := v.LaneOf(a.me.ID)
		v.talk = a.newTalk(feed.Place{Room: v.Series, During: v.ID, Watcher: !in})
		then(v)
	}).discard = func() { v.stop() }
}

func (v *raceView) refresh() {
	if v != nil {
		v.View, _ = v.cache.Get()
		v.talk.refresh()
	}
}

func (v *raceView) close() {
	if v != nil {
		v.stop()
		v.talk.close()
	}
}

// follow takes the position of the match on screen from there, since the database is a moment behind it.
// It comes after the match is drawn, so that it gives away no card that is still turning.
func (v *raceView) follow(c ui.Canvas, s match.Snapshot) {
	if v.run == nil {
		v.run = &race.Run{Account: s.Seats[0].Account}
	}
	if v.run.Elapsed, v.run.Moving = s.Clock(c.Now), s.Rate > 0; !c.InSuspense() {
		v.run.Position = v.mode.Race(s.View)
	}
}

func (v *raceView) standings() []race.Standing { return v.Standings(v.service.Now(), v.run) }
