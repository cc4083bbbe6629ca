package arcade

import (
	"cmp"
	"strings"

	"arcade.host/arcade/games/kit/say"
)

// Identity is what an owner says about their arcade. Each text is clean, and may be empty.
type Identity struct {
	Name       string
	Contact    string // one line on how to reach the owner
	HouseRules string // paragraphs, one a line
}

// Title is the owner's name for the arcade, or the stock one.
func (i Identity) Title() string { return cmp.Or(i.Name, "Arcade") }

// RulesPage is the rules and then the contact, or "" if there is neither.
func (i Identity) RulesPage() string { return strings.TrimSpace(i.HouseRules + "\n\n" + i.Contact) }

// WithContact adds the contact to a refusal that only the owner can undo.
func (i Identity) WithContact(refusal say.Refusal) say.Refusal {
	if i.Contact == "" {
		return refusal
	}
	return say.No("%s Contact: %s", "%s 문의: %s").F(refusal.Text, i.Contact)
}
