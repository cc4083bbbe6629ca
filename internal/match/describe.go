package match

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/store"
)

// Describe names what a match was of within its game: the mode, with its level and the choices that are not the default.
func Describe(g *games.Game, m *store.Match) say.Text {
	mode := g.Mode(m.Setup.Mode)
	parts := []say.Text{mode.Name}
	if mode.Uses == games.OneLevel && !mode.Daily {
		parts = append(parts, levelName(m.Setup))
	}
	for _, option := range mode.Options {
		if choice := option.Choice(m.Setup.Options[option.ID]); choice != nil && (choice.ID != option.Default || len(mode.Options) == 1) {
			parts = append(parts, choice.Name)
		}
	}
	if m.Setup.Practice {
		parts = append(parts, say.T("practice", "연습"))
	}
	return say.Join(" · ", parts...)
}

func levelName(setup games.Setup) say.Text {
	if len(setup.Items) == 1 && !setup.Items[0].Title.IsZero() {
		return setup.Items[0].Title
	}
	return say.Raw("%s/%d").F(setup.Pack, setup.Number)
}

// ResultLine is a seat's result in a finished match, with its unit. It is the game's own line where the match has one.
func ResultLine(g *games.Game, m *store.Match, seat games.Seat) say.Text {
	mode, end := g.Mode(m.Setup.Mode), m.Result[seat]
	if line := m.Seats[seat].Recap.Line; !line.IsZero() {
		return line
	}
	outcome := map[games.Outcome]say.Text{games.Win: say.T("Won", "승리"), games.Loss: say.T("Lost", "패배"), games.Draw: say.T("Drawn", "무승부")}[end.Outcome]
	switch board := g.Board(mode.Board); {
	case m.SetAside:
		return say.T("Set aside", "보관됨")
	case mode.Bankroll:
		return boards.Gain(end.Score)
	case board != nil && end.Score != 0 && len(m.Seats) == 1:
		return boards.Score(board, end.Score)
	case mode.Hotseat || outcome.IsZero():
		return say.T("Finished", "종료")
	}
	return outcome
}
