package app

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

// boundTo is a listener that has only an address.
type boundTo struct {
	net.Listener
	address string
}

func (b boundTo) Addr() net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(b.address)) }

func TestTheSitesURL(t *testing.T) {
	for _, c := range []struct{ http, https, public, given, want string }{
		{"", "", "arcade.example", "https://ignored.example", ""},
		{"[::]:8080", "", "", "", "http://localhost:8080"},
		{"127.0.0.1:8080", "", "localhost:23234", "", "http://localhost:8080"},
		{"[::]:80", "", "arcade.example:2222", "", "http://arcade.example"},
		{"[::]:80", "", "[2001:db8::1]:2222", "", "http://[2001:db8::1]"},
		{"127.0.0.1:8080", "", "arcade.example", "", "https://arcade.example"},
		{"[::]:80", "[::]:443", "arcade.example", "", "https://arcade.example"},
		{"", "[::]:8443", "arcade.example", "", "https://arcade.example:8443"},
		{"[::]:8080", "", "arcade.example", "HTTPS://www.arcade.example/", "https://www.arcade.example"},
	} {
		var sockets listeners
		if c.http != "" {
			sockets.http = boundTo{address: c.http}
		}
		if c.https != "" {
			sockets.https = boundTo{address: c.https}
		}
		if got := (settings{serveFlags: &serveFlags{publicAddress: c.public, siteURL: c.given}}).site(sockets).URL; got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestBadSettingsOfTheSiteNameTheirFlag(t *testing.T) {
	for _, c := range []struct {
		flags serveFlags
		want  string
	}{
		{serveFlags{https: ":443"}, "--public-address"},
		{serveFlags{https: ":443", publicAddress: "192.0.2.1:22"}, "domain name"},
		{serveFlags{https: ":443", publicAddress: "localhost"}, "domain name"},
		{serveFlags{https: ":443", publicAddress: "arcade.example"}, "--data"},
		{serveFlags{siteURL: "arcade.example"}, "--site-url"},
		{serveFlags{siteURL: "https://arcade.example/games"}, "--site-url"},
	} {
		c.flags.acmeDirectory = "http://127.0.0.1:1"
		if err := c.flags.validateSite(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %s, got %v", c.want, err)
		}
	}
}
