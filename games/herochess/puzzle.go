package herochess

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/cpu"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/herochess/internal/tactics"
	"arcade.host/arcade/games/kit/say"
)

const (
	packName   = "puzzles"
	mostMisses = 200 // after which the puzzle is given up

	moveRetry games.Move   = "retry"
	missedOut rules.Ending = "misses"
)

//go:embed puzzles.txt
var puzzleFile string

var builtIn = sync.OnceValue(func() []games.Pack {
	pack := games.Pack{Name: packName, Title: say.T("Puzzles", "퍼즐")}
	for line := range strings.Lines(puzzleFile) {
		pack.Items = append(pack.Items, puzzleItem(strings.TrimSpace(line)))
	}
	return []games.Pack{pack}
})

func puzzleItem(data string) games.Item { return games.Item{Title: winIn(lengthOf(data)), Data: data} }

// lengthOf reads the turns to win in from the front of a puzzle's text, which is cheaper than parsing it.
func lengthOf(data string) int { return int(data[0] - '0') }

func winIn(turns int) say.Text { return say.T("Win in %d", "%d수 승리").F(turns) }

func formatPack(pack games.Pack) string {
	var text strings.Builder
	for _, item := range pack.Items {
		text.WriteString(item.Data + "\n")
	}
	return text.String()
}

// prepareDaily mines a puzzle from the day's secret seed, so it is in no pack.
// A win in two must begin with an ability, because a plain step to the castle is too easy to see.
func prepareDaily(ctx context.Context, setup *games.Setup, seed games.Seed) error {
	turns := 2
	if day, err := time.Parse(time.DateOnly, setup.Day); err == nil && (day.Weekday() == time.Saturday || day.Weekday() == time.Sunday) {
		turns = 3
	}
	for chance := seed.Rand(); ctx.Err() == nil; {
		for _, p := range tactics.Mine(chance, turns) {
			if _, usesAbility := tactics.Theme(p.Position(), p.Solution()); p.Turns == turns && (usesAbility || turns > 2) {
				setup.Items = []games.Item{puzzleItem(p.String())}
				return nil
			}
		}
	}
	return ctx.Err()
}

// puzzle is a forced win for the one person to find. The Clock plays the defence, and its moves say
// whether the person's turn was right, so a stored match replays with no search.
type puzzle struct {
	record
	length  int // the turns to win in
	misses  int
	refuted bool // a wrong turn and its answer stand on the board
}

func newPuzzle(setup games.Setup, seed games.Seed) (games.State, error) {
	if len(setup.Items) != 1 {
		return nil, errors.New("herochess: a puzzle match needs one puzzle")
	}
	given, err := tactics.Parse(setup.Items[0].Data)
	if err != nil {
		return nil, fmt.Errorf("herochess: %w", err)
	}
	p := &puzzle{record: newRecord(setup, seed, given.Opening), length: given.Turns}
	p.side = p.game.Mover
	return p, nil
}

func (p *puzzle) turnsLeft() int { return p.length - (len(p.turns)-p.given+1)/2 }

func (p *puzzle) solved() bool { return p.ending.Loses() }

func (p *puzzle) Apply(seat games.Seat, move games.Move, at time.Duration) (games.Effect, error) {
	var err error
	switch {
	case seat == games.Clock:
		err = p.answer(string(move))
	case seat != 0:
		err = games.ErrUnknownMove
	case move == games.Resign:
		p.ending = resigned
	case p.refuted && move == moveRetry:
		p.refuted = false
		p.rewind(len(p.turns) - 2)
	case p.refuted:
		err = say.No("Your last turn was refuted. Send retry to take it back.", "방금 둔 수는 막혔습니다. retry로 무르고 다시 두세요.")
	case move == moveRetry:
		err = say.No("There is no wrong turn to take back.", "무를 오답이 없습니다.")
	case move == moveHint:
		err = p.askHint(p.side)
	default:
		err = p.attack(string(move))
	}
	if err == nil {
		p.turned, p.ended = at, at
	}
	return games.Effect{}, err
}

func (p *puzzle) attack(text string) error {
	turn, err := p.legal(p.side, text)
	if err != nil {
		return err
	}
	if p.add(turn); p.game.Lost() {
		p.ending = p.game.Ending()
	}
	return nil
}

// answer makes a move of the Clock's.
func (p *puzzle) answer(move string) error {
	if text, ok := strings.CutPrefix(move, hintPrefix); ok {
		return p.giveHint(text)
	}
	text, refutes := strings.CutPrefix(move, refutePrefix)
	turn, err := p.legal(p.side.Other(), strings.TrimPrefix(text, replyPrefix))
	if err != nil {
		return err
	}
	if p.add(turn); refutes {
		p.refuted, p.misses = true, p.misses+1
	}
	if p.misses == mostMisses {
		p.ending = missedOut
	}
	return nil
}

func (p *puzzle) Moves(seat games.Seat) []games.Move {
	switch {
	case seat != 0:
		return nil
	case p.refuted && p.ending == "":
		return []games.Move{moveRetry}
	}
	return p.record.Moves(seat)
}

func (p *puzzle) Due() (games.Due, bool) {
	switch {
	case p.ending != "":
	case p.hintAsked:
		return games.Due{Seat: games.Clock, At: p.turned}, true
	case p.game.Mover != p.side:
		return games.Due{Seat: games.Clock, At: p.turned + cpuPause}, true
	}
	return games.Due{}, false
}

// Result scores a solved puzzle by the tries that it took.
func (p *puzzle) Result() (games.Result, bool) {
	if !p.solved() {
		return games.Result{Seats: []games.Standing{{Outcome: games.Done}}}, p.ending != ""
	}
	tries := int64(p.misses + 1)
	result := games.Result{Seats: []games.Standing{{Outcome: games.Win, Score: tries}}}
	switch {
	case p.helped:
	case p.setup.Mode == modeDaily:
		result.Entries = []games.Entry{{Board: boardDaily, Score: tries, Tie: p.ended.Milliseconds()}}
	default:
		result.Entries = []games.Entry{{Board: boardPuzzles, Score: 1}}
	}
	return result, true
}

// puzzleView is what a puzzle adds to the view.
type puzzleView struct {
	Turns     int      `json:"turns"`
	Opening   []string `json:"opening"` // set by view.MarshalJSON
	TurnsLeft int      `json:"turns_left"`
	Misses    int      `json:"misses"`
	Refuted   bool     `json:"refuted"`

	number int // in its pack; 0 for a daily
}

func (p *puzzle) View(games.Seat) any {
	v := p.view()
	v.puzzleView = &puzzleView{Turns: p.length, TurnsLeft: p.turnsLeft(), Misses: p.misses, Refuted: p.refuted, number: p.setup.Number}
	return v
}

// defend plays the reply that holds out longest, and of those the one that the CPU likes best.
// Its chance is fixed, so that everyone meets the same defence.
func defend(ctx context.Context, v view) games.Move {
	g := v.game
	defences, escapes := tactics.Defences(g.Position, v.TurnsLeft)
	g.Legal = defences
	prefix, positions := replyPrefix, 4_000
	if escapes { // the puzzle is lost, so any sensible reply will do
		prefix, positions = refutePrefix, 500
	}
	return games.Move(prefix + cpu.Tuned(positions, 0).Choose(ctx, &g, games.Seed{}.Rand()).Turn.String())
}

// solve finds the quickest win in a puzzle that still has one.
func solve(v view) rules.Turn {
	for turns := 1; turns <= v.TurnsLeft; turns++ {
		if winners := tactics.Winners(v.game.Position, turns); len(winners) > 0 {
			return winners[0]
		}
	}
	return v.game.Legal[0]
}

// newPuzzleStandIn misses less, and thinks less long, the more skill it has.
func newPuzzleStandIn(_ games.Setup, skill games.Skill) games.StandIn {
	lapses := int(games.Expert - skill)
	return func(_ context.Context, q games.Question, now time.Duration) (games.Move, time.Duration) {
		v := q.View.(view)
		switch {
		case len(q.Moves) == 0:
			return "", 0
		case v.Refuted:
			return moveRetry, now + 3*time.Second
		}
		turn := games.Move(solve(v).String())
		if others := slices.DeleteFunc(slices.Clone(q.Moves), func(m games.Move) bool { return m == turn }); v.Misses < lapses && len(others) > 0 {
			turn = others[q.Rand.IntN(len(others))]
		}
		return turn, now + time.Duration(v.TurnsLeft*(9+3*lapses)+q.Rand.IntN(6))*time.Second
	}
}
