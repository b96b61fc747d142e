package genotype

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
	"phenoweave/core/variant"
)

// Describe gives the best account of a gene's variants under a disease's modes or, with NoDisease,
// under the query's, and the disease that goes with it. The genotype is nil for a gene that is not kept.
func (e *Evidence) Describe(gene, disease int32, x *Expectation) (*api.Genotype, int32) {
	if !e.Keeps(gene) {
		return nil, NoDisease
	}
	w, mix := e.weigher(gene), e.reference.mixOfGene(gene, x)
	if disease != NoDisease {
		mix = e.reference.mixOfDisease(gene, disease, x)
	}
	best := w.best(mix)
	genotype := w.listVariants(best.account)
	genotype.Ratio = wording.Round(LeastRatio+w.terms.dot(mix), 2)
	if loci := e.lociOf(gene); len(loci) > 0 {
		genotype.GeneStart, genotype.GeneEnd = loci[0].Start, loci[0].End
	}
	if best.first == nil {
		genotype.Label = "Not carried by the patient"
		return genotype, disease
	}
	var reasons why
	w.ratio(best.account, best.hypothesis, &reasons)
	if !best.first.isHaploid() {
		w.explainMode(best, &reasons)
	}
	genotype.Label = e.family.label(best.account)
	if disease == NoDisease {
		var remark string
		if disease, remark = w.matchingDisease(best, x, &reasons); remark != "" {
			words := genotype.Variants[0].Words
			words.Remarks = append(words.Remarks, remark)
		}
	} else {
		own := e.reference.profileOf(gene, disease, e.reference.unknownDisease(gene, x))
		if remark := w.contradiction(best, own); remark != "" {
			genotype.Label += ", but " + remark
		}
	}
	if factor := e.reference.PriorFactor(gene, x); factor != 1 {
		reasons.say("Beyond this ratio, a gene with no known disease counts %s times as much in an exome.", wording.TwoDigits(factor))
	}
	genotype.Mode, genotype.Reasons = best.mode, reasons.sentences
	return genotype, disease
}

// lociOf gives a gene's places on the VCF's assembly.
func (e *Evidence) lociOf(gene int32) []catalog.Locus {
	switch c := e.reference.catalog; e.vcf.Assembly {
	case c.Assembly:
		return c.Genes[gene].Loci
	case genome.GRCh37:
		return c.Genes[gene].Loci37
	}
	return nil
}

// A reading is an account under a hypothesis, which has some chance.
type reading struct {
	account
	hypothesis hypothesis
	chance     float64
}

// readings pools a mix into a hypothesis of one allele and one of two, for each active copy.
func readings(mix terms) (all []reading) {
	for active, chances := range mix {
		if single := chances[truncating] + chances[altering]; single > 0 {
			h := hypothesis{truncating: chances[truncating] / single, active: catalog.Parent(active)}
			two := hypothesis{needsTwo: true, active: h.active}
			all = append(all, reading{hypothesis: h, chance: single}, reading{hypothesis: two, chance: chances[biallelic]})
		}
	}
	return all
}

func (w *weigher) best(mix terms) (best reading) {
	most, candidates := 0.0, readings(mix)
	for _, c := range w.allowed() {
		for _, r := range candidates {
			// In a dominant gene, a second allele is not what is missing.
			if c.mode == SingleAllele && r.chance < 0.5 {
				continue
			}
			if value := r.chance * w.ratio(c, r.hypothesis, nil); value > most {
				r.account = c
				best, most = r, value
			}
		}
	}
	return best
}

func (w *weigher) listVariants(best account) *api.Genotype {
	genotype := &api.Genotype{Variants: []api.Variant{}}
	for i, v := range w.described(w.accounts()) {
		if a := &w.alleles[i]; a == best.first || a == best.second {
			genotype.Variants = append(genotype.Variants, v)
		} else {
			genotype.Others = append(genotype.Others, v)
		}
		genotype.Fits = append(genotype.Fits, v.Modes...)
	}
	slices.Sort(genotype.Fits)
	genotype.Fits = slices.Compact(genotype.Fits)
	return genotype
}

// described copies the gene's variants, each with its words and the modes that it takes part in.
func (w *weigher) described(accounts []account) []api.Variant {
	modes := map[*allele][]string{}
	for _, c := range accounts {
		fits := w.fits(c)
		modes[c.first], modes[c.second] = append(modes[c.first], fits...), append(modes[c.second], fits...)
	}
	variants := make([]api.Variant, len(w.alleles))
	for i := range w.alleles {
		variants[i] = *w.alleles[i].Variant
		variants[i].Modes = slices.Compact(slices.Sorted(slices.Values(modes[&w.alleles[i]])))
		variants[i].Words = Words(&variants[i])
	}
	return variants
}

func (w *weigher) explainMode(best reading, reasons *why) {
	grounds, verdict, mode := "By its constraint", "may be ", "dominant"
	if len(w.reference.diseases[w.gene]) > 0 {
		grounds = "By its diseases"
	}
	if best.chance < 0.25 {
		verdict = "is unlikely to be "
	}
	if best.hypothesis.needsTwo {
		mode = "recessive"
	}
	reasons.times(best.chance, grounds, ", the gene ", verdict, mode)
}

// Split parts a gene's variants that passed the filters by whether they fit the query's mode.
func (e *Evidence) Split(gene int32) (kept []api.Variant, misfits []api.RemovedVariant) {
	if e.genes[gene] == nil {
		return nil, nil
	}
	w := e.weigher(gene)
	accounts := w.accounts()
	for i, v := range w.described(accounts) {
		if e.mode == "" || slices.Contains(v.Modes, e.mode) {
			kept = append(kept, v)
			continue
		}
		misfits = append(misfits, api.RemovedVariant{
			Variant: v, Gene: e.reference.names.GeneID(gene), Step: variant.InheritanceStep.ID,
			Reason: w.misfit(&w.alleles[i], accounts),
		})
	}
	return kept, misfits
}
