// Package arcade makes a game lobby that people reach with ssh, out of any list of games:
//
//	func main() { arcade.Main(inbetween.Game, mine.Game) }
//
// That program is a whole server, with accounts, boards, replays, a web site and the commands that
// look after them. Package [games] says how to write a game, and games/kit holds what it draws with.
package arcade

import (
	"os"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/app"
	"arcade.host/arcade/lobby"
)

// Main runs the process's command line with these games, in the lobby's order, and then exits.
// With no command it serves until SIGINT or SIGTERM. A game whose declaration is wrong stops it at once.
func Main(all ...*games.Game) {
	os.Exit(app.Main(all, lobby.Run))
}
