package store

import (
	"fmt"
	"testing"
	"time"

	"arcade.host/arcade/games"
)

func TestEachWayToKeepALine(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann := f.player("ann")
		for _, c := range []struct {
			board         string
			scores, lines []int64
		}{
			{"best", []int64{5, 3, 9, 9}, []int64{5, 5, 9, 9}},
			{"lowest", []int64{5, 7, 2}, []int64{5, 5, 2}},
			{"first", []int64{5, 9, 1}, []int64{5, 5, 5}},
			{"total", []int64{0, 5, 0, 7}, []int64{0, 5, 5, 12}},
			{"streak", []int64{0, 1, 1, 0, 1, 1, 1, 0}, []int64{0, 1, 2, 2, 2, 2, 3, 3}},
		} {
			var lines []int64
			for _, score := range c.scores {
				lines = append(lines, f.score(ann, c.board, score).Seats[0].Earned[0].Score)
			}
			want(t, c.board, lines, c.lines)
			want(t, c.board, f.board(toyBoard(c.board), false), fmt.Sprint("ann ", c.lines[len(c.lines)-1]))
		}

		for _, level := range []string{"one", "two", "one"} {
			n := f.draft("level", ann)
			n.Setup.Items = []games.Item{{Data: level}}
			f.end(f.create(n), games.Entry{Board: "levels"})
		}
		want(t, "levels", f.board(toyBoard("levels"), false), "ann 2")
		want(t, "solved", len(must(f.Marked(ann, "toy", Solved))), 2)
		want(t, "solved one", must(f.HasMark(ann, "toy", Solved, games.Item{Data: "one"}.Key())), true)
		want(t, "solved three", must(f.HasMark(ann, "toy", Solved, games.Item{Data: "three"}.Key())), false)
	})
}

func TestOrderIsScoreThenTieThenTime(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		cat, bob, ann, key := f.player("cat"), f.player("bob"), f.player("ann"), toyBoard("best")
		enter := func(id AccountID, tie int64) Earned {
			return f.end(f.start("solo", id), games.Entry{Board: "best", Score: 7, Tie: tie}).Seats[0].Earned[0]
		}
		woken := f.woken(key.Topic())
		want(t, "the first is a record", enter(ann, 5).Record, true)
		woken()
		want(t, "an equal is a record", enter(bob, 5).Record, false)
		want(t, "a lower tie is a record", enter(cat, 4).Record, true)
		program := f.draft("solo", bob)
		program.Seats[0].Bot = true
		f.end(f.create(program), games.Entry{Board: "best", Score: 99})

		want(t, "people", f.board(key, false), "cat 7, ann 7, bob 7")
		want(t, "everyone", f.board(key, true), "bob 99 bot, cat 7, ann 7, bob 7")
		want(t, "ann among people", must(f.OwnLine(key, false, ann)).Rank, 2)
		want(t, "ann among everyone", must(f.OwnLine(key, true, ann)).Rank, 3)
		want(t, "bob among people", must(f.OwnLine(key, false, bob)).Rank, 3)
		want(t, "news", len(must(f.Posts(9, RecordPost))), 2)
	})
}

func TestRatingsMoveBetweenTwoPlayers(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, bob := f.player("ann"), f.player("bob")
		both := []games.Entry{{Board: "rating"}, {Seat: 1, Board: "rating"}}
		f.end(f.start("table", ann, bob), both...)
		f.end(f.start("table", ann, f.guest()), both...)
		want(t, "after one game", f.board(toyBoard("rating"), false), "ann 1216, bob 1184")
		want(t, "an upset", f.end(f.start("table", bob, ann), both...).Seats[0].Earned[0].Change, 17)

		// Matches that end together lock the same two accounts from opposite seats.
		together(t, 6, nil, func(i int) error {
			pair := []AccountID{ann, bob}
			f.end(f.start("table", pair[i%2], pair[1-i%2]), both...)
			return nil
		})
		top := must(f.Top(toyBoard("rating"), false, 9))
		want(t, "the ratings' sum", top[0].Score+top[1].Score, 2400)
	})
}

func TestPeriodsAndDailiesFollowUTC(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann := f.player("ann")
		periods := func() (lines []string) {
			monday := f.Now().AddDate(0, 0, -(int(f.Now().Weekday())+6)%7)
			for _, part := range []string{"/" + Day(f.Now()), "/week-" + Day(monday), ""} {
				lines = append(lines, f.board(toyBoard("periods"+part), false))
			}
			return lines
		}
		daily := func(score int64) int {
			f.end(f.start("daily", ann), games.Entry{Board: "daily", Score: score}, games.Entry{Board: "periods", Score: score})
			return must(f.Account(ann)).StreakLength
		}
		want(t, "Wednesday's streak", daily(30), 1)
		f.pass(day)
		want(t, "Thursday's streak", daily(10), 2)
		want(t, "Thursday's second try", daily(20), 2)
		want(t, "Thursday's daily", f.board("toy/daily/2026-03-05", false), "ann 10")
		want(t, "Thursday", periods(), []string{"ann 20", "ann 30", "ann 30"})
		f.pass(3*day + 11*time.Hour)
		want(t, "Sunday night", periods(), []string{"", "ann 30", "ann 30"})
		f.pass(time.Hour)
		want(t, "Monday's streak", daily(5), 1)
		want(t, "Monday", periods(), []string{"ann 5", "ann 5", "ann 30"})
	})
}

// crowd adds players p1000 and on, each with their ID as their score on a board.
func (f *fixture) crowd(n int, key BoardKey) {
	f.sql(`WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
		INSERT INTO accounts (id, name, name_key, guest, named, created_at, seen_at) SELECT i, 'p' || i, 'p' || i, FALSE, TRUE, 0, 0 FROM n`, 999+n)
	f.sql(`INSERT INTO scores SELECT id, $1, FALSE, TRUE, id, -id, 0, 0, NULL, 0, NULL, 0 FROM accounts WHERE id >= 1000`, key)
}

func TestDeepRanksAreAtMostAMinuteOld(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, key := f.player("ann"), toyBoard("best")
		f.crowd(exactRanks+100, key)
		rank := func(id AccountID) int { return must(f.OwnLine(key, false, id)).Rank }
		want(t, "ranks", []int{rank(2099), rank(1100), rank(1099), rank(1000)}, []int{1, 1000, 1001, 1100})
		f.score(ann, "best", 9999)
		want(t, "near the top, at once", rank(2099), 2)
		f.pass(deepRanksFor + time.Second)
		want(t, "far down, later", rank(1000), 1101)
	})
}

func TestAFailedReadingOfDeepRanksIsNotKept(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		key := toyBoard("best")
		f.crowd(exactRanks+100, key)
		f.sql(`ALTER TABLE scores RENAME TO away`)
		wantFailure(t, failure(f.aheadInCopy(lineList{board: key}, place{})), "scores")
		f.sql(`ALTER TABLE away RENAME TO scores`)
		line, err := f.OwnLine(key, false, 1000)
		want(t, "the rank afterwards", []any{line.Rank, err}, []any{1100, nil})
	})
}

func TestRemovingAScoreTakesItsPeriodsAndNews(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, bob, key := f.player("ann"), f.player("bob"), toyBoard("periods")
		f.score(bob, "periods", 1)
		f.score(ann, "periods", 9)
		f.score(ann, "best", 9)
		today := toyBoard("periods/" + Day(f.Now()))
		woken := f.woken(today.Topic())
		check(f.RemoveScore(Act{Admin: "root", Action: "remove"}, ann, key))
		woken()
		want(t, "boards", []string{f.board(key, true), f.board(today, true), f.board(toyBoard("best"), true)}, []string{"bob 1", "bob 1", "ann 9"})
		want(t, "news", len(must(f.Posts(9, RecordPost))), 2)
		want(t, "again", f.RemoveScore(Act{}, ann, key), ErrNotFound)
		want(t, "only what was done is audited", must(f.Audit(9)), []Act{{"root", "remove", f.Now()}})
	})
}

func TestChatIsBoundedAndHidesTheMuted(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann := f.player("ann")
		check(f.write(func(t *Tx) error {
			for i := range postsKept + 5 {
				check(t.Post(Post{Account: ann, Kind: ChatPost, Text: fmt.Sprint(i)}))
			}
			return nil
		}))
		posts := must(f.Posts(1000, ChatPost))
		want(t, "kept", len(posts), postsKept)
		want(t, "the oldest", posts[0].Text, "5")
		check(f.Impose(Act{}, Sanction{Kind: Mute, Account: ann}))
		want(t, "muted", len(must(f.Posts(9, ChatPost))), 0)
	})
}

func TestABoardGetsAllOfOneServersHouseScoresOrNone(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		played := func(id string, skill games.Skill, score int64) HouseMatch {
			return HouseMatch{Match: Match{ID: id, Game: toy.ID, Seats: make([]Seat, 1)}, Skill: skill, Score: Tally{Score: score}}
		}
		key := toyBoard("best")
		check(f.SaveHouseMatches(key, played("a", games.Expert, 60), played("b", games.Beginner, 20)))
		check(f.another().SaveHouseMatches(key, played("c", games.Regular, 70), played("d", games.Beginner, 10)))
		want(t, "the house", must(f.HouseScores(key)), []HouseScore{{Skill: games.Expert, Score: 60, Match: "a"}, {Skill: games.Beginner, Score: 20, Match: "b"}})
	})
}
