package input

import (
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

// kindExcluded is the kind of a phenotype that the patient does not have.
const kindExcluded = "excluded"

// An entry is a name with its kind, which is "" when nothing goes by the name.
type entry struct{ kind, text string }

// collector fills a reading's lists, without repeats and within the limits.
type collector struct {
	api.Reading
	name    string
	seen    map[entry]bool
	repeats int
}

func newCollector(name, format string) *collector {
	return &collector{Reading: api.Reading{Format: format}, name: name, seen: map[entry]bool{}}
}

func (c *collector) add(e entry) error {
	if len(e.text) > maxNameBytes {
		e.text = strings.ToValidUTF8(e.text[:maxNameBytes], "") + "…"
	}
	if c.seen[e] {
		c.repeats++
		return nil
	}
	list, limit, things := &c.Genes, api.MaxListedGenes, "genes"
	switch e.kind {
	case names.KindTerm:
		list, limit, things = &c.Terms, api.MaxTerms, "phenotype terms"
	case kindExcluded:
		list, limit, things = &c.Excluded, api.MaxTerms, "excluded terms"
	case names.KindDisease:
		list, limit, things = &c.Diseases, api.MaxDiseases, "diseases"
	case names.KindRegion:
		list, limit, things = &c.Regions, api.MaxRegions, "regions"
	}
	if len(*list) == limit {
		return tooMany(c.name, limit, things)
	}
	// The copy lets go of the rest of the line.
	e.text = strings.Clone(e.text)
	c.seen[e], *list = true, append(*list, e.text)
	return nil
}

// finish refuses a text in which no name was found.
func (c *collector) finish() (api.Reading, error) {
	if len(c.seen) == 0 {
		return api.Reading{}, api.Errorf(api.BadInput, "%s holds no names", c.name)
	}
	c.Notes = noteCount(c.Notes, c.repeats, "repeat", "Merged %s.")
	return c.Reading, nil
}
