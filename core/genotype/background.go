package genotype

import (
	"maps"

	"phenoweave/core/variant"
)

// background counts the file's own alleles. Nearly all are innocent, so they show how often each kind of
// genotype is there by chance, whatever the caller, the annotation and the family's ancestry.
type background struct {
	counts   map[kind]int
	patterns map[setting]patternCounts
	// uncommon counts the family's uncommon variants in all genes.
	uncommon int
}

// kind is what an allele is, before the family's calls are looked at.
type kind struct {
	class  variant.Class
	rarity rarity
	// isPrivate says that unrelated people were called, and that none of the unaffected ones has it.
	isPrivate bool
}

// anyClass pools the small variants of all classes, and anyStructure the structural ones.
const (
	anyClass = classes + iota
	anyStructure
)

// setting is all that decides which patterns an allele can show, and how often it does by chance.
type setting struct {
	kind
	calledSources     int
	isHaploid, isThin bool
}

type patternCounts struct {
	// sound leaves out the weak calls.
	sound, all [patterns]int
	total      int
}

func newBackground() background {
	return background{counts: map[kind]int{}, patterns: map[setting]patternCounts{}}
}

func (b background) clone() background {
	return background{maps.Clone(b.counts), maps.Clone(b.patterns), b.uncommon}
}

func (a *allele) kind() kind {
	return kind{a.class, a.rarity, a.Carriers != nil && a.Carriers.OfUnaffected > 0 && a.Carriers.Unaffected == 0}
}

// settings gives an allele's pooled setting, and then its own.
func (a *allele) settings() [2]setting {
	own := setting{a.kind(), a.calledSources, a.isHaploid(), a.isThin}
	pooled := own
	if pooled.class = anyClass; a.End > 0 {
		pooled.class = anyStructure
	}
	if a.rarity < rare {
		pooled.rarity = absent
	}
	return [...]setting{pooled, own}
}

func (b *background) add(a *allele) {
	if a.isUncommon() {
		b.uncommon++
	}
	if a.doses[0] == none || a.where == variant.Mitochondrion {
		return
	}
	b.counts[a.kind()]++
	for _, s := range a.settings() {
		counts := b.patterns[s]
		counts.total++
		if counts.all[a.pattern]++; a.weakness == "" {
			counts.sound[a.pattern]++
		}
		b.patterns[s] = counts
	}
}

// count splits a genome's alleles of one kind into the rare ones that everyone has, and the excess: common
// alleles, errors, or those of an ancestry that databases know little of. A file with fewer than
// usual may be a panel or filtered, so it lowers neither.
func (b *background) count(a *allele) (usualRare, excess float64) {
	k, usual := a.kind(), usualCount(a.class, a.rarity)
	usualRare = min(usual, classRates[a.class].carried)
	if k.isPrivate {
		// The more people were called, the fewer common alleles they all lack.
		usual = usualRare + (usual-usualRare)/float64(1+a.Carriers.OfUnaffected)
	}
	return usualRare, max(usual, float64(b.counts[k]-1)) - usualRare
}

// share is how many of the alleles like this one show its pattern. The usual share is moved towards that
// of the file's other alleles: first those of any class, and then those of its own.
func (b *background) share(a *allele, usual, usualWeight float64) float64 {
	if a.where == variant.Mitochondrion {
		return usual
	}
	// A handful of alleles, as in a filtered file, does not overturn a common pattern's share.
	const leastWorth = 50
	share := usual
	for _, s := range a.settings() {
		counts := b.patterns[s]
		same := counts.sound[a.pattern]
		if a.weakness != "" {
			same = counts.all[a.pattern]
		}
		worth := max(usualWeight/share, leastWorth)
		share = (float64(same-1) + worth*share) / (float64(counts.total-1) + worth)
	}
	return share
}

// usualShares are, for each pattern, its share of a child's rare alleles and of their common ones.
var usualShares = [patterns]struct{ ofRare, ofCommon float64 }{
	inherited:          {1, 0.5},
	unsourced:          {1, 0.5},
	seemsNew:           {0.001, 0.001},
	widespread:         {0.02, 0.3},
	homozygous:         {0.004, 0.3},
	homozygousInParent: {0.002, 0.3},
	homozygousAlone:    {0.002, 0.005},
}

// usualShare is the share of a pattern in a well-called family. inRuns is the autozygous part of the patient's genome.
func usualShare(a *allele, inRuns float64) float64 {
	// A call that rests on little is often wrong: a parent's allele is missed, or a second allele of the patient.
	const missedWhenThin, homozygousWhenThin = 0.2, 0.02
	share := usualShares[a.pattern].ofRare
	if a.rarity.isMostlyCommon() {
		share = usualShares[a.pattern].ofCommon
	}
	switch {
	case a.pattern == autozygous:
		return inRuns / 2
	case a.pattern == seemsNew && a.isThin:
		return missedWhenThin
	case a.pattern >= homozygous && a.thinness != "":
		return max(share, homozygousWhenThin)
	case a.pattern <= unsourced && !a.isHaploid() && a.calledSources == 1:
		return share / 2
	}
	return share
}
