package store

import (
	"fmt"
	"sync/atomic"
	"testing"

	"arcade.host/arcade/internal/testing/pgtest"
)

// BenchmarkBets has 32 players bet at once. Each bet is durable, with its ledger line and its place on the board.
func BenchmarkBets(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) { benchmarkBets(b, sqliteConfig(b)) })
	b.Run("postgres", func(b *testing.B) { benchmarkBets(b, Config{URL: pgtest.NewCluster(b).URL}) })
}

func benchmarkBets(b *testing.B, config Config) {
	f := newFixture(b, config)
	matches := make([]Match, 32)
	for i := range matches {
		matches[i] = *f.start("money", f.player(fmt.Sprint("p", i)))
	}
	var bets atomic.Int64
	b.ResetTimer()
	together(b, len(matches), nil, func(i int) (err error) {
		for err == nil && bets.Add(1) <= int64(b.N) {
			matches[i], err = f.Advance(step(&matches[i], 1))
		}
		return err
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "bets/s")
}
