package acmg

import (
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/genome"
)

// nullVariant is PVS1, by the decision tree of Abou Tayoun and others 2018 as far as exons tell it.
func nullVariant(f Facts) result {
	switch {
	case f.isUnannotated():
		return notAssessed(unannotated)
	case !f.isNull():
		return notMet("It is no null variant.")
	case f.Variant.LowConfidence:
		return notMet("LOFTEE doubts that it is a loss of function.")
	}
	mechanism := lossIsMechanism(f.Disease.Mechanism)
	if mechanism.outcome != api.Met {
		return mechanism
	}
	effect := f.effectOnTranscript()
	effect.reason += " " + mechanism.reason
	return effect
}

const unannotated = "The file does not say what it does to the protein."

func (f Facts) isUnannotated() bool {
	return f.Variant.Consequence == "" || f.has("possible_frameshift", "coding_sequence_variant", "exon_variant&", "gene_variant") &&
		!f.has("stop_gained", "missense", "splice", "non_coding", "stream_gene")
}

func (f Facts) isNull() bool {
	return f.has("stop_gained", "frameshift", "start_lost", "exon_loss", "ablation") ||
		f.has("splice_acceptor", "splice_donor_variant", "splice_donor&", "splice_site")
}

// lossIsMechanism wants three known truncating alleles, and over a tenth of all.
func lossIsMechanism(m catalog.Mechanism) result {
	const leastAlleles, enoughToTell = 3, 10
	all := m.Truncating + m.Altering
	switch {
	case m.Stated == catalog.AlteredFunction:
		return notMet("%s.", m)
	case m.Stated == catalog.LossOfFunction, m.Truncating >= leastAlleles && 10*m.Truncating > all:
		return met(0, "%s.", m)
	case all >= enoughToTell:
		return notMet("Loss of function is not a known mechanism of the disease. %s.", m)
	}
	return notAssessed("Too few of the disease's alleles are known to tell whether loss of function causes it.")
}

func (f Facts) effectOnTranscript() result {
	t, v := f.Transcript, f.Variant
	switch {
	case f.has("ablation"):
		return met(veryStrong, "It deletes the whole gene.")
	case f.has("start_lost"):
		return met(supporting, "It removes the start codon, and another may serve.")
	case t == nil || len(t.Exons) == 0 || t.Coding == genome.Span{}:
		return notAssessed("The gene's exons are not known on this file's assembly, so its effect on the transcript cannot be told.")
	}
	span := genome.Span{Start: int32(v.Position), End: int32(v.LastBase())}
	exon, distance := t.NearestExon(span)
	const spliceSite = 2
	skips := f.has("exon_loss") || !f.has("stop_gained", "frameshift")
	if f.has("exon_loss") && distance > 0 || distance > spliceSite {
		return notAssessed("It lies outside the exons of the gene's main transcript, so it may not affect the protein that matters.")
	}
	if skips && !f.has("exon_loss") {
		span = t.Exons[exon]
	}
	lost := codingBases(t, span)
	switch {
	case skips && lost == 0:
		return notAssessed("The exon that it affects is not translated.")
	case skips && lost%3 == 0:
		return byShareLost(t, lost, "Losing the exon keeps the reading frame")
	case escapesDecay(t, span):
		return byShareLost(t, codingBases(t, downstream(t, span)), "It is too near the end for nonsense-mediated decay")
	}
	return met(veryStrong, "It is predicted to cause nonsense-mediated decay.")
}

func byShareLost(t *genome.Transcript, lost int32, cause string) result {
	if 10*lost > codingBases(t, t.Coding) {
		return met(strong, "%s, and it removes over a tenth of the protein.", cause)
	}
	return met(moderate, "%s, and it removes a tenth of the protein or less.", cause)
}

// downstream runs from a span's first transcribed base to the transcript's end.
func downstream(t *genome.Transcript, span genome.Span) genome.Span {
	if t.Reverse {
		return genome.Span{Start: t.Exons[0].Start, End: span.End}
	}
	return genome.Span{Start: span.Start, End: t.Exons[len(t.Exons)-1].End}
}

// escapesDecay is true of a change that reaches the last exon, or the last 50 bases of the one before.
func escapesDecay(t *genome.Transcript, span genome.Span) bool {
	const margin = 50
	earlier, after := t.Exons[:len(t.Exons)-1], genome.Span{Start: span.End + 1, End: t.Exons[len(t.Exons)-1].End}
	if t.Reverse {
		earlier, after = t.Exons[1:], genome.Span{Start: t.Exons[0].Start, End: span.Start - 1}
	}
	return basesIn(earlier, after) < margin
}

func codingBases(t *genome.Transcript, span genome.Span) int32 {
	return basesIn(t.Exons, genome.Span{Start: max(span.Start, t.Coding.Start), End: min(span.End, t.Coding.End)})
}

func basesIn(exons []genome.Span, span genome.Span) (count int32) {
	for _, exon := range exons {
		count += max(0, min(exon.End, span.End)-max(exon.Start, span.Start)+1)
	}
	return count
}
