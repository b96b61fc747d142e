package variant

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
)

// familyReader gathers one callset.
type familyReader struct {
	*builder
	// samples are places among those that the file follows, and counted the families that they have in the census.
	samples, counted []int
	// hasOthers says that the file has other people, whose own alleles are left out.
	hasOthers     bool
	mild, harmful int
	// mildBefore counts those of the chromosomes before the current one.
	mildBefore int
	// departsAt is the last record in which one of its calls was no plain 0/0.
	departsAt int
}

// follow has the file parse the genotypes of the families, and of those who are counted.
func (r *reader) follow(families [][]string) error {
	wanted := map[string]bool{}
	for _, family := range families {
		if len(family) > MostSamples {
			return api.Errorf(api.TooLarge, "the calls of %d samples are kept at most: give a pedigree to say which", MostSamples)
		}
		for _, sample := range family {
			if wanted[sample] = true; !slices.Contains(r.file.Samples, sample) {
				return wording.Ask(api.NeedsSample, r.source.Name+" has no sample "+wording.Quote(sample), r.file.Samples)
			}
		}
	}
	for _, person := range r.source.Pedigree {
		wanted[person.ID] = wanted[person.ID] || person.Status != ""
	}
	var columns []int
	for column, sample := range r.file.Samples {
		if wanted[sample] {
			columns = append(columns, column)
		}
	}
	r.file.Follow(columns)
	followed := pick(r.file.Samples, columns)
	r.census = newCensus(followed, r.source.Pedigree)
	r.familiesOf = make([][]*familyReader, len(followed))
	glossary := newGlossary()
	for _, names := range families {
		samples := placesOf(followed, names)
		family := &familyReader{
			builder: newBuilder(header{Samples: pick(followed, samples), IsBrief: r.source.InBrief}),
			samples: samples, counted: r.census.familiesOf(samples), hasOthers: len(samples) < len(r.file.Samples),
		}
		family.glossary, r.families = glossary, append(r.families, family)
		for _, sample := range samples {
			r.familiesOf[sample] = append(r.familiesOf[sample], family)
		}
	}
	return nil
}

// markDeparting spares most families of a cohort a look at the record.
func (r *reader) markDeparting() {
	r.records++
	for _, sample := range r.record.Departing {
		for _, family := range r.familiesOf[sample] {
			family.departsAt = r.records
		}
	}
}

// siteStride thins a genome's sites to about 150,000, by their positions, so that a family's files agree on them.
const siteStride = 32

// mostDetailed is more mild variants than a family's exomes have. Their details take half of the time and memory.
// An exome has a tenth of them on one chromosome at most, so a far larger file shows early.
const mostDetailed, mostDetailedOnOne = 120_000, 25_000

func (r *reader) addAlternate(a alternate) (err error) {
	for _, family := range r.families {
		if family.hasOthers && family.departsAt != r.records || !r.concerns(&a, family) {
			continue
		}
		if !a.isAnnotated {
			if a.mayMatter, err = r.annotate(&a); err != nil {
				return err
			}
			a.isAnnotated = true
		}
		if err := r.addTo(family, &a); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addTo(family *familyReader, a *alternate) error {
	set, record, out := &family.set, r.record, &r.allele
	isMild := !a.mayMatter && a.structure.Kind == vcf.Small
	family.count(isMild)
	isLarge := set.IsGenome || family.mild > mostDetailed || family.mild-family.mildBefore > mostDetailedOnOne
	if !set.IsBrief && isLarge && !skips(r.source.Filter, impactStep) {
		set.IsBrief = true
		r.isBrief = !slices.ContainsFunc(r.families, func(f *familyReader) bool { return !f.set.IsBrief })
	}
	isPlain := a.number == 0 && len(record.Ref) == 1 && len(record.Alts[0]) == 1 && record.Variants() == 1 && r.contig.number >= 0
	out.isSite = isPlain && (!set.IsGenome || record.Position%siteStride == 0)
	isUnlisted := isMild && set.IsGenome && len(r.hits) == 0 && !out.isSite
	hasDetails := !isUnlisted && (!isMild || !set.IsBrief)
	out.pattern, out.details = family.pattern(r.readPattern(a, family, hasDetails || out.isSite)), nil
	switch {
	case family.hasOthers && !out.pattern.isCarried:
		return nil
	case isUnlisted:
		family.addUnlisted(out.pattern, 1)
		return nil
	case hasDetails:
		if err := r.packDetails(family, a); err != nil {
			return err
		}
	}
	family.add(out)
	const mostBytes = 512 << 20
	if len(family.pieces) > mostBytes/pieceBytes || len(family.named)+len(set.patterns) > 10*mostNames {
		return api.Errorf(api.TooLarge, "%s has too many variants, contigs or filters to keep: filter it first", r.source.Name)
	}
	return nil
}

// count notices when a file looks like a genome, in which about one variant in a hundred may matter. In an exome
// it is one in five.
func (f *familyReader) count(isMild bool) {
	const leastMild, mildPerHarmful, mostMild = 30_000, 15, 400_000
	if !isMild {
		f.harmful++
		return
	}
	if f.mild++; f.mild > min(leastMild+mildPerHarmful*f.harmful, mostMild) {
		f.set.IsGenome = true
	}
}

func (r *reader) packDetails(family *familyReader, a *alternate) error {
	if !a.isDescribed {
		if err := r.describe(a); err != nil {
			return err
		}
		r.shared = coder{data: r.shared.data[:0]}
		r.details.codeRarity(&r.shared)
		r.details.codeShared(&r.shared)
		if a.isDescribed = true; len(r.census.families) > 1 {
			r.census.count(r.record.Departing, func(sample int) Dose {
				r.gt, _ = r.appendGenotype(r.gt[:0], a, sample)
				return DoseOf(r.gt)
			})
		}
	}
	own := r.shared
	own.data = append(r.packed[:0], own.data...)
	r.details.carriers, r.details.reads = r.census.without(family.counted), r.reads
	r.details.codeOwn(&own)
	r.packed, r.allele.details = own.data, own.data
	return nil
}
