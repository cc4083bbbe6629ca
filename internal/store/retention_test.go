package store

import (
	"fmt"
	"testing"
	"time"
)

func (f *fixture) rows(from string) int {
	return must(first(readColumn[int](f.Store, `SELECT COUNT(*) FROM `+from)))
}

func TestAddressesReportsInvitesTalkAndRacesExpire(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, bob := f.player("ann"), f.player("bob")
		for i := range 7 {
			check(f.write(func(t *Tx) error { return noteAddress(t, ann, fmt.Sprint("192.0.2.", i)) }))
		}
		check(f.AddReport(bob, must(f.Account(ann)), "rude"))
		check(f.AddRemark("room", Remark{Account: ann, Text: "hello"}))
		for _, code := range []string{"used", "unused"} {
			check(f.AddInvite(Act{}, code, "", f.Now().Add(7*day)))
		}
		check(f.UseInvite("used", "key of bob"))
		for _, started := range []bool{false, true} {
			check(f.CreateRace(Race{ID: fmt.Sprint(started), Game: toy.ID}, Course{}, ann, func(_ *Tx, r *Race) error {
				r.Started, r.Racers = started, []Racer{{Kind: PersonRacer, Account: ann, State: RacerReady}}
				return nil
			}))
		}

		began := f.Now()
		for _, step := range []struct {
			days int
			want string
		}{
			{0, "2 races, 1 talk, 5 addresses, 2 invites, 1 reports"},
			{1, "1 races, 1 talk, 5 addresses, 2 invites, 1 reports"},
			{7, "0 races, 0 talk, 5 addresses, 2 invites, 1 reports"},
			{30, "0 races, 0 talk, 0 addresses, 2 invites, 1 reports"},
			{37, "0 races, 0 talk, 0 addresses, 1 invites, 1 reports"},
			{90, "0 races, 0 talk, 0 addresses, 1 invites, 0 reports"},
		} {
			f.pass(began.AddDate(0, 0, step.days).Add(time.Minute).Sub(f.Now()))
			check(f.Sweep(t.Context(), f.Now()))
			want(t, fmt.Sprint("after ", step.days, " days"), fmt.Sprintf("%d races, %d talk, %d addresses, %d invites, %d reports",
				f.rows("races"), f.rows("posts WHERE kind = 'talk'"), f.rows("addresses"), f.rows("invites"), f.rows("reports")), step.want)
		}
	})
}
