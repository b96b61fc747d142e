package bundle

import (
	"context"
	"maps"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
)

// MechanismsPart has the consequences of each link's and gene's alleles. It is optional, and loads with the rest of the catalog.
const MechanismsPart = "mechanisms"

func hasMechanisms(c *catalog.Catalog) bool {
	return slices.ContainsFunc(c.Genes, func(g catalog.Gene) bool { return g.Truncating+g.Altering > 0 })
}

func encodeMechanisms(w *writer, c *catalog.Catalog) {
	w.numbers(each(c.Links, func(l catalog.Link) int32 { return c.Support[l].Truncating }))
	w.numbers(each(c.Links, func(l catalog.Link) int32 { return c.Support[l].Altering }))
	w.numbers(each(c.Genes, func(g catalog.Gene) int32 { return g.Truncating }))
	w.numbers(each(c.Genes, func(g catalog.Gene) int32 { return g.Altering }))
}

// addMechanisms gives the catalog a Support of its own, and leaves the brief one's as it is.
func (b *Bundle) addMechanisms(ctx context.Context, c *catalog.Catalog) error {
	if _, listed := b.manifest.Parts[MechanismsPart]; !listed {
		return nil
	}
	counts, err := readPart(ctx, b, MechanismsPart, func(r *reader, info api.BundleInfo) (counts [4][]int32) {
		for i, size := range []int{info.Links, info.Links, info.Genes, info.Genes} {
			counts[i] = r.numbers(size, maxAlleles)
		}
		return counts
	})
	if err != nil {
		return err
	}
	for i := range c.Genes {
		c.Genes[i].Truncating, c.Genes[i].Altering = counts[2][i], counts[3][i]
	}
	supports := make(map[catalog.Link]catalog.LinkSupport, len(c.Support))
	maps.Copy(supports, c.Support)
	for i, link := range c.Links {
		if truncating, altering := counts[0][i], counts[1][i]; truncating+altering > 0 {
			support := supports[link]
			support.Truncating, support.Altering = truncating, altering
			supports[link] = support
		}
	}
	c.Support = supports
	return nil
}
