package main

import (
	"bufio"
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

var (
	laneKeys   = [...]ui.Key{ui.ArrowLeft, ui.ArrowDown, ui.ArrowUp, ui.ArrowRight}
	songGrades = regexp.MustCompile(`(\d+) Perfect · (\d+) Great · (\d+) Good`)
)

// frameStart is sent once in each frame that changes anything.
const frameStart = "\x1b[?7l"

// BenchmarkSongFairness plays songs over several lines at once, for about a minute and a half.
func BenchmarkSongFairness(b *testing.B) {
	const ms = time.Millisecond
	type player struct {
		scriptedDancer
		pack   string
		number int
	}
	var players []*player
	for _, late := range []time.Duration{0, 140 * ms} {
		for _, roundTrip := range []time.Duration{0, 80 * ms, 250 * ms} {
			players = append(players, &player{scriptedDancer{link: link{roundTrip: roundTrip, jitter: 10 * ms}, late: late}, "Hard", 8})
		}
	}
	for _, number := range []int{1, 8} {
		players = append(players, &player{scriptedDancer{link: link{roundTrip: 80 * ms, jitter: 10 * ms, rate: 3 << 10}}, "Easy", number})
	}
	a := start(b)
	reports := make([]string, len(players))
	var all sync.WaitGroup
	for i, p := range players {
		client, key := a.player(fmt.Sprint("dancer", i))
		chart := chartsOf(b, client, strings.ToLower(p.pack))[p.number-1]
		addr, received := p.link.proxy(b, a.Addr)
		far := sshtest.Dial(b, addr, key)
		all.Go(func() {
			p.screen = openSong(far, p.pack, p.number, sshtest.Env("COLORTERM", "truecolor"))
			before, drawn := received.Load(), len(p.screen.Raw())
			if p.began = time.Now(); p.link.rate > 0 {
				p.playBySight()
			} else {
				p.playByHeart(chart.Notes)
			}
			seconds := time.Since(p.began).Seconds()
			kib, frames := float64(received.Load()-before)/1024/seconds, float64(bytes.Count(p.screen.Raw()[drawn:], []byte(frameStart)))/seconds
			text := p.screen.WaitUntil("the grades", songGrades.MatchString)
			grades, cleared := songGrades.FindStringSubmatch(text), strings.Contains(text, "★")
			reports[i] = fmt.Sprintf("| %s, %s | %s | %s of %d | %s | %s | %.0f | %.1f |",
				chart.Title, p.pack, p.describe(), grades[1], len(chart.Notes), grades[2], grades[3], frames, kib)
			perfects := must(strconv.Atoi(grades[1]))
			if p.late > 0 && perfects > 0 || p.late == 0 && (!cleared || p.link.rate == 0 && (perfects*100 < len(chart.Notes)*95 || kib > 16)) {
				b.Error("missed its target:", reports[i])
			}
		})
	}
	all.Wait()
	b.Log("\n| Chart | Round trip | Line | Player | Perfect | Great | Good | Frames a second | KiB a second |\n" + strings.Join(reports, "\n"))
}

// playByHeart knows the chart, and takes its time from the count-in on its own terminal.
func (d *scriptedDancer) playByHeart(notes [][2]int) {
	var guesses []time.Time
	for count := 3; count > 0; count-- {
		d.screen.WaitUntil("the count-in", regexp.MustCompile(fmt.Sprintf(`♥ +[1-%d] *\n`, count)).MatchString)
		guesses = append(guesses, time.Now().Add(time.Duration(count)*time.Second))
	}
	first := slices.MinFunc(guesses, time.Time.Compare).Add(d.late) // a frame can come late, but never early
	for i, n := range notes {
		if i > 0 && n[0] == notes[i-1][0] {
			d.screen.Press(laneKeys[n[1]])
			continue
		}
		time.Sleep(time.Until(first.Add(time.Duration(n[0]-notes[0][0]) * time.Millisecond)))
		d.press(laneKeys[n[1]])
	}
}

// playBySight presses a key when it sees one of a slow line's plain arrows on its target.
func (d *scriptedDancer) playBySight() {
	for was, text := "", ""; !songGrades.MatchString(text); was = text {
		text = d.screen.WaitUntil("a frame", func(text string) bool { return text != was })
		for lane, covered := range []string{"[<<<]", "[vvv]", "[^^^]", "[>>>]"} {
			if strings.Contains(text, covered) && !strings.Contains(was, covered) {
				d.press(laneKeys[lane])
			}
		}
	}
}

// BenchmarkSongCrowd has 200 people dance the hardest chart at once, and reports the server's CPU time.
func BenchmarkSongCrowd(b *testing.B) {
	const crowd, stagger = 200, 10 * time.Millisecond
	a := start(b)
	var clients []*sshtest.Client
	for i := range crowd {
		client, _ := a.player(fmt.Sprint("dancer", i))
		clients = append(clients, client)
	}
	notes := chartsOf(b, clients[0], "hard")[7].Notes
	var frames atomic.Int64
	var all sync.WaitGroup
	for _, client := range clients {
		time.Sleep(stagger)
		all.Go(func() {
			// Two hundred terminal emulators would leave the server no CPU, so these clients only scan their bytes.
			p := client.Start("dance", sshtest.Size(80, 24), sshtest.Env("COLORTERM", "truecolor"))
			pieces := bufio.NewReaderSize(p, 1<<16)
			await := func(words string) (drawn int64) {
				for {
					piece, err := pieces.ReadSlice('\x1b')
					if err != nil || bytes.Contains(piece, []byte(words)) {
						return drawn
					}
					if bytes.HasPrefix(piece, []byte(frameStart[1:])) {
						drawn++
					}
				}
			}
			for _, step := range [][2]string{{"Calibrate", "\r"}, {"‹ Easy", "\t"}, {"‹ Medium", "\t"}, {"‹ Hard", "\x1b[F\r"}} {
				await(step[0])
				fmt.Fprint(p, step[1])
			}
			await("Get")
			go func(first time.Time) {
				for _, n := range notes {
					time.Sleep(time.Until(first.Add(time.Duration(n[0]-notes[0][0]) * time.Millisecond)))
					fmt.Fprint(p, "\x1b["+"DBAC"[n[1]:n[1]+1])
				}
			}(time.Now().Add(3500 * time.Millisecond))
			frames.Add(await(" Perfect "))
			p.Close()
		})
	}
	all.Wait()
	cleared := len(ask[[]scoreLine](b, a.dial(nil), "scores dance song --level hard/8 --limit 1000"))
	server := a.process
	a.Stop()
	seconds := float64(notes[len(notes)-1][0]-notes[0][0])/1000 + 5
	b.ReportMetric((server.ProcessState.UserTime()+server.ProcessState.SystemTime()).Seconds()/seconds, "cores")
	b.ReportMetric(float64(frames.Load())/crowd/seconds, "frames/s")
	b.ReportMetric(float64(cleared), "cleared")
}
