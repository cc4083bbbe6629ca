package match

import (
	"errors"
	"strings"
	"testing"

	"arcade.host/arcade/games"
)

func TestAFullLogLeavesOnlyResigning(t *testing.T) {
	r := newRig(t)
	h := r.held(r.Open(r.guest(), r.request("solo"), false))
	long := games.Move(strings.Repeat("a", 64<<10))
	for range maxLogBytes / len(long) {
		r.play(h, long)
	}
	if _, err := h.Play("step", AnySeq); !errors.Is(err, errTooLong) {
		t.Errorf("one more move gave %v", err)
	}
	if !r.play(h, games.Resign).Over() {
		t.Error("resigning did not end the match")
	}
}
