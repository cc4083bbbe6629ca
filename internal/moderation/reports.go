package moderation

import (
	"unicode/utf8"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

const reasonLength = 200

// Thanks is what to tell a player whose report was taken.
var Thanks = say.T("Thank you. The admins will see that name and its latest chat.", "고맙습니다. 그 이름과 최근 채팅을 관리자에게 전달했습니다.")

// Report takes a complaint about the player of a name. The reason may be empty.
func (m *Service) Report(from *account.Visitor, name, reason string) error {
	if reason = plain.Line(reason); utf8.RuneCountInString(reason) > reasonLength {
		return say.No("A reason is at most %d characters.", "사유는 %d자까지 쓸 수 있습니다.").F(reasonLength)
	}
	if name == "" {
		return say.No("Name the player whom you report.", "신고할 플레이어의 이름을 쓰세요.")
	}
	about, err := m.accounts.Find(name)
	if err != nil {
		return err
	}
	by, err := from.Ensure()
	switch {
	case err != nil:
		return err
	case by.ID == about.ID:
		return say.No("That is your own name.", "자신의 이름입니다.")
	case !m.reportsByAccount.Allow(by.ID) || m.reportsByNetwork != nil && !m.reportsByNetwork.Allow(budget.Network(from.Address)):
		return say.No("You have sent many reports. Try again in ten minutes.", "신고를 너무 많이 보냈습니다. 10분 뒤에 다시 시도하세요.")
	}
	if err := m.store.AddReport(by.ID, about, reason); err != nil {
		return err
	}
	m.log.Warn("a player was reported: see `admin reports`", "player", about.Name)
	return nil
}

// Reports lists the reports that no admin has dismissed, the newest first.
func (m *Service) Reports(limit int) ([]store.Report, error) { return m.store.Reports(limit) }

// Dismiss takes reports off the list by their numbers: all of them, or none.
func (m *Service) Dismiss(act store.Act, numbers []int64) error {
	return ifMissing(m.store.DismissReports(act, numbers), errNotListed("reports"))
}
