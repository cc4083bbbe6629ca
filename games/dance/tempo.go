package dance

const (
	beatsPerBar  = 4
	firstTempo   = 100 // beats a minute
	tempoStep    = 3
	barsPerTempo = 4
)

// bar is one bar of a run. The tempo depends on a bar's number alone, so any bar fixes the whole
// grid, and the rules, the screen and the music agree on beats that have yet to come.
type bar struct {
	Number int    `json:"number"` // from 0; the first count-in is -1
	At     millis `json:"at_ms"`
}

func (b bar) tempo() int { return firstTempo + max(b.Number, 0)/barsPerTempo*tempoStep }

// beat is the length of one of the bar's beats.
func (b bar) beat() millis { return max(60_000/millis(b.tempo()), 1) }

func (b bar) beatAt(n int) millis { return b.At + millis(n)*b.beat() }

func (b bar) next() bar { return bar{b.Number + 1, b.beatAt(beatsPerBar)} }

func (b bar) previous() bar {
	b.Number--
	b.At -= beatsPerBar * b.beat()
	return b
}

// holding finds the bar of the same grid in which a moment falls.
func (b bar) holding(t millis) bar {
	for t < b.At {
		b = b.previous()
	}
	for t >= b.next().At {
		b = b.next()
	}
	return b
}

// beatPlace is the beat that a moment falls in, and how far into it.
type beatPlace struct {
	number int // of the beat, from the start of bar 0
	into   millis
	length millis
}

func (b bar) placeOf(t millis) beatPlace {
	b = b.holding(t)
	return beatPlace{b.Number*beatsPerBar + int((t-b.At)/b.beat()), (t - b.At) % b.beat(), b.beat()}
}

func (p beatPlace) beats() float64 { return float64(p.number) + float64(p.into)/float64(p.length) }
