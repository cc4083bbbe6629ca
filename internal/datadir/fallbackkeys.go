package datadir

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"log/slog"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

// fallbackKeysDue is when a server makes the keys that no client has needed yet, so that its backups have them.
const fallbackKeysDue = time.Minute

// FallbackHostKeys gives the ECDSA and RSA keys for clients that cannot use the main host key. An RSA key is slow
// to make, so a start does not wait for it. They are kept in the database, so that backups and all servers on
// it have them, and under the main key's fingerprint, so that replacing that key replaces them too.
func FallbackHostKeys(s *store.Store, main gossh.Signer, log *slog.Logger) func() []gossh.Signer {
	kinds := []struct {
		name     string
		generate func() (any, error)
	}{
		{"ECDSA", func() (any, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }},
		{"RSA", func() (any, error) { return rsa.GenerateKey(rand.Reader, 2048) }},
	}
	var mu sync.Mutex
	var signers []gossh.Signer
	var retryAt time.Time // so that clients cannot have a failing database cost one key after another
	get := func() []gossh.Signer {
		mu.Lock()
		defer mu.Unlock()
		for len(signers) < len(kinds) && time.Now().After(retryAt) {
			kind := kinds[len(signers)]
			signer, err := keptKey(s, store.Property(kind.name+" host key beside "+keys.Fingerprint(main.PublicKey())), kind.generate)
			if err != nil {
				log.Error("a host key for older clients is missing", "kind", kind.name, "error", err)
				retryAt = time.Now().Add(10 * time.Second)
				break
			}
			signers = append(signers, signer)
		}
		return signers
	}
	time.AfterFunc(fallbackKeysDue, func() { get() })
	return get
}

func keptKey(s *store.Store, name store.Property, generate func() (any, error)) (gossh.Signer, error) {
	kept, err := s.Property(name)
	if err != nil {
		return nil, err
	}
	if kept != "" {
		return keys.ParseHostKey([]byte(kept))
	}
	private, err := generate()
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(private, "")
	if err != nil {
		return nil, err
	}
	if kept, err = s.ProposeProperty(name, string(pem.EncodeToMemory(block))); err != nil {
		return nil, err
	}
	return keys.ParseHostKey([]byte(kept))
}
