package main

import (
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/ui"
)

const bingoNine = "tiger = 호랑이\nlion = 사자\nbear = 곰\nfox = 여우\nowl = 부엉이\ncat = 고양이\ndog = 개\npig = 돼지\ncow = 소\n"

func TestBingoWordListsHoweverTheyWereSaved(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	cp949, _ := korean.EUCKR.NewEncoder().String(bingoNine)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(bingoNine)
	for name, file := range map[string]string{
		"cp949": cp949, "utf16": utf16, "decomposed": norm.NFD.String(bingoNine),
		"notepad": "\ufeff" + strings.ReplaceAll(bingoNine+"\nTIGER\n", "\n", "\r\n"),
	} {
		added := client.Run("packs add bingo "+name, file)
		if shown := client.Run("packs show bingo "+name, ""); added.Code != 0 || shown.Out != bingoNine {
			t.Errorf("%s: added %+v, shown %+v", name, added, shown)
		}
	}
	for command, want := range map[string]string{
		"packs add bingo short":                   "has 2 words; 3×3 needs 9",
		"play bingo --json --pack cp949 --size 4": "has 9 words; 4×4 needs 16",
	} {
		if got := client.Run(command, "ant\nbee\n"); got.Code == 0 || !strings.Contains(got.Err, want) {
			t.Errorf("%s: got %+v, want %q", command, got, want)
		}
	}
}

func TestBingoIsWonThroughTheScreen(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	client.Run("packs add bingo nine", bingoNine)
	client.Run("play bingo --json --pack nine", "") // leaves a match for the screen to resume
	screen := client.Open("bingo classic")
	screen.WaitFor("Your board")
	// The CPU will call the top row, which leaves three calls to make.
	screen.Type("호랑\nTIGER\n")
	screen.WaitFor("already in cell 1")
	screen.Type("lion\nbear\nyak\n")
	screen.WaitFor("The CPU cannot have “yak”")
	screen.Type("emu\ngnu\nelk\nasp\nkoi\n")
	screen.Press(ui.Enter)
	for _, turn := range [][2]string{{"tiger", "yak"}, {"lion", "emu"}, {"bear", "elk"}} {
		screen.WaitFor("calls “" + turn[0] + "”")
		screen.ClickOn(turn[1])
	}
	screen.WaitFor("You win")
	screen.WaitFor("dog") // the CPU's board is shown
}

func TestBingoVersusHidesEachBoardUntilTheEnd(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, _ := server.player("juno")
	seats := []*playClient{startPlay(t, mina, "bingo versus")}
	seats = append(seats, startPlay(t, juno, "bingo versus --join "+seats[0].Last.Code))
	// Calling in order, a board wins with its seventh cell, so the ninth is never marked.
	secrets := [2]string{"xylophone", "zeppelin"}
	seats[1].Send("fill b1,b2,b3,b4,b5,b6,b7,b8," + secrets[1])
	seats[0].Send("fill a1,a2,a3,a4,a5,a6,a7,a8," + secrets[0])
	for seq := seats[1].Last.Seq + 2; !seats[0].Last.Over; seq++ {
		for seat, p := range seats {
			p.Until(func(o playObject) bool {
				if strings.Contains(string(o.View), secrets[1-seat]) != o.Over {
					t.Fatalf("seat %d, with over %v, got %s", seat, o.Over, o.View)
				}
				return o.Seq >= seq
			})
		}
		for _, p := range seats {
			if len(p.Last.Moves) > 0 {
				p.Send(p.Last.Moves[0])
			}
		}
	}
	if result := seats[1].Last.Result; (result[0].Outcome == games.Win) == (result[1].Outcome == games.Win) {
		t.Errorf("the match ends in %v", result)
	}
}

func TestABingoPartyOfOneStartsAtOnce(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	screen := client.Open("bingo party")
	screen.WaitFor("Topic: ")
	screen.Type("qqzz\n")
	screen.WaitFor("No CPU knows “qqzz”")
	screen.ClickOn("[fill the rest]")
	screen.WaitFor("[start]")
	screen.ClickOn("[start]")
	screen.WaitFor("☆")
}

func TestABingoPartyMatchesAcrossLanguages(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, _ := server.player("juno")
	seats := []*playClient{startPlay(t, mina, "bingo party --seats 3 --cpus 1 --size 3")}
	seats = append(seats, startPlay(t, juno, "bingo party --join "+seats[0].Last.Code))
	seats[0].Until(func(o playObject) bool { return len(o.Moves) > 0 })
	seats[0].Send(seats[0].Last.Moves[0])
	seats[0].Until(func(o playObject) bool { return len(o.Moves) == 0 })
	var view struct {
		Topic     string
		Board     []string
		Spellings map[string][]string
		Calls     []struct{ Cells []int }
	}
	read := func(p *playClient) {
		if err := json.Unmarshal(p.Last.View, &view); err != nil {
			t.Fatal(err)
		}
	}
	read(seats[0])
	var inKorean []string
	for _, name := range view.Board {
		inKorean = append(inKorean, view.Spellings[name][1])
	}
	seats[1].Send("fill " + strings.Join(inKorean, ","))
	for seq := seats[0].Last.Seq + 1; !seats[0].Last.Over; seq++ {
		for _, p := range seats {
			if p.Until(func(o playObject) bool { return o.Seq >= seq || o.Over }); len(p.Last.Moves) > 0 && p.Last.Seq == seq {
				p.Send(p.Last.Moves[0])
			}
		}
	}
	if read(seats[0]); view.Topic == "" || len(view.Calls) < 6 {
		t.Fatalf("the match ends as %s", seats[0].Last.View)
	}
	for _, call := range view.Calls {
		if call.Cells[0] != call.Cells[1] {
			t.Errorf("the same words in two languages were marked apart: %s", seats[0].Last.View)
		}
	}
}

func TestAChallengeTakesASeatFromTheCPUs(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, _ := server.player("juno")
	host := startPlay(t, mina, "bingo party --challenge juno")
	if guest := startPlay(t, juno, "bingo party --join "+host.Last.Code); !host.Last.Waiting || len(guest.Turn().Moves) != 1 {
		t.Errorf("the host got %+v, and the guest %+v", host.Last, guest.Last)
	}
}

func TestAnExportHoldsEveryOwnPack(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	for _, name := range []string{"first", "second"} {
		if r := mina.Run("packs add bingo "+name, "a\nb\nc\nd\ne\nf\ng\nh\n"+name); r.Code != 0 {
			t.Fatalf("%+v", r)
		}
	}
	type pack struct {
		Game, Name string
		Items      []struct{ Data string }
	}
	packs := ask[struct{ Packs []pack }](t, mina, "export").Packs
	for _, p := range packs {
		if p.Game != "bingo" || len(p.Items) != 9 || p.Items[8].Data != p.Name {
			t.Errorf("exported %+v", p)
		}
	}
	if len(packs) != 2 {
		t.Errorf("%d packs were exported, want 2", len(packs))
	}
}
