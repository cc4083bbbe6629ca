// Package say holds every text that a player reads, in all its languages at once.
// A text is written where it is used. Only its English is needed, which stands in for any language that it lacks.
package say

import (
	"errors"
	"fmt"
	"slices"
)

// Lang is one of the arcade's languages.
type Lang uint8

// The languages.
const (
	English Lang = iota
	Korean
)

// Code is the language's two-letter tag.
func (l Lang) Code() string {
	if l == Korean {
		return "ko"
	}
	return "en"
}

// Text is one message in each language. A game in English alone writes Text{EN: "Your turn"}.
type Text struct {
	_  struct{} // makes literals name their fields, so that a language can be added
	EN string   `json:"en"`
	KO string   `json:"ko"`
}

// T makes a text from its English and its Korean, which may be empty.
func T(en, ko string) Text { return Text{EN: en, KO: ko} }

// Raw is a text that reads the same in every language, such as a name or a number.
func Raw(s string) Text { return T(s, s) }

// In returns the text in one language, or in English if it lacks that one.
func (t Text) In(l Lang) string {
	if l == Korean && t.KO != "" {
		return t.KO
	}
	return t.EN
}

// IsZero reports whether there is nothing to say.
func (t Text) IsZero() bool { return t == Text{} }

// F fills in the text's fmt verbs. An argument that is itself a Text goes in in the matching language.
func (t Text) F(args ...any) Text {
	if t.In(Korean) == t.EN && !slices.ContainsFunc(args, isText) {
		return Raw(t.format(English, args))
	}
	return T(t.format(English, args), t.format(Korean, args))
}

func isText(arg any) bool {
	_, ok := arg.(Text)
	return ok
}

func (t Text) format(l Lang, args []any) string {
	local := make([]any, 0, 8) // a constant size stays on the stack
	for _, arg := range args {
		if text, ok := arg.(Text); ok {
			arg = text.In(l)
		}
		local = append(local, arg)
	}
	return fmt.Sprintf(t.In(l), local...)
}

// Join puts sep between the parts that are not empty.
func Join(sep string, parts ...Text) Text {
	var all Text
	for _, part := range parts {
		switch {
		case part.IsZero():
		case all.IsZero():
			all = part
		default:
			all = T(all.EN+sep+part.EN, all.In(Korean)+sep+part.In(Korean))
		}
	}
	return all
}

// Refusal is an error meant for the player. Every other error is meant for the log.
type Refusal struct{ Text }

// No makes a refusal from its English and its Korean, which may be empty.
func No(en, ko string) Refusal { return Refusal{T(en, ko)} }

// F fills in the refusal's fmt verbs, as Text.F does.
func (r Refusal) F(args ...any) Refusal { return Refusal{r.Text.F(args...)} }

func (r Refusal) Error() string { return r.EN }

// IsRefusal reports whether err was written for the player.
func IsRefusal(err error) bool {
	_, ok := errors.AsType[Refusal](err)
	return ok
}

// Reason is what to tell the player about err. It never gives away an error meant for the log.
func Reason(err error) Text {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal.Text
	}
	return T("The server had trouble. Please try again.", "서버에 문제가 생겼습니다. 다시 시도해 주세요.")
}
