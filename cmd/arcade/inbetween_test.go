package main

import (
	"fmt"
	"strings"
	"testing"

	"arcade.host/arcade/internal/testing/sshtest"
)

func TestInBetweenStakesThroughTheScreen(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	screen := client.Open("inbetween classic")
	screen.WaitFor("round 1 of 17")
	for _, c := range [][2]string{
		{"999", "The least you can bet is ₩1,000"}, {"abc", "“abc” is not a whole number"}, {"-5", "The least you can bet"},
		{"1e9", "“1e9” is not a whole number"}, {strings.Repeat("9", 40), "You have only ₩10,000"},
	} {
		screen.Type(c[0] + "\n")
		screen.WaitFor(c[1])
	}
	want := int64(10_000)
	for round, stake := range []string{"2,500", " 2500 "} {
		if got := ask[identity](t, client, "whoami").Bankroll; got != want {
			t.Fatalf("the bankroll is %d, want %d", got, want)
		}
		screen.Type(stake + "\n")
		text := screen.WaitUntil("the outcome", func(text string) bool {
			return strings.Contains(text, fmt.Sprintf("round %d of 17", round+2)) &&
				(strings.Contains(text, "You win ₩2,500") || strings.Contains(text, "You lose ₩2,500"))
		})
		if want -= 2500; strings.Contains(text, "You win") {
			want += 2 * 2500
		}
	}
	if got := ask[identity](t, client, "whoami").Bankroll; got != want {
		t.Errorf("the bankroll is %d, want %d", got, want)
	}
}

func TestATourSurvivesACrashAndPaysItsPrize(t *testing.T) {
	t.Parallel()
	server := start(t)
	client, key := server.player("mina")
	if r := client.Run("play inbetween tour --venue tea-house --json", ""); !strings.Contains(r.Err, "not open to you yet") {
		t.Errorf("a venue that is not open gives %+v", r)
	}
	// The least stake usually clears the first table.
	for bankroll := int64(10_000); bankroll >= 1_000; bankroll -= 1_000 {
		p := startPlay(t, client, "inbetween tour")
		for !p.Turn().Over && p.Last.Moves[0] != "take 1" {
			p.Move(p.Last.Moves[0])
		}
		if got := ask[identity](t, client, "whoami").Bankroll; got != bankroll-1_000 {
			t.Fatalf("the bankroll is %d after a buy-in from %d", got, bankroll)
		}
		if p.Last.Over {
			continue
		}
		left := p.Move("take 1")
		server.Kill()
		server.Restart()
		client = server.dial(key)
		if p = startPlay(t, client, "inbetween tour"); p.Last.Match != left.Match || string(p.Last.View) != string(left.View) {
			t.Fatalf("left %s and came back to %s", left.View, p.Last.View)
		}
		end := p.Move("resign")
		if got := ask[identity](t, client, "whoami").Bankroll; got != bankroll-900 || end.Result[0].Score != -900 || end.Seed == "" {
			t.Errorf("the bankroll is %d after %+v", got, end)
		}
		return
	}
	t.Fatal("ten tours cleared no table")
}

// seatsMoney checks that a table of three still holds all the money it began with, and returns each seat's.
func seatsMoney(t *testing.T, o playObject) []int64 {
	t.Helper()
	view := decode[struct {
		Pot   int64
		Money []int64
	}](t, o.View)
	if sum := view.Pot + view.Money[0] + view.Money[1] + view.Money[2]; sum != 30_000 {
		t.Fatalf("the table holds %d: %s", sum, o.View)
	}
	return view.Money
}

func TestInBetweenPotAgreesWithTheBankroll(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	p := startPlay(t, client, "inbetween pot")
	for turn := 0; ; turn++ {
		o := p.Turn()
		bankroll := ask[identity](t, client, "whoami").Bankroll
		if money := seatsMoney(t, o); bankroll != money[0] || o.Over && bankroll != 10_000+o.Result[0].Score {
			t.Fatalf("the bankroll is %d, with %v at the table and the result %v", bankroll, money, o.Result)
		}
		if (o.Seed != "") != o.Over {
			t.Fatalf("over is %v, and the seed is %q", o.Over, o.Seed)
		}
		if o.Over {
			return
		}
		p.Move(o.Moves[turn%len(o.Moves)])
	}
}

func TestInBetweenVersusSurvivesADroppedLine(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, junoKey := server.player("juno")
	pat, _ := server.player("pat")
	seats := []*playClient{startPlay(t, mina, "inbetween versus --seats 3")}
	for _, client := range []*sshtest.Client{juno, pat} {
		seats = append(seats, startPlay(t, client, "inbetween versus --join "+seats[0].Last.Code))
	}
	// Everyone bets the minimum, so nobody is out before the drop.
	for turn, seq := 0, seats[0].Turn().Seq; !seats[0].Last.Over; turn, seq = turn+1, seq+1 {
		if turn == 4 { // juno's second
			left := seats[1].Last
			juno.Close()
			juno = server.dial(junoKey)
			if seats[1] = startPlay(t, juno, "inbetween versus"); seats[1].Last.Match != left.Match || seats[1].Last.Seat != 1 {
				t.Fatalf("left %+v and came back to %+v", left, seats[1].Last)
			}
		}
		for _, p := range seats {
			o := p.Until(func(o playObject) bool { return o.Seq >= seq })
			seatsMoney(t, o)
		}
		for _, p := range seats {
			if len(p.Last.Moves) > 0 {
				p.Send(p.Last.Moves[0])
			}
		}
	}
	for seat, client := range []*sshtest.Client{mina, juno, pat} {
		o := seats[seat].Last
		if !o.Over || o.Result[seat].Score != seatsMoney(t, o)[seat]-10_000 || seats[seat].Wait() != 0 {
			t.Errorf("seat %d ends with %+v", seat, o)
		}
		if got := ask[identity](t, client, "whoami").Bankroll; got != 10_000 {
			t.Errorf("table chips changed seat %d's bankroll to %d", seat, got)
		}
	}
}

func TestASeatThatIsBrokeGetsANewTable(t *testing.T) {
	t.Parallel()
	server := start(t)
	// The deals are chance, so tables are played until one goes on without a seat.
	for try := range 100 {
		var clients []*sshtest.Client
		var seats []*playClient
		for seat, command := 0, "inbetween versus --seats 3"; seat < 3; seat++ {
			client, _ := server.player(fmt.Sprintf("seat%d-%d", try, seat))
			clients, seats = append(clients, client), append(seats, startPlay(t, client, command))
			command = "--join " + seats[0].Last.Code
		}
		for seq := seats[0].Turn().Seq; ; seq++ {
			for _, p := range seats {
				p.Until(func(o playObject) bool { return o.Seq >= seq })
			}
			now := seats[0].Last
			if now.Over {
				break
			}
			if strings.Contains(string(now.View), `"broke"`) {
				if next := startPlay(t, clients[0], "inbetween versus").Last; next.Match == now.Match {
					t.Errorf("the broke seat came back to %+v", next)
				}
				if same := startPlay(t, clients[1], "inbetween versus").Last; same.Match != now.Match {
					t.Errorf("a seat still in got %+v", same)
				}
				return
			}
			for seat, p := range seats {
				if moves := p.Last.Moves; len(moves) > 0 && seat == 0 {
					p.Send(moves[max(len(moves)-2, 0)]) // the most
				} else if len(moves) > 0 {
					p.Send("fold")
				}
			}
		}
		for _, client := range clients {
			client.Close()
		}
	}
	t.Fatal("nobody went broke")
}
