package bench

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/kit/say"
)

// What players cost: sitting in the lobby, pressing keys, and all at once.

const warmUp = 10 // players who come first, and pay for what a server sets up only once

type lobbyCost struct {
	memory int64   // of each player
	idle   float64 // cores, for all of them
}

func measureLobby(r *run) (rows []Row, err error) {
	for _, window := range []size{usualSize, largeSize} {
		players, idleFor := r.count(2000), 10*time.Second
		if window != usualSize {
			players, idleFor = players/2, 0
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
			costs[arcade].memory, costs[floor].memory, costs[stock].memory, 3))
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
	var cpu, latency []Row
	for _, script := range slices.Concat([]script{lobbyScript}, gameScripts) {
		got, err := r.pressKeys(arcade, script)
		if err != nil {
			return nil, err
		}
		var stockCPU, stockLatency time.Duration
		if script.command == "" {
			stockCPU, stockLatency = onStock.cpuPerKey(), onStock.median()
		}
		measure := fmt.Sprintf("CPU for each key, %s (%.1f frames, %.1f moves)", script.name, got.perKey(got.frames), got.perKey(got.moves))
		cpu = append(cpu, overFloor(measure, millis, got.cpuPerKey(), onFloor.cpuPerKey(), stockCPU, 3))
		latency = append(latency, overFloor("Key to frame, median, "+script.name, millis, got.median(), onFloor.median(), stockLatency, 2))
	}
	return append(cpu, latency...), nil
}

func (r *run) pressKeys(k kind, script script) (played, error) {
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
	r.settlePlayers(players)
	got, err := r.play(s, players, humanPace, 12*time.Second)
	if err == nil && k == arcade {
		got.moves, err = countMoves(r.ctx, s.database)
	}
	return got, err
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

type peakCost struct {
	played
	peak    int64
	cores   float64
	dropped int
}

func measurePeak(r *run) ([]Row, error) {
	connected, playing := max(r.count(4000), 2*len(gameScripts)), max(r.count(1000), len(gameScripts))
	onFloor, err := r.fillArcade(floor, connected, playing)
	if err != nil {
		return nil, err
	}
	got, err := r.fillArcade(arcade, connected, playing)
	if err != nil {
		return nil, err
	}
	crowd := fmt.Sprintf("%s connected, %s playing: ", say.Number(connected), say.Number(playing))
	failures := got.unanswered + got.dropped
	return []Row{
		{Measure: crowd + "peak memory", Floor: mebibytes(onFloor.peak), Arcade: mebibytes(got.peak), Target: "< 1 GiB", Met: got.peak < 1<<30},
		{Measure: crowd + "errors", Floor: strconv.Itoa(onFloor.unanswered + onFloor.dropped), Arcade: strconv.Itoa(failures), Target: "0", Met: failures == 0},
		overFloor(crowd+"99% of keys", millis, got.percentile(99), onFloor.percentile(99), 0, 10),
		{Measure: crowd + "median key", Floor: millis(onFloor.median()), Arcade: millis(got.median())},
		{Measure: crowd + "95% of keys", Floor: millis(onFloor.percentile(95)), Arcade: millis(got.percentile(95))},
		{Measure: crowd + "cores busy", Floor: fmt.Sprintf("%.2f", onFloor.cores), Arcade: fmt.Sprintf("%.2f", got.cores)},
	}, nil
}

func (r *run) fillArcade(k kind, connected, playing int) (cost peakCost, err error) {
	r.progress("%s: connecting %d players", k, connected)
	s, err := r.start(k, connected, 0)
	if err != nil {
		return cost, err
	}
	defer s.stop()
	idle, err := s.signInMany(playing, connected-playing, usualSize, "")
	if err != nil {
		return cost, err
	}
	players, err := s.seat(playing, gameScripts...)
	if err != nil {
		return cost, err
	}
	r.progress("%s: %d of them play", k, playing)
	cores := s.cores()
	if cost.played, err = r.play(s, players, humanPace, time.Minute); err != nil {
		return cost, err
	}
	cost.cores, cost.peak = cores(), s.peakMemory()
	for _, t := range idle {
		if t.ended.Load() {
			cost.dropped++
		}
	}
	return cost, nil
}
