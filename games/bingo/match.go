package bingo

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

const (
	nobody games.Seat = -1

	cpuPause    = 1900 * time.Millisecond // long enough to follow the call before
	maxTimeouts = 3                       // in a row

	timeout games.Move = "timeout" // the Clock's
)

var errFilled = say.No("Your board is already filled.", "이미 판을 다 채웠습니다.")

// side is one seat's board.
type side struct {
	words    []string // nil until it is filled
	draft    []string // what the clock starts from, if the time to fill runs out
	marked   cells
	timeouts int
	out      bool // resigned, or missed too many turns
}

// call is a word called, and the cell that it marked on each seat's board: from 1, or 0 for none.
type call struct {
	Seat  games.Seat `json:"seat"`
	Word  string     `json:"word"`
	Cells []int      `json:"cells"`
}

// helped reports whether the call marked a cell for a seat other than the caller's.
func (c call) helped(seat games.Seat) bool { return c.Seat != seat && c.Cells[seat] > 0 }

// match plays every mode. A duel (classic or versus) has a pool that both sides see, and a party has a topic.
type match struct {
	setup   games.Setup
	size    int // of a board, and so the lines that win
	pool    []word
	lexicon lexicon
	topic   *topic   // nil in a duel
	example []string // the board that Moves offers
	chance  *games.Rand

	fillTime, callTime time.Duration // 0 if no clock runs

	sides []side
	turn  games.Seat    // nobody until every board is filled
	since time.Duration // the start of the turn
	calls []call
}

func newMatch(setup games.Setup, seed games.Seed) (games.State, error) {
	m := &match{setup: setup, chance: seed.Rand(), sides: make([]side, len(setup.Seats)), turn: nobody}
	if setup.Mode == classicMode || setup.Mode == versusMode {
		return m, m.setUpDuel()
	}
	return m, m.setUpParty(seed)
}

func (m *match) area() int { return m.size * m.size }

// completed is a draft, or an empty board if there is none, with words of the pool at random in its empty cells.
func (m *match) completed(draft []string, chance *games.Rand) []string {
	spare := slices.DeleteFunc(names(m.pool), func(name string) bool { return slices.Contains(draft, name) })
	games.Shuffle(chance, spare)
	board := make([]string, m.area())
	copy(board, draft)
	for cell := range board {
		if board[cell] == "" {
			board[cell], spare = spare[0], spare[1:]
		}
	}
	return board
}

func callMove(cell int) games.Move        { return games.Move("call " + strconv.Itoa(cell+1)) }
func fillMove(board []string) games.Move  { return games.Move("fill " + strings.Join(board, ",")) }
func draftMove(board []string) games.Move { return games.Move("draft " + strings.Join(board, ",")) }

func (m *match) Apply(seat games.Seat, move games.Move, at time.Duration) (games.Effect, error) {
	text := string(move)
	if m.setup.Rules < rulesWithMarks {
		text = withoutMarks(text)
	}
	var err error
	// The move is cleaned as a whole, so that it means the same however much of that the host has done.
	switch verb, rest, _ := strings.Cut(plain.Line(text), " "); {
	case seat == games.Clock && move == timeout && m.callTime > 0:
		m.timeOut(at)
	case seat < 0:
		err = games.ErrUnknownMove
	case m.sides[seat].out:
		err = say.No("You are out of this match.", "이 게임에서는 이미 빠졌습니다.")
	case move == games.Resign:
		m.leave(seat, at)
	case verb == "fill":
		err = m.fill(seat, rest, at)
	case verb == "draft" && m.topic != nil:
		err = m.keepDraft(seat, rest)
	case verb == "call":
		err = m.call(seat, rest, at)
	default:
		err = games.ErrUnknownMove
	}
	return games.Effect{}, err
}

// readBoard names the words of a board that is written with commas. Only a draft may have empty cells.
func (m *match) readBoard(text string, draft bool) ([]string, error) {
	if count := strings.Count(text, ",") + 1; count != m.area() {
		return nil, say.No("The board needs %d words with commas between, not %d.", "낱말 %d개를 쉼표로 나눠 적어야 하는데 %d개입니다.").F(m.area(), count)
	}
	board := make([]string, m.area())
	for cell, entry := range strings.Split(text, ",") {
		if draft && strings.TrimSpace(entry) == "" {
			continue
		}
		name, err := m.lexicon.entry(entry, cell, board)
		if err != nil {
			return nil, say.No("Cell %d: %s", "%d번 칸: %s").F(cell+1, say.Reason(err))
		}
		board[cell] = name
	}
	return board, nil
}

func (m *match) fill(seat games.Seat, text string, at time.Duration) error {
	if m.sides[seat].words != nil {
		return errFilled
	}
	board, err := m.readBoard(text, false)
	if err != nil {
		return err
	}
	m.sides[seat].words = board
	m.beginIfFilled(at)
	return nil
}

// keepDraft takes only a draft that has grown, which bounds how many a seat can put in the log.
func (m *match) keepDraft(seat games.Seat, text string) error {
	if m.sides[seat].words != nil {
		return errFilled
	}
	board, err := m.readBoard(text, true)
	if err != nil {
		return err
	}
	if written(board) <= written(m.sides[seat].draft) {
		return say.No("A draft must have more words than the one before.", "초안에는 지난 초안보다 낱말이 많아야 합니다.")
	}
	m.sides[seat].draft = board
	return nil
}

// written counts a board's words.
func written(board []string) (count int) {
	for _, name := range board {
		if name != "" {
			count++
		}
	}
	return count
}

// beginIfFilled opens the calling. The lot for the first call is drawn only now: of two people,
// one who knew that they call first could write words that nobody else has, and be sure to win.
func (m *match) beginIfFilled(at time.Duration) {
	if slices.ContainsFunc(m.sides, func(s side) bool { return s.words == nil && !s.out }) {
		return
	}
	first := cpuSeat
	if m.setup.Mode != classicMode {
		first = games.Seat(m.chance.IntN(len(m.sides)))
	}
	m.giveTurn(first, at)
}

// giveTurn starts the turn of a seat, or of the next one that is still in.
func (m *match) giveTurn(seat games.Seat, at time.Duration) {
	seats := games.Seat(len(m.sides))
	for m.sides[seat%seats].out {
		seat++
	}
	m.turn, m.since = seat%seats, at
}

func (m *match) call(seat games.Seat, text string, at time.Duration) error {
	number, err := strconv.Atoi(text)
	switch {
	case m.sides[seat].words == nil:
		return say.No("Fill your board first.", "먼저 판을 채우세요.")
	case seat != m.turn:
		return games.ErrNotYourTurn
	case err != nil || number < 1 || number > m.area():
		return say.No("“%s” is not a cell from 1 to %d.", "“%s”: 칸 번호는 1부터 %d까지입니다.").F(plain.Clip(text, 10), m.area())
	case m.sides[seat].marked.has(number - 1):
		return say.No("That cell is already marked.", "이미 지운 칸입니다.")
	}
	m.sides[seat].timeouts = 0
	m.mark(number-1, at)
	return nil
}

// mark calls a cell of the seat in turn.
func (m *match) mark(cell int, at time.Duration) {
	made := call{Seat: m.turn, Word: m.sides[m.turn].words[cell], Cells: make([]int, len(m.sides))}
	for seat, s := range m.sides {
		if found := m.lexicon.find(s.words, made.Word); found >= 0 && !s.out {
			m.sides[seat].marked |= 1 << found
			made.Cells[seat] = found + 1
		}
	}
	m.calls = append(m.calls, made)
	m.giveTurn(m.turn+1, at)
}

// leave takes a seat out. The others play on, if there are enough of them.
func (m *match) leave(seat games.Seat, at time.Duration) {
	m.sides[seat].out = true
	switch {
	case m.over():
	case m.turn == nobody:
		m.beginIfFilled(at)
	case m.turn == seat:
		m.giveTurn(seat, at)
	}
}

// timeOut plays for whoever is late, so that an absent player cannot hold the match.
func (m *match) timeOut(at time.Duration) {
	if m.turn == nobody {
		for seat := range m.sides {
			if late := &m.sides[seat]; late.words == nil && !late.out {
				late.words, late.timeouts = m.completed(late.draft, m.chance), 1
			}
		}
		m.beginIfFilled(at)
		return
	}
	late := &m.sides[m.turn]
	if late.timeouts++; late.timeouts == maxTimeouts {
		m.leave(m.turn, at)
		return
	}
	m.mark(staircaseCell(m.size, late.marked), at)
}

func (m *match) Moves(seat games.Seat) []games.Move {
	switch {
	case seat < 0 || m.over() || m.sides[seat].out:
		return nil
	case m.sides[seat].words == nil:
		return []games.Move{fillMove(m.example)}
	case seat != m.turn:
		return nil
	}
	var moves []games.Move
	for cell := range m.area() {
		if !m.sides[seat].marked.has(cell) {
			moves = append(moves, callMove(cell))
		}
	}
	return moves
}

func (m *match) Due() (games.Due, bool) {
	switch {
	case m.over():
		return games.Due{}, false
	case m.turn == nobody:
		return games.Due{Seat: games.Clock, Move: timeout, At: m.fillTime}, m.fillTime > 0
	case m.setup.Seats[m.turn] == games.Person:
		return games.Due{Seat: games.Clock, Move: timeout, At: m.since + m.callTime}, m.callTime > 0
	case len(m.calls) == 0:
		return games.Due{Seat: m.turn, At: m.since + cpuPause/2}, true
	}
	return games.Due{Seat: m.turn, At: m.since + cpuPause}, true
}
