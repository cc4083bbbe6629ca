package lobby

import (
	"slices"
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

// levelsPage picks a level: a pack's list beside a preview and the player's bests.
type levelsPage struct {
	plainPage
	request     match.Request
	entries     []packs.Entry
	entry       packs.Entry
	pack        games.Pack
	levelKeys   []string
	solved      map[string]bool
	begun       map[string]bool
	bests       map[store.BoardKey]int64
	cursor, top int
}

func (a *app) showLevels(request match.Request) {
	entries, err := a.Packs.List(a.me.ID, request.Game)
	if a.fail(err) {
		return
	}
	a.push(&levelsPage{plainPage: plainPage{a}, request: request, entries: entries})
}

func (p *levelsPage) enter() {
	g := p.request.Game
	var err error
	p.solved, err = p.Store.Solved(p.me.ID, g.ID)
	p.fail(err)
	lines, err := p.Store.Lines(p.me.ID)
	p.fail(err)
	p.bests, p.begun = map[store.BoardKey]int64{}, map[string]bool{}
	for _, line := range lines {
		if !line.Bot {
			p.bests[line.Board] = line.Score
		}
	}
	p.reloadWaiting()
	var latest string
	for _, m := range slices.Backward(p.waiting) {
		if m.Game == g.ID && m.Setup.Mode == p.request.Mode.ID && m.Seq > 0 {
			latest = m.Setup.Items[0].Key()
			p.begun[latest] = true
		}
	}
	if p.pack.Items != nil && !p.solved[p.levelKeys[p.cursor]] {
		return
	}
	last := p.me.Settings.Prefs[choicePref(g, p.request.Mode, "pack")]
	p.turnTo(p.entries[max(slices.IndexFunc(p.entries, func(e packs.Entry) bool { return e.Name == last }), 0)])
	if i := slices.Index(p.levelKeys, latest); i >= 0 {
		p.cursor = i
	}
}

// turnTo shows a pack, at its first unsolved level.
func (p *levelsPage) turnTo(entry packs.Entry) {
	pack, err := p.Packs.Load(p.request.Game, entry)
	if p.fail(err) {
		entry, pack = p.entries[0], p.request.Game.Packs.BuiltIn()[0]
	}
	p.entry, p.pack, p.levelKeys = entry, pack, nil
	for _, level := range pack.Items {
		p.levelKeys = append(p.levelKeys, level.Key())
	}
	p.cursor = max(slices.IndexFunc(p.levelKeys, func(key string) bool { return !p.solved[key] }), 0)
}

func (p *levelsPage) levelBoards() (boards []*games.Board) {
	g := p.request.Game
	for i := range g.Boards {
		if g.Boards[i].PerLevel {
			boards = append(boards, &g.Boards[i])
		}
	}
	return boards
}

func (p *levelsPage) boardKey(board *games.Board) store.BoardKey {
	return store.LevelBoard(p.request.Game, board, p.entry.Source, p.pack.Items[p.cursor])
}

func (p *levelsPage) hasBoards() bool {
	return p.entry.Source != games.Private && len(p.levelBoards()) > 0
}

func (p *levelsPage) handle(in ui.Input) bool {
	if to, moved := steer(in, p.cursor, len(p.pack.Items)); moved {
		p.cursor = to
		return true
	}
	switch dx, _ := in.Dir.Step(); {
	case dx != 0:
		p.turnTo(turned(p.entries, p.entry, dx))
	case in.Key == ui.Click && in.Zone != p.cursor:
		p.cursor = min(in.Zone, len(p.pack.Items)-1)
	case in.Chooses() || in.Key == ui.Click:
		request := p.request
		request.Pack, request.Level = p.entry.Name, p.cursor+1
		p.play(request)
	case in.Key == "b" && p.hasBoards():
		board := p.levelBoards()[0]
		p.showScores(p.request.Game, board, p.boardKey(board))
	default:
		return false
	}
	return true
}

func (p *levelsPage) trim() trim {
	solved := 0
	for _, key := range p.levelKeys {
		if p.solved[key] {
			solved++
		}
	}
	return trim{title: p.request.Game.Name, status: say.T("%d/%d solved", "%d/%d 해결").F(solved, len(p.levelKeys))}
}

func (p *levelsPage) keys() []ui.Hint {
	hints := []ui.Hint{hint("enter", say.T("play", "시작")), hint("←→", say.T("pack", "팩")), hint("↑↓", say.T("level", "레벨"))}
	if p.hasBoards() {
		hints = append(hints, hint("b", say.T("board", "순위표")))
	}
	return hints
}

func (p *levelsPage) help() []say.Text {
	return []say.Text{
		say.T("★ marks a level that you have solved, and ○ one that you have begun. Each keeps its position.", "★는 푼 레벨, ○는 하던 레벨입니다. 레벨마다 하던 위치가 남아 있습니다."),
		say.Join("\n", uploadHelp, say.Raw(p.uploadCommand(p.request.Game))),
	}
}

// levelTitle spells out a title that is only a number.
func levelTitle(level games.Item) say.Text {
	if _, err := strconv.Atoi(level.Title.EN); err == nil {
		return say.T("Level %s", "레벨 %s").F(level.Title)
	}
	return level.Title
}

func (p *levelsPage) draw(c ui.Canvas) {
	width := min(c.W/2, 32)
	title := "‹ " + ui.Fit(c.In(p.entry.Title), width-10) + " ›"
	list := c.Box(ui.Rect{X: 1, Y: 1, W: width, H: c.H - 1}, title, ui.Faint.Ink())
	c.Button(ui.Rect{X: 1, Y: 1, W: 4, H: 1}, ui.ArrowLeft)
	c.Button(ui.Rect{X: 5, Y: 1, W: width - 4, H: 1}, ui.ArrowRight)
	p.top = scroll(p.top, p.cursor, len(p.pack.Items), list.H)
	for y := range min(list.H, len(p.pack.Items)-p.top) {
		i := p.top + y
		it := item{label: say.Raw("%*d %s").F(len(strconv.Itoa(len(p.pack.Items))), i+1, levelTitle(p.pack.Items[i])), do: func() {}}
		if key := p.levelKeys[i]; p.solved[key] {
			it.note, it.urgent = say.Raw("★"), true
		} else if p.begun[key] {
			it.note = say.Raw("○")
		}
		drawItem(list.Sub(ui.Rect{Y: y, W: list.W, H: 1}), it, i == p.cursor)
		list.Zone(ui.Rect{Y: y, W: list.W, H: 1}, i)
	}

	level, boards := p.pack.Items[p.cursor], p.levelBoards()
	side := c.Sub(ui.Rect{X: width + 2, Y: 1, W: c.W - width - 3, H: c.H - 1})
	side.Center(0, ui.Fit(c.In(levelTitle(level)), side.W), ui.Plain.Bold())
	author := level.Author
	if author == "" {
		author = p.pack.Author
	}
	side.Center(1, ui.Fit(author, side.W), ui.Muted.Ink())
	p.request.Game.Packs.Preview(side.Sub(ui.Rect{Y: 2, W: side.W, H: side.H - 3 - len(boards)}), level)
	if len(boards) > 0 {
		side.Center(side.H-len(boards)-1, c.In(say.T("Your best", "내 최고 기록")), ui.Muted.Bold())
	}
	for i, board := range boards {
		score := "-"
		if best, ok := p.bests[p.boardKey(board)]; ok {
			score = board.Format(best)
		}
		side.Center(side.H-len(boards)+i, ui.Fit(c.In(board.Name)+": "+score, side.W), ui.Muted.Ink())
	}
}
