package genotype

import (
	"cmp"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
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
	genotype.Ratio = rounded(LeastRatio+w.terms.dot(mix), 2)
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
	if disease == NoDisease {
		disease = w.matchingDisease(best, x, &reasons)
	}
	if disease != NoDisease && !best.hypothesis.needsTwo {
		w.explainMechanism(best.first, disease, x, &reasons)
	}
	genotype.Mode, genotype.Label, genotype.Reasons = best.mode, e.family.label(best.account), reasons.sentences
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

// explainMechanism sets a single allele's class against the disease's known alleles.
func (w *weigher) explainMechanism(a *allele, disease int32, x *Expectation, reasons *why) {
	r := w.reference
	known := r.catalog.Mechanism(catalog.Link{Disease: disease, Gene: w.gene}).String()
	unknown := r.unknownDisease(w.gene, x)
	share := func(p profile) float64 { return hypothesis{truncating: p.truncating}.classShare(a.class) }
	if known != "" {
		factor := share(r.profileOf(w.gene, disease, unknown)) / share(unknown)
		reasons.times(factor, r.catalog.Diseases[disease].Name, ": ", known)
	}
}

// matchingDisease is the gene's disease that best explains both the phenotypes and the best genotype.
// One whose mode or mechanism the genotype goes against is named only when all are so.
func (w *weigher) matchingDisease(best reading, x *Expectation, reasons *why) int32 {
	r := w.reference
	diseases, unknown := r.diseases[w.gene], r.unknownDisease(w.gene, x)
	if len(diseases) == 0 {
		return NoDisease
	}
	ratios, most := map[int32]float64{}, 0.0
	for _, disease := range diseases {
		// An autosomal gene of an X-linked disease only modifies it.
		if _, possible, impossible := r.statedDominance(w.gene, disease); possible > 0 || impossible == 0 {
			ratios[disease] = w.ratioUnder(best.account, r.profileOf(w.gene, disease, unknown))
			most = max(most, ratios[disease])
		}
	}
	const fitsFrom = 0.1
	fitting := slices.DeleteFunc(slices.Clone(diseases), func(d int32) bool { return ratios[d] < fitsFrom*most })
	bySigns := slices.MaxFunc(diseases, func(a, b int32) int { return cmp.Compare(x.weightOf(a), x.weightOf(b)) })
	matching := slices.MaxFunc(fitting, func(a, b int32) int { return cmp.Compare(x.weightOf(a)*ratios[a], x.weightOf(b)*ratios[b]) })
	name := func(disease int32) string { return r.catalog.Diseases[disease].Name }
	switch {
	case len(diseases) == 1:
	case x.weightOf(bySigns) > 2*x.weightOf(matching):
		reasons.say("%s is more like the query, but this genotype fits the inheritance and mechanism of %s better.", name(bySigns), name(matching))
		if !best.hypothesis.needsTwo {
			w.explainMechanism(best.first, bySigns, x, reasons)
		}
	default:
		reasons.say("Of the gene's diseases, %s best fits the query and this genotype.", name(matching))
	}
	return matching
}

func (w *weigher) ratioUnder(c account, p profile) float64 {
	single := hypothesis{truncating: p.truncating, active: p.active}
	return p.dominance*w.ratio(c, single, nil) + (1-p.dominance)*w.ratio(c, hypothesis{needsTwo: true, active: p.active}, nil)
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
			Variant: v, Gene: e.reference.names.GeneID(gene), Step: variant.InheritanceStep.ID, Reason: w.misfit(&w.alleles[i], accounts),
		})
	}
	return kept, misfits
}
