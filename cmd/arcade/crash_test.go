package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/datadir"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/sshtest"
)

var crashes = flag.Int("crashes", 3, "how often TestNothingAcknowledgedIsLostInACrash kills the server")

// gambler bets until the line drops, and remembers what the server acknowledged.
type gambler struct {
	name    string
	key     gossh.Signer
	answers map[string][]playObject // by match
}

func TestNothingAcknowledgedIsLostInACrash(t *testing.T) {
	t.Parallel()
	const players = 50
	s := start(t)
	gamblers := make([]*gambler, players)
	for i := range gamblers {
		g := &gambler{name: fmt.Sprint("gambler", i), answers: map[string][]playObject{}}
		_, g.key = s.player(g.name)
		gamblers[i] = g
	}
	var moves atomic.Int64
	for range *crashes {
		// Counting moves rather than time makes the round as long on a slow machine as on a fast one.
		killAt := moves.Load() + 2*players + rand.Int64N(4*players)
		var playing sync.WaitGroup
		for _, g := range gamblers {
			playing.Go(func() { g.play(t, s.Addr, &moves) })
		}
		eventually(t, "enough moves", func() bool { return moves.Load() >= killAt })
		time.Sleep(rand.N(20 * time.Millisecond))
		s.Kill()
		playing.Wait()
		s.Restart()
	}
	if r := cli(t, "check", "--data", s.Data); r.Code != 0 {
		t.Errorf("check: %+v", r)
	}
	s.Stop()

	db := must(datadir.OpenExisting(datadir.Config{Dir: s.Data}))
	defer db.Close()
	finished := 0
	for _, g := range gamblers {
		finished += g.audit(t, db)
	}
	t.Logf("%d crashes, %d acknowledged moves, %d finished matches", *crashes, moves.Load(), finished)
}

// play uses the SSH library itself, since here a dropped line is no failure.
func (g *gambler) play(t *testing.T, addr string, moves *atomic.Int64) {
	client, err := sshtest.TryDial(t, addr, "player", g.key)
	for err == nil {
		err = g.playMatch(t, client.SSH, moves)
	}
}

func (g *gambler) playMatch(t *testing.T, client *gossh.Client, moves *atomic.Int64) error {
	session, err := client.NewSession()
	if err != nil {
		return err
	}
	defer session.Close()
	in, _ := session.StdinPipe() // these fail only once a session has started
	out, _ := session.StdoutPipe()
	if err := session.Start("play inbetween classic --json"); err != nil {
		return err
	}
	lines := bufio.NewReader(out)
	for first := true; ; first = false {
		line, err := lines.ReadBytes('\n')
		if err != nil && first { // broke, unless the server has gone
			if session, err = client.NewSession(); err == nil {
				_ = session.Run("fresh-start")
			}
			return err
		}
		if err != nil {
			return err
		}
		var o playObject
		if err := json.Unmarshal(line, &o); err != nil || o.Error != "" {
			t.Errorf("%s got %s", g.name, line)
			return fmt.Errorf("refused: %s", line)
		}
		if !first {
			g.answers[o.Match] = append(g.answers[o.Match], o)
			moves.Add(1)
		}
		if o.Over {
			return nil
		}
		move := o.Moves[0]
		if rand.N(4) == 0 {
			move = "resign"
		}
		fmt.Fprintf(in, "@%d %s\n", o.Seq, move)
	}
}

// audit holds the database to every answer that the gambler got, and returns how many matches they saw end.
func (g *gambler) audit(t *testing.T, db *store.Store) (finished int) {
	account := must(db.AccountByName(g.name))
	ledger := must(db.Ledger(account.ID, 1<<30))
	ownData{Name: g.name, Bankroll: account.Bankroll, Ledger: ledger}.bets(t)
	balances := map[string][]int64{}
	for _, line := range ledger {
		balances[line.Match] = append(balances[line.Match], line.Balance)
	}
	for id, answers := range g.answers {
		m, err := db.Match(id)
		if err != nil {
			t.Fatalf("%s lost the match %s: %v", g.name, id, err)
		}
		log := must(db.Moves(id, 0, m.Seq))
		bets := len(log)
		if bets > 0 && !strings.HasPrefix(string(log[bets-1].Move), "bet") {
			bets--
		}
		if bets != len(balances[id]) {
			t.Fatalf("%s has %d bets and %d lines in the ledger", id, bets, len(balances[id]))
		}
		for i, o := range answers {
			money := decode[deckView](t, o.View).Bankroll
			if o.Seq > m.Seq || i > 0 && o.Seq <= answers[i-1].Seq || o.Seq <= bets && balances[id][o.Seq-1] != money {
				t.Errorf("%s was shown %d at move %d of %s, whose ledger is %v", g.name, money, o.Seq, id, balances[id])
			}
			if o.Over {
				if finished++; len(m.Result) != 1 || m.Result[0] != o.Result[0] {
					t.Errorf("%s ended in %v, but is stored with %v", id, o.Result, m.Result)
				}
			}
		}
	}
	scores := map[store.BoardKey]int64{"bankroll": store.OpeningBankroll}
	for _, line := range must(db.Lines(account.ID)) {
		scores[line.Board] = line.Score
	}
	var best int64
	for _, m := range must(db.History(account.ID, 1<<30)) {
		best = max(best, m.Result[0].Score)
	}
	if scores["bankroll"] != account.Bankroll || scores["inbetween/best-deck"] != best {
		t.Errorf("%s has %d and a best deck of %d, but the boards say %v", g.name, account.Bankroll, best, scores)
	}
	return finished
}
