package lobby

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

// The column that a large window has beside the page.

// drawCompany shows who is in, over the chat.
func (a *app) drawCompany(c ui.Canvas) {
	state := a.feedState()
	height := min(max(len(state.Visitors), 1)+2, c.H/2)
	a.drawVisitors(panel(c.Sub(ui.Rect{W: c.W, H: height}), whoTitle), state)
	a.drawPosts(panel(below(c, height), a.chatTitle()), state, 0)
}

// drawBoardToBeat shows a board over the company.
func (a *app) drawBoardToBeat(c ui.Canvas, board *games.Board, key store.BoardKey) {
	const height = 12
	a.drawHead(panel(c.Sub(ui.Rect{W: c.W, H: height}), say.T("To beat: %s", "목표: %s").F(board.Name)), board, key)
	a.drawCompany(below(c, height))
}
