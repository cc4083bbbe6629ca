package store

import (
	"errors"
	"time"
)

// AccountID is never reused. Zero is nobody.
type AccountID int64

// Account is a player. A guest has one too, for as long as the connection lasts.
type Account struct {
	ID          AccountID
	Name        string
	Guest       bool
	Named       bool // the player chose the name
	Bankroll    int64
	BotMoney    bool // the bankroll owes something to the play protocol
	FreshStarts int
	HasCode     bool
	Settings    Settings
	Watchable   bool
	Muted       bool
	Banned      bool
	KickedAt    time.Time
	CreatedAt   time.Time

	StreakLength int    // of the run of days with a daily
	StreakDay    string // the last of those days
	Stars        int
	StarsOwed    bool // its matches from before there were stars have not been looked through
	Badge
	Skins map[string]string // by game
}

// Settings are a player's preferences. An empty choice follows the terminal.
type Settings struct {
	Language string            `json:"language,omitempty"`
	Theme    string            `json:"theme,omitempty"`
	Glyphs   string            `json:"glyphs,omitempty"`
	Bell     bool              `json:"bell,omitempty"`
	Still    bool              `json:"still,omitempty"`
	NoMouse  bool              `json:"no_mouse,omitempty"`
	NoChat   bool              `json:"no_chat,omitempty"`
	Alerts   string            `json:"alerts,omitempty"` // the escape sequence for a desktop notice: osc9 or osc777
	Keys     string            `json:"keys,omitempty"`
	Ignored  []AccountID       `json:"ignored,omitempty"`
	Prefs    map[string]string `json:"prefs,omitempty"` // the games' and the menus' own
}

// Name is a name as it is shown, and as it is compared.
type Name struct{ Shown, Key string }

// ErrNameTaken refuses a name that compares equal to another player's.
var ErrNameTaken = errors.New("the name is taken")

// Day is the UTC day of a moment, as dailies and streaks spell it.
func Day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// IsDay is day == Day(t), without garbage.
func IsDay(day string, t time.Time) bool {
	return string(t.UTC().AppendFormat(make([]byte, 0, len(time.DateOnly)), time.DateOnly)) == day
}

var selectAccount = `SELECT id, name, guest, named, bankroll, bot_money, fresh_starts, code_hash IS NOT NULL, settings,
		watchable, ` + accountStanding + `, kicked_at, created_at, streak, streak_day,
		stars, stars_owed, title, color, skins
		FROM accounts WHERE `

func account(q querier, where string, arg any) (Account, error) {
	return one(q, func(a *Account) []any {
		return []any{
			&a.ID, &a.Name, &a.Guest, &a.Named, &a.Bankroll, &a.BotMoney, &a.FreshStarts, &a.HasCode, asJSON{&a.Settings},
			&a.Watchable, &a.Muted, &a.Banned, asTime{&a.KickedAt}, asTime{&a.CreatedAt}, &a.StreakLength, &a.StreakDay,
			&a.Stars, &a.StarsOwed, &a.Title, &a.Color, asJSON{&a.Skins},
		}
	}, selectAccount+where, arg)
}

func (s *Store) account(where string, arg any) (Account, error) {
	return read(s, func(q querier) (Account, error) { return account(q, where, arg) })
}

// Lock keeps other writers off an account until the commit.
func (t *Tx) Lock(id AccountID) error {
	return require(t, ErrNotFound, `UPDATE accounts SET guest = guest WHERE id = $1`, id)
}

// LockAccount locks an account and reads it.
func (t *Tx) LockAccount(id AccountID) (Account, error) {
	if err := t.Lock(id); err != nil {
		return Account{}, err
	}
	return account(t, `id = $1`, id)
}

// Account finds an account by its ID.
func (s *Store) Account(id AccountID) (Account, error) { return s.account(`id = $1`, id) }

// AccountByName finds an account by its name's Key.
func (s *Store) AccountByName(key string) (Account, error) { return s.account(`name_key = $1`, key) }

// NewAccount describes an account to create. With no Fingerprint it is a guest's.
type NewAccount struct {
	Name        Name
	Named       bool
	Fingerprint string
}

// CreateAccount opens an account with its first money. If the key has one by now, it returns that.
func (s *Store) CreateAccount(n NewAccount) (Account, error) {
	created, err := written(s, func(t *Tx) (Account, error) {
		id, err := value[AccountID](t, `INSERT INTO accounts (name, name_key, guest, named, created_at, seen_at)
			VALUES ($1, $2, $3, $4, $5, $5) RETURNING id`, n.Name.Shown, orNull(n.Name.Key), n.Fingerprint == "", n.Named, t.millis())
		if err == nil && n.Fingerprint != "" {
			err = run(t, `INSERT INTO account_keys VALUES ($1, $2, $3)`, n.Fingerprint, id, t.millis())
		}
		if err == nil {
			err = t.pay(id, payment{amount: OpeningBankroll, reason: "opening"})
		}
		if err != nil {
			return Account{}, err
		}
		return account(t, `id = $1`, id)
	})
	if isDuplicate(err) {
		if existing, err := s.AccountByKey(n.Fingerprint); err == nil {
			return existing, nil
		}
		return Account{}, ErrNameTaken
	}
	return created, err
}

// Rename gives an account a name of the player's choosing. A guest who takes one
// becomes a player, and what they did on this visit joins the boards.
func (s *Store) Rename(id AccountID, name Name) error {
	return s.write(func(t *Tx) error { return rename(t, id, name) })
}

func rename(t *Tx, id AccountID, name Name) error {
	err := require(t, ErrNotFound, `UPDATE accounts SET name = $1, name_key = $2, named = TRUE, guest = FALSE WHERE id = $3`,
		name.Shown, name.Key, id)
	if isDuplicate(err) {
		return ErrNameTaken
	}
	if err != nil {
		return err
	}
	// A guest can try a daily any number of times, so those lines stay unlisted.
	if err := run(t, `UPDATE scores SET listed = TRUE WHERE account_id = $1 AND NOT listed AND board NOT LIKE $2
		AND NOT EXISTS (SELECT 1 FROM matches WHERE id = scores.match_id AND day IS NOT NULL)`, id, PrivateBoard+"%"); err != nil {
		return err
	}
	return announceEverywhere(t, id)
}

// announceEverywhere announces all that shows an account's name or depends on its choices.
func announceEverywhere(t *Tx, id AccountID) error {
	t.announce(id.Topic(), FeedTopic)
	boards, err := column[BoardKey](t, `SELECT board FROM scores WHERE account_id = $1 AND listed`, id)
	if err != nil {
		return err
	}
	for _, board := range boards {
		t.announce(board.Topic())
	}
	races, err := column[string](t, `SELECT race_id FROM racers WHERE account_id = $1 AND state IN ('invited', 'joined', 'ready')`, id)
	if err != nil {
		return err
	}
	for _, race := range races {
		t.announce(RaceTopic(race))
	}
	matches, err := column[string](t, `SELECT match_id FROM seats WHERE account_id = $1 AND state = 'taken'`, id)
	for _, match := range matches {
		t.announce(MatchTopic(match))
	}
	return err
}

// ChangeSettings edits the stored settings, so that two terminals do not undo each other's changes.
func (s *Store) ChangeSettings(id AccountID, change func(*Settings)) error {
	return s.write(func(t *Tx) error {
		a, err := t.LockAccount(id)
		if err != nil {
			return err
		}
		change(&a.Settings)
		t.announce(id.Topic())
		return run(t, `UPDATE accounts SET settings = $1 WHERE id = $2`, asJSON{a.Settings}, id)
	})
}

// SetWatchable lets others watch the account's matches, or not.
func (s *Store) SetWatchable(id AccountID, watchable bool) error {
	return s.write(func(t *Tx) error {
		if err := run(t, `UPDATE accounts SET watchable = $1 WHERE id = $2`, watchable, id); err != nil {
			return err
		}
		return announceEverywhere(t, id)
	})
}

// DeleteAccount removes an account with all that is its alone. Matches with other people stay, nameless.
func (s *Store) DeleteAccount(id AccountID) error {
	left, err := written(s, func(t *Tx) (left bool, err error) {
		if err := announceEverywhere(t, id); err != nil {
			return false, err
		}
		if err := run(t, `DELETE FROM scores WHERE account_id = $1`, id); err != nil {
			return false, err
		}
		if err := deleteLoneRaces(t, id); err != nil {
			return false, err
		}
		// The update keeps a move from coming between this reading and the removal.
		own, err := list(t, func(m *matchLength) []any { return []any{&m.id, &m.seq} }, `UPDATE matches SET listed = FALSE
			WHERE id IN (SELECT match_id FROM seats WHERE account_id = $1)
			AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND account_id <> $1) RETURNING id, seq`, id)
		if err == nil {
			left, err = discardMatches(t, own)
		}
		if err != nil {
			return false, err
		}
		return left, run(t, `DELETE FROM accounts WHERE id = $1`, id)
	})
	if left && err == nil {
		s.startPurge()
	}
	return err
}

// hasAnything is true of a row of accounts that holds something a player would miss.
const hasAnything = `(bankroll <> 10000 OR fresh_starts > 0
	OR EXISTS (SELECT 1 FROM scores WHERE account_id = accounts.id)
	OR EXISTS (SELECT 1 FROM seats WHERE account_id = accounts.id)
	OR EXISTS (SELECT 1 FROM level_marks WHERE account_id = accounts.id)
	OR EXISTS (SELECT 1 FROM goals WHERE account_id = accounts.id)
	OR EXISTS (SELECT 1 FROM packs WHERE owner_id = accounts.id))`

// Holdings counts what an account has.
type Holdings struct {
	Anything                     bool
	Scores, Matches, Packs, Keys int
}

// Holdings counts what an account has.
func (s *Store) Holdings(id AccountID) (Holdings, error) {
	return first(readList(s, func(h *Holdings) []any { return []any{&h.Anything, &h.Scores, &h.Matches, &h.Packs, &h.Keys} }, `
		SELECT `+hasAnything+`,
			(SELECT COUNT(*) FROM scores WHERE account_id = $1 AND expires_at IS NULL),
			(SELECT COUNT(DISTINCT match_id) FROM seats WHERE account_id = $1),
			(SELECT COUNT(*) FROM packs WHERE owner_id = $1),
			(SELECT COUNT(*) FROM account_keys WHERE account_id = $1)
		FROM accounts WHERE id = $1`, id))
}
