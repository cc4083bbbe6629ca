package app

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/pflag"
	"golang.org/x/crypto/acme/autocert"

	"arcade.host/arcade/internal/datadir"
)

const defaultListen = ":23234"

// dataFlags say where the data is. Every command that opens it takes them.
type dataFlags struct{ dir, database string }

func (d *dataFlags) declare(flags *pflag.FlagSet) {
	flags.StringVar(&d.dir, "data", datadir.Default(), "`folder` of the host key and the SQLite file")
	flags.StringVar(&d.database, "database", "", "a postgres:// `URL`, instead of SQLite")
}

func (d *dataFlags) config(log *slog.Logger) datadir.Config {
	return datadir.Config{Dir: d.dir, DatabaseURL: d.database, Log: log}
}

type serveFlags struct {
	data                        dataFlags
	listen, publicAddress       string
	http, https, metrics        string
	siteURL, acmeDirectory      string
	admins, members             string
	maxConnections, maxPerIP    uint32
	idle                        time.Duration
	proxies, httpProxies        networks
	noChat                      bool
	name, contact, rules, games string
	logLevel                    logLevel
	logFormat                   string
}

func (f *serveFlags) declare(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.StringVar(&f.listen, "listen", defaultListen, "`address` for SSH")
	f.data.declare(flags)
	flags.StringVar(&f.http, "http", "", "`address` for the public web site (default off)")
	flags.StringVar(&f.https, "https", "", "`address` for the site by HTTPS, with its own certificate for --public-address (default off)")
	flags.StringVar(&f.acmeDirectory, "acme-directory", autocert.DefaultACMEDirectory, "`URL` of the authority that --https asks, whose terms you thereby accept")
	flags.StringVar(&f.siteURL, "site-url", "", "the `URL` at which browsers reach the site, for links (default from --public-address)")
	flags.StringVar(&f.metrics, "metrics", "", "`address` for /metrics, /healthz and pprof (default off)")
	flags.StringVar(&f.publicAddress, "public-address", "", "`host[:port]` by which players reach the server (default the listen address)")
	flags.StringVar(&f.name, "name", "", "the arcade's `name`, for the marquee, the site and share cards (default Arcade)")
	flags.StringVar(&f.games, "games", "", "the `games` to offer, in order, such as inbetween,dance (default all)")
	flags.StringVar(&f.rules, "rules", "", "text `file` of the house rules")
	flags.StringVar(&f.contact, "contact", "", "one `line` on how to reach the owner")
	flags.StringVar(&f.admins, "admins", "", "`file` of the admins' keys, in authorized_keys form")
	flags.StringVar(&f.members, "members", "", "`file` of the only keys that get in, besides the admins'")
	flags.Uint32Var(&f.maxConnections, "max-connections", 4000, "most open connections; 0 for no `limit`")
	flags.Uint32Var(&f.maxPerIP, "max-per-ip", 32, "most open connections from one address; 0 turns off every `limit` by address")
	flags.DurationVar(&f.idle, "idle", 30*time.Minute, "`time` without a key press before a goodbye; 0 for no limit")
	flags.Var(&f.proxies, "proxy-protocol", "networks whose PROXY headers are trusted, such as 10.0.0.0/8,::1")
	flags.Var(&f.httpProxies, "http-proxies", "networks whose X-Forwarded-For the site believes, such as 127.0.0.1")
	flags.BoolVar(&f.noChat, "no-chat", false, "turn the lobby's chat off")
	flags.Var(&f.logLevel, "log-level", "the least that is logged: debug, info, warn or error")
	flags.StringVar(&f.logFormat, "log-format", "text", "the log's `form`: text or json")
}

func (f *serveFlags) validate() error {
	switch {
	case f.listen == "":
		return errors.New("--listen needs an address, such as :23234")
	case !strings.EqualFold(f.logFormat, "text") && !strings.EqualFold(f.logFormat, "json"):
		return errors.New("--log-format is text or json")
	case f.idle < 0:
		return errors.New("--idle cannot be negative")
	case f.publicAddress != "" && !isHostAndPort(f.publicAddress):
		return errors.New("--public-address is a host or host:port, such as arcade.example:2222 or [2001:db8::1]:2222")
	}
	for _, flag := range [][2]string{{"--listen", f.listen}, {"--http", f.http}, {"--https", f.https}, {"--metrics", f.metrics}} {
		if _, err := net.ResolveTCPAddr("tcp", flag[1]); err != nil {
			return fmt.Errorf("%s: %w", flag[0], err)
		}
	}
	return f.validateSite()
}

// isHostAndPort reports whether ssh could be given the address. Its port is optional.
func isHostAndPort(address string) bool {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = address, "22"
	}
	_, notIP := netip.ParseAddr(host)
	number, err := strconv.ParseUint(port, 10, 16)
	return err == nil && number > 0 && host != "" && (notIP == nil || !strings.ContainsAny(host, " /@:[]"))
}

// networks is a flag that lists networks or single addresses.
type networks []netip.Prefix

func (n *networks) Set(list string) error {
	for field := range strings.FieldsFuncSeq(list, isSeparator) {
		network, err := netip.ParsePrefix(field)
		if address, notAddress := netip.ParseAddr(field); notAddress == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return fmt.Errorf("%s is no network such as 10.0.0.0/8", field)
		}
		*n = append(*n, network)
	}
	return nil
}

func (n *networks) String() string { return strings.Trim(fmt.Sprint(*n), "[]") }
func (*networks) Type() string     { return "networks" }

func isSeparator(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }

// logLevel is a flag.
type logLevel slog.Level

func (l *logLevel) Set(name string) error {
	if (*slog.Level)(l).UnmarshalText([]byte(strings.Replace(strings.ToLower(name), "warning", "warn", 1))) != nil {
		return errors.New("write debug, info, warn or error")
	}
	return nil
}

func (l *logLevel) String() string { return strings.ToLower(slog.Level(*l).String()) }
func (*logLevel) Type() string     { return "level" }
