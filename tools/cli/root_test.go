package cli

import (
	"strings"
	"testing"
)

// run runs the command in this process.
func run(t *testing.T, args ...string) (stdout, stderr string, err error) {
	t.Helper()
	var out, notes strings.Builder
	root := NewRoot()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&notes)
	err = root.ExecuteContext(t.Context())
	return out.String(), notes.String(), err
}

func TestUnknownFlagIsRefused(t *testing.T) {
	stdout, _, err := run(t, "--colour")
	if err == nil || !strings.Contains(err.Error(), "--colour") || stdout != "" {
		t.Fatalf("got error %v and output %q, want an error that names the flag", err, stdout)
	}
}
