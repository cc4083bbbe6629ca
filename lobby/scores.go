package lobby

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

var (
	scoresTitle = say.T("High scores", "순위")
	emptyBoard  = say.T("No scores yet. Finish a match and the top spot is yours.", "아직 기록이 없습니다. 한 판만 끝내면 1위입니다.")
)

// mainBoard is the part of a board that a menu shows: all time, today, or the chosen option's.
func (a *app) mainBoard(g *games.Game, board *games.Board, options games.Options) store.BoardKey {
	if board.PerDay {
		return boards.Key(g, board, a.today())
	}
	choice := options[board.PerOption]
	for _, mode := range g.Modes {
		if option := mode.Option(board.PerOption); option != nil && choice == "" {
			choice = option.Default
		}
	}
	return boards.Key(g, board, choice)
}

// drawHead draws as much of a board's top as fits, and the player's own line in any case.
func (a *app) drawHead(c ui.Canvas, board *games.Board, key store.BoardKey) {
	b := a.board(key, false)
	rows := b.rows(board, c.H)
	if b.own.Account != 0 && c.H > 1 && !slices.ContainsFunc(rows, func(r boardRow) bool { return r.Account == b.own.Account }) {
		rows = rows[:min(len(rows), c.H-2)]
		if len(rows) > 0 {
			c.Put(2, len(rows), "…", ui.Faint.Ink())
		}
		a.drawLine(c, len(rows)+min(len(rows), 1), board, boardRow{Line: b.own})
	} else if len(rows) == 0 && b.version > 0 {
		drawEmpty(c, emptyBoard)
	}
	for y, row := range rows {
		a.drawLine(c, y, board, row)
	}
}

func (a *app) drawLine(c ui.Canvas, y int, board *games.Board, line boardRow) {
	rank, rankStyle, style := say.Number(line.Rank), ui.Muted.Ink(), ui.Plain
	switch line.Rank {
	case 0:
		rank = "-"
	case 1:
		rankStyle, style = ui.Gold.Bold(), ui.Gold.Ink()
	}
	end := c.W - 2
	if !line.house.IsZero() {
		rank, style, line.Name = "·", ui.Muted.Ink(), c.In(line.house)
	} else if line.Account == a.me.ID {
		style = ui.Cyan.Bold()
		c.Put(c.W-1, y, "◂", style)
	}
	// A score's unit and its tie-break are shown where they leave room for a name.
	score := say.Raw(board.Format(line.Score))
	if tie := c.In(boards.Tie(board, line.Tie)); tie != "" && (c.W >= 52 || board.Timed && c.W >= 30) {
		end = min(c.Right(end, y, tie, ui.Muted.Ink())-1, end-ui.Width(c.In(board.TieUnit))-6)
	}
	if ui.Width(c.In(boards.Score(board, max(line.Score, line.longest)))) <= end-18 {
		score = boards.Score(board, line.Score)
	}
	end = c.Right(end, y, c.In(score), style) - 1
	x := max(ui.Width(rank), 3)
	c.Right(x, y, rank, rankStyle)
	var tags string
	if board.Money && line.FreshStarts > 0 {
		tags = " (" + say.Number(line.FreshStarts) + ")"
	}
	if line.Bot {
		tags += " " + c.In(botTag)
	}
	if ink := stars.Ink(line.Badge); ink != 0 {
		style.FG = ink
	}
	room := end - x - 2
	c.Put(x+2, y, ui.Fit(fitName(c, line.Name, line.Badge, max(room-ui.Width(tags), 2))+tags, room), style)
}

var botTag = say.T("[bot]", "[봇]")

// scoresPage shows every board of every game, one at a time.
type scoresPage struct {
	basePage
	all         []gameBoard
	shown       gameBoard
	parts       []boards.Part // nil while they load
	part        int
	day         string // that the parts were listed on
	bots        bool
	cursor, top int
}

type gameBoard struct {
	game  *games.Game
	board *games.Board
}

// name is the board's, after its game's if it has one.
func (b gameBoard) name() say.Text {
	if b.game == nil {
		return b.board.Name
	}
	return say.Join(" · ", b.game.Name, b.board.Name)
}

// showScores opens on a game, one of its boards and one part of that, as far as they are given.
func (a *app) showScores(g *games.Game, board *games.Board, key store.BoardKey) {
	p := &scoresPage{basePage: basePage{a}, all: []gameBoard{{nil, boards.Stars}}}
	for _, game := range a.Host.Games() {
		for i := range game.Boards {
			p.all = append(p.all, gameBoard{game, &game.Boards[i]})
		}
	}
	a.push(p)
	p.switchTo(p.all[max(slices.IndexFunc(p.all, func(b gameBoard) bool { return b.game == g && (board == nil || b.board == board) }), 0)], key)
}

func (p *scoresPage) switchTo(b gameBoard, key store.BoardKey) {
	p.shown, p.parts, p.cursor, p.day = b, nil, 0, p.today()
	read := func(store.AccountID) ([]boards.Part, error) { return p.Boards.Parts(b.game, b.board) }
	use := func(parts []boards.Part) {
		if p.shown == b {
			p.parts, p.part = parts, max(slices.IndexFunc(parts, func(part boards.Part) bool { return part.Key == key }), 0)
		}
	}
	if b.board.PerLevel {
		load(p.app, p, read, use)
	} else if parts, err := read(0); !p.fail(err) { // only levels come from the database
		use(parts)
	}
}

func (p *scoresPage) refresh() {
	if p.day != p.today() {
		p.switchTo(p.shown, "")
	}
}

// lines is the head of the board, with the player's own line after it if it is further down.
func (p *scoresPage) lines() (lines []boardRow, own store.Line, loaded bool) {
	if len(p.parts) == 0 {
		return nil, own, false
	}
	s := p.board(p.parts[p.part].Key, p.bots)
	if s.own.Account != 0 && (s.own.Rank == 0 || s.own.Rank > len(s.top)) {
		return append(s.rows(p.shown.board, feed.BoardLength), boardRow{Line: s.own}), s.own, true
	}
	return s.rows(p.shown.board, feed.BoardLength), s.own, s.version > 0
}

func (p *scoresPage) layout() layout { return layout{title: scoresTitle} }

func (p *scoresPage) handle(in ui.Input) bool {
	_, moves := moveCursor(in, 0, 1)
	switch dx, _ := in.Dir.Step(); {
	case dx != 0:
		p.switchTo(cycle(p.all, p.shown, dx), "")
	case in.Key == "b":
		p.bots = !p.bots
	case in.Key == ui.Tab || in.Key == ui.BackTab:
		p.whenLoaded(p.parts != nil, func() { p.nextPart(in.Key == ui.BackTab) })
	case moves || in.Chooses() || in.Key == ui.Click || in.Key == "r" && boardIsRaced(p.shown.game, p.shown.board):
		p.whenLoaded(p.parts != nil, func() {
			_, _, loaded := p.lines()
			p.whenLoaded(loaded, func() { p.handleLines(in) })
		})
	default:
		return false
	}
	return true
}

func (p *scoresPage) nextPart(backwards bool) {
	by := 1
	if backwards {
		by = len(p.parts) - 1
	}
	p.part, p.cursor = (p.part+by)%max(len(p.parts), 1), 0
}

func (p *scoresPage) handleLines(in ui.Input) {
	lines, _, _ := p.lines()
	if to, moved := moveCursor(in, p.cursor, len(lines)); moved {
		p.cursor = to
		return
	}
	if in.Key == ui.Click {
		p.cursor = max(in.Zone, 0)
	}
	switch {
	case p.cursor >= len(lines):
	case lines[p.cursor].Match == "":
		p.notify(say.T("That line has no one match behind it.", "이 기록에는 다시 볼 게임이 없습니다."))
	case in.Key == "r":
		p.raceGhost(lines[p.cursor].Match)
	default:
		p.replay(lines[p.cursor].Match)
	}
}

func (p *scoresPage) keys() []ui.Hint {
	hints := []ui.Hint{hint("←→", say.T("board", "순위표"))}
	if len(p.parts) > 1 {
		hints = append(hints, hint("tab", boards.ParameterName(p.shown.game, p.shown.board)))
	}
	if lines, _, _ := p.lines(); p.cursor < len(lines) && lines[p.cursor].Match != "" {
		if hints = append(hints, replayHint); boardIsRaced(p.shown.game, p.shown.board) {
			hints = append(hints, ghostHint)
		}
	}
	if p.bots {
		return append(hints, hint("b", say.T("hide bots", "봇 숨기기")))
	}
	return append(hints, hint("b", say.T("show bots", "봇 보기")))
}

// drawStatus says why the player is missing from the board of money.
func (p *scoresPage) drawStatus(c ui.Canvas) {
	if p.shown.board.Keep == games.KeepBankroll && p.me.BotMoney {
		c.Center(0, ui.Fit(c.In(say.T("A program bet your money: it is a bot's until a fresh start.", "프로그램이 건 돈이라 새 출발 전까지 봇 기록입니다.")), c.W), ui.Orange.Ink())
	}
}

func (p *scoresPage) help() []say.Text {
	return []say.Text{say.T(
		"Left and right go through the boards, and Tab through a board's periods, days or levels. Enter replays the match behind a line. Programs have lines too, which b shows. A number in brackets counts fresh starts. A CPU line is the house playing: it has no rank, and is there to be beaten.",
		"좌우로 순위표를, Tab으로 기간·날짜·레벨을 바꿉니다. Enter는 그 기록의 게임을 다시 보여 줍니다. b를 누르면 프로그램의 기록도 나옵니다. 괄호 안의 숫자는 새 출발 횟수입니다. CPU의 기록은 순위 없이 목표로만 보여 드립니다.")}
}

func (p *scoresPage) draw(c ui.Canvas) {
	c = c.Middle(min(66, c.W-2*margin), c.H)
	name := ui.Fit(c.In(p.shown.name()), c.W-8)
	c.Center(1, name, ui.Plain.Bold())
	for x, arrow := range map[int]ui.Key{1: ui.ArrowLeft, c.W - 4: ui.ArrowRight} {
		c.Button(ui.Rect{X: x, Y: 1, W: 3, H: 1}, arrow)
	}
	c.Put(2, 1, "◀", ui.Cyan.Ink())
	c.Put(c.W-3, 1, "▶", ui.Cyan.Ink())
	var part say.Text
	if len(p.parts) > 0 {
		part = p.parts[p.part].Name
	}
	inside := c.Box(ui.Rect{Y: 2, W: c.W, H: c.H - 2}, ui.Fit(c.In(part), c.W-8), ui.Faint.Ink())
	c.Button(ui.Rect{Y: 2, W: c.W, H: 1}, ui.Tab)

	lines, own, loaded := p.lines()
	if len(lines) == 0 {
		if loaded {
			drawEmpty(inside, emptyBoard)
		}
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
	drawScrollMarks(inside.Sub(ui.Rect{W: inside.W, H: height}), p.top > 0, p.top+height < len(lines))
	inside.Put(1, p.cursor-p.top, "▸", ui.Accent.Bold())
	if own.Account != 0 && !slices.ContainsFunc(visible, func(l boardRow) bool { return l.Account == own.Account }) {
		p.drawLine(list, height, p.shown.board, boardRow{Line: own})
	}
}
