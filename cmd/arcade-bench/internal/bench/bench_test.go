package bench_test

import (
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"arcade.host/arcade/cmd/arcade-bench/internal/bench"
)

func TestMain(m *testing.M) {
	if err := bench.ServeBaseline(); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}

func needLinux(t *testing.T) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark needs Linux")
	}
}

// The figures of so small a run mean nothing. It shows that every part can still drive the real program.
func TestEveryPartRuns(t *testing.T) {
	needLinux(t)
	binary := filepath.Join(t.TempDir(), "arcade")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", binary, "arcade.host/arcade/cmd/arcade").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, part := range bench.Parts() {
		t.Run(part, func(t *testing.T) {
			t.Parallel()
			rows, err := bench.Run(t.Context(), bench.Config{Arcade: binary, Only: []string{part}, Scale: 0.002, Progress: io.Discard})
			if err != nil || len(rows) == 0 {
				t.Fatalf("%d rows, error %v", len(rows), err)
			}
		})
	}
}

func TestBadConfigIsRefused(t *testing.T) {
	needLinux(t)
	for want, cfg := range map[string]bench.Config{
		"scale":           {Scale: 2},
		`no part "lobbi"`: {Scale: 1, Only: []string{"lobbi"}},
		"no-such-binary":  {Scale: 1, Arcade: "./no-such-binary"},
	} {
		if _, err := bench.Run(t.Context(), cfg); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTableTellsMetFromMissed(t *testing.T) {
	var got strings.Builder
	err := bench.Print(&got, []bench.Row{
		{Measure: "a", Arcade: "1", Target: "< 2", Met: true},
		{Measure: "b", Arcade: "3", Target: "< 2"},
		{Measure: "c", Floor: "4", Arcade: "5"},
	})
	const want = `| Measure | Floor | Stock | Arcade | Target | Result |
| ---     | ---   | ---   | ---    | ---    | ---    |
| a       |       |       | 1      | < 2    | met    |
| b       |       |       | 3      | < 2    | missed |
| c       | 4     |       | 5      |        |        |
`
	if err != nil || got.String() != want {
		t.Errorf("got %v and\n%s", err, &got)
	}
}
