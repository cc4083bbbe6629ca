package datadir

import (
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

// The names of the key lists, which are also those of their flags, and of the files that Restore makes.
const (
	Admins  = "admins"
	Members = "members"
)

// keyLists are the copies that the database keeps, by name.
type keyLists map[string]keyList

type keyList struct {
	Path string `json:"path"`
	Text []byte `json:"text"`
}

func parseLists(stored string) keyLists {
	lists := keyLists{}
	_ = json.Unmarshal([]byte(stored), &lists) // there may be none
	return lists
}

func (l keyLists) String() string {
	text, _ := json.Marshal(l) // these types cannot fail
	return string(text)
}

// update copies a file, and reports whether it did. It never replaces keys by none: a newly
// installed server has an empty list, and the copy is what its owner needs then.
func (l keyLists) update(name, path string) bool {
	list, err := keys.OpenList(path, slog.New(slog.DiscardHandler))
	if err != nil || list.Len() == 0 && len(l[name].Text) > 0 {
		return false
	}
	var text []byte
	if list.Len() > 0 {
		text, err = os.ReadFile(path)
	}
	if path, _ = filepath.Abs(path); err == nil {
		l[name] = keyList{path, text}
	}
	return err == nil
}

// KeepLists copies a server's key lists into its database. It reports an arcade that had
// members and is now open to all, and one that had admins and now has none.
func KeepLists(s *store.Store, admins, members string) (lostAdmins, lostMembers bool, err error) {
	stored, err := s.Property(store.KeyLists)
	if err != nil {
		return false, false, err
	}
	lists := parseLists(stored)
	_, wasPrivate := lists[Members]
	lostAdmins = !lists.update(Admins, admins) && len(lists[Admins].Text) > 0
	if lists.update(Members, members); len(lists) > 0 && lists.String() != stored {
		err = s.SaveProperty(store.KeyLists, lists.String())
	}
	return lostAdmins, wasPrivate && members == "", err
}

// refreshLists brings the copies up to date with files that have changed since the server started.
func refreshLists(stored string) string {
	lists := parseLists(stored)
	for name, list := range lists {
		lists.update(name, list.Path)
	}
	return lists.String()
}

// restoreLists writes the copies into the folder, and returns their names.
func restoreLists(dir, stored string) (names []string, _ error) {
	lists := parseLists(stored)
	for _, name := range []string{Admins, Members} {
		if list, kept := lists[name]; kept && (name == Members || len(list.Text) > 0) {
			if err := writeFile(RestoredList(dir, name), list.Text); err != nil {
				return nil, err
			}
			names = append(names, name)
		}
	}
	return names, nil
}

// RestoredList is where Restore puts a key list. An owner's own list in the folder will not have that name.
func RestoredList(dir, name string) string { return filepath.Join(dir, name+".restored") }
