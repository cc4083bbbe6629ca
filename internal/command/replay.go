package command

import (
	"context"
	"time"

	"github.com/spf13/pflag"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/cli"
)

type replayJSON struct {
	Match    string           `json:"match"`
	Game     string           `json:"game"`
	Mode     string           `json:"mode"`
	Players  []seatJSON       `json:"players"`
	Setup    games.Setup      `json:"setup"`
	SeedHash string           `json:"seed_hash"`
	Seed     string           `json:"seed,omitempty"`
	Moves    []moveJSON       `json:"moves"`
	View     any              `json:"view"`
	Result   []games.Standing `json:"result"`
	Started  time.Time        `json:"started_at"`
	Ended    time.Time        `json:"ended_at"`
}

type moveJSON struct {
	Seq  int        `json:"seq"`
	Seat games.Seat `json:"seat"`
	Move games.Move `json:"move"`
	At   int64      `json:"at_ms"`
}

func declareReplayFlags(flags *pflag.FlagSet, lang say.Lang) {
	flags.Bool("cast", false, say.T("answer with an asciicast, for asciinema", "asciinema용 asciicast로 답하기").In(lang))
}

func (s *Set) replay(ctx context.Context, c *Call) error {
	if c.isSet("cast") == c.json {
		return cli.Usage(c.usage)
	}
	viewer, err := c.Visitor.Account()
	if err != nil {
		return err
	}
	replay, err := s.Host.Replay(viewer.ID, c.word(0))
	if err != nil {
		return err
	}
	if c.isSet("cast") {
		return s.writeCast(ctx, c, replay)
	}
	end, err := replay.At(len(replay.Moves))
	if err != nil {
		return err
	}
	data := replayJSON{
		Match: end.ID, Game: end.Game.ID, Mode: end.Mode, Players: describeSeats(end), Setup: end.Setup, SeedHash: end.SeedHash, Seed: end.Seed,
		Moves: make([]moveJSON, len(replay.Moves)), View: end.View, Result: end.Result,
		Started: replay.Match.CreatedAt.UTC(), Ended: replay.Match.UpdatedAt.UTC(),
	}
	for i, move := range replay.Moves {
		// Old logs hold moves as they were typed.
		data.Moves[i] = moveJSON{move.Seq, move.Seat, games.Move(plain.Line(string(move.Move))), move.At.Milliseconds()}
	}
	return c.encode(data)
}
