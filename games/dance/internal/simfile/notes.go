package simfile

import (
	"slices"
	"strings"

	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/kit/say"
)

const ticksPerMeasure = 4 * chart.TicksPerBeat

var (
	errNoNotes      = say.No("It has no notes.", "노트가 없습니다.")
	errManyNotes    = say.No("It has more than %s notes.", "노트가 %s개를 넘습니다.").F(say.Number(mostNotes))
	errManyMeasures = say.No("It has more than %s measures.", "마디가 %s개를 넘습니다.").F(say.Number(mostMeasures))
)

// changes counts what is not played as it was written.
type changes struct{ holds, dropped int }

func (c *changes) add(other changes) {
	c.holds += other.holds
	c.dropped += other.dropped
}

func (c *changes) warnings() (all []say.Text) {
	if c.holds > 0 {
		all = append(all, say.T("Holds and rolls became taps (%s), because a terminal reports no key release.",
			"터미널은 키를 떼는 것을 알 수 없어 롱노트와 롤 %s개를 일반 노트로 바꿨습니다.").F(say.Number(c.holds)))
	}
	if c.dropped > 0 {
		all = append(all, say.T("Mines, lifts, fakes and holds with no end were left out (%s).",
			"지뢰, 리프트, 가짜 노트, 끝이 없는 롱노트 %s개를 뺐습니다.").F(say.Number(c.dropped)))
	}
	return all
}

// rowReader gathers the rows of one chart.
type rowReader struct {
	rows  []chart.Row
	notes int
	held  [chart.Lanes]int // for a hold that awaits its tail, how many rows there were with its own
	changes
}

// readRows reads a chart's measures. A hold or a roll becomes a tap on its head.
func readRows(data string) ([]chart.Row, changes, error) {
	var r rowReader
	start := 0
	for measure := range strings.SplitSeq(data, ",") {
		if measure == "" {
			continue // StepMania counts no measure between two commas that touch
		}
		count, i := 0, 0
		for range strings.FieldsSeq(measure) {
			count++
		}
		for line := range strings.FieldsSeq(measure) {
			r.read(line, start+tickOf(i, count))
			if i++; r.notes > mostNotes {
				return nil, changes{}, errManyNotes
			}
		}
		if start += ticksPerMeasure; start > mostMeasures*ticksPerMeasure {
			return nil, changes{}, errManyMeasures
		}
	}
	for lane, rows := range r.held {
		if rows > 0 {
			r.rows[rows-1].Lanes &^= 1 << lane
			r.holds, r.dropped = r.holds-1, r.dropped+1
		}
	}
	r.rows = slices.DeleteFunc(r.rows, func(row chart.Row) bool { return row.Lanes == 0 })
	if len(r.rows) == 0 {
		return nil, changes{}, errNoNotes
	}
	return r.rows, r.changes, nil
}

// tickOf is where in its measure line i of count falls.
func tickOf(i, count int) int { return (2*i*ticksPerMeasure + count) / (2 * count) }

func (r *rowReader) read(line string, tick int) {
	for lane := 0; lane < chart.Lanes && line != ""; lane++ {
		switch line[0] {
		case '1':
			r.tap(lane, tick)
		case '2', '4':
			r.tap(lane, tick)
			r.held[lane] = len(r.rows)
			r.holds++
		case '3':
			r.held[lane] = 0
		case 'M', 'L', 'F':
			r.dropped++
		}
		// A note may be followed by an attack in braces, and by a keysound in brackets.
		if line = line[1:]; strings.HasPrefix(line, "{") {
			_, line, _ = strings.Cut(line, "}")
		}
		if strings.HasPrefix(line, "[") {
			_, line, _ = strings.Cut(line, "]")
		}
	}
}

func (r *rowReader) tap(lane, tick int) {
	if len(r.rows) == 0 || r.rows[len(r.rows)-1].Tick != tick {
		r.rows = append(r.rows, chart.Row{Tick: tick})
	}
	r.rows[len(r.rows)-1].Lanes |= 1 << lane
	r.notes++
}
