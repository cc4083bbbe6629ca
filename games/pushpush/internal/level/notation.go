package level

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

// MaxPath is the most steps that one text in LURD may stand for.
const MaxPath = 50_000

// The ways in which run-length text can be wrong.
var (
	ErrTooLong   = errors.New("the runs are longer than the limit")
	ErrMalformed = errors.New("a count or a bracket is left open")
)

// Expand undoes run-length encoding, in which "3r2(ul)" is "rrrulul". Its time and memory are
// bounded by the text and the limit, whatever the counts say.
func Expand(text string, limit int) (string, error) {
	const deepest = 16
	type group struct{ start, count int }
	var open []group
	var out []byte
	count := 0
	for i := range len(text) {
		run := group{len(out), max(count, 1)}
		switch c := text[i]; {
		case c >= '0' && c <= '9' && (count > 0 || c != '0'):
			if count = count*10 + int(c-'0'); count > limit {
				return "", ErrTooLong
			}
			continue
		case c == '(' && len(open) < deepest:
			open, count = append(open, run), 0
			continue
		case c == ')' && len(open) > 0 && count == 0 && open[len(open)-1].start < len(out):
			run, open = open[len(open)-1], open[:len(open)-1]
		case c == '(' || c == ')' || c == '0':
			return "", ErrMalformed
		default:
			out, count = append(out, c), 0
		}
		unit := out[run.start:]
		if int64(len(unit))*int64(run.count) > int64(limit-run.start) {
			return "", ErrTooLong
		}
		out = slices.Grow(out, len(unit)*max(run.count-1, 0))
		for range run.count - 1 {
			out = append(out, unit...)
		}
	}
	if count > 0 || len(open) > 0 {
		return "", ErrMalformed
	}
	return string(out), nil
}

// ParsePath reads LURD, plain or run-length, in any case and broken over lines anywhere.
// An error is a say.Refusal.
func ParsePath(text string) ([]Dir, error) {
	var compact strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune("lurdLURD0123456789()", r):
			compact.WriteRune(r)
		case !unicode.IsSpace(r):
			return nil, say.No("A solution is made of l, u, r and d, but this has %q.",
				"풀이에는 l, u, r, d만 쓸 수 있는데 %q 문자가 있습니다.").F(plain.Line(string(r)))
		}
	}
	letters, err := Expand(compact.String(), MaxPath)
	switch {
	case errors.Is(err, ErrTooLong):
		return nil, say.No("A solution may have at most %s steps.", "풀이는 최대 %s걸음까지입니다.").F(say.Number(MaxPath))
	case err != nil:
		return nil, say.No("A count or a bracket in the solution is incomplete.", "풀이의 반복 횟수나 괄호가 온전하지 않습니다.")
	case letters == "":
		return nil, say.No("The solution has no steps.", "풀이가 비어 있습니다.")
	}
	path := make([]Dir, len(letters))
	for i := range path {
		path[i] = Letter(letters[i]).Dir()
	}
	return path, nil
}
