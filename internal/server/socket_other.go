//go:build !linux

package server

import (
	"io"
	"net"
)

func rawStreams(socket net.Conn) (io.Reader, io.Writer) { return socket, socket }
