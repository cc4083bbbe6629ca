package command

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/pushpush"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/store"
)

// These tests call the commands directly, so that minutes can pass on synctest's clock.

const (
	upload = "packs add pushpush mine"
	level  = "#####\n#@$.#\n#####\n"
)

type rig struct {
	*Set
	t       *testing.T
	players int
	told    atomic.Value // the last line on standard error
}

func (r *rig) Write(line []byte) (int, error) {
	r.told.Store(string(line))
	return len(line), nil
}

func withRig(t *testing.T, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		log := slog.New(slog.DiscardHandler)
		db, err := store.Open(store.Config{File: filepath.Join(t.TempDir(), "arcade.db"), Log: log})
		if err != nil {
			t.Fatal(err)
		}
		a := arcade.New(db, arcade.Config{Games: []*games.Game{pushpush.Game}, LimitAddresses: true, Log: log})
		defer a.Close()
		test(&rig{Set: New(a), t: t})
	})
}

// player arrives from 192.0.2.host with a key of their own.
func (r *rig) player(host byte) *account.Visitor {
	r.players++
	return r.Accounts.Arrive(account.Origin{Key: fmt.Sprint("key", r.players), Address: netip.AddrFrom4([4]byte{192, 0, 2, host})})
}

// start runs a command until it ends or has to wait. Its result comes on the channel.
func (r *rig) start(ctx context.Context, v *account.Visitor, line string, in io.Reader, out io.Writer) <-chan error {
	result := make(chan error, 1)
	go func() {
		result <- r.Run(ctx, &session.Session{Visitor: v, Args: strings.Fields(line), In: in, Out: out, Err: r})
	}()
	synctest.Wait()
	return result
}

// want runs a command that must not wait, and must be refused with these words or, given none, succeed.
func (r *rig) want(v *account.Visitor, line, refusal string) {
	r.t.Helper()
	select {
	case err := <-r.start(r.t.Context(), v, line, strings.NewReader(level), io.Discard):
		if (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
			r.t.Errorf("%s: %v, want %q", line, err, refusal)
		}
	default:
		r.t.Fatalf("%s had to wait", line)
	}
}

// stall begins an upload whose file never ends.
func (r *rig) stall(v *account.Visitor) <-chan error {
	rest, sender := io.Pipe()
	r.t.Cleanup(func() { _ = sender.Close() })
	return r.start(r.t.Context(), v, upload, io.MultiReader(strings.NewReader(level), rest), io.Discard)
}

func TestUploadsAreLimitedInNumberAndTime(t *testing.T) {
	withRig(t, func(r *rig) {
		mina, began := r.player(0), time.Now()
		stalled := []<-chan error{r.stall(mina)}
		for host := range byte(7) {
			stalled = append(stalled, r.stall(r.player(1+host)))
		}
		r.want(r.player(99), upload, "Too many files")
		for _, result := range stalled {
			if err := <-result; err == nil || !strings.Contains(err.Error(), "within a minute") || time.Since(began) != time.Minute {
				r.t.Errorf("after %v: %v", time.Since(began), err)
			}
		}
		r.want(mina, "packs show pushpush mine", "no pack named")
		r.want(mina, upload, "")
	})
}

func TestOneAddressCannotTakeEveryUploadPlace(t *testing.T) {
	withRig(t, func(r *rig) {
		var stalled []<-chan error
		for range 8 {
			stalled = append(stalled, r.stall(r.player(1)))
		}
		r.want(r.player(2), upload, "")
		for _, result := range stalled {
			if <-result == nil {
				r.t.Error("a file with no end was taken")
			}
		}
	})
}

func TestLargeUploadsSlowTheNextUploadAndNothingElse(t *testing.T) {
	var large strings.Builder // 100 levels of 100 by 100 squares, which are stored as a megabyte
	for n := range 100 {
		const empty = "#98-#|"
		fmt.Fprintf(&large, "100#|%s#%d-@$.%d-#|%s100#\n\n", strings.Repeat(empty, n/90), 1+n%90, 94-n%90, strings.Repeat(empty, 97-n/90))
	}
	withRig(t, func(r *rig) {
		r.player(1).Payer().Spend(budget.Packs, 8<<20) // the address's burst
		mina, began := r.player(1), time.Now()
		if err := <-r.start(r.t.Context(), mina, upload, strings.NewReader(large.String()), io.Discard); err != nil || time.Since(began) > 0 {
			r.t.Fatalf("after %v: %v", time.Since(began), err)
		}
		next := r.start(r.t.Context(), r.player(1), upload, strings.NewReader(level), io.Discard)
		if told := fmt.Sprint(r.told.Load()); !strings.Contains(told, "goes on in 4 s") {
			r.t.Errorf("the next upload at that address was told %q", told)
		}
		r.want(mina, "scores pushpush", "")
		r.want(r.player(2), upload, "")
		if err := <-next; err != nil || time.Since(began).Round(time.Second) != 4*time.Second {
			r.t.Errorf("after %v: %v", time.Since(began), err)
		}
	})
}

func TestUploadsThatNeverComeHoldUpNoReader(t *testing.T) {
	withRig(t, func(r *rig) {
		for range 4 {
			r.stall(r.player(1))
		}
		r.want(r.player(1), "scores pushpush", "")
		time.Sleep(3 * time.Minute)
	})
}

func TestLargeAnswersToOneAddressTakeTurns(t *testing.T) {
	const show = "packs show pushpush starter"
	withRig(t, func(r *rig) {
		var unread []io.Closer
		for range 2 {
			reader, out := io.Pipe()
			unread = append(unread, reader)
			r.start(r.t.Context(), r.player(1), show, nil, out)
		}
		ctx, hangUp := context.WithCancel(r.t.Context())
		patient, impatient := r.start(r.t.Context(), r.player(1), show, nil, io.Discard), r.start(ctx, r.player(1), show, nil, io.Discard)
		r.want(r.player(1), "whoami", "")
		r.want(r.player(2), show, "")
		if hangUp(); <-impatient == nil || len(patient) > 0 {
			r.t.Error("a third answer was begun while two lay unread")
		}
		time.Sleep(time.Second)
		if synctest.Wait(); !strings.Contains(fmt.Sprint(r.told.Load()), "Waiting") {
			r.t.Errorf("after a second in the queue, the client was told %q", r.told.Load())
		}
		for _, reader := range unread {
			_ = reader.Close()
		}
		if err := <-patient; err != nil {
			r.t.Error(err)
		}
	})
}

func TestExportsAreLimitedForEachAccount(t *testing.T) {
	withRig(t, func(r *rig) {
		mina, juno := r.player(1), r.player(1)
		r.want(mina, "name mina", "")
		r.want(juno, "name juno", "")
		for range 5 {
			r.want(mina, "export", "")
		}
		r.want(mina, "export", "too often")
		r.want(juno, "export", "")
		time.Sleep(time.Minute + time.Second)
		r.want(mina, "export", "")
		r.want(mina, "export", "too often")
	})
}
