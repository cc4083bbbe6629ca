package app

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const envPrefix = "ARCADE_"

// valueForms says what a type of flag takes, which Go's own errors do not.
var valueForms = map[string]string{"bool": "true or false", "uint32": "a whole number from 0", "duration": "a time such as 90s or 30m"}

// injected matches what Kubernetes and Docker set for a service or a link whose name begins with "arcade".
// A Docker link's NAME is a path, and so begins with a slash, unlike an owner's name for the arcade.
var injected = regexp.MustCompile(`^[^=]*_(PORT|SERVICE_HOST|ENV)[_=]|^[^=]*_NAME=/`)

// readEnvironment gives each flag that was not typed the value of its twin. A command that takes the server's
// settings also refuses a near miss, since a mistyped ARCADE_MEMBERS would leave the arcade open to all.
func readEnvironment(cmd *cobra.Command, environment []string) error {
	twins := pflag.NewFlagSet("", pflag.ContinueOnError)
	new(serveFlags).declare(twins)
	serving := cmd.Flags().Lookup("members") != nil
	for _, variable := range environment {
		name, value, _ := strings.Cut(variable, "=")
		rest, ours := strings.CutPrefix(name, envPrefix)
		if !ours || injected.MatchString(variable) {
			continue
		}
		twin := strings.ToLower(strings.ReplaceAll(rest, "_", "-"))
		if twins.Lookup(twin) == nil {
			if meant := nearest(twins, twin); meant != "" && serving {
				return fmt.Errorf("unknown environment variable %s: did you mean %s?", name, envPrefix+strings.ToUpper(strings.ReplaceAll(meant, "-", "_")))
			}
			continue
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

// nearest returns a flag that the word misspells, shortens or lengthens, or "".
func nearest(flags *pflag.FlagSet, word string) (name string) {
	const shortWord = 4 // a word this short may be only one letter off, or it would match too much
	speller := &cobra.Command{SuggestionsMinimumDistance: 2}
	if len(word) <= shortWord {
		speller.SuggestionsMinimumDistance = 1
	}
	flags.VisitAll(func(flag *pflag.Flag) {
		speller.AddCommand(&cobra.Command{Use: flag.Name, Run: func(*cobra.Command, []string) {}})
		if strings.HasPrefix(word, flag.Name+"-") {
			name = flag.Name
		}
	})
	if suggestions := speller.SuggestionsFor(word); len(suggestions) > 0 && len(word) >= shortWord {
		return suggestions[0]
	}
	return name
}
