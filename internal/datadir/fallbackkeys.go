package datadir

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"fmt"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

// FallbackHostKeys returns the ECDSA and RSA keys for clients that cannot use the main host key, and
// makes them the first time. They are kept in the database, so that backups and all servers on it have
// them, and under the main key's fingerprint, so that replacing that key replaces them too.
func FallbackHostKeys(s *store.Store, main gossh.Signer) ([]gossh.Signer, error) {
	var signers []gossh.Signer
	for kind, generate := range map[string]func() (any, error){
		"ECDSA": func() (any, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) },
		"RSA":   func() (any, error) { return rsa.GenerateKey(rand.Reader, 2048) },
	} {
		signer, err := keptKey(s, store.Fact(kind+" host key beside "+keys.Fingerprint(main.PublicKey())), generate)
		if err != nil {
			return nil, fmt.Errorf("the %s host key in the database: %w", kind, err)
		}
		signers = append(signers, signer)
	}
	return signers, nil
}

func keptKey(s *store.Store, name store.Fact, generate func() (any, error)) (gossh.Signer, error) {
	kept, err := s.Fact(name)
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
	if kept, err = s.ProposeFact(name, string(pem.EncodeToMemory(block))); err != nil {
		return nil, err
	}
	return keys.ParseHostKey([]byte(kept))
}
