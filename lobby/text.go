package lobby

import (
	"slices"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// paragraph is a piece of a page of text.
type paragraph struct {
	text  say.Text
	style ui.Style
	tight bool // no blank line after it
}

func heading(text say.Text) paragraph { return paragraph{text, ui.Accent.Bold(), true} }
func command(line string) paragraph   { return paragraph{text: say.Raw(line), style: ui.Cyan.Bold()} }

func prose(texts ...say.Text) []paragraph {
	paragraphs := make([]paragraph, len(texts))
	for i, text := range texts {
		paragraphs[i].text = text
	}
	return paragraphs
}

// textPage is something to read. It scrolls only if it must, and its text can be selected.
type textPage struct {
	basePage
	title      say.Text
	paragraphs []paragraph
	top, extra int // the first line shown, and how many do not fit
}

func (a *app) showText(title say.Text, paragraphs ...paragraph) {
	a.push(&textPage{basePage: basePage{a}, title: title, paragraphs: paragraphs})
}

func (p *textPage) layout() layout {
	return layout{title: p.title, limit: ui.Point{X: 100, Y: menuLimit.Y}, noSide: true, selectable: true, typing: true}
}

func (p *textPage) handle(in ui.Input) bool {
	if in.Key == "?" { // not Enter: a second press would throw away a code that is shown once
		p.back()
		return true
	}
	to, moved := moveCursor(in, p.top, p.extra+1)
	if wrapped := in.Dir == ui.Up && to > p.top || in.Dir == ui.Down && to < p.top; !wrapped {
		p.top = to
	}
	return moved
}

func (p *textPage) keys() []ui.Hint {
	if p.extra == 0 {
		return nil
	}
	return []ui.Hint{hint("↑↓", say.T("scroll", "스크롤"))}
}

func (p *textPage) draw(c ui.Canvas) {
	type line struct {
		text  string
		style ui.Style
	}
	var lines []line
	for _, par := range p.paragraphs {
		for _, text := range ui.Wrap(c.In(par.text), c.W-2*margin) {
			lines = append(lines, line{text, par.style})
		}
		if !par.tight {
			lines = append(lines, line{})
		}
	}
	lines = lines[:len(lines)-1] // the gap after the last paragraph
	isGap := func(l line) bool { return l == line{} }
	if len(lines) < c.H {
		lines = slices.Insert(lines, 0, line{})
	} else if dense := slices.DeleteFunc(slices.Clone(lines), isGap); len(lines) > c.H && len(dense) <= c.H {
		lines = dense // one screen is worth more than the gaps
	}
	c.Button(ui.Rect{W: c.W, H: c.H / 2}, ui.PageUp)
	c.Button(ui.Rect{Y: c.H / 2, W: c.W, H: c.H - c.H/2}, ui.PageDown)
	p.extra = max(len(lines)-c.H, 0)
	p.top = min(p.top, p.extra)
	for y, l := range lines[p.top:min(len(lines), p.top+c.H)] {
		row(c, y).Put(0, 0, l.text, l.style)
	}
}

func (p *textPage) drawStatus(c ui.Canvas) {
	if p.top < p.extra {
		c.Center(0, c.In(say.T("▾ more", "▾ 더 있음")), ui.Muted.Ink())
		c.Button(c.Bounds(), ui.PageDown)
	}
}

var everywhereHelp = say.T(
	"Arrows, WASD or hjkl move. Enter or Space chooses, and so does a click. Esc or q goes back, and never forfeits: a match waits for you. Ctrl+C leaves from anywhere. Ctrl+L redraws.",
	"방향키, WASD, hjkl로 움직입니다. Enter, Space, 클릭으로 고릅니다. Esc나 q는 뒤로 가기이며, 하던 게임은 그대로 기다립니다. Ctrl+C는 어디서나 나가기, Ctrl+L은 다시 그리기입니다.")

func (a *app) showHelp(about page) {
	texts := about.help()
	if _, playing := about.(*playPage); !playing {
		texts = append(slices.Clip(texts), everywhereHelp)
	}
	a.showText(say.Join(" · ", about.layout().title, say.T("Help", "도움말")), prose(texts...)...)
}

// showToCopy shows a text that the player will want elsewhere, and hands it to the terminal's clipboard.
func (a *app) showToCopy(title, text say.Text, notes ...say.Text) {
	a.clipboard = text.In(a.look().Lang)
	copied := paragraph{style: ui.Muted.Ink(), text: say.T(
		"It is on your clipboard, if your terminal allows that. Otherwise select it with the mouse, holding Shift if you must.",
		"터미널이 허용하면 클립보드에 복사되어 있습니다. 아니면 마우스로 선택하세요. 안 되면 Shift를 누른 채 해 보세요.")}
	a.showText(title, slices.Concat(prose(notes...), []paragraph{{text: text, style: ui.Cyan.Bold()}, copied})...)
}
