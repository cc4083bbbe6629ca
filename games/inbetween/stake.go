package inbetween

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

const (
	minStake = 1_000
	// ceiling is the most that a bankroll holds. It is below 2^53, so that a JSON reader
	// with only floating-point numbers still gets every amount exactly.
	ceiling = 999_999_999_999_999

	fold games.Move = "fold"
)

// Commas must stand at the thousands: "25,00" is more likely a slip than 2,500.
var wholeWon = regexp.MustCompile(`^₩? ?(-?)([0-9]+|[0-9]{1,3}(?:,[0-9]{3})+) ?원?$`)

var (
	errNoStake  = say.No("Type a stake first, such as 1,000.", "먼저 걸 금액을 입력하세요. 예: 1,000")
	errNotWhole = say.No("“%s” is not a whole number like 2,500.", "“%s”: 2,500처럼 정수로 입력하세요.")
	errTooLow   = say.No("The least you can bet is %s.", "최소 %s부터 걸 수 있습니다.")
	errTooRich  = say.No("You have only %s.", "가진 돈은 %s뿐입니다.")
	errOverPot  = say.No("The pot holds only %s.", "판돈이 %s뿐입니다.")
	errOnlyFold = say.No("With under %s you can only fold.", "가진 돈이 %s 미만이라 패스만 할 수 있습니다.")
)

func bet(stake int64) games.Move { return games.Move("bet " + strconv.FormatInt(stake, 10)) }

// parseAmount reads money as people type it. Too many digits give the largest or smallest int64.
func parseAmount(text string) (int64, error) {
	text = width.Fold.String(plain.Line(text))
	if text == "" {
		return 0, errNoStake
	}
	parts := wholeWon.FindStringSubmatch(text)
	if parts == nil {
		return 0, errNotWhole.F(plain.Clip(text, 10))
	}
	amount, _ := strconv.ParseInt(parts[1]+strings.ReplaceAll(parts[2], ",", ""), 10, 64) // saturates
	return amount, nil
}

// parseStake reads a bet or a fold, which stakes 0, for a seat with this much money facing this pot.
func parseStake(move games.Move, money, pot int64) (int64, error) {
	verb, amount, _ := strings.Cut(strings.TrimSpace(string(move)), " ")
	switch {
	case games.Move(verb) == fold && amount == "":
		return 0, nil
	case verb != "bet":
		return 0, games.ErrUnknownMove
	case money < minStake:
		return 0, errOnlyFold.F(say.Won(minStake))
	}
	stake, err := parseAmount(amount)
	switch {
	case err != nil:
		return 0, err
	case stake < minStake:
		return 0, errTooLow.F(say.Won(minStake))
	case stake > pot && pot < money:
		return 0, errOverPot.F(say.Won(pot))
	case stake > money:
		return 0, errTooRich.F(say.Won(money))
	}
	return stake, nil
}

// stakeMoves lists the least bet, the greatest and a fold.
func stakeMoves(most int64) []games.Move {
	switch {
	case most < minStake:
		return []games.Move{fold}
	case most == minStake:
		return []games.Move{bet(minStake), fold}
	}
	return []games.Move{bet(minStake), bet(most), fold}
}

// bestDeck is the entry that a bankroll match earns, if it gained anything.
func bestDeck(gain int64) []games.Entry {
	if gain <= 0 {
		return nil
	}
	return []games.Entry{{Board: bestDeckBoard, Score: gain}}
}
