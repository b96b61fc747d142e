package variant

import (
	"context"
	"fmt"
	"io"
	"math"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/format/frequency"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
)

// bundleTable is the name under which a callset lists the bundle's own frequencies.
const bundleTable = "the bundle"

// AddFrequencies streams a sites VCF or a table once, and returns callsets whose alleles have its frequencies and
// ClinVar verdicts. Its memory does not depend on the table's size.
func AddFrequencies(
	ctx context.Context, reference *Reference, callsets []*api.Callset, name string, file io.Reader,
) (added []*api.Callset, notes []string, err error) {
	var sets []*Callset
	for _, c := range callsets {
		set, err := Unpack(c)
		if err != nil {
			return nil, nil, err
		} else if set.Filtered != nil {
			return nil, nil, set.cannotChange("given other frequencies")
		}
		sets = append(sets, set)
	}
	table, err := frequency.Open(ctx, name, file)
	if err != nil {
		return nil, nil, err
	}
	stated := StatedAssembly(table.Header)
	for _, set := range sets {
		if stated != "" && set.Assembly != "" && stated != set.Assembly {
			return nil, nil, otherAssembly(name, stated, set)
		}
	}
	l := newLookup(sets)
	if err := table.Each(func(row *frequency.Row) { l.visit(row, table.Facts) }); err != nil {
		return nil, nil, err
	}
	if err := l.checkAssembly(ctx, reference, name, sets); err != nil {
		return nil, nil, err
	}
	for _, set := range sets {
		added = append(added, l.addTo(set, name).pack())
	}
	note := fmt.Sprintf("%s has %s, with %s of the %s here.", name, wording.Count(l.rows, "allele"),
		wording.Thousands(l.count(func(w *wanted) bool { return w.isFound })), wording.Thousands(len(l.wanted)))
	if l.floor() == vcf.Unknown {
		note += " That is too few to take the others for rare."
	}
	return added, []string{note}, nil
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
	added := l.addTo(set, bundleTable).callset()
	if l.floor() == vcf.Unknown {
		// ClinVar's alleles alone leave most common variants in, which the filter's note must still say.
		added.Tables = set.Tables
	}
	return added, nil
}
