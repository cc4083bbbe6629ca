package server

import (
	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/keys"
)

// protocol names the algorithms, since the library's defaults include SHA-1.
// It leaves out the finite-field key exchanges too, which let a stranger spend our CPU cheaply.
func protocol(ctx ssh.Context) *gossh.ServerConfig {
	config := &gossh.ServerConfig{
		Config: gossh.Config{
			KeyExchanges: []string{gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519, gossh.KeyExchangeECDHP256},
			Ciphers: []string{
				gossh.CipherAES128GCM, gossh.CipherAES256GCM, gossh.CipherChaCha20Poly1305,
				gossh.CipherAES128CTR, gossh.CipherAES256CTR,
			},
			MACs: []string{gossh.HMACSHA256ETM, gossh.HMACSHA512ETM, gossh.HMACSHA256, gossh.HMACSHA512},
		},
		PublicKeyAuthAlgorithms: gossh.SupportedAlgorithms().PublicKeyAuths,
		MaxAuthTries:            maxAuthTries,
		AuthLogCallback: func(_ gossh.ConnMetadata, _ string, err error) {
			if err == nil {
				connOf(ctx).signedIn()
			}
		},
	}
	for _, key := range connOf(ctx).fallbackKeys {
		config.AddHostKey(withoutSHA1(key))
	}
	return config
}

// considerKey also runs for keys that will never sign, so it must not note which key it saw.
func (s *Server) considerKey(ctx ssh.Context, key ssh.PublicKey) bool {
	connOf(ctx).keyOffered.Store(true)
	return s.config.AcceptKey == nil || s.config.AcceptKey(ctx.User(), keys.Fingerprint(key))
}

// admitGuest asks no question. Clients try this method after their keys,
// whereas "none" comes first and would make everyone a guest.
func admitGuest(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }

// provenKey is the fingerprint of the key that the connection signed in with, if it used one.
func provenKey(ctx ssh.Context) string {
	if key, ok := ctx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey); ok {
		return keys.Fingerprint(key)
	}
	return ""
}
