package main

import (
	"fmt"
	"strings"
	"testing"

	"arcade.host/arcade/games/dance"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

func TestReportsAreLimited(t *testing.T) {
	t.Parallel()
	s := start(t, "--max-per-ip", "32")
	s.player("mina")
	for i := range 4 {
		pest, _ := s.player(fmt.Sprint("pest", i))
		wantRefusal(t, pest, "report mina "+strings.Repeat("a", 201), "200 characters")
		for range 5 {
			wantSuccess(t, pest.Run("report mina", ""), "Thank you")
		}
		wantRefusal(t, pest, "report mina", "many reports")
		if own := ask[struct{ Reports []struct{ Name string } }](t, pest, "export").Reports; len(own) != 5 || own[0].Name != "mina" {
			t.Errorf("the export holds the reports %v", own)
		}
	}
	neighbour, _ := s.player("neighbour")
	wantRefusal(t, neighbour, "report mina", "many reports")
}

func TestInvitationsToRacesAreLimited(t *testing.T) {
	t.Parallel()
	a := startInner(t, allGames)
	account := func(name string) store.AccountID {
		return must(a.Store.CreateAccount(store.NewAccount{Name: store.Name{Shown: name, Key: name}, Named: true, Fingerprint: name})).ID
	}
	mina := account("mina")
	for i := range store.MaxInvitations + 1 {
		host := account(fmt.Sprint("host", i))
		race := must(a.Races.Open(host, match.Request{Game: dance.Game, Mode: dance.Game.Mode("beat")}))
		if err := a.Races.Invite(host, race, mina); (err != nil) != (i == store.MaxInvitations) {
			t.Errorf("invitation %d: %v", i+1, err)
		}
	}
}
