package say

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"
)

func TestFormats(t *testing.T) {
	for _, c := range [][2]string{
		{Won(12_500), "₩12,500"}, {Won(math.MinInt64), "-₩9,223,372,036,854,775,808"},
		{Clock(-time.Second), "0:00"}, {Clock(242 * time.Second), "4:02"}, {Clock(3842 * time.Second), "1:04:02"},
		{Count(1, "move", "moves", "수").EN, "1 move"}, {Count(1000, "move", "moves", "수").KO, "1,000수"},
		{Place(2).EN, "2nd"}, {Place(12).EN, "12th"}, {Place(2).KO, "2위"},
		{T("%s won", "%s 승리").F(T("White", "백")).KO, "백 승리"}, {Join(" · ", Text{}, Raw("a"), Text{}, Raw("b")).EN, "a · b"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestEnglishStandsInForAMissingLanguage(t *testing.T) {
	for want, text := range map[string]Text{
		"Go":        {EN: "Go"},
		"백 won":     Text{EN: "%s won"}.F(T("White", "백")),
		"Red 승리":    T("%s won", "%s 승리").F(Text{EN: "Red"}),
		"a · 나 · c": Join(" · ", Text{EN: "a"}, T("b", "나"), Text{EN: "c"}),
		"2 moves":   Count(2, "move", "moves", ""),
		"No 7.":     Reason(No("No %d.", "").F(7)),
	} {
		if got := text.In(Korean); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestReasonGivesAwayOnlyRefusals(t *testing.T) {
	refusal := No("No.", "안 됩니다.")
	if got := Reason(fmt.Errorf("secret: %w", refusal)); got != refusal.Text {
		t.Errorf("a wrapped refusal reads %v", got)
	}
	if got := Reason(errors.New("secret")); got.IsZero() || strings.Contains(got.EN+got.KO, "secret") {
		t.Errorf("an error reads %v", got)
	}
}
