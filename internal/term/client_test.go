package term

import (
	"strings"
	"testing"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

func TestLook(t *testing.T) {
	for _, c := range []struct {
		term, env string
		want      ui.Look
		osc       bool
	}{
		{"xterm-256color", "", ui.Look{Depth: ui.Colors256}, true},
		{"xterm-256color", "COLORTERM=truecolor LANG=ko_KR.UTF-8", ui.Look{Depth: ui.TrueColor, Lang: say.Korean}, true},
		{"xterm-ghostty", "NO_COLOR= LC_CTYPE=UTF-8", ui.Look{Depth: ui.TrueColor}, true},
		{"xterm-ghostty", "NO_COLOR=please", ui.Look{}, true},
		{"screen.xterm-256color", "COLORTERM=truecolor", ui.Look{Depth: ui.Colors256}, true},
		{"xterm", "LANG=ko_KR.utf8 LC_ALL=C.UTF-8", ui.Look{Depth: ui.Colors16}, true},
		{"xterm", "LANG=en_US LC_MESSAGES=ko_KR", ui.Look{Depth: ui.Colors16, Lang: say.Korean}, true},
		{"xterm", "LANG=C", ui.Look{Depth: ui.Colors16, ASCII: true}, true},
		{"xterm", "LANG=ko_KR.EUC-KR", ui.Look{Depth: ui.Colors16, ASCII: true}, true},
		{"strangest", "", ui.Look{Depth: ui.Colors16}, false},
		{"", "", ui.Look{Depth: ui.Colors16}, false},
		{"linux", "", ui.Look{Depth: ui.Colors16, ASCII: true}, false},
		{"vt100", "COLORTERM=truecolor", ui.Look{ASCII: true}, false},
		{"dumb", "", ui.Look{ASCII: true}, false},
	} {
		client := Client{Term: c.term}
		for variable := range strings.FieldsSeq(c.env) {
			name, value, _ := strings.Cut(variable, "=")
			client.Env.Set(name, value)
		}
		if got, osc := client.Look(), client.takesOSC(); got != c.want || osc != c.osc {
			t.Errorf("%s %s: got %+v and %t, want %+v and %t", c.term, c.env, got, osc, c.want, c.osc)
		}
	}
}
