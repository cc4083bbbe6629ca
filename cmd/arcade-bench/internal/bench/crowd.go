package bench

import (
	"fmt"
	"strconv"
	"time"

	"arcade.host/arcade/games/kit/say"
)

// A full house: most sit in the lobby, and the rest play every mode.

const crowdSize, crowdPlaying = 5000, 1000

type crowdCost struct {
	played
	alone, together judged
	peak            int64
	cores           float64
	failures        int
}

func measureCrowd(r *run) ([]Row, error) {
	const perfectWindow, mostMisjudged = 60 * time.Millisecond, 0.005
	connected, playing := max(r.count(crowdSize), 2*len(gameScripts)), max(r.count(crowdPlaying), len(gameScripts))
	onFloor, err := r.fill(floor, connected, playing)
	if err != nil {
		return nil, err
	}
	got, err := r.fill(arcade, connected, playing)
	if err != nil {
		return nil, err
	}
	keys := func(name string, percentile float64) Row {
		return Row{Measure: "The crowd: " + name, Floor: millis(onFloor.percentile(percentile)), Arcade: millis(got.percentile(percentile))}
	}
	tail := keys("99.9% of keys", 99.9)
	tail.Target, tail.Met = "< "+millis(perfectWindow), got.percentile(99.9) < perfectWindow
	return []Row{
		{
			Measure: fmt.Sprintf("The crowd, %s connected and %s playing: peak memory", say.Number(connected), say.Number(playing)),
			Floor:   mebibytes(onFloor.peak), Arcade: mebibytes(got.peak), Target: "< 1 GiB", Met: got.peak < 1<<30,
		},
		{Measure: "The crowd: errors", Floor: strconv.Itoa(onFloor.failures), Arcade: strconv.Itoa(got.failures), Target: "0", Met: got.failures == 0},
		keys("median key", 50),
		overFloor("The crowd: 99% of keys", millis, got.percentile(99), onFloor.percentile(99), 0, 10),
		tail,
		keys("worst key", 100),
		{
			Measure: "The crowd: a dancer's notes that are not Perfect", Arcade: fmt.Sprintf("%s (%s); alone, %s", got.together, percent(got.together.share()), got.alone),
			Target: "< 0.5% more", Met: got.together.share()-got.alone.share() < mostMisjudged,
		},
		{Measure: "The crowd: a dancer's frames a second", Arcade: fmt.Sprintf("%.0f; alone, %.0f", got.together.frameRate(), got.alone.frameRate())},
		{
			Measure: "The crowd: cores busy", Floor: fmt.Sprintf("%.2f", onFloor.cores),
			Arcade: fmt.Sprintf("%.2f, for %s frames a second", got.cores, say.Number(int(got.cores/got.cpuPerFrame().Seconds()))),
		},
	}, nil
}

func (r *run) fill(k kind, connected, playing int) (cost crowdCost, err error) {
	var flags []string
	if k == arcade {
		if cost.alone, err = r.danceAlone(); err != nil {
			return cost, err
		}
		flags = []string{"--max-connections", strconv.Itoa(connected)}
	}
	r.progress("%s: connecting %d players", k, connected)
	s, err := r.start(k, connected, 0, flags...)
	if err != nil {
		return cost, err
	}
	defer s.stop()
	idle, err := s.signInMany(playing, connected-playing, usualSize, "")
	if err != nil {
		return cost, err
	}
	players, err := s.seat(playing, gameScripts...)
	if err != nil {
		return cost, err
	}
	r.progress("%s: %d of them play", k, playing)
	cores := s.cores()
	if cost.played, err = r.play(s, players, humanPace, time.Minute); err != nil {
		return cost, err
	}
	cost.cores, cost.peak, cost.failures = cores(), s.peakMemory(), cost.unanswered
	for _, t := range idle {
		if t.ended.Load() {
			cost.failures++
		}
	}
	cost.together, err = judge(players)
	return cost, err
}

func (r *run) danceAlone() (judged, error) {
	r.progress("one dancer alone")
	s, err := r.start(arcade, 1, 0)
	if err != nil {
		return judged{}, err
	}
	defer s.stop()
	players, err := s.seat(1, songScript)
	if err != nil {
		return judged{}, err
	}
	if _, err := r.play(s, players, humanPace, 20*time.Second); err != nil {
		return judged{}, err
	}
	return judge(players)
}
