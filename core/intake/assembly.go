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
	var stated []string
	for i, hint := range hints {
		if assembly := names.AssemblyIn(hint); assembly != "" && i == 0 {
			return assembly, nil
		} else if assembly != "" && !slices.Contains(stated, assembly) {
			stated = append(stated, assembly)
		}
	}
	if len(stated) > 1 {
		return "", api.Errorf(api.BadInput,
			"%s names two assemblies, %s and %s: give each its own file", s.name, stated[0], stated[1])
	}
	return cmp.Or(stated...), nil
}

func lacksAssembly(e entry) bool { return e.kind == names.KindRegion && names.NeedsAssembly(e.text) }

func putOn(assembly string, entries []entry) {
	for i, e := range entries {
		if assembly != "" && lacksAssembly(e) {
			entries[i].text += " (" + assembly + ")"
		}
	}
}

// takeAssembly gives a line's coordinates the assembly that its other words state. That of a line
// with no coordinates is kept for the whole text. It returns the entries that are more than such a word.
func (s *source) takeAssembly(line string, entries []entry) []entry {
	// HG38 and B37 are also aliases of genes.
	isGene := func(e entry) bool {
		return e.isSymbol() && strings.ToUpper(e.text) == e.text && names.AssemblyIn(e.text) != ""
	}
	if !s.takes(names.KindRegion) || len(entries) > api.MaxRegions || table.IsInteger(strings.TrimSpace(line)) {
		return entries
	}
	words := line
	for _, e := range entries {
		if e.kind == names.KindRegion {
			words = strings.Replace(words, e.text, "", 1)
		}
	}
	assembly := names.AssemblyIn(words)
	if assembly == "" || slices.ContainsFunc(entries, isGene) {
		return entries
	}
	if putOn(assembly, entries); words == line && !slices.Contains(s.assemblies, assembly) {
		s.assemblies = append(s.assemblies, assembly)
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return e.kind != names.KindRegion && names.AssemblyIn(e.text) != "" })
}

// settleAssembly puts the remaining coordinates on the assembly of their column's heading, or of a title or a footnote.
func (s *source) settleAssembly() error {
	if !slices.ContainsFunc(s.entries, lacksAssembly) {
		return nil
	}
	assembly, err := s.assemblyOf(slices.Concat([]string{s.Column}, s.assemblies))
	if putOn(assembly, s.entries); assembly != "" {
		s.Notes = append(s.Notes, "Read the coordinates on "+assembly+", as the text says.")
	}
	return err
}
