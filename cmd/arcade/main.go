// Command arcade is a game lobby that people reach with ssh.
package main

import (
	"arcade.host/arcade"
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/bingo"
	"arcade.host/arcade/games/dance"
	"arcade.host/arcade/games/herochess"
	"arcade.host/arcade/games/inbetween"
	"arcade.host/arcade/games/pushpush"
)

// allGames is the only place that names the games. Its order is the lobby's.
var allGames = []*games.Game{
	inbetween.Game,
	dance.Game,
	bingo.Game,
	herochess.Game,
	pushpush.Game,
}

func main() { arcade.Main(allGames...) }
