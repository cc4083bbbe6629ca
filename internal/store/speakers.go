package store

import "time"

// Speaker is the private link at which a browser plays an account's music.
type Speaker struct {
	Account AccountID
	Token   string
	Delay   time.Duration // how long a frame takes to reach the player's terminal
}

// SpeakerTopic changes with the account's Speaker.
func (id AccountID) SpeakerTopic() Topic { return "speaker/" + id.Topic() }

// Speaker finds a speaker by its token.
func (s *Store) Speaker(token string) (Speaker, error) {
	return first(readList(s, func(sp *Speaker) []any { return []any{&sp.Account, &sp.Token, asDuration{&sp.Delay}} },
		`SELECT account_id, token, delay FROM speakers WHERE token = $1`, token))
}

// SaveSpeaker stores a speaker and returns its token. An account that has one keeps its old token, unless replace is set.
func (s *Store) SaveSpeaker(sp Speaker, replace bool) (token string, err error) {
	return written(s, func(t *Tx) (string, error) {
		t.announce(sp.Account.SpeakerTopic())
		return value[string](t, `INSERT INTO speakers VALUES ($1, $2, $3) ON CONFLICT (account_id) DO UPDATE
			SET delay = excluded.delay, token = CASE WHEN $4 THEN excluded.token ELSE speakers.token END RETURNING token`,
			sp.Account, sp.Token, sp.Delay.Milliseconds(), replace)
	})
}

// SetSpeakerDelay changes the delay of an account's speaker. It writes nothing if there is none, or if the delay is that already.
func (s *Store) SetSpeakerDelay(id AccountID, delay time.Duration) error {
	stale, err := readColumn[AccountID](s, `SELECT account_id FROM speakers WHERE account_id = $1 AND delay <> $2`, id, delay.Milliseconds())
	if len(stale) == 0 {
		return err
	}
	return s.write(func(t *Tx) error {
		t.announce(id.SpeakerTopic())
		return run(t, `UPDATE speakers SET delay = $1 WHERE account_id = $2`, delay.Milliseconds(), id)
	})
}
