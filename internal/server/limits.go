package server

import "time"

// Connections. Config holds the limits in all and for each address.
const (
	maxHandshakes = 512
	maxAuthTries  = 20 // an agent may hold many keys
	maxRefusing   = 256

	// New connections from one address. The burst is never less than twice Config.MaxPerIP.
	arrivalsPerSecond = 20
	arrivalBurst      = 256

	logLinesPerSecond = 10 // about refused and dropped connections; Stats counts them all
	logLineBurst      = 100
)

// What one connection may ask for.
const (
	maxSessions     = 8
	maxOpenRequests = 64 // for channels, refused or not, that wait for their answer
	maxEnvRequests  = 64 // a session
	maxEnvBytes     = 256
	maxTermBytes    = 64
	maxCommandBytes = 4 << 10
)

// What one connection may send, counted on the wire.
const (
	bytesPerSecond = 256 << 10 // anything faster waits
	byteBurst      = 4 << 20
	sessionCost    = 4 << 10  // taken from the same allowance
	quietBytes     = 32 << 10 // until which nobody watches the streams that a client has no reason to write to

	maxBacklog = 3 << 20 // sent and not yet read: one full SSH window, and its wrapping
	// While the backlogs of a network, or all together, are over these, each may reach only tightBacklog.
	maxNetworkBacklog = 12 << 20
	maxTotalBacklog   = 64 << 20
	tightBacklog      = 256 << 10
)

// A peer that has vanished is given up after deadPeerTime: a minute of silence, and then four probes.
const (
	probeAfter   = time.Minute
	probeGap     = 15 * time.Second
	probeCount   = 4
	deadPeerTime = probeAfter + probeCount*probeGap
)

// timeouts is a type so that tests need not wait as long.
type timeouts struct {
	proxyHeader   time.Duration
	hello         time.Duration // for a client to say which host keys it knows
	handshake     time.Duration // long enough to check a host key and type a passphrase, and what sshd gives
	slowHandshake time.Duration // after which it makes way when there are too many
	sessionless   time.Duration // of a connection on which nothing runs
	write         time.Duration // for a client that has stopped reading
	refuse        time.Duration // for a refused client to read why
	shutdown      time.Duration // for handlers to say goodbye
	afterClose    time.Duration // for those that were stuck on their client to return
}

var usualTimeouts = timeouts{
	proxyHeader:   5 * time.Second,
	hello:         3 * time.Second,
	handshake:     2 * time.Minute,
	slowHandshake: 5 * time.Second,
	sessionless:   time.Minute,
	write:         15 * time.Second,
	refuse:        2 * time.Second,
	shutdown:      2500 * time.Millisecond,
	afterClose:    500 * time.Millisecond,
}
