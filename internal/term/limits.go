package term

import "time"

// What a terminal may send.
const (
	maxWidth, maxHeight = 500, 200

	maxPaste    = 64 << 10 // bytes
	maxSequence = 64       // bytes kept of a key's sequence or a terminal's reply

	// Faster input is not lost: it waits in the connection.
	inputsPerSecond = 1000
	inputBurst      = 4000
	readSize        = 256
	queuedReads     = 8
)

// How long the rest of something is waited for.
const (
	altPause      = 40 * time.Millisecond  // a key this soon after Esc was pressed with Alt
	escapePause   = 150 * time.Millisecond // after Esc, which may be a key or the start of one
	sequencePause = 500 * time.Millisecond
	pastePause    = 2 * time.Second
)

const (
	leastFrameGap = 10 * time.Millisecond // between a frame and the next that it asks for
	longestRest   = time.Second           // between frames, for a client that is over its budget
	bellLife      = time.Second           // a bell that could not ring by then stays silent
	engagedFactor = 4                     // times the idle limit, for someone who only watches
)
