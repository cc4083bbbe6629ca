package app

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/coreos/go-systemd/v22/activation"
	"github.com/spf13/cobra"
)

// listeners are the server's sockets. A service that is off has none.
type listeners struct {
	ssh                  []net.Listener
	http, https, metrics net.Listener
}

// openListeners takes the sockets that systemd has passed, and opens those that it has not. A passed
// socket is for SSH unless it is named http, https or metrics, and it takes the place of the flag.
func (s settings) openListeners() (l listeners, err error) {
	passed, err := activation.ListenersWithNames()
	if err != nil {
		return l, fmt.Errorf("the sockets from systemd: %w", err)
	}
	open := func(flag, address string) (listener net.Listener) {
		if sockets := passed[flag]; len(sockets) > 1 {
			err = fmt.Errorf("systemd passed %d sockets named %s, and there can be one", len(sockets), flag)
		} else if len(sockets) == 1 {
			delete(passed, flag)
			return sockets[0]
		}
		if address != "" && err == nil {
			if listener, err = net.Listen("tcp", address); err != nil {
				err = fmt.Errorf("--%s: %w", flag, err)
			}
		}
		return listener
	}
	l.http, l.https, l.metrics = open("http", s.http), open("https", s.https), open("metrics", s.metrics)
	if l.https != nil && err == nil {
		err = s.validateCertificate() // a socket from systemd comes without the flag
	}
	for _, name := range slices.Sorted(maps.Keys(passed)) {
		l.ssh = append(l.ssh, passed[name]...)
	}
	if len(l.ssh) == 0 {
		l.ssh = append(l.ssh, open("listen", s.listen))
	} else if s.listen != defaultListen && portOf(s.listen) != portOf(l.ssh[0].Addr().String()) {
		s.log.Warn("--listen has no effect, since systemd has passed a socket", "socket", l.ssh[0].Addr().String())
	}
	return l, err
}

func (l listeners) close() {
	for _, listener := range append(l.ssh, l.http, l.https, l.metrics) {
		if listener != nil {
			_ = listener.Close()
		}
	}
}

func portOf(address string) string { return address[strings.LastIndex(address, ":")+1:] }

// healthCommand is for a container, which has no other program to ask with.
func healthCommand() *cobra.Command {
	var listen, metrics string
	cmd := &cobra.Command{
		Use: "health", Short: "Ask the server on this machine whether it is well", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := askSSH(listen)
			if err == nil && metrics != "" {
				err = askHealthz(metrics)
			}
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), "ok")
			}
			return err
		},
	}
	cmd.Flags().StringVar(&listen, "listen", defaultListen, "the server's `address` for SSH")
	cmd.Flags().StringVar(&metrics, "metrics", "", "its `address` for /healthz, if it has one")
	return cmd
}

const healthTimeout = 4 * time.Second

func askSSH(address string) error {
	socket, err := net.DialTimeout("tcp", address, healthTimeout)
	if err != nil {
		return err
	}
	defer socket.Close()
	_ = socket.SetDeadline(time.Now().Add(healthTimeout))
	// Speaking first spares the wait for a PROXY header.
	_, _ = io.WriteString(socket, "SSH-2.0-health\r\n")
	if greeting, _, _ := bufio.NewReader(socket).ReadLine(); !strings.HasPrefix(string(greeting), "SSH-") {
		return fmt.Errorf("%s does not speak SSH", address)
	}
	return nil
}

func askHealthz(address string) error {
	client := http.Client{Timeout: healthTimeout, Transport: new(http.Transport)} // which takes no proxy from the environment
	response, err := client.Get("http://" + address + "/healthz")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		why, _ := io.ReadAll(io.LimitReader(response.Body, 200))
		return errors.New(string(why))
	}
	return nil
}
