package lobby

import (
	"cmp"
	"slices"
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// levelsPage picks a level: a pack's map of stars, beside a preview and the player's bests.
type levelsPage struct {
	basePage
	request match.Request
	levelRecords
	entry packs.Entry
	pack  games.Pack
	levelMap
	entered bool
	pick    func(match.Request) // what choosing a level does
	forRace bool                // pick opens a race, which a second one on r would be mistaken for
}

// levelRecords is what a player has done in a game's levels.
type levelRecords struct {
	entries []packs.Entry
	solved  map[string]bool // by a level's key
	bests   map[store.BoardKey]int64
	goals   []stars.Goal // those of the mode's levels
}

// showLevels opens on the request's pack, or else the last one played.
func (a *app) showLevels(request match.Request) { a.pickLevel(request, a.play, false) }

// pickLevel is showLevels with another use for the level.
func (a *app) pickLevel(request match.Request, pick func(match.Request), forRace bool) {
	p := &levelsPage{basePage: basePage{a}, request: request, pick: pick, forRace: forRace}
	name := cmp.Or(request.Pack, a.me.Settings.Prefs[choicePref(request.Game, request.Mode, "pack")])
	await(a, p.readRecords, func(records levelRecords) {
		p.levelRecords = records
		entry := p.entries[max(slices.IndexFunc(p.entries, func(e packs.Entry) bool { return e.Name == name }), 0)]
		p.switchTo(entry, func() { a.push(p) })
	})
}

func (p *levelsPage) readRecords(me store.AccountID) (r levelRecords, err error) {
	g := p.request.Game
	if r.entries, err = p.Packs.List(me, g); err != nil {
		return r, err
	}
	if r.solved, err = p.Host.Solved(me, g); err != nil {
		return r, err
	}
	lines, err := p.Boards.Lines(me)
	if err != nil {
		return r, err
	}
	r.bests = map[store.BoardKey]int64{}
	for _, line := range lines {
		if !line.Bot {
			r.bests[line.Board] = line.Score
		}
	}
	goals, err := p.readGoals(me)
	for _, goal := range goals {
		if goal.Game == g && goal.Mode == p.request.Mode.ID && goal.Level > 0 {
			r.goals = append(r.goals, goal)
		}
	}
	return r, err
}

// returnFromMatch reads what a match may have changed. It keeps the cursor, unless that is on a level just solved.
func (p *levelsPage) returnFromMatch() {
	load(p.app, p, p.readRecords, func(records levelRecords) {
		key := p.cells[p.cursor].key
		justSolved := records.solved[key] && !p.solved[key]
		cursor := p.cursor
		p.levelRecords = records
		if p.makeMap(); !justSolved {
			p.cursor = cursor
		}
	})
}

func (p *levelsPage) enter() {
	if p.entered {
		reread(p.app, &p.inboxWatch, (*app).readInbox, (*app).useInbox) // first, since the map shows which levels are begun
		p.returnFromMatch()
	}
	p.entered = true
}

func (p *levelsPage) switchTo(entry packs.Entry, then func()) {
	g := p.request.Game
	await(p.app, func(store.AccountID) (games.Pack, error) { return p.Packs.Load(g, entry) }, func(pack games.Pack) {
		p.entry, p.pack = entry, pack
		p.makeMap()
		then()
	})
}

// makeMap puts the cursor on the level last left unfinished, or else on the first that is unsolved.
func (p *levelsPage) makeMap() {
	cells := make([]mapCell, len(p.pack.Items))
	for i, level := range p.pack.Items {
		cells[i] = mapCell{key: level.Key(), title: level.Title}
		cells[i].solved = p.solved[cells[i].key]
	}
	for _, goal := range p.goals {
		if goal.Pack == p.entry.Name && p.entry.Source == games.BuiltIn && goal.Level <= len(cells) {
			cells[goal.Level-1].stars = cells[goal.Level-1].stars.plus(goal)
		}
	}
	cursor := max(slices.IndexFunc(cells, func(c mapCell) bool { return !c.solved }), 0)
	inPack := match.Request{Game: p.request.Game, Mode: p.request.Mode, Pack: p.entry.Name}
	for _, m := range slices.Backward(p.openMatches) {
		if i := m.Setup.Number - 1; m.Seq > 0 && i < len(cells) && inPack.Fits(&m, "") {
			cells[i].begun, cursor = true, i
		}
	}
	p.levelMap = newLevelMap(cells, cursor)
}

func (p *levelsPage) levelBoards() (all []*games.Board) {
	g := p.request.Game
	for i := range g.Boards {
		if g.Boards[i].PerLevel {
			all = append(all, &g.Boards[i])
		}
	}
	return all
}

func (p *levelsPage) boardKey(board *games.Board) store.BoardKey {
	return boards.LevelKey(p.request.Game, board, p.entry.Source, p.pack.Items[p.cursor])
}

func (p *levelsPage) hasBoards() bool {
	return p.entry.Source != games.Private && len(p.levelBoards()) > 0
}

func (p *levelsPage) chosen() match.Request {
	request := p.request
	request.Pack, request.Level = p.entry.Name, p.cursor+1
	return request
}

func (p *levelsPage) handle(in ui.Input) bool {
	switch {
	case p.move(in):
	case in.Key == ui.Tab:
		p.switchTo(cycle(p.entries, p.entry, 1), func() {})
	case in.Key == ui.BackTab:
		p.switchTo(cycle(p.entries, p.entry, -1), func() {})
	case in.Chooses() || in.Key == ui.Click:
		p.pick(p.chosen())
	case in.Key == "r" && p.offersRace():
		p.openRace(p.chosen())
	case in.Key == "b" && p.hasBoards():
		board := p.levelBoards()[0]
		p.showScores(p.request.Game, board, p.boardKey(board))
	default:
		return false
	}
	return true
}

func (p *levelsPage) layout() layout {
	var count starCount
	solved := 0
	for _, c := range p.cells {
		if count.earned, count.of = count.earned+c.stars.earned, count.of+c.stars.of; c.solved {
			solved++
		}
	}
	return layout{title: p.request.Game.Name, status: cmp.Or(count.text(), say.T("%d/%d solved", "%d/%d 해결").F(solved, len(p.cells)))}
}

func (p *levelsPage) offersRace() bool { return p.request.Mode.Race != nil && !p.forRace }

func (p *levelsPage) keys() []ui.Hint {
	hints := []ui.Hint{playHint}
	if p.forRace {
		hints[0].Does = raceHint.Does
	}
	if len(p.entries) > 1 {
		hints = append(hints, hint("tab", say.T("pack", "팩")))
	}
	if p.offersRace() {
		hints = append(hints, raceHint)
	}
	if p.hasBoards() {
		hints = append(hints, hint("b", say.T("board", "순위표")))
	}
	return append(hints, hint("←↑↓→", say.T("choose", "선택")))
}

func (p *levelsPage) help() []say.Text {
	help := []say.Text{say.T("Each level shows the stars that you have earned in it, or ✓ if it has none to give. An underlined one is begun, and keeps its position. Tab turns to the next pack.",
		"레벨마다 받은 별이 보이고, 별이 없는 레벨은 풀면 ✓가 붙습니다. 밑줄은 하던 레벨로, 위치가 남아 있습니다. Tab은 다음 팩입니다.")}
	if g := p.request.Game; takesUploads(g) {
		help = append(help, say.Join("\n", uploadHelp, say.Raw(p.uploadCommand(g))))
	}
	return help
}

// levelTitle writes out a title that is only a number.
func levelTitle(level games.Item) say.Text {
	if _, err := strconv.Atoi(level.Title.EN); err == nil {
		return say.T("Level %s", "레벨 %s").F(level.Title)
	}
	return level.Title
}

func (p *levelsPage) draw(c ui.Canvas) {
	c = c.Middle(c.W-2*margin, c.H)
	area := ui.Rect{W: c.W, H: min(p.rowsHigh(false)+2, max(c.H/2, 8))}
	details := below(c, area.H)
	if c.W >= twoPanelWidth-2*margin {
		area = ui.Rect{W: 38, H: c.H}
		details = c.Sub(ui.Rect{X: area.W + 1, W: c.W - area.W - 1, H: c.H})
	}
	title := ui.Fit(c.In(p.entry.Title), area.W-10)
	if len(p.entries) > 1 {
		title = "‹ " + title + " ›"
		c.Button(ui.Rect{W: 5, H: 1}, ui.BackTab)
		c.Button(ui.Rect{X: 5, W: area.W - 5, H: 1}, ui.Tab)
	}
	p.levelMap.draw(c.Box(area, title, ui.Faint.Ink()))
	p.drawDetails(details)
}

func (p *levelsPage) drawDetails(c ui.Canvas) {
	level := p.pack.Items[p.cursor]
	c.Center(0, ui.Fit(c.In(levelTitle(level)), c.W), ui.Plain.Bold())
	top := 1
	if author := cmp.Or(level.Author, p.pack.Author); author != "" && c.H > 12 {
		c.Center(1, ui.Fit(author, c.W), ui.Muted.Ink())
		top++
	}
	var bests say.Text
	for _, board := range p.levelBoards() {
		if best, ok := p.bests[p.boardKey(board)]; ok {
			bests = say.Join(", ", bests, boards.Score(board, best))
		}
	}
	p.request.Game.Packs.Preview(c.Sub(ui.Rect{Y: top, W: c.W, H: c.H - top - 1}), level)
	if !bests.IsZero() {
		c.Center(c.H-1, ui.Fit(c.In(say.T("Your best: %s", "내 최고 기록: %s").F(bests)), c.W), ui.Cyan.Ink())
	}
}

// drawStatus says what the chosen level's next goal asks for.
func (p *levelsPage) drawStatus(c ui.Canvas) {
	for _, goal := range p.goals {
		if goal.Pack == p.entry.Name && goal.Level == p.cursor+1 && goal.ByHand() < goal.Stars {
			if about := c.In(goal.About); ui.Width(about) <= c.W {
				c.Center(0, about, ui.Muted.Ink())
			}
			return
		}
	}
}

func (p *levelsPage) drawSide(c ui.Canvas) {
	if p.hasBoards() {
		board := p.levelBoards()[0]
		p.drawBoardToBeat(c, board, p.boardKey(board))
	} else {
		p.drawCompany(c)
	}
}
