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

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arcade.host/arcade/internal/datadir"
)

const envPrefix = "ARCADE_"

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
	data                     dataFlags
	listen, publicAddress    string
	http, metrics            string
	admins, members          string
	maxConnections, maxPerIP uint32
	idle                     time.Duration
	proxies                  networks
	noChat                   bool
}

func (f *serveFlags) declare(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.StringVar(&f.listen, "listen", ":23234", "`address` for SSH")
	f.data.declare(flags)
	flags.StringVar(&f.http, "http", "", "`address` for the public web board (default off)")
	flags.StringVar(&f.metrics, "metrics", "", "`address` for /metrics, /healthz and pprof (default off)")
	flags.StringVar(&f.publicAddress, "public-address", "", "`host[:port]` by which players reach the server (default the listen address)")
	flags.StringVar(&f.admins, "admins", "", "`file` of the admins' keys, in authorized_keys form")
	flags.StringVar(&f.members, "members", "", "`file` of the only keys that get in, besides the admins'")
	flags.Uint32Var(&f.maxConnections, "max-connections", 4000, "most open connections; 0 for no `limit`")
	flags.Uint32Var(&f.maxPerIP, "max-per-ip", 32, "most open connections from one address; 0 turns off every `limit` by address")
	flags.DurationVar(&f.idle, "idle", 30*time.Minute, "`time` without a key press before a goodbye; 0 for no limit")
	flags.Var(&f.proxies, "proxy-protocol", "networks whose PROXY headers are trusted, such as 10.0.0.0/8,::1")
	flags.BoolVar(&f.noChat, "no-chat", false, "turn the lobby's chat off")
}

func (f *serveFlags) validate() error {
	switch {
	case f.listen == "":
		return errors.New("--listen needs an address, such as :23234")
	case f.idle < 0:
		return errors.New("--idle cannot be negative")
	case f.publicAddress != "" && !isHostAndPort(f.publicAddress):
		return errors.New("--public-address is a host or host:port, such as arcade.example:2222 or [2001:db8::1]:2222")
	}
	return nil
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
	for field := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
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

// valueForms says what a type of flag takes, which Go's own errors do not.
var valueForms = map[string]string{"bool": "true or false", "uint32": "a whole number from 0", "duration": "a time such as 90s or 30m"}

// readEnvironment gives each flag that was not typed the value of its twin. A variable that is
// no flag's twin is an error, since a mistyped ARCADE_MEMBERS would leave the arcade open to all.
func readEnvironment(cmd *cobra.Command, environment []string) error {
	for _, variable := range environment {
		name, value, _ := strings.Cut(variable, "=")
		rest, ours := strings.CutPrefix(name, envPrefix)
		if !ours {
			continue
		}
		twin := strings.ToLower(strings.ReplaceAll(rest, "_", "-"))
		if cmd.Root().Flags().Lookup(twin) == nil || twin == "help" {
			return fmt.Errorf("unknown environment variable %s: there is no flag --%s", name, twin)
		}
		if flag := cmd.Flags().Lookup(twin); flag != nil && !flag.Changed && value != "" {
			if err := flag.Value.Set(value); err != nil {
				if form, known := valueForms[flag.Value.Type()]; known {
					err = errors.New("write " + form)
				}
				return fmt.Errorf("invalid value %q in %s: %w", value, name, err)
			}
		}
	}
	return nil
}
