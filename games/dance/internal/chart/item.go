package chart

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// Level is a chart with its labels: one level of a pack.
type Level struct {
	Title, Artist string
	Difficulty    string // one word
	Meter         int
	Chart
}

var errDamaged = errors.New("the chart's data is damaged")

// Item is the level as a pack stores it. Every match stores it too, so Data is short, and it names the
// level's board, so it must never change.
//
// Data is the anchors, a '|', and the rows. An anchor is "ticks:microseconds" since the one before.
// A row is its ticks since the one before, left out if they are the same as that one's, and then
// a letter for its lanes, from 'a' for 1 to 'o' for 15.
func (l Level) Item() games.Item {
	var data []byte
	var last Anchor
	for _, a := range l.Anchors {
		data = fmt.Appendf(data, "%d:%d ", a.Tick-last.Tick, a.Micros-last.Micros)
		last = a
	}
	data[len(data)-1] = '|'
	tick, gap := 0, 0
	for _, row := range l.Rows {
		if row.Tick-tick != gap {
			gap = row.Tick - tick
			data = strconv.AppendInt(data, int64(gap), 10)
		}
		data, tick = append(data, 'a'+row.Lanes-1), row.Tick
	}
	return games.Item{
		Title:  say.Raw(fmt.Sprintf("%s · %s %d", l.Title, l.Difficulty, l.Meter)),
		Author: l.Artist,
		Data:   string(data),
		Notes:  fmt.Sprintf("%s %d %s", l.Difficulty, l.Meter, l.Title),
	}
}

// FromItem reads what Item wrote.
func FromItem(item games.Item) (Level, error) {
	l := Level{Artist: item.Author}
	labels := strings.SplitN(item.Notes, " ", 3)
	anchors, rows, _ := strings.Cut(item.Data, "|")
	if len(labels) != 3 || l.readAnchors(anchors) != nil || l.readRows(rows) != nil {
		return Level{}, errDamaged
	}
	l.Difficulty, l.Title = labels[0], labels[2]
	l.Meter, _ = strconv.Atoi(labels[1]) // it is only a label
	return l, nil
}

func (c *Chart) readAnchors(text string) error {
	var at Anchor
	for word := range strings.FieldsSeq(text) {
		left, right, _ := strings.Cut(word, ":")
		ticks, tickErr := strconv.Atoi(left)
		micros, timeErr := strconv.ParseInt(right, 10, 64)
		if tickErr != nil || timeErr != nil || len(c.Anchors) > 0 && (ticks < 1 || micros < 1) {
			return errDamaged
		}
		at = Anchor{at.Tick + ticks, at.Micros + micros}
		c.Anchors = append(c.Anchors, at)
	}
	if len(c.Anchors) < 2 {
		return errDamaged
	}
	return nil
}

func (c *Chart) readRows(text string) error {
	tick, gap, digits := 0, 0, 0
	for _, r := range text {
		switch {
		case r >= '0' && r <= '9':
			digits = digits*10 + int(r-'0')
		case r >= 'a' && r <= 'o':
			if digits > 0 {
				gap, digits = digits, 0
			}
			tick += gap
			c.Rows = append(c.Rows, Row{tick, uint8(r-'a') + 1})
		default:
			return errDamaged
		}
	}
	if len(c.Rows) == 0 {
		return errDamaged
	}
	return nil
}
