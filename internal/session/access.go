package session

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

// InvitePrefix begins the user name that carries an invite's code. A command could not carry it,
// because the server must know to accept a stranger's key before any command is sent.
const InvitePrefix = "invite-"

var (
	errNetworkBanned = say.No("Your address is banned from this arcade.", "이 주소는 오락실에서 차단되었습니다.")
	errMembersOnly   = say.No("This arcade is for its members. Ask its owner for an invite, or send them your public SSH key.",
		"회원 전용 오락실입니다. 운영자에게 초대를 요청하거나 SSH 공개 키를 보내세요.")
	errInviteNeedsKey = say.No("An invite needs an SSH key. Make one with ssh-keygen, and connect again.",
		"초대를 쓰려면 SSH 키가 필요합니다. ssh-keygen으로 키를 만들고 다시 접속하세요.")
	errWrongInvite = say.No("That invite is mistyped, used or expired.", "초대 코드가 틀렸거나, 이미 쓰였거나, 기한이 지났습니다.")
)

// access is the database's part of who may come in. It is kept in memory, since every handshake asks.
type access struct {
	networks []store.Sanction
	invited  map[string]bool // by fingerprint
}

// followAccess reads the access now, and again after each change. It keeps no goroutine: each notice starts one.
func (r *Router) followAccess() error {
	r.arcade.Moderation.WatchAccess(func() {
		go func() {
			if err := r.reloadAccess(); err != nil {
				r.arcade.Log.Error("the bans could not be read", "error", err)
			}
		}()
	})
	return r.reloadAccess()
}

func (r *Router) reloadAccess() error {
	r.reloading.Lock()
	defer r.reloading.Unlock()
	sanctions, err := r.arcade.Moderation.Sanctions()
	if err != nil {
		return err
	}
	invites, err := r.arcade.Moderation.Invites()
	if err != nil {
		return err
	}
	r.scheduleLifting(sanctions)
	latest := &access{invited: map[string]bool{}, networks: slices.DeleteFunc(sanctions, func(s store.Sanction) bool { return s.Network == "" })}
	for _, invite := range invites {
		latest.invited[invite.Key] = invite.Key != ""
	}
	was := r.access.Swap(latest)

	r.mu.Lock()
	defer r.mu.Unlock()
	for g := range r.sessions {
		if err := r.checkAddress(g.visitor.Address); err != nil {
			g.end(err)
		} else if key := g.visitor.Key; was.invited[key] && !r.isMember(key) {
			g.end(r.arcade.WithContact(errMembersOnly))
		}
	}
	return nil
}

// scheduleLifting sets a timer for the sanction that ends first. Lifting it leads back here.
func (r *Router) scheduleLifting(sanctions []store.Sanction) {
	if r.lifting != nil {
		r.lifting.Stop()
	}
	timed := slices.DeleteFunc(slices.Clone(sanctions), func(s store.Sanction) bool { return s.Until.IsZero() })
	if len(timed) == 0 {
		return
	}
	first := slices.MinFunc(timed, func(a, b store.Sanction) int { return a.Until.Compare(b.Until) })
	r.lifting = time.AfterFunc(first.Until.Sub(r.arcade.Now()), func() {
		const retry = 10 * time.Second
		if r.arcade.Moderation.LiftEnded() != nil { // the heartbeat reports a failing database
			r.reloading.Lock()
			defer r.reloading.Unlock()
			r.lifting.Reset(retry)
		}
	})
}

func (r *Router) checkAddress(address netip.Addr) error {
	for _, ban := range r.access.Load().networks {
		if ban.Prefix().Contains(address) {
			return r.explainBan(errNetworkBanned, ban)
		}
	}
	return nil
}

func (r *Router) explainBan(refusal say.Refusal, ban store.Sanction) error {
	if !ban.Until.IsZero() {
		refusal = say.No("%s The ban ends at %s UTC.", "%s 차단은 %s(UTC)에 풀립니다.").F(refusal.Text, ban.Until.Format(time.DateTime))
	}
	return r.arcade.WithContact(refusal)
}

func (r *Router) isMember(fingerprint string) bool {
	return r.config.Members == nil || r.config.Members.Has(fingerprint) || r.config.Admins.Has(fingerprint) || r.access.Load().invited[fingerprint]
}

// AcceptKey reports whether a key is worth signing in with: it is a member's, or comes with an invite.
func (r *Router) AcceptKey(user, fingerprint string) bool {
	return strings.HasPrefix(user, InvitePrefix) || r.isMember(fingerprint)
}

// checkMember refuses a stranger to a members-only arcade, unless they bring an invite, which it then uses up.
func (r *Router) checkMember(v *account.Visitor) (err error) {
	code, invited := strings.CutPrefix(v.User, InvitePrefix)
	switch {
	case r.isMember(v.Key):
		return nil
	case !invited:
		return r.arcade.WithContact(errMembersOnly)
	case v.Key == "":
		return errInviteNeedsKey
	}
	if refused := v.Guess(func() bool {
		err = r.arcade.Moderation.UseInvite(code, v.Key)
		return !errors.Is(err, store.ErrNotFound)
	}); refused != nil {
		return refused
	}
	if errors.Is(err, store.ErrNotFound) {
		return r.arcade.WithContact(errWrongInvite)
	}
	if err != nil {
		return err
	}
	return r.reloadAccess()
}
