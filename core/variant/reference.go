// Package variant reads, annotates and filters a family's variants. ReadCallset annotates the alleles as they stream
// by, and packs them into a callset, which a case keeps in place of the file. Filter picks those
// that may cause a patient's disease, and Trace says what became of a gene's. docs/exomes.md describes them.
package variant

import (
	"cmp"
	"context"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/genome"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/names"
)

// Reference is what a bundle knows that bears on variants. Each part loads when first needed, and
// any may be missing. It is safe for concurrent use.
type Reference struct {
	names    *names.Index
	catalog  *catalog.Catalog
	source   dataset.Source
	diseases [][]int32
	// ids has each gene's id, and numbers the reverse. Asking the names for each took a fifth of filtering.
	ids     []string
	numbers map[string]int32
	// clinVar is for GRCh38 and GRCh37.
	clinVar [2]lazy.Value[*clinVar]
}

// NewReference takes the names of the whole catalog, and a source that keeps its parts.
func NewReference(x *names.Index, source dataset.Source) *Reference {
	c := x.Catalog()
	r := &Reference{names: x, catalog: c, source: source, diseases: c.DiseasesByGene(), numbers: map[string]int32{}}
	for gene := range int32(len(c.Genes)) {
		r.ids = append(r.ids, x.GeneID(gene))
		r.numbers[r.ids[gene]] = gene
	}
	return r
}

// optional loads a part, which is empty when the bundle was made without it.
func optional[T any](ctx context.Context, part dataset.Part[T], source dataset.Source) (T, error) {
	value, err := part.Load(ctx, source)
	if err != nil && api.AsError(err).Code == api.NotIncluded {
		err = nil
	}
	return value, err
}

// clinVar finds the bundle's pathogenic alleles on one assembly.
type clinVar struct {
	// places are in ascending order, and alleles follow them.
	places  []uint64
	alleles []*dataset.Allele
}

// placeOf takes a chromosome by its place in genome.Chromosomes.
func placeOf(chromosome, position int) uint64 { return uint64(chromosome)<<32 | uint64(position) }

func (r *Reference) loadClinVar(ctx context.Context, assembly string) (*clinVar, error) {
	at := slices.Index([]string{genome.GRCh38, genome.GRCh37}, assembly)
	if at < 0 {
		return &clinVar{}, nil
	}
	return r.clinVar[at].Get(ctx, func() (*clinVar, error) {
		alleles, err := optional(ctx, dataset.ClinVar, r.source)
		type placed struct {
			place  uint64
			allele *dataset.Allele
		}
		all := make([]placed, 0, len(alleles))
		for i, allele := range alleles {
			if position := [...]int32{allele.Position, allele.Position37}[at]; position > 0 {
				all = append(all, placed{placeOf(slices.Index(genome.Chromosomes, allele.Chromosome), int(position)), &alleles[i]})
			}
		}
		slices.SortFunc(all, func(a, b placed) int { return cmp.Compare(a.place, b.place) })
		index := &clinVar{make([]uint64, 0, len(all)), make([]*dataset.Allele, 0, len(all))}
		for _, p := range all {
			index.places, index.alleles = append(index.places, p.place), append(index.alleles, p.allele)
		}
		return index, err
	})
}

// knownAlleles finds the bundle's pathogenic alleles. Both assemblies share the mitochondrial sequence.
type knownAlleles struct{ nuclear, mitochondrial clinVarCursor }

func (r *Reference) knownAlleles(ctx context.Context, h *header) (known knownAlleles, err error) {
	// What an earlier release kept and removed must stay so.
	if h.Filtered != nil {
		return known, nil
	}
	nuclear, err := r.loadClinVar(ctx, h.Assembly)
	if err != nil {
		return known, err
	}
	if known.nuclear.clinVar = *nuclear; h.HasOldMitochondrion {
		return known, nil
	}
	mitochondrial, err := r.loadClinVar(ctx, r.catalog.Assembly)
	if err == nil {
		known.mitochondrial.clinVar = *mitochondrial
	}
	return known, err
}

// find returns nil for an allele that is not there.
func (k *knownAlleles) find(a *allele) *dataset.Allele {
	switch {
	case a.contig.number < 0:
		return nil
	case a.contig.chromosome == "MT":
		return k.mitochondrial.find(a)
	}
	return k.nuclear.find(a)
}

// clinVarCursor remembers the last search, since in a sorted file the next mostly ends there too.
type clinVarCursor struct {
	clinVar
	next int
}

func (c *clinVarCursor) find(a *allele) *dataset.Allele {
	place, ref, alt := placeOf(a.contig.number, a.position), a.ref, a.alt
	if c.next > 0 && c.places[c.next-1] >= place || c.next < len(c.places) && c.places[c.next] < place {
		c.next, _ = slices.BinarySearch(c.places, place)
	}
	for at := c.next; at < len(c.places) && c.places[at] == place; at++ {
		if allele := c.alleles[at]; allele.Ref == string(ref) && allele.Alt == string(alt) {
			return allele
		}
	}
	// ClinVar puts a deletion in a repeat as far left as it goes, and not every file does.
	for at := c.next - 1; len(alt) == 1 && at >= 0 && place-c.places[at] < uint64(len(ref)); at-- {
		if allele := c.alleles[at]; isShiftedDeletion(allele, int(place-c.places[at]), string(ref), alt[0]) {
			return allele
		}
	}
	return nil
}

// isShiftedDeletion says that a deletion that starts some bases into a known one leaves the same sequence.
func isShiftedDeletion(known *dataset.Allele, shift int, ref string, alt byte) bool {
	if len(known.Ref) != len(ref) || known.Alt != known.Ref[:1] || alt != ref[0] {
		return false
	}
	shared := len(ref) - shift
	return known.Ref[shift:] == ref[:shared] && known.Ref[1:1+shift] == ref[shared:]
}
