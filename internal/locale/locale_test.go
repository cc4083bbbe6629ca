package locale

import (
	"testing"

	"arcade.host/arcade/games/kit/say"
)

func TestMatch(t *testing.T) {
	for wanted, want := range map[string]say.Lang{
		"ko_KR.UTF-8": say.Korean, "ko": say.Korean, "fr;q=0.9, ko;q=0.8, en;q=0.1": say.Korean,
		"": say.English, "C.UTF-8": say.English, "en_GB": say.English, "ja_JP.UTF-8": say.English, "\x00;;": say.English,
	} {
		if got := Match(wanted); got != want {
			t.Errorf("%q picks %s", wanted, got.Code())
		}
	}
}
