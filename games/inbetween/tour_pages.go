package inbetween

import (
	"slices"
	"strconv"

	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// drawOffer shows the table just cleared, the next host, and the charms to choose from.
func (s *tourScreen) drawOffer(c ui.Canvas, layout *tourLayout) {
	const listRows = 3 // for each charm, where they stand under one another
	p, scale := &s.view.known, 1
	if c.H >= 30 {
		scale = 2
	}
	hostRows, charmRows := portraitRows, iconRows*scale+5
	if layout.side == 0 {
		charmRows = listRows * len(p.Offer)
	}
	if c.H < 20 {
		hostRows = 3
	}
	air := min((c.H-hostRows-charmRows-5)/4, 1)
	c = c.Middle(min(c.W, 78+24*(scale-1)), 5+hostRows+charmRows+4*air)

	title := say.T("Table %d cleared with %s chips!", "테이블 %d 통과! 칩 %s개").F(p.Number, say.Number(p.Chips))
	c.Center(0, ui.Fit(c.In(title), c.W), ui.Green.Bold())
	farewell := quoted(p.Host.Farewell)
	if c.Still { // nothing else has shown the hand
		farewell = s.view.last.tell()
	} else if layout.side > 0 { // the face below is another host's
		farewell = say.Join(": ", p.Host.Name, farewell)
	}
	c.Center(1, ui.Fit(c.In(farewell), c.W), ui.Muted.Ink())
	s.drawNextHost(rowsFrom(c, 2+air, hostRows).Middle(56, hostRows))

	charms := rowsFrom(c, 2+hostRows+2*air, charmRows)
	for i, charm := range p.Offer {
		if width := c.W / len(p.Offer); layout.side > 0 {
			s.drawCharmCard(charms.Sub(ui.Rect{X: i * width, W: width, H: charmRows}), i, charm, scale)
		} else {
			s.drawCharmLine(rowsFrom(charms, i*listRows, listRows), i, charm, i == s.cursor)
		}
	}
	skip, style := rowsFrom(c, c.H-3-air, 1), ui.Plain
	if skip.Zone(skip.Bounds(), len(p.Offer)); s.cursor == len(p.Offer) {
		style = ui.Gold.Bold().Reverse()
	}
	skip.Center(0, c.In(say.T(" None: +%d chips at every table ", " 안 받기: 테이블마다 칩 +%d ").F(tour.SkipChips)), style)
	drawHeld(rowsFrom(c, c.H-1, 1), p)
}

func (s *tourScreen) drawNextHost(c ui.Canvas) {
	p := &s.view.known
	if c.H >= portraitRows {
		c = drawPortraitBeside(c, p.NextHost, calm)
		drawRoute(c.Sub(ui.Rect{W: 2*tour.Tables - 1, H: 1}), p)
		if s.view.BuyIn > 0 {
			c.Say(0, c.H-1, say.T("Prize so far %s", "지금까지 상금 %s").F(say.Won(s.view.Prize)), ui.Gold.Ink())
		}
		c = rowsFrom(c, 1, c.H)
	}
	c.Say(c.Say(0, 0, say.T("Next: ", "다음: "), ui.Muted.Ink()), 0, p.NextHost.Name, ui.Accent.Bold())
	y := c.Paragraph(1, c.In(p.NextHost.Rule), ui.Orange.Ink())
	if target := say.T("target %s", "목표 %s").F(say.Number(p.Venue.Targets[p.Number])); c.H >= portraitRows-1 {
		c.Say(0, y, target, ui.Plain.Bold())
	} else {
		c.Right(c.W, 0, c.In(target), ui.Plain.Bold())
	}
}

// drawHeld names the charms held, in one row that opens the sheet.
func drawHeld(c ui.Canvas, p *tour.Progress) {
	drawCharmRow(c.Middle(50, 1), &tourMoment{Progress: p, beat: ended})
}

// charmTitle is a charm's name, with what the player should know before taking it.
func (s *tourScreen) charmTitle(charm *tour.Charm) say.Text {
	title, p := charm.Name, &s.view.known
	if charm.Rare {
		title = say.Join(" ", title, say.T("★ rare", "★ 희귀"))
	}
	if s.page == offering && !s.sheet && p.NextHost.Silences(p.Charms.Len(), charm) {
		title = say.Join(" ", title, say.Raw("zzz"))
	}
	return title
}

func (s *tourScreen) drawCharmCard(c ui.Canvas, i int, charm *tour.Charm, scale int) {
	border, title, about := ui.Faint.Ink(), charmColor(charm).Bold(), ui.Muted.Ink()
	if i == s.cursor {
		border, title, about = ui.Gold.Bold(), title.Reverse(), ui.Plain
	}
	c.Zone(c.Bounds(), i)
	inside := c.Box(c.Bounds(), "", border)
	c.Center(0, " "+c.In(s.charmTitle(charm))+" ", title)
	y := 1
	if c.Painted() {
		drawIcon(inside, charm, (inside.W-iconWidth*scale)/2, scale)
		y = iconRows * scale
	}
	inside.CenterParagraph(y, c.In(charm.About), about)
}

// drawCharmLine shows a charm in a list. With fewer than three rows, its text stands beside its name.
func (s *tourScreen) drawCharmLine(c ui.Canvas, i int, charm *tour.Charm, selected bool) {
	const nameWidth = 9
	title, about := charmColor(charm).Bold(), ui.Muted.Ink()
	if c.Zone(c.Bounds(), i); selected {
		title, about = title.Reverse(), ui.Plain
		c.Set(0, 0, '▸', ui.Gold.Bold())
	}
	name, text := s.charmTitle(charm), ui.Rect{X: 2, Y: 1, W: c.W - 2, H: c.H - 1}
	if c.H < 3 {
		name, text = charm.Name, ui.Rect{X: nameWidth, W: c.W - nameWidth, H: c.H}
	}
	c.Say(1, 0, name, title)
	drawClipped(c.Sub(text), c.In(charm.About), about)
}

// drawDrop asks which of five charms is to make room for a sixth.
func (s *tourScreen) drawDrop(c ui.Canvas) {
	c = c.Middle(72, 17)
	p := &s.view.known
	wanted := p.Offer[s.picks[0].N-1]
	c.Say(1, 0, say.T("Give up which charm for the %s?", "%s 대신 어느 부적을 버릴까요?").F(wanted.Name), ui.Gold.Bold())
	rowsFrom(c, 1, 2).Sub(ui.Rect{X: 1, W: c.W - 1, H: 2}).Paragraph(0, c.In(wanted.About), ui.Plain)
	for slot, held := range p.Charms {
		s.drawCharmLine(rowsFrom(c, 4+2*slot, 2), slot, held.Charm, slot == s.cursor)
	}
	c.Say(c.Say(1, c.H-2, say.T("Next: ", "다음: "), ui.Muted.Ink()), c.H-2, p.NextHost.Name, ui.Accent.Bold())
	c.Say(1, c.H-1, p.NextHost.Rule, ui.Orange.Ink())
}

// drawSheet shows the charms held in full, and what each gap pays.
func (s *tourScreen) drawSheet(c ui.Canvas) {
	c = c.Middle(72, 17)
	p := &s.view.known
	c.Say(1, 0, say.T("Your charms", "내 부적"), ui.Plain.Bold())
	if p.Charms.Len() == 0 {
		c.Say(1, 2, noCharmsYet, ui.Muted.Ink())
	}
	for slot, held := range p.Charms[:p.Charms.Len()] {
		s.drawCharmLine(rowsFrom(c, 2+2*slot, 2), slot, held.Charm, false)
	}
	c.Say(1, 13, say.T("Gap", "틈"), ui.Muted.Ink())
	c.Say(1, 14, say.T("Pays", "배당"), ui.Muted.Ink())
	for gap := 1; gap < card.Ranks-1; gap++ {
		c.Right(6+3*gap, 13, strconv.Itoa(gap), ui.Plain)
		c.Right(6+3*gap, 14, strconv.Itoa(p.BasePay(gap)), ui.Gold.Bold())
	}
	c.Say(1, 16, say.T("Charms add first, and then multiply.", "부적은 먼저 더하고, 그다음 곱합니다."), ui.Muted.Ink())
	c.Button(c.Bounds(), sheetKey)
}

func (s *tourScreen) drawEnd(c ui.Canvas, layout *tourLayout) {
	p := &s.view.known
	title, style, line, face := s.verdict()
	scale := layout.scale
	if s.view.Cleared == tour.Tables {
		const frames = 40
		drawShower(c, s.show.frames(c, s.shown.showTime(), cheerFrame, frames), 2)
	}
	// The page keeps clear of the last rows, where the lobby shows the stars that were won.
	const rows, kept = 15, 6
	c = rowsFrom(c, max(min((c.H-rows)/2, c.H-rows-kept), 0), rows+2)
	if c = c.Middle(42+22*scale, c.H); layout.side > 0 {
		c.Clear(c.Bounds())
		host := c.Sub(ui.Rect{Y: 3 - 3*(scale-1), W: 22 * scale, H: c.H})
		drawPortrait(rowsFrom(host, 0, portraitRows*scale), p.Host, face, scale)
		host.Center(portraitRows*scale, c.In(p.Host.Name), ui.Accent.Bold())
		host.CenterParagraph(portraitRows*scale+1, c.In(quoted(line)), ui.Muted.Ink())
		c = c.Sub(ui.Rect{X: host.W + 2, W: c.W - host.W - 2, H: c.H})
	}
	c.Clear(c.Bounds())
	c.Center(0, c.In(title), style)
	epilogue := s.epilogue()
	if c.Still && (p.Chips == 0 || p.Hands == 0) && s.view.Cleared < p.Number {
		epilogue = s.view.last.tell()
	}
	c.Center(1, ui.Fit(c.In(epilogue), c.W), ui.Plain)
	s.drawLadder(rowsFrom(c, 2, tour.Tables+1), p, true)
	if s.view.Score > 0 {
		c.Center(12, c.In(say.T("Score: %s chips", "점수: 칩 %s개").F(say.Number(s.view.Score))), ui.Plain.Bold())
	}
	if s.view.BuyIn > 0 {
		money := say.T("Prize %s, buy-in %s", "상금 %s, 참가비 %s").F(say.Won(s.view.Prize), say.Won(s.view.BuyIn))
		c.Center(13, c.In(money), ui.GainColor(s.view.Prize-s.view.BuyIn).Ink())
	}
	drawHeld(rowsFrom(c, rows-1, 1), p)
}

// verdict says how the tour ended, and how its last host takes that.
func (s *tourScreen) verdict() (title say.Text, style ui.Style, line say.Text, face mood) {
	switch p := &s.view.known; {
	case s.view.Cleared == tour.Tables:
		return say.T("★ You beat all eight tables! ★", "★ 여덟 테이블을 모두 깼습니다! ★"), ui.Gold.Bold(), p.Host.Farewell, shocked
	case p.Chips == 0:
		return say.T("Out of chips at table %d.", "테이블 %d에서 칩이 바닥났습니다.").F(p.Number), ui.Plain.Bold(), p.Host.Gloat, pleased
	case p.Hands == 0 && p.Chips < p.Target:
		return say.T("%s short at table %d.", "테이블 %[2]d에서 칩 %[1]s개 부족.").F(say.Number(p.Target-p.Chips), p.Number), ui.Plain.Bold(), p.Host.Gloat, pleased
	default:
		return leftTable, ui.Plain.Bold(), p.Host.Farewell, calm
	}
}

// epilogue points to the next tour: the venue that has opened, or else a piece of advice.
func (s *tourScreen) epilogue() say.Text {
	p := &s.view.known
	next := slices.Index(tour.Venues, p.Venue) + 1
	switch last := s.view.last; {
	case s.view.Cleared == tour.Tables && s.view.BuyIn > 0 && next < len(tour.Venues):
		return say.T("The %s is open to you.", "이제 %s에 갈 수 있습니다.").F(tour.Venues[next].Name)
	case s.view.Cleared == tour.Tables || last == nil || p.Chips > 0 && p.Hands > 0:
		return say.Text{}
	case p.Hands > 1:
		return say.T("A smaller stake buys more chances.", "적게 걸면 기회가 더 많습니다.")
	case p.Folds > 1:
		return say.T("Free folds find wider gaps. Use them.", "공짜 패스로 넓은 틈을 찾아보세요.")
	case s.view.Cleared >= tour.Tables/2:
		return say.T("Late targets need charms that multiply.", "후반에는 곱하는 부적이 필요합니다.")
	}
	return say.T("Charms that add winners steady a tour.", "이길 카드를 늘리는 부적이 든든합니다.")
}
