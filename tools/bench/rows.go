package main

import (
	"fmt"
	"path/filepath"
)

const (
	fanconi      = "ORPHA:84"
	overBaseline = ", over " + baselineCommit
)

// sciPy times the bare walk on the shipped network, from a disease and its genes.
func (l *lab) sciPy() (milliseconds float64) {
	folder := l.once("export", func(path string) { l.output(now.command(), "export", "--out", path) })
	must(fmt.Sscan(string(l.output(l.python, "-B", "tools/bench/scipy_walk.py", folder, fanconi)), &milliseconds))
	return milliseconds
}

func ranking(query object) call {
	return call{Op: "rank", Args: object{"query": query, "view": object{"limit": 1}}}
}

func times(outcomes []outcome) (all []float64) {
	for _, o := range outcomes {
		all = append(all, o.Time)
	}
	return all
}

// queries are all different, so that no cache answers them. The first of each kind only warm the engine.
func (l *lab) queries() (figures []figure) {
	const warming, counted = 15, 31
	kinds := []struct {
		work, key, method string
		target            float64
	}{
		{"The papers' walk to 1e-6 (RWRH)", "diseases", "rwrh", 0.5},
		{"A default query: a disease", "diseases", "rwrb", 0.6},
		{"A default query: 20 genes", "genes", "rwrb", 0.4},
		{"A default query: a patient", "terms", "rwrb", 0.8},
	}
	random := seeded(0)
	var calls []call
	for _, kind := range kinds {
		for range warming + counted {
			calls = append(calls, ranking(object{kind.key: l.entries(random, kind.key), "method": kind.method}))
		}
	}
	walk, all := l.sciPy(), times(l.browser.calls(now.site(), calls...))
	for i, kind := range kinds {
		value := median(all[i*(warming+counted)+warming:][:counted])
		figures = append(figures, figure{work: kind.work + ", over SciPy's walk", value: value, baseline: walk, target: kind.target})
	}
	return figures
}

func (l *lab) timeBatch(count int) float64 {
	return l.timed(now.command(), "rank", "--top", "10", "--batch", l.batch(count))
}

func (l *lab) batches() []figure {
	const few, many = 90, 690
	more := (l.timeBatch(many) - l.timeBatch(few)) / (many - few)
	return []figure{{work: "One more query in a native batch, over SciPy's walk", value: more, baseline: l.sciPy(), target: 0.13}}
}

func (l *lab) links() []figure {
	const fragment = "#disease=" + fanconi
	v, old := l.browser.visit(now.site(), fragment), l.browser.visit(l.baseline().site(), fragment)
	return []figure{
		{work: "A link to its painted table at 10 Mbit/s" + overBaseline, value: v.First, baseline: old.First},
		{work: "Transferred by then" + overBaseline, value: v.Transferred, baseline: old.Transferred, unit: "MB", target: 1},
		{work: "The same link, stored" + overBaseline, value: v.Cached, baseline: old.Cached, target: 0.6},
		{work: "The first key in the search box" + overBaseline, value: v.Key, baseline: old.Key},
		{work: "The first explanation" + overBaseline, value: v.Explanation, baseline: old.Explanation},
	}
}

// sixLayers is not the default recipe, whose network is shipped.
var sixLayers = object{
	"weights": object{"bp": 3, "mf": 0.5, "cc": 1.5, "seq": 0.5, "pfam": 0.3, "lit": 6},
	"direct":  0.8, "k": 50, "rounds": 2, "rule": "neighbours", "neighbours": 60,
}

// refusions asks for the layers' overlap first, which loads them.
func (l *lab) refusions() []figure {
	fuse := func(b build) outcome {
		return l.browser.calls(b.site(), call{Op: "overlap", Args: object{}}, call{Op: "fuse", Args: sixLayers})[1]
	}
	o, old := fuse(now), fuse(l.baseline())
	return []figure{
		{work: "Refusion in Chromium" + overBaseline, value: o.Time, baseline: old.Time, target: 1.2},
		{work: "Its memory in all" + overBaseline, value: o.allMemory(), baseline: old.allMemory(), unit: "MB"},
	}
}

func reading(path string) call {
	return call{Op: "read", Args: object{"name": filepath.Base(path)}, Files: []string{path}}
}

// variants times the whole command, and in the page the reading, once a small file has loaded what it needs.
func (l *lab) variants() []figure {
	path := l.vcf
	if path == "" {
		path = l.annotatedVCF(500_000)
	}
	view := l.timed("bcftools", "view", path)
	native := l.timed(now.command(), "rank", "--disease", fanconi, "--candidates", path)
	filtering := func(frequency float64) call {
		exome := object{"files": []string{"LAST_VCF"}, "sample": "LAST_SAMPLE", "filter": object{"maxFrequency": frequency}}
		return ranking(object{"diseases": []string{fanconi}, "exome": exome})
	}
	page := times(l.browser.calls(now.site(), reading(l.annotatedVCF(500)), reading(path), filtering(0.001), filtering(0.0005)))
	return []figure{
		{work: "An annotated VCF in the command, over `bcftools view`", value: native, baseline: view, target: 0.52},
		{work: "An annotated VCF in Chromium, over `bcftools view`", value: page[1], baseline: view, target: 1.92},
		{work: "Ranking it with another filter, over reading it", value: page[3], baseline: page[1], target: 0.1},
	}
}
