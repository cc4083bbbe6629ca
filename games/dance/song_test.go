package dance

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/dance/internal/latency"
	"arcade.host/arcade/games/dance/internal/song"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const easy, medium, hard = 0, 1, 2

// songTable is a song on a fake clock.
type songTable struct {
	table
	notes []chart.Note
}

func builtIn(pack, number int) games.Item { return Game.Packs.BuiltIn()[pack].Items[number-1] }

// imported is a chart at a beat a second, with a line of four lanes for each beat.
func imported(t testing.TB, lines string) games.Item {
	var measures []string
	for measure := range slices.Chunk(strings.Fields(lines), 4) {
		measures = append(measures, strings.Join(measure, "\n"))
	}
	pack, _, err := Game.Packs.Parse("#NOTES:dance-single::Easy:1::" + strings.Join(measures, ",") + ";")
	if err != nil {
		t.Fatal(err)
	}
	return pack.Items[0]
}

func songSetup(t testing.TB, item games.Item) games.Setup {
	setup := gametest.NewSetup(t, Game, song.ID, nil, games.Seed{})
	setup.Items = []games.Item{item}
	return setup
}

func newSong(t testing.TB, item games.Item) songTable {
	level, err := chart.FromItem(item)
	if err != nil {
		t.Fatal(err)
	}
	return songTable{table{gametest.NewTable(t, Game, songSetup(t, item), games.Seed{}, 0)}, level.Notes()}
}

func (tb songTable) view() song.View { return tb.State.View(0).(song.View) }

// reopen gives the table a new screen, which reads the preferences and the best run afresh.
func (tb songTable) reopen() {
	tb.Screen = Game.NewScreen(tb)
	tb.Wait(0)
}

func laneKey(lane int) ui.Key { return ui.Key(arrowFor(art.LaneDirs[lane])) }

func (tb songTable) waitFor(position int) { tb.waitUntil(millis(tb.view().Origin + position)) }

// hit has each note's key arrive that long after the note.
func (tb songTable) hit(notes []chart.Note, late int) {
	for _, n := range notes {
		tb.waitFor(n.At + late)
		tb.Press(laneKey(n.Lane))
	}
}

func (tb songTable) finish() games.Result {
	tb.Wait(2 * time.Minute)
	result, _ := tb.State.Result()
	return result
}

func (tb songTable) recap() games.Recap { return tb.State.(games.Recapper).Recap(0) }

func TestSongGradesAreTheSameAtEveryDistance(t *testing.T) {
	item := imported(t, "1000 0100 0010 0001")
	grades := map[int]song.Grade{0: song.Perfect, 50: song.Perfect, 51: song.Great, 100: song.Great, 101: song.Good, 170: song.Good, 171: song.Stray}
	for _, line := range [][2]int{{0, 0}, {80, 0}, {250, -40}, {0, -150}, {400, 150}} {
		for off, want := range grades {
			for _, late := range []int{off, -off} {
				tb := newSong(t, item)
				tb.Lag = millis(line[0]).duration()
				latency.SetOffset(tb, line[1])
				tb.reopen()
				tb.hit(tb.notes[1:2], line[0]+line[1]+late)
				if got := tb.view().Last; got.Grade != want || got.Late != late {
					t.Errorf("%v, %d ms late: got %+v, want %s", line, late, got, want)
				}
			}
		}
	}
}

// The short form of BenchmarkSongFairness.
func TestKeysOnAGridArePerfectAtAnyDistance(t *testing.T) {
	const grid = 20
	for _, roundTrip := range []int{0, 80, 250} {
		for _, late := range []int{0, 140} {
			tb := newSong(t, builtIn(hard, 8))
			tb.Lag = millis(roundTrip).duration()
			jitter := games.Seed{}.Rand()
			for _, n := range tb.notes {
				held := grid - (n.At+late)%grid
				tb.hit([]chart.Note{n}, late+held+roundTrip+jitter.IntN(20))
			}
			tb.finish()
			if v := tb.view(); late == 0 && v.Perfect*100 < v.Total*95 || late > 0 && v.Perfect > 0 {
				t.Errorf("%d ms away and %d ms late: %+v", roundTrip, late, v.Tally)
			}
		}
	}
}

func TestAClearedSongRanksAndEarnsStars(t *testing.T) {
	for _, test := range []struct {
		greats, misses int
		line           string
		stars          map[string]int
	}{
		{0, 0, "SS 100.00%, full combo", map[string]int{"easy/1": 3, "easy/full-combo": 1}},
		{10, 1, "A 93.33%", map[string]int{"easy/1": 2}},
		{50, 3, "C 70.00%", map[string]int{"easy/1": 1}},
	} {
		tb := newSong(t, builtIn(easy, 1))
		tb.hit(tb.notes[test.misses:][:test.greats], 80)
		tb.hit(tb.notes[test.misses+test.greats:], 0)
		result, recap := tb.finish(), tb.recap()
		want := []games.Entry{{Board: song.ID, Score: int64(tb.view().Percent()), Tie: int64(test.misses)}}
		if result.Seats[0].Outcome != games.Win || !slices.Equal(result.Entries, want) || recap.Line.EN != test.line || !maps.Equal(recap.Stars, test.stars) {
			t.Errorf("%+v: got %+v, %+v", test, result, recap)
		}
		tb.fitsEverywhere()
	}
}

func (tb songTable) fitsEverywhere() {
	for _, size := range []ui.Point{{X: 40, Y: 17}, {X: 45, Y: 27}, {X: 62, Y: 17}, {X: 80, Y: 21}, {X: 90, Y: 29}, {X: 200, Y: 47}} {
		for _, look := range []ui.Look{{Depth: ui.TrueColor}, {Lang: say.Korean}, {ASCII: true, Slow: true}} {
			tb.Frame(size.X, size.Y, look)
		}
	}
}

func TestMashingFailsTheEasiestChart(t *testing.T) {
	all := []ui.Key{ui.ArrowLeft, ui.ArrowDown, ui.ArrowUp, ui.ArrowRight}
	mashers := map[string]func(songTable){"all four on every note": func(tb songTable) {
		for _, n := range tb.notes {
			tb.waitFor(n.At)
			tb.Press(all...)
		}
	}}
	for _, gap := range []millis{20, 80, 250, 600} {
		mashers[fmt.Sprintf("a key every %d ms", gap)] = func(tb songTable) {
			for i := 0; tb.view().Ending == nil; i++ {
				tb.Wait(gap.duration())
				tb.Press(all[i%4])
			}
		}
	}
	for name, mash := range mashers {
		tb := newSong(t, builtIn(easy, 1))
		mash(tb)
		if result := tb.finish(); result.Entries != nil || tb.view().Life > 0 || tb.recap().Stars != nil {
			t.Errorf("%s: got %+v, %+v", name, result, tb.view().Tally)
		}
	}
}

func TestAHeldKeyAndATryInTheCountInCostNothing(t *testing.T) {
	for _, repeat := range []millis{30, 90} {
		tb := newSong(t, imported(t, "1000 1000 0100 0000"))
		tb.Press(ui.ArrowUp, ui.ArrowDown, ui.ArrowRight)
		tb.hit(tb.notes[:1], 0)
		// The key repeats into the next note's window, and is let go just in time to press it again.
		for tb.waitFor(400); int(tb.clock())-tb.view().Origin <= 880; tb.Wait(repeat.duration()) {
			tb.Press(ui.ArrowLeft)
		}
		tb.hit(tb.notes[1:], 0)
		if v := tb.view(); v.Perfect != 3 || v.Stray != 0 {
			t.Errorf("repeating every %d ms: %+v", repeat, v.Tally)
		}
	}
}

func TestQuickRepeatsInAChartCanBeHit(t *testing.T) {
	pack, _, _ := Game.Packs.Parse("#BPMS:0=600;#NOTES:dance-single::Easy:1::1000\n1000\n1001\n1000;")
	tb := newSong(t, pack.Items[0])
	if tb.hit(tb.notes, 0); tb.view().Perfect != 5 {
		t.Errorf("got %+v", tb.view().Tally)
	}
}

func TestAPauseCountsInAndUnranks(t *testing.T) {
	for _, played := range []int{0, 10} {
		tb := newSong(t, builtIn(easy, 1))
		tb.hit(tb.notes[:played], 0)
		tb.Wait(time.Second)
		tb.pause(t)
		tb.Wait(time.Second)
		tb.mustShow(t, " 3\n")
		tb.hit(tb.notes[played:], 0)
		result, ranks := tb.finish(), played == 0
		if tb.view().Percent() != 100_00 || (result.Entries != nil) != ranks || (tb.recap().Stars["easy/1"] == 3) != ranks {
			t.Errorf("paused after %d notes: %+v, %+v", played, result, tb.recap())
		}
	}
}

func TestFailingOffersTheHardPartSlowed(t *testing.T) {
	tb := newSong(t, builtIn(medium, 2))
	tb.hit(tb.notes[:60], 0)
	tb.finish()
	tb.fitsEverywhere()
	tb.mustShow(t, "practise the hard part")
	tb.Press("p")
	if want := fmt.Sprint(tb.notes[60].At - 2000); tb.Practiced == nil || tb.Practiced.From != want {
		t.Fatalf("got %+v, want from %s", tb.Practiced, want)
	}

	setup := songSetup(t, builtIn(medium, 2))
	setup.Practice, setup.From = true, tb.Practiced.From
	part := songTable{table: table{gametest.NewTable(t, Game, setup, games.Seed{}, 0)}}
	if part.Wait(3 * time.Second); !slices.Contains(part.view().Notes, song.Note{At: tb.notes[60].At * 4 / 3, Lane: tb.notes[60].Lane}) {
		t.Errorf("the part starts with %v", part.view().Notes)
	}
	if result, v := part.finish(), part.view(); v.Miss != v.Total || v.Total > 50 || result.Entries != nil || part.recap().Stars != nil {
		t.Errorf("left alone, the part ends in %+v, %+v", result, v.Tally)
	}
	setup.From = "999999"
	if _, err := Game.New(setup, games.Seed{}); !say.IsRefusal(err) {
		t.Errorf("a part past the end: %v", err)
	}
}

func TestTheEndSuggestsAnOffset(t *testing.T) {
	tb := newSong(t, builtIn(easy, 1))
	latency.SetOffset(tb, 10)
	tb.reopen()
	tb.hit(tb.notes[:3], 90)
	tb.mustShow(t, "late   GREAT")
	tb.hit(tb.notes[3:], 45)
	tb.finish()
	tb.mustShow(t, "set your offset to +45 ms")
	if tb.Press("o", "o"); latency.Offset(tb) != 45 {
		t.Errorf("the offset is %d", latency.Offset(tb))
	}
}

func TestTheBestRunsPace(t *testing.T) {
	best := newSong(t, builtIn(easy, 1))
	best.hit(best.notes[:30], 80)
	best.hit(best.notes[30:], 0)
	best.finish()

	tb := newSong(t, builtIn(easy, 1))
	tb.BestView = best.view()
	tb.reopen()
	tb.mustShow(t, "best 85.0%")
	tb.hit(tb.notes[:25], 0)
	tb.mustShow(t, "best 70.0% +30.0")
	tb.fitsEverywhere()
	tb.hit(tb.notes[25:], 0)
	tb.finish()
	tb.mustShow(t, "your best, by 15.00%")
}

func TestAnArrowReachesItsTargetOnTime(t *testing.T) {
	for _, keys := range []string{"", "v", "--", "v++++"} {
		tb := newSong(t, imported(t, "1000 0100 0010 0001"))
		tb.Type(keys)
		for i, covered := range []string{"[<<<]", "[vvv]", "[^^^]", "[>>>]"} {
			due, reached := millis(tb.view().Origin+tb.notes[i].At), millis(0)
			tb.follow(ui.Look{ASCII: true}, due+100, func(frame ui.Frame) {
				if reached == 0 && strings.Contains(gametest.Text(frame), covered) {
					reached = tb.clock()
				}
			})
			if reached != due {
				t.Errorf("after %q, arrow %d arrives at %d, want %d", keys, i+1, reached, due)
			}
		}
	}
}

func TestLanesTakeClicks(t *testing.T) {
	tb := newSong(t, imported(t, "1000 0100 0010 0001"))
	for _, n := range tb.notes {
		tb.waitFor(n.At)
		click, _ := tb.Frame(40, 17, ui.Look{}).Aim(ui.Input{X: 7 + 9*n.Lane, Y: 12})
		tb.Send(click)
	}
	if tb.view().Perfect != 4 {
		t.Errorf("got %+v", tb.view().Tally)
	}
}

func longChart(t testing.TB, notes int) games.Item {
	pack, _, err := Game.Packs.Parse("#BPMS:0=360;#NOTES:dance-single::Hard:9::" + strings.Repeat("1000\n0100\n0010\n0001,", notes/4) + ";")
	if err != nil {
		t.Fatal(err)
	}
	return pack.Items[0]
}

func TestAViewHoldsOnlyTheNotesInSight(t *testing.T) {
	tb := newSong(t, longChart(t, 10_000))
	tb.hit(tb.notes[:300], 0)
	if data, _ := json.Marshal(tb.view()); len(tb.view().Notes) != 30 || len(data) > 2048 {
		t.Errorf("%d notes in %d bytes", len(tb.view().Notes), len(data))
	}
}

func TestABusyServerSkipsFramesButNotThoseOfTheNotes(t *testing.T) {
	var counts []int
	for skip := range 3 {
		tb := newSong(t, imported(t, "1000 0100 0010 0001"))
		shown := map[millis]string{}
		tb.follow(ui.Look{ASCII: true, SkipFrames: skip}, millis(tb.view().Origin+tb.notes[3].At)+1, func(frame ui.Frame) {
			shown[tb.clock()] = gametest.Text(frame)
		})
		for i, covered := range []string{"[<<<]", "[vvv]", "[^^^]", "[>>>]"} {
			if !strings.Contains(shown[millis(tb.view().Origin+tb.notes[i].At)], covered) {
				t.Errorf("skipping %d, no frame shows arrow %d on its target at its moment", skip, i+1)
			}
		}
		counts = append(counts, len(shown))
	}
	if counts[1] >= counts[0]*3/4 || counts[2] >= counts[1] {
		t.Errorf("skipping 0, 1 and 2 frames left %v", counts)
	}
}

func BenchmarkSongFrame(b *testing.B) {
	for _, notes := range []int{200, 10_000} {
		b.Run(fmt.Sprint(notes, " notes"), func(b *testing.B) {
			tb := newSong(b, longChart(b, notes))
			tb.hit(tb.notes[:notes/2], 0)
			var frame ui.Frame
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				frame.Redraw(80, 21, ui.Look{Depth: ui.TrueColor}, tb.Now.Add(millis(i%5*33).duration()), tb.Screen.Draw)
			}
		})
	}
}

func TestPreviewsFitAnyCanvas(t *testing.T) {
	for _, item := range []games.Item{builtIn(hard, 7), imported(t, "1000")} {
		for _, size := range []ui.Point{{}, {X: 3, Y: 1}, {X: 22, Y: 5}, {X: 90, Y: 30}} {
			frame := ui.Draw(size.X, size.Y, ui.Look{ASCII: true}, time.Time{}, func(c ui.Canvas) { Game.Packs.Preview(c, item) })
			if text := gametest.Text(frame); frame.Faults != nil || size.X == 90 && item.Author == "" && !strings.Contains(text, "For sound, press m.") {
				t.Errorf("at %v: %v\n%s", size, frame.Faults, text)
			}
		}
	}
}

// With -v, this shows how a stand-in of each skill fares on each chart.
func TestStandInsClearTheCharts(t *testing.T) {
	for _, pack := range Game.Packs.BuiltIn() {
		for i, item := range pack.Items {
			skill := games.Skill(i % 3)
			state, _, err := Game.Autoplay(t.Context(), songSetup(t, item), games.Seed{}, skill, games.Seed{byte(i)}.Rand())
			if err != nil {
				t.Fatal(err)
			}
			v := state.View(0).(song.View)
			if t.Log(item.Title.EN, skill, v.Percent(), v.Tally); !v.Ending.Cleared {
				t.Errorf("skill %d fails %s", skill, item.Title.EN)
			}
		}
	}
}

func TestTheSongOfTheDayHasItsOwnStepsBoardAndGoal(t *testing.T) {
	for day, want := range map[string]games.Item{
		"2027-01-06": builtIn(medium, 1), "2027-01-07": builtIn(easy, 2), "2027-01-08": builtIn(medium, 3), "2027-01-10": builtIn(medium, 5),
	} {
		setup := gametest.NewSetup(t, Game, song.DailyID, nil, games.Seed{})
		setup.Day = day
		if err := song.Daily.Prepare(t.Context(), &setup, games.Seed{}); err != nil || setup.Items[0].Data != want.Data {
			t.Fatalf("%s: got %s, %v, want %s", day, setup.Items[0].Title.EN, err, want.Title.EN)
		}
		open := func(seed byte) songTable {
			return songTable{table: table{gametest.NewTable(t, Game, setup, games.Seed{seed}, 0)}}
		}
		tb := open(1)
		if !slices.Equal(tb.view().Notes, open(2).view().Notes) {
			t.Errorf("%s: a practice has other steps", day)
		}
		moved := false
		for _, n := range newSong(t, want).notes {
			tb.waitFor(n.At)
			lane := tb.view().Notes[0].Lane
			moved = moved || lane != n.Lane
			tb.Press(laneKey(lane))
		}
		entries, stars := tb.finish().Entries, tb.recap().Stars
		if !moved || !slices.Equal(entries, []games.Entry{{Board: song.DailyID, Score: 100_00}}) || !maps.Equal(stars, map[string]int{"daily-song/grade": 3}) {
			t.Errorf("%s: new steps %t, %+v, %v", day, moved, entries, stars)
		}
	}
}

func TestAFailedSongSaysWhatWentWrong(t *testing.T) {
	for _, test := range []struct {
		hits, late int
		want       string
	}{{0, 0, "at the moment"}, {8, 120, "came late"}, {8, -120, "came early"}, {8, 0, "timing is good"}} {
		tb := newSong(t, builtIn(easy, 1))
		tb.hit(tb.notes[:test.hits], test.late)
		tb.finish()
		if text := gametest.Text(tb.Frame(40, 17, ui.Look{})); !strings.Contains(text, test.want) {
			t.Errorf("%+v:\n%s", test, text)
		}
		tb.fitsEverywhere()
	}
}
