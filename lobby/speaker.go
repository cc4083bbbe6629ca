package lobby

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"rsc.io/qr"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

// SSH carries no sound. So in a game that has music, one key shows how to hear it: at a link in a browser, or through a pipe.

const speakerKey = "m"

var soundTitle = say.T("Sound", "소리")

func hasSpeaker(g *games.Game) bool { return g.Stream != nil && g.Stream.Sound != nil }

// musicalGame is the game that the top page belongs to, if it has music.
func (a *app) musicalGame() (g *games.Game, ok bool) {
	switch p := a.top().(type) {
	case *gamePage:
		g = p.game
	case *levelsPage:
		g = p.request.Game
	case *oneTryPage:
		g = p.request.Game
	case *panelPage:
		g = p.console.game
	case *playPage:
		g = p.now.Game
	}
	return g, g != nil && hasSpeaker(g)
}

// withSpeakerKey adds the key to a page's own. A page that lists no keys, as during a song, does not get it.
func (a *app) withSpeakerKey(keys []ui.Hint) []ui.Hint {
	if _, ok := a.musicalGame(); !ok || len(keys) == 0 {
		return keys
	}
	a.keyRoom = append(append(a.keyRoom[:0], keys...), hint(speakerKey, say.T("sound", "소리")))
	return a.keyRoom
}

// showSound reports whether there is any to show.
func (a *app) showSound() bool {
	g, ok := a.musicalGame()
	switch {
	case !ok:
	case a.Site.URL == "":
		a.showPipes(g)
	default:
		p := &speakerPage{basePage: basePage{a}, game: g}
		a.push(p)
		p.getLink(false)
	}
	return ok
}

// tuneSpeaker tells the player's speaker how far away this terminal is, before a page that has music.
func (a *app) tuneSpeaker(g *games.Game) {
	if roundTrip := a.terminal.RoundTrip(); hasSpeaker(g) && a.Site.URL != "" {
		a.save(func(me store.AccountID) error { return a.Speakers.SetRoundTrip(me, roundTrip) })
	}
}

// pipeSystems names the operating system of each program that a stream may be piped into.
var pipeSystems = map[string]say.Text{
	"aplay":  say.Raw("Linux"),
	"play":   say.T("macOS, after brew install sox", "macOS (brew install sox 필요)"),
	"ffplay": say.T("Windows, in cmd, after winget install ffmpeg", "Windows의 cmd (winget install ffmpeg 필요)"),
}

func (a *app) showPipes(g *games.Game) {
	paragraphs := prose(say.T("For the music, run this in a second terminal, with the same key.", "음악을 들으려면 다른 터미널에서 같은 키로 실행하세요."))
	for _, pipe := range g.Stream.Pipes {
		program, _, _ := strings.Cut(pipe, " ")
		if system, known := pipeSystems[program]; known {
			paragraphs = append(paragraphs, heading(system))
		}
		paragraphs = append(paragraphs, command(a.SSH(g.Stream.Command, "|", pipe)))
	}
	a.showText(soundTitle, paragraphs...)
}

// speakerPage shows the player's private link.
type speakerPage struct {
	basePage
	game *games.Game
	link string
	code *qr.Code // nil until the link has come
}

func (p *speakerPage) getLink(replace bool) {
	roundTrip := p.terminal.RoundTrip()
	awaitWrite(p.app, func(me store.AccountID) (string, error) { return p.Speakers.Token(me, roundTrip, replace) }, func(token string) {
		p.link = p.Site.SpeakerLink(token)
		p.code, _ = qr.Encode(p.link, qr.L) // fails only for a text far longer than any link
	})
}

func (p *speakerPage) layout() layout {
	return layout{title: soundTitle, noSide: true, selectable: true}
}

func (p *speakerPage) handle(in ui.Input) bool {
	switch in.Key {
	case speakerKey:
		p.back()
	case "c":
		p.clipboard = p.link
		p.notify(say.T("Copied, if your terminal allows that.", "터미널이 허용하면 복사되었습니다."))
	case "r":
		p.confirm(say.T("Make a new link? The old one will stop working.", "새 주소를 만들까요? 예전 주소는 더 이상 쓸 수 없습니다."), func() { p.getLink(true) })
	case "p":
		p.showPipes(p.game)
	default:
		return false
	}
	return true
}

func (p *speakerPage) keys() []ui.Hint {
	return []ui.Hint{hint("c", say.T("copy", "복사")), hint("r", say.T("new link", "새 주소")), hint("p", say.T("by pipe", "파이프로"))}
}

var speakerHelp = []say.Text{
	say.T("Open this link on any phone or computer, and it plays your music in time with your run.", "휴대폰이나 컴퓨터에서 이 주소를 열면 내 게임에 맞춰 음악이 나옵니다."),
	say.T("It gives sound only. If the sound seems early or late, turn its ticks on and use Calibrate.", "이 주소로는 소리만 나옵니다. 박자가 어긋나면 그 페이지에서 박자를 켜고 타이밍 맞추기를 하세요."),
}

func (p *speakerPage) help() []say.Text { return speakerHelp }

func (p *speakerPage) draw(c ui.Canvas) {
	const gap, textWidth = 3, 40
	if p.code == nil {
		return
	}
	// A code wants a light border of four modules, and phones make do with one.
	border := min((2*c.H-p.code.Size)/2, 4)
	side := p.code.Size + 2*border
	switch linkRows := len(ui.Wrap(p.link, c.W)); {
	case !c.ASCII && border > 0 && side+gap+textWidth <= c.W:
		c = c.Middle(side+gap+max(textWidth, len(p.link)), (side+1)/2)
		drawCode(c, p.code, border)
		p.drawText(c.Sub(ui.Rect{X: side + gap, W: c.W - side - gap, H: c.H}))
	case !c.ASCII && p.code.Size+2 <= min(2*(c.H-linkRows), c.W):
		border = min(2*(c.H-linkRows)-p.code.Size, c.W-p.code.Size, 8) / 2
		c.CenterParagraph(0, p.link, ui.Cyan.Bold())
		drawCode(below(c, linkRows).Middle(p.code.Size+2*border, (p.code.Size+1)/2+border), p.code, border)
	default:
		p.drawText(c.Middle(min(c.W-2*margin, 60), c.H))
	}
}

func (p *speakerPage) drawText(c ui.Canvas) {
	y := c.Paragraph(1, c.In(speakerHelp[0]), ui.Plain)
	y = c.Paragraph(y+1, p.link, ui.Cyan.Bold())
	c.Paragraph(y+1, c.In(speakerHelp[1]), ui.Muted.Ink())
}

var codeBlack, codeWhite = ui.NewFixedColor(0x000000, ansi.Black), ui.NewFixedColor(0xffffff, ansi.BrightWhite)

// drawCode draws a QR code at the top left, with two modules in each cell.
func drawCode(c ui.Canvas, code *qr.Code, border int) {
	inkIsDark := c.Depth != ui.NoColor || c.Theme == ui.Light
	side := code.Size + 2*border
	for y := 0; y < side; y += 2 {
		for x := range side {
			glyph := 0
			for half := range 2 {
				if code.Black(x-border, y+half-border) == inkIsDark {
					glyph |= 1 << half
				}
			}
			// A font's full block may leave a gap between rows, so it has a ground of its own colour.
			ground := [...]ui.Color{codeWhite, codeWhite, codeWhite, codeBlack}[glyph]
			c.Set(x, y/2, [...]rune{' ', '▀', '▄', '█'}[glyph], codeBlack.Ink().On(ground))
		}
	}
}
