package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

var (
	manualCommand = regexp.MustCompile(`(?m)^    phenoweave (.*)$`)
	shellWord     = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
)

// The commands are run in docs/examples, as the manual says, and in order: one may write what the next reads.
func TestCommandsOfTheReadmeAndTheGuideWork(t *testing.T) {
	var commands [][]string
	for _, page := range []string{"../../README.md", "../../docs/guide.md"} {
		text, err := os.ReadFile(page)
		found := manualCommand.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\\\n", ""), -1)
		if err != nil || len(found) == 0 {
			t.Fatalf("%s has no commands: %v", page, err)
		}
		commands = append(commands, found...)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../docs/examples")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	for _, command := range commands {
		// A comment names the gene or disease that comes back.
		line, expected, _ := strings.Cut(command[1], " # ")
		line, file, _ := strings.Cut(line, " > ")
		args := shellWord.FindAllString(line, -1)
		for i := range args {
			args[i] = strings.Trim(args[i], `"'`)
		}
		stdout, _ := succeed(t, args...)
		if stdout == "" || !strings.Contains(stdout, expected) {
			t.Errorf("phenoweave %s writes %.500q", command[1], stdout)
		}
		if file != "" {
			if err := os.WriteFile(strings.TrimSpace(file), []byte(stdout), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}
