package keys

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// codeAlphabet leaves out 0 O Q, 1 I L, 2 Z, 5 S, 8 B and U V, which are misread for each other.
	codeAlphabet = "34679ACDEFGHJKMNPRTWXY"
	codeLength   = 20 // 89 bits
	codeGroup    = 4
)

// NewCode makes a sign-in code: five groups of four characters, joined by dashes.
func NewCode() string {
	var code strings.Builder
	for i := range codeLength {
		if i > 0 && i%codeGroup == 0 {
			code.WriteByte('-')
		}
		code.WriteByte(randomLetter())
	}
	return code.String()
}

// randomLetter draws again rather than wrap around, which would favour the first letters.
func randomLetter() byte {
	for {
		var b [1]byte
		_, _ = rand.Read(b[:]) // it never fails
		if i := int(b[0] % 32); i < len(codeAlphabet) {
			return codeAlphabet[i]
		}
	}
}

// HashCode is the form in which a code is stored and looked up. Only letters and digits count,
// in either case and width. A code is too long to guess, so a plain hash is enough.
func HashCode(typed string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(typed))
	sum := sha256.Sum256([]byte(bare))
	return hex.EncodeToString(sum[:])
}
