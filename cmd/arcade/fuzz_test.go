package main

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/command"
	"arcade.host/arcade/internal/session"
)

// runAsGuest runs a command on a connection of its own. Whatever it is given, it may only succeed or refuse.
func runAsGuest(t *testing.T, a *innerArcade, commands *command.Set, args []string, input string) (output string) {
	visitor := a.Accounts.Arrive(account.Origin{})
	var out bytes.Buffer
	err := commands.Run(t.Context(), &session.Session{Visitor: visitor, Args: args, In: strings.NewReader(input), Out: &out})
	if err := errors.Join(err, visitor.Leave()); err != nil && (!say.IsRefusal(err) || strings.Contains(err.Error(), "fault")) {
		t.Fatalf("%q: %v", args, err)
	}
	shown := out.String()
	if err != nil {
		shown += say.Reason(err).EN + say.Reason(err).KO
	}
	if !utf8.ValidString(shown) || strings.ContainsFunc(shown, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Fatalf("%q printed %q", args, shown)
	}
	return out.String()
}

func FuzzCommandLine(f *testing.F) {
	for _, line := range []string{
		"help packs add", "help help", "whoami --json", "name \x1b[2J", "scores herochess cpu --cpu=easy --limit 3", "scores pushpush --level starter/2",
		"scores dance daily --day 2030-01-31 --bots", "replay x --cast", "packs show bingo fruit", "packs list pushpush", "packs remove bingo \a",
		"play bingo --size 3 --pack fruit --new", "play inbetween versus --seats 2 --cpus 2 --private", "play --join -- --match", "signin a b", "export",
		"join \x9b", "--\x00", "play -\xff",
	} {
		f.Add(line)
	}
	a := startInner(f, allGames)
	commands := command.New(a.Arcade)
	f.Fuzz(func(t *testing.T, line string) {
		if args := strings.Split(line, " "); args[0] != "music" { // which has no end
			runAsGuest(t, a, commands, args, "")
		}
	})
}

func FuzzPlayProtocol(f *testing.F) {
	// Nobody else moves in these, so every object but the first is an answer.
	matches := []string{"inbetween classic", "dance classic", "herochess hotseat", "herochess versus"}
	for i, input := range []string{"bet 1000\r\n@1 fold\n@1 fold\n\nresign\nfold\n", "up\nsubmit\n@\n@99999999999999999999 up", "d2d3\ndraw\ndraw\n\xff\x1b", "d2d3\n@0 resign\n"} {
		f.Add(uint8(i), input)
	}
	a := startInner(f, allGames)
	commands := command.New(a.Arcade)
	f.Fuzz(func(t *testing.T, which uint8, input string) {
		output := runAsGuest(t, a, commands, strings.Fields("play "+matches[int(which)%len(matches)]), input)
		unanswered := 1
		for range strings.Lines(input) {
			unanswered++
		}
		last := playObject{Seq: -1}
		for line := range strings.Lines(output) {
			o := decode[playObject](t, line)
			if unanswered--; last.Over || o.Error == "" && o.Seq <= last.Seq || o.Error != "" && o.Seq != last.Seq {
				t.Fatalf("after %+v came %s", last, line)
			}
			last = o
		}
		// A timed match may end by itself, which takes one more object.
		if unanswered != 0 && !last.Over {
			t.Fatalf("%q got\n%s", input, output)
		}
	})
}
