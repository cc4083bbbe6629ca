package level

import (
	"flag"
	"testing"
)

// TestMain seeds the property tests, so that every run tries the same cases. -rapid.seed=0 tries others.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}
