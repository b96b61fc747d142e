package bundle

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/genome"
)

func init() {
	register(dataset.Frequencies(genome.GRCh37), encodeFrequencies, decodeFrequencies)
	register(dataset.Frequencies(genome.GRCh38), encodeFrequencies, decodeFrequencies)
}

// encodeFrequencies writes each position as its change from the one before.
func encodeFrequencies(w *writer, alleles []dataset.AlleleFrequency) {
	type allele = dataset.AlleleFrequency
	var steps []uint32
	var position int32
	for _, a := range alleles {
		steps, position = append(steps, uint32(a.Position-position)), a.Position
	}
	w.count(len(alleles))
	w.numbers(each(alleles, func(a allele) int32 { return int32(slices.Index(genome.Chromosomes, a.Chromosome)) }))
	w.words(steps)
	w.texts(each(alleles, func(a allele) string { return a.Ref }))
	w.texts(each(alleles, func(a allele) string { return a.Alt }))
	w.measures(each(alleles, func(a allele) float32 { return a.Frequency }))
	w.flags(each(alleles, func(a allele) bool { return a.Benign }))
	w.flags(each(alleles, func(a allele) bool { return a.LikelyBenign }))
}

func decodeFrequencies(r *reader, _ api.BundleInfo) []dataset.AlleleFrequency {
	count := r.count(dataset.MostFrequencies)
	chromosomes, steps := r.numbers(count, len(genome.Chromosomes)), words[int32](r, count)
	refs, alts, frequencies := r.texts(count), r.texts(count), r.measures(count)
	benign, likelyBenign := r.flags(count), r.flags(count)
	if r.failed() {
		return nil
	}
	alleles := make([]dataset.AlleleFrequency, count)
	var position int32
	for i := range alleles {
		position += steps[i]
		alleles[i] = dataset.AlleleFrequency{
			Chromosome: genome.Chromosomes[chromosomes[i]], Position: position, Ref: refs[i], Alt: alts[i],
			Frequency: frequencies[i], Benign: benign[i], LikelyBenign: likelyBenign[i],
		}
		r.require(position > 0 && refs[i] != "" && alts[i] != "", "an allele has an impossible position or no bases")
		r.require(frequencies[i] >= 0 && frequencies[i] <= 1, "an allele has an impossible frequency")
	}
	return alleles
}
