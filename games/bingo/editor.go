package bingo

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	draftPref = "draft"
	poolZone  = maxSize * maxSize // the id of the pool's first word; those below are cells
	none      = -1

	fillRestKey ui.Key = "ctrl+r"
)

// editor is the board being filled in. Its draft is kept, so that leaving the match loses no typing.
type editor struct {
	console games.Console
	matchID string
	mode    string
	size    int
	pool    []word
	lexicon lexicon
	party   bool // the pool is not shown
	timed   bool // a party's clock runs, so the match is sent each draft that has grown
	sent    int  // words in the last of those

	board  []string
	cursor int
	lifted int // the cell whose word is being moved, or none
	field  ui.Field

	offers []int // places in the pool: the completions of the field, or else the ideas or the whole pool
	choice int   // in offers; none stands for the field as typed
	page   int   // of a duel's pool, where it does not all fit
	ideas  ideas
}

func newEditor(console games.Console, scene games.Scene, v *view) *editor {
	e := &editor{
		console: console, matchID: scene.SeedHash[:8], mode: scene.Mode, size: v.Size, party: v.party(),
		board: make([]string, v.Size*v.Size), lifted: none, field: ui.Field{Limit: maxWordLength + 1},
	}
	if t := v.topic(); t != nil {
		e.pool, e.lexicon, e.timed, e.sent = t.words, t.lexicon, v.Deadline > 0, v.Seats[scene.Seat].Written
		e.ideas = newIdeas(len(e.pool), scene.SeedHash, scene.Seat)
	} else {
		for _, name := range v.Pool {
			e.pool = append(e.pool, v.spell(name))
		}
		e.lexicon = newLexicon(e.pool, false)
	}
	if draft := strings.Split(console.Pref(draftPref), ","); draft[0] == e.matchID {
		copy(e.board, draft[1:])
	}
	e.cursor = max(slices.Index(e.board, ""), 0)
	e.complete()
	return e
}

func (e *editor) typing() bool          { return e.field.Value() != "" }
func (e *editor) full() bool            { return !slices.Contains(e.board, "") }
func (e *editor) placed(place int) bool { return slices.Contains(e.board, e.pool[place][0]) }

func (e *editor) handle(in ui.Input) bool {
	switch {
	case in.Key == ui.Click && in.Zone >= poolZone:
		e.place(e.pool[in.Zone-poolZone][0])
	case e.lifted != none:
		e.handleMoving(in)
	case in.Key == ui.Click && in.Zone == e.cursor && e.board[e.cursor] != "" && !e.typing():
		e.lifted = e.cursor
	case in.Key == ui.Click:
		e.cursor = in.Zone
	case in.Key == ui.Paste && strings.ContainsAny(in.Text, pasteBreaks):
		e.paste(in.Text)
	case e.typing():
		return e.handleTyping(in)
	default:
		return e.handleIdle(in)
	}
	return true
}

// handleMoving swaps the lifted word with the one that the player chooses. Any other key puts it back.
func (e *editor) handleMoving(in ui.Input) {
	if in.Dir != 0 {
		e.cursor = step(e.size, e.cursor, in.Dir)
		return
	}
	if in.Key == ui.Click {
		e.cursor = in.Zone
	}
	if in.Key == ui.Click || in.Chooses() {
		e.board[e.cursor], e.board[e.lifted] = e.board[e.lifted], e.board[e.cursor]
		e.advance()
		e.save()
	}
	e.lifted = none
}

func (e *editor) handleTyping(in ui.Input) bool {
	switch in.Key {
	case ui.Enter, ",":
		e.place(e.entry())
	case ui.Tab:
		e.setField(e.entry())
	case ui.ArrowDown, ui.WheelDown:
		e.choice = min(e.choice+1, len(e.offers)-1)
	case ui.ArrowUp, ui.WheelUp:
		e.choice = max(e.choice-1, none)
	case ui.Esc:
		e.setField("")
	default:
		return e.edit(in)
	}
	return true
}

func (e *editor) handleIdle(in ui.Input) bool {
	number, _ := strconv.Atoi(string(in.Key))
	switch {
	case in.Key == ui.Enter && e.full():
		_ = e.console.Play(fillMove(e.board)) // the frame shows a refusal
	case in.Key == ui.Enter:
		e.console.Notify(errEmpty.Text)
	case in.Key == ui.Tab && e.party:
		e.ideas.deal(e.placed)
		e.complete()
	case in.Key == ui.Tab || in.Key == fillRestKey:
		e.fillRest()
	case in.Key == ui.PageDown:
		e.page++
	case e.party && number >= 1 && number <= len(e.offers):
		e.place(e.pool[e.offers[number-1]][0])
	case in.Key == ui.Backspace || in.Key == ui.Delete:
		if e.board[e.cursor] == "" && in.Key == ui.Backspace {
			e.cursor = max(e.cursor-1, 0)
		}
		e.board[e.cursor] = ""
		e.save()
	case in.Key == ui.Space && e.board[e.cursor] != "":
		e.lifted = e.cursor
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

// place puts a word in the cursor's cell and moves on, or says why not.
func (e *editor) place(text string) bool {
	name, err := e.lexicon.entry(text, e.cursor, e.board)
	if err != nil {
		e.console.Notify(say.Reason(err))
		e.field.Suggest(e.field.Value()) // the next try replaces it
		return false
	}
	e.board[e.cursor], e.lifted = name, none
	e.advance()
	e.ideas.refill(e.placed)
	e.setField("")
	e.save()
	if e.lexicon.lookUp(name) == nil {
		e.console.Notify(e.outsideHint().F(plain.Clip(name, 10)))
	}
	return true
}

// advance moves the cursor to the next empty cell, if there is one.
func (e *editor) advance() {
	for i := range e.board {
		if next := (e.cursor + i) % len(e.board); e.board[next] == "" {
			e.cursor = next
			return
		}
	}
}

func (e *editor) outsideHint() say.Text {
	switch e.mode {
	case versusMode:
		return say.T("“%s” is not in the pool.", "“%s”: 후보에 없는 낱말입니다.")
	case classicMode:
		return say.T("The CPU cannot have “%s”: not in the pool.", "“%s”: 후보에 없어 CPU 판에는 없습니다.")
	}
	return say.T("No CPU knows “%s”.", "“%s”: CPU는 모르는 낱말입니다.")
}

const pasteBreaks = ",\t\r\n"

// paste places a list of words, until one is refused or the board is full.
func (e *editor) paste(text string) {
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(pasteBreaks, r) }) {
		if plain.Line(entry) != "" && (!e.place(entry) || e.full()) {
			return
		}
	}
}

func (e *editor) fillRest() {
	spare := slices.DeleteFunc(rand.Perm(len(e.pool)), e.placed)
	for cell, name := range e.board {
		if name == "" {
			e.board[cell], spare = e.pool[spare[0]][0], spare[1:]
		}
	}
	e.ideas.refill(e.placed)
	e.complete()
	e.save()
}

func (e *editor) save() {
	e.console.SetPref(draftPref, e.matchID+","+strings.Join(e.board, ","))
	if count := written(e.board); e.timed && count > e.sent {
		e.sent = count
		_ = e.console.Play(draftMove(e.board)) // the frame shows a refusal
	}
}

func (e *editor) keys() []ui.Hint {
	var (
		cell   = ui.Hint{Keys: "←↑↓→", Does: say.T("cell", "칸 이동")}
		place  = ui.Hint{Keys: "enter", Does: say.T("place", "넣기")}
		drop   = ui.Hint{Keys: "esc", Does: say.T("cancel", "취소")}
		rest   = ui.Hint{Keys: "tab", Does: say.T("fill the rest", "나머지 채우기")}
		resign = ui.Hint{Keys: "ctrl+x", Does: say.T("resign", "기권")} // x is a letter here
		hints  []ui.Hint
	)
	switch {
	case e.lifted != none:
		return []ui.Hint{{Keys: "space", Does: say.T("swap", "바꾸기")}, cell, drop}
	case e.typing() && len(e.offers) > 0:
		return []ui.Hint{place, {Keys: "↑↓", Does: say.T("choose", "고르기")}, {Keys: "tab", Does: say.T("complete", "자동 완성")}, drop}
	case e.typing():
		return []ui.Hint{place, drop}
	case e.full():
		hints = []ui.Hint{{Keys: "enter", Does: say.T("start", "시작")}}
	case e.party:
		rest.Keys = string(fillRestKey)
		hints = []ui.Hint{{Keys: "tab", Does: say.T("ideas", "힌트")}, rest}
	default:
		hints = []ui.Hint{rest}
	}
	if e.board[e.cursor] != "" {
		hints = append(hints, ui.Hint{Keys: "space", Does: say.T("move", "옮기기")})
	}
	return append(hints, cell, ui.Hint{Keys: "backspace", Does: say.T("erase", "지우기")}, resign)
}
