package simfile

import (
	"fmt"
	"strconv"
	"strings"

	"arcade.host/arcade/games/dance/internal/chart"
)

var escape = strings.NewReplacer(`\`, `\\`, `:`, `\:`, `;`, `\;`, `/`, `\/`, `#`, `\#`).Replace

// Write spells levels as one .ssc file. Stops, delays and warps come out as changes of tempo.
func Write(levels []chart.Level) string {
	var b strings.Builder
	b.WriteString("#VERSION:0.83;\n")
	for i, l := range levels {
		if i == 0 {
			fmt.Fprintf(&b, "#TITLE:%s;\n", escape(l.Title))
		}
		var tempos []string
		for i, a := range l.Anchors[:len(l.Anchors)-1] {
			next := l.Anchors[i+1]
			tempo := 60e6 * float64(next.Tick-a.Tick) / chart.TicksPerBeat / float64(next.Micros-a.Micros)
			tempos = append(tempos, fmt.Sprintf("%.3f=%s", float64(a.Tick)/chart.TicksPerBeat, strconv.FormatFloat(tempo, 'f', -1, 64)))
		}
		fmt.Fprintf(&b, "\n#NOTEDATA:;\n#TITLE:%s;\n#ARTIST:%s;\n#STEPSTYPE:%s;\n#DIFFICULTY:%s;\n#METER:%d;\n#OFFSET:%.6f;\n#BPMS:%s;\n#NOTES:\n%s;\n",
			escape(l.Title), escape(l.Artist), singles, l.Difficulty, l.Meter, float64(-l.Anchors[0].Micros)/1e6, strings.Join(tempos, ","), Measures(l.Rows))
	}
	return b.String()
}

// Measures spells rows as the data of a #NOTES tag, with as few lines to a measure as will do.
func Measures(rows []chart.Row) string {
	var b strings.Builder
	for start := 0; len(rows) > 0; start += ticksPerMeasure {
		if start > 0 {
			b.WriteString(",\n")
		}
		end := 0
		for end < len(rows) && rows[end].Tick < start+ticksPerMeasure {
			end++
		}
		for _, lanes := range measureLines(rows[:end]) {
			for lane := range chart.Lanes {
				b.WriteByte('0' + lanes>>lane&1)
			}
			b.WriteByte('\n')
		}
		rows = rows[end:]
	}
	return b.String()
}

// measureLines spreads one measure's rows over the fewest lines, a multiple of four, that keep their ticks.
func measureLines(rows []chart.Row) []uint8 {
	for count := 4; ; count += 4 {
		lines, placed := make([]uint8, count+1), 0
		for _, row := range rows {
			tick := row.Tick % ticksPerMeasure
			i := (2*tick*count + ticksPerMeasure) / (2 * ticksPerMeasure)
			if tickOf(i, count) != tick {
				break
			}
			lines[i], placed = row.Lanes, placed+1
		}
		if placed == len(rows) {
			return lines[:count]
		}
	}
}
