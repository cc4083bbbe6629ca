package lobby

import (
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/term"
)

// alert raises a desktop notice with the next frame, for a player who wants those.
func (a *app) alert(text say.Text) {
	if code := a.me.Settings.Alerts; code != "" {
		a.pendingAlert = term.Alert{OSC777: code == "osc777", Title: a.Title(), Text: text.In(a.look().Lang)}
	}
}

func (a *app) alertsItem() item {
	it := a.choiceItem(say.T("Desktop notices", "바탕화면 알림"),
		say.T("For your turn and for invitations. Choosing one sends a sample: keep the one that your terminal shows.",
			"내 차례와 초대를 알립니다. 고르면 시험 알림을 보내니, 터미널에 뜨는 쪽을 쓰세요."),
		func(s *store.Settings) *string { return &s.Alerts },
		choice{"", say.T("off", "끔")}, choice{"osc9", say.Raw("OSC 9")}, choice{"osc777", say.Raw("OSC 777")})
	change := it.change
	it.change = func(by int) {
		change(by)
		a.alert(say.T("Notices work.", "알림이 잘 옵니다."))
	}
	return it
}
