// Package dance is Dance Dance: songs whose arrows scroll to their targets, and three modes in which
// a row of arrows is copied, at leisure or on the beat. The songs are in internal/song.
package dance

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/dance/internal/song"
	"arcade.host/arcade/games/kit/say"
)

// Each mode has a board of the same name.
const (
	classicMode = "classic"
	beatMode    = "beat"
	dailyMode   = "daily"
)

var (
	classicName = say.T("Classic", "클래식")
	beatName    = say.T("Beat", "비트")
	dailyName   = say.T("Daily Beat", "오늘의 비트")

	pointsUnit = say.T("points", "점")
	slipsUnit  = say.T("slips", "실수")

	beatHelp = say.T(
		"Type the row, then hit Space as the marker reaches the star: Perfect within 60 ms, Great 110, Good 170. Anything else costs a life. A [marked] arrow wants the opposite key.",
		"화살표를 입력하고 표시가 별에 닿을 때 스페이스! 60ms 안이면 퍼펙트, 110ms는 그레이트, 170ms는 굿, 나머지는 목숨을 잃습니다. [괄호] 화살표는 반대 방향 키를 누르세요.")
	lagHelp = say.T(
		"Your distance is allowed for. For the finest timing, calibrate, and connect with ssh -o ObscureKeystrokeTiming=no",
		"서버와의 거리는 자동으로 보정됩니다. 더 정확하게 하려면 타이밍을 맞추고 이렇게 접속하세요: ssh -o ObscureKeystrokeTiming=no")
)

// Game declares Dance Dance.
var Game = &games.Game{
	ID:      "dance",
	Name:    say.T("Dance Dance", "댄스 댄스"),
	Tagline: say.T("Hit the arrows in time with the song.", "노래에 맞춰 화살표를 누르세요!"),
	Credit:  say.T("The idea comes from BlockDMask's console game.", "BlockDMask의 콘솔 게임에서 아이디어를 얻었습니다."),
	Rules:   2, // from 2, a daily that nobody played has no entry
	Modes: []games.Mode{
		{
			ID: classicMode, Name: classicName, Board: classicMode, NewStandIn: newClassicStandIn,
			About: say.T("The original rules: three lives, growing rows and no clock.", "원작 규칙: 목숨은 셋, 줄은 점점 길어지고 시간 제한은 없습니다."),
			Help: []say.Text{
				say.T("Copy the row with the arrow keys, WASD or hjkl, then press Space. An arrow cannot be taken back.",
					"방향키나 WASD, hjkl로 화살표를 똑같이 입력하고 스페이스를 누르세요. 한번 누른 화살표는 지울 수 없습니다."),
				say.T("A right row earns 10 points. A wrong one costs 5, and one of your three lives. Every 30 points add an arrow, up to eleven.",
					"맞히면 10점을 얻고, 틀리면 5점과 목숨 셋 중 하나를 잃습니다. 30점마다 화살표가 하나씩, 열한 개까지 늘어납니다."),
				say.T("Take your time, but of equal scores the quicker run ranks higher.",
					"시간 제한은 없지만, 점수가 같으면 더 빨리 끝낸 쪽이 앞섭니다."),
			},
		},
		{
			ID: beatMode, Name: beatName, Board: beatMode, Resume: resumeMove, NewStandIn: newBeatStandIn, Race: beatPosition,
			About: say.T("Type a row, then hit Space on a quickening beat.", "화살표를 입력하고, 빨라지는 박자에 맞춰 스페이스!"),
			Help: []say.Text{
				beatHelp,
				say.T("Every fourth Perfect in a row raises your multiplier, up to ×5. Pausing in a row ends the combo.",
					"퍼펙트를 네 번 이을 때마다 배수가 ×5까지 오릅니다. 줄 도중에 멈추면 콤보가 끊깁니다."),
				lagHelp,
			},
		},
		{
			ID: dailyMode, Name: dailyName, Board: dailyMode, Resume: resumeMove, Daily: true, NewStandIn: newBeatStandIn,
			About: say.T("One try at Beat: type a row, then Space on the star.", "비트 한 판 승부: 화살표를 입력하고 별에 맞춰 스페이스!"),
			Help: []say.Text{
				say.T("Everyone gets the same rows until midnight UTC. Only your first run counts, even if you give it up.",
					"UTC 자정까지 모두에게 같은 줄이 나옵니다. 도중에 포기해도 첫 판만 기록됩니다."),
				beatHelp,
				lagHelp,
			},
		},
		song.Mode,
		song.Daily,
	},
	Menu:  []string{song.ID, song.DailyID, beatMode, dailyMode, classicMode},
	Packs: song.Packs,
	Boards: []games.Board{
		{ID: classicMode, Name: classicName, Keep: games.KeepBest, Unit: pointsUnit, Timed: true, Periods: true},
		{ID: beatMode, Name: beatName, Keep: games.KeepBest, Unit: pointsUnit, Timed: true, Periods: true},
		{ID: dailyMode, Name: dailyName, Keep: games.KeepFirst, Unit: pointsUnit, Timed: true, PerDay: true},
		{ID: song.ID, Name: song.Mode.Name, Keep: games.KeepBest, Percent: true, PerLevel: true, TieUnit: slipsUnit},
		{ID: "overall", Name: say.T("All songs", "모든 노래"), Keep: games.KeepSum, SumOf: song.ID, Percent: true},
		{ID: song.DailyID, Name: song.Daily.Name, Keep: games.KeepBest, Percent: true, PerDay: true, TieUnit: slipsUnit},
	},
	New:       newState,
	NewScreen: newScreen,
	Poster:    drawPoster,
	Sprawls:   true,
	Progress:  progress,
	Goals:     goals,
	Skins:     art.Skins(),
	Pages: []games.Page{{
		Name:  say.T("Calibrate", "타이밍 맞추기"),
		About: say.T("Tap along, to fit the beat to your keyboard and screen.", "박자에 맞춰 눌러서 내 키보드와 화면에 타이밍을 맞춥니다."),
		New:   newCalibration,
	}},
	Stream: &games.Stream{
		Command: "music",
		About:   say.T("Music that follows your run, for a second terminal", "내 게임에 맞춰 흐르는 음악 (다른 터미널에서 재생)"),
		// Each asks for a small buffer, which would otherwise put the music behind the screen.
		Pipes:     []string{"aplay -q -B 80000", "play -q --buffer 1024 -t wav -", "ffplay -nodisp -probesize 32 -"},
		Run:       streamMusic,
		Sound:     sound,
		Metronome: tapBeat.duration(),
	},
}

func newState(setup games.Setup, seed games.Seed) (games.State, error) {
	r := run{view: view{Lives: startingLives}, mode: setup.Mode, rand: seed.Rand(), rules: setup.Rules}
	switch setup.Mode {
	case song.ID, song.DailyID:
		return song.New(setup)
	case classicMode:
		return newClassic(r), nil
	}
	return newBeat(r), nil
}

// anyScreen is the screen for rows, until a scene shows that the match is a song.
type anyScreen struct {
	games.Screen
	console games.Console
}

func newScreen(console games.Console) games.Screen {
	return &anyScreen{&screen{console: console}, console}
}

func (s *anyScreen) Show(scene games.Scene) {
	if _, rows := s.Screen.(*screen); rows && (scene.Mode == song.ID || scene.Mode == song.DailyID) {
		s.Screen = song.NewScreen(s.console)
	}
	s.Screen.Show(scene)
}

func progress(v any) say.Text {
	if v, ok := v.(song.View); ok {
		return v.Progress()
	}
	if score := v.(view).Score; score > 0 {
		return say.T("%s pts", "%s점").F(say.Number(score))
	}
	return say.Text{}
}

// beatPosition measures the way to the longest rows, since a run has no end of its own.
func beatPosition(v any) games.RacePosition {
	run := v.(view)
	return games.RacePosition{Done: min(float64(run.Rows)/farRows, 1), Score: run.Score, Label: say.Raw(say.Number(run.Score))}
}
