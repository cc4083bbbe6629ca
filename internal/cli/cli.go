// Package cli is what the players' commands and the admins' have in common.
package cli

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// Execute runs a command line that came from a session rather than from the process's own arguments.
func Execute(ctx context.Context, root *cobra.Command, args []string, in io.Reader, out io.Writer) error {
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read the process's
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(out)
	return root.ExecuteContext(ctx)
}

// UsageError is a refusal of the command line itself.
type UsageError struct{ say.Refusal }

func (e UsageError) Unwrap() error { return e.Refusal }

// Misuse marks a refusal as one of the command line.
func Misuse(why say.Refusal) error { return UsageError{why} }

// Usage refuses a command line by showing its right form.
func Usage(synopsis string) UsageError {
	return UsageError{say.No("Usage: %s", "사용법: %s").F(synopsis)}
}

// Columns lines up rows of equal length. Unlike text/tabwriter it counts a Korean letter as two cells.
func Columns(rows [][]string, alignedRight ...int) say.Text {
	lines := make([]string, len(rows))
	for column := range rows[0] {
		width := 0
		for _, row := range rows {
			width = max(width, ui.Width(row[column]))
		}
		for i, row := range rows {
			if gap := strings.Repeat(" ", width-ui.Width(row[column])); slices.Contains(alignedRight, column) {
				lines[i] += gap + row[column] + "  "
			} else {
				lines[i] += row[column] + gap + "  "
			}
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return say.Raw(strings.Join(lines, "\n"))
}
