// Package keys says who is connecting: the server's host key, a client's fingerprint,
// lists of keys in authorized_keys form, and sign-in codes.
package keys

import (
	"crypto/ed25519"
	"encoding/pem"
	"fmt"

	gossh "golang.org/x/crypto/ssh"
)

// NewHostKey makes an Ed25519 key in the PEM form that OpenSSH reads and writes.
func NewHostKey() ([]byte, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, fmt.Errorf("make a host key: %w", err)
	}
	block, err := gossh.MarshalPrivateKey(private, "")
	if err != nil {
		return nil, fmt.Errorf("make a host key: %w", err)
	}
	return pem.EncodeToMemory(block), nil
}

// ParseHostKey reads a private key that has no passphrase.
func ParseHostKey(pem []byte) (gossh.Signer, error) {
	signer, err := gossh.ParsePrivateKey(pem)
	if err != nil {
		return nil, fmt.Errorf("not a usable host key: %w", err)
	}
	return signer, nil
}

// Fingerprint names a key as ssh-keygen -l does: "SHA256:" and a hash.
// A certificate is named by the key inside it, since that is what signs. Nothing else it claims counts.
func Fingerprint(key gossh.PublicKey) string {
	if certificate, ok := key.(*gossh.Certificate); ok {
		key = certificate.Key
	}
	return gossh.FingerprintSHA256(key)
}
