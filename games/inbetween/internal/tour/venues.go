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
		Targets: [Tables]int64{150, 250, 500, 1_500, 6_000, 30_000, 150_000, 1_000_000},
		prizes:  [...]int64{0, 1, 2, 3, 4, 6, 10, 15, 40},
	},
	{
		ID: "tea-house", Name: say.T("Tea House", "다방"), BuyIn: 5_000,
		Targets: [Tables]int64{200, 350, 800, 2_500, 10_000, 50_000, 300_000, 2_500_000},
		prizes:  [...]int64{0, 1, 2, 3, 6, 10, 12, 20, 50},
	},
	{
		ID: "riverboat", Name: say.T("Riverboat", "유람선"), BuyIn: 25_000,
		Targets: [Tables]int64{200, 400, 1_000, 4_000, 20_000, 100_000, 1_000_000, 10_000_000},
		prizes:  [...]int64{0, 1, 2, 4, 7, 10, 15, 25, 70},
	},
	{
		ID: "penthouse", Name: say.T("Penthouse", "펜트하우스"), BuyIn: 100_000,
		Targets: [Tables]int64{250, 600, 2_000, 8_000, 50_000, 400_000, 4_000_000, 50_000_000},
		prizes:  [...]int64{0, 1, 2, 4, 8, 12, 20, 35, 90},
	},
}
