package account

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/secure/precis"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

// NameWidth is the most cells that a name takes: 16 Latin letters, or 8 Korean.
const NameWidth = 16

var (
	errNameLength = say.No("A name is 2 to 16 characters wide; a Korean letter counts as two.", "이름은 영문 2~16자, 한글 1~8자입니다.")
	errNameChars  = say.No("A name has only letters, digits, and - _ or . after the first.", "이름에는 글자와 숫자만 쓰고, 둘째 자부터 - _ . 도 쓸 수 있습니다.")
	errNameMixed  = say.No("A name cannot mix alphabets that look alike.", "모양이 비슷한 서로 다른 문자를 섞어 쓸 수 없습니다.")
	errNameKept   = say.No("That name is reserved.", "사용할 수 없는 이름입니다.")

	reserved = []string{"admin", "arcade", "cpu", "guest", "손님", "관리자"}
	// Letters of these scripts run right to left, and would turn the rest of a row around.
	rightToLeft = []*unicode.RangeTable{unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko}
)

// ParseName checks a name. Two names are the same if they differ only in case, width or Unicode form.
func ParseName(typed string) (store.Name, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" || len(typed) > 16*NameWidth {
		return store.Name{}, errNameLength
	}
	shown, err := precis.UsernameCasePreserved.String(typed)
	if err != nil || plain.Line(shown) != shown { // cleaning would drop a loose mark, a tower of marks or a filler
		return store.Name{}, errNameChars
	}
	alphabets := map[*unicode.RangeTable]bool{}
	for i, r := range shown {
		isLetter := (unicode.IsLetter(r) || unicode.IsDigit(r)) && !unicode.In(r, rightToLeft...)
		if !isLetter && (i == 0 || !unicode.IsMark(r) && !strings.ContainsRune("-_.", r)) {
			return store.Name{}, errNameChars
		}
		for _, alphabet := range []*unicode.RangeTable{unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Cherokee} {
			if unicode.Is(alphabet, r) {
				alphabets[alphabet] = true
			}
		}
	}
	key, err := precis.UsernameCaseMapped.CompareKey(shown)
	switch width := ui.Width(shown); {
	case err != nil:
		return store.Name{}, errNameChars
	case width < 2 || width > NameWidth:
		return store.Name{}, errNameLength
	case len(alphabets) > 1:
		return store.Name{}, errNameMixed
	case slices.Contains(reserved, key) || strings.HasPrefix(key, guestPrefix):
		return store.Name{}, errNameKept
	}
	return store.Name{Shown: shown, Key: key}, nil
}

const guestPrefix = "guest-"

func guestName() store.Name {
	return store.Name{Shown: fmt.Sprintf("%s%04d", guestPrefix, rand.N(10_000))}
}

// madeUpName is for an account that has not chosen one. It gives away nothing of the SSH user name.
func madeUpName() store.Name {
	name := fmt.Sprintf("player-%06d", rand.N(1_000_000))
	return store.Name{Shown: name, Key: name}
}
