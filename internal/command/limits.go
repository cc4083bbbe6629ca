package command

import "time"

const (
	// maxLine is the longest line of the play protocol, in bytes: room for a long solution in one move.
	maxLine = 64 << 10
	// echoLength is the most of a caller's own words that a refusal repeats.
	echoLength = 24

	usualScores, maxScores = 100, 1000 // lines of a board
	overviewScores         = 5         // of each game, when none is named

	uploadBurst, uploadEvery = 60, 10 * time.Second // an account
	maxUploading             = 8                    // at once, which bounds their memory
	uploadTime               = time.Minute

	exportBurst, exportEvery = 5, time.Minute // an account
)

// A cast that would pass these goes in longer strides, or else cuts to the end of its match.
const (
	maxCastScenes = 3000
	maxCastFrames = 30_000
	maxCastBytes  = 8 << 20
)
