// Package share writes the short cards that players paste to their friends. A card spoils nothing.
package share

import (
	"cmp"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// Match is the card of a finished match, from the viewer's seat or else the first person's.
func Match(a *arcade.Arcade, viewer store.AccountID, id string) (say.Text, error) {
	m, err := a.Host.Find(viewer, id)
	if err != nil {
		return say.Text{}, err
	}
	g, mode, err := a.Host.GameOf(&m)
	if err != nil {
		return say.Text{}, err
	}
	if m.Status != store.Over {
		return say.Text{}, match.ErrUnfinished
	}
	seat, own := m.SeatOf(viewer)
	if !own {
		seat = firstPerson(&m)
	}
	heading := say.Join(" · ", say.Raw(a.Title()), g.Name, match.Describe(g, &m))
	if mode.Daily && !m.Setup.Practice {
		number, err := a.Stars.DailyNumber(m.Setup.Day)
		if err != nil {
			return say.Text{}, err
		}
		heading = say.Join(" · ", numbered(a, number), g.Name)
	}
	result := say.Join(" ", match.ResultLine(g, &m, seat), say.Raw(starRow(g, &m, seat)))
	if !own {
		result = say.Join(": ", say.Raw(cmp.Or(m.Seats[seat].Name, match.HouseName)), result)
	}
	// A private pack's match is its owner's alone, and a guest's goes when the guest does.
	link, othersMayOpen := "", m.Setup.Source != games.Private && !m.Seats[seat].Guest
	if othersMayOpen {
		link = a.Site.MatchLink(m.ID)
	}
	var race say.Text
	if othersMayOpen && a.Races.HasGhost(&m) == nil {
		race = say.T("Race it: %s", "경주하기: %s").F(a.SSHTerminal("race", m.ID))
	}
	return say.Join("\n", heading, result, say.Raw(m.Seats[seat].Recap.Picture), say.Raw(link), race, say.Raw(a.SSHTerminal(g.ID, mode.ID))), nil
}

// Day is the card of a player's dailies today.
func Day(a *arcade.Arcade, player store.Account) (say.Text, error) {
	day, err := a.Today.For(player)
	if err != nil {
		return say.Text{}, err
	}
	lines := []say.Text{say.T("%s · %d of %d", "%s · %d/%d").F(numbered(a, day.Number), day.Done(), len(day.Dailies))}
	for _, d := range day.Dailies {
		line := say.Join(" ", say.Raw("○"), d.Game.Name)
		if d.Done {
			line = say.Join(": ", say.Join(" ", say.Raw("●"), d.Game.Name), d.Line)
		}
		if d.Rank > 0 {
			line = say.T("%s (#%d)", "%s (%d위)").F(line, d.Rank)
		}
		lines = append(lines, line)
	}
	if day.Streak > 1 {
		lines = append(lines, say.T("%d days in a row", "%d일 연속").F(day.Streak))
	}
	return say.Join("\n", append(lines, say.Raw(a.SSH()))...), nil
}

func numbered(a *arcade.Arcade, number int) say.Text {
	return say.T("%s No. %d", "%s %d호").F(a.Title(), number)
}

func firstPerson(m *store.Match) games.Seat {
	for i, level := range m.Setup.Seats {
		if level == games.Person {
			return games.Seat(i)
		}
	}
	return 0
}

// starRow draws the stars of the match's own level, or else those of every goal that it reached.
func starRow(g *games.Game, m *store.Match, seat games.Seat) string {
	total := 0
	for id, earned := range m.Seats[seat].Recap.Stars {
		switch goal := g.Goal(id); {
		case goal == nil: // the star for doing a daily at all would read as a fourth of three
		case goal.Level != 0 && goal.Level == m.Setup.Number && goal.Pack == m.Setup.Pack:
			return stars.Row(earned, goal.Stars)
		default:
			total += earned
		}
	}
	if total > 5 {
		return "★" + say.Number(total)
	}
	return strings.Repeat("★", total)
}
