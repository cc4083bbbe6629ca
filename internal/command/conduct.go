package command

import (
	"context"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/moderation"
)

type rulesJSON struct {
	Name    string `json:"name"`
	Rules   string `json:"rules"`
	Contact string `json:"contact"`
}

func (s *Set) rules(_ context.Context, c *Call) error {
	text := say.Raw(s.RulesPage())
	if text.IsZero() {
		text = say.T("The owner has written no rules. Be kind.", "운영자가 정한 규칙이 없습니다. 서로 예의를 지켜 주세요.")
	}
	return c.answer(rulesJSON{s.Title(), s.HouseRules, s.Contact}, text)
}

func (s *Set) report(_ context.Context, c *Call) error {
	if err := s.Moderation.Report(c.Visitor, c.word(0), strings.Join(c.words[1:], " ")); err != nil {
		return err
	}
	return c.answer(struct {
		Reported bool `json:"reported"`
	}{true}, moderation.Thanks)
}
