package store

import (
	"database/sql"
	"errors"
	"fmt"
	"testing"
	"time"

	"arcade.host/arcade/games"
)

func TestMoneyMovesWithItsMoveOrNotAtAll(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann := f.player("ann")
		m := must(f.Advance(step(f.start("money", ann), -9500)))
		want(t, "overdrawing works", failure(f.Advance(step(&m, -501))) == nil, false)
		want(t, "the log", must(f.Moves(m.ID, 0, 9)), []Move{{Seq: 1, Move: "go", At: time.Second}})
		want(t, "the sequence", must(f.Match(m.ID)).Seq, 1)
		want(t, "the board", f.board(toyBoard("rich"), false), "ann 500")

		freshStart := func(t *Tx) error { return t.FreshStart(must(t.LockAccount(ann))) }
		want(t, "a fresh start in a match", f.Write(freshStart), ErrConflict)
		f.end(&m)
		check(f.Write(freshStart))
		var ledger string
		for _, l := range must(f.Ledger(ann, 9)) {
			ledger += fmt.Sprint(l.Reason, " ", l.Amount, " ", l.Balance, "; ")
		}
		want(t, "the ledger", ledger, "opening 10000 10000; play -9500 500; fresh start 9500 10000; ")
		want(t, "fresh starts", must(f.Account(ann)).FreshStarts, 1)
	})
}

func TestABankrollsReplayIsOfAMatchThatWasPlayed(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann := f.player("ann")
		played := must(f.Advance(step(f.start("money", ann), 500)))
		f.end(&played)
		f.end(f.start("money", ann))
		want(t, "the line's match", must(f.BestLine(toyBoard("rich"), false, ann)).Match, played.ID)
	})
}

func TestProgramsMoneyIsMarked(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, bob := f.player("ann"), f.player("bob")
		must(f.Advance(step(f.start("money", bob), 30_000)))
		m := must(f.Advance(step(f.start("money", ann), 1)))
		byProgram := step(&m, 5_000_000_000)
		byProgram.Seats = []Seat{{Account: ann, Bot: true}}
		must(f.Advance(byProgram))
		want(t, "people", f.board(toyBoard("rich"), false), "bob 40000")
		want(t, "everyone", f.board(toyBoard("rich"), true), "ann 5000010001 bot, bob 40000")
		want(t, "big wins", len(must(f.Posts(9, BigWinPost))), 1)
	})
}

func TestOneWriterWinsASlotAndASequenceNumber(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, stores := f.player("ann"), []*fixture{f, f.another()}
		outdated := f.draft("money", ann)
		want(t, "matches opened", together(t, 8, ErrConflict, func(i int) error { return stores[i%2].CreateMatch(f.draft("money", ann)) }), 1)
		m := must(f.OpenMatches(ann))[0]
		want(t, "bets taken", together(t, 8, ErrConflict, func(i int) error { return failure(stores[i%2].Advance(step(&m, -100))) }), 1)
		want(t, "bankroll", must(f.Account(ann)).Bankroll, 9900)

		over := f.end(new(must(f.Match(m.ID))))
		want(t, "a move after the end", failure(f.Advance(step(&over, 100))), ErrConflict)
		want(t, "a match from an old bankroll", f.CreateMatch(outdated), ErrConflict)
		f.start("money", ann)
		want(t, "history", must(f.History(ann, 9))[0].Result, over.Result)
		f.wantBalanced()
	})
}

func TestOneFailedWriteSparesThoseBesideIt(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, refused := f.player("ann"), errors.New("refused")
		together(t, 30, refused, func(i int) error {
			return f.write(func(t *Tx) error {
				if err := t.pay(ann, payment{amount: 1}); err != nil || i%3 != 0 {
					return err
				}
				return refused
			})
		})
		wantFailure(t, f.write(func(t *Tx) error { panic(fmt.Sprint("after paying: ", t.pay(ann, payment{amount: 1}))) }), "panic")
		want(t, "bankroll", must(f.Account(ann)).Bankroll, OpeningBankroll+20)
		f.wantBalanced()
	})
}

func TestTheLastSeatGoesToOne(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		draft := f.draft("table", f.player("ann"), 0)
		draft.Listed = true
		table := f.create(draft)
		want(t, "listed", len(must(f.ListedTables(9))), 1)
		want(t, "seated", together(t, 6, ErrTableFull, func(i int) error { return f.Join(table.ID, f.player(fmt.Sprint("p", i)), false) }), 1)
		m := must(f.TableByCode(table.Code))
		want(t, "status", m.Status, Running)
		want(t, "listed when full", len(must(f.ListedTables(9))), 0)
		want(t, "due at once", must(f.DueMatches(f.ArcadeTime())), []string{m.ID})

		move := step(&m, 0)
		move.Due = sql.Null[int64]{V: 5_000_000_000, Valid: true}
		m = must(f.Advance(move))
		want(t, "due early", len(must(f.DueMatches(4_999_999_999*time.Millisecond))), 0)
		want(t, "due on time", len(must(f.DueMatches(5_000_000_000*time.Millisecond))), 1)
		player := f.end(&m).Seats[0].Account
		want(t, "due when over", len(must(f.DueMatches(1<<62))), 0)
		want(t, "unseen", len(must(f.OpenMatches(player))), 1)
		check(f.MarkSeen(m.ID, player))
		want(t, "seen", len(must(f.OpenMatches(player))), 0)
	})
}

func TestTablesCloseAndAreLimited(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, bob, cat := f.player("ann"), f.player("bob"), f.player("cat")
		three := f.start("table", ann, 0, 0)
		check(f.Join(three.ID, bob, false))
		check(f.Leave(three.ID, ann))
		want(t, "her seat", must(f.Match(three.ID)).Seats[0].State, Free)
		check(f.Leave(three.ID, bob))
		wantFailure(t, f.Join(three.ID, cat, false), "closed")

		challenge := f.draft("table", ann, bob)
		challenge.Seats[1].State, challenge.RematchOf = Invited, "earlier"
		f.create(challenge)
		second := f.draft("table", bob, 0)
		second.RematchOf = "earlier"
		want(t, "a second rematch", f.CreateMatch(second), ErrConflict)
		want(t, "the rematch", must(f.Rematch("earlier")).ID, challenge.ID)
		wantFailure(t, f.Join(challenge.ID, cat, false), "full")
		check(f.Leave(challenge.ID, bob))
		want(t, "a declined table", f.exists(challenge.Match), false)

		for range MaxOpenTables {
			f.start("table", cat, 0)
		}
		wantFailure(t, f.CreateMatch(f.draft("table", cat, 0)), "too many tables")
		wantFailure(t, f.Join(f.start("table", ann, 0).ID, cat, false), "too many tables")
	})
}

func TestUnfinishedMatchesAreLimited(t *testing.T) {
	f := newFixture(t, sqliteConfig(t))
	ann := f.player("ann")
	created := together(t, MaxOpenMatches+5, ErrTooManyMatches, func(i int) error {
		n := f.draft("solo", ann)
		n.ID, n.Slot = fmt.Sprint("match", i), fmt.Sprint("level", i)
		return f.CreateMatch(n)
	})
	want(t, "matches", created, MaxOpenMatches)
}

func TestTheFirstProposalStands(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		setup := games.Setup{Mode: "daily", Day: "2026-03-04"}
		first := Daily{games.NewSeed(), setup}
		want(t, "before", failure(f.Daily("toy", "daily", setup.Day)), ErrNotFound)
		must(f.ProposeDaily("toy", first))
		want(t, "daily", must(f.ProposeDaily("toy", Daily{games.NewSeed(), setup})), first)
		must(f.ProposeProperty(HostKey, "first"))
		want(t, "property", must(f.ProposeProperty(HostKey, "second")), "first")
	})
}
