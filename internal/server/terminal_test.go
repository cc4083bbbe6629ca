package server_test

import (
	"image/color"
	"math"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/server"
	"arcade.host/arcade/internal/testing/sshtest"
)

func TestKeysClicksAndPastesArrive(t *testing.T) {
	s := serve(t, server.Config{}).open()
	s.Press("a", ui.ArrowUp, ui.Enter, "ctrl+a", ui.Esc)
	s.WaitFor("keys: a up enter ctrl+a esc.")
	s.ClickOn("here")
	s.Paste("1\n2")
	s.WaitFor(`esc click@9,0 paste"1\n2".`)
}

func TestLeavingRestoresTheTerminal(t *testing.T) {
	f := serve(t, server.Config{})
	for name, leave := range map[string]func(*sshtest.Screen){
		"Ctrl+C":                 func(s *sshtest.Screen) { s.Press("ctrl+c") },
		"Ctrl+C with keys after": func(s *sshtest.Screen) { s.Send("\x03" + strings.Repeat("x", 20_000)) },
		"the end of input":       (*sshtest.Screen).CloseInput,
	} {
		s := f.open(sshtest.Env("LANG", "ko_KR.UTF-8"))
		leave(s)
		if code := s.Wait(); code != 0 || !s.Restored() || strings.TrimSpace(s.Text()) != "안녕히 가세요." {
			t.Errorf("%s: exit %d, restored %t, showing %q", name, code, s.Restored(), s.Text())
		}
	}
}

func TestEachTerminalIsDrawnWithWhatItHas(t *testing.T) {
	t.Setenv("NO_COLOR", "1") // the server's own, which must not matter
	t.Setenv("TERM", "dumb")
	client := serve(t, server.Config{}).guest()
	for _, c := range []struct{ term, want string }{
		{"xterm-kitty", "\x1b[0;38;2;255;215;95m★"},
		{"tmux-256color", "\x1b[0;38;5;221m★"},
		{"screen", "\x1b[0;33m★"},
		{"strange", "\x1b[0;33m★"},
		{"linux", "\x1b[0;33m*"},
		{"vt100", "\x1b[1H*"},
	} {
		s := client.Open("", sshtest.Term(c.term))
		s.WaitFor("keys:")
		wantIn(t, string(s.Raw()), c.want)
	}
}

func TestALightGroundIsNoticed(t *testing.T) {
	s := serve(t, server.Config{}).open(sshtest.Ground(color.White))
	wantIn(t, s.WaitFor("light=true"), "keys: .")
}

func TestWindowSizesAreBounded(t *testing.T) {
	s := serve(t, server.Config{}).open(sshtest.Size(0, 0))
	s.WaitFor("size 80x24")
	s.Resize(math.MaxInt32, math.MaxInt32)
	s.WaitFor("size 500x200")
	s.Resize(60, 20)
	s.WaitFor("size 60x20")
}

func TestKeepalivesDoNotPutOffTheIdleGoodbye(t *testing.T) {
	client := serve(t, server.Config{Idle: 200 * time.Millisecond}).guest()
	s := client.Open("")
	go func() {
		for err := error(nil); err == nil; time.Sleep(10 * time.Millisecond) {
			_, _, err = client.SSH.SendRequest("keepalive@openssh.com", true, nil)
		}
	}()
	if code := s.Wait(); code != 0 || !s.Restored() {
		t.Errorf("exit %d, restored %t", code, s.Restored())
	}
	wantIn(t, s.Text(), "No key was pressed")
}

func TestShutdownTellsEveryone(t *testing.T) {
	f := serve(t, server.Config{}, server.ShutdownTime(sshtest.Patience))
	english, korean := f.open(), f.open(sshtest.Env("LC_ALL", "ko_KR.UTF-8"))
	reading := f.guest().Start("cat")
	f.guest()
	f.waitRunning(3)

	f.Shutdown(closing)
	if running, open := f.running.Load(), f.Stats().Open; running != 0 || open != 0 {
		t.Errorf("%d handlers and %d connections are left", running, open)
	}
	for s, want := range map[*sshtest.Screen]string{english: closing.EN, korean: closing.KO} {
		if code := s.Wait(); code != 0 || !s.Restored() {
			t.Errorf("exit %d, restored %t", code, s.Restored())
		}
		wantIn(t, s.Text(), want)
	}
	wantIn(t, reading.Err(), closing.EN)
}

func TestShutdownDoesNotWaitForAStalledClient(t *testing.T) {
	f := serve(t, server.Config{}, server.ShutdownTime(10*time.Millisecond), server.WriteTime(time.Hour))
	f.guest().Start("spew")
	f.waitRunning(1)
	f.Shutdown(closing)
	f.waitRunning(0)
}
