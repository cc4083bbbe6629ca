package ui

import (
	"cmp"
	"strings"
)

// The keys of each jamo on the standard two-set keyboard, in Unicode's order.
var (
	jamoKeys    = strings.Fields("r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g")
	initialKeys = strings.Fields("r r s e e f a q q t t d w w c z x v g")
	vowelKeys   = strings.Fields("k o i o j p u p h hk ho hl y n nj np nl b m ml l")
	finalKeys   = strings.Split(" r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g", " ")
)

// layouts gives, for the letters of other keyboard layouts, what the same key reads on a US one.
var layouts = func() map[rune]string {
	keys := map[rune]string{}
	for letters, latin := range map[string]string{
		"йцукенгшщзхъфывапролджэячсмитьбюё": "qwertyuiop[]asdfghjkl;'zxcvbnm,.`", // Russian
		"іїєў": "s]'o", // where Ukrainian and Belarusian differ
		"ςερτυθιοπασδφγηξκλζχψωβνμ": "wertyuiopasdfghjklzxcvbnm", // Greek
	} {
		for i, letter := range []rune(letters) {
			keys[letter] = latin[i : i+1]
		}
	}
	return keys
}()

func keysFor(r rune) string {
	switch {
	case r >= 'ㄱ' && r <= 'ㅎ':
		return jamoKeys[r-'ㄱ']
	case r >= 'ㅏ' && r <= 'ㅣ':
		return vowelKeys[r-'ㅏ']
	case r >= '가' && r <= '힣':
		n, vowels, finals := int(r-'가'), len(vowelKeys), len(finalKeys)
		return initialKeys[n/finals/vowels] + vowelKeys[n/finals%vowels] + finalKeys[n%finals]
	}
	return cmp.Or(layouts[r], string(r))
}
