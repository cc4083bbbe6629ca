// Package broadcast is what admins tell everyone at once: the message of the day, an announcement, or the countdown
// to a restart. Each server keeps the last two in memory, so that a screen can ask on every frame.
package broadcast

import (
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// shownFor is how long an announcement stays on the screens.
const shownFor = time.Minute

// ErrDraining refuses a new match during a drain.
var ErrDraining = say.No("The arcade is about to restart, so no new match can begin. Try again in a few minutes.",
	"곧 오락실이 다시 시작되어 새 게임을 열 수 없습니다. 몇 분 뒤에 다시 시도하세요.")

// Announcement is an admin's words to everyone.
type Announcement struct {
	Text string    `json:"text"`
	At   time.Time `json:"at"`
}

// Drain is the time before a restart. It binds only the servers that were running when it began.
type Drain struct {
	Began    time.Time `json:"began"`
	ClosesAt time.Time `json:"closes_at"`
}

// State is what is being told at one moment.
type State struct {
	Announcement Announcement
	Drain        Drain
	Closed       bool // the drain has run out
}

// Draining reports whether a restart is coming.
func (s State) Draining() bool { return !s.Drain.ClosesAt.IsZero() }

// Line is what every screen shows now, if anything, and how soon that changes by itself, or 0.
func (s State) Line(now time.Time, guest bool) (text say.Text, changesIn time.Duration) {
	if left := s.Announcement.At.Add(shownFor).Sub(now); left > 0 {
		text, changesIn = say.Raw(s.Announcement.Text), left
	}
	if !s.Draining() {
		return text, changesIn
	}
	left := max(s.Drain.ClosesAt.Sub(now), 1)
	countdown, step := say.T("Restart in %d s.", "%d초 뒤 재시작."), time.Second
	if left > time.Minute {
		countdown, step = say.T("Restart in %d min.", "%d분 뒤 재시작."), time.Minute
	}
	advice := say.T("Your matches will wait.", "게임은 보관됩니다.")
	if guest {
		advice = say.T("Keep your progress in the profile.", "프로필에서 기록을 보관하세요.")
	}
	if next := max((left-1)%step+1, 50*time.Millisecond); changesIn == 0 || next < changesIn {
		changesIn = next
	}
	return say.Join(" ", countdown.F(int((left+step-1)/step)), advice, text), changesIn
}

// Service follows the broadcasts for one process.
type Service struct {
	store *store.Store
	log   *slog.Logger
	state atomic.Pointer[State]

	reloading sync.Mutex
	over      time.Time // when the drain began that this server was restarted for
	timer     *time.Timer

	mu       sync.Mutex
	watchers map[*func()]bool
}

// New makes a service that has nothing to tell until Start.
func New(s *store.Store, log *slog.Logger) *Service {
	b := &Service{store: s, log: log, watchers: map[*func()]bool{}}
	b.state.Store(&State{})
	return b
}

// Start begins following the database.
func (b *Service) Start() error {
	last, err := b.lastDrain()
	if err != nil {
		return err
	}
	b.over = last.Began
	b.store.Subscribe(store.BroadcastTopic, func() { go b.reload() })
	b.reload()
	return nil
}

// Current returns the state without waiting for anything.
func (b *Service) Current() State { return *b.state.Load() }

// MayStart refuses a new match during a drain.
func (b *Service) MayStart() error {
	if b.Current().Draining() {
		return ErrDraining
	}
	return nil
}

// Watch calls wake after each change of the state. Wake must not block.
func (b *Service) Watch(wake func()) (cancel func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.watchers[&wake] = true
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.watchers, &wake)
	}
}

func (b *Service) reload() {
	b.reloading.Lock()
	defer b.reloading.Unlock()
	var state State
	if err := errors.Join(b.read(store.Announcement, &state.Announcement), b.read(store.Drain, &state.Drain)); err != nil {
		b.log.Warn("the announcements could not be read", "error", err)
		state = b.Current()
	}
	if state.Drain.Began.Equal(b.over) {
		state.Drain = Drain{}
	}
	if b.timer != nil {
		b.timer.Stop()
	}
	left := state.Drain.ClosesAt.Sub(b.store.Now())
	if state.Closed = state.Draining() && left <= 0; left > 0 {
		b.timer = time.AfterFunc(left, b.reload)
	}
	was := b.state.Swap(&state)
	if *was == state {
		return
	}
	if state.Closed && !was.Closed {
		b.log.Warn("drained: only admins get in until a restart, or `admin drain --cancel`")
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for wake := range b.watchers {
		(*wake)()
	}
}

// Announce tells everyone something that has been cleaned already.
func (b *Service) Announce(act store.Act, text string) error {
	return b.write(act, store.Announcement, Announcement{text, b.store.Now().UTC()})
}

// Message reads the message of the day, which the lobby gets with the feed.
func (b *Service) Message() (string, error) { return b.store.Property(store.MessageOfTheDay) }

// SetMessage replaces the message of the day with text that has been cleaned already.
func (b *Service) SetMessage(act store.Act, text string) error { return b.store.SetMessage(act, text) }

func (b *Service) read(name store.Property, into any) error {
	text, err := b.store.Property(name)
	if err != nil || text == "" {
		return err
	}
	return json.Unmarshal([]byte(text), into)
}

func (b *Service) write(act store.Act, name store.Property, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return b.store.SetProperty(act, name, string(text))
}
