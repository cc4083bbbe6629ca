package store

import (
	"testing"
	"time"

	"arcade.host/arcade/internal/testing/pgtest"
)

// These tests send heartbeats and save presence themselves, in place of Serve's timers.

func TestArcadeTimeStandsStillInAnOutage(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		check(f.startHeartbeat())
		began := f.ArcadeTime()
		f.pass(heartbeatEvery)
		check(f.beat())
		want(t, "while serving", f.ArcadeTime()-began, heartbeatEvery)

		f.pass(time.Hour)
		want(t, "in an outage", f.ArcadeTime()-began, heartbeatEvery+leaseFor)
		check(f.beat())
		f.pass(time.Second)
		want(t, "after it", f.ArcadeTime()-began, heartbeatEvery+leaseFor+time.Second)

		stopped := f.ArcadeTime()
		f.stop()
		f.pass(day)
		f = f.another()
		check(f.startHeartbeat())
		want(t, "after a clean stop", f.ArcadeTime(), stopped)
	})
}

func TestPresenceFollowsArrivals(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		check(f.startHeartbeat())
		ann, guest := f.player("ann"), f.guest()
		m := f.start("solo", ann)
		f.Arrive(Presence{Account: guest})
		f.pass(time.Second)
		f.Arrive(Presence{Account: ann, Address: "192.0.2.1"})
		leave := f.Arrive(Presence{Account: ann, Match: m.ID})
		check(f.savePresence())
		want(t, "online", must(f.Online()), 2)
		want(t, "the newest", must(f.Connections(1)), []Connection{{ann, "ann", Badge{}, false, "192.0.2.1", f.Now(), "toy"}})
		want(t, "guests", must(f.GuestsNamed("guest-1")), []AccountID{guest})
		want(t, "playing", must(f.Playing(ann)), []string{m.ID})
		want(t, "live", len(must(f.LiveMatches(9))), 1)
		leave()
		check(f.savePresence())
		want(t, "live after leaving", len(must(f.LiveMatches(9))), 0)
	})
}

func TestASilentServersPlayersLeaveAndComeBack(t *testing.T) {
	t.Parallel()
	here := newFixture(t, Config{URL: pgtest.URL(t)})
	there, ann := here.another(), here.player("ann")
	check(here.startHeartbeat())
	check(there.startHeartbeat())
	there.Arrive(Presence{Account: ann, Match: "m"})
	there.Arrive(Presence{Account: ann, Match: "m", Watching: true})
	check(there.savePresence())
	both := Elsewhere{Players: []AccountID{ann}, Watchers: 1}
	want(t, "at first", must(here.Elsewhere("m")), both)
	want(t, "seen from there", must(there.Elsewhere("m")), Elsewhere{})

	woken := here.woken(MatchTopic("m"))
	here.pass(serverGone + time.Second)
	check(here.beat())
	woken()
	want(t, "after the silence", must(here.Elsewhere("m")), Elsewhere{})
	check(there.beat())
	check(there.savePresence())
	want(t, "when it is back", must(here.Elsewhere("m")), both)
	want(t, "one clock", here.ArcadeTime(), there.ArcadeTime())
}

func TestAServerHearsOtherProcesses(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		woken := f.woken(FeedTopic)
		check(f.Serve())
		other := f.another()
		// The first notice may be only that listening has begun.
		for _, message := range []string{"one", "two"} {
			check(other.SetMessage(Act{}, message))
			woken()
		}
		want(t, "the message", must(f.Property(MessageOfTheDay)), "two")
	})
}

func TestExpirySparesMoneyAndRecords(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, rich, empty, banned, guest := f.player("ann"), f.player("rich"), f.player("empty"), f.player("banned"), f.guest()
		check(f.Impose(Act{}, Sanction{Kind: Ban, Account: banned}))
		record, lesser := f.score(ann, "periods", 9), f.score(ann, "periods", 1)
		won := f.end(new(must(f.Advance(step(f.start("money", rich), 5)))))
		waiting, daily, solo := f.start("table", ann, 0), f.start("daily", ann), f.start("solo", ann)
		after := func(d time.Duration) Abandoned {
			f.pass(d)
			check(f.Sweep(t.Context(), f.Now()))
			return must(f.Abandoned())
		}
		want(t, "the same day", after(2*time.Hour), Abandoned{})
		want(t, "the next day", after(day), Abandoned{[]string{daily.ID}, []AccountID{guest}})
		want(t, "the table waits", f.exists(*waiting), true)
		f.end(daily)
		check(f.DeleteAccount(guest))

		want(t, "after ten days", after(9*day), Abandoned{})
		want(t, "the table waits still", f.exists(*waiting), false)
		want(t, "an old day's board", f.board("toy/periods/2026-03-04", true), "")
		want(t, "recent history", f.exists(lesser), true)

		want(t, "after a year", after(365*day), Abandoned{[]string{solo.ID}, []AccountID{empty}})
		want(t, "what is kept", []bool{f.exists(record), f.exists(won), f.exists(lesser)}, []bool{true, true, false})
		want(t, "the record", f.board(toyBoard("periods"), false), "ann 9")
		f.wantBalanced()
	})
}

func TestLongLedgersAndHistoriesAreTrimmed(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann := f.player("ann")
		busy, casual := f.player("busy"), f.player("casual")
		withBusy, withCasual := f.end(f.start("table", ann, busy)), f.end(f.start("table", ann, casual))
		record, oldest := f.score(ann, "best", 9), f.score(ann, "best", 1)
		const counting = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1) `
		f.sql(counting+`INSERT INTO ledger (account_id, amount, balance, reason, at) SELECT $2, 1, 10000 + i, 'play', 0 FROM n`, ledgerLength+10, ann)
		f.sql(`UPDATE accounts SET bankroll = bankroll + $1 WHERE id = $2`, ledgerLength+10, ann)
		f.sql(counting+`INSERT INTO matches (id, game, setup, seed, status, created_at, updated_at)
			SELECT 'new' || i, game, setup, seed, status, created_at, updated_at FROM n, matches WHERE id = $2`, historyLength, oldest.ID)
		for seat, player := range []AccountID{ann, busy} {
			f.sql(`INSERT INTO seats (match_id, seat, account_id, state, at)
				SELECT id, $1, $2, 'done', updated_at + 1 FROM matches WHERE id LIKE 'new%' AND LENGTH(id) < 9`, seat, player)
		}

		check(f.Sweep(t.Context(), time.Time{}))
		want(t, "what is kept", []bool{f.exists(record), f.exists(oldest), f.exists(withBusy), f.exists(withCasual)}, []bool{true, false, false, true})
		want(t, "matches", must(f.Census()).Matches, historyLength+2)
		ledger := must(f.Ledger(ann, 2*ledgerLength))
		want(t, "ledger lines", len(ledger), ledgerLength)
		want(t, "the first", ledger[0].Reason, "carried forward")
		f.wantBalanced()
	})
}
