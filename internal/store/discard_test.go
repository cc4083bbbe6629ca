package store

import (
	"testing"

	"arcade.host/arcade/games"
)

func TestALongLogIsHiddenAtOnceAndDeletedInBatches(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		guest := f.guest()
		m := f.start("solo", guest)
		long := step(m, 0)
		long.Moves = nil
		for seq := range 4 * purgeBatch {
			long.Moves = append(long.Moves, Move{Seq: 1 + seq, Move: games.Move("step")})
		}
		must(f.Advance(long))

		f.purging.Lock()
		check(f.DeleteAccount(guest))
		want(t, "the match", f.exists(*m), false)
		want(t, "matches counted", must(f.Census()).Matches, 0)
		want(t, "moves left for later", must(readColumn[int](f.Store, `SELECT COUNT(*) FROM moves`))[0], 4*purgeBatch)
		f.purging.Unlock()

		check(f.purge())
		want(t, "rows left", must(readColumn[int](f.Store, `SELECT (SELECT COUNT(*) FROM moves) + (SELECT COUNT(*) FROM matches)`))[0], 0)
	})
}
