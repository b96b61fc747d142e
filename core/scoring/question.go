package scoring

import (
	"slices"

	"phenoweave/core/catalog"
)

// Question is a query in catalog numbers. Its lists are sorted and free of repeats.
type Question struct {
	Diseases, Terms, Excluded []int32
	// Genes are all the seeds, the diseases' own genes included.
	Genes []int32
	// Sex is the patient's: api.Male, api.Female or empty.
	Sex string
	// Hidden are links to treat as unknown.
	Hidden []catalog.Link
	// Novel says that only genes with no known disease will be ranked.
	Novel bool
	// Genotypes weighs a family's variants, and is nil without any. Only the default method calls it,
	// once, with the scores from all other evidence. It returns a natural log likelihood ratio by gene, or nil.
	Genotypes func(before *Scores) []float32
}

// HasPhenotypes says whether the question has a disease or a patient's terms.
func (q Question) HasPhenotypes() bool { return len(q.Diseases)+len(q.Terms) > 0 }

// Ask starts a question about diseases, seeded with their genes.
func (k *Knowledge) Ask(diseases ...int32) Question {
	q := Question{Diseases: diseases}
	for _, d := range diseases {
		q.Genes = append(q.Genes, k.GenesByDisease[d]...)
	}
	slices.Sort(q.Genes)
	q.Genes = slices.Compact(q.Genes)
	return q
}

// Without returns the question with a gene no longer a seed, and its links to the diseases hidden.
func (q Question) Without(gene int32, diseases []int32) Question {
	q.Genes = slices.DeleteFunc(slices.Clone(q.Genes), func(seed int32) bool { return seed == gene })
	q.Hidden = slices.Clip(q.Hidden)
	for _, d := range diseases {
		q.Hidden = append(q.Hidden, catalog.Link{Disease: d, Gene: gene})
	}
	return q
}

// Unseeded lists the genes that the question ranks when nothing narrows them.
func (k *Knowledge) Unseeded(q Question) []int32 {
	genes := make([]int32, 0, len(k.Catalog.Genes))
	seeds := q.Genes
	for gene := range int32(len(k.Catalog.Genes)) {
		if len(seeds) > 0 && seeds[0] == gene {
			seeds = seeds[1:]
		} else if !q.Novel || len(k.DiseasesByGene[gene]) == 0 {
			genes = append(genes, gene)
		}
	}
	return genes
}

// LinksWithout returns the links that are not hidden, which the caller must not change.
func (k *Knowledge) LinksWithout(hidden []catalog.Link) []catalog.Link {
	if len(hidden) == 0 {
		return k.Catalog.Links
	}
	links := slices.Clone(k.Catalog.Links)
	const gone = -1
	for _, link := range hidden {
		if at, found := k.FindLink(link); found {
			links[at].Gene = gone
		}
	}
	return slices.DeleteFunc(links, func(link catalog.Link) bool { return link.Gene == gone })
}

// FindLink returns a link's place in the catalog.
func (k *Knowledge) FindLink(link catalog.Link) (int, bool) {
	return k.Catalog.FindLink(link)
}
