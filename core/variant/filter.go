package variant

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/format/vcf"
	"phenoweave/core/genome"
	"phenoweave/core/internal/lists"
)

// mostNamed bounds the removed pathogenic alleles that a result lists.
const mostNamed = 200

// filter is the state of one pass over a callset.
type filter struct {
	reference *Reference
	set       *Callset
	known     knownAlleles
	// family has the places of the patient and their relatives among the callset's samples.
	family []int
	// father and mother are places in family, or -1.
	father, mother int
	// views are by pattern.
	views  []view
	result api.VCF
	// kept has the patient's variants, and background those that only relatives have.
	kept, background store
	contenders       []contender
	// genes has today's symbol for each name that is not one, or "" for one that the bundle lacks.
	genes map[string]string
	// doses finds those of the result.
	doses map[string]int32

	// traces are of the genes whose removed variants are listed. With any, the result has those genes alone, which
	// saves a raw trio half of the time and 30 MB.
	traces map[string]*api.Trace

	// These are of the current allele.
	*allele
	view    *view
	details details
	// rest is what is left to unpack of them.
	rest                  coder
	hasRarity, isUnpacked bool
	harmful               []effect
	sites                 slab[api.Site]
	figures               slab[int]
	calls                 slab[api.Call]
	decimals              slab[float64]

	// These count the alleles that a step could not judge.
	ungenotyped, strayFrequencies int
}

// Filter picks the variants of a callset that may cause the patient's disease. Only the family's calls are in the result.
func Filter(ctx context.Context, reference *Reference, set *Callset, exome *api.Exome) (*api.VCF, error) {
	f, err := runFilter(ctx, reference, set, exome, nil)
	if err != nil {
		return nil, err
	}
	return new(f.result), nil // A copy lets go of the callset.
}

func runFilter(ctx context.Context, reference *Reference, set *Callset, exome *api.Exome, traces map[string]*api.Trace) (*filter, error) {
	f := &filter{reference: reference, set: set, traces: traces, genes: map[string]string{}, doses: map[string]int32{}}
	f.result = api.VCF{
		Name: set.Name, Assembly: set.Assembly, Annotation: set.Annotation, HasFrequencies: set.HasFrequencies,
		Sample: exome.Sample, Filter: exome.Filter, Frequencies: set.Tables, Sites: make([][]api.Site, len(genome.Chromosomes)),
	}
	var err error
	if f.result.Steps, err = stepsOf(exome.Filter); err != nil {
		return nil, err
	}
	if f.family, err = set.familyOf(exome); err != nil {
		return nil, err
	}
	f.result.Called = pick(set.Samples, f.family)
	patient := lists.At(exome.Family, slices.IndexFunc(exome.Family, func(p api.Person) bool { return p.ID == exome.Sample }))
	f.father, f.mother = slices.Index(f.result.Called, patient.Father), slices.Index(f.result.Called, patient.Mother)
	if err := set.allows(exome); err != nil {
		return nil, err
	}
	if f.known, err = reference.knownAlleles(ctx, &set.header); err != nil {
		return nil, err
	}
	f.kept, f.background = newStore(f.noteCrowded), newStore(func(string, *api.Variant) {})
	for _, p := range set.patterns {
		f.views = append(f.views, f.viewOf(p))
		f.countUnlisted(&f.views[p.number], p.unlisted)
	}
	if traces == nil {
		f.sites.used = make([]api.Site, 0, min(set.Total, 200_000))
	}
	in := set.cursor()
	for f.allele = &in.allele; in.next(); {
		if f.view, f.hasRarity, f.isUnpacked = &f.views[in.pattern.number], false, false; !f.view.isHidden {
			f.apply()
		}
	}
	f.finish()
	return f, in.err()
}

// allows refuses a filter that needs more than the callset kept.
func (set *Callset) allows(exome *api.Exome) error {
	switch {
	case set.Filtered != nil:
		return set.allowsAgain(exome)
	case set.IsBrief && skips(exome.Filter, impactStep):
		return api.Errorf(api.BadInput, "%s is so large that its mild variants were kept without their frequencies and depths: "+
			"switch the impact step on, or leave it off and open the file again", nameOf(set.Name))
	}
	return nil
}

// keeps applies a step's verdict, and counts what is left.
func (f *filter) keeps(s step, passes bool, alleles int) bool {
	if passes = passes || f.result.Steps[s].Skipped; passes {
		f.result.Steps[s].Left += alleles
	}
	return passes
}

// countUnlisted takes alleles that lie in no gene as far as the impact step.
func (f *filter) countUnlisted(v *view, alleles int) {
	if v.isHidden {
		return
	}
	if f.result.Total += alleles; f.keeps(passStep, !v.hasFailed, alleles) && f.keeps(genotypeStep, v.isCarried, alleles) {
		f.keeps(qualityStep, true, alleles)
	}
}

// apply takes the current allele through the steps. Its details are unpacked only when a step needs them.
func (f *filter) apply() {
	f.result.Total++
	if f.isSite && f.traces == nil {
		f.addSite()
	}
	switch {
	case !f.keeps(passStep, !f.view.hasFailed, 1):
		f.remove(passStep, f.effects)
	case !f.keeps(genotypeStep, f.view.isCarried, 1):
		f.remove(genotypeStep, f.effects)
		f.addBackground()
	case !f.keeps(qualityStep, f.isWellCalled(), 1):
		f.remove(qualityStep, f.effects)
	default:
		f.applyToCarried()
	}
}

func (f *filter) addSite() {
	v := f.view
	if f.contig.number < 0 || v.hasFailed || len(f.family) == 0 || f.set.IsGenome && f.position%siteStride != 0 {
		return
	}
	if !v.isListed {
		key := fmt.Sprint(v.doses)
		if v.listedAt, v.isListed = f.doses[key]; !v.isListed {
			v.listedAt, v.isListed = int32(len(f.result.Doses)), true
			f.doses[key], f.result.Doses = v.listedAt, append(f.result.Doses, v.doses)
		}
	}
	sites := &f.result.Sites[f.contig.number]
	*sites = f.sites.extend(*sites, &api.Site{Position: int32(f.position), Doses: v.listedAt})
}

func (f *filter) applyToCarried() {
	if len(f.family) == 0 || f.view.calls[0].GT == "" {
		f.ungenotyped++
	}
	harmful := f.harmfulEffects()
	if f.traces != nil && slices.ContainsFunc(f.effects, f.isTraced) {
		f.remove(impactStep, slices.DeleteFunc(slices.Clone(f.effects), func(e effect) bool { return hasGene(harmful, e.gene) }))
	}
	if !f.keeps(impactStep, len(harmful) > 0, 1) {
		return
	}
	if f.rarity().isStray {
		f.strayFrequencies++
	}
	switch d := f.rarity(); {
	case f.keeps(frequencyStep, f.isRare(), 1):
		f.keep(harmful)
	case d.mayBePathogenic() && d.frequency < mostRecessive && f.set.Filtered == nil && len(harmful) > 0:
		for _, e := range harmful {
			f.contenders = append(f.contenders, contender{f.symbolOf(e.gene), f.describe(e)})
		}
	default:
		f.remove(frequencyStep, harmful)
	}
}

func (f *filter) keep(effects []effect) {
	// An earlier release kept no more of what a crowded gene left out.
	if f.set.Filtered != nil && f.allele.details == nil {
		f.remove(limitStep, effects)
		return
	}
	for _, e := range effects {
		if f.traces != nil && !f.isTraced(e) {
			f.kept.skip(f.symbolOf(e.gene))
			continue
		}
		v := f.describe(e)
		f.kept.add(f.symbolOf(e.gene), &v)
	}
}

// symbolOf looks a gene's name up again, since the data may be newer than the callset. One that they lack stays as it is.
func (f *filter) symbolOf(name string) string {
	if name == f.kept.last || name == f.background.last {
		return name
	} else if _, isID := f.reference.numbers[name]; isID {
		return name
	}
	symbol, isKnown := f.genes[name]
	if !isKnown {
		if gene, ok := f.reference.geneNamed(name, f.contig.chromosome); ok {
			symbol = f.reference.ids[gene]
		}
		f.genes[name] = symbol
	}
	return cmp.Or(symbol, name)
}

func hasGene(effects []effect, gene string) bool {
	return slices.ContainsFunc(effects, func(e effect) bool { return e.gene == gene })
}

func (f *filter) addBackground() {
	if f.traces != nil || !f.view.isInRelative {
		return
	}
	if harmful := f.harmfulEffects(); len(harmful) > 0 && (f.result.Steps[frequencyStep].Skipped || f.isRare()) {
		for _, e := range harmful {
			v := f.outline(e)
			f.background.add(f.symbolOf(e.gene), &v)
		}
	}
}

// rarity gives the current allele's, with what the bundle knows of it.
func (f *filter) rarity() *rarity {
	if !f.hasRarity {
		f.rest, f.hasRarity = f.details.unpackRarity(f.allele), true
		if known := f.known.find(f.allele); known != nil {
			f.details.takeVerdict(known)
		}
	}
	return &f.details.rarity
}

// unpack gives all of the current allele's details.
func (f *filter) unpack() *details {
	if !f.isUnpacked {
		f.rarity()
		f.details.unpackRest(f.allele, &f.rest)
		f.isUnpacked = true
	}
	return &f.details
}

func (f *filter) isWellCalled() bool {
	least := &f.result.Filter
	if least.MinQuality == 0 && least.MinDepth == 0 || len(f.family) == 0 {
		return true
	}
	isUnder := func(figure, least int) bool { return figure != vcf.Unknown && figure < least }
	patient := f.unpack().reads[f.family[0]]
	return !isUnder(patient.quality, least.MinQuality) && !isUnder(patient.depth, least.MinDepth)
}

// harmfulEffects returns those that pass the impact step, in a buffer that it reuses. The bundle is asked now, and not
// when the file was read, so that a saved case gains from newer data.
func (f *filter) harmfulEffects() []effect {
	effects := f.effects
	if !f.has(isHarmful) {
		if known := f.known.find(f.allele); known != nil {
			effects = f.vouchForKnown(slices.Clone(effects), known)
		}
	}
	f.harmful = f.harmful[:0]
	for i := range effects {
		if effects[i].standing != isMild || f.result.Steps[impactStep].Skipped {
			f.harmful = append(f.harmful, effects[i])
		}
	}
	return f.harmful
}

// vouchForKnown counts a pathogenic allele for the gene that ClinVar names, and for no other.
func (f *filter) vouchForKnown(effects []effect, known *dataset.Allele) []effect {
	if known.Gene < 0 {
		vouchFor(effects)
		return effects
	}
	own := f.reference.ids[known.Gene]
	if !hasGene(effects, own) {
		effects = append(effects, effect{gene: own, terms: besideTerm})
	}
	for i := range effects {
		if effects[i].standing = isMild; effects[i].gene == own {
			effects[i].standing = isVouched
		}
	}
	return effects
}

func (f *filter) isRare() bool {
	d := f.rarity()
	isAllowed := d.frequency < pathogenicRareBelow && d.clinVar.MayBePathogenic()
	return d.isFounder || d.frequency < cmp.Or(f.result.Filter.MaxFrequency, rareBelow) || isAllowed
}

// remove lists the current allele if its gene is traced, or if it is the patient's and pathogenic.
func (f *filter) remove(s step, effects []effect) {
	for _, e := range effects {
		if f.isTraced(e) {
			f.trace(removal(s, f.symbolOf(e.gene), f.describe(e)))
		}
	}
	isNamed := s == frequencyStep || (s == passStep || s == qualityStep) && f.view.isCarried
	if !isNamed || len(f.result.Pathogenic) == mostNamed || !f.rarity().clinVar.MayBePathogenic() {
		return
	}
	var worst effect
	if len(effects) > 0 {
		worst = slices.MaxFunc(effects, func(a, b effect) int {
			return cmp.Compare(classify(a.terms, a.impact), classify(b.terms, b.impact))
		})
	}
	f.result.Pathogenic = append(f.result.Pathogenic, removal(s, f.symbolOf(worst.gene), f.describe(worst)))
}

func (f *filter) noteCrowded(gene string, v *api.Variant) {
	if f.traces[gene] != nil {
		f.trace(removal(limitStep, gene, *v))
	}
}

func (f *filter) isTraced(e effect) bool {
	return len(f.traces) > 0 && f.traces[f.symbolOf(e.gene)] != nil
}

func (f *filter) trace(removed api.RemovedVariant) {
	trace := f.traces[removed.Gene]
	trace.Removed = append(trace.Removed, removed)
}
