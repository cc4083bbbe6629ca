package lobby

import (
	"maps"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// The end of a match: the game says what happened, and this says what it earned and offers what is next.

// ending is the state of a play page whose match is over.
type ending struct {
	summary
	loaded bool
	seen   bool // the outcome has been drawn, so a key can be an answer to it

	reward      reward
	rewardSince time.Time // when it was first drawn
	rewardGone  bool
}

// summary is what has to be read from the database once a match is over.
type summary struct {
	earned    []say.Text
	next      match.Request // the next level or goal, if the match opened the way to one
	nextLabel say.Text
	lastLevel bool
	tryLeft   bool // the match was a daily's one try, but the game did not count it
}

// A guide is a page that leads through several matches, so that Enter at the end of one goes back to it.
type guide interface {
	// leadsOn names where it leads next, or nothing if this match should be tried again.
	leadsOn(ended match.Snapshot) say.Text
}

func (p *playPage) finish() {
	s, guest := p.now, p.me.Guest
	p.end = &ending{reward: p.rewardOf(s)}
	p.wearFirstUnlocks(p.end.reward.unlocked)
	if s.GameMode.Table {
		p.save(func(me store.AccountID) error { return p.Host.MarkSeen(s.ID, me) })
	}
	p.progressWatch.stale.Store(true)
	reread(p.app, &p.progressWatch, (*app).readProgress, (*app).useProgress)
	load(p.app, p, func(me store.AccountID) (summary, error) {
		sum := p.findNext(me, s)
		sum.earned = p.describeEarned(me, guest, s)
		if sum.tryLeft = p.tryIsLeft(me, s); sum.tryLeft {
			sum.earned = []say.Text{say.T("That did not use up your try", "기회는 그대로 남아 있습니다")}
		}
		return sum, nil
	}, func(sum summary) { p.end.summary, p.end.loaded = sum, true })
}

func (a *app) tryIsLeft(me store.AccountID, s match.Snapshot) bool {
	if !isOneTry(s.Again()) {
		return false
	}
	day, err := a.Today.For(store.Account{ID: me})
	return err == nil && day.Date == s.Setup.Day && !day.Finished(s.GameMode)
}

// findNext offers nothing where it cannot read.
func (a *app) findNext(me store.AccountID, s match.Snapshot) (sum summary) {
	whole := s.Again()
	if whole.Practice, whole.From = false, ""; s.Setup.From != "" && !isOneTry(whole) {
		return summary{next: whole, nextLabel: say.T("from the start", "처음부터")}
	}
	if s.Practice || s.GameMode.Daily || s.GameMode.Table || s.Race != "" {
		return sum
	}
	if s.GameMode.Uses == games.OneLevel {
		if s.Result[0].Outcome == games.Win {
			next := s.Again()
			pack, _, err := a.Packs.Find(me, next.Game, next.Pack)
			next.Level++
			sum.next, sum.nextLabel, sum.lastLevel = next, say.T("next level", "다음 레벨"), err != nil || next.Level > len(pack.Items)
		}
		return sum
	}
	// A goal that is tied to a choice, such as a rival, leads to the next such goal.
	passed := false
	_ = a.Stars.EachGoal(store.Account{ID: me}, func(goal stars.Goal) {
		switch {
		case goal.Game != s.Game || goal.Mode != s.Mode || len(goal.Options) == 0 || !sum.nextLabel.IsZero():
		case s.Seats[s.Seat].Recap.Stars[goal.ID] > 0:
			passed = true
		case passed && unreached(goal):
			next := s.Again()
			next.Options = maps.Clone(next.Options)
			if maps.Copy(next.Options, goal.Options); !maps.Equal(next.Options, s.Options) {
				sum = summary{next: next, nextLabel: nextUp(goal.Name)}
			}
		}
	})
	return sum
}

// guideLabel is where the page under this one leads next, if it is a guide.
func (p *playPage) guideLabel() say.Text {
	if g, ok := p.pages[slices.Index(p.pages, page(p))-1].(guide); ok {
		return g.leadsOn(p.now)
	}
	return say.Text{}
}

func (p *playPage) endedKeys() []ui.Hint {
	again, guided := say.T("again", "한 번 더"), p.guideLabel()
	if p.withPeople() {
		again = say.T("rematch", "재대결")
	} else if p.usedTodaysTry() {
		again = practiceVerb
	}
	var hints []ui.Hint
	switch next := p.end.nextLabel; {
	case p.race != nil:
		hints = []ui.Hint{hint("enter", guided)}
	case !guided.IsZero() && !next.IsZero():
		hints = []ui.Hint{hint("enter", guided), hint("tab", next)}
	case !guided.IsZero():
		hints = []ui.Hint{hint("enter", guided), hint("n", again)}
	case !next.IsZero():
		hints = []ui.Hint{hint("enter", next), hint("n", again)}
	default:
		hints = []ui.Hint{hint("enter", again)}
	}
	if len(p.end.reward.unlocked) > 0 {
		hints = append(hints, hint("e", say.T("unlocks", "꾸미기")))
	}
	return append(hints, hint(shareKey, say.T("share", "공유")), hint("v", replayHint.Does))
}

func (p *playPage) handleEnded(in ui.Input) bool {
	if !slices.Contains([]ui.Key{ui.Enter, "n", ui.Tab, "v", "e", shareKey}, in.Key) {
		return false
	}
	switch hasNext := !p.end.nextLabel.IsZero(); {
	case !p.end.seen: // the key was meant for the last round
	case in.Key == "v":
		p.replay(p.now.ID)
	case in.Key == shareKey:
		p.shareMatch(p.now.ID)
	case in.Key == "e":
		p.showUnlocks()
	case in.Key == ui.Enter && !p.guideLabel().IsZero():
		p.back()
	case in.Key == ui.Tab && !hasNext, p.race != nil:
	case in.Key != "n" && p.end.lastLevel:
		p.back()
		p.notify(say.T("That was the last level of its pack.", "그 팩의 마지막 레벨이었습니다."))
	case in.Key != "n" && hasNext:
		p.play(p.end.next)
	case p.withPeople():
		ended := p.now
		p.sit(func(caller match.Caller) (*match.Handle, error) { return p.Host.Rematch(caller, ended) })
	default:
		p.playAgain()
	}
	return true
}

// withPeople reports whether the match is at a table that had a seat for another person.
func (p *playPage) withPeople() bool { return p.now.GameMode.Table && !againstCPUs(p.now.Again()) }

// playAgain starts a match like the one that has ended. After a daily's one try, that is a practice.
func (p *playPage) playAgain() {
	switch request := p.now.Again(); {
	case p.usedTodaysTry():
		p.practise(request)
	case isOneTry(request): // the try is left, or midnight has brought a new one
		p.back()
		p.playAsked(request)
	default:
		p.play(request)
	}
}

func (p *playPage) usedTodaysTry() bool {
	return isOneTry(p.now.Again()) && p.now.Setup.Day == p.today() && !p.end.tryLeft
}

// describeEarned puts the most important first, since a narrow row drops what does not fit. It cheers no zero.
func (a *app) describeEarned(me store.AccountID, guest bool, s match.Snapshot) []say.Text {
	seat := s.Seats[s.Seat]
	switch {
	case s.Practice && s.Race != "": // the race is what counts
		return nil
	case s.Practice:
		return []say.Text{practiceLabel}
	case seat.Recap.Unranked && s.Result[s.Seat].Outcome != games.Win: // giving up may count as help
		return []say.Text{say.T("No rank or stars", "순위와 별은 없습니다")}
	case seat.Recap.Unranked:
		return []say.Text{say.T("Played with help: no rank or stars", "도움을 받아 순위와 별은 없습니다")}
	}
	withRank := func(board *games.Board, text say.Text) say.Text {
		if own, err := a.Boards.OwnLine(boards.MatchKey(s.Game, board, s.Setup), seat.Bot, me); err == nil && own.Rank > 0 {
			return say.T("%s, rank %s", "%s, %s위").F(text, say.Number(own.Rank))
		}
		return text
	}
	var records, parts []say.Text
	if board := s.Game.Board(s.GameMode.Board); s.GameMode.Bankroll && board != nil && board.Keep == games.KeepBankroll {
		parts = append(parts, boards.Gain(s.Result[0].Score))
		if ranked := withRank(board, board.Name); ranked != board.Name {
			parts = append(parts, ranked)
		}
	}
	for _, earned := range seat.Earned {
		board := s.Game.Board(earned.Board)
		if board == nil || earned.Score == 0 && !board.Lowest {
			continue
		}
		switch text := describeLine(board, earned); {
		case earned.Record:
			records = append(records, say.Join(" ", board.Name, say.Raw(board.Format(earned.Score))))
		case len(seat.Earned) > 2:
			parts = append(parts, text)
		default:
			parts = append(parts, withRank(board, text))
		}
	}
	if guest && len(parts) > 0 {
		parts = append(parts, say.T("guests are not ranked", "손님은 순위에 오르지 않습니다"))
	}
	if len(records) > 0 {
		records[0] = say.T("★ New record! %s", "★ 신기록! %s").F(records[0])
	}
	return append(records, parts...)
}

// describeLine says how a player's line on a board stands after a match.
func describeLine(board *games.Board, earned store.Earned) say.Text {
	score := boards.Score(board, earned.Score)
	text := say.Join(" ", board.Name, say.Raw(board.Format(earned.Score)))
	switch {
	case board.Keep == games.KeepRating:
		return say.Raw("%s (%+d)").F(text, earned.Change)
	case board.Keep == games.KeepFirst && !earned.Improved:
		return say.T("Practice: your first run stands, %s", "연습이었습니다. 첫 기록은 %s").F(score)
	case board.Keep == games.KeepBest && earned.Improved && !board.PerLevel:
		return say.T("Your new best: %s", "개인 최고 기록: %s").F(score)
	case board.Keep == games.KeepBest && !board.PerLevel:
		return say.T("Your best: %s", "내 최고 기록: %s").F(score)
	case board.Keep == games.KeepStreak && !earned.Improved:
		return say.T("Longest streak %s", "최다 연승 %s").F(score)
	}
	return text
}
