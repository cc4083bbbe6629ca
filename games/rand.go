package games

import (
	crand "crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"math/rand/v2"
)

// Seed is a match's secret. All chance in the match comes from it.
type Seed [32]byte

// NewSeed returns a seed that nobody can guess.
func NewSeed() Seed {
	var s Seed
	_, _ = crand.Read(s[:]) // never fails
	return s
}

// Hex is the seed as it is shown when a match ends.
func (s Seed) Hex() string { return hex.EncodeToString(s[:]) }

// Hash is the SHA-256 of the seed's 32 bytes, in hex. It may be shown at any time.
func (s Seed) Hash() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// Rand starts the seed's stream of numbers.
func (s Seed) Rand() *Rand { return &Rand{rand.NewChaCha8(s)} }

// Rand draws from ChaCha8 by methods of our own. The standard library may change how it
// shuffles, and old matches must replay forever.
type Rand struct{ source *rand.ChaCha8 }

// IntN returns the stream's next 64-bit number modulo n. The bias, at most n in 2^64, is
// accepted so that anyone can repeat a shuffle in a few lines.
func (r *Rand) IntN(n int) int { return int(r.source.Uint64() % uint64(n)) }

// Shuffle is Fisher–Yates from the end: each place i, last to second, swaps with IntN(i+1).
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
