package term

import (
	"errors"
	"fmt"
	"reflect"
	"runtime/debug"

	tea "charm.land/bubbletea/v2"
)

// Bubble Tea would catch a model's panics too, but it prints them on the server's terminal
// and keeps them from the caller.

type panicMsg struct{ err error }

func panicError(value any) error {
	return fmt.Errorf("panic on a screen: %v\n%s", value, debug.Stack())
}

// protect makes a panic in work the end of this session.
func (l *loop) protect(work func()) {
	defer func() {
		if value := recover(); value != nil {
			l.fail(panicError(value))
		}
	}()
	work()
}

// ErrApologized marks the errors of Run, of which the player has been told already.
var ErrApologized = errors.New("the screen closed with an apology")

func (l *loop) fail(err error) { l.leaving, l.failure = true, fmt.Errorf("%w: %w", ErrApologized, err) }

// guarded makes a panic in a command, or in the commands that it stands for, a message.
func guarded(command tea.Cmd) tea.Cmd {
	if command == nil {
		return nil
	}
	return func() (msg tea.Msg) {
		defer func() {
			if value := recover(); value != nil {
				msg = panicMsg{panicError(value)}
			}
		}()
		msg = command()
		// A batch and a sequence are both lists of commands, but the second's type is not exported.
		list, listType := reflect.ValueOf(msg), reflect.TypeFor[[]tea.Cmd]()
		if list.IsValid() && list.CanConvert(listType) {
			commands := list.Convert(listType).Interface().([]tea.Cmd)
			for i := range commands {
				commands[i] = guarded(commands[i])
			}
		}
		return msg
	}
}
