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
func Header() []byte { return header(math.MaxInt32 &^ 0xfff) }

// WAV is a whole file of some length, which plays a tune from one of its moments to another.
func WAV(tune Tune, from, to float64, length time.Duration) []byte {
	size := Size(length)
	wav := append(header(uint32(size)), make([]byte, size)...)
	new(Band).Play(wav[len(wav)-size:], tune, from, to)
	return wav
}

func header(size uint32) []byte {
	const (
		headerRest = 36
		formatSize = 16
		pcm, mono  = 1, 1
	)
	le := binary.LittleEndian
	h := le.AppendUint32([]byte("RIFF"), size+headerRest)
	h = le.AppendUint32(append(h, "WAVEfmt "...), formatSize)
	h = le.AppendUint16(le.AppendUint16(h, pcm), mono)
	h = le.AppendUint32(le.AppendUint32(h, SampleRate), SampleRate*sampleSize)
	h = le.AppendUint16(le.AppendUint16(h, sampleSize), 8*sampleSize)
	return le.AppendUint32(append(h, "data"...), size)
}
