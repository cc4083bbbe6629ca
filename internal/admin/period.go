package admin

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// period is a flag for a length of time. Unlike Go's durations, it may be in days.
type period struct {
	length time.Duration
	typed  string
}

func (p *period) Set(typed string) (err error) {
	const day = 24 * time.Hour
	p.typed = strings.ToLower(typed)
	if number, inDays := strings.CutSuffix(p.typed, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		p.length = time.Duration(days) * day
	} else {
		p.length, err = time.ParseDuration(p.typed)
	}
	if err != nil || p.length <= 0 {
		return errors.New("write a time such as 30m, 12h or 7d")
	}
	return nil
}

func (p *period) String() string { return p.typed }
func (*period) Type() string     { return "time" }

// periodFlag declares a period. With no default it is 0.
func periodFlag(name, byDefault, usage string) func(*cobra.Command) {
	return func(cmd *cobra.Command) {
		p := new(period)
		_ = p.Set(byDefault)
		cmd.Flags().Var(p, name, usage)
	}
}

func (c *call) period(name string) time.Duration { return c.cmd.Flag(name).Value.(*period).length }
