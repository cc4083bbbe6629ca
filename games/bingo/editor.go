package bingo

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	draftPref = "draft"
	poolZone  = maxSize * maxSize // the id of the pool's first word; those below are cells
	asTyped   = -1
)

// editor is the board being filled in. Its draft is kept, so that leaving the match loses no typing.
type editor struct {
	console games.Console
	matchID string
	size    int
	pool    []word
	lexicon lexicon
	versus  bool

	board   []string
	cursor  int
	field   ui.Field
	matches []int // the places in the pool that complete the field, or all of them if it is empty
	choice  int   // in matches, or asTyped
}

func newEditor(console games.Console, scene games.Scene, v *view) *editor {
	e := &editor{
		console: console, matchID: scene.SeedHash[:8], size: v.Size, versus: scene.Mode == versusMode,
		board: make([]string, v.Size*v.Size), field: ui.Field{Limit: 2 * maxWordLength},
	}
	for _, name := range v.Pool {
		e.pool = append(e.pool, v.spell(name))
	}
	e.lexicon = newLexicon(e.pool)
	if draft := strings.Split(console.Pref(draftPref), ","); draft[0] == e.matchID {
		copy(e.board, draft[1:])
	}
	e.cursor = max(slices.Index(e.board, ""), 0)
	e.complete()
	return e
}

func (e *editor) typing() bool       { return e.field.Value() != "" }
func (e *editor) full() bool         { return !slices.Contains(e.board, "") }
func (e *editor) placed(w word) bool { return slices.Contains(e.board, w[0]) }

func (e *editor) handle(in ui.Input) bool {
	switch {
	case in.Key == ui.Click && in.Zone >= poolZone:
		e.place(e.pool[in.Zone-poolZone][0])
	case in.Key == ui.Click:
		e.cursor = in.Zone
	case in.Key == ui.Paste && strings.ContainsAny(in.Text, ",\r\n"):
		e.paste(in.Text)
	case e.typing():
		return e.handleTyping(in)
	default:
		return e.handleIdle(in)
	}
	return true
}

func (e *editor) handleTyping(in ui.Input) bool {
	switch in.Key {
	case ui.Enter, ",":
		e.place(e.entry())
	case ui.Tab:
		if e.choice != asTyped {
			e.setField(e.completion())
		}
	case ui.ArrowDown, ui.WheelDown:
		e.choice = min(e.choice+1, len(e.matches)-1)
	case ui.ArrowUp, ui.WheelUp:
		e.choice = max(e.choice-1, asTyped)
	case ui.Esc:
		e.setField("")
	default:
		return e.edit(in)
	}
	return true
}

func (e *editor) handleIdle(in ui.Input) bool {
	switch {
	case in.Key == ui.Enter && e.full():
		_ = e.console.Play(fillMove(e.board)) // the frame shows a refusal
	case in.Key == ui.Enter:
		e.console.Notify(errEmpty.Text)
	case in.Key == ui.Tab:
		e.fillRest()
	case in.Key == ui.Backspace || in.Key == ui.Delete:
		if e.board[e.cursor] == "" && in.Key == ui.Backspace {
			e.cursor = max(e.cursor-1, 0)
		}
		e.board[e.cursor] = ""
		e.save()
	case in.Dir != 0 && !in.IsChar():
		e.cursor = step(e.size, e.cursor, in.Dir)
	case in.Key != ui.Space && in.Key != ",":
		return e.edit(in)
	}
	return true
}

func (e *editor) edit(in ui.Input) bool {
	before := e.field.Value()
	taken := e.field.Handle(in)
	if e.field.Value() != before {
		e.complete()
	}
	return taken
}

func (e *editor) setField(text string) {
	e.field.Set(text)
	e.complete()
}

// complete lists the words that begin as the field does: one spelt just so, then those not yet on the board.
func (e *editor) complete() {
	typed := plain.Line(e.field.Value())
	e.matches, e.choice = e.matches[:0], asTyped
	for i, w := range e.pool {
		if w.beginning(typed) != "" {
			e.matches = append(e.matches, i)
		}
	}
	if typed == "" || len(e.matches) == 0 {
		return
	}
	exact := e.lexicon[key(typed)]
	order := func(i int) int {
		switch w := e.pool[i]; {
		case slices.Equal(w, exact):
			return 0
		case e.placed(w):
			return 2
		}
		return 1
	}
	slices.SortStableFunc(e.matches, func(a, b int) int { return order(a) - order(b) })
	e.choice = 0
}

// beginning is the first spelling that begins with typed, or "". Hangul is compared by its key
// strokes, because on the way to 호랑이 an input method shows ㅎ, 호 and 홀.
func (w word) beginning(typed string) string {
	form := key
	if hasHangul(typed) {
		form = strokes
	}
	prefix := form(typed)
	for _, spelling := range w {
		if hasHangul(typed) && !hasHangul(spelling) {
			continue
		}
		if strings.HasPrefix(form(spelling), prefix) {
			return spelling
		}
	}
	return ""
}

func strokes(text string) string {
	var keys strings.Builder
	for _, r := range text {
		for _, in := range ui.Typed(r, time.Time{}) {
			keys.WriteString(string(in.Key))
		}
	}
	return keys.String()
}

func (e *editor) completion() string {
	return e.pool[e.matches[e.choice]].beginning(plain.Line(e.field.Value()))
}

// entry is what Enter would put in the cell.
func (e *editor) entry() string {
	if e.choice == asTyped {
		return e.field.Value()
	}
	return e.completion()
}

// place puts a word in the cursor's cell and moves on, or says why not.
func (e *editor) place(text string) bool {
	name, err := e.lexicon.entry(text, e.cursor, e.board)
	if err != nil {
		e.console.Notify(say.Reason(err))
		e.field.Suggest(e.field.Value()) // the next try replaces it
		return false
	}
	if _, known := e.lexicon[key(name)]; !known {
		e.console.Notify(e.outsideHint().F(plain.Clip(name, 10)))
	}
	e.board[e.cursor] = name
	for i := range e.board {
		if next := (e.cursor + i) % len(e.board); e.board[next] == "" {
			e.cursor = next
			break
		}
	}
	e.setField("")
	e.save()
	return true
}

func (e *editor) outsideHint() say.Text {
	if e.versus {
		return say.T("“%s” is not in the pool.", "“%s”: 후보에 없는 낱말입니다.")
	}
	return say.T("The CPU cannot have “%s”: not in the pool.", "“%s”: 후보에 없어 CPU 판에는 없습니다.")
}

// paste places a list of words, until one is refused or the board is full.
func (e *editor) paste(text string) {
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",\r\n", r) }) {
		if plain.Line(entry) != "" && (!e.place(entry) || e.full()) {
			return
		}
	}
}

func (e *editor) fillRest() {
	spare := slices.DeleteFunc(slices.Clone(e.pool), e.placed)
	rand.Shuffle(len(spare), func(i, j int) { spare[i], spare[j] = spare[j], spare[i] })
	for cell, name := range e.board {
		if name == "" {
			e.board[cell], spare = spare[0][0], spare[1:]
		}
	}
	e.save()
}

func (e *editor) save() { e.console.SetPref(draftPref, e.matchID+","+strings.Join(e.board, ",")) }

func (e *editor) keys() []ui.Hint {
	move := ui.Hint{Keys: "←↑↓→", Does: say.T("cell", "칸 이동")}
	erase := ui.Hint{Keys: "backspace", Does: say.T("erase", "지우기")}
	drop := ui.Hint{Keys: "esc", Does: say.T("clear", "취소")}
	resign := ui.Hint{Keys: "ctrl+x", Does: say.T("resign", "기권")} // x is a letter here
	switch {
	case e.typing() && len(e.matches) > 0:
		return []ui.Hint{
			{Keys: "enter", Does: say.T("place", "넣기")},
			{Keys: "↑↓", Does: say.T("choose", "고르기")},
			{Keys: "tab", Does: say.T("complete", "자동 완성")},
			drop,
		}
	case e.typing():
		return []ui.Hint{{Keys: "enter", Does: say.T("place", "넣기")}, drop}
	case e.full():
		return []ui.Hint{{Keys: "enter", Does: say.T("start", "시작")}, move, erase, resign}
	}
	return []ui.Hint{{Keys: "tab", Does: say.T("fill the rest", "나머지 채우기")}, move, erase, resign}
}
