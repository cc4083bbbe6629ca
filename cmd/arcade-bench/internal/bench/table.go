package bench

import (
	"cmp"
	"fmt"
	"io"
	"text/tabwriter"
	"time"
)

// Row is one line of the table. One without a Target only informs.
type Row struct {
	Measure              string
	Floor, Stock, Arcade string
	Target               string
	Met                  bool
}

// Print writes the table in Markdown, padded so that it reads well in a terminal too.
func Print(out io.Writer, rows []Row) error {
	w := tabwriter.NewWriter(out, 0, 0, 1, ' ', 0)
	line := func(cells ...string) {
		for _, cell := range cells {
			fmt.Fprintf(w, "| %s\t", cell)
		}
		fmt.Fprintln(w, "|")
	}
	line("Measure", "Floor", "Stock", "Arcade", "Target", "Result")
	line("---", "---", "---", "---", "---", "---")
	for _, r := range rows {
		line(r.Measure, r.Floor, r.Stock, cmp.Or(r.Arcade, "-"), r.Target, r.verdict())
	}
	return w.Flush()
}

func (r Row) verdict() string {
	switch {
	case r.Target == "":
		return ""
	case r.Met:
		return "met"
	}
	return "missed"
}

type quantity interface{ ~int64 | ~float64 }

// within makes a row whose target is a multiple of a base figure.
func within[T quantity](measure string, format func(T) string, figure, base T, most float64, baseName string) Row {
	return Row{
		Measure: measure, Arcade: beside(format, figure, base),
		Target: fmt.Sprintf("≤ %g× %s", most, baseName), Met: float64(figure) <= most*float64(base),
	}
}

// overFloor is within for the floor. A stock figure of 0 was not measured.
func overFloor[T quantity](measure string, format func(T) string, arcade, floor, stock T, most float64) Row {
	row := within(measure, format, arcade, floor, most, "floor")
	if row.Floor = format(floor); stock != 0 {
		row.Stock = beside(format, stock, floor)
	}
	return row
}

func beside[T quantity](format func(T) string, figure, base T) string {
	return fmt.Sprintf("%s (%.1f×)", format(figure), float64(figure)/float64(base))
}

func millis(d time.Duration) string {
	if d >= 10*time.Millisecond {
		return fmt.Sprintf("%.0f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.2f ms", d.Seconds()*1000)
}

func kibibytes(n int64) string     { return fmt.Sprintf("%d KiB", n>>10) }
func mebibytes(n int64) string     { return fmt.Sprintf("%d MiB", n>>20) }
func percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }
