package variant

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"phenoweave/core/api"
)

// Every gene with a variant is kept, but only so many variants, which bounds the memory that a
// genome takes with its filters off.
const (
	mostPerGene = 50
	// Past mostVariants in all, a gene keeps fewPerGene.
	mostVariants = 100_000
	fewPerGene   = 4
)

// store holds the variants that passed, by gene.
type store struct {
	genes map[string][]api.Variant
	order []string
	// last is the gene of the latest variant.
	last string
	room slab[api.Variant]
	// leaveOut hears of each variant that a gene has no room for, and crowded counts them.
	leaveOut               func(gene string, v *api.Variant)
	perGene, kept, crowded int
	// skipped counts each gene's variants that were not stored.
	skipped map[string]int
}

func newStore(leaveOut func(gene string, v *api.Variant)) store {
	return store{genes: map[string][]api.Variant{}, skipped: map[string]int{}, leaveOut: leaveOut, perGene: mostPerGene}
}

func (s *store) add(gene string, v *api.Variant) {
	variants := s.room.extend(s.genes[gene], v)
	s.last = gene
	if s.genes[gene], s.kept = variants, s.kept+1; len(variants) == 1 {
		s.order = append(s.order, gene)
	}
	if len(variants) >= 2*s.perGene {
		s.trim(gene)
	}
	s.bound()
}

// skip counts a variant that nobody will look at as add would, so that the other genes keep the same ones.
func (s *store) skip(gene string) {
	s.last, s.kept = gene, s.kept+1
	if s.skipped[gene]++; s.skipped[gene] == 2*s.perGene {
		s.skipped[gene], s.kept = s.perGene, s.kept-s.perGene
	}
	s.bound()
}

func (s *store) bound() {
	if s.kept > mostVariants && s.perGene > fewPerGene {
		s.perGene = fewPerGene
		s.finish()
	}
}

// finish trims every gene, and returns them.
func (s *store) finish() map[string][]api.Variant {
	for gene, variants := range s.genes {
		if len(variants) > s.perGene {
			s.trim(gene)
		}
	}
	return s.genes
}

// trim keeps a gene's most damaging variants, as far as they can be told without the family.
func (s *store) trim(gene string) {
	type weighed struct {
		variant *api.Variant
		weight  float64
	}
	var ordered []weighed
	for i := range s.genes[gene] {
		v := &s.genes[gene][i]
		ordered = append(ordered, weighed{v, damageOf(v)})
	}
	slices.SortStableFunc(ordered, func(a, b weighed) int { return cmp.Compare(b.weight, a.weight) })
	for _, w := range ordered[s.perGene:] {
		s.leaveOut(gene, w.variant)
		s.kept--
		s.crowded++
	}
	ordered = ordered[:s.perGene]
	slices.SortStableFunc(ordered, func(a, b weighed) int { return cmp.Compare(a.variant.Position, b.variant.Position) })
	kept := make([]api.Variant, len(ordered))
	for i, w := range ordered {
		kept[i] = *w.variant
	}
	s.genes[gene] = kept
}

// damageOf orders one gene's variants: by ClinVar, by class and then by rarity. A tenfold frequency costs one class.
func damageOf(v *api.Variant) float64 {
	const unknownFrequency, listedFrequency = 1e-3, 0.1
	frequency := cmp.Or(v.RarerThan, unknownFrequency)
	if v.Frequency != nil {
		frequency = max(*v.Frequency, leastAnnotated)
	} else if v.RarerThan == 0 && v.ID != "" {
		frequency = listedFrequency
	}
	damage := float64(ClassOf(v)) - math.Log10(frequency) + max(v.Predictions[REVEL], v.Predictions[AlphaMissense])
	switch {
	case MayBePathogenic(v):
		damage += float64(Classes)
	case strings.HasSuffix(v.ClinVar, "benign"):
		damage -= float64(Classes)
	}
	return damage
}
