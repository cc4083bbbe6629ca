package lobby

import (
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// badge is who is playing, at the top right. The zero badge draws nothing.
type badge struct {
	name         string
	look         store.Badge
	stars, money string
}

// shownPurse is the bankroll and the stars in the header, which wait for a card to turn.
type shownPurse struct {
	won                int64
	stars              int
	wonText, starsText string
}

func (p *shownPurse) show(me *store.Account) {
	if p.wonText == "" || p.won != me.Bankroll || p.stars != me.Stars {
		*p = shownPurse{me.Bankroll, me.Stars, say.Won(me.Bankroll), "★ " + say.Number(me.Stars)}
	}
}

func (a *app) badge() badge {
	if !a.me.Named && !a.me.Guest {
		return badge{}
	}
	return badge{a.me.Name, a.me.Badge, a.purse.starsText, a.purse.wonText}
}

// draw ends at column end, and returns where it starts. It gives up the title first, then the name, then the stars.
func (b badge) draw(c ui.Canvas, end, y, room int) int {
	const separator = " · "
	if b.money == "" || ui.Width(b.money) > room {
		return end
	}
	x := c.Right(end, y, b.money, ui.Gold.Bold())
	left := func() int { return room - (end - x) - ui.Width(separator) }
	if ui.Width(b.stars) > left() {
		return x
	}
	x = c.Right(c.Right(x, y, separator, ui.Faint.Ink()), y, b.stars, ui.Gold.Ink())
	if ui.Width(b.name) > left() {
		return x
	}
	name := fitName(c, b.name, b.look, left())
	return c.Right(c.Right(x, y, separator, ui.Faint.Ink()), y, name, stars.Ink(b.look).Ink())
}

// fitName is a player's name in some width, with their title if there is room for that.
func fitName(c ui.Canvas, name string, look store.Badge, width int) string {
	if titled := c.In(stars.Titled(name, look)); ui.Width(titled) <= width {
		return titled
	}
	return ui.Fit(name, width)
}

// drawStars draws a few stars out of a few, and returns the column after them.
func drawStars(c ui.Canvas, x, y, earned, of int) int {
	for i := range max(earned, of) {
		if i < earned {
			c.Set(x+i, y, '★', ui.Gold.Bold())
		} else {
			c.Set(x+i, y, '☆', ui.Faint.Ink())
		}
	}
	return x + max(earned, of)
}

func countStars(n int) say.Text {
	if n == 1 {
		return say.T("1 star", "별 1개")
	}
	return say.T("%s stars", "별 %s개").F(say.Number(n))
}

func starsGained(n int) say.Text {
	return say.Text{EN: "+" + countStars(n).EN, KO: "별 +" + say.Number(n)}
}

// nextUnlock names what the player's next stars bring, or nothing once they have everything.
func (a *app) nextUnlock(total int) say.Text {
	next, ok := a.Stars.Next(total)
	if !ok {
		return say.Text{}
	}
	return say.T("%s to %s", "%[2]s까지 %[1]s").F(countStars(next.Stars-total), next.Name)
}
