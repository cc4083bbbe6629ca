package store

import (
	"testing"
	"time"

	"arcade.host/arcade/games"
)

func (f *fixture) endWith(m *Match, recap games.Recap, entries ...games.Entry) Seat {
	f.pass(time.Millisecond)
	last := step(m, 0)
	last.Result, last.Then = []games.Standing{{Outcome: games.Win}}, WriteResults(toy, 0, true, entries, recap)
	must(f.Advance(last))
	return must(f.Match(m.ID)).Seats[0]
}

func reaching(goal string, stars int) games.Recap {
	return games.Recap{Stars: map[string]int{goal: stars}}
}

func TestAGoalIsEarnedOnceAndByHand(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann := f.player("ann")
		reach := func(recap games.Recap, change func(*NewMatch)) map[string]int {
			n := f.draft("solo", ann)
			change(&n)
			return f.endWith(f.create(n), recap).Recap.NewStars
		}
		byHand, byProgram := func(*NewMatch) {}, func(n *NewMatch) { n.Seats[0].Bot = true }
		want(t, "one star", reach(reaching("three", 1), byHand), map[string]int{"three": 1})
		want(t, "the same again", len(reach(reaching("three", 1), byHand)), 0)
		reach(reaching("three", 3), byProgram)
		want(t, "people", f.board(StarsBoard, false), "ann 1")
		want(t, "everyone", f.board(StarsBoard, true), "ann 3 bot, ann 1")

		helped := reaching("three", 3)
		helped.Helped = true
		want(t, "with help", len(reach(helped, byHand)), 0)
		want(t, "from a private pack", len(reach(reaching("three", 3), func(n *NewMatch) { n.Setup.Source = games.Private })), 0)
		want(t, "in practice", len(reach(reaching("three", 3), func(n *NewMatch) { n.Setup.Practice = true })), 0)
		want(t, "a goal that is not declared", len(reach(reaching("other", 3), byHand)), 0)

		want(t, "the rest by hand", reach(reaching("three", 3), byHand), map[string]int{"three": 2})
		want(t, "everyone, afterwards", f.board(StarsBoard, true), "ann 3")
		f.pass(2 * historyKept)
		check(f.Sweep(t.Context(), f.Now()))
		want(t, "matches after expiry", must(f.Census()).Matches, 0)
		want(t, "stars after expiry", must(f.Account(ann)).Stars, 3)
	})
}

func TestHelpInADailyMarksItsDay(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, entry := f.player("ann"), games.Entry{Board: "daily", Score: 9}
		f.endWith(f.start("daily", ann), games.Recap{Helped: true})
		want(t, "the next run is unranked", f.endWith(f.start("daily", ann), games.Recap{}, entry).Recap.Unranked, true)
		want(t, "that day", f.board("toy/daily/2026-03-04", true), "")
		want(t, "that day's stars", must(f.Account(ann)).Stars, 0)
		f.pass(day)
		f.endWith(f.start("daily", ann), games.Recap{}, entry)
		want(t, "the next day", f.board("toy/daily/2026-03-05", true), "ann 9")
		want(t, "the next day's stars", must(f.Account(ann)).Stars, 1)
	})
}

func TestAStreakIsOfMatchesPlayedOneAfterAnother(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		begin := func(id AccountID) *Match {
			f.pass(time.Second)
			n := f.draft("solo", id)
			n.Slot = "toy/solo/" + n.ID
			return new(must(f.Advance(step(f.create(n), 0))))
		}
		win := games.Entry{Board: "streak", Score: 1}
		holder, quitter := f.player("holder"), f.player("quitter")
		var held []*Match
		for range 5 {
			held = append(held, begin(holder))
			f.end(begin(holder), games.Entry{Board: "streak"})
		}
		for _, m := range held {
			f.end(m, win)
		}
		for range 5 {
			f.end(begin(quitter), win)
			begin(quitter) // going badly, and left
		}
		want(t, "the board", f.board(toyBoard("streak"), false), "holder 1, quitter 1")
		f.end(begin(quitter), win)
		f.end(begin(quitter), win)
		want(t, "an honest run after that", f.board(toyBoard("streak"), false), "quitter 2, holder 1")
	})
}

func TestAGuestWhoStaysKeepsNoRatingOrDaily(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, guest := f.player("ann"), f.guest()
		f.end(f.start("daily", guest), games.Entry{Board: "daily", Score: 9})
		rated := f.start("table", guest, ann)
		check(f.KeepGuest(guest, Name{"gus", "gus"}, "hash"))
		f.end(new(must(f.Match(rated.ID))), games.Entry{Board: "rating"}, games.Entry{Seat: 1, Board: "rating"})
		want(t, "ratings", f.board(toyBoard("rating"), true), "")
		want(t, "the daily", f.board("toy/daily/2026-03-04", true), "")
		want(t, "its star", f.board(StarsBoard, false), "gus 1")
	})
}

func TestOnlyPlayingEarnsALineAmongTheRich(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann := f.player("ann")
		pay := func(m *Match, money int64, played bool) *Match {
			next := step(m, money)
			next.Then = WriteResults(toy, money, played, nil)
			return new(must(f.Advance(next)))
		}
		m := pay(f.start("money", ann), -1000, false)
		want(t, "after the ante", f.board(BankrollBoard, true), "")
		f.end(pay(m, 500, true))
		pay(f.start("money", ann), -1000, false)
		want(t, "after a hand and another ante", f.board(BankrollBoard, true), "ann 8500")
	})
}

func TestASumFollowsItsLevelsAndALostRecordIsTold(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, bob := f.player("ann"), f.player("bob")
		play := func(id AccountID, level string, source games.Source, score int64) {
			n := f.draft("level", id)
			n.Setup.Items, n.Setup.Source = []games.Item{{Data: level}}, source
			f.end(f.create(n), games.Entry{Board: "level", Score: score})
		}
		play(ann, "one", games.BuiltIn, 5)
		play(ann, "one", games.BuiltIn, 7)
		play(ann, "two", games.BuiltIn, 1)
		play(ann, "mine", games.Private, 100)
		play(bob, "two", games.BuiltIn, 2)
		want(t, "the sums", f.board(toyBoard("sum"), false), "ann 8, bob 2")
		notices := must(f.Notices(ann))
		want(t, "who beat ann", []any{len(notices), notices[0].ByName, notices[0].Score}, []any{1, "bob", int64(2)})
		check(f.DismissNotices(ann, notices[0].ID))
		want(t, "once seen", len(must(f.Notices(ann))), 0)
	})
}
