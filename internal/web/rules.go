package web

import (
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/arcade"
)

// Owner is what the owner says about the arcade.
func (p page) Owner() arcade.Identity { return p.site.Identity }

func (s *site) rulesPage(*request) (any, error) {
	if s.RulesPage() == "" {
		return nil, notFound(errNoPage)
	}
	return page{Template: "rules", Title: say.T("House rules", "이용 규칙"), JSON: "/api/arcade", Body: strings.Split(s.RulesPage(), "\n\n")}, nil
}
