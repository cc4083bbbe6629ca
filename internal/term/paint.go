package term

import (
	"bytes"
	"encoding/base64"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.SetModeBracketedPaste
	mouseOn     = ansi.SetModeMouseNormal + ansi.SetModeMouseExtSgr
	mouseOff    = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseNormal
	wipe        = ansi.ResetStyle + ansi.CursorHomePosition + ansi.EraseEntireScreen

	// leaveScreen wipes first, for the terminals that have no second screen.
	leaveScreen = wipe + ansi.ResetModeBracketedPaste + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// painter remembers what the terminal shows, and sends the difference.
type painter struct {
	out       io.Writer
	questions string // sent with the first frame
	takesOSC  bool

	started   bool
	intact    bool     // the terminal still shows rows, and is in the modes that we set
	rows      []uint64 // their fingerprints
	texts     [][]byte // and in a real-time game, the texts of those painted since it began
	cursor    *ui.Point
	mouse     bool
	rung      time.Time
	clipboard string

	receiptOwed bool

	mu   sync.Mutex // held by paint and leave, since escape leaves from outside the event loop
	left bool
	lang say.Lang // of the latest frame
}

func newPainter(c *Client) *painter {
	p := &painter{out: c.Out, takesOSC: c.takesOSC(), lang: c.Env.Lang()}
	if p.takesOSC && c.depth() != ui.NoColor {
		p.questions += askGround
	}
	if !c.Look().ASCII {
		p.questions += askWidth
	}
	return p
}

// buffers are pooled, so that an idle player holds none.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// spareRows is pooled likewise. It holds the text of a frame from its drawing to its painting.
var spareRows = sync.Pool{New: func() any { return new([]ui.Row) }}

// shownRows gives some spare rows the fingerprints of what the terminal shows, so that only the others are given a text.
func (p *painter) shownRows(spare *[]ui.Row, height int) []ui.Row {
	*spare = slices.Grow((*spare)[:0], height)[:height]
	for y := range *spare {
		row := &(*spare)[y]
		if row.Text, row.Fingerprint = row.Text[:0], 0; p.intact && len(p.rows) == height {
			row.Fingerprint = p.rows[y]
		}
	}
	return *spare
}

// paint brings the terminal up to date, and returns the bytes sent.
func (p *painter) paint(o Output, height int, now time.Time) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lang = o.Lang; p.left {
		return 0, io.ErrClosedPipe
	}
	b := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(b)
	b.Reset()

	if p.receiptOwed {
		b.WriteString(Receipt)
		p.receiptOwed = false
	}
	if !p.started {
		b.WriteString(enterScreen + p.questions)
		p.started = true
	}
	pieceSize := largestWrite
	if !p.intact || len(p.rows) != height {
		pieceSize = wholeScreenWrite
		b.WriteString(ansi.HideCursor + wipe)
		p.intact, p.rows, p.texts, p.cursor = true, make([]uint64, height), nil, nil
	}
	if !o.Realtime {
		p.texts = nil
	} else if len(p.texts) != height {
		p.texts = make([][]byte, height)
	}
	p.paintRows(b, o.Frame.Rows)
	p.placeCursor(b, o.Frame.Cursor)
	p.setMouse(b, o.Mouse)
	p.ring(b, o, now)
	p.copy(b, o.Clipboard)
	p.alert(b, o.Alert)
	for piece := range slices.Chunk(b.Bytes(), pieceSize) {
		if _, err := p.out.Write(piece); err != nil {
			return 0, err
		}
	}
	return b.Len(), nil
}

// These bound a packet, since an SSH connection keeps two buffers of its largest for as long as it lasts.
const (
	largestWrite     = 4000
	wholeScreenWrite = 960 // a whole screen is seldom sent, but is the only large frame that many in the lobby get
)

// paintRows turns autowrap off, so that a row too long for the window cannot spill into the next.
// It turns it on again at once, because a connection may drop with no chance to.
func (p *painter) paintRows(b *bytes.Buffer, rows []ui.Row) {
	start, cells := b.Len(), patcher{out: b}
	for y, was := range p.rows {
		var is ui.Row
		if y < len(rows) {
			is = rows[y]
		}
		if is.Fingerprint == was {
			continue
		}
		if b.Len() == start {
			b.WriteString(ansi.ResetModeAutoWrap)
		}
		if p.texts == nil || len(p.texts[y]) == 0 && was != 0 || !cells.patch(y, p.texts[y], is.Text) {
			cells.setStyle(nil)
			moveTo(b, ui.Point{Y: y})
			if was != 0 || p.texts != nil {
				b.WriteString(ansi.EraseLineRight)
			}
			b.Write(is.Text)
		}
		if p.rows[y] = is.Fingerprint; p.texts != nil {
			p.texts[y] = append(p.texts[y][:0], is.Text...)
		}
	}
	if b.Len() > start {
		cells.setStyle(nil)
		b.WriteString(ansi.SetModeAutoWrap)
	}
}

func (p *painter) placeCursor(b *bytes.Buffer, at *ui.Point) {
	switch {
	case at == nil && p.cursor != nil:
		b.WriteString(ansi.HideCursor)
	case at != nil && p.cursor == nil:
		moveTo(b, *at)
		b.WriteString(ansi.ShowCursor)
	case at != nil && (b.Len() > 0 || *at != *p.cursor):
		moveTo(b, *at)
	}
	p.cursor = at
}

func moveTo(b *bytes.Buffer, to ui.Point) {
	move := strconv.AppendInt(append(b.AvailableBuffer(), "\x1b["...), int64(to.Y+1), 10)
	if to.X > 0 {
		move = strconv.AppendInt(append(move, ';'), int64(to.X+1), 10)
	}
	b.Write(append(move, 'H'))
}

func (p *painter) setMouse(b *bytes.Buffer, on bool) {
	switch {
	case on && !p.mouse:
		b.WriteString(mouseOn)
	case !on && p.mouse:
		b.WriteString(mouseOff)
	}
	p.mouse = on
}

func (p *painter) ring(b *bytes.Buffer, o Output, now time.Time) {
	if !o.Frame.Bell.After(p.rung) {
		return
	}
	p.rung = o.Frame.Bell
	if o.Bell && now.Sub(p.rung) < bellLife {
		b.WriteByte(ansi.BEL)
	}
}

func (p *painter) copy(b *bytes.Buffer, text string) {
	if text != p.clipboard && text != "" && p.takesOSC {
		b.WriteString("\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(text)) + "\x1b\\")
	}
	p.clipboard = text
}

func (p *painter) language() say.Lang {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.lang
}

// leave restores the terminal and prints a farewell, if there is one. Only the first call does.
func (p *painter) leave(words string) (first bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.left {
		return false
	}
	p.left = true
	var b bytes.Buffer
	p.setMouse(&b, false)
	if p.started {
		b.WriteString(leaveScreen)
	}
	if words != "" {
		b.WriteString(strings.ReplaceAll(words+"\n", "\n", "\r\n"))
	}
	_, _ = p.out.Write(b.Bytes()) // the client may be gone, and then there is nobody to tell
	return true
}
