package bench

import (
	"fmt"
	"io"
	"net"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	"charm.land/wish/v2/bubbletea"
)

// A baseline is this same program, started again with baselineVariable set to its kind.
const baselineVariable = "BENCH_BASELINE"

// ServeBaseline returns at once unless Run started this process as a baseline. Then it serves until it is killed.
func ServeBaseline() error {
	var handler wish.Middleware
	switch kind(os.Getenv(baselineVariable)) {
	case floor:
		handler = func(ssh.Handler) ssh.Handler { return echo }
	case stock:
		handler = bubbletea.Middleware(func(ssh.Session) (tea.Model, []tea.ProgramOption) { return menu(0), nil })
	default:
		return nil
	}
	s, err := wish.NewServer(
		wish.WithHostKeyPath("host_key"),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithMiddleware(handler),
	)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", loopback+":0")
	if err != nil {
		return err
	}
	fmt.Printf("ssh -p %d %s\n", listener.Addr().(*net.TCPAddr).Port, loopback)
	return s.Serve(listener)
}

func echo(s ssh.Session) {
	_, err := io.WriteString(s, backHint)
	// Not io.Copy, whose buffer would add 32 KiB to the floor.
	for buffer := make([]byte, 256); err == nil; {
		var n int
		if n, err = s.Read(buffer); err == nil {
			_, err = s.Write(buffer[:n])
		}
	}
}

// menu is the plainest of Bubble Tea programs: a cursor in a list.
type menu int

var menuItems = []string{"In-Between", "Dance Dance", "Bingo", "Hero Chess", "Push Push", "High scores", "Settings"}

func (m menu) Init() tea.Cmd { return nil }

func (m menu) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		switch key.Code {
		case tea.KeyUp:
			m = max(m-1, 0)
		case tea.KeyDown:
			m = min(m+1, menu(len(menuItems)-1))
		}
	}
	return m, nil
}

func (m menu) View() tea.View {
	var b strings.Builder
	for i, item := range menuItems {
		if menu(i) == m {
			b.WriteString("> " + item + "\n")
		} else {
			b.WriteString("  " + item + "\n")
		}
	}
	view := tea.NewView(b.String() + backHint)
	view.AltScreen = true
	return view
}
