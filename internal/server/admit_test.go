package server_test

import (
	"io"
	"net"
	"net/netip"
	"testing"
	"time"

	"github.com/pires/go-proxyproto"
	"golang.org/x/sync/errgroup"

	"arcade.host/arcade/internal/server"
	"arcade.host/arcade/internal/testing/sshtest"
)

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}

func (f *fixture) socket() net.Conn {
	conn := must(net.Dial("tcp", f.addr))
	f.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// viaProxy connects as a proxy would for a client at the given address.
func (f *fixture) viaProxy(protocolVersion byte, address string) (*sshtest.Client, error) {
	conn, from := f.socket(), &net.TCPAddr{IP: net.ParseIP(address), Port: 50000}
	must(proxyproto.HeaderProxyFromAddrs(protocolVersion, from, from).WriteTo(conn))
	return sshtest.Over(f.t, conn, "player", nil)
}

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got in, and not %q", want)
	}
	wantIn(t, err.Error(), want)
}

func TestAFullServerSaysSo(t *testing.T) {
	f := serve(t, server.Config{MaxConnections: 2})
	first := f.guest()
	f.guest()
	_, err := sshtest.TryDial(t, f.addr, "player", nil)
	wantRefusal(t, err, "The arcade is full")
	if s := f.Stats(); s.Open != 2 || s.Handshakes != 0 || s.Accepted != 2 || s.Refused["full"] != 1 {
		t.Errorf("%+v", s)
	}
	first.Close()
	f.waitOpen(1)
	f.guest()
}

func TestAClassroomGetsInAtOnce(t *testing.T) {
	f := serve(t, server.Config{MaxPerIP: 32})
	var pupils errgroup.Group
	for range 32 {
		pupils.Go(func() error {
			_, err := sshtest.TryDial(t, f.addr, "pupil", nil)
			return err
		})
	}
	if err := pupils.Wait(); err != nil {
		t.Fatal(err)
	}
	_, err := sshtest.TryDial(t, f.addr, "pupil", nil)
	wantRefusal(t, err, "Too many connections from your address")
}

func TestATrustedProxyNamesTheClient(t *testing.T) {
	f := serve(t, server.Config{MaxPerIP: 1, ProxyFrom: loopback})
	wantIn(t, must(f.viaProxy(1, "192.0.2.7")).Run("who", "").Out, "from=192.0.2.7\n")
	wantIn(t, must(f.viaProxy(2, "2001:db8::1")).Run("who", "").Out, "from=2001:db8::1\n")
	wantIn(t, f.guest().Run("who", "").Out, "from=127.0.0.1\n")
	_, err := f.viaProxy(2, "2001:db8::2")
	wantRefusal(t, err, "from your address")

	conn := f.socket()
	must(io.WriteString(conn, "PROXY nonsense\r\n"))
	_, err = sshtest.Over(t, conn, "player", nil)
	wantRefusal(t, err, "header")
}

func TestAnyoneElsesProxyHeaderIsNotBelieved(t *testing.T) {
	f := serve(t, server.Config{ProxyFrom: []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}})
	wantIn(t, must(f.viaProxy(1, "192.0.2.7")).Run("who", "").Out, "from=127.0.0.1\n")
}

func TestAHandshakeMustEnd(t *testing.T) {
	f := serve(t, server.Config{}, server.HandshakeTime(50*time.Millisecond))
	conn := f.socket()
	must(io.WriteString(conn, "SSH-2.0-slow\r\n"))
	_ = conn.SetReadDeadline(time.Now().Add(sshtest.Patience))
	if _, err := io.Copy(io.Discard, conn); err != nil {
		t.Error(err)
	}
	f.waitOpen(0)
}

func TestSilentSocketsMakeWay(t *testing.T) {
	f := serve(t, server.Config{}, server.SlowHandshake(0))
	for range server.MaxHandshakes {
		f.socket()
	}
	f.waitOpen(server.MaxHandshakes)
	f.open()
	f.waitDropped("slow_handshake")
}

func TestAConnectionMustRunSomething(t *testing.T) {
	f := serve(t, server.Config{}, server.SessionlessTime(time.Second))
	playing := f.open()
	f.guest()
	f.channel(f.guest())
	f.guest().Run("who", "")
	f.eventually("three drops", func() bool { return f.Stats().Dropped["no_session"] == 3 })
	playing.Press("a")
	playing.WaitFor("keys: a.")
}
