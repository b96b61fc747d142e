package intake

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/names"
)

// assemblyOf returns the one assembly that the hints state, or "". The first hint settles it alone.
func (s *source) assemblyOf(hints []string) (string, error) {
	stated := ""
	for i, hint := range hints {
		switch assembly := names.AssemblyIn(hint); {
		case assembly == "" || assembly == stated:
		case i == 0:
			return assembly, nil
		case stated != "":
			return "", api.Errorf(api.BadInput,
				"%s names two assemblies, %s and %s: give each its own file", s.name, stated, assembly)
		default:
			stated = assembly
		}
	}
	return stated, nil
}

func lacksAssembly(e entry) bool { return e.kind == names.KindRegion && names.NeedsAssembly(e.text) }

func (e *entry) putOn(assembly string) {
	if assembly != "" && lacksAssembly(*e) {
		e.text += " (" + assembly + ")"
	}
}

// takeAssembly gives a line's coordinates the assembly that its other words state. That of a line
// with no coordinates is kept for the whole text. It returns the entries that are more than such a word.
func (s *source) takeAssembly(line string, entries []entry) []entry {
	// HG38 and B37 are also aliases of genes.
	isGene := func(e entry) bool { return e.kind == names.KindGene && strings.ToUpper(e.text) == e.text }
	if !s.takes(names.KindRegion) || len(entries) > api.MaxRegions || len(entries) == 1 && isGene(entries[0]) {
		return entries
	}
	hasRegions := false
	for _, e := range entries {
		if e.kind == names.KindRegion {
			line, hasRegions = strings.Replace(line, e.text, "", 1), true
		}
	}
	assembly := ""
	if !table.IsInteger(strings.TrimSpace(line)) {
		assembly = names.AssemblyIn(line)
	}
	if assembly == "" || slices.ContainsFunc(entries, func(e entry) bool { return isGene(e) && names.AssemblyIn(e.text) != "" }) {
		return entries
	}
	if !hasRegions && !slices.Contains(s.assemblies, assembly) {
		s.assemblies = append(s.assemblies, assembly)
	}
	for i := range entries {
		entries[i].putOn(assembly)
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return e.kind != names.KindRegion && names.AssemblyIn(e.text) != "" })
}

// settleAssembly puts the remaining coordinates on the assembly of their column's heading, or of a title or a footnote.
func (s *source) settleAssembly() error {
	if !slices.ContainsFunc(s.entries, lacksAssembly) {
		return nil
	}
	assembly, err := s.assemblyOf(slices.Concat([]string{s.Column}, s.assemblies))
	for i := range s.entries {
		s.entries[i].putOn(assembly)
	}
	if assembly != "" && assembly != names.AssemblyIn(cmp.Or(s.assembly, assembly)) {
		s.Notes = append(s.Notes, "Read the coordinates on "+assembly+", as the text says.")
	}
	return err
}
