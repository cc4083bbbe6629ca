package bingo

import (
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// drawEditor shows the draft where the player's board will be, and the offers where the others will.
func (s *screen) drawEditor(c ui.Canvas, l layout) {
	e := s.editor
	g, heading, area := underHeading(c.Sub(l.own), e.size)
	clock, urgency := s.countdown(c)
	x := heading.Right(heading.W, 0, clock, urgency)
	title, style := say.T("Your board", "내 판"), ui.Accent.Bold()
	if e.party {
		title, style = say.T("Topic: %s", "주제: %s").F(s.view.TopicName), ui.Gold.Bold()
	}
	heading.Put(0, 0, ui.Fit(c.In(title), x-1), style)
	g.draw(area, true, func(cell int) tile { return e.tile(cell, c.Lang, g.room()) })

	offers := c.Sub(l.others)
	if !e.party {
		e.drawPool(offers)
	} else if y := e.drawOffers(offers); offers.H-y > 2 {
		s.drawCompany(offers.Sub(ui.Rect{X: 1, Y: y + 1, W: offers.W - 1, H: offers.H - y - 1}))
	}
	e.drawField(c.Sub(l.story))
}

func (e *editor) tile(cell int, lang say.Lang, room int) tile {
	t := tile{text: e.lexicon.spell(e.board[cell]).within(lang, room), chosen: cell == e.cursor}
	switch {
	case cell == e.lifted:
		t.shade, t.sign = marked, "↑"
	case e.board[cell] != "":
	case e.party && diagonals(e.size).has(cell):
		t.text, t.shade = "◇", hidden
	case e.party:
		t.shade = hidden
	default:
		t.text, t.shade = strconv.Itoa(cell+1), hidden
	}
	return t
}

// drawField draws what is being typed, advice on it, and buttons for the keys that a narrow frame has no room to list.
func (e *editor) drawField(c ui.Canvas) {
	x := c.Say(0, 0, say.T("Word %d", "%d번 낱말").F(e.cursor+1), ui.Plain.Bold())
	x = c.Put(x+1, 0, "[", ui.Muted.Ink())
	width := min(c.W-x-1, 30)
	e.field.Draw(c, x, 0, width, ui.Accent.Bold())
	c.Put(x+width, 0, "]", ui.Muted.Ink())
	advice, style := e.advice(c.Lang)
	c.Put(0, 1, ui.Fit(c.In(advice), c.W), style)
	x = 0
	for _, hint := range e.keys() {
		if hint.Keys[0] < 'a' || hint.Keys[0] > 'z' || hint.Keys == "ctrl+x" {
			continue // no button stands for the arrows, and resigning should not be one slip away
		}
		if label := "[" + c.In(hint.Does) + "]"; x+ui.Width(label) <= c.W {
			c.Button(ui.Rect{X: x, Y: 2, W: ui.Width(label), H: 1}, ui.Key(hint.Keys))
			x = c.Put(x, 2, label, ui.Cyan.Bold()) + 1
		}
	}
}

func (e *editor) advice(lang say.Lang) (say.Text, ui.Style) {
	switch {
	case e.lifted != none:
		return say.T("Swap “%s” with which cell?", "“%s”: 어느 칸과 바꿀까요?").F(e.lexicon.spell(e.board[e.lifted]).in(lang)), ui.Gold.Ink()
	case e.choice != none:
		return say.T("Enter places “%s”.", "Enter로 “%s” 넣기").F(e.entry()), ui.Green.Ink()
	case e.typing() && (e.lexicon.lookUp(e.field.Value()) != nil || e.party && len(e.letters(e.field.Value())) < completeFrom):
		return say.Text{}, ui.Plain
	case e.typing() && e.party && len(e.offers) > 0:
		return say.T("↓ takes a listed word, Enter your own.", "↓는 목록의 낱말, Enter는 쓴 그대로."), ui.Orange.Ink()
	case e.typing() && e.party:
		return say.T("No CPU knows it, but it is allowed.", "CPU는 모르지만 쓸 수는 있습니다."), ui.Orange.Ink()
	case e.typing():
		return say.T("Not in the pool, but allowed.", "후보에 없지만 쓸 수는 있습니다."), ui.Orange.Ink()
	case e.full():
		return say.T("The board is full. Enter starts.", "다 채웠습니다. Enter로 시작합니다."), ui.Green.Bold()
	case e.party && diagonals(e.size).has(e.cursor):
		return say.T("◇ A key cell: a word to call yourself.", "◇ 요충지: 내가 부를 낱말을 쓰세요."), ui.Muted.Ink()
	case e.party:
		return say.T("Write one that the others will call.", "남이 불러 줄 낱말을 쓰세요."), ui.Muted.Ink()
	}
	return say.T("Type a word, or let Tab fill the rest.", "낱말을 입력하세요. Tab은 자동 채우기."), ui.Muted.Ink()
}

// drawPool lists the words of a duel's pool that fit what is typed, in columns, and ticks those on the board.
func (e *editor) drawPool(c ui.Canvas) {
	x := c.Say(0, 0, say.T("Pool", "후보 낱말"), ui.Plain.Bold())
	if len(e.offers) == 0 {
		c.Paragraph(1, c.In(say.T("No word in it begins like that. Backspace brings them back.", "그렇게 시작하는 낱말이 없습니다. 지우면 다시 나옵니다.")), ui.Muted.Ink())
		return
	}
	const narrowest = 8 // a sign and seven letters
	rows := c.H - 1
	columns := min(max(2, (len(e.pool)+rows-1)/rows), c.W/narrowest)
	rows = min(rows, (len(e.pool)+columns-1)/columns)
	width, room := c.W/columns, rows*columns
	pages := (len(e.offers) + room - 1) / room
	first := e.page % pages * room
	if e.typing() {
		first = max(e.choice, 0) / room * room
	}
	shown := e.offers[first:min(first+room, len(e.offers))]
	if rest := len(e.offers) - len(shown); rest > 0 {
		end := c.Say(x+1, 0, say.T("[%d more]", "[%d개 더]").F(rest), ui.Cyan.Bold())
		c.Button(ui.Rect{X: x + 1, W: end - x - 1, H: 1}, ui.PageDown)
	}
	for i := range shown {
		e.drawOffer(c.Sub(ui.Rect{X: i / rows * width, Y: 1 + i%rows, W: width, H: 1}), first+i, " ")
	}
}

func (e *editor) drawOffer(c ui.Canvas, i int, sign string) {
	place, style := e.offers[i], ui.Plain
	switch {
	case i == e.choice:
		sign, style = "▸", ui.Accent.Bold().Reverse()
	case e.placed(place):
		sign, style = "✓", ui.Muted.Ink()
	}
	x := c.Put(0, 0, sign, ui.Cyan.Bold())
	c.Put(x, 0, ui.Fit(e.pool[place].within(c.Lang, c.W-x), c.W-x), style)
	c.Zone(c.Bounds(), poolZone+place)
}

// drawOffers lists a party's completions or ideas, or invites the player to ask for some. It returns the row after them.
func (e *editor) drawOffers(c ui.Canvas) int {
	const columns, rows = 2, handSize / 2
	pitch := 1
	if c.H >= 2*rows+1 {
		pitch = 2 // easier to hit with a finger
	}
	c = c.Sub(ui.Rect{X: 1, W: min(c.W-1, 48), H: c.H})
	switch {
	case e.typing() && len(e.offers) > 0:
		c.Say(0, 0, say.T("Do you mean…", "이 낱말인가요?"), ui.Plain.Bold())
	case e.typing():
	case e.full() && len(e.offers) == 0:
		c.Paragraph(0, c.In(say.T("Rare words do best on the diagonals. Space moves a word, and so does a second click.",
			"드문 낱말은 대각선에 두는 것이 좋습니다. Space나 두 번 클릭으로 옮깁니다.")), ui.Plain)
	case len(e.offers) > 0:
		c.Say(0, 0, say.T("Ideas, common and rare", "힌트: 흔한 말, 드문 말"), ui.Plain.Bold())
	default:
		c.Say(0, 0, say.T("Type what comes to mind.", "떠오르는 대로 쓰세요."), ui.Plain.Bold())
		button := ui.Rect{Y: 1, W: min(c.W, 26), H: 3}
		c.Box(button, "", ui.Cyan.Ink()).Center(0, c.In(say.T("Stuck? Tab for ideas", "막히면 Tab으로 힌트")), ui.Cyan.Bold())
		c.Button(button, ui.Tab)
	}
	first := max(e.choice, 0) / handSize * handSize
	for i := range min(len(e.offers)-first, handSize) {
		sign := " "
		if !e.typing() {
			sign = strconv.Itoa(i+1) + " "
		}
		e.drawOffer(c.Sub(ui.Rect{X: i / rows * c.W / columns, Y: pitch + i%rows*pitch, W: c.W / columns, H: min(pitch, c.H-pitch-i%rows*pitch)}), first+i, sign)
	}
	return max(1+rows*pitch, 4)
}

// drawCompany says who else is at the table, since what they will write is the thing to guess.
func (s *screen) drawCompany(c ui.Canvas) {
	c.Say(0, 0, say.T("At the table", "함께하는 상대"), ui.Plain.Bold())
	y := 1
	for i, side := range s.sides {
		seat := games.Seat(i)
		if seat == s.scene.Seat || y == c.H {
			continue
		}
		about := say.T("writing %d/%d", "쓰는 중 %d/%d").F(side.Written, len(side.Board))
		switch t := temperamentOf(s.scene.Players[seat].CPU); {
		case t != nil:
			about = t.about
		case side.Out:
			about = say.T("out", "기권")
		case side.Filled:
			about = say.T("ready", "준비 끝")
		}
		x := c.Put(0, y, ui.Fit(c.In(s.name(seat)), c.W/2), ui.Plain) + 1
		c.Put(x, y, ui.Fit(c.In(about), c.W-x), ui.Muted.Ink())
		y++
	}
}
