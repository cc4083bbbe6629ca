// Simulate has CPUs play the Tour, and prints the tables of its balance that the docs give.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/bot"
	"arcade.host/arcade/games/inbetween/internal/tour"
)

var players = []struct {
	name string
	new  func() bot.Player
}{
	{"random", func() bot.Player { return bot.Random }},
	{"hasty", func() bot.Player { return bot.Hasty }},
	{"newcomer", func() bot.Player { return bot.Newcomer }},
	{"plain", func() bot.Player { return bot.Plain }},
	{"planner", bot.NewPlanner},
}

// tally sums up one player's tours at one venue.
type tally struct {
	tours, hands         int
	cleared              [tour.Tables + 1]int // how many tours cleared at least so many tables
	doubled              int
	prizes               int64
	offered, taken, wins map[*tour.Charm]int // the wins are the cleared tours in which it was taken
	met, lost            map[*tour.Host]int
}

func main() {
	tours := flag.Int("tours", 10_000, "tours for each player and venue")
	venues := flag.String("venues", "", "IDs of the venues, with commas between (default all)")
	names := flag.String("players", "", "names of the players, with commas between (default all)")
	detail := flag.Bool("detail", false, "add the planner's figures for each charm and host")
	flag.Parse()

	fmt.Println("| Venue | Player | Clears table 1 | 2 | 3 | 4 | 5 | 6 | 7 | The tour | Prizes / buy-ins | Hands | Doubles |")
	for _, venue := range tour.Venues {
		for _, player := range players {
			if !listed(*venues, venue.ID) || !listed(*names, player.name) {
				continue
			}
			t := tally{
				offered: map[*tour.Charm]int{}, taken: map[*tour.Charm]int{}, wins: map[*tour.Charm]int{},
				met: map[*tour.Host]int{}, lost: map[*tour.Host]int{},
			}
			for n := range *tours {
				t.play(venue, player.new(), n)
			}
			fmt.Printf("| %s | %s |", venue.ID, player.name)
			for _, n := range t.cleared[1:] {
				fmt.Printf(" %s |", percent(n, t.tours))
			}
			all := float64(t.tours)
			fmt.Printf(" %.2f | %.0f | %.1f |\n", float64(t.prizes)/float64(venue.BuyIn)/all, float64(t.hands)/all, float64(t.doubled)/all)
			if *detail && player.name == "planner" {
				t.printDetail()
			}
		}
	}
}

// listed reports whether a flag's list has a name. An empty list has them all.
func listed(list, name string) bool {
	return list == "" || slices.Contains(strings.Split(list, ","), name)
}

func (t *tally) play(venue *tour.Venue, player bot.Player, n int) {
	seed := func(use string) games.Seed { return sha256.Sum256(fmt.Append(nil, use, n)) }
	game, chance := tour.New(tour.Rules, venue, seed("tour"), false), seed("player").Rand()
	p := game.Progress()
	var taken []*tour.Charm
	for ; !game.Over(); p = game.Progress() {
		m := player(&p, chance)
		_, ended, err := game.Play(m, nil)
		if err != nil {
			log.Fatalf("tour %d, %s: %v", n, m.Text(), err)
		}
		if ended {
			t.hands++
		}
		for _, charm := range p.Offer {
			t.offered[charm]++
		}
		if p.Offer != nil {
			t.met[p.NextHost]++
		}
		if m.Verb == tour.Take {
			taken = append(taken, p.Offer[m.N-1])
			t.taken[p.Offer[m.N-1]]++
		}
	}
	t.tours++
	t.prizes += venue.Prize(len(p.Results))
	for i := range p.Results {
		if t.cleared[i+1]++; p.Doubled(i + 1) {
			t.doubled++
		}
	}
	if len(p.Results) < tour.Tables {
		t.lost[p.Host]++
		return
	}
	for _, charm := range tour.AllCharms {
		if slices.Contains(taken, charm) {
			t.wins[charm]++
		}
	}
}

func (t *tally) printDetail() {
	for _, charm := range tour.AllCharms {
		fmt.Printf("    %-8s taken from %s of its offers, and in %s of the wins\n",
			charm.ID, percent(t.taken[charm], t.offered[charm]), percent(t.wins[charm], t.cleared[tour.Tables]))
	}
	for _, host := range tour.Hosts[1:] {
		fmt.Printf("    %-11s ends %s of the tours that meet this host\n", host.ID, percent(t.lost[host], t.met[host]))
	}
}

func percent(part, whole int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(max(whole, 1)))
}
