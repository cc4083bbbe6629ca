package term

import (
	"slices"
	"time"
)

const (
	ackBytes    = 1 << 10                // sent unprompted before the client is asked to acknowledge
	ackGap      = 250 * time.Millisecond // at least, between two such pings
	mostTrust   = 3                      // times that the gap doubles while the answers come in time
	realtimeGap = time.Second            // at most, between pings while a game needs the round trip
	firstPings  = 3                      // in a row when it begins to
	recentPings = 16

	lateBy       = 100 * time.Millisecond // over the line's best round trip
	longestTrip  = 400 * time.Millisecond // of a clear line; anything longer is taken for a queue
	mutePatience = 3 * time.Second        // with a client that has never answered
)

// pacer keeps frames from queueing on a slow line. A ping travels behind the frames sent
// before it, so its answer acknowledges them, and a late answer means that they are piling up.
type pacer struct {
	waiting   bool      // for an answer
	pinged    time.Time // the latest ping
	unacked   int       // bytes since then
	covered   int       // bytes between it and the one before
	ration    int       // bytes allowed between two pings; 0 for any number
	congested bool      // the latest answer was late, so each frame waits for the one before
	trust     int       // timely answers in a row, up to mostTrust
	realtime  bool
	owed      int // pings to send without a pause

	best   time.Duration // zero until the first answer
	recent []time.Duration
}

// painted notes a frame. One that answers a key needs no pacing, since fingers set its rate.
func (p *pacer) painted(bytes int, prompted, realtime bool) {
	if !prompted || realtime || p.congested {
		p.unacked += bytes
	}
	if realtime && !p.realtime {
		p.owed = firstPings
	}
	p.realtime = realtime
}

// nextPing is when to send a ping; zero for not until something changes.
func (p *pacer) nextPing(now time.Time) time.Time {
	switch {
	case p.waiting:
		return time.Time{}
	case p.owed > 0, p.congested && p.unacked > 0:
		return now
	case p.unacked >= ackBytes && p.unacked <= 2*p.covered && p.ration == 0 && !p.realtime:
		// Trust goes little further than what the line has carried.
		return p.pinged.Add(ackGap << p.trust)
	case p.unacked >= ackBytes, p.spent():
		return p.pinged.Add(ackGap)
	case p.realtime:
		return p.pinged.Add(realtimeGap)
	}
	return time.Time{}
}

func (p *pacer) ping(now time.Time) {
	p.waiting, p.pinged, p.owed = true, now, max(p.owed-1, 0)
	p.covered, p.unacked = p.unacked, 0
}

func (p *pacer) spent() bool { return p.ration > 0 && p.unacked >= p.ration }

func (p *pacer) answered(trip time.Duration) {
	trip = max(trip, time.Nanosecond)
	if p.best == 0 || trip < p.best {
		p.best = trip
	}
	p.waiting, p.congested = false, trip > p.allowance()
	if p.trust = min(p.trust+1, mostTrust); p.congested {
		p.trust = 0
	}
	switch {
	case p.congested && p.covered > 0: // allow what would have arrived in time
		p.ration = 1 + int(time.Duration(p.covered)*p.allowance()/trip)
	case p.ration > 0 && p.covered >= p.ration: // all of it did, so try more
		p.ration = p.covered + p.covered/4
	}
	if len(p.recent) == recentPings {
		p.recent = slices.Delete(p.recent, 0, 1)
	}
	p.recent = append(p.recent, trip)
}

func (p *pacer) allowance() time.Duration {
	if p.best == 0 {
		return longestTrip + lateBy
	}
	return min(p.best, longestTrip) + lateBy
}

// holds reports whether painting must wait. If an answer is not the only thing that ends the wait, until says when.
func (p *pacer) holds(now time.Time) (held bool, until time.Time) {
	held = p.spent() || p.waiting && (p.congested || now.Sub(p.pinged) > p.allowance())
	if held && p.best == 0 {
		until = p.pinged.Add(mutePatience)
		return now.Before(until), until
	}
	return held, time.Time{}
}

// roundTrip is the least of the recent ones, as the others include some queueing. It needs one answer.
func (p *pacer) roundTrip() time.Duration { return slices.Min(p.recent) }
