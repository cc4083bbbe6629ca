package web

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
)

// gameInfo tells a program which boards there are to ask for.
type gameInfo struct {
	ID      string      `json:"id"`
	Name    say.Text    `json:"name"`
	Tagline say.Text    `json:"tagline"`
	Boards  []boardInfo `json:"boards"`
	Packs   []packInfo  `json:"packs"`
}

type boardInfo struct {
	ID        string   `json:"id"`
	Name      say.Text `json:"name"`
	Lowest    bool     `json:"lowest"`
	Money     bool     `json:"money"`
	Parameter string   `json:"parameter,omitempty"`
	Values    []string `json:"values,omitempty"`
}

type packInfo struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

func (s *site) gamesJSON(*request) (any, error) {
	all := []gameInfo{}
	for _, g := range s.Host.Games() {
		info := gameInfo{g.ID, g.Name, g.Tagline, []boardInfo{}, []packInfo{}}
		for i := range g.Boards {
			info.Boards = append(info.Boards, s.describe(g, &g.Boards[i]))
		}
		entries, err := s.Packs.List(0, g)
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			info.Packs = append(info.Packs, packInfo{e.Name, e.Count})
		}
		all = append(all, info)
	}
	return all, nil
}

func (s *site) describe(g *games.Game, b *games.Board) boardInfo {
	info := boardInfo{ID: b.ID, Name: b.Name, Lowest: b.Lowest, Money: b.Money, Parameter: boards.Parameter(b)}
	for _, part := range s.fixedParts(g, b) {
		info.Values = append(info.Values, part.value)
	}
	return info
}
