package chiptune

import (
	"encoding/binary"
	"math"
	"time"
)

// The sound is mono, in signed 16-bit little-endian samples.
const (
	SampleRate = 22_050
	sampleSize = 2
)

// Size is how many bytes a length of sound takes.
func Size(d time.Duration) int { return int(d*SampleRate/time.Second) * sampleSize }

// Header opens a WAV of unknown length. It claims the most that players take for "until the pipe closes".
func Header() []byte {
	const (
		endless    = math.MaxInt32 &^ 0xfff
		headerRest = 36
		formatSize = 16
		pcm, mono  = 1, 1
	)
	le := binary.LittleEndian
	h := le.AppendUint32([]byte("RIFF"), endless+headerRest)
	h = le.AppendUint32(append(h, "WAVEfmt "...), formatSize)
	h = le.AppendUint16(le.AppendUint16(h, pcm), mono)
	h = le.AppendUint32(le.AppendUint32(h, SampleRate), SampleRate*sampleSize)
	h = le.AppendUint16(le.AppendUint16(h, sampleSize), 8*sampleSize)
	return le.AppendUint32(append(h, "data"...), endless)
}
