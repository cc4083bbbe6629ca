package server

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	versionLine = "SSH-2.0-" + version + "\r\n"

	// maxHello bounds a client's version line and first packet: RFC 4253, sections 4.2 and 6.1.
	maxHello = 255 + 35000
)

// algorithmsOf lists the ways in which a host key may sign. For RSA, that leaves out SHA-1.
func algorithmsOf(key gossh.Signer) []string {
	if kind := key.PublicKey().Type(); kind != gossh.KeyAlgoRSA {
		return []string{kind}
	}
	return []string{gossh.KeyAlgoRSASHA512, gossh.KeyAlgoRSASHA256}
}

func withoutSHA1(key gossh.Signer) gossh.Signer {
	if signer, ok := key.(gossh.AlgorithmSigner); ok {
		if limited, err := gossh.NewSignerWithAlgorithms(signer, algorithmsOf(key)); err == nil {
			return limited
		}
	}
	return key
}

// chooseHostKeys gives the fallback keys only to a client that cannot use the main one. In SSH the
// client's preference decides, and some, such as Go's, would take ECDSA and then find that it is not
// the key they know. So the client's first packet is read before ours is sent, and left to be read again.
func (s *Server) chooseHostKeys(c *conn) {
	if s.config.FallbackHostKeys == nil {
		return
	}
	if _, err := c.Write([]byte(versionLine)); err != nil {
		return
	}
	c.versionSent = true
	var seen bytes.Buffer
	_ = c.SetReadDeadline(time.Now().Add(s.timeouts.hello))
	known := readHostKeyAlgorithms(io.TeeReader(io.LimitReader(c.in, maxHello), &seen))
	_ = c.SetReadDeadline(time.Time{})
	c.in = io.MultiReader(&seen, c.in)
	usable := func(algorithm string) bool { return slices.Contains(known, algorithm) }
	if len(known) > 0 && !slices.ContainsFunc(algorithmsOf(s.config.HostKey), usable) {
		c.fallbackKeys = s.config.FallbackHostKeys()
	}
}

// readHostKeyAlgorithms reads a version line and SSH_MSG_KEXINIT. It returns nil for anything else, which the library then judges.
func readHostKeyAlgorithms(r io.Reader) []string {
	in := bufio.NewReaderSize(r, 512)
	var header struct {
		Length  uint32
		Padding uint8
	}
	if line, err := in.ReadSlice('\n'); err != nil || !bytes.HasPrefix(line, []byte("SSH-")) || binary.Read(in, binary.BigEndian, &header) != nil {
		return nil
	}
	var offer struct {
		Cookie                 [16]byte `sshtype:"20"`
		KeyExchanges, HostKeys []string
		Rest                   []byte `ssh:"rest"`
	}
	packet, err := io.ReadAll(io.LimitReader(in, int64(header.Length)-1))
	if err != nil || gossh.Unmarshal(packet, &offer) != nil {
		return nil
	}
	return offer.HostKeys
}
