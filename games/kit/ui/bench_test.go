package ui

import (
	"testing"
	"time"
)

// BenchmarkRedraw draws a full, coloured screen of which one row changes.
func BenchmarkRedraw(b *testing.B) {
	var frame Frame
	step := 0
	draw := func(c Canvas) {
		inside := c.Box(c.Bounds(), "Arcade", Faint.Ink())
		inside.Fill(inside.Bounds(), ' ', Plain.On(Blue))
		for y := range inside.H {
			inside.Put(1, y, "♠ The quick brown fox, 다람쥐 헌 쳇바퀴, ████ 12,500", Gold.Bold())
		}
		inside.Set(step%inside.W, 3, '●', Red.Ink())
	}
	b.ReportAllocs()
	for b.Loop() {
		step++
		frame.Redraw(80, 24, Look{Depth: TrueColor}, time.Time{}, draw)
	}
}
