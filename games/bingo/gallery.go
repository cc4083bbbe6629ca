package bingo

import (
	"cmp"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// pageTime is how long a watcher, who has no keys, is shown each page of boards.
const pageTime = 6 * time.Second

// gallery is the end of a party: every board, and the words that most and fewest wrote.
type gallery struct {
	order                []games.Seat // the player's own first, and then by points
	commonest, loneliest []tally
	page, pages          int
}

// tally is a word, and how many boards had it.
type tally struct {
	name   string
	boards int
}

func (g *gallery) sumUp(v *view, scene games.Scene) {
	g.order, g.commonest, g.loneliest = nil, nil, nil
	for seat := range games.Seat(len(v.Seats)) {
		g.order = append(g.order, seat)
	}
	slices.SortStableFunc(g.order, func(a, b games.Seat) int {
		return cmp.Or(star(b == scene.Seat)-star(a == scene.Seat), cmp.Compare(scene.Result[b].Score, scene.Result[a].Score))
	})
	t := v.topic()
	var seen []string
	for _, seat := range g.order {
		for _, name := range v.Seats[seat].Board {
			if name == "" || t.lexicon.find(seen, name) >= 0 {
				continue
			}
			seen = append(seen, name)
			boards := 0
			for _, side := range v.Seats {
				boards += star(t.lexicon.find(side.Board, name) >= 0)
			}
			if boards > 1 {
				g.commonest = append(g.commonest, tally{name, boards})
			} else {
				g.loneliest = append(g.loneliest, tally{name, boards})
			}
		}
	}
	slices.SortStableFunc(g.commonest, func(a, b tally) int { return b.boards - a.boards })
	slices.SortStableFunc(g.loneliest, func(a, b tally) int { return t.weights[a.name] - t.weights[b.name] })
}

func (g *gallery) handle(in ui.Input) bool {
	switch {
	case g.pages < 2:
		return false
	case in.Key == ui.Tab || in.Key == ui.Click || in.Dir == ui.Right || in.Dir == ui.Down:
		g.page = (g.page + 1) % g.pages
	case in.Dir != 0:
		g.page = (g.page + g.pages - 1) % g.pages
	default:
		return false
	}
	return true
}

func (g *gallery) keys() []ui.Hint {
	if g.pages < 2 {
		return nil
	}
	return []ui.Hint{{Keys: "tab", Does: say.T("more boards", "다른 판")}}
}

func (s *screen) drawGallery(c ui.Canvas) {
	const margin = 2
	g, size := &s.gallery, s.view.Size
	area := c.Sub(ui.Rect{Y: 1, W: c.W, H: c.H - 3})
	if c.H > ui.FullHeight {
		area = c.Sub(ui.Rect{Y: 2, W: c.W, H: c.H - 5})
	}
	// Cells of three rows keep long words whole and apart, so fewer boards on a page are better than smaller ones.
	count, leastW, leastH := len(g.order), min(9*size+margin, c.W), min(3*size+1, area.H)
	t, ok := fitCards(area, count, leastW, leastH)
	for ; !ok && count > 1; t, ok = fitCards(area, count, leastW, leastH) {
		count--
	}
	g.pages = (len(g.order) + count - 1) / count
	if s.scene.Seat == games.Watcher && g.pages > 1 {
		passed := max(c.Now.Sub(s.scene.At), 0)
		g.page = int(passed / pageTime)
		c.RedrawIn(pageTime - passed%pageTime)
	}
	g.page %= g.pages
	for i, seat := range g.order[g.page*count : min((g.page+1)*count, len(g.order))] {
		card := t.card(area, i)
		if t.columns > 1 {
			card = card.Middle(card.W-margin, card.H)
		}
		s.drawBoard(card, board{seat: seat, frame: showFrames, marked: cellsOf(s.sides[seat].Marked), due: -1})
	}

	ending, style := s.partyEnding(c.Lang)
	room := c.W
	if g.pages > 1 {
		room = c.Right(c.W, 0, c.In(say.Raw(" %d/%d ▸").F(g.page+1, g.pages)), ui.Cyan.Bold())
		c.Zone(c.Bounds(), 0)
	}
	c.Sub(ui.Rect{W: room, H: 1}).Center(0, ui.Fit(c.In(ending), room), style)
	foot := c.Middle(120, c.H)
	s.drawTallies(foot, c.H-2, say.T("Commonest", "가장 흔한"), g.commonest)
	s.drawTallies(foot, c.H-1, say.T("Loneliest", "혼자만 쓴"), g.loneliest)
}

// drawTallies lists as many words as fit on a row, with the player's own picked out.
func (s *screen) drawTallies(c ui.Canvas, y int, title say.Text, words []tally) {
	if len(words) == 0 {
		return
	}
	x := c.Say(0, y, title, ui.Muted.Ink()) + 1
	for i, w := range words {
		text, style := s.view.spell(w.name).in(c.Lang), ui.Plain
		if w.boards > 1 {
			text += " ×" + say.Number(w.boards)
		}
		if s.scene.Seat != games.Watcher && slices.Contains(s.view.Board, w.name) {
			style = ui.Accent.Ink()
		}
		if i > 0 {
			if x+2+ui.Width(text) > c.W {
				return
			}
			x = c.Put(x, y, ", ", ui.Muted.Ink())
		}
		x = c.Put(x, y, ui.Fit(text, c.W-x), style)
	}
}

func (s *screen) partyEnding(lang say.Lang) (say.Text, ui.Style) {
	var winners say.Text
	me, won := s.scene.Seat, false
	for seat, side := range s.sides {
		if side.Lines >= s.view.Size {
			winners, won = say.Join(", ", winners, s.name(games.Seat(seat))), won || games.Seat(seat) == me
		}
	}
	switch {
	case winners.IsZero() && me != games.Watcher && !s.sides[me].Out:
		return say.T("The others have left. You win.", "모두 떠났습니다. 이겼습니다."), ui.Green.Bold()
	case winners.IsZero():
		return say.T("The party ended with no bingo.", "빙고 없이 끝났습니다."), ui.Muted.Ink()
	case s.scene.Result[0].Outcome == games.Draw:
		return say.T("BINGO on every board! It is a draw.", "모두 동시에 빙고! 비겼습니다."), ui.Gold.Bold()
	case won:
		return cheer, ui.Green.Bold()
	}
	return say.T("BINGO for %s, on “%s”.", "%s 빙고! 마지막 낱말은 “%s”").F(winners, s.view.spell(s.lastCall().Word).in(lang)), ui.Orange.Bold()
}
