package lobby

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

var goalsTitle = say.T("Goals", "목표")

func goalRequest(goal stars.Goal) match.Request {
	return match.Request{Game: goal.Game, Mode: goal.Game.Mode(goal.Mode), Options: goal.Options, Pack: goal.Pack, Level: goal.Level}
}

// tryGoal starts the match in which a goal can be reached.
func (a *app) tryGoal(goal stars.Goal) { a.start(goalRequest(goal)) }

// nextGoals picks, for each mode of a game, the first few goals in which the player has no star yet.
func nextGoals(all []stars.Goal, g *games.Game) (next []stars.Goal) {
	const perMode = 4
	count := map[string]int{}
	for _, goal := range all {
		if goal.Game == g && goal.ByHand() == 0 && !goal.Daily && count[goal.Mode] < perMode {
			next = append(next, goal)
			count[goal.Mode]++
		}
	}
	return next
}

// goalRows is the height of a goal's name and what it asks for.
const goalRows = 3

// drawNextGoals draws a box with as many goals as fit.
func drawNextGoals(c ui.Canvas, goals []stars.Goal) {
	c = panel(c, say.T("Next stars", "다음 별"))
	y := 0
	for _, goal := range goals {
		if y+goalRows > c.H {
			return
		}
		x := drawStars(c, 0, y, 0, goal.Stars) + 1
		c.Put(x, y, ui.Fit(c.In(goal.Name), c.W-x), ui.Plain.Bold())
		y += drawLines(c.Sub(ui.Rect{Y: y + 1, W: c.W, H: goalRows - 1}), goal.About, ui.Muted.Ink()) + 2
	}
}

// goalsPage lists the goals of one game, or of all. A pack's levels stand in one row, which opens its map.
type goalsPage struct {
	listPage
	game *games.Game
	rows []item
}

func (a *app) showGoals(g *games.Game) {
	p := &goalsPage{game: g, listPage: listPage{basePage: basePage{a}, title: goalsTitle, helpText: []say.Text{starsHelp}}}
	if p.items = func() []item { return p.rows }; g != nil {
		p.title = say.Join(" · ", g.Name, goalsTitle)
	}
	a.push(p)
}

func (p *goalsPage) enter() { load(p.app, p, p.readGoals, p.list) }

func (p *goalsPage) list(goals []stars.Goal) {
	p.rows, p.empty = nil, say.T("There are no goals here.", "목표가 없습니다.")
	for _, g := range p.Host.Games() {
		if p.game == nil || p.game == g {
			own := slices.DeleteFunc(slices.Clone(goals), func(goal stars.Goal) bool { return goal.Game != g || goal.Daily })
			p.rows = append(p.rows, section(say.Join("  ", g.Name, p.progress.byGame[g].text()), p.goalItems(own))...)
		}
	}
	p.rows = p.rows[:max(len(p.rows)-1, 0)] // the gap after the last section
}

func (a *app) goalItems(goals []stars.Goal) (items []item) {
	type modePack struct{ mode, pack string }
	rowOf, counts := map[modePack]int{}, map[modePack]starCount{}
	for _, goal := range goals {
		mode := goal.Game.Mode(goal.Mode)
		if goal.Level == 0 {
			it := item{label: goal.Name, note: say.Raw(stars.Row(goal.ByHand(), goal.Stars)), urgent: goal.ByHand() > 0, verb: say.T("try", "도전"), do: func() { a.tryGoal(goal) }}
			if it.about = say.Join(": ", mode.Name, goal.About); goal.Bot {
				it.note = say.Join(" ", botTag, it.note)
			}
			items = append(items, it)
			continue
		}
		key := modePack{goal.Mode, goal.Pack}
		if _, listed := rowOf[key]; !listed {
			rowOf[key] = len(items)
			request := match.Request{Game: goal.Game, Mode: mode, Pack: goal.Pack}
			items = append(items, item{label: builtInTitle(goal.Game, goal.Pack), about: mode.About, do: func() { a.showLevels(request) }})
		}
		counts[key] = counts[key].plus(goal)
		items[rowOf[key]].note = counts[key].text()
	}
	return items
}

func builtInTitle(g *games.Game, name string) say.Text {
	for _, pack := range g.Packs.BuiltIn() {
		if pack.Name == name {
			return pack.Title
		}
	}
	return say.Raw(name)
}

// showCollection lists what a player has found of a game's collection. The rest are only counted.
func (a *app) showCollection(g *games.Game) {
	await(a, func(me store.AccountID) (map[string]bool, error) { return a.Stars.Found(me, g) }, func(found map[string]bool) {
		items := []item{{}} // the heading
		for _, thing := range g.Collection.Things {
			if found[thing.ID] {
				items = append(items, item{label: thing.Name, about: thing.About, inert: true})
			}
		}
		count, all := len(items)-1, len(g.Collection.Things)
		items[0].label = say.T("%d of %d found", "%[2]d개 중 %[1]d개 발견").F(count, all)
		if count < all {
			items = append(items, item{}, item{
				label: say.T("%d still to find", "남은 것 %d개").F(all - count), note: g.Name, verb: playHint.Does, do: func() { a.showGame(g) },
				about: say.T("Play %s to find them.", "%s에서 찾을 수 있습니다.").F(g.Name),
			})
		}
		a.push(&listPage{basePage: basePage{a}, title: g.Collection.Name, items: func() []item { return items }})
	})
}
