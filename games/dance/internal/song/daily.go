package song

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/dance/internal/songs"
	"arcade.host/arcade/games/kit/say"
)

// DailyID names the song of the day, and its board.
const DailyID = "daily-song"

const dailyGoal = DailyID + "/grade"

// Daily declares the song of the day.
var Daily = games.Mode{
	ID: DailyID, Name: say.T("Song of the day", "오늘의 노래"), Board: DailyID, Daily: true, Resume: resumeMove,
	About: say.T("One song with new steps. Your best run of the day ranks.", "새 스텝으로 추는 한 곡. 오늘의 최고 기록이 순위에 오릅니다."),
	Help: slices.Concat(Mode.Help[:2], []say.Text{say.T("The steps are mostly easy until Thursday, and medium from Friday.",
		"목요일까지는 주로 쉬움, 금요일부터는 보통입니다.")}),
	Prepare: prepareDaily, NewStandIn: newStandIn, Race: Mode.Race,
}

// prepareDaily takes the songs in turn. The lesson would be dull to come back for, so its song has the medium chart on any day.
func prepareDaily(_ context.Context, setup *games.Setup, _ games.Seed) error {
	day, err := time.Parse(time.DateOnly, setup.Day)
	if err != nil {
		return fmt.Errorf("song: the daily's date: %w", err)
	}
	pack := songs.Packs()[0]
	i := int(day.Unix()/(24*60*60)) % len(pack.Items)
	if lesson := (songs.Chart{Pack: pack.Name, Number: i + 1}).IsLesson(); lesson || day.Weekday() >= time.Friday || day.Weekday() == time.Sunday {
		pack = songs.Packs()[1]
	}
	setup.Items = []games.Item{pack.Items[i]}
	return nil
}

// shuffleLanes gives a chart the steps of a day. They come from the date and not from the seed,
// so that a practice has the same ones.
func shuffleLanes(notes []chart.Note, day string) {
	lanes := []int{0, 1, 2, 3}
	for chance := games.Seed(sha256.Sum256([]byte(day))).Rand(); slices.IsSorted(lanes); {
		games.Shuffle(chance, lanes)
	}
	for i := range notes {
		notes[i].Lane = lanes[notes[i].Lane]
	}
	slices.SortFunc(notes, func(a, b chart.Note) int { return cmp.Or(a.At-b.At, a.Lane-b.Lane) })
}
