package intake

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/internal/grow"
	"phenoweave/core/names"
	"phenoweave/core/phenotype/extract/scope"
)

// An entry is one name of a list or a cell, with all that its surroundings say of it.
type entry struct {
	meaning
	// said is the name with its qualifiers, as the user wrote it.
	said string
	line int
	// place is where the name stands in the text.
	place scope.Range
}

// meaning is what makes two entries the same.
type meaning struct {
	// kind is "" when nothing goes by the name.
	kind, text string
	// status is "" when nothing states it.
	status api.SignStatus
	// doubt says why the entry cannot be used as it stands. It reads on from the quoted name.
	doubt string
}

func named(kind, text string) entry {
	return entry{meaning: meaning{kind: kind, text: text}, said: text}
}

func (e entry) isTerm() bool { return e.kind == names.KindTerm }

// isSymbol reports a gene that is named by more than a number.
func (e entry) isSymbol() bool { return e.kind == names.KindGene && !table.IsInteger(e.text) }

// isWords reports ordinary words that name nothing.
func (e entry) isWords() bool {
	return e.kind == "" && (isPlainWord(e.text) || strings.Contains(e.text, " "))
}

// kinds has, for each kind of name, its usual field, how many a query may hold, and what one and several are called.
var kinds = map[string]struct {
	field        api.Field
	most         int
	noun, plural string
}{
	names.KindGene:    {api.GenesField, api.MaxListedGenes, "gene", "genes"},
	names.KindTerm:    {api.TermsField, api.MaxTerms, "phenotype", "phenotype terms"},
	names.KindDisease: {api.DiseasesField, api.MaxDiseases, "disease", "diseases"},
	names.KindRegion:  {api.RegionsField, api.MaxRegions, "region", "regions"},
}

// mostNames bounds a list of genes with its unknown names, and the words of one line. Most ids of
// an expression study are of genes that no bundle has.
const mostNames = 5 * api.MaxListedGenes

// collection keeps a text's entries in order, without repeats and within the limits.
type collection struct {
	name string
	// want is the kind that an unknown name counts as.
	want    string
	entries []entry
	seen    map[meaning]bool
	counts  map[meaning]int
	repeats int
}

func (c *collection) add(e entry) error {
	e.text, e.said = shortCopy(e.text), shortCopy(e.said)
	if c.seen == nil {
		c.seen, c.counts = map[meaning]bool{}, map[meaning]int{}
	}
	if c.seen[e.meaning] {
		c.repeats++
		return nil
	}
	group := meaning{kind: cmp.Or(e.kind, c.want, names.KindGene)}
	if e.isTerm() && e.status == api.SignAbsent {
		group.status = e.status
	}
	if table.IsInteger(e.text) {
		group.kind = cmp.Or(c.want, names.KindGene)
	}
	most, noun := kinds[group.kind].most, kinds[group.kind].plural
	if group.kind == names.KindGene {
		most, noun = mostNames, "names"
	}
	if c.counts[group]++; c.counts[group] > most {
		return lines.TooMany(c.name, most, noun)
	}
	c.seen[e.meaning], c.entries = true, grow.Append(c.entries, e)
	return nil
}

// wanted is what the text is to hold, in words.
func (c *collection) wanted() string { return kinds[cmp.Or(c.want, names.KindGene)].plural }

func (c *collection) has(kind string) bool {
	return slices.ContainsFunc(c.entries, func(e entry) bool { return e.kind == kind })
}

// shortCopy lets go of the line that a name came from, and of most of a text that is too long for one.
func shortCopy(text string) string {
	if len(text) > table.MaxNameBytes {
		return strings.ToValidUTF8(text[:table.MaxNameBytes], "") + "…"
	}
	return strings.Clone(text)
}

func count[T any](list []T, holds func(T) bool) (n int) {
	for _, item := range list {
		if holds(item) {
			n++
		}
	}
	return n
}
