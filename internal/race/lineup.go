package race

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

// Before the start, everyone who has joined a race may change who is in it. It starts once all its people are ready.

// tries is how often a write is tried that other writers keep getting ahead of.
const tries = 5

var (
	errFull = say.No("That race is full: it has %d lanes.", "경주가 가득 찼습니다. 자리는 %d개입니다.").F(MostRacers)
	// ErrAlone refuses to start a race with nobody to race against.
	ErrAlone = say.No("A race needs a rival. Add a CPU, or invite someone.", "상대가 있어야 합니다. CPU를 넣거나 누군가를 초대하세요.")
)

func newCPU(skill games.Skill) store.Racer {
	return store.Racer{Kind: store.CPURacer, Skill: skill, State: store.RacerReady}
}

func (s *Service) invitation(from, to store.AccountID) store.Racer {
	origin := sha256.Sum256(fmt.Append(nil, s.host.Budgets.Of(from).Origin()))
	return store.Racer{Kind: store.PersonRacer, Account: to, State: store.RacerInvited, From: fmt.Sprintf("%.8x", origin)}
}

// add gives a racer a lane. If there is none, a person takes the last CPU's.
func add(t *store.Tx, r *store.Race, racer store.Racer) error {
	if GhostOf(r) != nil {
		return say.No("A race against a ghost is for one player.", "고스트와의 경주는 혼자 하는 경주입니다.")
	}
	if racer.State == store.RacerInvited {
		if err := checkInvitations(t, racer); err != nil {
			return err
		}
	}
	if len(r.Racers) < MostRacers {
		r.Racers = append(r.Racers, racer)
		return nil
	}
	for lane, other := range slices.Backward(r.Racers) {
		if other.Kind == store.CPURacer && racer.Kind == store.PersonRacer {
			r.Racers[lane] = racer
			return nil
		}
	}
	return errFull
}

func checkInvitations(t *store.Tx, invited store.Racer) error {
	origins, err := t.RaceInvitations(invited.Account)
	switch {
	case err != nil:
		return err
	case len(origins) >= store.MaxInvitations:
		return say.No("That player has too many invitations waiting.", "그 플레이어에게 대기 중인 초대가 너무 많습니다.")
	case len(slices.DeleteFunc(origins, func(from string) bool { return from != invited.From })) >= store.MaxInvitationsFromOne:
		return say.No("That player has %d invitations from your address already.", "그 플레이어에게 이 주소에서 보낸 초대가 이미 %d개 있습니다.").F(store.MaxInvitationsFromOne)
	}
	return nil
}

// change edits a race for someone who has joined it.
func (s *Service) change(account store.AccountID, id string, edit func(t *store.Tx, r *store.Race, own int) error) error {
	s.charge(account)
	return explain(s.store.ChangeRace(id, func(t *store.Tx, r *store.Race) error {
		own, in := r.LaneOf(account)
		if !in || r.Racers[own].State == store.RacerInvited {
			return errNotIn
		}
		return edit(t, r, own)
	}))
}

// Join gives an account a lane, or accepts its invitation. For someone who is in the race already it does nothing.
func (s *Service) Join(account store.AccountID, id string) error {
	r, err := s.Find(id)
	if lane, in := r.LaneOf(account); err != nil || in && r.Racers[lane].State != store.RacerInvited {
		return err
	}
	s.charge(account)
	if err := s.store.ChangeRace(r.ID, func(t *store.Tx, r *store.Race) error {
		joined := store.Racer{Kind: store.PersonRacer, Account: account, State: store.RacerJoined}
		if lane, in := r.LaneOf(account); in {
			r.Racers[lane] = joined
			return nil
		}
		return add(t, r, joined)
	}); err != nil {
		return explain(err)
	}
	return s.leaveOthers(account, r.ID)
}

// leaveOthers keeps an account to one race that has not started, which bounds those and their invitations.
func (s *Service) leaveOthers(account store.AccountID, keep string) error {
	waiting, err := s.store.WaitingRaces(account)
	for _, id := range waiting {
		if id == keep {
			continue
		}
		if failed := s.Leave(account, id); !say.IsRefusal(failed) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// Leave takes an account out of a race that has not started, or declines it. The race closes with the last who had joined.
func (s *Service) Leave(account store.AccountID, id string) error {
	s.charge(account)
	return explain(s.store.ChangeRace(id, func(_ *store.Tx, r *store.Race) error {
		lane, in := r.LaneOf(account)
		if !in {
			return errNotIn
		}
		r.Racers = slices.Delete(r.Racers, lane, lane+1)
		if !slices.ContainsFunc(r.Racers, func(e store.Racer) bool { return e.Kind == store.PersonRacer && e.State != store.RacerInvited }) {
			r.Racers = nil
		}
		// Those who remain had agreed to a different lineup, so they must say again that they are ready.
		if !slices.ContainsFunc(r.Racers, isUnready) {
			for i := range r.Racers {
				if r.Racers[i].Kind == store.PersonRacer {
					r.Racers[i].State = store.RacerJoined
				}
			}
		}
		return nil
	}))
}

// Invite keeps a lane for another player.
func (s *Service) Invite(account store.AccountID, id string, other store.AccountID) error {
	invitation := s.invitation(account, other)
	return s.change(account, id, func(t *store.Tx, r *store.Race, _ int) error {
		if _, in := r.LaneOf(other); in {
			return say.No("That player is in this race already.", "이미 이 경주에 있는 플레이어입니다.")
		}
		return add(t, r, invitation)
	})
}

// SetCPUs replaces a race's CPUs.
func (s *Service) SetCPUs(account store.AccountID, id string, skills []games.Skill) error {
	return s.change(account, id, func(t *store.Tx, r *store.Race, _ int) error {
		if _, mode, err := s.ModeOf(r); err != nil {
			return err
		} else if mode.NewStandIn == nil {
			return say.No("No CPU plays this mode.", "이 모드를 하는 CPU는 없습니다.")
		}
		r.Racers = slices.DeleteFunc(r.Racers, func(e store.Racer) bool { return e.Kind == store.CPURacer })
		for _, skill := range skills {
			if err := add(t, r, newCPU(skill)); err != nil {
				return err
			}
		}
		return nil
	})
}

// SetListed shows a race to everyone in the lobby, or only to those who have its ID.
func (s *Service) SetListed(account store.AccountID, id string, listed bool) error {
	return s.change(account, id, func(_ *store.Tx, r *store.Race, _ int) error {
		if listed && (r.Setup.Source == games.Private || GhostOf(r) != nil) {
			return say.No("A race on a private pack or against a ghost cannot be listed.", "개인 팩이나 고스트와의 경주는 공개할 수 없습니다.")
		}
		r.Listed = listed
		return nil
	})
}

// SetReady says whether an account is ready. The last to be ready starts the count.
func (s *Service) SetReady(account store.AccountID, id string, ready bool) error {
	err := s.change(account, id, func(_ *store.Tx, r *store.Race, own int) error {
		if ready && len(r.Racers) < 2 {
			return ErrAlone
		}
		if r.Racers[own].State = store.RacerJoined; ready {
			r.Racers[own].State = store.RacerReady
		}
		return nil
	})
	if err != nil || !ready {
		return err
	}
	if err = s.start(account, id, false); err != nil {
		_ = s.SetReady(account, id, false) // so that they can try again; the first error is the one to tell
	}
	return err
}

// StartWithoutOthers starts the count for those who are ready, and takes the rest out of the race.
func (s *Service) StartWithoutOthers(account store.AccountID, id string) error {
	return s.start(account, id, true)
}

func isUnready(racer store.Racer) bool { return racer.State != store.RacerReady }

func (s *Service) start(account store.AccountID, id string, withoutOthers bool) (err error) {
	for range tries {
		var r store.Race
		if r, err = s.Find(id); err != nil || r.Started || !withoutOthers && slices.ContainsFunc(r.Racers, isUnready) {
			return err
		}
		if err = s.startAsRead(account, r); !errors.Is(err, store.ErrConflict) && !errors.Is(err, store.ErrRaceStarted) {
			break
		}
	}
	return explain(err)
}

// startAsRead works out the tracks, which takes too long for a write, and then starts the race unless it has changed meanwhile.
func (s *Service) startAsRead(account store.AccountID, read store.Race) error {
	read.Racers = slices.DeleteFunc(read.Racers, isUnready)
	if _, ready := read.LaneOf(account); !ready {
		return errNotIn
	} else if len(read.Racers) < 2 {
		return ErrAlone
	}
	if err := s.host.MayStart(); err != nil {
		return err
	}
	tracks, err := s.runTracks(account, &read)
	if err != nil {
		return err
	}
	return s.store.ChangeRace(read.ID, func(t *store.Tx, r *store.Race) error {
		if r.Version != read.Version {
			return store.ErrConflict
		}
		r.Racers, r.Listed, r.Started, r.StartsAt = read.Racers, false, true, s.Now()+Count
		if People(r) > 1 {
			r.ClosesAt = r.StartsAt + TimeLimit
		}
		for lane, track := range tracks {
			if err := t.PutTrack(r.ID, lane, track); err != nil {
				return err
			}
		}
		return nil
	})
}

// pointBytes is about what one point of a track takes, stored or in memory.
const pointBytes = 110

// runTracks plays a race's CPUs and ghost, and notes in their lanes where they end. People are put on the starting line.
func (s *Service) runTracks(account store.AccountID, r *store.Race) (map[int]store.Track, error) {
	g, _, err := s.ModeOf(r)
	if err != nil {
		return nil, err
	}
	course, err := s.store.Course(r.ID)
	if err != nil {
		return nil, err
	}
	line, err := s.host.StartingLine(g, course)
	if err != nil {
		return nil, err
	}
	tracks := map[int]store.Track{}
	for lane := range r.Racers {
		racer := &r.Racers[lane]
		var track store.Track
		switch racer.Kind {
		case store.CPURacer:
			track, err = s.host.CPUTrack(account, g, course, racer.Skill)
		case store.GhostRacer:
			track, err = s.host.GhostTrack(account, racer.Match)
		default:
			racer.Position = line
			continue
		}
		if err != nil {
			return nil, err
		}
		end := track[len(track)-1]
		tracks[lane], racer.Position, racer.Took = track, end.RacePosition, end.At
		s.host.Budgets.Of(account).Spend(budget.Disk, int64(pointBytes*len(track)))
	}
	return tracks, nil
}

// Request asks for a race's course again.
func Request(g *games.Game, mode *games.Mode, r *store.Race) match.Request {
	return match.Snapshot{Game: g, GameMode: mode, Setup: r.Setup}.Again()
}
