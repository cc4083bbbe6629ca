package store

import (
	"fmt"
	"testing"

	"arcade.host/arcade/games"
)

func TestOneKeyMakesOneAccount(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		want(t, "answers", together(t, 8, nil, func(i int) error {
			name := fmt.Sprint("name", i)
			return failure(f.CreateAccount(NewAccount{Name: Name{name, name}, Fingerprint: "key"}))
		}), 8)
		want(t, "accounts", must(f.Census()).Accounts, 1)
		a := must(f.AccountByKey("key"))
		want(t, "bankroll", a.Bankroll, OpeningBankroll)
		wantFailure(t, failure(f.CreateAccount(NewAccount{Name: Name{"Other", a.Name}, Fingerprint: "other"})), "taken")
		wantFailure(t, f.Rename(f.player("bob"), Name{"Other", a.Name}), "taken")
		f.wantBalanced()
	})
}

func TestKeysCodesAndSettings(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, bob := f.player("ann"), f.player("bob")
		wantFailure(t, f.RemoveKey(ann, "key of ann"), "nothing else opens")
		check(f.MoveKey("key of bob", ann))
		want(t, "the moved key opens", must(f.AccountByKey("key of bob")).ID, ann)
		want(t, "keys left behind", len(must(f.Keys(bob))), 0)
		check(f.RemoveKey(ann, "key of ann"))
		check(f.SetCode(ann, "old"))
		check(f.SetCode(ann, "new"))
		want(t, "a replaced code", failure(f.AccountByCode("old")), ErrNotFound)
		want(t, "the new code opens", must(f.AccountByCode("new")).ID, ann)
		for i := range MaxKeys {
			check(f.MoveKey(fmt.Sprint(i), bob))
		}
		wantFailure(t, f.MoveKey("one more", bob), "too many keys")

		together(t, 8, nil, func(i int) error {
			return f.ChangeSettings(ann, func(s *Settings) { s.Ignored = append(s.Ignored, AccountID(i)) })
		})
		want(t, "changes kept", len(must(f.Account(ann)).Settings.Ignored), 8)
	})
}

func TestTextThatNoNameCanHoldFindsNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		for _, typed := range []string{"a\x00b", "\xff", "' OR 1=1 --"} {
			want(t, "match", failure(f.Match(typed)), ErrNotFound)
			want(t, "table", failure(f.TableByCode(typed)), ErrNotFound)
			want(t, "pack", f.RemovePack(1, "toy", typed), ErrNotFound)
		}
	})
}

func TestGuestJoinsTheBoardsOnceKept(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		guest := f.guest()
		f.guest() // guests may share a name
		f.score(guest, "best", 50)
		private := f.draft("level", guest)
		private.Setup.Source, private.Setup.Items = games.Private, []games.Item{{Data: "mine"}}
		f.end(f.create(private), games.Entry{Board: "level", Score: 5})
		want(t, "a guest's board", f.board(toyBoard("best"), true), "")
		want(t, "a guest's rank", must(f.OwnLine(toyBoard("best"), false, guest)).Rank, 0)
		want(t, "a guest's news", len(must(f.Posts(9, RecordPost))), 0)

		check(f.KeepGuest(guest, Name{"ann", "ann"}, "code"))
		want(t, "the board", f.board(toyBoard("best"), false), "ann 50")
		want(t, "a private level's board", f.board(PrivateBoard+toyBoard("level/"+private.Setup.Items[0].Key()), true), "")
		want(t, "still a guest", must(f.AccountByCode("code")).Guest, false)
	})
}

func TestDeletionLeavesOnlySharedMatches(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		bob, ann := f.player("bob"), f.player("ann")
		want(t, "a new account", must(f.Holdings(ann)), Holdings{Keys: 1})
		solo := f.score(ann, "best", 1)
		shared := f.end(f.start("table", ann, bob), games.Entry{Board: "rating"}, games.Entry{Seat: 1, Board: "rating"})
		must(f.SavePack(ann, "toy", games.Pack{Name: "mine"}))
		check(f.Chat(ann, "hello"))
		want(t, "holdings", must(f.Holdings(ann)), Holdings{Anything: true, Scores: 2, Matches: 2, Packs: 1, Keys: 1})

		check(f.DeleteAccount(ann))
		want(t, "her key", failure(f.AccountByKey("key of ann")), ErrNotFound)
		want(t, "her solo match", f.exists(solo), false)
		want(t, "her seat", must(f.Match(shared.ID)).Seats[0].Name, "")
		want(t, "ratings", f.board(toyBoard("rating"), true), "bob 1184")
		want(t, "posts", len(must(f.Posts(9, ChatPost, RecordPost))), 0)
		want(t, "packs", len(must(f.Packs(ann))), 0)
		want(t, "an ID is given again", f.player("ann") == ann, false)
	})
}

func TestPacksAreTheirOwnersUntilPublished(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		ann, bob := f.player("ann"), f.player("bob")
		for i := range MaxPacks {
			must(f.SavePack(ann, "toy", games.Pack{Name: fmt.Sprint("pack", i)}))
		}
		wantFailure(t, failure(f.SavePack(ann, "toy", games.Pack{Name: "more"})), "no room")
		pack := games.Pack{Name: "pack0", Items: []games.Item{{Data: "낱말"}}}
		must(f.SavePack(ann, "toy", pack))
		want(t, "bob's packs", len(must(f.Packs(bob))), 0)
		want(t, "bob removes hers", f.RemovePack(bob, "toy", "pack0"), ErrNotFound)

		check(f.PublishPack(Act{}, "toy", games.Pack{Name: "pack0"}))
		check(f.PublishPack(Act{}, "toy", pack))
		published := must(f.Packs(bob))
		want(t, "published", len(published), 1)
		want(t, "its items", must(f.Pack(published[0].ID)).Items, pack.Items)
		check(f.UnpublishPack(Act{}, "toy", "pack0"))
		want(t, "ann's packs", len(must(f.Packs(ann))), MaxPacks)
	})
}
