package inbetween

import (
	"slices"
	"strconv"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// span is a piece of a line.
type span struct {
	text  string
	style ui.Style
}

// drawSpans writes a line with a space between its pieces. Align runs from 0 for left to 2 for right.
func drawSpans(c ui.Canvas, y, align int, spans ...span) {
	spans = slices.DeleteFunc(spans, func(s span) bool { return s.text == "" })
	width := -1
	for _, s := range spans {
		width += ui.Width(s.text) + 1
	}
	x := (c.W - width) * align / 2
	for _, s := range spans {
		x = c.Put(x, y, s.text, s.style) + 1
	}
}

// percent is a chance, rounded to the nearest.
func percent(outs, left int) int { return (200*outs + left) / (2 * left) }

// brief is an amount in at most 11 cells: exact below ten million, and rounded towards zero above.
func brief(amount int64) say.Text {
	type unit struct {
		worth int64
		name  string
	}
	size := max(amount, -amount)
	if size < 1e7 {
		return say.Raw(say.Won(amount))
	}
	in := func(units ...unit) string {
		u := units[slices.IndexFunc(units, func(u unit) bool { return size/u.worth < 10_000 })]
		return say.Won(amount/u.worth) + u.name
	}
	return say.Text{
		EN: in(unit{1e6, "M"}, unit{1e9, "B"}, unit{1e12, "T"}),
		KO: in(unit{1e4, "만"}, unit{1e8, "억"}, unit{1e12, "조"}),
	}
}

func briefGain(amount int64) say.Text {
	if amount > 0 {
		return say.Join("", say.Raw("+"), brief(amount))
	}
	return brief(amount)
}

// short is a number of chips in at most four cells, rounded down, up to the trillions.
func short(n int64) string {
	if n < 10_000 {
		return strconv.FormatInt(n, 10)
	}
	units := "KMBT"
	for n /= 100; n >= 10_000 && len(units) > 1; n /= 1000 {
		units = units[1:]
	}
	if n < 100 {
		return strconv.FormatFloat(float64(n)/10, 'f', 1, 64) + units[:1]
	}
	return strconv.FormatInt(n/10, 10) + units[:1]
}
