package textfile

import (
	"slices"

	"github.com/wlynxg/chardet/cda"
	"github.com/wlynxg/chardet/consts"
	"github.com/wlynxg/chardet/probe"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// encodings has a decoder for each of chardet's answers.
var encodings = map[string]encoding.Encoding{
	consts.UTF8:     unicode.UTF8,
	consts.UTF16Le:  unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	consts.UTF16Be:  unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	consts.CP949:    korean.EUCKR,
	consts.ShiftJis: japanese.ShiftJIS,
}

// noSign is just over the confidence that chardet has when it has seen no sign of an encoding.
const noSign = 0.02

// encodingOf is chardet's guess. A file with no sign of any encoding is Windows-1252, which includes ASCII and Latin-1.
func encodingOf(data []byte) encoding.Encoding {
	detector := newDetector()
	for piece := range slices.Chunk(data, 8<<10) {
		if detector.Feed(piece) != consts.DetectingProbingState {
			break
		}
	}
	if guess, ok := encodings[detector.CharSetName()]; ok && detector.GetConfidence() > noSign {
		return guess
	}
	return charmap.Windows1252
}

// newDetector sets chardet up for short files. Its defaults are for pages of prose, and misread a list in UTF-8 with one "café".
func newDetector() probe.CharSetGroupProbe {
	// UTF-16 shows in its zero bytes. Korean has them mostly at its line ends, so each probe asks for fewer than the last.
	var probes []probe.Probe
	for zeros := 0.9; zeros > 0.04; zeros *= 0.8 {
		utf16 := probe.NewUTF1632Probe()
		utf16.ExpectedRatio = zeros
		probes = append(probes, zerosOnly{utf16})
	}
	utf8 := probe.NewUTF8Probe()
	utf8.OneCharProb = 0 // one well-formed character is enough
	return probe.NewCharSetGroupProbe(consts.AllLangFilter, append(probes,
		utf8,
		doubleByte(consts.CP949, probe.CP949SmModel(), everydayKorean(), 1),
		// An apostrophe and the letter after it can spell a kanji, so Japanese needs more to go by.
		doubleByte(consts.ShiftJis, probe.SjisSmModel(), cda.NewSJISDistributionAnalysis().CharDistributionAnalysis, 4),
	))
}

// zerosOnly shows a probe only which bytes are zero, because chardet 1.0.5 takes some Hangul in UTF-16LE for broken surrogates.
type zerosOnly struct{ probe.Probe }

func (p zerosOnly) Feed(data []byte) consts.ProbingState {
	masked := make([]byte, len(data))
	for i, b := range data {
		masked[i] = min(b, 'a')
	}
	return p.Probe.Feed(masked)
}

// everydayKorean counts all the Hangul and symbols of KS X 1001 as common, since a short title may have none of chardet's
// 512 syllables. They must outnumber CP949's other characters, which an accent and the letter after it can spell.
func everydayKorean() cda.CharDistributionAnalysis {
	return cda.NewCharDistributionAnalysis([]int{0}, 1, 1/noSign, func(char []byte) (rank int) {
		if char[0] >= 0xa1 && char[0] <= 0xc8 && char[1] >= 0xa1 {
			return 0
		}
		return 1
	})
}

// doubleByte is a probe that has no confidence until it has seen that many of its language's common characters.
func doubleByte(name string, model probe.StateMachineModel, common cda.CharDistributionAnalysis, least int) probe.Probe {
	common.MinimumDataThreshold, common.SureNo = least-1, 0
	p := probe.NewMultiByteCharSetProbe(name, "", consts.AllLangFilter, &common, probe.NewCodingStateMachine(model))
	return &p
}
