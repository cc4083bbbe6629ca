package server

import (
	"bufio"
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

	"arcade.host/arcade/internal/account"
)

// admit decides on a new connection before any cryptography is spent on it. It returns nil for one that is refused.
func (s *Server) admit(ctx ssh.Context, conn net.Conn) net.Conn {
	if slow := s.door.dawdler(time.Now().Add(-s.timeouts.slowHandshake)); slow != nil {
		slow.drop(dropSlowHandshake)
	}
	l := newLine(s, conn)
	refused := s.door.enter(l, time.Now())
	if refused == nil {
		refused = s.readProxyHeader(l)
	}
	if refused == nil {
		refused = s.door.locate(l, account.Network(l.address()), time.Now())
	}
	if refused != nil {
		s.door.leave(l, "")
		s.door.countRefusal(refused)
		s.logConnection("connection refused", l.address(), refused.reason)
		s.turnAway(conn, refused.message)
		return nil
	}
	ctx.SetValue(lineKey{}, l)
	return l
}

// readProxyHeader takes the client's address from a trusted proxy. A connection from
// such a network that has no header, or a proxy's own health check, keeps its address.
func (s *Server) readProxyHeader(l *line) *refusal {
	peer := l.address()
	if !slices.ContainsFunc(s.config.ProxyFrom, func(trusted netip.Prefix) bool { return trusted.Contains(peer) }) {
		return nil
	}
	buffered := bufio.NewReaderSize(l.Conn, 256)
	l.in = buffered
	header, err := proxyproto.ReadHeaderTimeout(l.Conn, buffered, s.timeouts.proxyHeader)
	switch {
	case errors.Is(err, proxyproto.ErrNoProxyProtocol):
	case err != nil:
		return refuseHeader
	case header.Command.IsProxy() && addressOf(header.SourceAddr).IsValid():
		l.setAddress(addressOf(header.SourceAddr))
	}
	return nil
}

func addressOf(a net.Addr) netip.Addr {
	if tcp, ok := a.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap().WithZone("")
	}
	return netip.Addr{}
}

// turnAway tells a client why with the one message that SSH allows before a key exchange, and that clients print.
func (s *Server) turnAway(conn net.Conn, message string) {
	_ = conn.SetDeadline(time.Now().Add(s.timeouts.turnAway))
	if _, err := conn.Write(append([]byte("SSH-2.0-"+version+"\r\n"), disconnectPacket(message)...)); err != nil {
		return
	}
	// Closing with the client's greeting unread would reset the connection, and the message could be lost.
	defer s.leaving.Add(-1)
	if s.leaving.Add(1) <= maxTurnedAway {
		const greetingBytes = 16 << 10
		_, _ = io.CopyN(io.Discard, conn, greetingBytes)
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
