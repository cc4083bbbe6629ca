package main

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/internal/testing/sshtest"
)

// exampleSeed deals the examples in docs/protocol.
var exampleSeed = games.Seed(must(hex.DecodeString("7db0f9335c06113d23e4465569596e7582b989abd9e92ec47d303906369f706f")))

// withoutChance is a game whose deals and CPUs always do the same.
func withoutChance(g *games.Game) *games.Game {
	fixed := *g
	fixed.New = func(setup games.Setup, _ games.Seed) (games.State, error) { return g.New(setup, exampleSeed) }
	if g.Think != nil {
		fixed.Think = func(ctx context.Context, q games.Question) games.Move {
			q.Rand = exampleSeed.Rand()
			return g.Think(ctx, q)
		}
	}
	fixed.Modes = slices.Clone(g.Modes)
	for i, mode := range g.Modes {
		if mode.Prepare != nil {
			fixed.Modes[i].Prepare = func(ctx context.Context, setup *games.Setup, _ games.Seed) error {
				return mode.Prepare(ctx, setup, exampleSeed)
			}
		}
	}
	return &fixed
}

func TestDocsProtocolExamplesAreWhatTheServerSends(t *testing.T) {
	t.Parallel()
	var fixed []*games.Game
	for _, g := range allGames {
		fixed = append(fixed, withoutChance(g))
	}
	client := startInner(t, fixed).player("robo")
	common := quotedWords(readSource("docs/protocol/README.md"))
	for _, g := range allGames {
		examples := captures("(?s)\n\\$ ssh arcade.host (play .*?)```", readSource("docs/protocol/"+g.ID+".md"))
		if len(examples) == 0 {
			t.Errorf("%s has no example", g.ID)
		}
		for _, example := range examples {
			for _, field := range playExample(t, client, example) {
				if !slices.Contains(common, field) {
					t.Errorf("docs/protocol/README.md does not have the field %s", field)
				}
			}
		}
	}
}

// playExample runs a transcript's command, sends its moves, and compares its objects. It returns the fields that the server sent.
func playExample(t *testing.T, client *sshtest.Client, transcript string) []string {
	t.Helper()
	command, rest, _ := strings.Cut(transcript, "\n")
	pipe := client.Start(command)
	defer pipe.Close()
	all := map[string]any{}
	for ; rest != ""; rest = strings.TrimLeft(rest, "\n") {
		if rest[0] != '{' {
			var move string
			move, rest, _ = strings.Cut(rest, "\n")
			pipe.Send(move)
			continue
		}
		var shown map[string]any
		decoder := json.NewDecoder(strings.NewReader(rest))
		if err := decoder.Decode(&shown); err != nil {
			t.Fatalf("%s: %v in %s", command, err, rest)
		}
		text := rest[:decoder.InputOffset()]
		rest = rest[len(text):]
		line := pipe.ReadLine()
		t.Log(line)
		sent := decode[map[string]any](t, line)
		maps.Copy(all, sent)
		if sent["seed"] != nil {
			sent["seed"] = exampleSeed.Hex()
		}
		sent["seed_hash"] = exampleSeed.Hash()
		if !isPartOf(shown, sent) {
			t.Errorf("%s shows %s", command, text)
			break
		}
	}
	return slices.Collect(maps.Keys(all))
}

// isPartOf reports whether leaving out fields, and items of lists, can turn whole into part. An empty list stands only for itself.
func isPartOf(part, whole any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, isObject := whole.(map[string]any)
		for name, value := range part {
			if field, found := fields[name]; !found || !isPartOf(value, field) {
				return false
			}
		}
		return isObject
	case []any:
		items, isList := whole.([]any)
		if len(part) == 0 {
			return isList && len(items) == 0
		}
		for _, item := range items {
			if len(part) > 0 && isPartOf(part[0], item) {
				part = part[1:]
			}
		}
		return len(part) == 0
	}
	return part == whole
}

func TestDocsProtocolHasEveryFieldOfEveryViewAndNoOther(t *testing.T) {
	t.Parallel()
	for _, g := range allGames {
		fields := map[string]bool{}
		for _, mode := range g.Modes {
			if !mode.Daily { // which has another mode's view, and can take a second to make
				state := must(g.New(gametest.NewSetup(t, g, mode.ID, nil, exampleSeed), exampleSeed))
				addJSONFields(fields, reflect.TypeOf(state.View(0)))
			}
		}
		page := readSource("docs/protocol/" + g.ID + ".md")
		words := quotedWords(page)
		for field := range fields {
			if !slices.Contains(words, field) {
				t.Errorf("docs/protocol/%s.md does not have the field %s", g.ID, field)
			}
		}
		for _, table := range captures(`(?m)^\| Field.*\n((?:\|.*\n)+)`, page) {
			for _, field := range quotedWords(strings.Join(captures(`(?m)^\|([^|]*)`, table), "")) {
				if !fields[field] {
					t.Errorf("docs/protocol/%s.md has the field %s, but no view has", g.ID, field)
				}
			}
		}
	}
}

func quotedWords(text string) []string { return captures("`(\\w+)`", text) }

// addJSONFields adds the names that a type's JSON has, at any depth.
func addJSONFields(names map[string]bool, t reflect.Type) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		addJSONFields(names, t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "" && name != "-" {
				names[name] = true
			}
			if name != "-" && (field.IsExported() || field.Anonymous) {
				addJSONFields(names, field.Type)
			}
		}
	default:
	}
}
