package bench

import "fmt"

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, tab, space     = "\r", "\t", " "
	ctrlR, ctrlX          = "\x12", "\x18"
)

// script is how to play one screen blind, with keys that each change the picture.
type script struct {
	name, command string
	keys          []string // pressed in a loop
	cues          []cue    // which come first
	ready         string   // a hint without which it is not the player's turn
	durable       string   // a key that is always a move which is saved before it is shown
}

// cue is a key to press while the row of hints has some words.
type cue struct{ hint, key string }

var (
	again     = cue{"again", enter}
	chessCues = []cue{again, {"put down", tab}, {"step", enter}, {"attack", enter}, {"skip", enter}}

	lobbyScript = script{name: "the lobby", keys: []string{down, down, down, down, up, up, up, up}}
	betScript   = script{name: "In-Between", command: "inbetween classic", keys: []string{"2", "0", "0", "0", enter}, cues: []cue{again}, durable: enter}
	walkScript  = script{name: "Push Push", command: "pushpush classic", keys: []string{up, left, down, right}}
	songScript  = script{name: "Dance Dance, a song", command: "dance song"} // its keys come from the chart
	gameScripts = []script{
		betScript,
		{name: "In-Between, the Tour", command: "inbetween tour", keys: []string{right, left, enter}, cues: []cue{again, {"choose", enter}}, ready: "bet"},
		{name: "Dance Dance", command: "dance classic", keys: []string{left, up, right, down, left, up, space}, cues: []cue{again}},
		songScript,
		{name: "Bingo", command: "bingo classic", keys: bingoClicks(), cues: []cue{again, {"fill the rest", tab}, {"start", enter}}, ready: "call"},
		{name: "Bingo, a party", command: "bingo party", keys: []string{enter}, cues: []cue{again, {"fill the rest", ctrlR}, {"start", enter}}, ready: "call"},
		{name: "Hero Chess", command: "herochess cpu", keys: []string{enter, tab}, cues: chessCues, ready: "enter"},
		{name: "Hero Chess, puzzles", command: "herochess puzzle", keys: []string{enter, tab}, cues: chessCues, ready: "enter"},
		walkScript,
	}
)

// bingoClicks calls each cell in turn. An arrow at the board's edge would change nothing.
func bingoClicks() (clicks []string) {
	for cell := range 9 {
		clicks = append(clicks, fmt.Sprintf("\x1b[<0;%d;%dM", 8+12*(cell%3), 6+4*(cell/3)))
	}
	return clicks
}
