package server

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"charm.land/ssh"
	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/budget"
)

// admit decides on a new connection before any cryptography is spent on it. It returns nil for one that is refused.
func (s *Server) admit(ctx ssh.Context, socket net.Conn) net.Conn {
	if slow := s.tracker.slowestHandshake(time.Now().Add(-s.timeouts.slowHandshake)); slow != nil {
		slow.drop(dropSlowHandshake)
	}
	noticeDeadPeer(socket)
	c := newConn(s, socket)
	refused := s.tracker.add(c, time.Now())
	if refused == nil {
		refused = s.readProxyHeader(c)
	}
	if refused == nil {
		refused = s.tracker.addToNetwork(c, budget.Network(c.address()), time.Now())
	}
	if refused != nil {
		s.tracker.remove(c, "")
		s.tracker.countRefusal(refused)
		s.logConnection("connection refused", c.address(), refused.reason)
		s.refuse(socket, refused.message)
		return nil
	}
	s.chooseHostKeys(c)
	ctx.SetValue(connKey{}, c)
	return c
}

// noticeDeadPeer is done for each connection, since the listener may be systemd's. Without it the connection still works.
func noticeDeadPeer(socket net.Conn) {
	if tcp, ok := socket.(*net.TCPConn); ok {
		_ = tcp.SetKeepAliveConfig(net.KeepAliveConfig{Enable: true, Idle: probeAfter, Interval: probeGap, Count: probeCount})
		limitRetransmission(tcp)
	}
}

// readProxyHeader takes the client's address from a trusted proxy. A connection from
// such a network that has no header, or a proxy's own health check, keeps its address.
func (s *Server) readProxyHeader(c *conn) *refusal {
	peer, buffered := c.address(), bufio.NewReaderSize(c.in, 256)
	if !slices.ContainsFunc(s.config.ProxyFrom, func(trusted netip.Prefix) bool { return trusted.Contains(peer) }) {
		c.in = &proxyDetector{Reader: buffered, conn: c}
		return nil
	}
	c.in = buffered
	header, err := proxyproto.ReadHeaderTimeout(c.Conn, buffered, s.timeouts.proxyHeader)
	switch {
	case errors.Is(err, proxyproto.ErrNoProxyProtocol):
	case err != nil:
		return refuseHeader
	case header.Command.IsProxy() && addressOf(header.SourceAddr).IsValid():
		c.setAddress(addressOf(header.SourceAddr))
	}
	return nil
}

// proxyDetector warns of a PROXY header from a peer that is not trusted with one. It looks
// when the connection is first read, so that a client who waits for our greeting is not held up.
type proxyDetector struct {
	*bufio.Reader
	conn   *conn
	looked bool
}

func (d *proxyDetector) Read(p []byte) (int, error) {
	if !d.looked {
		d.looked = true
		start, err := d.Peek(len(proxyproto.SIGV1))
		if len(start) == 0 {
			return 0, err
		}
		if server := d.conn.server; bytes.Equal(start, proxyproto.SIGV1) || bytes.Equal(start, proxyproto.SIGV2[:len(proxyproto.SIGV1)]) {
			server.proxyWarning.Do(func() {
				server.config.Log.Warn("a PROXY header was ignored: if this address is your balancer's, add it to --proxy-protocol", "address", d.conn.address())
			})
		}
	}
	return d.Reader.Read(p)
}

func addressOf(a net.Addr) netip.Addr {
	if tcp, ok := a.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap().WithZone("")
	}
	return netip.Addr{}
}

// refuse tells a client why with the one message that SSH allows before a key exchange, and that clients print.
func (s *Server) refuse(socket net.Conn, message string) {
	_ = socket.SetDeadline(time.Now().Add(s.timeouts.refuse))
	if _, err := socket.Write(append([]byte(versionLine), disconnectPacket(message)...)); err != nil {
		return
	}
	// Closing with the client's greeting unread would reset the connection, and the message could be lost.
	defer s.refusing.Add(-1)
	if s.refusing.Add(1) <= maxRefusing {
		const greetingBytes = 16 << 10
		_, _ = io.CopyN(io.Discard, socket, greetingBytes)
	}
}

// disconnectPacket is SSH_MSG_DISCONNECT in the clear: RFC 4253, sections 6 and 11.1.
func disconnectPacket(message string) []byte {
	const (
		tooManyConnections  = 12
		header, block, fill = 5, 8, 4
	)
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{tooManyConnections, message, "en"})
	padding := fill + (block-(header+len(payload)+fill)%block)%block
	length := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	return slices.Concat(length, []byte{byte(padding)}, payload, make([]byte, padding))
}
