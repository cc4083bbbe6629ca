package term

import "runtime/metrics"

// collector tells whether Go's garbage collector is at work. The runtime has no figure for that, but it counts
// the collections that have ended and the pauses that they make, and each collection begins with a pause.
type collector struct {
	samples        [2]metrics.Sample
	cycles, pauses uint64 // when a collection was last seen to have ended
}

// running may miss a collection that began before the last one was seen to end.
func (c *collector) running() bool {
	// In this order, a collection that ends between the two readings misleads only this call.
	c.samples[0].Name, c.samples[1].Name = "/gc/cycles/total:gc-cycles", "/sched/pauses/stopping/gc:seconds"
	metrics.Read(c.samples[:])
	var pauses uint64
	for _, count := range c.samples[1].Value.Float64Histogram().Counts {
		pauses += count
	}
	if cycles := c.samples[0].Value.Uint64(); cycles != c.cycles {
		c.cycles, c.pauses = cycles, pauses
	}
	return pauses > c.pauses
}
