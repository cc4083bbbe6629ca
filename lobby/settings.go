package lobby

import (
	"maps"
	"slices"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
)

var (
	settingsTitle = say.T("Settings", "설정")
	automatic     = say.T("automatic", "자동")
)

// look is the terminal's own look with the player's settings over it.
func (a *app) look() ui.Look {
	look, s := a.terminalLook, a.me.Settings
	if s.Language != "" {
		look.Lang = say.English
		if s.Language == say.Korean.Code() {
			look.Lang = say.Korean
		}
	}
	switch s.Theme {
	case "dark":
		look.Theme = ui.Dark
	case "light":
		look.Theme = ui.Light
	case "color-blind":
		look.Theme = ui.ColorBlind
	case "none":
		look.Depth = ui.NoColor
	}
	if s.Glyphs != "" {
		look.ASCII = s.Glyphs == "ascii"
	}
	if a.notUTF8 {
		look.Lang, look.ASCII = say.English, true
	}
	look.Still, look.Slow = s.Still, a.terminal.Slow()
	return look
}

// changeSettings shows a change at once, and saves it behind. Change runs twice, the second time off the event loop.
func (a *app) changeSettings(change func(*store.Settings)) {
	change(&a.me.Settings)
	a.saveSetting(func(me store.AccountID) error { return a.Accounts.ChangeSettings(me, change) })
}

func (a *app) saveSetting(write func(me store.AccountID) error) {
	me := a.me.ID
	a.unsavedSettings++
	a.tasks.add(&task{work: func() error { return write(me) }, done: func(err error) {
		a.unsavedSettings--
		a.fail(err)
		a.accountWatch.stale.Store(true) // reading it again undoes a change that could not be saved
	}})
}

func (a *app) setWatchable(watchable bool) {
	a.me.Watchable = watchable
	a.saveSetting(func(me store.AccountID) error { return a.Accounts.SetWatchable(me, watchable) })
}

func (a *app) setPrefs(prefs map[string]string) {
	for name, value := range prefs {
		if a.me.Settings.Prefs[name] == value {
			continue
		}
		a.changeSettings(func(s *store.Settings) {
			if s.Prefs == nil {
				s.Prefs = map[string]string{}
			}
			maps.Copy(s.Prefs, prefs)
		})
		return
	}
}

type choice struct {
	stored string
	name   say.Text
}

func (a *app) choiceItem(label, about say.Text, field func(*store.Settings) *string, all ...choice) item {
	present := all[max(slices.IndexFunc(all, func(c choice) bool { return c.stored == *field(&a.me.Settings) }), 0)]
	return item{label: label, about: about, note: present.name, change: func(by int) {
		a.changeSettings(func(s *store.Settings) { *field(s) = cycle(all, present, by).stored })
	}}
}

func switchItem(label, about say.Text, on bool, flip func()) item {
	note := say.T("off", "끔")
	if on {
		note = say.T("on", "켬")
	}
	return item{label: label, about: about, note: note, change: func(int) { flip() }}
}

func (a *app) showSettings() {
	a.push(&listPage{basePage: basePage{a}, title: settingsTitle, items: a.settingsItems})
}

func (a *app) settingsItems() []item {
	s := a.me.Settings
	flip := func(field func(*store.Settings) *bool) func() {
		to := !*field(&s)
		return func() { a.changeSettings(func(s *store.Settings) { *field(s) = to }) }
	}
	return []item{
		a.choiceItem(say.T("Language", "언어"), say.T("Automatic follows your terminal's locale.", "자동이면 터미널의 로캘을 따릅니다."),
			func(s *store.Settings) *string { return &s.Language },
			choice{"", automatic}, choice{"en", say.Raw("English")}, choice{"ko", say.Raw("한국어")}),
		a.choiceItem(say.T("Theme", "테마"), say.T("Automatic asks your terminal for its background.", "자동이면 터미널의 배경색에 맞춥니다."),
			func(s *store.Settings) *string { return &s.Theme },
			choice{"", automatic}, choice{"dark", say.T("dark", "어둡게")}, choice{"light", say.T("light", "밝게")},
			choice{"color-blind", say.T("colour-blind", "색각 보정")}, choice{"none", say.T("no colour", "색 없음")}),
		a.choiceItem(say.T("Glyphs", "기호"), say.T("Choose ASCII if lines and cards look broken.", "선이나 카드가 깨져 보이면 ASCII를 고르세요."),
			func(s *store.Settings) *string { return &s.Glyphs },
			choice{"", automatic}, choice{"unicode", say.T("Unicode", "유니코드")}, choice{"ascii", say.Raw("ASCII")}),
		switchItem(say.T("Animation", "애니메이션"), say.T("Cards turn, lines light up and castles burn.", "카드가 뒤집히고 줄이 빛나고 성이 불탑니다."),
			!s.Still, flip(func(s *store.Settings) *bool { return &s.Still })),
		switchItem(say.T("Bell", "벨"), say.T("The terminal's bell keeps the beat, and rings for a finished line.", "터미널 벨이 박자를 맞추고 줄이 완성되면 울립니다."),
			s.Bell, flip(func(s *store.Settings) *bool { return &s.Bell })),
		switchItem(say.T("Mouse", "마우스"), say.T("Switch it off to select text as usual.", "끄면 평소처럼 글자를 선택할 수 있습니다."),
			!s.NoMouse, flip(func(s *store.Settings) *bool { return &s.NoMouse })),
		a.directionsItem(),
		a.alertsItem(),
		{},
		switchItem(say.T("Others may watch", "관전 허용"), say.T("Finished matches can be replayed either way.", "끝난 게임의 다시 보기는 이 설정과 관계없이 열립니다."),
			a.me.Watchable, func() { a.setWatchable(!a.me.Watchable) }),
		switchItem(say.T("Show chat", "채팅 보기"), say.T("To hide one player, type /mute NAME in the chat.", "한 사람만 가리려면 채팅에서 /mute NAME을 입력하세요."),
			!s.NoChat, flip(func(s *store.Settings) *bool { return &s.NoChat })),
	}
}
