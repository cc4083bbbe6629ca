package bench

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"arcade.host/arcade/games/kit/say"
)

// What players cost: sitting in the lobby, and pressing keys.

const warmUp = 10 // players who come first, and pay for what a server sets up only once

type lobbyCost struct {
	memory int64   // of each player
	idle   float64 // cores, for all of them
}

func measureLobby(r *run) (rows []Row, err error) {
	for _, window := range []size{usualSize, largeSize} {
		players, idleFor, most := r.count(2000), 10*time.Second, 1.7
		if window != usualSize {
			players, idleFor, most = players/2, 0, 2.5
		}
		costs := map[kind]lobbyCost{}
		for _, k := range []kind{floor, stock, arcade} {
			if k == stock { // thousands of these would need gigabytes
				costs[k], err = r.fillLobby(k, r.count(200), window, 0)
			} else {
				costs[k], err = r.fillLobby(k, players, window, idleFor)
			}
			if err != nil {
				return rows, err
			}
		}
		rows = append(rows, overFloor("Memory for each player in the lobby, "+window.String(), kibibytes,
			costs[arcade].memory, costs[floor].memory, costs[stock].memory, most))
		if idleFor > 0 {
			rows = append(rows, Row{
				Measure: fmt.Sprintf("Share of a core for %s idle players", say.Number(players)),
				Floor:   percent(costs[floor].idle), Arcade: percent(costs[arcade].idle), Target: "< 1%", Met: costs[arcade].idle < 0.01,
			})
		}
	}
	return rows, nil
}

func (r *run) fillLobby(k kind, players int, window size, idleFor time.Duration) (cost lobbyCost, err error) {
	r.progress("%s: %d players at %s", k, players, window)
	first := r.count(warmUp)
	s, err := r.start(k, first+players, 0)
	if err != nil {
		return cost, err
	}
	defer s.stop()
	if _, err := s.signInMany(0, first, window, ""); err != nil {
		return cost, err
	}
	before := s.memory()
	terminals, err := s.signInMany(first, players, window, "")
	if err != nil {
		return cost, err
	}
	r.settle(terminals)
	cost.memory = (s.memory() - before) / int64(players)
	sleep(r.ctx, r.span(idleFor)) // the last news of the arrivals changes no screen, but takes this long to go round
	cores := s.cores()
	sleep(r.ctx, r.span(idleFor))
	cost.idle = cores()
	return cost, r.ctx.Err()
}

func measureKeys(r *run) ([]Row, error) {
	onFloor, err := r.pressKeys(floor, lobbyScript)
	if err != nil {
		return nil, err
	}
	onStock, err := r.pressKeys(stock, lobbyScript)
	if err != nil {
		return nil, err
	}
	var perFrame, perKey, latency []Row
	for _, script := range slices.Concat([]script{lobbyScript}, gameScripts) {
		got, err := r.pressKeys(arcade, script)
		if err != nil {
			return nil, err
		}
		var stockCPU, stockLatency time.Duration
		if script.command == "" {
			stockCPU, stockLatency = onStock.cpuPerKey(), onStock.median()
		}
		perFrame = append(perFrame, overFloor("CPU for each frame, "+script.name, millis, got.cpuPerFrame(), onFloor.cpuPerKey(), stockCPU, 2))
		measure := fmt.Sprintf("CPU for each key, %s (%.1f frames, %.1f moves)", script.name, got.perKey(got.frames), got.perKey(got.moves))
		cpu := overFloor(measure, millis, got.cpuPerKey(), onFloor.cpuPerKey(), stockCPU, 3)
		median := overFloor("Key to frame, median, "+script.name, millis, got.median(), onFloor.median(), stockLatency, 2)
		if script.command != "" { // a key in a game sets off several frames and a commit, which have targets of their own
			cpu.Target, median.Target = "", ""
		}
		perKey, latency = append(perKey, cpu), append(latency, median)
		if len(got.durable) > 0 {
			synced, err := r.bareSync()
			if err != nil {
				return nil, err
			}
			row := overFloor("A durable move, key to frame, median", millis, got.durable.median(), onFloor.median()+synced, 0, 1.5)
			row.Floor = fmt.Sprintf("%s + %s fsync", millis(onFloor.median()), millis(synced))
			perFrame = slices.Insert(perFrame, 0, row)
		}
	}
	return slices.Concat(perFrame, perKey, latency), nil
}

// bareSync is the median time to write one page of a file and sync it, about as often as the bets come.
func (r *run) bareSync() (time.Duration, error) {
	const gap = 10 * time.Millisecond
	file, err := os.CreateTemp("", "arcade-bench-")
	if err != nil {
		return 0, err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	took, page := make(timings, r.count(300)), make([]byte, 4<<10)
	for i := range took {
		sleep(r.ctx, gap)
		began := time.Now()
		if _, err := file.WriteAt(page, 0); err != nil {
			return 0, err
		}
		if err := file.Sync(); err != nil {
			return 0, err
		}
		took[i] = time.Since(began)
	}
	slices.Sort(took)
	return took.median(), nil
}

func (r *run) pressKeys(k kind, script script) (played, error) {
	const length = 12 * time.Second
	n := r.count(200)
	r.progress("%s: %d players in %s", k, n, script.name)
	s, err := r.start(k, n, 0)
	if err != nil {
		return played{}, err
	}
	defer s.stop()
	players, err := s.seat(n, script)
	if err != nil {
		return played{}, err
	}
	if players[0].dancer == nil { // a new server does some things only once, such as playing the house's scores
		if _, err := r.play(s, players, humanPace, 3*time.Second); err != nil {
			return played{}, err
		}
	}
	r.settlePlayers(players)
	if k != arcade {
		return r.play(s, players, humanPace, length)
	}
	before, firstErr := countMoves(r.ctx, s.database)
	got, err := r.play(s, players, humanPace, length)
	after, lastErr := countMoves(r.ctx, s.database)
	got.moves = after - before
	return got, errors.Join(firstErr, err, lastErr)
}

// settlePlayers is for players in the lobby. A game's screen may never stand still.
func (r *run) settlePlayers(players []*player) {
	var inLobby []*terminal
	for _, p := range players {
		if p.command == "" {
			inLobby = append(inLobby, p.terminal)
		}
	}
	r.settle(inLobby)
}
