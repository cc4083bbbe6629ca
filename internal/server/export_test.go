package server

import "time"

const (
	MaxHandshakes   = maxHandshakes
	MaxSessions     = maxSessions
	MaxEnvRequests  = maxEnvRequests
	MaxCommandBytes = maxCommandBytes
)

// Tweak changes a server before it serves.
type Tweak func(*Server)

func HandshakeTime(d time.Duration) Tweak   { return func(s *Server) { s.timeouts.handshake = d } }
func SlowHandshake(d time.Duration) Tweak   { return func(s *Server) { s.timeouts.slowHandshake = d } }
func SessionlessTime(d time.Duration) Tweak { return func(s *Server) { s.timeouts.sessionless = d } }
func WriteTime(d time.Duration) Tweak       { return func(s *Server) { s.timeouts.write = d } }
func ShutdownTime(d time.Duration) Tweak    { return func(s *Server) { s.timeouts.shutdown = d } }

func (s *Server) Backlog() int64 { return s.backlog.Load() }
