package inbetween

import (
	"slices"
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// tourPage is what the tour's screen is asking.
type tourPage int

const (
	betting  tourPage = iota // the cursor is on a stake
	picking                  // the cursor is on one of picks: a post to redraw, or a rank to burn
	offering                 // the cursor is on a charm on offer, or on skipping
	dropping                 // the cursor is on one of picks: a charm to give up
	finished
)

const (
	foldKey  = "f"
	sheetKey = "c"
)

// trickKeys are the keys of the moves that charms add.
var trickKeys = []struct {
	verb tour.Verb
	key  ui.Key
	does say.Text
}{
	{tour.BetOutside, "o", say.T("other side", "안/밖")},
	{tour.Redraw, "r", say.T("redraw", "다시 뽑기")},
	{tour.Burn, "b", say.T("burn", "태우기")},
	{tour.Peek, "p", say.T("peek", "엿보기")},
}

type tourScreen struct {
	console games.Console
	scene   games.Scene
	view    tourView

	page   tourPage
	sheet  bool // the charms and the pay cover the page
	cursor int
	picks  []tour.Move
	side   tour.Side
	stakes []int64
	typed  int64 // a stake typed in digits, or 0

	show   show
	shown  *tourHand // the hand that the show tells before it deals, if any
	behind bool      // the last frame was still telling that hand
}

func (s *tourScreen) Show(scene games.Scene) {
	view, first := scene.View.(tourView), s.scene.View == nil
	if !first && scene.Seq == s.scene.Seq {
		s.scene = scene
		return
	}
	s.show, s.shown = show{}, nil
	switch {
	case first:
	case view.Played == s.view.Played+1:
		s.show, s.shown = newShow(scene), view.last
	case view.Table > s.view.Table:
		s.show = newShow(scene)
	}
	s.scene, s.view, s.behind, s.sheet = scene, view, s.shown != nil, false
	s.ask(tour.Inside)
}

// ask opens the page that the match is at.
func (s *tourScreen) ask(side tour.Side) {
	p := &s.view.known
	s.cursor, s.typed, s.side = 0, 0, side
	switch {
	case s.scene.Over():
		s.page = finished
	case p.Offer != nil:
		s.page = offering
	default:
		s.page, s.stakes = betting, p.Stakes(side)
		s.cursor = slices.Index(s.stakes, p.Suggestion(side))
	}
}

func (s *tourScreen) stake() int64 {
	if s.typed > 0 {
		return s.typed
	}
	return s.stakes[s.cursor]
}

// choices is how many places the cursor has.
func (s *tourScreen) choices() int {
	switch s.page {
	case betting:
		return len(s.stakes)
	case offering:
		return len(s.view.Offer) + 1
	}
	return len(s.picks)
}

func (s *tourScreen) Status() say.Text {
	if s.page == finished && !s.behind {
		return say.T("%d of %d cleared", "%[2]d개 중 %[1]d개 통과").F(s.view.Cleared, tour.Tables)
	}
	return say.T("table %d of %d", "테이블 %d/%d").F(s.view.Table, tour.Tables)
}

func (s *tourScreen) Handle(in ui.Input) bool {
	// A key cuts the show short, and does nothing else while the show hides what it would act on.
	hidden := s.behind && s.show.until(in.At, s.shown.showTime()) > 0
	s.show, s.behind = show{}, false
	switch {
	case hidden:
		return !in.Backs() && in.Key != "x"
	case s.sheet || in.Key == sheetKey:
		s.sheet = !s.sheet
	case len(s.scene.Moves) == 0:
		return false
	case in.Backs() && (s.page == picking || s.page == dropping || s.typed > 0):
		s.ask(s.side)
	case s.page == betting && s.handleBetting(in):
	default:
		return s.handleCursor(in)
	}
	return true
}

func (s *tourScreen) handleCursor(in ui.Input) bool {
	number, _ := strconv.Atoi(string(in.Key))
	switch {
	case in.Chooses():
		s.choose()
		return true
	case in.Key == ui.Click && in.Zone < s.choices():
		// The first click selects and the second confirms, but a stake is only ever bet by its own button.
		if s.page != betting && s.cursor == in.Zone {
			s.choose()
			return true
		}
		s.cursor = in.Zone
	case s.page != picking && number >= 1 && number <= s.choices():
		s.cursor = number - 1
	case in.Dir != 0 || in.Key == ui.WheelUp || in.Key == ui.WheelDown:
		// Up is a higher stake, but an earlier line of a list.
		up := in.Dir == ui.Up || in.Key == ui.WheelUp
		if in.Dir == ui.Right || in.Dir != ui.Left && up == (s.page == betting) {
			s.cursor = min(s.cursor+1, s.choices()-1)
		} else {
			s.cursor = max(s.cursor-1, 0)
		}
	default:
		return false
	}
	s.typed = 0
	return true
}

func (s *tourScreen) handleBetting(in ui.Input) bool {
	const mostTyped = 99_999_999
	switch digit, err := strconv.Atoi(string(in.Key)); {
	case err == nil:
		s.typed = min(10*s.typed+int64(digit), mostTyped)
	case in.Key == ui.Backspace:
		s.typed /= 10
	case in.Key == foldKey:
		s.play(tour.Move{Verb: tour.Fold})
	default:
		for _, trick := range trickKeys {
			if in.Key == trick.key && s.view.known.Can(trick.verb) {
				s.startTrick(trick.verb)
				return true
			}
		}
		return false
	}
	return true
}

func (s *tourScreen) startTrick(verb tour.Verb) {
	switch verb {
	case tour.BetOutside:
		s.ask(!s.side)
	case tour.Peek:
		s.play(tour.Move{Verb: verb})
	default:
		s.pick(picking, func(m tour.Move) bool { return m.Verb == verb })
	}
}

// pick opens a page that chooses among some of the legal moves.
func (s *tourScreen) pick(page tourPage, among func(tour.Move) bool) {
	s.page, s.cursor = page, 0
	s.picks = slices.DeleteFunc(s.view.known.Moves(), func(m tour.Move) bool { return !among(m) })
}

func (s *tourScreen) choose() {
	switch n := int64(s.cursor + 1); {
	case s.page == betting:
		s.play(tour.Stake(s.stake(), s.side))
	case s.page != offering:
		s.play(s.picks[s.cursor])
	case s.cursor == len(s.view.Offer):
		s.play(tour.Move{Verb: tour.Skip})
	case len(s.view.Charms) < tour.Slots:
		s.play(tour.Move{Verb: tour.Take, N: n})
	default:
		s.pick(dropping, func(m tour.Move) bool { return m.Verb == tour.Take && m.N == n })
	}
}

func (s *tourScreen) play(m tour.Move) {
	if s.console.Play(m.Text()) != nil {
		s.typed = 0 // the frame shows why, and the next digits start afresh
	}
}

func (s *tourScreen) Keys() []ui.Hint {
	hint := func(key ui.Key, does say.Text) ui.Hint { return ui.Hint{Keys: string(key), Does: does} }
	sheet := hint(sheetKey, say.T("charms", "부적"))
	switch {
	case s.behind:
		return []ui.Hint{hint(ui.Space, say.T("skip", "넘기기"))}
	case s.sheet:
		return []ui.Hint{hint(ui.Esc, say.T("close", "닫기"))}
	case len(s.scene.Moves) == 0:
		return []ui.Hint{sheet}
	case s.page == offering:
		return []ui.Hint{hint(ui.Enter, say.T("choose", "고르기")), hint("←→", say.T("move", "이동")), sheet}
	case s.page != betting:
		return []ui.Hint{hint(ui.Enter, say.T("choose", "고르기")), hint("←→", say.T("move", "이동")), hint(ui.Esc, say.T("cancel", "취소"))}
	}
	folds := say.T("fold", "패스")
	if s.view.FoldsLeft == 0 {
		folds = say.T("fold, for a hand", "패스(한 판 소모)")
	}
	hints := []ui.Hint{hint(ui.Enter, say.T("bet", "걸기")), hint(foldKey, folds)}
	for _, trick := range trickKeys {
		if s.view.known.Can(trick.verb) {
			hints = append(hints, hint(trick.key, trick.does))
		}
	}
	return append(hints, hint("←→", say.T("stake", "걸 칩")), sheet)
}
