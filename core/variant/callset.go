package variant

import (
	"cmp"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/internal/lists"
)

// MostSamples bounds the samples whose calls a callset keeps.
const MostSamples = 16

// Callset is an api.Callset, unpacked. It does not change, so it is safe for concurrent use.
type Callset struct {
	header
	// names are those of contigs, genes and consequences.
	names    []string
	patterns []*pattern
	alleles  []byte
}

// header is what holds for a whole callset. Saved cases keep it as JSON.
type header struct {
	Name     string   `json:"name,omitempty"`
	Assembly string   `json:"assembly,omitempty"`
	Samples  []string `json:"samples,omitempty"`
	Total    int      `json:"total"`
	// Annotation names the tool that wrote the consequences, and ImpactNote says what was done without them.
	Annotation     string `json:"annotation,omitempty"`
	ImpactNote     string `json:"impactNote,omitempty"`
	HasFrequencies bool   `json:"hasFrequencies,omitempty"`
	// Tables names the frequencies that were added.
	Tables []string `json:"tables,omitempty"`
	// HasOldMitochondrion says that chrM is hg19's, on which the bundle's alleles cannot be looked up.
	HasOldMitochondrion bool `json:"hasOldMitochondrion,omitempty"`
	// IsGenome says that only one site in siteStride is marked, and IsBrief that mild variants have no details.
	IsGenome bool `json:"isGenome,omitempty"`
	IsBrief  bool `json:"isBrief,omitempty"`
	// Filtered is set for variants that an earlier release filtered as it read them.
	Filtered *filtered `json:"filtered,omitempty"`
}

func nameOf(name string) string { return cmp.Or(name, "the VCF") }

// placesOf finds those of some names that are among the samples, in the samples' order.
func placesOf(samples, names []string) []int {
	var places []int
	for i, sample := range samples {
		if slices.Contains(names, sample) {
			places = append(places, i)
		}
	}
	return places
}

func pick[T any](list []T, places []int) []T {
	picked := make([]T, len(places))
	for i, place := range places {
		picked[i] = lists.At(list, place)
	}
	return picked
}

// Keep returns a callset with nothing in it of anyone but the given samples: no name, call or allele. It counts the
// other families among each allele's carriers, as reading does.
func Keep(c *api.Callset, samples []string, others ...api.OtherFamily) (*api.Callset, error) {
	set, err := Unpack(c)
	if err != nil {
		return nil, err
	}
	kept := placesOf(set.Samples, samples)
	if len(kept) == len(set.Samples) {
		return c, nil
	}
	b := newBuilder(set.header)
	b.set.Samples, b.set.Filtered = pick(set.Samples, kept), set.Filtered.of(kept)
	patterns := make([]*pattern, len(set.patterns))
	for i, p := range set.patterns {
		if calls := p.of(kept); slices.ContainsFunc(calls, call.carries) {
			patterns[i] = b.pattern(packPattern(p.filter, calls))
			b.addUnlisted(patterns[i], p.unlisted)
		}
	}
	var d details
	var packed []byte
	in := set.cursor()
	doseOf := func(sample int) Dose { return DoseOf(lists.At(in.pattern.calls, sample).gt) }
	for in.next() {
		a := in.allele
		if a.pattern = patterns[in.pattern.number]; a.pattern == nil {
			continue
		}
		if a.details != nil {
			d.unpack(&in.allele)
			for _, family := range others {
				d.carriers = addCarriers(d.carriers, carriersIn(family, doseOf), 1)
			}
			d.reads = pick(d.reads, kept)
			packed = d.appendTo(packed[:0])
			a.details = packed
		}
		b.add(&a)
	}
	return b.pack(), in.err()
}
