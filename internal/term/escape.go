package term

import (
	"time"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/say"
)

// A game's move holds up the event loop until it is saved, so Ctrl+C has a way out that does not go through the loop.

// escapeAfter is how long the model has to answer Ctrl+C itself.
const escapeAfter = 300 * time.Millisecond

var hastyGoodbye = say.T("The server is slow just now. Your next visit will show whether your last move counted.",
	"지금 서버가 느립니다. 마지막 수가 반영되었는지는 다음에 접속하면 알 수 있습니다.")

func (l *loop) watchForCtrlC(input []byte) {
	if len(input) > 0 && input[len(input)-1] == ansi.ETX && l.client.HangUp != nil {
		time.AfterFunc(escapeAfter, l.escape)
	}
}

// escape lets the player go if the model is still busy. It finishes its work without them.
func (l *loop) escape() {
	if l.busy.Load() && l.painter.leave(hastyGoodbye.In(l.painter.language())) {
		l.client.HangUp()
	}
}
