package lobby

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

// The end of a match: the game says what happened, and this says what it earned and offers another go.

func (p *playPage) solvedLevel() bool {
	return p.now.GameMode.Uses == games.OneLevel && !p.now.GameMode.Daily && p.now.Result[0].Outcome == games.Win
}

func (p *playPage) endedKeys() []ui.Hint {
	replay := hint("v", say.T("replay", "다시 보기"))
	switch {
	case p.now.GameMode.Table:
		return []ui.Hint{hint("enter", say.T("rematch", "재대결")), replay}
	case p.solvedLevel():
		return []ui.Hint{hint("enter", say.T("next level", "다음 레벨")), hint("n", say.T("again", "한 번 더")), replay}
	}
	return []ui.Hint{hint("enter", say.T("again", "한 번 더")), replay}
}

func (p *playPage) handleEnded(in ui.Input) bool {
	switch {
	case in.Key != ui.Enter && in.Key != "n" && in.Key != "v":
		return false
	case !p.endSeen: // the key was meant for the last round
	case in.Key == "v":
		p.replay(p.now.ID)
	case p.now.GameMode.Table:
		p.sitDown(p.Host.Rematch(p.caller(), p.now))
	case in.Key == ui.Enter && p.solvedLevel():
		p.nextLevel()
	default:
		p.play(p.now.Again())
	}
	return true
}

func (p *playPage) nextLevel() {
	next := p.now.Again()
	pack, _, err := p.Packs.Find(p.me.ID, next.Game, next.Pack)
	if next.Level++; err == nil && next.Level <= len(pack.Items) {
		p.play(next)
		return
	}
	p.back()
	p.tell(say.T("That was the last level of its pack.", "그 팩의 마지막 레벨이었습니다."))
}

// spellEarned puts the most important first, since a narrow row drops what does not fit.
func (a *app) spellEarned(s match.Snapshot) []say.Text {
	var records, parts []say.Text
	if s.GameMode.Bankroll {
		parts = append(parts, say.Raw(say.Gain(s.Result[0].Score)))
		if board := s.Game.Board(s.GameMode.Board); board != nil && board.Keep == games.KeepBankroll {
			if ranked := a.spellRank(s, board, board.Name); ranked != board.Name {
				parts = append(parts, ranked)
			}
		}
	}
	for _, earned := range s.Seats[s.Seat].Earned {
		board := s.Game.Board(earned.Board)
		score := board.Format(earned.Score)
		text := say.Join(" ", board.Name, say.Raw(score))
		switch {
		case earned.Record:
			records = append(records, text)
			continue
		case board.Keep == games.KeepRating:
			text = say.Raw("%s (%+d)").F(text, earned.Change)
		case board.Keep == games.KeepFirst && !earned.Improved:
			text = say.T("Practice: your first run stands, %s", "연습이었습니다. 첫 기록은 %s").F(score)
		case board.Keep == games.KeepBest && earned.Improved && !board.PerLevel:
			text = say.T("Your new best: %s", "개인 최고 기록: %s").F(score)
		case board.Keep == games.KeepBest && !board.PerLevel:
			text = say.T("Your best: %s", "내 최고 기록: %s").F(score)
		case earned.Score == 0:
			continue
		case board.Keep == games.KeepStreak && !earned.Improved:
			text = say.T("Longest streak %s", "최다 연승 %s").F(score)
		}
		if len(s.Seats[s.Seat].Earned) > 2 {
			parts = append(parts, text)
		} else {
			parts = append(parts, a.spellRank(s, board, text))
		}
	}
	if a.me.Guest && len(parts) > 0 {
		parts = append(parts, say.T("guests are not ranked", "손님은 순위에 오르지 않습니다"))
	}
	if len(records) > 0 {
		records[0] = say.T("★ New record! %s", "★ 신기록! %s").F(records[0])
	}
	return append(records, parts...)
}

func (a *app) spellRank(s match.Snapshot, board *games.Board, text say.Text) say.Text {
	own, err := a.Store.OwnLine(store.MatchBoard(s.Game, board, s.Setup), s.Seats[s.Seat].Bot, a.me.ID)
	if err != nil || own.Rank == 0 {
		return text
	}
	return say.T("%s, rank %s", "%s, %s위").F(text, say.Number(own.Rank))
}
