package variant

import (
	"bytes"
	"context"
	"fmt"
	"iter"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/frequency"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
)

// A lookup gathers what a table says of some callsets' alleles.
type lookup struct {
	wanted []wanted
	// latest finds, by place, the last of the wanted there.
	latest map[uint64]int

	contig contig
	rows   int
	sample placeSample
	// hasChromosome is by the numbers of contigs, and bands counts the frequencies in each tenth of a power of ten.
	hasChromosome [32]bool
	bands         [100]int
}

type wanted struct {
	ref, alt []byte
	// earlier is the one before it at its place, or -1.
	earlier int
	// clashes says that a row has another reference base at its place.
	isFound, clashes bool
	frequency.Facts
}

func newLookup(sets []*Callset) *lookup {
	l := &lookup{latest: map[uint64]int{}, contig: contig{number: -1}}
	for _, set := range sets {
		for in := set.cursor(); in.next(); {
			if !in.takesFrequency() || l.of(&in.allele) != nil {
				continue
			}
			place := placeOf(in.contig.number, in.position)
			w := wanted{ref: in.ref, alt: in.alt, earlier: -1}
			if earlier, ok := l.latest[place]; ok {
				w.earlier = earlier
			}
			w.Highest, w.ClinVar.Stars = vcf.Unknown, vcf.Unknown
			l.latest[place], l.wanted = len(l.wanted), append(l.wanted, w)
		}
	}
	return l
}

func (a *allele) takesFrequency() bool {
	return a.details != nil && a.contig.number >= 0 && !vcf.IsSymbolic(a.alt)
}

func (l *lookup) at(chromosome, position int) iter.Seq[*wanted] {
	return func(yield func(*wanted) bool) {
		i, ok := l.latest[placeOf(chromosome, position)]
		for ok && i >= 0 && yield(&l.wanted[i]) {
			i = l.wanted[i].earlier
		}
	}
}

func (l *lookup) of(a *allele) *wanted {
	for w := range l.at(a.contig.number, a.position) {
		if bytes.Equal(w.ref, a.ref) && bytes.Equal(w.alt, a.alt) {
			return w
		}
	}
	return nil
}

func (l *lookup) visit(row *frequency.Row, facts func() frequency.Facts) {
	if l.rows++; l.contig.name != string(row.Chromosome) {
		l.contig = newContig(row.Chromosome)
	}
	if l.contig.number < 0 {
		return
	}
	l.sample.add(l.contig.chromosome, row.Position)
	if row.Frequency > 0 {
		l.hasChromosome[l.contig.number] = true
		l.bands[min(int(-10*math.Log10(row.Frequency)), len(l.bands)-1)]++
	}
	for w := range l.at(l.contig.number, row.Position) {
		// hg19 has a mitochondrial sequence of its own.
		w.clashes = w.clashes || w.ref[0] != row.Ref[0] && l.contig.chromosome != "MT"
		if bytes.Equal(w.ref, row.Ref) && bytes.Equal(w.alt, row.Alt) {
			found := facts()
			if w.isFound, w.Highest = true, max(w.Highest, found.Highest); found.ClinVar.Significance != 0 {
				w.ClinVar = found.ClinVar
			}
		}
	}
}

// A tally counts one case's different alleles by what the table had of them.
type tally struct {
	wanted, found, clashes int
	// asked are the harmful ones on the table's chromosomes, and answered those of them that have a frequency.
	asked, answered int
}

func (l *lookup) tally(sets []*Callset) (t tally) {
	count := func(total *int, holds bool) {
		if holds {
			*total++
		}
	}
	isCounted := map[*wanted]bool{}
	for _, set := range sets {
		for in := set.cursor(); in.next(); {
			if w := l.of(&in.allele); in.takesFrequency() && !isCounted[w] {
				isCounted[w] = true
				isAsked := in.has(isHarmful) && l.hasChromosome[in.contig.number]
				count(&t.found, w.isFound)
				count(&t.clashes, w.clashes && !w.isFound)
				count(&t.asked, isAsked)
				count(&t.answered, isAsked && w.Highest != vcf.Unknown)
			}
		}
	}
	t.wanted = len(isCounted)
	return t
}

// checkAssembly holds a table against the alleles' reference bases, and against the exons. Either may be silent: an exome's
// places on the two assemblies seldom meet, and a genome's lie everywhere.
func (l *lookup) checkAssembly(ctx context.Context, reference *Reference, name string, sets []*Callset, met tally) error {
	for _, set := range sets[:min(1, len(sets))] {
		likelier, err := reference.likelierAssembly(ctx, set.Assembly, l.sample.places)
		if err != nil {
			return err
		} else if likelier.assembly != "" {
			return fmt.Errorf("%w (%s)", otherAssembly(name, likelier.assembly, set), likelier)
		}
	}
	if met.clashes > met.found {
		return api.Errorf(api.BadInput,
			"%s is on another assembly than the variants: at %s of the %s that both have, its reference base differs",
			name, wording.Thousands(met.clashes), wording.Count(met.clashes+met.found, "position"))
	}
	return nil
}

// floor is the least frequency that the table shows. Nearly all of a person's alleles are common, so a table that lacks
// most of them, as ClinVar does, says nothing by lacking one: its floor is Unknown.
func (l *lookup) floor(met tally) float64 {
	if 2*met.answered <= met.asked {
		return vcf.Unknown
	}
	total, below := 0, 0
	for _, count := range l.bands {
		total += count
	}
	// A few stray rows do not lower it.
	for band, count := range slices.Backward(l.bands[:]) {
		if below += count; 100*below > total {
			return wording.Round(math.Pow(10, -float64(band+1)/10), 2)
		}
	}
	return vcf.Unknown
}

// addTo keeps the highest of an allele's frequencies, so the order of tables does not matter.
func (l *lookup) addTo(set *Callset, name string, floor float64) *builder {
	b := newBuilder(set.header)
	b.set.Tables = slices.Sorted(slices.Values(union(slices.Clone(set.Tables), name)))
	for _, p := range set.patterns {
		b.addUnlisted(b.pattern([]byte(p.packed)), p.unlisted)
	}
	var d details
	var packed []byte
	for in := set.cursor(); in.next(); {
		a := in.allele
		if w := l.of(&a); w != nil && a.details != nil {
			d.unpack(&a)
			if d.take(w); w.Highest == vcf.Unknown && floor != vcf.Unknown && l.hasChromosome[a.contig.number] {
				d.rarerThan = min(floor, math.Abs(d.rarerThan))
			}
			if w.ClinVar.Significance.MayBePathogenic() && !a.has(isHarmful) {
				a.effects = slices.Clone(a.effects)
				vouchFor(a.effects)
			}
			packed = d.appendTo(packed[:0])
			a.details = packed
		}
		a.pattern = b.pattern([]byte(a.pattern.packed))
		b.add(&a)
	}
	return b
}

func (d *details) take(w *wanted) {
	if w.Highest != vcf.Unknown {
		if d.isFounder {
			d.frequency = vcf.Unknown
		}
		d.frequency, d.isFounder, d.isStray = max(d.frequency, w.Highest), false, false
	}
	if w.ClinVar.Significance != 0 {
		d.takeClinVar(w.ClinVar)
	}
}
