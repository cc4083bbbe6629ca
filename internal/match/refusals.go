package match

import (
	"errors"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// Refusals at a table.
var (
	ErrTableFull   = say.No("That table is full: its last seat was taken.", "테이블이 가득 찼습니다. 마지막 자리가 이미 찼습니다.")
	ErrTableClosed = say.No("That table has closed.", "그 테이블은 닫혔습니다.")
	ErrPlayerGone  = say.No("That player has left the arcade.", "그 플레이어는 오락실을 떠났습니다.")
)

var refusals = map[error]say.Refusal{
	store.ErrTableFull:   ErrTableFull,
	store.ErrTableClosed: ErrTableClosed,
	store.ErrPlayerGone:  ErrPlayerGone,
	store.ErrTooManyMatches: say.No("You have %d unfinished matches. Finish or resign some first.",
		"끝나지 않은 게임이 %d개 있습니다. 먼저 몇 개를 끝내거나 기권하세요.").F(store.MaxOpenMatches),
	store.ErrTooManyTables: say.No("You sit at %d tables already. Finish or leave one first.",
		"이미 테이블 %d곳에 앉아 있습니다. 먼저 하나를 끝내거나 떠나세요.").F(store.MaxOpenTables),
	store.ErrTooManyFromOne: say.No("That player has %d challenges from your address already. Withdraw one, or wait for an answer.",
		"그 플레이어에게 이 주소에서 보낸 도전이 이미 %d개 있습니다. 하나를 취소하거나 답을 기다리세요.").F(store.MaxInvitationsFromOne),
	store.ErrTooManyInvitations: say.No("That player has too many challenges waiting.", "그 플레이어에게 대기 중인 도전이 너무 많습니다."),
}

// explain turns what the store refuses a seat for into words for the player.
func explain(err error) error {
	for cause, refusal := range refusals {
		if errors.Is(err, cause) {
			return refusal
		}
	}
	return err
}
