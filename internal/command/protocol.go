package command

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

var (
	errLongLine  = say.No("That line is longer than %s bytes.", "줄이 %s바이트보다 깁니다.").F(say.Number(maxLine))
	errEmptyLine = say.No("That line has no move.", "그 줄에는 수가 없습니다.")
	errNotText   = say.No("A move is UTF-8 text without control characters.", "수는 제어 문자가 없는 UTF-8 글이어야 합니다.")
	errBadSeq    = say.No("Write @SEQ MOVE, where SEQ is the seq of the last object.", "@SEQ MOVE 꼴로 쓰세요. SEQ는 마지막 객체의 seq입니다.")
	errIdle      = say.No("Nothing has happened for too long. Your match is saved: run the command again.",
		"오랫동안 아무 일도 없었습니다. 게임은 저장되어 있으니 명령을 다시 실행하세요.")
)

type matchJSON struct {
	Match    string           `json:"match"`
	Game     string           `json:"game"`
	Mode     string           `json:"mode"`
	Seat     games.Seat       `json:"seat"`
	Seq      int              `json:"seq"`
	Moves    []games.Move     `json:"moves"`
	View     any              `json:"view"`
	Over     bool             `json:"over"`
	Result   []games.Standing `json:"result,omitempty"`
	Waiting  bool             `json:"waiting,omitempty"`
	Code     string           `json:"code,omitempty"`
	Players  []seatJSON       `json:"players"`
	SeedHash string           `json:"seed_hash"`
	Seed     string           `json:"seed,omitempty"`
}

type seatJSON struct {
	Name string `json:"name,omitempty"` // of a person; a free seat has none
	CPU  string `json:"cpu,omitempty"`
	Bot  bool   `json:"bot,omitempty"`
}

type refusalJSON struct {
	Error   string `json:"error"`
	Seq     int    `json:"seq"`
	Pending bool   `json:"pending,omitempty"` // a move is in doubt, and the next match object settles that
}

func describeMatch(s match.Snapshot) matchJSON {
	return matchJSON{
		Match: s.ID, Game: s.Game.ID, Mode: s.Mode, Seat: s.Seat, Seq: s.Seq, Moves: append([]games.Move{}, s.Moves...), View: s.View,
		Over: s.Over(), Result: s.Result, Waiting: s.Waiting, Code: s.Code, Players: describeSeats(s), SeedHash: s.SeedHash, Seed: s.Seed,
	}
}

func describeSeats(s match.Snapshot) []seatJSON {
	seats := make([]seatJSON, len(s.Seats))
	for i, seat := range s.Seats {
		seats[i] = seatJSON{Name: seat.Name, CPU: s.Setup.Seats[i], Bot: seat.Bot}
	}
	if s.House {
		seats[0].CPU = "house"
	}
	return seats
}

// dialogue is the play protocol on one open match.
type dialogue struct {
	*Set
	call    *Call
	account store.AccountID
	handle  *match.Handle
	woken   <-chan struct{}

	shown match.Snapshot // the last that the client was sent
	fate  match.Fate
}

func (d *dialogue) run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines := make(chan inputLine)
	go readLines(ctx, d.call.In, lines)

	err := d.catchUp()
	for err == nil && !d.shown.Over() {
		var idle <-chan time.Time
		if d.call.Idle > 0 {
			idle = time.After(d.call.Idle)
		}
		select {
		case l, open := <-lines:
			if !open {
				return ctx.Err()
			}
			if err = d.call.Visitor.Payer().Wait(ctx); err == nil {
				err = d.answer(l)
			}
		case <-d.woken:
			err = d.catchUp()
		case <-idle:
			return errIdle
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if err == nil && d.shown.GameMode.Table {
		_ = d.Host.MarkSeen(d.shown.ID, d.account) // at worst the lobby tells of the result again
	}
	return err
}

// catchUp sends the match if it has changed. Someone coming or going wakes a handle too, but is no change.
func (d *dialogue) catchUp() error {
	snapshot, err := d.handle.Snapshot()
	if err != nil {
		return err
	}
	return d.showIfNew(snapshot)
}

func (d *dialogue) showIfNew(snapshot match.Snapshot) error {
	// A move that was in doubt and turns out lost changes nothing, but the program is waiting to hear that.
	settled := d.fate == match.Unknown && snapshot.Fate != match.Unknown
	if d.fate = snapshot.Fate; d.shown.ID != "" && snapshot.Seq <= d.shown.Seq && !snapshot.Over() && !settled {
		return nil
	}
	return d.show(snapshot)
}

func (d *dialogue) show(snapshot match.Snapshot) error {
	d.shown, d.fate = snapshot, snapshot.Fate
	return d.call.encode(describeMatch(snapshot))
}

// answer sends exactly one object for a line.
func (d *dialogue) answer(l inputLine) error {
	move, seq, err := l.move()
	if err != nil {
		return d.refuse(err)
	}
	snapshot, err := d.handle.Play(move, seq)
	switch {
	case err == nil:
		return d.show(snapshot)
	case snapshot.ID == "":
		return errors.Join(d.refuse(err), err) // the match cannot go on
	case snapshot.Waiting && move == games.Resign && (seq == match.AnySeq || seq == snapshot.Seq):
		return d.leave(snapshot)
	}
	// What made the move stale or late is still news, and the refusal's seq must not run ahead of it.
	if snapshot.Over() {
		return errors.Join(d.refuse(err), d.show(snapshot))
	}
	return errors.Join(d.showIfNew(snapshot), d.refuse(err))
}

// leave gives up a seat at a table where play has not begun. Nobody wins or loses.
func (d *dialogue) leave(snapshot match.Snapshot) error {
	if err := d.Host.GiveUp(d.account, snapshot.ID); err != nil {
		return d.refuse(err)
	}
	if begun, err := d.handle.Snapshot(); err == nil && !begun.Waiting {
		return d.show(begun) // the last seat was taken just before, so this was a resignation
	}
	snapshot.Seq++
	snapshot.Waiting, snapshot.Code = false, ""
	snapshot.Result = slices.Repeat([]games.Standing{{Outcome: games.Done}}, len(snapshot.Seats))
	return d.show(snapshot)
}

func (d *dialogue) refuse(why error) error {
	if !say.IsRefusal(why) {
		d.Log.Error("a move failed", "match", d.shown.ID, "error", why)
	}
	return d.call.encode(refusalJSON{say.Reason(why).In(d.call.Lang), d.shown.Seq, d.fate == match.Unknown})
}

// inputLine is one line of input. Of one that is too long, nothing is kept.
type inputLine struct {
	text    string
	tooLong bool
}

func readLines(ctx context.Context, in io.Reader, lines chan<- inputLine) {
	defer close(lines)
	reader := bufio.NewReaderSize(in, 512)
	for {
		var text []byte
		part, err := reader.ReadSlice('\n')
		for ; ; part, err = reader.ReadSlice('\n') {
			if len(text) <= maxLine+len("\r\n") {
				text = append(text, part...)
			}
			if !errors.Is(err, bufio.ErrBufferFull) {
				break
			}
		}
		// The last line needs no newline.
		if err != nil && (len(text) == 0 || !errors.Is(err, io.EOF)) {
			return
		}
		l := inputLine{text: strings.TrimSuffix(strings.TrimSuffix(string(text), "\n"), "\r")}
		if len(l.text) > maxLine {
			l = inputLine{tooLong: true}
		}
		select {
		case lines <- l:
		case <-ctx.Done():
			return
		}
	}
}

func (l inputLine) move() (move games.Move, seq int, err error) {
	text, seq := strings.TrimSpace(strings.ReplaceAll(strings.TrimPrefix(l.text, "\ufeff"), "\t", " ")), match.AnySeq
	if rest, guarded := strings.CutPrefix(text, "@"); guarded {
		digits, rest, _ := strings.Cut(rest, " ")
		if seq, err = strconv.Atoi(digits); err != nil || seq < 0 {
			return "", 0, errBadSeq
		}
		text = strings.TrimSpace(rest)
	}
	switch {
	case l.tooLong:
		return "", 0, errLongLine
	case text == "":
		return "", 0, errEmptyLine
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		return "", 0, errNotText
	}
	return games.Move(text), seq, nil
}
