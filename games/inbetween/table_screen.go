package inbetween

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// One move ends a hand and deals the next. The screen tells that as a story, with these timings.
const (
	thirdWaits  = 600 * time.Millisecond // face down, after a bet
	betShown    = 2100 * time.Millisecond
	foldShown   = 600 * time.Millisecond
	firstTurns  = 100 * time.Millisecond // from the start of the deal
	secondTurns = 340 * time.Millisecond
)

// moment is what the table looks like now, which during a show is behind the match.
type moment struct {
	beat  beat
	view  tableView
	cards spread
}

type tableScreen struct {
	scene games.Scene
	view  tableView
	names []say.Text
	stake stakeField

	show          show
	dealAt        time.Duration // when the show leaves the last hand; 0 if it starts with the deal
	before, after tableView     // the last hand, as it was offered and as it was settled
	behind        bool          // the last frame did not yet show the present hand
	still         bool
}

func (s *tableScreen) Show(scene games.Scene) {
	view := scene.View.(tableView)
	first := s.scene.View == nil
	if first || view.Deal != s.view.Deal || len(view.Cards) != len(s.view.Cards) {
		s.show, s.dealAt, s.behind = show{}, 0, false
		if !first {
			s.startShow(scene, view)
		}
		suggestion := int64(minStake)
		if view.Outs == 0 {
			suggestion = 0
		}
		s.stake.ask(suggestion, view.MaxBet)
	}
	s.scene, s.view, s.names = scene, view, seatNames(scene.Players)
}

func (s *tableScreen) startShow(scene games.Scene, view tableView) {
	s.show, s.behind = newShow(scene), !s.still
	last, offered := view.Last, s.view.Cards
	if last == nil || len(offered) == 0 || last.Cards[0] != offered[0] {
		return // scenes were skipped, so there is only the deal to show
	}
	s.before, s.after, s.dealAt = s.view, s.view.settled(last), foldShown
	if last.Stake > 0 {
		s.dealAt = betShown
	}
}

func (s *tableScreen) now(c ui.Canvas) moment {
	last := s.view.Last
	if s.dealAt > 0 && !s.show.reached(c, s.dealAt) {
		if last.Stake == 0 {
			return moment{settled, s.after, newSpread(last.Cards, faceUp, undealt, faceUp)}
		}
		third := s.show.flip(c, thirdWaits)
		if third != faceUp {
			return moment{staked, s.before, newSpread(last.Cards, faceUp, third, faceUp)}
		}
		return moment{settled, s.after, newSpread(last.Cards, faceUp, faceUp, faceUp)}
	}
	if len(s.view.Cards) == 0 && s.scene.Over() {
		return moment{beat: ended, view: s.view}
	}
	if len(s.view.Cards) == 0 {
		return moment{beat: dealing, view: s.view}
	}
	m := moment{asking, s.view, newSpread(s.view.Cards, s.show.flip(c, s.dealAt+firstTurns), undealt, s.show.flip(c, s.dealAt+secondTurns))}
	if m.cards.poses[2] != faceUp {
		m.beat = dealing
	}
	return m
}

func (s *tableScreen) myTurn() bool { return len(s.scene.Moves) > 0 }

func (s *tableScreen) Handle(in ui.Input) bool {
	if !s.myTurn() {
		return in.Chooses() && !s.scene.Over() && s.skip(in.At)
	}
	// A key cuts the show short. One that would decide a hand not yet seen does only that.
	if s.skip(in.At) && (in.Chooses() || in.Key == "f") {
		return true
	}
	return s.stake.handle(in)
}

// skip ends the show, and reports whether it was still hiding the present hand.
func (s *tableScreen) skip(now time.Time) bool {
	hiding := s.behind && s.show.until(now, s.dealAt+secondTurns+flipTime) > 0
	s.show, s.behind = show{}, false
	return hiding
}

func (s *tableScreen) Keys() []ui.Hint {
	switch {
	case !s.exit().IsZero() && !s.scene.Over():
		return []ui.Hint{{Keys: "esc", Does: say.T("leave the table", "자리 뜨기")}}
	case !s.myTurn():
		return nil
	case s.behind:
		return []ui.Hint{{Keys: "enter", Does: say.T("skip to my cards", "내 카드 바로 보기")}}
	case s.view.MaxBet < s.view.Money[s.view.Turn]:
		return s.stake.keys(say.T("whole pot", "판돈 전부"))
	}
	return s.stake.keys(say.T("all in", "올인"))
}

func (s *tableScreen) Status() say.Text { return cardsLeft(s.view.Left) }

// seatNames gives each CPU a name of its temperament that no other has.
func seatNames(players []games.Player) []say.Text {
	names := make([]say.Text, len(players))
	alike := map[string]int{}
	for seat, p := range players {
		names[seat] = say.Raw(p.Name)
		if t := temperamentOf(p.CPU); t != nil {
			names[seat] = t.names[alike[p.CPU]%len(t.names)]
			alike[p.CPU]++
		}
	}
	return names
}
