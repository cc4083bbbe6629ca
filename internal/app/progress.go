package app

import (
	"fmt"
	"io"
	"time"

	"arcade.host/arcade/games/kit/say"
)

// progress prints a line for each second of long work, and none for short work.
type progress struct {
	out  io.Writer
	last time.Time
}

func newProgress(out io.Writer) *progress { return &progress{out, time.Now()} }

func (p *progress) report(what string, done, total int) {
	if time.Since(p.last) >= time.Second {
		p.print(what, done, total)
	}
}

func (p *progress) print(what string, done, total int) {
	p.last = time.Now()
	fmt.Fprintf(p.out, "%s: %s of %s\n", what, say.Number(done), say.Number(max(done, total)))
}
