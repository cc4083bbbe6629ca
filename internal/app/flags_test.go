package app

import (
	"errors"
	"testing"
)

func TestAFlagBeatsItsTwin(t *testing.T) {
	t.Parallel()
	root := program{}.root()
	if err := errors.Join(
		root.ParseFlags([]string{"--idle=5m"}),
		readEnvironment(root, []string{"ARCADE_IDLE=1h", "ARCADE_MAX_PER_IP=0", "ARCADE_NO_CHAT=true", "ARCADE_LISTEN=", "ARCADE_PROXY_PROTOCOL=10.0.0.0/8,::1", "PATH=/"}),
	); err != nil {
		t.Fatal(err)
	}
	for flag, want := range map[string]string{
		"idle": "5m0s", "max-per-ip": "0", "no-chat": "true", "listen": ":23234", "proxy-protocol": "10.0.0.0/8 ::1/128",
	} {
		if got := root.Flags().Lookup(flag).Value.String(); got != want {
			t.Errorf("--%s = %s, want %s", flag, got, want)
		}
	}
}
