package app

import (
	"errors"
	"strings"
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

func TestOnlyANearMissOfAVariableIsRefused(t *testing.T) {
	for variable, meant := range map[string]string{
		"ARCADE_MEMBRES=keys": "ARCADE_MEMBERS", "ARCADE_MEMBER=keys": "ARCADE_MEMBERS", "ARCADE_MEMBERS_FILE=keys": "ARCADE_MEMBERS",
		"ARCADE_NOCHAT=true": "ARCADE_NO_CHAT", "ARCADE_DATABASE_URL=x": "ARCADE_DATABASE", "ARCADE_PROXY=::1": "ARCADE_PROXY_PROTOCOL",

		"ARCADE_PORT=tcp://10.0.0.1:22": "", "ARCADE_SERVICE_HOST=10.0.0.1": "", "ARCADE_SERVICE_PORT_SSH=22": "", "ARCADE_PORT_22_TCP_ADDR=10.0.0.1": "",
		"ARCADE_HTTP_SERVICE_HOST=10.0.0.1": "", "ARCADE_METRICS_PORT=tcp://10.0.0.1:9090": "", "ARCADE_ENV_ARCADE_DATA=/data": "",
		"ARCADE_NAME=/web/arcade": "", "ARCADE_VERSION=1.2": "", "ARCADE_HOME=/opt": "",
	} {
		root := program{}.root()
		err := readEnvironment(root, []string{variable})
		if (err == nil) != (meant == "") || err != nil && !strings.Contains(err.Error(), "mean "+meant+"?") || root.Flag("name").Value.String() != "" {
			t.Errorf("%s: got %v, want %q", variable, err, meant)
		}
		if err := readEnvironment(backupCommand(), []string{variable}); err != nil {
			t.Errorf("%s stops a backup: %v", variable, err)
		}
	}
}
