package simfile

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

const (
	defaultTempo = 60
	// In an .sm file, a tempo above warpTempo is a warp.
	warpTempo = 9_999_999
	// lastTick is beyond any note, and bounds what a beat in a timing tag can be.
	lastTick = (mostMeasures + 1) * ticksPerMeasure
)

var (
	errBadTiming   = say.No("Its timing is broken: #%s has \"%s\".", "타이밍이 잘못되었습니다. #%s에 \"%s\"이(가) 있습니다.")
	errManyChanges = say.No("Its #%s has more than %s entries.", "#%s의 항목이 %s개를 넘습니다.")
	errNoTempo     = say.No("Its timing is broken: #BPMS has no tempo above zero.", "타이밍이 잘못되었습니다. #BPMS에 0보다 큰 템포가 없습니다.")
	errTooLong     = say.No("Its timing puts a note more than %d minutes from the start.", "시작에서 %d분 넘게 떨어진 노트가 있습니다.").F(mostMinutes)
)

// listTags are the timing tags that hold a list of entries.
var listTags = []string{"BPMS", "STOPS", "DELAYS", "WARPS", "FAKES"}

// entry is one "beat=value" of a timing tag.
type entry struct {
	tick  int
	value float64
}

// timing is what a file's timing tags say. Each list is in the order of its ticks.
type timing struct {
	offset                              float64
	tempos, stops, delays, warps, fakes []entry // a warp's or a fake's value is its length in ticks
	ssc                                 bool
}

func readTiming(f fields, ssc, old bool) (t timing, err error) {
	t.ssc = ssc
	var ok bool
	if t.offset, ok = number(cmp.Or(f["OFFSET"], "0")); !ok {
		return t, errBadTiming.F("OFFSET", plain.Clip(f["OFFSET"], 30))
	}
	for i, list := range []*[]entry{&t.tempos, &t.stops, &t.delays, &t.warps, &t.fakes} {
		name := listTags[i]
		if *list, err = readEntries(name, f[name], !ssc && (name == "BPMS" || name == "STOPS")); err != nil {
			return t, err
		}
	}
	for _, ranges := range [][]entry{t.warps, t.fakes} {
		for i := range ranges {
			ranges[i].value = float64(toTick(ranges[i].value))
		}
	}
	for i, warp := range t.warps {
		if end := warp.value; old && end > float64(warp.tick) {
			t.warps[i].value = end - float64(warp.tick)
		}
	}
	if strings.Contains(f["BPMS"], "=") && !slices.ContainsFunc(t.tempos, func(e entry) bool { return e.value > 0 }) {
		return t, errNoTempo
	}
	return t, nil
}

// readEntries leaves out zeros, and unless told otherwise, negative values.
func readEntries(name, text string, keepNegative bool) (entries []entry, err error) {
	for pair := range strings.SplitSeq(text, ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		left, right, _ := strings.Cut(pair, "=")
		beat, beatOK := number(left)
		value, valueOK := number(right)
		switch {
		case !beatOK || !valueOK:
			return nil, errBadTiming.F(name, plain.Clip(pair, 30))
		case len(entries) == mostChanges:
			return nil, errManyChanges.F(name, say.Number(mostChanges))
		case value > 0 || value < 0 && keepNegative:
			entries = append(entries, entry{toTick(beat), value})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.tick - b.tick })
	return entries, nil
}

func number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

func toTick(beat float64) int {
	return int(math.Round(min(max(beat*chart.TicksPerBeat, -lastTick), lastTick)))
}

// turningPoints lists the ticks, from 0 to end, between which time passes evenly.
func (t timing) turningPoints(end int) []int {
	ticks := []int{0, end}
	for _, e := range t.tempos {
		ticks = append(ticks, e.tick)
	}
	for _, e := range t.stops {
		ticks = append(ticks, e.tick, e.tick+1)
	}
	for _, e := range t.delays {
		ticks = append(ticks, e.tick-1, e.tick)
	}
	for _, e := range slices.Concat(t.warps, t.fakes) {
		ticks = append(ticks, e.tick, e.tick+int(e.value))
	}
	ticks = slices.DeleteFunc(ticks, func(tick int) bool { return tick < 0 || tick > end })
	slices.Sort(ticks)
	return slices.Compact(ticks)
}

// stretch is the ticks from one turning point up to the next.
type stretch struct {
	tick    int
	at      float64 // when a note on its first tick is due, in seconds
	perTick float64 // at its tempo
	warped  bool
	faked   bool
	paused  bool // on its first tick, by a stop or a delay
}

// stretches walks the timing. With negative tempos or stops, its times go back.
func (t timing) stretches(end int) (all []stretch) {
	// take removes the entries up to a tick from the front of a list.
	take := func(list *[]entry, tick int) (taken []entry) {
		n := 0
		for n < len(*list) && (*list)[n].tick <= tick {
			n++
		}
		taken, *list = (*list)[:n], (*list)[n:]
		return taken
	}
	tempo, now, warpEnd, fakeEnd := float64(defaultTempo), -t.offset, 0, 0
	if len(t.tempos) > 0 {
		tempo = t.tempos[0].value
	}
	// A stop before the first beat moves that beat.
	for _, e := range take(&t.stops, -1) {
		now += e.value
	}
	ticks := t.turningPoints(end)
	for i, tick := range ticks {
		for _, e := range take(&t.tempos, tick) {
			tempo = e.value
		}
		for _, e := range take(&t.warps, tick) {
			warpEnd = max(warpEnd, e.tick+int(e.value))
		}
		for _, e := range take(&t.fakes, tick) {
			fakeEnd = max(fakeEnd, e.tick+int(e.value))
		}
		s := stretch{tick: tick, perTick: 60 / tempo / chart.TicksPerBeat, faked: tick < fakeEnd}
		s.warped = tick < warpEnd || !t.ssc && tempo > warpTempo
		if delays := take(&t.delays, tick); len(delays) > 0 {
			now, s.paused = now+delays[len(delays)-1].value, true
		}
		s.at = now
		if stops := take(&t.stops, tick); len(stops) > 0 {
			now, s.paused = now+stops[len(stops)-1].value, true
		}
		if !s.warped && i+1 < len(ticks) {
			now += float64(float64(ticks[i+1]-tick) * s.perTick) // converted, so that no machine fuses the two steps
		}
		all = append(all, s)
	}
	return all
}

// chart puts rows in time. It leaves out those that the timing skips, and counts the fakes among them.
func (t timing) chart(rows []chart.Row, changed *changes) (chart.Chart, error) {
	const limit = mostMinutes * 60
	var c chart.Chart
	anchor := func(tick int, seconds float64) {
		a := chart.Anchor{Tick: tick, Micros: int64(math.Round(seconds * 1e6))}
		if n := len(c.Anchors); n > 0 {
			if a.Micros = max(a.Micros, c.Anchors[n-1].Micros+1); tick <= c.Anchors[n-1].Tick {
				return
			}
		}
		c.Anchors = append(c.Anchors, a)
	}
	all := t.stretches(rows[len(rows)-1].Tick + 1)
	latest := all[0].at // time that was lost by going back must be made up before a note counts
	anchor(0, latest)
	for i, s := range all[:len(all)-1] {
		next := all[i+1]
		if !(math.Abs(s.at) <= limit && math.Abs(next.at) <= limit) {
			return c, errTooLong
		}
		slope := (next.at - s.at) / float64(next.tick-s.tick)
		for ; len(rows) > 0 && rows[0].Tick < next.tick; rows = rows[1:] {
			into := rows[0].Tick - s.tick
			switch due := s.at + slope*float64(into); {
			case s.faked:
				changed.dropped++
			case s.warped && (into > 0 || !s.paused), slope < 0, due < latest-math.Abs(s.perTick)/2:
			default:
				c.Rows = append(c.Rows, rows[0])
			}
		}
		if s.at < latest && next.at > latest {
			caughtUp := int((latest - s.at) / slope)
			anchor(s.tick+caughtUp, latest)
			anchor(min(s.tick+caughtUp+1, next.tick), min(s.at+slope*float64(caughtUp+1), next.at))
		}
		latest = max(latest, next.at)
		anchor(next.tick, latest)
	}
	if c.Rows == nil {
		return c, errNoNotes
	}
	return c, nil
}
