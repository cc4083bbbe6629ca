package say

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
)

// Number groups thousands: 12,500.
func Number[N int | int64](n N) string { return humanize.Comma(int64(n)) }

// Won is an amount of play money: ₩12,500, or -₩500.
func Won(n int64) string {
	if n < 0 {
		return "-₩" + Number(n)[1:]
	}
	return "₩" + Number(n)
}

// Clock is a duration as a stopwatch shows it: 4:02, or 1:04:02.
func Clock(d time.Duration) string {
	s := int(max(d, 0) / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// Count is a number with its noun: Count(1, "move", "moves", "수") reads "1 move" and "1수".
func Count[N int | int64](n N, one, many, ko string) Text {
	if n == 1 {
		many = one
	}
	if ko == "" {
		return Raw(Number(n) + " " + many)
	}
	return T(Number(n)+" "+many, Number(n)+ko)
}

// Place is a place in a contest, from 1: Place(2) reads "2nd" and "2위".
func Place(n int) Text { return T(humanize.Ordinal(n), Number(n)+"위") }
