package gametest

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"arcade.host/arcade/games"
)

var writeGolden = flag.Bool("write-golden", false, "write the golden logs that are missing")

// golden is a whole match as it was once played. It must replay the same in every later version.
type golden struct {
	Setup  games.Setup     `json:"setup"`
	Seed   string          `json:"seed"`
	Result games.Result    `json:"result"`
	View   json.RawMessage `json:"view"`
	Moves  []loggedMove    `json:"moves"`
}

func checkGolden(t *testing.T, g *games.Game, mode, path string) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && *writeGolden {
		data = recordGolden(t, g, mode)
		err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, data, 0o600))
	}
	if err != nil {
		t.Fatalf("%v (a new mode gets its golden log with -write-golden)", err)
	}
	var want golden
	var seed games.Seed
	if err := json.Unmarshal(data, &want); err != nil {
		t.Fatal(err)
	}
	if _, err := hex.Decode(seed[:], []byte(want.Seed)); err != nil {
		t.Fatal(err)
	}
	state := replay(t, g, want.Setup, seed, want.Moves)
	if result, _ := state.Result(); !bytes.Equal(toJSON(t, result), toJSON(t, want.Result)) {
		t.Errorf("the golden log ends in %+v, want %+v", result, want.Result)
	}
	// A view may gain fields, but those it had keep their values.
	var was, is map[string]any
	if err := errors.Join(json.Unmarshal(want.View, &was), json.Unmarshal(toJSON(t, state.View(0)), &is)); err != nil {
		t.Fatal(err)
	}
	for field, value := range was {
		if !reflect.DeepEqual(is[field], value) {
			t.Errorf("the golden log's last view has %s = %v, want %v", field, is[field], value)
		}
	}
}

func recordGolden(t *testing.T, g *games.Game, mode string) []byte {
	seed := games.NewSeed()
	setup := NewSetup(t, g, mode, nil, seed)
	tb := playout(t, g, setup, seed)
	result, _ := tb.State.Result()
	data := toJSON(t, golden{setup, seed.Hex(), result, toJSON(t, tb.State.View(0)), tb.log})
	return append(bytes.ReplaceAll(data, []byte(`{"seat":`), []byte("\n"+`{"seat":`)), '\n')
}
