// Package latency works out when a player meant a key, from when it reached the server.
// Every mode that is played in time shares it. All times are in milliseconds.
package latency

import (
	"strconv"

	"arcade.host/arcade/games"
)

const (
	// LongestRoundTrip is the most distance that is allowed for.
	LongestRoundTrip = 400
	// LargestOffset bounds a player's own correction, either way.
	LargestOffset = 150
	// leeway covers a key's way from the socket to the rules on a busy server.
	leeway = 100
	// LongestDelay is the most by which a key may arrive after its corrected time.
	LongestDelay = LongestRoundTrip + LargestOffset + leeway

	// OffsetPref names the preference that holds the offset.
	OffsetPref = "offset"
)

// Plausible reports whether a key that the rules get at one time can have the other as its corrected time.
func Plausible[T ~int | ~int64](corrected, applied T) bool {
	return corrected >= applied-LongestDelay && corrected <= applied+LargestOffset+leeway
}

// RoundTrip is what distance adds to a key. The frame that the player went by was half a round trip
// old when they saw it, and the key took the other half to arrive.
func RoundTrip(console games.Console) int {
	return int(min(console.RoundTrip().Milliseconds(), LongestRoundTrip))
}

// Offset is by how much the player's keys come late, beyond the round trip.
func Offset(console games.Console) int {
	offset, _ := strconv.Atoi(console.Pref(OffsetPref)) // none is 0
	return Bound(offset)
}

// SetOffset saves the nearest offset that is allowed, and returns it.
func SetOffset(console games.Console, offset int) int {
	offset = Bound(offset)
	console.SetPref(OffsetPref, strconv.Itoa(offset))
	return offset
}

// Bound is the nearest offset that is allowed.
func Bound(offset int) int { return min(max(offset, -LargestOffset), LargestOffset) }
