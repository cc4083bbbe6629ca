package main

import (
	"fmt"
	"math/rand/v2"
	"net"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/testing/sshtest"
)

// breakingConn breaks once so many bytes have been read from it.
type breakingConn struct {
	net.Conn
	left int
}

func (c *breakingConn) Read(p []byte) (int, error) {
	if c.left <= 0 {
		_ = c.Close() // the read below then fails
	}
	n, err := c.Conn.Read(p[:max(min(len(p), c.left), 1)])
	c.left -= n
	return n, err
}

// visitUntilDropped goes as far into a command as its connection lasts, and no further than the first output.
func visitUntilDropped(t *testing.T, addr string, key gossh.Signer, random *rand.Rand) {
	const handshake = 2800 // bytes from the server, roughly
	conn := must(net.Dial("tcp", addr))
	defer conn.Close()
	client, err := sshtest.Over(t, &breakingConn{conn, random.IntN(2 * handshake)}, "player", key)
	if err != nil {
		return
	}
	session, err := client.SSH.NewSession()
	if err != nil {
		return
	}
	commands := []string{"", "inbetween pot", "dance beat", "play inbetween pot", "play herochess versus", "music", "scores"}
	which := random.IntN(len(commands))
	if which < 3 && session.RequestPty("xterm-256color", 24, 80, nil) != nil {
		return
	}
	in, _ := session.StdinPipe() // these fail only once a session has started
	out, _ := session.StdoutPipe()
	if session.Start(commands[which]) == nil {
		fmt.Fprint(in, "fold\r\n")
		_, _ = out.Read(make([]byte, 1))
	}
}

// usage reads the server's own figures after a garbage collection.
func (s *testServer) usage() (goroutines, heap, matches int) {
	s.scrape("/debug/pprof/heap?gc=1")
	_, page := s.scrape("/metrics")
	figure := func(name string) int {
		found := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(page)
		if found == nil {
			s.t.Fatalf("there is no metric %s", name)
		}
		return int(must(strconv.ParseFloat(found[1], 64)))
	}
	return figure("go_goroutines"), figure("go_memstats_heap_alloc_bytes"), figure("arcade_matches_live")
}

func TestDroppedConnectionsLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	const workers, each = 4, 250
	s := start(t, "--metrics", "127.0.0.1:0")
	goroutines, heap, _ := s.usage()
	var visiting sync.WaitGroup
	for i := range workers {
		client, key := s.player(fmt.Sprint("player", i))
		client.Close()
		visiting.Go(func() {
			random := rand.New(rand.NewPCG(1, uint64(i)))
			for j := range each {
				visitUntilDropped(t, s.Addr, []gossh.Signer{key, nil}[j%2], random)
			}
		})
	}
	visiting.Wait()
	var nowGoroutines, nowHeap, matches int
	defer func() {
		t.Logf("goroutines %d to %d, heap %d to %d KiB, %d matches in memory, after %d sessions",
			goroutines, nowGoroutines, heap>>10, nowHeap>>10, matches, strings.Count(s.Log(), "session ended"))
	}()
	// The slack is for what is made once: built-in packs, prepared statements, the scrape's own buffers.
	eventually(t, "the server to be as it began", func() bool {
		nowGoroutines, nowHeap, matches = s.usage()
		return nowGoroutines <= goroutines+2 && nowHeap <= heap+3<<20 && matches == 0
	})
}
