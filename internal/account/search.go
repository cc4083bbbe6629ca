package account

import (
	"strings"

	"golang.org/x/text/secure/precis"

	"arcade.host/arcade/internal/store"
)

// Search lists the players whose names start with what was typed, compared as names are.
func (s *Service) Search(typed string, limit int) ([]store.Listed, error) {
	prefix, err := precis.UsernameCaseMapped.CompareKey(strings.TrimSpace(typed))
	if err != nil || prefix == "" {
		return nil, nil //nolint:nilerr // no name has such characters
	}
	return s.store.NamesStarting(prefix, limit)
}
