package bingo

import "arcade.host/arcade/games"

// The points of a party. A bingo is worth more than any board can score without one.
const (
	linePoints  = 100
	giftPoints  = 20
	bingoPoints = 500
)

func (m *match) lines(seat games.Seat) int { return fullLines(m.size, m.sides[seat].marked) }

func (m *match) hasBingo(seat games.Seat) bool { return m.lines(seat) >= m.size }

// bingos counts the boards that have reached the goal.
func (m *match) bingos() (count int) {
	for seat := range games.Seat(len(m.sides)) {
		if m.hasBingo(seat) {
			count++
		}
	}
	return count
}

// over is true after a bingo, and when one seat is left or only CPUs are.
func (m *match) over() bool {
	left, people := 0, false
	for seat, s := range m.sides {
		if !s.out {
			left++
			people = people || m.setup.Seats[seat] == games.Person
		}
	}
	return left < 2 || !people || m.bingos() > 0
}

// gifts counts the words of a seat's board that someone else called.
func gifts(calls []call, seat games.Seat) (count int) {
	for _, made := range calls {
		if made.helped(seat) {
			count++
		}
	}
	return count
}

// score is lines in a duel, and points at a party.
func (m *match) score(seat games.Seat) int64 {
	if m.topic == nil {
		return int64(m.lines(seat))
	}
	points := linePoints*m.lines(seat) + giftPoints*gifts(m.calls, seat)
	if m.hasBingo(seat) {
		points += bingoPoints
	}
	return int64(points)
}

// outcome gives a win to every board that reached the goal on the last call, unless all did.
// With no bingo, those who stayed win.
func (m *match) outcome(seat games.Seat) games.Outcome {
	switch bingos := m.bingos(); {
	case bingos == len(m.sides):
		return games.Draw
	case m.hasBingo(seat), bingos == 0 && !m.sides[seat].out:
		return games.Win
	}
	return games.Loss
}

func (m *match) Result() (games.Result, bool) {
	if !m.over() {
		return games.Result{}, false
	}
	result := games.Result{Entries: m.entries()}
	for seat := range games.Seat(len(m.sides)) {
		result.Seats = append(result.Seats, games.Standing{Outcome: m.outcome(seat), Score: m.score(seat)})
	}
	return result, true
}

// ranked reports whether this is a duel with a CPU on a list that the player did not write.
func (m *match) ranked() bool { return m.setup.Mode == classicMode && m.setup.Source == games.BuiltIn }

// entries counts a daily that was given up too, or a player could look at the boards and try again.
// A draw neither adds to a streak nor ends it.
func (m *match) entries() []games.Entry {
	switch outcome := m.outcome(0); {
	case m.setup.Mode == dailyMode:
		return []games.Entry{{Board: dailyBoard, Score: m.score(0), Tie: int64(len(m.calls))}}
	case m.ranked() && outcome == games.Win:
		return []games.Entry{{Board: winsBoard, Score: 1}, {Board: streakBoard, Score: 1}}
	case m.ranked() && outcome == games.Loss:
		return []games.Entry{{Board: streakBoard}}
	}
	return nil
}
