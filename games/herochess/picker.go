package herochess

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// phase is the choice that a turn needs next.
type phase uint8

const (
	selecting phase = iota
	stepping
	copying // a Ninja's extra choice in the ability phase
	aiming
)

var noTurn = rules.Step(rules.Nowhere, rules.Nowhere)

// picker puts a turn together from keys and clicks. It knows no rules: it narrows down the legal turns.
type picker struct {
	game    *rules.Game
	active  bool       // the player may move; otherwise the cursor only inspects
	bottom  rules.Side // whose castle is at the bottom of the screen
	cursor  rules.Square
	partial rules.Turn
}

func (p *picker) phase() phase {
	switch t := p.partial; {
	case t.From == rules.Nowhere:
		return selecting
	case t.To == rules.Nowhere:
		return stepping
	case t.Copy == rules.Nowhere && p.game.On(t.From).Kind() == rules.Ninja:
		return copying
	}
	return aiming
}

// choice is the part of a turn that a phase fills in.
func (ph phase) choice(t *rules.Turn) *rules.Square {
	return [...]*rules.Square{&t.From, &t.To, &t.Copy, &t.Target}[ph]
}

// options lists the squares that can be chosen now, in the board's order.
func (p *picker) options() (squares []rules.Square) {
	if !p.active {
		return nil
	}
	now := p.phase()
	for _, t := range p.game.Legal {
		if s := *now.choice(&t); s != rules.Nowhere && p.fits(t) {
			squares = append(squares, s)
		}
	}
	slices.Sort(squares)
	return slices.Compact(squares)
}

// fits reports whether a turn agrees with the choices made so far.
func (p *picker) fits(t rules.Turn) bool {
	for earlier := range p.phase() {
		if *earlier.choice(&t) != *earlier.choice(&p.partial) {
			return false
		}
	}
	return true
}

// attacks reports whether a step to the square would be an attack.
func (p *picker) attacks(s rules.Square) bool {
	enemy := p.game.Mover.Other()
	return p.game.On(s).Side() == enemy || s == enemy.Castle()
}

// preview is the position with the step made, once one is chosen, and where the chosen hero stands in it.
func (p *picker) preview() (position rules.Position, stand rules.Square) {
	position, stand = p.game.Position, p.partial.From
	if p.phase() > stepping {
		stand = position.Step(p.partial.From, p.partial.To)
	}
	return position, stand
}

// handle reports whether the input was the picker's. It calls play with a finished turn, and tell with a refusal.
func (p *picker) handle(in ui.Input, play func(rules.Turn), tell func(say.Text)) bool {
	switch {
	case in.Dir != 0:
		p.steer(in.Dir)
	case in.Key == ui.Tab:
		p.cycle(1)
	case in.Key == ui.BackTab:
		p.cycle(-1)
	case in.Backs() || in.Key == ui.Backspace:
		return p.takeBack()
	case in.Key == ui.Click && !p.active:
		p.cursor = rules.Square(in.Zone)
	case in.Key == ui.Click || in.Chooses():
		if in.Key == ui.Click {
			p.cursor = rules.Square(in.Zone)
		}
		if turn, err := p.choose(); err != nil {
			tell(say.Reason(err))
		} else if turn != noTurn {
			play(turn)
		}
	default:
		return false
	}
	return true
}

// choose takes the square under the cursor, and returns the turn if that finishes it.
func (p *picker) choose() (rules.Turn, error) {
	s, now := p.cursor, p.phase()
	_, stand := p.preview()
	switch {
	case !p.active:
		return noTurn, games.ErrNotYourTurn
	case slices.Contains(p.options(), s):
		*now.choice(&p.partial) = s
		if now == aiming || len(p.options()) == 0 {
			return p.finish(p.partial), nil
		}
		_, p.cursor = p.preview()
	case now == selecting:
		return noTurn, checkHero(p.game, s)
	case now == stepping && s == stand:
		p.takeBack()
	case now == stepping && checkHero(p.game, s) == nil:
		p.partial.From = s
	case now == stepping:
		return noTurn, checkStep(p.game, stand, s)
	case s == stand:
		return p.finish(rules.Step(p.partial.From, p.partial.To)), nil
	default:
		return noTurn, say.No("Pick a lit square, or your hero to skip.", "밝은 칸을 고르세요. 내 영웅을 고르면 건너뜁니다.")
	}
	return noTurn, nil
}

// finish leaves the cursor on the hero, ready for its next turn.
func (p *picker) finish(t rules.Turn) rules.Turn {
	after := p.game.Position
	after.Play(t)
	p.cursor, p.partial = after.At(p.game.On(t.From)), noTurn
	return t
}

func (p *picker) takeBack() bool {
	switch {
	case p.partial.Copy != rules.Nowhere:
		p.cursor, p.partial.Copy = p.partial.Copy, rules.Nowhere
	case p.partial.To != rules.Nowhere:
		p.cursor, p.partial.To = p.partial.To, rules.Nowhere
	case p.partial.From != rules.Nowhere:
		p.cursor, p.partial.From = p.partial.From, rules.Nowhere
	default:
		return false
	}
	return true
}

// stops are where the cursor rests on its jumps: the options, and the hero itself when that skips the ability.
func (p *picker) stops() []rules.Square {
	stops := p.options()
	if _, stand := p.preview(); p.phase() > stepping {
		stops = append(stops, stand)
		slices.Sort(stops)
	}
	return stops
}

// steer moves the cursor: freely to select, to one side of the hero to step, and between the targets of an ability.
func (p *picker) steer(dir ui.Dir) {
	files, ranks := dir.Step()
	if p.bottom == rules.White {
		ranks = -ranks
	} else {
		files = -files
	}
	var next rules.Square
	switch p.phase() {
	case selecting:
		next = p.cursor.Shift(files, ranks)
	case stepping:
		p.cursor = p.partial.From
		next = p.cursor.Shift(files, ranks)
	default:
		next = nearest(p.stops(), p.cursor, files, ranks)
	}
	if next != rules.Nowhere {
		p.cursor = next
	}
}

// nearest finds the closest square in a direction. Drifting to the side counts double.
func nearest(squares []rules.Square, from rules.Square, files, ranks int) rules.Square {
	best, least := rules.Nowhere, rules.Squares
	for _, s := range squares {
		ahead := (s.File()-from.File())*files + (s.Rank()-from.Rank())*ranks
		if cost := 2*s.Distance(from) - ahead; ahead > 0 && cost < least {
			best, least = s, cost
		}
	}
	return best
}

// cycle goes to the next or the previous stop, from left to right as the player sees the board.
func (p *picker) cycle(way int) {
	stops := p.stops()
	if len(stops) == 0 {
		return
	}
	if p.bottom == rules.Black {
		way = -way
	}
	i, onStop := slices.BinarySearch(stops, p.cursor)
	if onStop || way < 0 {
		i += way
	}
	p.cursor = stops[(i+len(stops))%len(stops)]
}

// keys lists what the picker's keys do now.
func (p *picker) keys() []ui.Hint {
	if !p.active {
		return []ui.Hint{{Keys: "←↑↓→", Does: say.T("look", "살펴보기")}}
	}
	does := [...]say.Text{say.T("select", "선택"), say.T("step", "이동"), say.T("copy", "따라 하기"), say.T("use", "사용")}[p.phase()]
	if _, stand := p.preview(); p.cursor == stand && p.phase() > stepping {
		does = say.T("skip", "건너뛰기")
	} else if p.cursor == stand {
		does = say.T("put down", "내려놓기")
	} else if p.phase() == stepping && p.attacks(p.cursor) {
		does = say.T("attack", "공격")
	}
	hints := []ui.Hint{{Keys: "enter", Does: does}, {Keys: "←↑↓→", Does: say.T("point", "커서")}}
	if p.phase() != selecting {
		hints = append(hints, ui.Hint{Keys: "esc", Does: say.T("back", "취소")})
	}
	return append(hints, ui.Hint{Keys: "tab", Does: say.T("next", "다음 칸")})
}
