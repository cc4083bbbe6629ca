// Package speaker keeps the private links at which a browser plays a player's music.
// A link gives sound only, and works on every server of the arcade.
package speaker

import (
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

const (
	// tokenLength holds 50 bits, and is short enough to type.
	tokenLength  = 10
	longestDelay = 200 * time.Millisecond
)

// ErrUnknown refuses a token that is nobody's.
var ErrUnknown = say.No("That speaker link is mistyped or has been replaced. Press m in the game to see yours.",
	"스피커 주소가 틀렸거나 새 주소로 바뀌었습니다. 게임에서 m을 누르면 내 주소가 나옵니다.")

// Service makes and finds the links' tokens.
type Service struct{ store *store.Store }

// New makes the service.
func New(s *store.Store) *Service { return &Service{s} }

// Token returns an account's token. It makes one if there is none, or if the old one is to be replaced.
func (s *Service) Token(id store.AccountID, roundTrip time.Duration, replace bool) (string, error) {
	return s.store.SaveSpeaker(store.Speaker{Account: id, Token: strings.ToLower(rand.Text()[:tokenLength]), Delay: delay(roundTrip)}, replace)
}

// SetRoundTrip tells an account's speaker, if it has one, how far away the player's terminal is now.
func (s *Service) SetRoundTrip(id store.AccountID, roundTrip time.Duration) error {
	return s.store.SetSpeakerDelay(id, delay(roundTrip))
}

// delay holds the music back for as long as a frame takes to arrive, so that the two agree where the player sits.
func delay(roundTrip time.Duration) time.Duration {
	return min(roundTrip/2, longestDelay).Round(2 * time.Millisecond)
}

// Find finds a speaker by its token as typed.
func (s *Service) Find(token string) (store.Speaker, error) {
	token = strings.ToLower(token)
	if len(token) != tokenLength || strings.Trim(token, "abcdefghijklmnopqrstuvwxyz234567") != "" {
		return store.Speaker{}, ErrUnknown
	}
	found, err := s.store.Speaker(token)
	if errors.Is(err, store.ErrNotFound) {
		err = ErrUnknown
	}
	return found, err
}

// Watch calls wake when an account's speaker may have changed. Wake must not block.
func (s *Service) Watch(id store.AccountID, wake func()) (cancel func()) {
	return s.store.Subscribe(id.SpeakerTopic(), wake)
}
