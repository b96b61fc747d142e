package build

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// Report says what could not be joined, and what else was left out or changed.
type Report struct {
	notes []string
	// misses has the distinct names behind each kind of problem.
	misses map[string]map[string]bool
}

func (r *Report) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// miss counts a name under a problem, which is a plural noun phrase.
func (r *Report) miss(problem string, name any) {
	if r.misses == nil {
		r.misses = map[string]map[string]bool{}
	}
	if r.misses[problem] == nil {
		r.misses[problem] = map[string]bool{}
	}
	r.misses[problem][fmt.Sprint(name)] = true
}

const examplesShown = 3

// Lines returns the notes, then a count and a few examples for each kind of problem.
func (r *Report) Lines() []string {
	lines := slices.Clone(r.notes)
	for _, problem := range slices.Sorted(maps.Keys(r.misses)) {
		names := slices.Sorted(maps.Keys(r.misses[problem]))
		examples := strings.Join(names[:min(len(names), examplesShown)], ", ")
		if len(names) > examplesShown {
			examples += ", …"
		}
		lines = append(lines, fmt.Sprintf("%s: %d (%s)", problem, len(names), examples))
	}
	return lines
}

func (r *Report) noteFile(path string, notes []string) {
	for _, note := range notes {
		r.note("%s: %s", filepath.Base(path), note)
	}
}
