package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

// BenchmarkDanceFairness plays beat over several lines at once, for about three minutes.
func BenchmarkDanceFairness(b *testing.B) {
	const rows, ms = 40, time.Millisecond
	a := start(b)
	var dancers []*scriptedDancer
	for _, late := range []time.Duration{0, 140 * ms} {
		for _, roundTrip := range []time.Duration{0, 80 * ms, 250 * ms} {
			dancers = append(dancers, &scriptedDancer{link: link{roundTrip: roundTrip, jitter: 10 * ms}, late: late})
		}
	}
	dancers = append(dancers, &scriptedDancer{link: link{roundTrip: 80 * ms, jitter: 10 * ms, rate: 3 << 10}})

	reports := make([]string, len(dancers))
	var all sync.WaitGroup
	for i, d := range dancers {
		_, key := a.player(fmt.Sprint("dancer", i))
		addr, received := d.link.proxy(b, a.Addr)
		d.screen = sshtest.Dial(b, addr, key).Open("dance beat", sshtest.Env("COLORTERM", "truecolor"))
		all.Go(func() {
			d.began = time.Now()
			for d.hits < rows {
				d.playRow()
			}
			reports[i] = d.report(received.Load())
		})
	}
	all.Wait()
	b.Log("\n| Round trip | Line | Player | Perfect | KiB a second | Space to grade, median | Worst |\n" + strings.Join(reports, "\n"))
	for _, d := range dancers {
		if d.link.rate == 0 && (d.late == 0 && d.perfects*100 < d.hits*95 || d.late > 0 && d.perfects > 0) {
			b.Errorf("%v away and %v late: %d of %d Perfect", d.link.roundTrip, d.late, d.perfects, d.hits)
		}
	}
}

// scriptedDancer knows nothing but what its own terminal shows.
type scriptedDancer struct {
	link   link
	late   time.Duration // after the marker is seen on the star
	screen *sshtest.Screen
	began  time.Time

	hits, perfects int
	answers        []time.Duration // from each Space to its grade
}

// press holds a key back to a 20 ms grid, as OpenSSH does.
func (d *scriptedDancer) press(key ui.Key) {
	const grid = 20 * time.Millisecond
	time.Sleep(grid - time.Since(d.began)%grid)
	d.screen.Press(key)
}

func (d *scriptedDancer) playRow() {
	text := d.screen.WaitUntil("a row", func(text string) bool {
		return strings.Contains(text, "▔▔▔") || strings.Contains(text, "GAME OVER")
	})
	if strings.Contains(text, "GAME OVER") {
		d.press(ui.Enter)
		d.screen.WaitGone("GAME OVER")
		return
	}
	// The rest of the row's first frame may still be on its way.
	time.Sleep(200 * time.Millisecond)
	text = d.screen.Text()
	row := danceRow(text)
	for _, key := range danceAnswer(text) {
		time.Sleep(120 * time.Millisecond)
		d.press(key)
	}
	for _, reached := range []bool{false, true} {
		d.screen.WaitUntil("the marker", func(text string) bool {
			return markerReachedStar(text) == reached || danceRow(text) != row
		})
	}
	time.Sleep(d.late)
	d.press(ui.Space)
	pressed := time.Now()
	d.screen.WaitUntil("the grade", func(text string) bool { return danceRow(text) != row })
	d.answers = append(d.answers, time.Since(pressed))
	time.Sleep(50 * time.Millisecond)
	if d.hits++; strings.Contains(d.screen.Text(), "Perfect +") {
		d.perfects++
	}
}

var danceTrack = regexp.MustCompile(`(?m)^( *▜)█▛ *\n(.*)★`)

func markerReachedStar(text string) bool {
	found := danceTrack.FindStringSubmatch(text)
	return found != nil && ui.Width(found[1]) >= ui.Width(found[2])
}

// describe is three cells of a table: the round trip, the line and the player.
func (d *scriptedDancer) describe() string {
	speed, player := "clear", "on the beat"
	if d.link.rate > 0 {
		speed = fmt.Sprintf("%d KiB/s", d.link.rate>>10)
	}
	if d.late > 0 {
		player = fmt.Sprintf("%d ms late", d.late.Milliseconds())
	}
	return fmt.Sprintf("%d ms | %s | %s", d.link.roundTrip.Milliseconds(), speed, player)
}

func (d *scriptedDancer) report(bytes int64) string {
	slices.Sort(d.answers)
	return fmt.Sprintf("| %s | %d of %d | %.1f | %d ms | %d ms |", d.describe(), d.perfects, d.hits,
		float64(bytes)/1024/time.Since(d.began).Seconds(),
		d.answers[len(d.answers)/2].Milliseconds(), slices.Max(d.answers).Milliseconds())
}
