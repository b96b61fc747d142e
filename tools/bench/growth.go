package main

import (
	"fmt"
	"slices"
	"strings"
)

// growth runs each feature at its usual size and at ten times that, in Chromium but for the batch.
// A first run, a little larger than usual, loads what the feature needs.
func (l *lab) growth() (figures []figure) {
	s := l.pool
	genes := func(count int) object { return object{"genes": some(seeded(count), s.diseaseGenes, count)} }
	patient := func(count int) object { return object{"terms": l.terms(count)} }
	alone := object{"weights": object{"upload": 1}, "direct": 0, "k": 20, "rounds": 2, "rule": "neighbours", "neighbours": 30}
	for _, feature := range []struct {
		name  string
		usual int
		calls func(size int) []call
	}{
		{"seed genes", 20, func(n int) []call { return []call{ranking(genes(n))} }},
		{"phenotype terms", 10, func(n int) []call { return []call{ranking(patient(n))} }},
		{"terms, for diseases", 10, func(n int) []call { return []call{{Op: "diseases", Args: object{"query": patient(n), "limit": 20}}} }},
		{"candidate names", 5000, func(n int) []call {
			return []call{ranking(object{"diseases": []string{fanconi}, "candidates": l.names(n)})}
		}},
		{"seeds, for trust", 50, func(n int) []call { return []call{{Op: "trust", Args: genes(n)}} }},
		{"genes, for enrichment", 50, func(n int) []call { return []call{{Op: "enrich", Args: object{"query": genes(n)}}} }},
		{"loci", 10, func(n int) []call { return []call{{Op: "loci", Args: object{"query": l.loci(n)}}} }},
		{"sentences of a letter", 40, func(n int) []call { return []call{{Op: "extract", Args: object{"text": l.letter(n)}}} }},
		{"tenths of a network, added and fused", 1, func(n int) []call {
			return []call{{Op: "addLayer", Args: object{"name": "edges.tsv"}, Files: []string{l.edges(n)}}, {Op: "fuse", Args: alone}}
		}},
	} {
		var calls []call
		for _, size := range []int{feature.usual + 1, feature.usual, 10 * feature.usual} {
			calls = append(calls, feature.calls(size)...)
		}
		outcomes, each := l.browser.calls(now.site(), calls...), len(calls)/3
		usual, large := together(outcomes[each:2*each]), together(outcomes[2*each:])
		work := fmt.Sprintf("%d over %d %s", 10*feature.usual, feature.usual, feature.name)
		figures = append(figures,
			figure{work: work, value: large.Time, baseline: usual.Time, target: 10},
			figure{work: work + ": memory", value: large.Memory, baseline: usual.Memory, unit: "MB"})
	}
	figures = slices.Concat(figures, l.caseGrowth(), l.cohortGrowth())
	return append(figures, figure{work: "6900 over 690 queries in a native batch", value: l.timeBatch(6900), baseline: l.timeBatch(690), target: 10})
}

func (l *lab) caseGrowth() (figures []figure) {
	const sizes = "500000 over 50000 records, and 100 over 10 marks: "
	usual, large := l.workOnCase(10, l.annotatedVCF(50_000)), l.workOnCase(100, l.annotatedVCF(500_000))
	for _, step := range caseSteps {
		figures = append(figures, figure{work: sizes + strings.ToLower(step.work[:1]) + step.work[1:], value: large[step.key], baseline: usual[step.key], target: 10})
	}
	return append(figures, figure{work: sizes + "memory", value: large["memory"], baseline: usual["memory"], unit: "MB"})
}

func together(outcomes []outcome) (sum outcome) {
	for _, o := range outcomes {
		sum.Time, sum.Memory = sum.Time+o.Time, o.allMemory()
	}
	return sum
}

// features draws the terms of diseases, so that common ones come up more often.
func (l *lab) features(count int) (terms []int32) {
	for random := seeded(count); len(terms) < count; {
		if features := l.catalog.Diseases[random.IntN(len(l.catalog.Diseases))].Features; len(features) > 0 {
			terms = append(terms, features[random.IntN(len(features))].Term)
		}
	}
	return terms
}

func (l *lab) terms(count int) (ids []string) {
	for _, term := range l.features(count) {
		ids = append(ids, l.catalog.Terms[term].ID)
	}
	return ids
}

func (l *lab) letter(sentences int) string {
	var text strings.Builder
	for _, term := range l.features(sentences) {
		fmt.Fprintf(&text, "On review in clinic she was found to have %s. ", strings.ToLower(l.catalog.Terms[term].Name))
	}
	return text.String()
}

func (l *lab) loci(count int) object {
	var regions []string
	for random := seeded(count); len(regions) < count; {
		if loci := l.catalog.Genes[random.IntN(len(l.catalog.Genes))].Loci; len(loci) > 0 && loci[0].Chromosome != "MT" {
			regions = append(regions, fmt.Sprintf("chr%s:%d-%d", loci[0].Chromosome, max(1, loci[0].End-1_000_000), loci[0].End))
		}
	}
	return object{"diseases": []string{fanconi}, "regions": regions, "assembly": l.catalog.Assembly}
}
