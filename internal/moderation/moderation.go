// Package moderation keeps order: it takes players' reports, and does what admins decide about players.
// Each change takes a store.Act, the line of the audit trail that is committed with it.
package moderation

import (
	"errors"
	"log/slog"
	"net/netip"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

// echoLength is the most of an admin's own words that a refusal repeats.
const echoLength = 48

// Service is the moderation of one process.
type Service struct {
	store    *store.Store
	accounts *account.Service
	host     *match.Host
	log      *slog.Logger

	reportsByAccount *account.Limit[store.AccountID]
	reportsByNetwork *account.Limit[netip.Prefix] // nil if nothing is limited by address
}

// New makes the service.
func New(s *store.Store, accounts *account.Service, host *match.Host, limitAddresses bool, log *slog.Logger) *Service {
	m := &Service{store: s, accounts: accounts, host: host, log: log, reportsByAccount: account.NewLimit[store.AccountID](5, 10*time.Minute)}
	if limitAddresses {
		m.reportsByNetwork = account.NewLimit[netip.Prefix](20, 10*time.Minute)
	}
	return m
}

// Status is the arcade at a glance.
type Status struct {
	Online, Reports           int
	ChatClosed, SignUpsClosed bool
}

// Status counts the players on every server and the reports that wait, and says what is closed.
func (m *Service) Status() (Status, error) {
	online, onlineErr := m.store.Online()
	reports, reportsErr := m.store.OpenReports()
	chat, chatErr := m.store.Property(store.ChatClosed)
	signUps, signUpsErr := m.store.Property(store.SignUpsClosed)
	return Status{online, reports, chat != "", signUps != ""}, errors.Join(onlineErr, reportsErr, chatErr, signUpsErr)
}

// Feature is something that admins can close for a while.
type Feature store.Property

// The features.
const (
	Chat    = Feature(store.ChatClosed)
	SignUps = Feature(store.SignUpsClosed)
)

// SetClosed closes a feature on every server, or opens it again.
func (m *Service) SetClosed(act store.Act, feature Feature, closed bool) error {
	value := ""
	if closed {
		value = "closed"
	}
	return m.store.SetProperty(act, store.Property(feature), value)
}

// Audit lists what admins have done, the newest first.
func (m *Service) Audit(limit int) ([]store.Act, error) { return m.store.Audit(limit) }

// ifMissing turns the store's ErrNotFound into a refusal that says what was missing.
func ifMissing(err error, refusal say.Refusal) error {
	if errors.Is(err, store.ErrNotFound) {
		return refusal
	}
	return err
}

func errNotListed(list string) say.Refusal {
	return say.No("Nothing was changed: not every number is in `admin %s`.", "바뀐 것이 없습니다. `admin %s`에 없는 번호가 있습니다.").F(list)
}
