package main

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/testing/pgtest"
	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/keys"
)

// hostKeyFor signs in as a client that knows those host key algorithms, or Go's usual ones. It returns the key that it met.
func hostKeyFor(t *testing.T, s *testServer, algorithms ...string) (met gossh.PublicKey, err error) {
	client, err := gossh.Dial("tcp", s.Addr, &gossh.ClientConfig{
		Auth: []gossh.AuthMethod{gossh.PublicKeys(sshtest.NewKey(t))}, HostKeyAlgorithms: algorithms,
		HostKeyCallback: func(_ string, _ net.Addr, key gossh.PublicKey) error { met = key; return nil },
	})
	if err != nil {
		return nil, err
	}
	return met, client.Close()
}

func fingerprints(t *testing.T, s *testServer) (all [4]string) {
	t.Helper()
	for i, algorithm := range []string{gossh.KeyAlgoED25519, gossh.KeyAlgoECDSA256, gossh.KeyAlgoRSASHA256, gossh.KeyAlgoRSASHA512} {
		key, err := hostKeyFor(t, s, algorithm)
		if err != nil {
			t.Fatalf("a client that knows only %s: %v", algorithm, err)
		}
		all[i] = keys.Fingerprint(key)
	}
	return all
}

func TestEveryKindOfHostKeyLasts(t *testing.T) {
	t.Parallel()
	s := start(t)
	want := fingerprints(t, s)
	if key, err := hostKeyFor(t, s); err != nil || keys.Fingerprint(key) != want[0] {
		t.Errorf("a client that prefers another kind did not meet the Ed25519 key: %v", err)
	}
	if _, err := hostKeyFor(t, s, gossh.KeyAlgoRSA); err == nil {
		t.Error("the RSA key signed with SHA-1")
	}
	run := func(t *testing.T, args ...string) {
		if result := cli(t, args...); result.Code != 0 {
			t.Fatalf("%v: %+v", args, result)
		}
	}
	backup, restored := filepath.Join(t.TempDir(), "backup"), t.TempDir()
	run(t, "backup", "--data", s.Data, backup)
	run(t, "restore", "--data", restored, backup)
	second := start(t, "--data", restored)
	if got := fingerprints(t, second); got != want {
		t.Errorf("after a restore the keys are %v, want %v", got, want)
	}
	t.Run("in PostgreSQL", func(t *testing.T) {
		url := pgtest.URL(t)
		second.Stop()
		run(t, "migrate", "--data", restored, "--database", url)
		if got := fingerprints(t, start(t, "--database", url)); got != want {
			t.Errorf("the keys are %v, want %v", got, want)
		}
	})
}

func TestAnOwnersRSAKeyDoesNotSignWithSHA1(t *testing.T) {
	t.Parallel()
	data, private := t.TempDir(), must(rsa.GenerateKey(rand.Reader, 1024))
	if err := os.WriteFile(filepath.Join(data, "host_key"), pem.EncodeToMemory(must(gossh.MarshalPrivateKey(private, ""))), 0o600); err != nil {
		t.Fatal(err)
	}
	s := start(t, "--data", data)
	if key, err := hostKeyFor(t, s); err != nil || keys.Fingerprint(key) != keys.Fingerprint(must(gossh.NewPublicKey(&private.PublicKey))) {
		t.Errorf("the client did not meet the owner's key: %v", err)
	}
	if _, err := hostKeyFor(t, s, gossh.KeyAlgoRSA); err == nil {
		t.Error("the key signed with SHA-1")
	}
}
