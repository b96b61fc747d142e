package variant

import (
	"cmp"
	"slices"

	"phenoweave/core/api"
)

// Concordance is the share of a sample's substitutions in one callset that the other has too, going by the one with fewer,
// on the autosomes that both cover. It is 1 with nothing to compare, as for a file of structural variants.
func Concordance(a, b *api.Callset, sample string) (float64, error) {
	first, errA := substitutions(a, sample)
	second, errB := substitutions(b, sample)
	shared, inFirst, inSecond := 0, 0, 0
	for chromosome, own := range first {
		if others := second[chromosome]; others != nil {
			inFirst, inSecond = inFirst+len(own), inSecond+len(others)
			for s := range own {
				if others[s] {
					shared++
				}
			}
		}
	}
	if inFirst == 0 {
		return 1, cmp.Or(errA, errB)
	}
	return float64(shared) / float64(min(inFirst, inSecond)), cmp.Or(errA, errB)
}

type substitution struct {
	position int
	alt      byte
}

// substitutions gives a sample's by autosome.
func substitutions(c *api.Callset, sample string) (map[int]map[substitution]bool, error) {
	const autosomes = 22
	set, err := Unpack(c)
	if err != nil {
		return nil, err
	}
	found, at, in := map[int]map[substitution]bool{}, slices.Index(set.Samples, sample), set.cursor()
	for at >= 0 && in.next() {
		number := in.contig.number
		if number < 0 || number >= autosomes || len(in.ref)+len(in.alt) > 2 || !in.pattern.calls[at].carries() {
			continue
		}
		if found[number] == nil {
			found[number] = map[substitution]bool{}
		}
		found[number][substitution{in.position, in.alt[0]}] = true
	}
	return found, in.err()
}
