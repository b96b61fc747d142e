package cohort

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/wording"
	"phenoweave/core/geneset"
)

// poissonTail is the chance of a count of at least observed. One too small for a float would print as an impossible 0.
func poissonTail(observed int, expected float64) float64 {
	if observed == 0 {
		return 1
	}
	return max(mathext.GammaIncReg(float64(observed), expected), 1e-300)
}

// deNovoTests sets each gene's new mutations against its rate. A pedigree counts once in a gene.
type deNovoTests struct {
	observed map[int32]int
	// expected is by gene, and NaN for one with no rate.
	expected []float64
	q        map[int32]float64
	notes    []string
}

// exposure counts the chromosomes in which a new mutation would have been seen.
type exposure struct{ autosomes, x float64 }

func (e *exposure) add(sex string) {
	// A boy has one X, and a child of unknown sex one and a half on average.
	e.autosomes, e.x = e.autosomes+2, e.x+cmp.Or(map[string]float64{api.Male: 1, api.Female: 2}[sex], 1.5)
}

func (e exposure) of(gene *catalog.Gene) float64 {
	if len(gene.Loci) == 1 && gene.Loci[0].Chromosome == "X" {
		return e.x
	}
	return e.autosomes
}

// testDeNovos tests the mutations that change a protein, or else the silent ones. It is nil without trios or rates.
func (c *Cohort) testDeNovos(isSilent bool) *deNovoTests {
	type find struct {
		first *family
		gene  int32
	}
	t, isFound := &deNovoTests{observed: map[int32]int{}, q: map[int32]float64{}}, map[find]bool{}
	var altering, silent exposure
	for _, f := range c.families {
		genes := f.deNovos
		switch {
		case isSilent && f.isTrioInTable:
			genes = f.silentGenes()
			silent.add(f.Query.Sex)
		case isSilent || !f.isTrio:
			continue
		default:
			if altering.add(f.Query.Sex); f.isRaw {
				silent.add(f.Query.Sex)
			}
		}
		for _, gene := range genes {
			if !isFound[find{f.first, gene}] {
				isFound[find{f.first, gene}] = true
				t.observed[gene]++
			}
		}
	}
	data := c.names.Catalog()
	ofSilent, ofMissense, ofLoss := data.Column(catalog.SilentRate), data.Column(catalog.MissenseRate),
		data.Column(catalog.LoFRate)
	if altering.autosomes+silent.autosomes == 0 || ofSilent == nil || ofMissense == nil || ofLoss == nil {
		return nil
	}
	for gene := range data.Genes {
		// The rate of losses is that of substitutions. Frameshifts are about as many again.
		rate, own := float64(ofMissense[gene])+2*float64(ofLoss[gene]), &data.Genes[gene]
		t.expected = append(t.expected, altering.of(own)*rate+silent.of(own)*float64(ofSilent[gene]))
	}
	t.calibrate(c.isListed || len(c.families[0].mutations) == 0)
	t.adjust()
	return t
}

func (f *family) silentGenes() (genes []int32) {
	for _, m := range f.mutations {
		if m.isSilent() {
			genes = append(genes, m.gene)
		}
	}
	return genes
}

func (t *deNovoTests) totals() (observed int, expected float64) {
	for gene, own := range t.expected {
		if own > 0 {
			observed, expected = observed+t.observed[int32(gene)], expected+own
		}
	}
	return observed, expected
}

// calibrate raises the rates to the cohort's own where its excess cannot be causes: calls that are mostly errors, or
// a table that lacks the probands with no mutation. Causes add a third in severe disorders.
func (t *deNovoTests) calibrate(areAllKnown bool) {
	const mostExcess, slack = 2, 20
	observed, expected := t.totals()
	var why string
	switch {
	case float64(observed) > mostExcess*expected+slack:
		why = "Most must be errors"
	case !areAllKnown && float64(observed) > expected:
		why = "No table lists the probands who have none"
	default:
		return
	}
	for gene := range t.expected {
		t.expected[gene] *= float64(observed) / expected
	}
	const note = "Found %s and expected %s. %s, so p and q use rates that are that much higher."
	t.notes = append(t.notes, fmt.Sprintf(note, wording.Count(observed, "de novo mutation"), wording.TwoDigits(expected), why))
}

// adjust gives Benjamini and Hochberg's q. The genes with no mutation have a p of 1.
func (t *deNovoTests) adjust() {
	tests, p := 0, map[int32]float64{}
	for gene, expected := range t.expected {
		if expected > 0 {
			tests++
		}
		if observed := t.observed[int32(gene)]; expected > 0 && observed > 0 {
			p[int32(gene)] = poissonTail(observed, expected)
		}
	}
	genes := slices.SortedFunc(maps.Keys(p), func(a, b int32) int { return cmp.Compare(p[a], p[b]) })
	for i, q := range geneset.QValues(genes, func(gene int32) float64 { return p[gene] }, tests) {
		t.q[genes[i]] = q
	}
}

func (t *deNovoTests) of(gene int32) *api.DeNovoTest {
	if t == nil || !(t.expected[gene] > 0) {
		return nil
	}
	observed, expected := t.observed[gene], t.expected[gene]
	return &api.DeNovoTest{Observed: observed, Expected: expected, P: poissonTail(observed, expected), Q: cmp.Or(t.q[gene], 1)}
}
