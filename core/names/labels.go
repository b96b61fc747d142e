package names

import "math"

// Handicaps of a label that is not its entry's own name.
const (
	synonymHandicap     = 1
	aliasHandicap       = 2
	descriptionHandicap = 3.5
)

// obscurity falls from 2 to 0 as a count of papers, genes or diseases rises to that of the best known.
func obscurity(count, bestKnown int) float32 {
	return float32(2 * max(0, 1-math.Log1p(float64(count))/math.Log1p(float64(bestKnown))))
}

func (x *Index) indexGeneWords() *wordIndex {
	b := newWordIndexBuilder()
	for i := range x.catalog.Genes {
		gene := &x.catalog.Genes[i]
		handicap := obscurity(gene.Papers, 10_000)
		b.add(gene.Symbol, i, handicap)
		for _, alias := range gene.Aliases {
			b.add(alias, i, handicap+aliasHandicap)
		}
		b.add(gene.Name, i, handicap+descriptionHandicap)
	}
	return b.finish()
}

// indexDiseaseWords numbers the families after the diseases.
func (x *Index) indexDiseaseWords() *wordIndex {
	const bestKnown = 30
	b := newWordIndexBuilder()
	for i := range x.catalog.Diseases {
		b.add(x.catalog.Diseases[i].Name, i, obscurity(len(x.genesByDisease()[i]), bestKnown))
	}
	for i, f := range x.families().list {
		b.add(f.name, len(x.catalog.Diseases)+i, obscurity(x.countGenes(f.members)+len(f.members), bestKnown))
	}
	return b.finish()
}

func (x *Index) indexTermWords() *wordIndex {
	diseases := make([]int, len(x.catalog.Terms))
	for i := range x.catalog.Diseases {
		for _, feature := range x.catalog.Diseases[i].Features {
			diseases[feature.Term]++
		}
	}
	b := newWordIndexBuilder()
	for i := range x.catalog.Terms {
		if term := &x.catalog.Terms[i]; !term.Obsolete {
			handicap := obscurity(diseases[i], 1000)
			b.add(term.Name, i, handicap)
			for _, synonym := range term.Synonyms {
				b.add(synonym, i, handicap+synonymHandicap)
			}
		}
	}
	return b.finish()
}
