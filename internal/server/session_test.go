package server_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/server"
	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/keys"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func who(key string, offered bool) string {
	return fmt.Sprintf("key=%s offered=%t from=127.0.0.1\n", key, offered)
}

// certify gives subject a certificate signed by authority.
func certify(t *testing.T, subject, authority gossh.Signer) gossh.Signer {
	certificate := &gossh.Certificate{Key: subject.PublicKey(), ValidPrincipals: []string{"admin"}, CertType: gossh.UserCert, ValidBefore: gossh.CertTimeInfinity}
	if err := certificate.SignCert(rand.Reader, authority); err != nil {
		t.Fatal(err)
	}
	return must(gossh.NewCertSigner(certificate, subject))
}

func TestIdentityIsTheKeyThatSigned(t *testing.T) {
	f := serve(t, server.Config{})
	for _, key := range []gossh.Signer{
		sshtest.NewKey(t),
		must(gossh.NewSignerFromKey(must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)))),
		must(gossh.NewSignerFromKey(must(rsa.GenerateKey(rand.Reader, 1024)))),
	} {
		want := who(gossh.FingerprintSHA256(key.PublicKey()), false)
		wantIn(t, sshtest.Dial(t, f.addr, key).Run("who", "").Out, want)
		wantIn(t, sshtest.Dial(t, f.addr, certify(t, key, sshtest.NewKey(t))).Run("who", "").Out, want)
	}
	wantIn(t, f.guest().Run("who", "").Out, who("", false))
}

// borrowed is someone else's public key, with a signature of the test's choice.
type borrowed struct {
	key  gossh.PublicKey
	sign func(io.Reader, []byte) (*gossh.Signature, error)
}

func (b borrowed) PublicKey() gossh.PublicKey { return b.key }

func (b borrowed) Sign(random io.Reader, data []byte) (*gossh.Signature, error) {
	return b.sign(random, data)
}

func TestAKeyThatOnlyWasOfferedProvesNothing(t *testing.T) {
	f := serve(t, server.Config{})
	victim := sshtest.NewKey(t).PublicKey()
	locked := borrowed{victim, func(io.Reader, []byte) (*gossh.Signature, error) { return nil, errors.New("locked") }}
	wantIn(t, sshtest.Dial(t, f.addr, locked).Run("who", "").Out, who("", true))

	if _, err := sshtest.TryDial(t, f.addr, "player", borrowed{victim, sshtest.NewKey(t).Sign}); err == nil {
		t.Error("a signature by another key got in")
	}
}

func (f *fixture) dialWith(config gossh.Config, signers ...gossh.Signer) (*gossh.Client, error) {
	return gossh.Dial("tcp", f.addr, &gossh.ClientConfig{
		Config: config, Auth: []gossh.AuthMethod{gossh.PublicKeys(signers...)}, HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	})
}

func TestAClientWithManyKeysGetsToTheAcceptedOne(t *testing.T) {
	var ring []gossh.Signer
	for range 12 {
		ring = append(ring, sshtest.NewKey(t))
	}
	member := keys.Fingerprint(ring[11].PublicKey())
	f := serve(t, server.Config{AcceptKey: func(_, fingerprint string) bool { return fingerprint == member }})
	client := must(f.dialWith(gossh.Config{}, ring...))
	defer client.Close()
	wantIn(t, string(must(must(client.NewSession()).Output("who"))), who(member, false))
	wantIn(t, sshtest.Dial(t, f.addr, ring[0]).Run("who", "").Out, who("", true))
}

func TestAlgorithms(t *testing.T) {
	f, key := serve(t, server.Config{}), sshtest.NewKey(t)
	client := must(f.dialWith(gossh.Config{}, key))
	defer client.Close()
	if got := client.Conn.(gossh.AlgorithmsConnMetadata).Algorithms().KeyExchange; got != gossh.KeyExchangeMLKEM768X25519 {
		t.Errorf("the key exchange is %s", got)
	}
	for _, weak := range []gossh.Config{
		{KeyExchanges: []string{gossh.InsecureKeyExchangeDH14SHA1}},
		{Ciphers: []string{gossh.CipherAES128CTR}, MACs: []string{gossh.HMACSHA1, gossh.InsecureHMACSHA196}},
	} {
		if _, err := f.dialWith(weak, key); err == nil {
			t.Errorf("%+v got in", weak)
		}
	}
}

func TestCommands(t *testing.T) {
	client := serve(t, server.Config{}).guest()
	korean, pty := sshtest.Env("LC_MESSAGES", "ko_KR"), sshtest.Term("xterm")
	upload := strings.Repeat("0123456789", 350_000) // more than a window, and more than any backlog
	for _, c := range []struct {
		command, stdin string
		options        []sshtest.Option
		out, err       string
		code           int
	}{
		{command: `args 'a b' "c" d\'e $HOME;ls #1 홍길동`, out: `en ["a b" "c" "d'e" "$HOME;ls" "#1" "홍길동"]` + "\n"},
		{command: "args", options: []sshtest.Option{korean}, out: "ko []\n"},
		{command: "args", options: []sshtest.Option{pty}, out: "en []\r\n"},
		{command: "cat", stdin: "a\r\n\x03\x00", out: "a\r\n\x03\x00"},
		{command: "cat", stdin: "a\rb\r\nc\n\x04d", options: []sshtest.Option{pty}, out: "a\r\nb\r\nc\r\n"},
		{command: "cat", stdin: upload, out: upload},
		{command: "uname -a", err: "no such command", code: 127},
		{command: "args it's", err: "never closed", code: 2},
		{command: "args it's", options: []sshtest.Option{korean}, err: "따옴표", code: 2},
		{command: `args \`, err: "backslash", code: 2},
		{command: strings.Repeat("x", server.MaxCommandBytes), err: "no such command", code: 127},
		{command: strings.Repeat("x", server.MaxCommandBytes+1), err: "longer than 4096 bytes", code: 2},
		{command: "panic", err: "The server had trouble", code: 1},
	} {
		got := client.Run(c.command, c.stdin, c.options...)
		if got.Out != c.out || !strings.Contains(got.Err, c.err) || got.Code != c.code {
			t.Errorf("%.40q: printed %.80q and %q, exit %d", c.command, got.Out, got.Err, got.Code)
		}
	}
}

func TestASessionEndsWithItsChannelAndNotWithItsInput(t *testing.T) {
	f := serve(t, server.Config{})
	client := f.guest()
	screen, waiting := client.Open(""), client.Start("wait")
	waiting.CloseInput()
	screen.WaitFor("keys:")
	f.waitRunning(2)

	screen.Close()
	f.waitRunning(1)
	client.Run("who", "")
	f.waitRunning(1)
	waiting.Close()
	f.waitRunning(0)
}

func TestNothingButSessionsIsOffered(t *testing.T) {
	f := serve(t, server.Config{})
	client := f.guest()
	if _, err := client.SSH.Dial("tcp", f.addr); err == nil || !strings.Contains(err.Error(), "forwards nothing") {
		t.Errorf("local forwarding: %v", err)
	}
	if _, err := client.SSH.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("remote forwarding was granted")
	}
	channel := f.channel(client)
	for _, kind := range []string{"subsystem", "auth-agent-req@openssh.com", "x11-req", "signal", "window-change"} {
		if must(channel.SendRequest(kind, true, gossh.Marshal(struct{ Name string }{"sftp"}))) {
			t.Errorf("%s was granted", kind)
		}
	}
	if f.running.Load() != 0 {
		t.Error("a handler runs")
	}
}

func TestSessionsAndVariablesAreCounted(t *testing.T) {
	f := serve(t, server.Config{})
	client := f.guest()
	var channel gossh.Channel
	for range server.MaxSessions {
		channel = f.channel(client)
	}
	if _, err := client.SSH.NewSession(); err == nil || !strings.Contains(err.Error(), "at most 8 sessions") {
		t.Errorf("one session too many: %v", err)
	}
	for i := range server.MaxEnvRequests + 1 {
		granted := must(channel.SendRequest("env", true, gossh.Marshal(struct{ Name, Value string }{"A", "b"})))
		if granted != (i < server.MaxEnvRequests) {
			t.Errorf("variable %d: granted %t", i, granted)
		}
	}
	_ = channel.Close()
	f.eventually("room for a session", func() bool {
		_, err := client.SSH.NewSession()
		return err == nil
	})
}

func TestTheLogHoldsNoClientText(t *testing.T) {
	const marker = "MARKER"
	f := serve(t, server.Config{})
	client := sshtest.DialAs(t, f.addr, marker, nil)
	client.Run("panic "+marker, marker, sshtest.Term(marker), sshtest.Env("LANG", marker))
	_, _ = f.dialWith(gossh.Config{KeyExchanges: []string{gossh.InsecureKeyExchangeDH1SHA1}})
	f.eventually("the session's line", func() bool { return strings.Contains(f.log.String(), "session ended") })

	log := f.log.String()
	wantIn(t, log, "on purpose")
	for line := range strings.Lines(log) {
		if !strings.HasPrefix(line, "time=") || strings.Contains(line, marker) || strings.Contains(line, "sha1") {
			t.Errorf("logged %q", line)
		}
	}
}
