package account

import (
	"errors"
	"strings"
	"testing"
)

func TestGoodNames(t *testing.T) {
	for _, c := range []struct{ typed, shown, key string }{
		{" Mina ", "Mina", "mina"},
		{"ＭＩＮＡ", "MINA", "mina"},
		{"홍길동", "홍길동", "홍길동"},
		{"\u1112\u1169\u11bc", "홍", "홍"},
		{"Jose\u0301_2.0", "José_2.0", "josé_2.0"},
		{"ป่า", "ป่า", "ป่า"},
		{"किताब", "किताब", "किताब"},
		{"Мина", "Мина", "мина"},
		{"가나다라마바사아", "가나다라마바사아", "가나다라마바사아"},
	} {
		if name, err := ParseName(c.typed); err != nil || name.Shown != c.shown || name.Key != c.key {
			t.Errorf("%q gives %+v, %v", c.typed, name, err)
		}
	}
}

func TestBadNames(t *testing.T) {
	for want, names := range map[error][]string{
		errNameLength: {"", " ", "m", strings.Repeat("m", 17), strings.Repeat("가", 9), strings.Repeat("m", 1<<20)},
		errNameChars:  {"two words", "-mina", "\x1b[31mmina", "mi\u202ena", "mi\u200bna", "mina\u3164", "z\u0336\u0336z", "ก้้้า", "q\u0301\u0302\u0303z", "\u0301mina", "a-\u0301b", "mina\u0e48", "مينا", "mina★", "😀😀", "\u3164\u3164", "שלום", "mi\xffna"},
		errNameMixed:  {"m\u0456na", "\u039cina"},
		errNameKept:   {"Admin", "ＣＰＵ", "Guest-0042", "관리자"},
	} {
		for _, typed := range names {
			if _, err := ParseName(typed); !errors.Is(err, want) {
				t.Errorf("%.20q gives %v, want %v", typed, err, want)
			}
		}
	}
}
