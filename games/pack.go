package games

import (
	"crypto/sha256"
	"encoding/hex"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// Use is what a mode takes from a pack.
type Use uint8

// The uses.
const (
	NoPack    Use = iota
	WholePack     // chosen with --pack NAME
	OneLevel      // chosen with --level PACK/N
)

// Source is where a pack comes from.
type Source string

// The sources.
const (
	BuiltIn   Source = "built-in"
	Published Source = "published" // by an admin, to everybody
	Private   Source = "private"   // its owner's alone, and so are its matches
)

// Packs declares a game's level packs or word lists.
type Packs struct {
	// BuiltIn returns the packs that ship with the game. It is called often, and must not parse each time.
	BuiltIn func() []Pack
	// Parse reads an uploaded file, already unzipped and decoded to UTF-8. It cleans every text that it
	// keeps. A file with nothing to play is a say.Refusal. A game with no Parse takes no uploads.
	Parse func(text string) (Pack, Report, error)
	// Format writes a pack as plain text that Parse reads back.
	Format func(Pack) string
	// Preview draws a level for the picker, on a canvas of any size.
	Preview func(ui.Canvas, Item)
	// Details, if set, returns a struct whose fields are added to the JSON that describes a pack.
	Details func(Pack) any
}

// Pack is a list of levels or words.
type Pack struct {
	Name   string   `json:"name"` // as commands spell it
	Title  say.Text `json:"title"`
	Author string   `json:"author,omitempty"`
	Items  []Item   `json:"items"`
}

// Item is one level or word.
type Item struct {
	Title  say.Text `json:"title,omitzero"`
	Author string   `json:"author,omitempty"`
	Data   string   `json:"data"` // the game's own canonical form
	// Notes is what else the game keeps about the item, such as a par. It is no part of the Key.
	Notes string `json:"notes,omitempty"`
}

// Key names the item by its content, so that a level is the same level in any pack.
func (i Item) Key() string {
	sum := sha256.Sum256([]byte(i.Data))
	return hex.EncodeToString(sum[:12])
}

// Report is what Parse has to say about a file that it could read.
type Report struct {
	Skipped  []Skipped
	Warnings []say.Text
}

// Skipped is an item of a file that cannot be played.
type Skipped struct {
	Number int // its place in the file, from 1
	Line   int
	Reason say.Text
}
