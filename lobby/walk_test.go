package lobby

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/term"
	"arcade.host/arcade/internal/today"
)

var (
	showScreens = flag.Bool("screens", false, "print each screen that the walk sees")
	walkDeal    = flag.Uint64("deal", 0, "the seed of the matches that the walk plays")
)

const (
	widestName       = "WWWWWWWWWWWWWWWW"
	widestKoreanName = "똠뷁쀍쒫똠뷁쀍쒫" // of letters that no text has
	largeSum         = 987_654_321_000
)

var (
	sizes = []ui.Point{{X: 40, Y: 20}, {X: 80, Y: 24}, {X: 45, Y: 30}, {X: 120, Y: 35}, {X: 200, Y: 50}}
	inks  = []ui.Look{{Depth: ui.TrueColor}, {Depth: ui.NoColor}, {Depth: ui.Colors16, ASCII: true}}
)

// inspect draws the present screen in both languages, and at every size. The inks take turns.
func (r *rig) inspect(screen string) {
	r.t.Helper()
	r.inspectIn(screen, sizes, inks)
}

// glance is for a screen that differs from an inspected one by a line.
func (r *rig) glance(screen string) {
	r.t.Helper()
	r.inspectIn(screen, sizes[:2], inks[2:])
}

func (r *rig) inspectIn(screen string, sizes []ui.Point, inks []ui.Look) {
	r.t.Helper()
	look, w, h := r.terminalLook, r.width, r.height
	found := map[string]string{} // each fault, with the first frame that has it
	for i, size := range sizes {
		for j, lang := range []say.Lang{say.English, say.Korean} {
			r.terminalLook = inks[(2*i+j)%len(inks)]
			r.terminalLook.Lang = lang
			r.width, r.height = size.X, size.Y
			frame := r.Output(nil).Frame
			text := textOf(frame)
			picture := fmt.Sprintf("%s at %v in %+v:\n%s", screen, size, r.terminalLook, text)
			for _, fault := range faultsOf(frame, text, size, r.terminalLook) {
				if found[fault] == "" {
					found[fault] = picture
				}
			}
			if *showScreens {
				fmt.Println("====", picture)
			}
		}
	}
	if faults := slices.Sorted(maps.Keys(found)); len(faults) > 0 {
		r.t.Errorf("%q on %s", faults, found[faults[0]])
	}
	r.terminalLook, r.width, r.height = look, w, h
	r.press()
}

var colorCode = regexp.MustCompile(`\x1b\[[0-9;]*;(3|4|9|10)[0-8][;m]`)

func faultsOf(frame ui.Frame, text string, size ui.Point, look ui.Look) []string {
	faults := slices.Clone(frame.Faults)
	lines := strings.Split(text, "\n")
	if len(lines) != size.Y || slices.ContainsFunc(lines, func(line string) bool { return ui.Width(line) > size.X }) {
		faults = append(faults, "overflow")
	}
	if at := frame.Cursor; at != nil && (at.X < 0 || at.Y < 0 || at.X >= size.X || at.Y >= size.Y) {
		faults = append(faults, "cursor outside")
	}
	if look.Depth == ui.NoColor && colorCode.MatchString(frame.String()) {
		faults = append(faults, "colour")
	}
	if strings.Contains(text, "%!") {
		faults = append(faults, "bad format")
	}
	for _, c := range text {
		switch korean := unicode.Is(unicode.Hangul, c); {
		case korean && look.Lang == say.English && !strings.ContainsRune(widestKoreanName, c):
			faults = append(faults, "Korean in English")
		case !korean && look.ASCII && c > unicode.MaxASCII:
			faults = append(faults, "not ASCII: "+string(c))
		}
	}
	if look.Lang == say.Korean {
		for _, line := range lines {
			faults = append(faults, untranslated(line)...)
		}
	}
	return faults
}

func untranslated(line string) (faults []string) {
	// A share card's command may wrap before the mode's ID.
	isModeID := func(g *games.Game) bool { return g.Mode(strings.TrimSpace(line)) != nil }
	if !strings.ContainsFunc(line, unicode.IsLower) || slices.ContainsFunc(allGames, isModeID) {
		return nil
	}
	for _, word := range latinWord.FindAllString(verbatim.ReplaceAllString(strings.TrimSpace(line), ""), -1) {
		if !slices.Contains(sameInKorean, strings.ToLower(word)) {
			faults = append(faults, "untranslated: "+word)
		}
	}
	return faults
}

var (
	latinWord = regexp.MustCompile(`\b[A-Za-z][a-z]{2,}\b`)
	// verbatim matches commands, codes and names, which no language changes, and pictures drawn in ASCII.
	verbatim = regexp.MustCompile(`ssh[ -].*|(inbetween|dance|bingo|herochess|pushpush) [\w-]+|arcade\.example\.org|\b[oOxv]+\b|\b(?i:kn|de|wa|gh|ni|re|ma)z\b|\b(guest|player)-\d+|\b[2-9b-df-hj-np-tv-xz]{6,8}\b|\b[0-9a-f]{4,}\b|(\b\w{4,5}-){2,}\w+`)
	// sameInKorean has the names of keys, the words of commands that may wrap, and a song's credit.
	sameInKorean = strings.Fields("enter esc space tab shift ctrl home end backspace hjkl mute unmute arcade json packs add replay race join help aplay ssh pushpush bingo house report traditional zzz")
)

// inspectMenu inspects a page, each of its rows, and its help.
func (r *rig) inspectMenu(screen string, rows int) {
	r.t.Helper()
	r.inspect(screen)
	for row := range rows {
		r.press(ui.ArrowDown)
		r.glance(fmt.Sprint(screen, ", row ", row))
	}
	r.inspectHelp(screen)
}

func (r *rig) inspectHelp(screen string) {
	r.t.Helper()
	r.press("?")
	r.inspectText(screen + ", help")
}

// inspectText inspects a page of text from top to bottom, and leaves it.
func (r *rig) inspectText(screen string) {
	r.t.Helper()
	p, ok := r.top().(*textPage)
	if !ok {
		r.t.Fatalf("%s did not open:\n%s", screen, r.text())
	}
	r.inspect(screen)
	for p.top < p.extra {
		r.press(ui.PageDown)
		top := p.top
		r.glance(screen + ", further down")
		p.top = top // a look in which the text is shorter has scrolled back
	}
	r.press(ui.Esc)
}

// inspectDialog inspects the open dialog, with its refusal of a text if it takes one, and closes it.
func (r *rig) inspectDialog(screen, refused string) {
	r.t.Helper()
	if r.dialog == nil {
		r.t.Fatalf("%s did not open:\n%s", screen, r.text())
	}
	r.inspect(screen)
	if r.dialog.field != nil {
		if r.submit(refused); r.dialog == nil || r.dialog.problem.IsZero() {
			r.t.Fatalf("%s took %q", screen, refused)
		}
		r.inspect(screen + ", refused")
	}
	r.press(ui.Esc)
}

// fillBoards gives a player a large sum, and a large score on every board that one person can reach.
func (r *rig) fillBoards() {
	for _, g := range r.Host.Games() {
		for i, mode := range g.Modes {
			if mode.Table || mode.Daily || mode.RealTime() || i > 0 {
				continue
			}
			var entries []games.Entry
			for _, board := range g.Boards {
				if board.Keep != games.KeepBankroll && board.Keep != games.KeepRating && !board.PerDay && (mode.Uses == games.OneLevel || !board.PerLevel && board.Keep != games.KeepLevels) {
					entry := games.Entry{Board: board.ID, Score: 1_234_567, Tie: 36_000_000}
					if board.Money {
						entry.Score = largeSum
					}
					entries = append(entries, entry)
				}
			}
			r.settle(g, &g.Modes[i], 0, entries)
		}
	}
	r.setBankroll(largeSum)
	r.home()
}

func TestEveryScreenIsWhole(t *testing.T) {
	t.Parallel()
	all := dealingFrom(*walkDeal)
	in := newArcadeOf(t, all)
	walkAsStrangers(openRig(t, in, arrive(t, in, keyOf("new"))), openRig(t, in, arrive(t, in, "")))

	me, other, watcher := enter(t, in, widestName), enter(t, in, widestKoreanName), enter(t, in, "MMMMMMMMMMMMMMMM")
	me.setBankroll(0)
	me.begin(match.Request{Game: all[0], Mode: &all[0].Modes[0]})
	me.inspect("fresh start")
	me.press("y", ui.Esc)
	check(t, in.Host.GiveUp(me.me.ID, me.openMatches[0].ID))
	for _, r := range []*rig{me, other, watcher} {
		r.press()
		r.fillBoards()
	}
	for _, g := range all {
		walkGameMenu(me, g)
		for i := range g.Modes {
			walkMode(me, other, watcher, g, &g.Modes[i])
		}
	}
	walkLobby(me, other)
	walkProfile(me)
}

func walkAsStrangers(newcomer, guest *rig) {
	newcomer.inspect("welcome")
	newcomer.submit(widestName + "W")
	newcomer.inspect("welcome, refused")
	newcomer.press(ui.Tab)
	newcomer.inspectDialog("sign in", "123")

	guest.inspectMenu("home of a guest", 7)
	guest.visitor.KeyOffered = true
	guest.inspect("home of a guest with a locked key")
	for _, row := range []string{"Today", "Start here", "Tables", "High scores", "Chat", "Profile"} {
		guest.choose(row)
		guest.inspect("empty " + row)
		guest.press(ui.Esc)
	}
	guest.choose("Watch")
	guest.inspect("an exhibition")
	guest.press(ui.Esc)
	guest.inspect("nobody to watch")
	guest.press(ui.Esc, ui.Esc)
	guest.inspect("about to leave")
	guest.setBankroll(largeSum)
	guest.press(ui.ArrowDown, ui.Esc)
	guest.inspectDialog("a guest leaves", "")
	guest.choose("Profile")
	guest.choose("Bests")
	guest.inspect("a guest's bests")
	guest.press(ui.Esc)
	guest.choose("Keep my progress")
	guest.inspectDialog("keep my progress", "?")
}

func walkGameMenu(r *rig, g *games.Game) {
	r.home()
	r.choose(g.Name.EN)
	r.inspectMenu(g.ID+" menu", len(r.top().(*gamePage).items()))
	r.choose("Goals")
	r.inspectMenu(g.ID+" goals", 2)
	r.press(ui.Esc)
	r.choose("Info")
	r.inspectText(g.ID + " info")
	for _, extra := range g.Pages {
		r.choose(extra.Name.EN)
		r.inspect(g.ID + " " + extra.Name.EN)
		r.press(ui.Enter)
		r.inspect(g.ID + " " + extra.Name.EN + ", begun")
		r.home()
		r.choose(g.Name.EN)
	}
	for _, mode := range g.Modes {
		switch {
		case mode.Uses == games.OneLevel && !mode.Daily:
			r.choose("Start · " + mode.Name.EN)
			r.inspectMenu(g.ID+" levels", 1)
			r.press(ui.BackTab, ui.End)
			r.inspect(g.ID + " last level")
			r.press(ui.Esc)
		case today.OneTry(g, &mode):
			r.choose("Start · " + mode.Name.EN)
			r.inspect(g.ID + " one try")
			r.press(ui.Esc)
		}
	}
}

func walkMode(me, other, watcher *rig, g *games.Game, mode *games.Mode) {
	screen := g.ID + " " + mode.ID
	players := []*rig{me}
	me.home()
	if mode.Table && !againstCPUs(match.Request{Game: g, Mode: mode}) {
		me.choose(g.Name.EN)
		me.choose("Start · " + mode.Name.EN)
		me.inspectMenu(screen+" tables", 6)
		me.choose("Open a table")
		me.inspect(screen + " waiting")
		me.press("x")
		me.inspectDialog(screen+" leave", "")
		other.home()
		other.choose("Tables")
		other.waitFor(widestName)
		other.inspect(screen + " open table")
		other.choose(g.Name.EN + " · W")
		players = append(players, other)
	} else {
		me.begin(match.Request{Game: g, Mode: mode})
	}
	me.until("the match", func() bool { return !me.playing().now.Waiting })
	me.inspect(screen + " begun")
	for range 4 { // too few for any deal to leave a seat broke
		for _, r := range players {
			if r.press(); len(r.playing().now.Moves) > 0 {
				_ = r.playing().move(r.playing().now.Moves[0]) // a refusal is a screen too
			}
		}
	}
	id := me.playing().now.ID
	watcher.home()
	watcher.listLive()
	if !mode.Daily && !me.playing().now.Over() {
		watcher.waitFor(g.Name.EN)
		watcher.inspect(screen + " in the live list")
	}
	watcher.watch(id)
	watcher.press()
	watcher.inspect(screen + " watched")
	me.press()
	me.inspect(screen + " in play")
	me.showHelp(me.top())
	me.press()
	me.inspectText(screen + " help")
	if !me.playing().now.Over() {
		me.press("ctrl+x")
		me.inspect(screen + " resign")
		me.press("y")
	}
	for _, r := range players {
		r.until("the end", func() bool { return r.playing().end != nil && r.playing().end.seen })
		r.inspect(screen + " ended")
	}
	watcher.press()
	watcher.inspect(screen + " watched to its end")
	me.press("c")
	me.inspectText(screen + " card")
	me.press("v")
	if _, replaying := me.top().(*replayPage); !replaying {
		me.t.Fatalf("no replay of %s:\n%s", screen, me.text())
	}
	me.inspect(screen + " replay")
	me.press(ui.End)
	me.inspect(screen + " replay's end")
	me.press("?")
	me.glance(screen + " replay's help")
}

func walkLobby(me, other *rig) {
	other.home()
	other.press("t")
	other.submit(strings.Repeat(widestKoreanName, 15))
	other.submit(strings.Repeat("W", 120))
	other.home()
	other.choose("Tables")
	other.choose("Hero Chess · Versus")
	other.choose("Challenge a player")
	other.inspectDialog("challenge", widestKoreanName+"똠")
	other.choose("Challenge a player")
	me.home()
	other.submit(widestName)
	other.inspect("waiting for an answer")
	me.waitFor("challenge!")
	me.inspect("challenged")
	check(me.t, me.Store.SetMessage(store.Act{}, strings.Repeat("WWWW ", 40)))
	me.waitFor("» WWWW")
	me.inspectMenu("home", 12)
	me.choose("Today")
	me.inspectMenu("today", 5)
	me.press("c")
	me.inspectText("the day's card")
	me.home()
	me.choose("Tables")
	me.inspectMenu("tables", 4)
	me.choose("Join with a code")
	me.inspectDialog("join", "123")
	me.choose("Hero Chess · " + widestKoreanName)
	me.inspect("accept or decline")

	me.home()
	me.press("t")
	me.submit("/mute " + widestKoreanName)
	me.inspect("muted")
	me.submit("/mute " + widestKoreanName)
	me.press(ui.ArrowUp)
	me.inspect("chat")
	me.send(term.LongPasteMsg{})
	me.inspect("long paste")

	me.home()
	me.choose("High scores")
	for range me.top().(*scoresPage).all {
		me.inspect("scores")
		me.press(ui.BackTab, "b")
		me.glance("scores, last part")
		me.press(ui.ArrowRight)
	}
	me.inspectHelp("scores")
	me.home()
	me.choose("Settings")
	me.inspectMenu("settings", 9)
	me.choose("Direction keys")
	me.inspectDialog("direction keys", "1111")
}

func walkProfile(me *rig) {
	me.home()
	me.choose("Profile")
	me.inspectMenu("profile", 8)
	for _, row := range []string{"Goals", "Unlocks", inbetween.Game.Collection.Name.EN, "Bests", "History", "Keys"} {
		me.choose(row)
		me.inspectMenu(row, 3)
		me.press(ui.Esc)
	}
	me.choose("Unlocks")
	for range me.Stars.Unlocks() {
		me.press(ui.ArrowDown)
		me.glance("an unlock")
	}
	me.press(ui.Esc)
	me.choose("Keys")
	me.press(ui.Enter)
	me.inspectDialog("remove a key", "")
	me.press(ui.Esc)
	for _, row := range []string{"Make a sign-in code", "Export my data"} {
		me.choose(row)
		me.inspectText(row)
	}
	for _, row := range []string{"Rename", "Make a sign-in code", "Delete my account"} {
		me.choose(row)
		me.inspectDialog(row, "?")
	}
	code, err := arrive(me.t, me.Arcade, keyOf(widestKoreanName)).NewCode()
	check(me.t, err)
	me.choose("Sign in with a code")
	me.submit(code)
	me.inspectDialog("what is left behind", "")
}
