package variant

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/format/frequency"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
)

// bundleTable is the name under which a callset lists the bundle's own frequencies.
const bundleTable = "the bundle"

// AddFrequencies streams a sites VCF or a table once, and gives each case new callsets whose alleles have its frequencies
// and ClinVar verdicts, or else a problem. No case affects another. Its memory does not depend on the table's size.
func AddFrequencies(
	ctx context.Context, reference *Reference, cases [][]*api.Callset, name string, file io.Reader,
) (added []api.AddedFrequencies, problems []error) {
	added, problems = make([]api.AddedFrequencies, len(cases)), make([]error, len(cases))
	table, err := frequency.Open(ctx, name, file)
	if err != nil {
		return added, slices.Repeat([]error{err}, len(cases))
	}
	sets := make([][]*Callset, len(cases))
	for i, callsets := range cases {
		sets[i], problems[i] = unpackFor(name, StatedAssembly(table.Header), callsets)
	}
	l := newLookup(slices.Concat(sets...))
	if slices.Contains(problems, nil) {
		err = table.Each(func(row *frequency.Row) { l.visit(row, table.Facts) })
	}
	for i := range cases {
		if problems[i] = cmp.Or(problems[i], err); problems[i] == nil {
			added[i], problems[i] = l.addToCase(ctx, reference, sets[i], name)
		}
	}
	return added, problems
}

// unpackFor refuses callsets that cannot take a table's frequencies. The table's assembly may be empty.
func unpackFor(name, assembly string, callsets []*api.Callset) (sets []*Callset, err error) {
	for _, c := range callsets {
		set, err := Unpack(c)
		switch {
		case err != nil:
			return nil, err
		case set.Filtered != nil:
			return nil, set.cannotChange("given other frequencies")
		case assembly != "" && set.Assembly != "" && assembly != set.Assembly:
			return nil, otherAssembly(name, assembly, set)
		}
		sets = append(sets, set)
	}
	return sets, nil
}

func (l *lookup) addToCase(ctx context.Context, reference *Reference, sets []*Callset, name string) (added api.AddedFrequencies, err error) {
	met := l.tally(sets)
	if err := l.checkAssembly(ctx, reference, name, sets, met); err != nil {
		return added, err
	}
	floor := l.floor(met)
	for _, set := range sets {
		added.Callsets = append(added.Callsets, l.addTo(set, name, floor).pack())
	}
	note := fmt.Sprintf("%s has %s, with %s of the %s here.", name, wording.Count(l.rows, "allele"),
		wording.Thousands(met.found), wording.Thousands(met.wanted))
	if floor == vcf.Unknown {
		note += " That is too few to take the others for rare."
	}
	added.Notes = []string{note}
	return added, nil
}

func otherAssembly(name, assembly string, set *Callset) error {
	return api.Errorf(api.BadInput, "%s is on %s and %s on %s: give frequencies on %[4]s",
		name, assembly, nameOf(set.Name), set.Assembly)
}

// WithBundleFrequencies returns a callset as it is, unless the bundle has frequencies on its assembly.
func WithBundleFrequencies(ctx context.Context, reference *Reference, set *Callset) (*Callset, error) {
	if set.Filtered != nil || set.Assembly != genome.GRCh37 && set.Assembly != genome.GRCh38 {
		return set, nil
	}
	alleles, err := optional(ctx, dataset.Frequencies(set.Assembly), reference.source)
	if len(alleles) == 0 {
		return set, err
	}
	l, row := newLookup([]*Callset{set}), &frequency.Row{}
	for _, a := range alleles {
		facts := frequency.Facts{Highest: vcf.Unknown, ClinVar: vcf.ClinVar{Stars: vcf.Unknown}}
		if a.Frequency > 0 {
			facts.Highest = math.Round(float64(a.Frequency)*1e6) / 1e6
		}
		if a.Benign {
			facts.ClinVar.Significance = vcf.Benign
		} else if a.LikelyBenign {
			facts.ClinVar.Significance = vcf.LikelyBenign
		}
		row.Chromosome = append(row.Chromosome[:0], a.Chromosome...)
		row.Ref, row.Alt = append(row.Ref[:0], a.Ref...), append(row.Alt[:0], a.Alt...)
		row.Position, row.Frequency = int(a.Position), facts.Highest
		l.visit(row, func() frequency.Facts { return facts })
	}
	floor := l.floor(l.tally([]*Callset{set}))
	added := l.addTo(set, bundleTable, floor).callset()
	if floor == vcf.Unknown {
		// ClinVar's alleles alone leave most common variants in, which the filter's note must still say.
		added.Tables = set.Tables
	}
	return added, nil
}
