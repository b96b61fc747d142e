// Package genotype weighs a family's filtered variants as evidence for each gene, under each mode of
// inheritance, and says what their calls show beyond one gene. docs/genotypes.md has the method.
package genotype

import (
	"cmp"
	"maps"
	"slices"

	"phenoweave/core/api"
)

// LeastRatio is the ratio of a gene whose variants say nothing for it: the cause may have left no trace.
const LeastRatio = 0.01

// MissedShare is the share of a known disease's patients in whose VCF its cause does not show.
const MissedShare = 0.1

// Evidence is what a family's genotypes say of each gene. It is safe for concurrent use.
type Evidence struct {
	reference *Reference
	vcf       *api.VCF
	family    *family
	genome    *genomeScan
	// mode is the one that the query asks for, or empty.
	mode       string
	genes      map[int32]*geneEvidence
	background background
	// hasIDs says that the file was matched to dbSNP, so that a missing id means something.
	hasIDs   bool
	siteNorm siteNorm
}

type geneEvidence struct {
	alleles []allele
	// uncommon counts the family's uncommon variants in the gene, whether the patient has them or not.
	uncommon    int
	excessShare float64
	// terms sum the accounts that the query's mode allows, and isKept says that there is one.
	terms  terms
	isKept bool
}

// NewEvidence weighs a filtered VCF, which must not change afterwards, under every mode of inheritance.
func NewEvidence(reference *Reference, v *api.VCF, exome *api.Exome) (*Evidence, error) {
	f, err := newFamily(v, exome)
	if err != nil {
		return nil, err
	}
	e := &Evidence{
		reference: reference, vcf: v, family: f, genome: scanGenome(v, f),
		genes: map[int32]*geneEvidence{}, background: newBackground(), hasIDs: mostHaveIDs(v), siteNorm: newSiteNorm(v),
	}
	for _, name := range slices.Sorted(maps.Keys(v.Variants)) {
		if gene, ok := reference.geneNamed(name); ok && len(v.Variants[name]) > 0 {
			e.add(gene, v.Variants[name])
		}
	}
	for name, variants := range v.Background {
		e.addUntransmitted(name, variants)
	}
	for gene := range e.genes {
		e.weigh(gene)
	}
	return e, nil
}

// Under narrows the evidence of every mode to the genes and genotypes that fit one, if one is given. The alleles are
// shared, so that a raw trio's other mode takes a third of the time.
func (e *Evidence) Under(inheritance string) (*Evidence, error) {
	mode, err := parseMode(inheritance)
	if mode == "" {
		return e, err
	}
	under := *e
	under.mode, under.genes = mode, make(map[int32]*geneEvidence, len(e.genes))
	for gene, g := range e.genes {
		under.genes[gene] = new(*g)
		under.weigher(gene).sumAccounts()
	}
	return &under, nil
}

func mostHaveIDs(v *api.VCF) bool {
	balance := 0
	for _, variants := range v.Variants {
		for i := range variants {
			if balance--; variants[i].ID != "" {
				balance += 2
			}
		}
	}
	return balance > 0
}

// mostAlleles bounds a gene's pairs, whatever a saved file holds.
const mostAlleles = 100

func (e *Evidence) add(gene int32, variants []api.Variant) {
	g := cmp.Or(e.genes[gene], &geneEvidence{})
	variants = variants[:min(len(variants), mostAlleles-len(g.alleles))]
	g.alleles = slices.Grow(g.alleles, len(variants))
	for i := range variants {
		a := e.newAllele(&variants[i], gene)
		g.alleles = append(g.alleles, a)
		if e.background.add(&a); a.isUncommon() {
			g.uncommon++
		}
	}
	e.genes[gene] = g
}

func (e *Evidence) addUntransmitted(name string, variants []api.Variant) {
	gene, ok := e.reference.geneNamed(name)
	for i := range variants {
		a := allele{Variant: &variants[i], class: classOf(&variants[i]), rarity: rarityOf(&variants[i], e.hasIDs)}
		if !ok || !a.isUncommon() {
			continue
		}
		if e.background.uncommon++; e.genes[gene] != nil {
			e.genes[gene].uncommon++
		}
	}
}

func (e *Evidence) weigh(gene int32) {
	g, w := e.genes[gene], e.weigher(gene)
	g.excessShare = e.reference.excessShare(gene)
	for i := range g.alleles {
		g.alleles[i].rates = w.ratesOf(&g.alleles[i])
	}
	w.sumAccounts()
}

func (w *weigher) sumAccounts() {
	accounts := w.allowed()
	w.terms, w.isKept = terms{}, w.mode == "" || len(accounts) > 0
	if len(accounts) == 0 {
		return
	}
	for _, active := range w.reference.activeCopies(w.gene) {
		for mechanism, h := range hypotheses(active) {
			for _, a := range accounts {
				w.terms[active][mechanism] += w.ratio(a, h, nil)
			}
		}
	}
}

// With gives one gene's evidence as it would be if the file had these variants of it too. It leaves out
// the other genes, so that a fit can try many patients on one exome.
func (e *Evidence) With(gene int32, variants []api.Variant) *Evidence {
	own, with := *cmp.Or(e.genes[gene], &geneEvidence{}), *e
	with.genes = map[int32]*geneEvidence{gene: {alleles: slices.Clone(own.alleles), uncommon: own.uncommon}}
	with.background = e.background.clone()
	if e.genes[gene] == nil {
		with.addUntransmitted(e.reference.names.GeneID(gene), e.vcf.Background[e.reference.names.GeneID(gene)])
	}
	with.add(gene, variants)
	with.weigh(gene)
	return &with
}

// Keeps says whether a gene has a variant that passed the filters and fits the query's mode.
func (e *Evidence) Keeps(gene int32) bool { return e.genes[gene] != nil && e.genes[gene].isKept }

// Ratio is how many times likelier the family's genotypes are if the gene is the cause.
func (e *Evidence) Ratio(gene int32, x *Expectation) float64 {
	if !e.Keeps(gene) {
		return LeastRatio
	}
	return LeastRatio + e.genes[gene].terms.dot(e.reference.mixOfGene(gene, x))
}

// newGeneFactor multiplies the prior of a gene with no disease. The prior for signs is fitted mostly on patients who were
// diagnosed by known genes, and an exome is where a new one is found. Published patients ask for 10, but a third of
// them have a new gene, and more than 4 costs known genes their first place.
const newGeneFactor = 4

// Factor is what multiplies a gene's score: its ratio, and what having an exome does to its prior.
func (e *Evidence) Factor(gene int32, x *Expectation) float64 {
	return e.reference.PriorFactor(gene, x) * e.Ratio(gene, x)
}

// PriorFactor is that part of Factor which is no evidence.
func (r *Reference) PriorFactor(gene int32, x *Expectation) float64 {
	if x.BySigns && len(r.diseases[gene]) == 0 {
		return newGeneFactor
	}
	return 1
}

// RatioFor is Ratio under one disease's mode of inheritance and mechanism.
func (e *Evidence) RatioFor(gene, disease int32, x *Expectation) float64 {
	if !e.Keeps(gene) {
		return LeastRatio
	}
	return LeastRatio + e.genes[gene].terms.dot(e.reference.mixOfDisease(gene, disease, x))
}
