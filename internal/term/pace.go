package term

import (
	"slices"
	"time"
)

const (
	ackBytes     = 1 << 10                // sent unprompted before the client is asked to acknowledge
	ackGap       = 250 * time.Millisecond // at least, between two such pings
	maxDoublings = 3                      // of that gap, while the answers come in time
	realtimeGap  = time.Second            // at most, between pings while a game needs the round trip
	firstPings   = 3                      // sent in a row when a game begins to need it
	recentPings  = 16                     // round trips that are remembered

	lateBy          = 100 * time.Millisecond // an answer is late this long after the best round trip
	longestTrip     = 400 * time.Millisecond // the most that counts as distance; any more is taken for a queue
	firstAnswerWait = 3 * time.Second        // the longest that frames are held for a client that has never answered

	fastRate    = 4500            // bytes a second; a connection that has carried this in time is not slow
	slowWithin  = 5 * time.Second // two late answers this close together make any other slow
	rememberFor = 2 * time.Minute // either finding
)

// pacer keeps frames from queueing on a slow connection. A ping travels behind the frames sent
// before it, so its answer acknowledges them, and a late answer means that they are piling up.
type pacer struct {
	waiting   bool      // for an answer
	pinged    time.Time // the latest ping
	unacked   int       // bytes since then
	covered   int       // bytes that it acknowledges: those since the ping before it
	budget    int       // bytes allowed between two pings; 0 for any number
	congested bool      // the latest answer was late, so each frame waits for the one before
	timely    int       // timely answers in a row, up to maxDoublings
	realtime  bool
	pingsOwed int // pings to send without a pause

	interval       time.Duration // between the latest two pings
	fastAt, lateAt time.Time     // when the connection last carried fastRate, and last answered late
	slow           bool

	best   time.Duration // zero until the first answer
	recent []time.Duration
}

// painted notes a frame. One that answers a key needs no pacing, since nobody types fast enough to fill a connection.
func (p *pacer) painted(bytes int, prompted, realtime bool) {
	if !prompted || realtime || p.congested {
		p.unacked += bytes
	}
	if realtime && !p.realtime {
		p.pingsOwed = firstPings
		p.slow = p.slow && time.Since(p.lateAt) < rememberFor // never in the middle of a game
	}
	p.realtime = realtime
}

// nextPing is when to send a ping; zero for not until something changes.
func (p *pacer) nextPing(now time.Time) time.Time {
	switch {
	case p.waiting:
		return time.Time{}
	case p.pingsOwed > 0, p.congested && p.unacked > 0:
		return now
	case p.unacked >= ackBytes && p.unacked <= 2*p.covered && p.budget == 0:
		// Pings may come less often on a connection that keeps up, but only while we send
		// at most twice what the last ping showed that it can carry.
		if p.realtime {
			return p.pinged.Add(min(ackGap<<p.timely, realtimeGap))
		}
		return p.pinged.Add(ackGap << p.timely)
	case p.unacked >= ackBytes, p.overBudget():
		return p.pinged.Add(ackGap)
	case p.realtime:
		return p.pinged.Add(realtimeGap)
	}
	return time.Time{}
}

func (p *pacer) ping(now time.Time) {
	p.interval = now.Sub(p.pinged)
	p.waiting, p.pinged, p.pingsOwed = true, now, max(p.pingsOwed-1, 0)
	p.covered, p.unacked = p.unacked, 0
}

func (p *pacer) overBudget() bool { return p.budget > 0 && p.unacked >= p.budget }

func (p *pacer) answered(trip time.Duration) {
	trip = max(trip, time.Nanosecond)
	if p.best == 0 || trip < p.best {
		p.best = trip
	}
	p.waiting, p.congested = false, trip > p.lateAfter()
	if p.timely = min(p.timely+1, maxDoublings); p.congested {
		p.timely = 0
	}
	switch {
	case p.congested && p.covered > 0: // allow what would have arrived in time
		p.budget = 1 + int(time.Duration(p.covered)*p.lateAfter()/trip)
	case p.budget > 0 && p.covered >= p.budget: // all of it did, so try more
		p.budget = p.covered + p.covered/4
	}
	p.judgeSpeed()
	if len(p.recent) == recentPings {
		p.recent = slices.Delete(p.recent, 0, 1)
	}
	p.recent = append(p.recent, trip)
}

// judgeSpeed tells a connection that cannot carry a game's frames from one that only stalls now and then.
func (p *pacer) judgeSpeed() {
	switch {
	case p.congested && p.covered > 0:
		p.slow = p.slow || p.pinged.Sub(p.lateAt) < slowWithin && p.pinged.Sub(p.fastAt) > rememberFor
		p.lateAt = p.pinged
	case !p.congested && float64(p.covered) >= fastRate*(p.interval.Seconds()+lateBy.Seconds()):
		p.fastAt = p.pinged
	}
}

// lateAfter is the longest round trip that does not count as late.
func (p *pacer) lateAfter() time.Duration {
	if p.best == 0 {
		return longestTrip + lateBy
	}
	return min(p.best, longestTrip) + lateBy
}

// holds reports whether painting must wait. If an answer is not the only thing that ends the wait, until says when.
func (p *pacer) holds(now time.Time) (held bool, until time.Time) {
	held = p.overBudget() || p.waiting && (p.congested || now.Sub(p.pinged) > p.lateAfter())
	if held && p.best == 0 {
		until = p.pinged.Add(firstAnswerWait)
		return now.Before(until), until
	}
	return held, time.Time{}
}

// roundTrip is the least of the recent ones, as the others include some queueing. It needs one answer.
func (p *pacer) roundTrip() time.Duration { return slices.Min(p.recent) }
