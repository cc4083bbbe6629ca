package main

import (
	"archive/zip"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/sshtest"
)

const publicSimfiles = "../../../shared/data/dance"

// songChart is one of the charts in the answer to packs show.
type songChart struct {
	Title, Difficulty string
	Meter             int
	Notes             [][2]int
}

func chartsOf(t testing.TB, client *sshtest.Client, pack string) []songChart {
	t.Helper()
	return ask[struct{ Charts []songChart }](t, client, "packs show dance "+pack).Charts
}

func (c songChart) agreesWith(reference songChart) bool {
	return c.Difficulty == reference.Difficulty && c.Meter == reference.Meter &&
		slices.EqualFunc(c.Notes, reference.Notes, func(a, b [2]int) bool { return a[1] == b[1] && max(a[0]-b[0], b[0]-a[0]) <= 1 })
}

func TestPublicSimfilesAloneAndAsAZipOfFolders(t *testing.T) {
	t.Parallel()
	references, _ := filepath.Glob(publicSimfiles + "/*.json")
	if references == nil {
		t.Skip("the public simfiles are not in", publicSimfiles)
	}
	mina, _ := start(t).player("mina")
	check := func(name, file string, want []songChart) {
		added := mina.Run("packs add dance songs --json", file)
		if added.Code != 0 || decode[struct{ Count int }](t, added.Out).Count != len(want) {
			t.Fatalf("%s: got %+v, want %d charts", name, added, len(want))
		}
		if !slices.EqualFunc(chartsOf(t, mina, "songs"), want, songChart.agreesWith) {
			t.Errorf("%s differs from its reference", name)
		}
	}
	var zipped strings.Builder
	var all []songChart
	archive := zip.NewWriter(&zipped)
	for i, reference := range references {
		path := strings.TrimSuffix(reference, ".json")
		file, want := string(must(os.ReadFile(path))), decode[[]songChart](t, must(os.ReadFile(reference)))
		check(path, file, want)
		fmt.Fprint(must(archive.Create(fmt.Sprintf("Pack/Song %d/%s", i, filepath.Base(path)))), file)
		fmt.Fprint(must(archive.Create(fmt.Sprintf("Pack/Song %d/song.ogg", i))), "OggS\x00")
		all = append(all, want...)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	check("the ZIP", zipped.String(), all)
}

func TestAnUploadSaysWhatItChangedOrWhyItIsRefused(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	added := mina.Run("packs add dance mine", "#TITLE:Hop;#OFFSET:-1.35;#BPMS:0=120;#NOTES:dance-single::Hard:9::0M00\n0020\n0030\n1001;")
	if said := added.Out + added.Err; added.Code != 0 || !strings.Contains(said, "became taps") || !strings.Contains(said, "left out") {
		t.Errorf("got %+v", added)
	}
	if r := mina.Run("packs add dance mine", "#BPMS:0=fast;#NOTES:dance-single::Hard:9::1000;"); r.Code == 0 || !strings.Contains(r.Err, "#BPMS") {
		t.Errorf("got %+v", r)
	}
	want := `"charts":[{"title":"Hop","difficulty":"Hard","meter":9,"notes":[[1850,2],[2850,0],[2850,3]]}]`
	if shown := mina.Run("packs show dance mine --json", "").Out; !strings.Contains(shown, want) {
		t.Errorf("got %s", shown)
	}
}

// openSong starts a chart from a newcomer's song list, in which the packs are "Easy", "Medium", "Hard" and any published.
func openSong(client *sshtest.Client, pack string, number int, options ...sshtest.Option) *sshtest.Screen {
	s := client.Open("dance", options...)
	s.WaitFor("Calibrate")
	s.Press(ui.Enter)
	s.WaitFor("For sound")
	for _, title := range []string{"Easy", "Medium", "Hard"} {
		if strings.Contains(s.Text(), "‹ "+pack) {
			break
		}
		s.Press(ui.Tab)
		s.WaitGone("‹ " + title)
		s.WaitFor("‹ ")
	}
	s.Press(ui.Home)
	s.Press(slices.Repeat([]ui.Key{ui.ArrowRight}, number-1)...)
	s.Press(ui.Enter)
	return s
}

func TestSongsRankByChartAndOverallAndAreHeard(t *testing.T) {
	t.Parallel()
	a := start(t)
	// Each chart has arrows in one lane only, so close together that a key at any time hits one.
	file := "#TITLE:Drill;#BPMS:0=200;"
	for _, row := range []string{"1000\n", "0001\n"} {
		file += "#NOTES:dance-single::Easy:1::" + strings.Repeat(row, 4) + "," + strings.Repeat(row, 4) + ";"
	}
	publish := arcadeCommand(t, "admin", "publish", "dance", "drill", "--data", a.Data)
	publish.Stdin = strings.NewReader(file)
	if r := runToEnd(t, publish); r.Code != 0 {
		t.Fatalf("%+v", r)
	}
	mina, _ := a.player("mina")
	var sum int64
	for i, key := range []ui.Key{ui.ArrowLeft, ui.ArrowRight} {
		music := mina.Start("music")
		s := openSong(mina, "drill", i+1)
		s.WaitFor("MISS")
		s.Press(key)
		s.WaitFor("CLEARED")
		for sound := make([]byte, 4410); !slices.ContainsFunc(sound[44:], func(b byte) bool { return b != 0 }); {
			must(io.ReadFull(music, sound))
		}
		music.Close()
		s.Close()
		board := ask[[]scoreLine](t, mina, fmt.Sprint("scores dance song --level drill/", i+1))
		if len(board) != 1 || board[0].Name != "mina" || !slices.Contains([]int64{100_00 / 8, 70_00 / 8, 30_00 / 8}, board[0].Score) {
			t.Fatalf("chart %d: got %+v, want one hit of eight", i+1, board)
		}
		sum += board[0].Score
	}
	if overall := ask[[]scoreLine](t, mina, "scores dance overall"); len(overall) != 1 || overall[0].Score != sum {
		t.Errorf("got %+v, want %d", overall, sum)
	}
}

func TestARunOfSixHundredNotesIsStoredInTwentyKiB(t *testing.T) {
	t.Parallel()
	const runs = 8
	pack, _, err := dance.Game.Packs.Parse("#BPMS:0=330;#NOTES:dance-single::Hard:9::" + strings.Repeat("1000\n0010\n0100\n0001,", 600/4) + ";")
	if err != nil {
		t.Fatal(err)
	}
	setup := games.Setup{Rules: dance.Game.Rules, Mode: "song", Seats: []string{""}, Items: pack.Items}
	_, log, err := dance.Game.Autoplay(t.Context(), setup, games.Seed{}, games.Regular, games.Seed{}.Rand())
	if err != nil || len(log) < 580 {
		t.Fatal(len(log), err)
	}
	var moves []store.Move
	for i, move := range log {
		moves = append(moves, store.Move{Seq: i + 1, Seat: move.Seat, Move: move.Move, At: move.At})
	}
	file := filepath.Join(t.TempDir(), "arcade.db")
	sizeWith := func(runs int) int64 {
		db := must(store.Open(store.Config{File: file, Log: slog.New(slog.DiscardHandler)}))
		for i := range runs {
			m := store.Match{ID: fmt.Sprintf("%08d", i*5%runs), Game: dance.Game.ID, Setup: setup, Seats: make([]store.Seat, 1)}
			if err := db.SaveHouseMatches("dance", store.HouseMatch{Match: m, Moves: moves, Skill: games.Skill(i)}); err != nil {
				t.Fatal(err)
			}
		}
		if err := db.Close(); err != nil {
			t.Fatal(err)
		}
		return must(os.Stat(file)).Size()
	}
	empty := sizeWith(0)
	each := float64(sizeWith(runs)-empty) / runs / 1024
	if t.Logf("%.1f KiB for each run", each); each >= 20 || each < 1 {
		t.Fail()
	}
}
