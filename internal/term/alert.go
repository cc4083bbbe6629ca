package term

import (
	"bytes"
	"strings"

	"arcade.host/arcade/games/kit/plain"
)

// Alert is a desktop notice. Terminals know one of two escape sequences for it, and do not say which.
type Alert struct {
	OSC777      bool // rather than OSC 9
	Title, Text string
}

func (p *painter) alert(b *bytes.Buffer, a Alert) {
	if a.Text == "" || !p.takesOSC {
		return
	}
	// A semicolon would begin another parameter.
	clean := func(s string) string { return strings.ReplaceAll(plain.Line(s), ";", ",") }
	if a.OSC777 {
		b.WriteString("\x1b]777;notify;" + clean(a.Title) + ";" + clean(a.Text) + "\x1b\\")
	} else {
		b.WriteString("\x1b]9;" + clean(a.Title) + ": " + clean(a.Text) + "\x1b\\")
	}
}
