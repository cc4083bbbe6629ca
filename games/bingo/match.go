package bingo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

const (
	cpuSeat games.Seat = 1
	nobody  games.Seat = -1

	cpuPause = 1900 * time.Millisecond // the show of the call before, and a breath

	// The clocks of versus. A table may fill while the one who opened it is playing something else.
	fillTime    = 5 * time.Minute
	callTime    = time.Minute
	maxTimeouts = 3 // in a row

	timeout games.Move = "timeout" // the Clock's
)

// side is one seat's board.
type side struct {
	words    []string // nil until it is filled
	marked   cells
	timeouts int
}

// call is a word called, and the cell that it marked on each seat's board: from 1, or 0 for none.
type call struct {
	Seat  games.Seat `json:"seat"`
	Word  string     `json:"word"`
	Cells [2]int     `json:"cells"`
}

type match struct {
	size     int
	pool     []word
	lexicon  lexicon
	versus   bool
	ranked   bool
	chance   *games.Rand
	sides    [2]side
	turn     games.Seat    // nobody until both boards are filled
	since    time.Duration // the start of the turn
	calls    []call
	resigned games.Seat
}

func newMatch(setup games.Setup, seed games.Seed) (games.State, error) {
	m := &match{
		size: boardSize(setup.Options), versus: setup.Mode == versusMode,
		chance: seed.Rand(), turn: nobody, resigned: nobody,
	}
	if m.size < minSize || m.size > maxSize || len(setup.Items) < m.area() {
		return nil, fmt.Errorf("bingo: %d words for a board of size %d", len(setup.Items), m.size)
	}
	for _, item := range setup.Items {
		m.pool = append(m.pool, strings.Split(item.Data, spellingMark))
	}
	m.lexicon = newLexicon(m.pool)
	switch {
	case m.versus:
	case len(m.pool) == m.area():
		m.sides[cpuSeat].words = m.names()
		// The pool is shown, and in the list's order it would be the CPU's board.
		slices.SortFunc(m.pool, slices.Compare)
	default:
		m.sides[cpuSeat].words = m.randomBoard()
	}
	m.ranked = !m.versus && setup.Source == games.BuiltIn
	return m, nil
}

func (m *match) area() int { return m.size * m.size }

func (m *match) names() []string {
	names := make([]string, len(m.pool))
	for i, w := range m.pool {
		names[i] = w[0]
	}
	return names
}

func (m *match) randomBoard() []string {
	names := m.names()
	games.Shuffle(m.chance, names)
	return names[:m.area()]
}

func callMove(cell int) games.Move       { return games.Move("call " + strconv.Itoa(cell+1)) }
func fillMove(board []string) games.Move { return games.Move("fill " + strings.Join(board, ",")) }

func (m *match) Apply(seat games.Seat, move games.Move, at time.Duration) (games.Effect, error) {
	var err error
	switch verb, rest, _ := strings.Cut(strings.TrimSpace(string(move)), " "); {
	case seat == games.Clock && move == timeout && m.versus:
		m.timeOut(at)
	case seat < 0:
		err = games.ErrUnknownMove
	case move == games.Resign:
		m.resigned = seat
	case verb == "fill":
		err = m.fill(seat, rest, at)
	case verb == "call":
		err = m.call(seat, rest, at)
	default:
		err = games.ErrUnknownMove
	}
	return games.Effect{}, err
}

func (m *match) fill(seat games.Seat, text string, at time.Duration) error {
	if m.sides[seat].words != nil {
		return say.No("Your board is already filled.", "이미 판을 다 채웠습니다.")
	}
	entries := strings.Split(text, ",")
	if len(entries) != m.area() {
		return say.No("The board needs %d words with commas between, not %d.", "낱말 %d개를 쉼표로 나눠 적어야 하는데 %d개입니다.").F(m.area(), len(entries))
	}
	var board []string
	for cell, entry := range entries {
		name, err := m.lexicon.entry(entry, cell, board)
		if err != nil {
			return say.No("Cell %d: %s", "%d번 칸: %s").F(cell+1, say.Reason(err))
		}
		board = append(board, name)
	}
	m.sides[seat].words = board
	if m.sides[1-seat].words != nil {
		m.begin(at)
	}
	return nil
}

// begin opens the calling. Two people draw lots only now: one who knew that they call first
// could write words that nobody else has, and be sure to win.
func (m *match) begin(at time.Duration) {
	m.turn, m.since = cpuSeat, at
	if m.versus {
		m.turn = games.Seat(m.chance.IntN(2))
	}
}

func (m *match) call(seat games.Seat, text string, at time.Duration) error {
	number, err := strconv.Atoi(strings.TrimSpace(text))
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
	made := call{Seat: m.turn, Word: m.sides[m.turn].words[cell]}
	for seat := range m.sides {
		if found := find(m.sides[seat].words, made.Word); found >= 0 {
			m.sides[seat].marked |= 1 << found
			made.Cells[seat] = found + 1
		}
	}
	m.calls = append(m.calls, made)
	m.turn, m.since = 1-m.turn, at
}

// timeOut plays for whoever is late, so that an absent player cannot hold the match.
func (m *match) timeOut(at time.Duration) {
	if m.turn == nobody {
		for seat := range m.sides {
			if late := &m.sides[seat]; late.words == nil {
				late.words, late.timeouts = m.randomBoard(), 1
			}
		}
		m.begin(at)
		return
	}
	late := &m.sides[m.turn]
	if late.timeouts++; late.timeouts == maxTimeouts {
		m.resigned = m.turn
		return
	}
	m.mark(staircaseCell(m.size, late.marked), at)
}

func (m *match) Moves(seat games.Seat) []games.Move {
	switch {
	case seat < 0 || m.over():
		return nil
	case m.sides[seat].words == nil:
		return []games.Move{fillMove(m.names()[:m.area()])}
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
	case m.versus && m.turn == nobody:
		return games.Due{Seat: games.Clock, Move: timeout, At: fillTime}, true
	case m.versus:
		return games.Due{Seat: games.Clock, Move: timeout, At: m.since + callTime}, true
	case m.turn != cpuSeat:
		return games.Due{}, false
	case len(m.calls) == 0:
		return games.Due{Seat: cpuSeat, At: m.since + cpuPause/2}, true
	}
	return games.Due{Seat: cpuSeat, At: m.since + cpuPause}, true
}

func (m *match) lines(seat games.Seat) int {
	count, _ := fullLines(m.size, m.sides[seat].marked)
	return count
}

func (m *match) won(seat games.Seat) bool { return m.lines(seat) >= m.size || m.resigned == 1-seat }

func (m *match) over() bool { return m.won(0) || m.won(1) }

// Result scores each seat's lines. A draw neither adds to a streak nor ends it.
func (m *match) Result() (games.Result, bool) {
	if !m.over() {
		return games.Result{}, false
	}
	var result games.Result
	for seat := range games.Seat(2) {
		outcome := games.Loss
		if m.won(seat) && m.won(1-seat) {
			outcome = games.Draw
		} else if m.won(seat) {
			outcome = games.Win
		}
		result.Seats = append(result.Seats, games.Standing{Outcome: outcome, Score: int64(m.lines(seat))})
	}
	switch outcome := result.Seats[0].Outcome; {
	case m.ranked && outcome == games.Win:
		result.Entries = []games.Entry{{Board: winsBoard, Score: 1}, {Board: streakBoard, Score: 1}}
	case m.ranked && outcome == games.Loss:
		result.Entries = []games.Entry{{Board: streakBoard}}
	}
	return result, true
}
