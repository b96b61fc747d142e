package loci

import (
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/scoring"
)

const (
	mostSupport = 3
	// leastShare of a gene's walk must come from a source for it to be named.
	leastShare = 0.05
)

// Method describes the default method when loci are all that it starts from.
func Method(info api.MethodInfo) api.MethodInfo {
	info.Meaning = "The chance is that this is the gene of its own locus, if one of that locus's ranked genes is. It rests on " +
		"the distance from the lead, on a random walk from the other loci's nearest genes, and on the gene's number of papers."
	info.Detail = "Each locus was ranked by itself, with the walk starting at the genes nearest the leads of the loci that did " +
		"not overlap it. A fitted conditional logit model weighed the walk with each gene's distance from the lead and its " +
		"number of papers."
	info.Parameters = Fitted().Version
	return info
}

// Meaning says how to read the loci's ranks and chances.
func (s *Study) Meaning() string {
	text := "A locus always has a best gene, even when none is the cause."
	for _, sentence := range []struct {
		holds func(l *Locus) bool
		text  string
	}{
		{func(l *Locus) bool { return l.HasChances }, "Chances assume that the locus holds the gene."},
		{func(l *Locus) bool { return len(l.Known) > 0 }, "A known gene is the likelier cause, so its locus has no chances."},
		{func(l *Locus) bool { return l.weights.Papers != 0 }, "Ranks weigh distance, the network and papers."},
		{func(l *Locus) bool { return l.Lead > 0 && l.weights == Weights{} }, "This method does not score distance."},
	} {
		if slices.ContainsFunc(s.Loci, sentence.holds) {
			text += " " + sentence.text
		}
	}
	return text
}

// Notes say what loci that were ranked from each other rest on.
func (s *Study) Notes() []string {
	var alone []string
	for _, l := range s.Loci {
		if l.steps == 0 && len(l.Candidates) > 0 {
			alone = append(alone, l.Label)
		}
	}
	if !slices.ContainsFunc(s.Loci, func(l *Locus) bool { return l.steps > 0 }) {
		return []string{"With no disease, known gene or separate locus to go by, genes are ranked by distance alone."}
	}
	notes := []string{"With no disease or known gene, each locus is ranked from the others, as loci of one trait."}
	if len(alone) > 0 {
		notes = append(notes, "These overlap all the others, so only distance ranks their genes: "+wording.Examples(alone)+".")
	}
	return notes
}

// support names the sources that gave a gene most of its walk.
func (s *Study) support(l *Locus, gene int32) (support []api.LocusSupport) {
	start, sources := s.start(l)
	origins, given := s.walk.Origins(gene, l.steps), make([]float32, len(start))
	var total float32
	for i, p := range start {
		given[i] = p.Mass * origins[p.Node]
		total += given[i]
	}
	for range mostSupport {
		i := slices.Index(given, slices.Max(given))
		if given[i] <= leastShare*total {
			break
		}
		symbol, share := s.catalog.Genes[start[i].Node].Symbol, float64(given[i]/total)
		support, given[i] = append(support, api.LocusSupport{Gene: symbol, Locus: sources[i].Label, Share: share}), 0
	}
	return support
}

// Source names a gene that a walk started from, with the first locus that it stands for.
func (s *Study) Source(gene int32) string {
	at := slices.IndexFunc(s.seeds, func(from seed) bool { return from.gene == gene })
	return s.catalog.Genes[gene].Symbol + " in " + s.Loci[s.seeds[at].at].Label
}

// standing is a candidate in the locus that gives it its best chance.
type standing struct {
	locus *Locus
	Gene
}

// Scores pools loci that were ranked from each other. A gene's score is its chance in its locus.
func (s *Study) Scores() *scoring.Scores {
	chances, best := make([]float32, len(s.catalog.Genes)), map[int32]standing{}
	for _, l := range s.Loci {
		for _, gene := range l.Candidates {
			if gene.Score > chances[gene.Number] {
				chances[gene.Number], best[gene.Number] = gene.Score, standing{l, gene}
			}
		}
	}
	scores := scoring.NewScores(chances, 0)
	scores.Sources = func(gene int32) ([]scoring.Part, []scoring.Path) { return s.split(best[gene]) }
	scores.Terms = func(gene int32) []api.Term { return s.terms(best[gene]) }
	return scores
}

// split divides a gene's chance as its walk divides.
func (s *Study) split(g standing) ([]scoring.Part, []scoring.Path) {
	if g.locus == nil || g.locus.steps == 0 {
		return nil, nil
	}
	start, _ := s.start(g.locus)
	parts, paths := scoring.SplitWalk(s.walk, g.locus.steps, start, g.Number, 1)
	var walked float64
	for _, part := range parts {
		walked += part.Score
	}
	if walked == 0 {
		return nil, nil
	}
	for i := range parts {
		parts[i].Score *= float64(g.Score) / walked
	}
	for i := range paths {
		paths[i].Score *= float64(g.Score) / walked
	}
	return parts, paths
}

// terms set a gene against the typical one of its locus.
func (s *Study) terms(g standing) (terms []api.Term) {
	l := g.locus
	if l == nil {
		return nil
	}
	add := func(name, label string, w Weights, detail string) {
		terms = append(terms, api.Term{Name: name, Label: label, Detail: detail, LogOdds: g.overTypical(w)})
	}
	if l.Lead > 0 {
		add("distance", "Distance from the lead", Weights{Distance: l.weights.Distance}, distanceText(g))
	}
	if l.steps > 0 {
		add("loci", "The other loci", Weights{Network: l.weights.Network}, s.walkText(g))
		papers := wording.Count(s.catalog.Genes[g.Number].Papers, "paper")
		add("papers", "Papers", Weights{Papers: l.weights.Papers}, "It is named in "+papers+".")
	}
	return terms
}

// overTypical is the gene's log odds less the mean of its locus's.
func (g standing) overTypical(w Weights) float64 {
	logOdds := w.LogOdds(g.Evidence)
	for _, other := range g.locus.Candidates {
		logOdds -= w.LogOdds(other.Evidence) / float64(len(g.locus.Candidates))
	}
	return logOdds
}

func distanceText(g standing) string {
	if g.Distance == 0 {
		return "It spans the lead of " + g.locus.Label + "."
	}
	return fmt.Sprintf("It lies %s from the lead of %s.", wording.Count(g.Distance, "base"), g.locus.Label)
}

func (s *Study) walkText(g standing) string {
	text := fmt.Sprintf("The walk from them ranks it %s in the genome.", wording.Thousands(g.GenomeRank))
	if support := supportText(s.support(g.locus, g.Number)); support != "" {
		text += " Most comes from " + support + "."
	}
	return text
}

func supportText(support []api.LocusSupport) string {
	var texts []string
	for _, s := range support {
		texts = append(texts, fmt.Sprintf("%s in %s, %.0f%%", s.Gene, s.Locus, 100*s.Share))
	}
	return strings.Join(texts, "; ")
}
