// Package account turns a connection into a player: names, guests, sign-in codes and a player's own data.
package account

import (
	"errors"
	"net/netip"
	"time"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// Service is the part that all connections share.
type Service struct {
	store *store.Store
	host  *match.Host
	stars *stars.Service

	limitAddresses bool
	newAccounts    *Limit[netip.Prefix]
	wrongCodes     *Limit[netip.Prefix]
	budgets        *budget.Budgets
}

// NewService makes the service. Without limitAddresses, nothing is limited by address.
func NewService(s *store.Store, host *match.Host, stars *stars.Service, limitAddresses bool) *Service {
	var budgets *budget.Budgets
	if host != nil {
		budgets = host.Budgets
	}
	return &Service{budgets: budgets,
		store: s, host: host, stars: stars, limitAddresses: limitAddresses,
		newAccounts: NewLimit[netip.Prefix](100, 2*time.Minute), // enough for three classrooms behind one address
		wrongCodes:  NewLimit[netip.Prefix](20, 30*time.Second),
	}
}

// Find finds a player by name, as typed. It finds no guest.
func (s *Service) Find(name string) (store.Account, error) {
	if parsed, err := ParseName(name); err == nil {
		if a, err := s.store.AccountByName(parsed.Key); !a.Guest && !errors.Is(err, store.ErrNotFound) {
			return a, err
		}
	}
	return store.Account{}, say.No("There is no player named %s.", "%s(이)라는 플레이어가 없습니다.").F(plain.Clip(name, NameWidth))
}
