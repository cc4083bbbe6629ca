package match

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/budget"
)

// What a match is reckoned to take in memory, unless its state knows better.
const (
	matchBytes   = 8 << 10
	moveBytes    = 64
	bytesPerItem = 8 // for each byte of a level's data
)

func setupSize(setup games.Setup) (bytes int) {
	for _, item := range setup.Items {
		bytes += len(item.Data) + len(item.Notes)
	}
	return bytes + len(setup.From)
}

// stateSize estimates a state's memory. The state may be nil.
func stateSize(setup games.Setup, state games.State) int {
	if sizer, ok := state.(games.Sizer); ok {
		return matchBytes + setupSize(setup) + sizer.Size()
	}
	return matchBytes + bytesPerItem*setupSize(setup)
}

func (l *live) size() int {
	return stateSize(l.stored.Setup, l.state) + moveBytes*len(l.log) + l.logBytes
}

// payer is who is charged for a seat's move or thought: its player, or else the match's first.
func (l *live) payer(seat games.Seat) budget.Payer {
	if seat >= 0 && l.stored.Seats[seat].Account != 0 {
		return l.host.Budgets.Of(l.stored.Seats[seat].Account)
	}
	for _, other := range l.stored.Seats {
		if other.Account != 0 {
			return l.host.Budgets.Of(other.Account)
		}
	}
	return budget.Payer{}
}
