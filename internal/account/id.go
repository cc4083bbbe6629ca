package account

import (
	"fmt"
	"strconv"
	"strings"

	"arcade.host/arcade/internal/store"
)

// idPrefix cannot begin a name. An ID tells apart guests who share a name, and a player whose name looks like an address.
const idPrefix = "id:"

// FormatID writes an ID as admins read and type it.
func FormatID(id store.AccountID) string { return idPrefix + strconv.FormatInt(int64(id), 10) }

// ParseID reports whether what was typed is meant as an ID. One that is no number is nobody's.
func ParseID(typed string) (id store.AccountID, ok bool) {
	digits, ok := strings.CutPrefix(typed, idPrefix)
	number, _ := strconv.ParseInt(digits, 10, 64)
	return store.AccountID(number), ok
}

// Describe names an account for an admin, who must be able to find it after a change of name.
func Describe(id store.AccountID, name string) string {
	return fmt.Sprintf("%s (%s)", name, FormatID(id))
}
