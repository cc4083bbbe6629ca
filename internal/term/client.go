package term

import (
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"arcade.host/arcade/games/kit/ui"
)

// Client is the far end of one terminal session, as the server hands it over.
type Client struct {
	In   io.Reader
	Out  io.Writer
	Term string // the client's TERM
	Env  Env
	Ping func() error  // returns once the client has answered, and so has received all that was written before
	Idle time.Duration // without a key press before the goodbye; 0 for no limit
	// Charge, if set, is told when the drawing of a frame began. It returns how long the next must wait unless it answers a key.
	Charge func(began time.Time) time.Duration
	// SinceArrival, if set, tells how long ago the latest data of the connection reached this machine.
	SinceArrival func() time.Duration
	// HangUp, if set, ends the session as a success without waiting for Run to return.
	HangUp func()

	mu            sync.Mutex
	width, height int
	onResize      func()
}

// Resize records the window's size. It never blocks, and only the newest size counts.
func (c *Client) Resize(width, height int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.width, c.height = width, height
	if c.onResize != nil {
		c.onResize()
	}
}

// Size is the window's size, within the limits. A client that does not know its size is taken as 80 by 24.
func (c *Client) Size() (w, h int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return side(c.width, ui.FullWidth, maxWidth), side(c.height, ui.FullHeight, maxHeight)
}

func side(given, usual, most int) int {
	if given <= 0 {
		return usual
	}
	return min(given, most)
}

func (c *Client) watchSize(onResize func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.onResize = onResize
}

// Look is how to draw for this client. It depends on what the client sent and on nothing of the server's.
func (c *Client) Look() ui.Look {
	return ui.Look{
		Lang:  c.Env.Lang(),
		Depth: c.depth(),
		ASCII: !c.Env.utf8() || c.isDEC() || c.is("linux", "dumb", "ansi", "cons25"),
	}
}

func (c *Client) depth() ui.Depth {
	// GNU screen hands on the COLORTERM of the terminal around it, but not the colours.
	claimsTrueColor := (c.Env.colorTerm == "truecolor" || c.Env.colorTerm == "24bit") && !c.is("screen", "linux")
	switch {
	case c.Env.noColor != "", c.isDEC(), c.is("dumb", "mono", "m"):
		return ui.NoColor
	case claimsTrueColor, c.is(trueColorTerminals...):
		return ui.TrueColor
	case c.is("256color"):
		return ui.Colors256
	}
	return ui.Colors16
}

var trueColorTerminals = []string{"direct", "truecolor", "alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm"}

// takesOSC reports whether the terminal is known to swallow a command string. The others print it.
func (c *Client) takesOSC() bool {
	return c.is(trueColorTerminals...) ||
		c.is("xterm", "tmux", "screen", "rxvt", "st", "vte", "gnome", "konsole", "mintty", "putty") && !c.is("linux")
}

// is reports whether any whole word of TERM, such as the two of "xterm-256color", is among names.
func (c *Client) is(names ...string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(c.Term), func(r rune) bool { return r == '-' || r == '.' }) {
		if slices.Contains(names, word) {
			return true
		}
	}
	return false
}

func (c *Client) isDEC() bool { return c.is("vt52", "vt100", "vt102", "vt220", "vt320", "vt420") }
