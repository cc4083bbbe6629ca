package lobby

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

var (
	scoresTitle = say.T("High scores", "순위")
	emptyBoard  = say.T("No scores yet. Finish a match and the top spot is yours.", "아직 기록이 없습니다. 한 판만 끝내면 1위입니다.")
)

// mainBoard is the part of a board that a menu shows: all time, today, or the chosen option's.
func (a *app) mainBoard(g *games.Game, board *games.Board, options games.Options) store.BoardKey {
	if board.PerDay {
		return store.Board(g, board, store.Day(a.Store.Now()))
	}
	return store.Board(g, board, options[board.PerOption])
}

// drawHead draws as much of a board's top as fits, and the player's own line in any case.
func (a *app) drawHead(c ui.Canvas, board *games.Board, key store.BoardKey) {
	s := a.standing(key, false)
	lines := s.top[:min(len(s.top), c.H)]
	if s.own.Account != 0 && (s.own.Rank == 0 || s.own.Rank > len(lines)) && c.H > 1 {
		lines = lines[:min(len(lines), c.H-2)]
		if len(lines) > 0 {
			c.Put(2, len(lines), "…", ui.Faint.Ink())
		}
		a.drawLine(c, len(lines)+min(len(lines), 1), board, s.own)
	} else if len(lines) == 0 {
		drawEmpty(c, emptyBoard)
	}
	for y, line := range lines {
		a.drawLine(c, y, board, line)
	}
}

func (a *app) drawLine(c ui.Canvas, y int, board *games.Board, line store.Line) {
	rank, rankStyle, style := say.Number(line.Rank), ui.Muted.Ink(), ui.Plain
	switch line.Rank {
	case 0:
		rank = "-"
	case 1:
		rankStyle, style = ui.Gold.Bold(), ui.Gold.Ink()
	}
	end := c.W - 2
	if line.Account == a.me.ID {
		style = ui.Cyan.Bold()
		c.Put(c.W-1, y, "◂", style)
	}
	if board.Timed {
		end = min(c.Right(end, y, say.Clock(time.Duration(line.Tie)*time.Millisecond), ui.Muted.Ink())-1, end-6)
	}
	end = c.Right(end, y, board.Format(line.Score), style) - 1
	x := max(ui.Width(rank), 3)
	c.Right(x, y, rank, rankStyle)
	name := line.Name
	if board.Money {
		name = starred(name, line.FreshStarts)
	}
	if line.Bot {
		name += c.In(say.T(" [bot]", " [봇]"))
	}
	c.Put(x+2, y, ui.Fit(name, end-x-2), style)
}

// scoresPage shows every board of every game, one at a time.
type scoresPage struct {
	plainPage
	all         []gameBoard
	shown       gameBoard
	parts       []boardPart
	part        int
	day         string // that the parts were listed on
	bots        bool
	cursor, top int
}

type gameBoard struct {
	game  *games.Game
	board *games.Board
}

type boardPart struct {
	name say.Text
	key  store.BoardKey
}

// showScores opens on a game, one of its boards and one part of that, as far as they are given.
func (a *app) showScores(g *games.Game, board *games.Board, key store.BoardKey) {
	p := &scoresPage{plainPage: plainPage{a}}
	for _, game := range a.Host.Games() {
		for i := range game.Boards {
			p.all = append(p.all, gameBoard{game, &game.Boards[i]})
		}
	}
	if len(p.all) == 0 {
		return
	}
	p.turnTo(p.all[max(slices.IndexFunc(p.all, func(b gameBoard) bool { return b.game == g && (board == nil || b.board == board) }), 0)])
	p.part = max(slices.IndexFunc(p.parts, func(part boardPart) bool { return part.key == key }), 0)
	a.push(p)
}

func (p *scoresPage) turnTo(b gameBoard) {
	p.shown, p.parts, p.part, p.cursor, p.day = b, p.partsOf(b.game, b.board), 0, 0, store.Day(p.Store.Now())
}

func (p *scoresPage) refresh() {
	if p.day != store.Day(p.Store.Now()) {
		p.turnTo(p.shown)
	}
}

func (a *app) partsOf(g *games.Game, board *games.Board) (parts []boardPart) {
	add := func(name say.Text, part string) { parts = append(parts, boardPart{name, store.Board(g, board, part)}) }
	now := a.Store.Now()
	switch {
	case board.Periods:
		for _, period := range store.Periods {
			add(period.Name(), period.Part(now))
		}
	case board.PerDay:
		add(store.Today.Name(), store.Day(now))
		for ago := 1; ago < 7; ago++ {
			day := store.Day(now.AddDate(0, 0, -ago))
			add(say.Raw(day), day)
		}
	case board.PerOption != "":
		for _, choice := range store.SplitOption(g, board).Choices {
			add(choice.Name, choice.ID)
		}
	case board.PerLevel:
		entries, err := a.Packs.List(0, g)
		a.fail(err)
		for _, entry := range entries {
			pack, err := a.Packs.Load(g, entry)
			a.fail(err)
			for i, level := range pack.Items {
				add(say.Join(" ", entry.Title, say.Raw(say.Number(i+1))), level.Key())
			}
		}
	default:
		add(say.Text{}, "")
	}
	return parts
}

// lines is the head of the board, with the player's own line after it if it is further down.
func (p *scoresPage) lines() (lines []store.Line, own store.Line) {
	s := p.standing(p.parts[p.part].key, p.bots)
	if s.own.Account != 0 && (s.own.Rank == 0 || s.own.Rank > len(s.top)) {
		return append(slices.Clip(s.top), s.own), s.own
	}
	return s.top, s.own
}

func (p *scoresPage) trim() trim { return trim{title: scoresTitle} }

func (p *scoresPage) handle(in ui.Input) bool {
	lines, _ := p.lines()
	if to, moved := steer(in, p.cursor, len(lines)); moved {
		p.cursor = to
		return true
	}
	if in.Key == ui.Click {
		p.cursor = in.Zone
	}
	switch dx, _ := in.Dir.Step(); {
	case dx != 0:
		p.turnTo(turned(p.all, p.shown, dx))
	case in.Key == ui.Tab:
		p.part, p.cursor = (p.part+1)%len(p.parts), 0
	case in.Key == ui.BackTab:
		p.part, p.cursor = (p.part+len(p.parts)-1)%len(p.parts), 0
	case in.Key == "b":
		p.bots = !p.bots
	case !in.Chooses() && in.Key != ui.Click || p.cursor >= len(lines):
		return false
	case lines[p.cursor].Match == "":
		p.tell(say.T("That line has no finished match behind it yet.", "이 기록에는 아직 끝난 게임이 없습니다."))
	default:
		p.replay(lines[p.cursor].Match)
	}
	return true
}

func (p *scoresPage) keys() []ui.Hint {
	hints := []ui.Hint{hint("←→", say.T("board", "순위표"))}
	if len(p.parts) > 1 {
		hints = append(hints, hint("tab", partName(p.shown.game, p.shown.board)))
	}
	hints = append(hints, replayHint)
	if p.bots {
		return append(hints, hint("b", say.T("hide bots", "봇 숨기기")))
	}
	return append(hints, hint("b", say.T("show bots", "봇 보기")))
}

// partName says what a board is split by.
func partName(g *games.Game, board *games.Board) say.Text {
	switch {
	case board.PerDay:
		return say.T("day", "날짜")
	case board.PerLevel:
		return say.T("level", "레벨")
	case board.PerOption != "":
		return store.SplitOption(g, board).Name
	}
	return say.T("period", "기간")
}

func (p *scoresPage) help() []say.Text {
	return []say.Text{say.T(
		"Left and right go through the boards, and Tab through a board's periods, days or levels. Enter replays the match behind a line. Programs have lines too, which b shows. A number in brackets counts fresh starts.",
		"좌우로 순위표를, Tab으로 기간·날짜·레벨을 바꿉니다. Enter는 그 기록의 게임을 다시 보여 줍니다. b를 누르면 프로그램의 기록도 나옵니다. 괄호 안의 숫자는 새 출발 횟수입니다.")}
}

func (p *scoresPage) draw(c ui.Canvas) {
	c = c.Middle(min(60, c.W-2*margin), c.H)
	name := c.In(say.Join(" · ", p.shown.game.Name, p.shown.board.Name))
	c.Center(1, name, ui.Plain.Bold())
	for x, arrow := range map[int]ui.Key{1: ui.ArrowLeft, c.W - 4: ui.ArrowRight} {
		c.Button(ui.Rect{X: x, Y: 1, W: 3, H: 1}, arrow)
	}
	c.Put(2, 1, "◀", ui.Cyan.Ink())
	c.Put(c.W-3, 1, "▶", ui.Cyan.Ink())
	inside := c.Box(ui.Rect{Y: 2, W: c.W, H: c.H - 2}, ui.Fit(c.In(p.parts[p.part].name), c.W-8), ui.Faint.Ink())
	c.Button(ui.Rect{Y: 2, W: c.W, H: 1}, ui.Tab)

	lines, own := p.lines()
	if len(lines) == 0 {
		drawEmpty(inside, emptyBoard)
		return
	}
	height := inside.H - 1 // the last row is for the player's own line, when it is out of sight
	p.cursor = min(p.cursor, len(lines)-1)
	p.top = scroll(p.top, p.cursor, len(lines), height)
	list, visible := inside.Sub(ui.Rect{X: 2, W: inside.W - 3, H: inside.H}), lines[p.top:min(p.top+height, len(lines))]
	for y, line := range visible {
		p.drawLine(list, y, p.shown.board, line)
		inside.Zone(ui.Rect{Y: y, W: inside.W, H: 1}, p.top+y)
	}
	inside.Put(1, p.cursor-p.top, "▸", ui.Accent.Bold())
	if own.Account != 0 && !slices.ContainsFunc(visible, func(l store.Line) bool { return l.Account == own.Account }) {
		p.drawLine(list, height, p.shown.board, own)
	}
}
