package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade.host/arcade/keys"
)

func TestCodesAreNotStored(t *testing.T) {
	t.Parallel()
	s, admin, _ := startWithAdmin(t, "--members", writeFile(t, ""))
	type answer struct{ Code string }
	codes := []string{ask[answer](t, admin, "code").Code, ask[answer](t, admin, "admin invite").Code}
	s.Stop()
	var stored []byte
	for _, file := range must(filepath.Glob(filepath.Join(s.Data, "arcade.db*"))) {
		stored = append(stored, must(os.ReadFile(file))...)
	}
	holds := func(text string) bool {
		return strings.Contains(strings.ToUpper(string(stored)), strings.ToUpper(text))
	}
	for _, code := range codes {
		if !holds(keys.HashCode(code)) || holds(code) || holds(strings.ReplaceAll(code, "-", "")) {
			t.Errorf("the database should hold the hash of %s, and not the code", code)
		}
	}
}

func TestAClientCannotClaimAResult(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	p := startPlay(t, mina, "pushpush --level starter/1")
	for _, claim := range []string{`{"over":true,"result":[{"outcome":"win","score":1}]}`, "win", "resign 1"} {
		if got := p.Try(claim); got.Error == "" || got.Seq != 0 {
			t.Errorf("%s gave %+v", claim, got)
		}
	}
	p.Move("resign")
	if kept := ask[struct{ Scores []any }](t, mina, "export"); len(kept.Scores) != 0 {
		t.Errorf("the scores are %v", kept.Scores)
	}
}

func TestKeyPressesAreSavedWithoutLeaving(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, _ := s.player("mina")
	p := startPlay(t, mina, "pushpush --level starter/1")
	p.Move("u")
	shown, db := p.Move("l"), openDatabase(t, s.Data) // a light move, which is written behind
	eventually(t, "the moves to be saved", func() bool {
		var seq int
		return db.QueryRowContext(t.Context(), `SELECT seq FROM matches WHERE id = $1`, shown.Match).Scan(&seq) == nil && seq == shown.Seq
	})
}
