// Package session decides who is here and what they may use. It keeps out the banned and, in a private
// arcade, strangers, and sends everyone else to the lobby or to a command. It knows no transport.
package session

import (
	"context"
	"errors"
	"io"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/term"
)

// Session is one run of a command or of the lobby. A connection may have several at once.
type Session struct {
	Visitor *account.Visitor // shared by the connection's sessions
	Admin   bool             // set by the Router: the key that signed is an admin's
	Player  string           // set by the Router: the account's name, for the log
	Args    []string
	Lang    say.Lang
	Idle    time.Duration // how long a program may be silent; 0 for no limit

	// With a terminal, newlines are translated both ways, and Ctrl+C and Ctrl+D end In.
	// A read returns when the context ends. Use either In or Terminal, which share the input.
	In       io.Reader
	Out, Err io.Writer
	Terminal *term.Client // nil if the client has none
}

// The exit codes of a session that fails.
const (
	ExitFailure = 1
	ExitUsage   = 2
)

// ErrHungUp is the cause with which a transport ends the context of a session whose client has gone.
var ErrHungUp = errors.New("the client closed the session")

// Lobby shows the screens on a terminal until the player leaves. Words name the screen to begin with.
type Lobby func(ctx context.Context, a *arcade.Arcade, visitor *account.Visitor, client *term.Client, words []string) error

// Commands is everything that needs no terminal.
type Commands interface {
	// IsScreen reports whether the words name a screen of the lobby rather than a command.
	IsScreen(args []string) bool
	Run(context.Context, *Session) error
}
