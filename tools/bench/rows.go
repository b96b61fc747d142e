package main

import (
	"fmt"
	"path/filepath"
	"strings"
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

func (l *lab) walks() []figure {
	folder := l.once("walk", func(folder string) {
		l.output("env", "GOOS=js", "GOARCH=wasm", "go", "build", "-o", filepath.Join(folder, "main.wasm"), "./tools/bench/walk")
	})
	value := l.browser.program(folder, fanconi)
	return []figure{{work: "The papers' walk to 1e-6 in Chromium, over SciPy's", value: value, baseline: l.sciPy(), target: 0.5}}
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
		{"A query of the papers' RWRH", "diseases", "rwrh", 0},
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

const link = "#disease=" + fanconi

func (l *lab) visits() []figure {
	v, old := l.browser.visit(now.site(), link), l.browser.visit(l.baseline().site(), link)
	return []figure{
		{work: "A link to its painted table at 10 Mbit/s" + overBaseline, value: v.First, baseline: old.First},
		{work: "Transferred by then" + overBaseline, value: v.Transferred, baseline: old.Transferred, unit: "MB", target: 1},
		{work: "The first key in the search box" + overBaseline, value: v.Key, baseline: old.Key},
		{work: "The first explanation" + overBaseline, value: v.Explanation, baseline: old.Explanation},
	}
}

func (l *lab) links() []figure {
	stored, old := l.browser.stored(now.site(), link), l.browser.stored(l.baseline().site(), link)
	return []figure{{work: "A stored link to its painted table" + overBaseline, value: stored, baseline: old, target: 0.6}}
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

func (l *lab) workOnCase(marks int, files ...string) map[string]float64 {
	return l.browser.workOnCase(marks, append([]string{l.annotatedVCF(5000)}, files...)...)
}

// variants times the whole command, and in the page the reading, once a small file has loaded what it needs.
func (l *lab) variants() []figure {
	files := strings.Split(l.vcf, ",")
	if l.vcf == "" {
		files = []string{l.annotatedVCF(500_000)}
	}
	args := []string{"rank", "--disease", fanconi}
	for _, file := range files {
		args = append(args, "--candidates", file)
	}
	view, native, page := l.timed("bcftools", "view", files[0]), l.timed(now.command(), args...), l.workOnCase(100, files...)
	figures := []figure{
		{work: "A VCF in the command, over `bcftools view`", value: native, baseline: view, target: 0.52},
		{work: "A VCF in Chromium, over `bcftools view`", value: page["read"], baseline: view, target: 1.92},
		{work: "Ranking it with another filter, over reading it", value: page["filter"], baseline: page["read"], target: 0.1},
	}
	for _, step := range caseSteps {
		figures = append(figures, figure{work: step.work + ", over reading it", value: page[step.key], baseline: page["read"]})
	}
	return figures
}

// caseSteps are the other steps of web/bench/case.js.
var caseSteps = []struct{ key, work string }{
	{"open", "Opening a VCF until it is ranked"},
	{"sign", "Ranking with one more sign"},
	{"mode", "Ranking under a mode of inheritance"},
	{"note", "A note on a marked gene"},
	{"shortlist", "The shortlist"},
	{"report", "The report"},
	{"save", "Saving"},
	{"reopen", "Opening what was saved"},
}
