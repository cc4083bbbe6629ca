package tour

import "arcade.host/arcade/games/kit/say"

// Tables is how many tables a tour has.
const Tables = 8

// Venue is a place to play a tour, for a buy-in in won.
type Venue struct {
	ID      string
	Name    say.Text
	BuyIn   int64
	Targets [Tables]int64
	prizes  [Tables + 1]int64 // by the tables cleared, in tenths of the buy-in
}

// Prize is what a tour pays that ends with so many tables cleared.
func (v *Venue) Prize(cleared int) int64 { return v.BuyIn * v.prizes[cleared] / 10 }

// Venues lists the venues in the order in which they open.
var Venues = []*Venue{
	{
		ID: "back-room", Name: say.T("Back Room", "뒷방"), BuyIn: 1_000,
		Targets: [Tables]int64{150, 220, 350, 700, 1_500, 4_000, 12_000, 40_000},
		prizes:  [...]int64{0, 1, 3, 5, 10, 12, 15, 20, 40},
	},
	{
		ID: "tea-house", Name: say.T("Tea House", "다방"), BuyIn: 5_000,
		Targets: [Tables]int64{160, 250, 450, 1_000, 2_500, 8_000, 25_000, 100_000},
		prizes:  [...]int64{0, 1, 3, 5, 10, 12, 15, 20, 40},
	},
	{
		ID: "riverboat", Name: say.T("Riverboat", "유람선"), BuyIn: 25_000,
		Targets: [Tables]int64{180, 300, 600, 1_500, 4_000, 15_000, 60_000, 300_000},
		prizes:  [...]int64{0, 1, 3, 5, 10, 12, 15, 20, 50},
	},
	{
		ID: "penthouse", Name: say.T("Penthouse", "펜트하우스"), BuyIn: 100_000,
		Targets: [Tables]int64{200, 400, 900, 2_500, 8_000, 35_000, 180_000, 1_000_000},
		prizes:  [...]int64{0, 1, 3, 5, 10, 12, 15, 20, 60},
	},
}
