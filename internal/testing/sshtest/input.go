package sshtest

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

// keyBytes sends Esc as newer terminals do, since a bare one before another key would mean Alt.
var keyBytes = map[ui.Key]string{
	ui.ArrowUp: "\x1b[A", ui.ArrowDown: "\x1b[B", ui.ArrowRight: "\x1b[C", ui.ArrowLeft: "\x1b[D",
	ui.Enter: "\r", ui.Space: " ", ui.Esc: "\x1b[27u", ui.Tab: "\t", ui.BackTab: "\x1b[Z",
	ui.Backspace: "\x7f", ui.Delete: "\x1b[3~", ui.Home: "\x1b[H", ui.End: "\x1b[F",
	ui.PageUp: "\x1b[5~", ui.PageDown: "\x1b[6~",
	ui.WheelUp: "\x1b[<64;1;1M", ui.WheelDown: "\x1b[<65;1;1M",
}

// Press sends keys, all in one packet.
func (s *Screen) Press(keys ...ui.Key) {
	s.client.t.Helper()
	var packet strings.Builder
	for _, key := range keys {
		letter, control := strings.CutPrefix(string(key), "ctrl+")
		switch {
		case keyBytes[key] != "":
			packet.WriteString(keyBytes[key])
		case utf8.RuneCountInString(letter) != 1:
			s.client.t.Fatalf("there is no key %q", key)
		case control:
			packet.WriteByte(letter[0] & 0x1f)
		default:
			packet.WriteString(letter)
		}
	}
	s.Send(packet.String())
}

// Type types text, with Enter for each newline.
func (s *Screen) Type(text string) { s.Send(strings.ReplaceAll(text, "\n", "\r")) }

// Send sends bytes as they are.
func (s *Screen) Send(raw string) { _, _ = io.WriteString(s, raw) }

// Paste pastes text.
func (s *Screen) Paste(text string) {
	s.Type(ansi.BracketedPasteStart + text + ansi.BracketedPasteEnd)
}

// Click clicks a cell, counted from 0, once the program has asked for the mouse.
func (s *Screen) Click(x, y int) {
	s.client.t.Helper()
	s.WaitUntil("the mouse to be turned on", func(string) bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.mouse
	})
	s.Send(fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// ClickOn waits for some text to show, and clicks its first cell.
func (s *Screen) ClickOn(text string) {
	s.client.t.Helper()
	s.Click(s.Find(text))
}

// Resize changes the window's size.
func (s *Screen) Resize(w, h int) {
	s.mu.Lock()
	s.emulator.Resize(emulated(w, h))
	s.mu.Unlock()
	s.request("window-change", window(w, h))
}
