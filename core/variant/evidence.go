package variant

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

// Evidence is what a family's genotypes say of each gene.
type Evidence struct {
	reference *Reference
	vcf       *api.VCF
	family    *family
	noise     noise
	// mode is the one that the query asks for, or empty.
	mode  string
	genes map[int32]*geneEvidence
	// fitting counts the variants that take part in that mode.
	fitting     int
	expectation Expectation
	notes       []string
}

type geneEvidence struct {
	variants []carried
	// ratio sums the accounts that the query's mode allows, and isKept says that there is one.
	ratio  byMode
	isKept bool
}

// Expectation is what the phenotypes lead one to expect. Its zero value knows nothing.
type Expectation struct {
	// Similarity weighs each disease by how like the query it is.
	Similarity []float32
	// KnownShare is the part of a gene's claim, from 0 to 1, that rests on its own diseases.
	KnownShare func(gene int32) float64
	// Dominant and Recessive are those modes' shares among diseases like the query.
	Dominant, Recessive float64
}

// NewEvidence weighs a VCF, which must not change afterwards. It fails when no gene is left to rank.
func NewEvidence(reference *Reference, v *api.VCF, exome *api.Exome) (*Evidence, error) {
	e, err := gatherEvidence(reference, v, exome)
	if err != nil {
		return nil, err
	}
	if len(e.genes) == 0 {
		return nil, NothingLeft(v)
	}
	mode := e.mode
	e.noise = e.family.measureNoise(e.genes)
	fitting := map[variantKey]bool{}
	for gene, g := range e.genes {
		w := e.weigher(gene)
		g.isKept = mode == ""
		for _, a := range e.accounts(g) {
			g.isKept = true
			for m := range g.ratio {
				g.ratio[m] += w.ratio(a, m, nil)
			}
			if mode != "" {
				fitting[keyOf(a.first.Variant)], fitting[keyOf(cmp.Or(a.second, a.first).Variant)] = true, true
			}
		}
	}
	if e.fitting = len(fitting); mode != "" && e.fitting == 0 {
		return nil, e.nothingFits()
	}
	e.noteFamily(exome)
	return e, nil
}

func gatherEvidence(reference *Reference, v *api.VCF, exome *api.Exome) (*Evidence, error) {
	mode, modeErr := parseMode(exome.Inheritance)
	f, err := newFamily(v, exome)
	if err := cmp.Or(modeErr, err); err != nil {
		return nil, err
	}
	e := &Evidence{reference: reference, vcf: v, family: f, mode: mode, genes: map[int32]*geneEvidence{}}
	e.gather()
	return e, nil
}

type variantKey struct {
	chromosome, ref, alt string
	position             int
}

func keyOf(v *api.Variant) variantKey { return variantKey{v.Chromosome, v.Ref, v.Alt, v.Position} }

func (e *Evidence) gather() {
	var total, withIDs int
	hasFrequencies := e.vcf.HasFrequencies
	for _, variants := range e.vcf.Variants {
		for i := range variants {
			if total++; variants[i].ID != "" {
				withIDs++
			}
			hasFrequencies = hasFrequencies || variants[i].Frequency != nil
		}
	}
	for _, name := range slices.Sorted(maps.Keys(e.vcf.Variants)) {
		found, variants := e.reference.names.GenesNamed(name), e.vcf.Variants[name]
		if len(found) != 1 || len(variants) == 0 {
			continue
		}
		g := cmp.Or(e.genes[found[0]], &geneEvidence{})
		for i := range variants[:min(len(variants), max(0, 2*mostPerGene-len(g.variants)))] {
			c := newCarried(&variants[i], e.vcf.Assembly, len(e.family.members))
			// A translocation's record may be on the other chromosome than the gene.
			if loci := e.reference.catalog.Genes[found[0]].Loci; c.isBreakpoint() && len(loci) > 0 {
				c.where = compartmentOf(loci[0].Chromosome, loci[0].Start, e.reference.catalog.Assembly)
			}
			// A missing id means something only in a file that was matched to dbSNP.
			c.rarity = rarityOf(c.Variant, hasFrequencies, 2*withIDs > total)
			g.variants = append(g.variants, c)
		}
		e.genes[found[0]] = g
	}
}

func (e *Evidence) weigher(gene int32) *weigher {
	w := &weigher{family: e.family, noise: &e.noise, rates: e.reference.rates(), gene: gene, isRNA: e.reference.catalog.Genes[gene].NonCoding}
	w.expected = classRates[coding].carried * float64(w.rates.carriedMissense[gene])
	for _, c := range e.genes[gene].variants {
		isRare := c.rarity <= rare || c.rarity == unlisted
		if isRare && c.class >= spliceRegion && c.doses[0] != none {
			w.crowd++
		}
	}
	return w
}

// accounts lists those of a gene that the query's mode allows.
func (e *Evidence) accounts(g *geneEvidence) []account {
	return slices.DeleteFunc(e.family.accounts(g.variants), func(a account) bool {
		return e.mode != "" && !slices.Contains(e.family.fits(a), e.mode)
	})
}

func (e *Evidence) nothingFits() error {
	advice := "Choose another mode, or none"
	if e.mode == DeNovo && (e.family.father.sample < 0 || e.family.mother.sample < 0) {
		advice = "That needs both parents in the VCF and in the pedigree"
	}
	return api.Errorf(api.BadInput, "no variant of %s is left to rank: the inheritance step removed the last ones, since none is %s. %s",
		cmp.Or(e.vcf.Name, "the VCF"), modeInWords(e.mode), advice)
}

func modeInWords(mode string) string {
	if mode == XLinked {
		return "X-linked"
	}
	return strings.ReplaceAll(mode, "-", " ")
}

func (e *Evidence) noteFamily(exome *api.Exome) {
	var outside, missing []string
	for _, m := range e.family.members {
		if m.Role == "" {
			outside = append(outside, m.ID)
		}
	}
	if len(outside) > 0 {
		e.notes = append(e.notes, fmt.Sprintf("The calls of %s do not count, since no pedigree says how they are related to the patient.", wording.Examples(outside)))
	}
	patient := e.family.members[0]
	for _, id := range []string{patient.Father, patient.Mother} {
		if id != "" && e.family.place(id) < 0 && slices.ContainsFunc(exome.Family, func(p api.Person) bool { return p.ID == id }) {
			missing = append(missing, id)
		}
	}
	if len(missing) > 0 {
		e.notes = append(e.notes, fmt.Sprintf("No calls were read for %s of the pedigree, so no variant can be shown to be de novo.", wording.Examples(missing)))
	}
}

// Keeps says whether a gene has a variant that passed the filters and fits the query's mode.
func (e *Evidence) Keeps(gene int32) bool { return e.genes[gene] != nil && e.genes[gene].isKept }

// Notes say what of the family could not be used.
func (e *Evidence) Notes() []string { return e.notes }

// Expect sets what the phenotypes say of the mode. It must come before the evidence is shared.
func (e *Evidence) Expect(expectation Expectation) { e.expectation = expectation }

// LogRatios has the natural logarithm of every gene's likelihood ratio.
func (e *Evidence) LogRatios() []float32 {
	ratios := slices.Repeat([]float32{float32(math.Log(LeastRatio))}, len(e.reference.catalog.Genes))
	for gene, g := range e.genes {
		ratios[gene] = float32(math.Log(LeastRatio + g.ratio.mix(e.dominance(gene))))
	}
	return ratios
}

// RatioFor is a gene's likelihood ratio under one disease's modes of inheritance.
func (e *Evidence) RatioFor(gene, disease int32) float64 {
	if !e.Keeps(gene) {
		return LeastRatio
	}
	return LeastRatio + e.genes[gene].ratio.mix(e.dominanceOf(gene, disease))
}

// Report says how the VCF was used.
func (e *Evidence) Report() *api.ExomeReport {
	v := e.vcf
	report := &api.ExomeReport{
		Name: v.Name, Assembly: v.Assembly, Annotation: v.Annotation, HasFrequencies: v.HasFrequencies, Sample: v.Sample, Total: v.Total, Notes: v.Notes, Filter: v.Filter,
		Steps: slices.Clone(v.Steps), Members: e.family.described(), Inheritance: e.mode, Warnings: e.family.warnings(checksOf(v)), Pathogenic: slices.Clone(v.Pathogenic),
	}
	if e.mode == "" {
		return report
	}
	report.Steps = append(report.Steps, api.FilterStep{ID: steps[inheritanceStep].ID, Label: steps[inheritanceStep].Label + " (" + modeInWords(e.mode) + ")", Left: e.fitting})
	for _, gene := range slices.Sorted(maps.Keys(e.genes)) {
		if _, misfits := e.split(gene); len(report.Pathogenic) < mostNamed {
			report.Pathogenic = append(report.Pathogenic, slices.DeleteFunc(misfits, func(r api.RemovedVariant) bool { return !isPathogenic(&r.Variant) })...)
		}
	}
	return report
}

// GatherEvidence is NewEvidence, but allows that no gene is left.
func GatherEvidence(reference *Reference, v *api.VCF, exome *api.Exome) (*Evidence, error) {
	if e, err := NewEvidence(reference, v, exome); err == nil {
		return e, nil
	}
	return gatherEvidence(reference, v, exome)
}

// Split parts a gene's variants by whether they fit the query's mode.
func (e *Evidence) Split(gene int32) ([]api.Variant, []api.RemovedVariant) { return e.split(gene) }

// Members follow each variant's calls.
func (e *Evidence) Members() []api.Member { return e.family.described() }
