package genotype

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
	"phenoweave/core/internal/lists"
)

// genomeScan is what the family's calls show along the autosomes.
type genomeScan struct {
	// runs are the patient's runs of homozygosity, and inRuns their part of the autosomes.
	runs     []segment
	inRuns   float64
	disomies []disomy
}

// A disomy is the part of a chromosome in which the patient has nothing from one parent.
type disomy struct {
	missing  parent
	segments []segment
}

const (
	autosomes     = 22
	autosomeBases = 2.88e9
)

// The doses of api.VCF.
const (
	noCopy = iota
	oneCopy
	twoCopies
)

// runFinder goes by the sites where the patient has an allele, which are all that a file of one person shows.
// Four in ten of them are homozygous, and in a run all but the errors.
var runFinder = segmenter{leastScore: 18, leastBases: 3_000_000, score: func(doses []int8) float64 {
	switch lists.At(doses, 0) {
	case twoCopies:
		return math.Log(0.98 / 0.4)
	case oneCopy:
		return math.Log(0.02 / 0.6)
	}
	return 0
}}

// lossFinder goes by the sites where a parent is homozygous. A child who has nothing from that parent is
// homozygous for the other allele at about one in seven, and otherwise only by error.
func lossFinder(p parent) segmenter {
	return segmenter{leastScore: 25, leastBases: 3_000_000, score: func(doses []int8) float64 {
		own, theirs := lists.At(doses, 0), lists.At(doses, p.sample)
		switch {
		case own < noCopy || theirs < noCopy || theirs == oneCopy || own == noCopy && theirs == noCopy:
			return 0
		case own+theirs == twoCopies:
			return math.Log(0.15 / 0.005)
		}
		return math.Log(0.85 / 0.995)
	}}
}

func scanGenome(v *api.VCF, f *family) *genomeScan {
	scan := &genomeScan{}
	if hasBothZygosities(v) {
		runs := runFinder.find(v)
		scan.runs = slices.Concat(runs[:]...)
	}
	for _, p := range f.parents {
		if p.sample < 0 || sharingOf(f.checks, 0, p.sample).contradiction() != "" {
			continue
		}
		for _, segments := range lossFinder(p).find(v) {
			if len(segments) > 0 {
				scan.disomies = append(scan.disomies, disomy{p, segments})
			}
		}
	}
	scan.inRuns = float64(totalBases(scan.runs)) / autosomeBases
	return scan
}

// hasBothZygosities is false for a file that was filtered to its homozygous calls.
func hasBothZygosities(v *api.VCF) bool {
	var counts [twoCopies + 1]int
	for _, sites := range v.Sites {
		for _, site := range sites {
			counts[max(noCopy, lists.At(v.Doses[site.Doses], 0))]++
		}
	}
	return 4*counts[oneCopy] > counts[twoCopies]
}

func totalBases(segments []segment) (bases int) {
	for _, s := range segments {
		bases += s.bases()
	}
	return bases
}

func anyHolds(segments []segment, v *api.Variant) bool {
	if len(segments) == 0 {
		return false
	}
	chromosome, _ := genome.Chromosome(v.Chromosome)
	return slices.ContainsFunc(segments, func(s segment) bool { return s.holds(chromosome, v.Position) })
}

func (g *genomeScan) isAutozygous(v *api.Variant) bool { return anyHolds(g.runs, v) }

func (g *genomeScan) isDisomic(v *api.Variant) bool {
	return slices.ContainsFunc(g.disomies, func(d disomy) bool { return anyHolds([]segment{d.span()}, v) })
}

// span goes from the first segment to the last.
func (d disomy) span() segment {
	span := d.segments[0]
	for _, s := range d.segments[1:] {
		span.end, span.sites = s.end, span.sites+s.sites
	}
	return span
}

func (e *Evidence) findings() (findings []api.Finding) {
	for _, text := range e.parentage() {
		findings = append(findings, api.Finding{Kind: api.Parentage, Text: text})
	}
	for _, d := range e.genome.disomies {
		findings = append(findings, api.Finding{Kind: api.Disomy, Text: e.disomyText(d), Regions: e.regions([]segment{d.span()})})
	}
	// Most people have a short run or two, from ancestors long ago.
	const leastNamed = 10_000_000
	if runs := e.genome.runs; totalBases(runs) >= leastNamed {
		findings = append(findings, api.Finding{Kind: api.Homozygosity, Text: e.genome.runsText(), Regions: e.regions(runs)})
	}
	return findings
}

func (e *Evidence) regions(segments []segment) (regions []string) {
	for _, s := range segments {
		regions = append(regions, strings.TrimSpace(fmt.Sprintf("chr%s:%d-%d %s", s.chromosome, s.start, s.end, e.vcf.Assembly)))
	}
	return regions
}

func megabases(bases int) string { return wording.TwoDigits(float64(bases)/1e6) + " Mb" }

// overlap counts the bases of a span that lie in runs.
func (g *genomeScan) overlap(span segment) (bases int) {
	for _, run := range g.runs {
		if run.chromosome == span.chromosome {
			bases += max(0, min(run.end, span.end)-max(run.start, span.start))
		}
	}
	return bases
}

func (e *Evidence) disomyText(d disomy) string {
	span, side := d.span(), "Maternal"
	if d.missing.role == api.MotherRole {
		side = "Paternal"
	}
	kind := "Much of it is heterozygous, so it is no deletion."
	if 10*e.genome.overlap(span) > 8*span.bases() {
		kind = "It is homozygous, so a deletion of the " + d.missing.role + "'s copy would look the same."
	}
	return fmt.Sprintf("%s uniparental disomy of chromosome %s is likely: at %s over %s, the patient has no allele of the %s. %s "+
		"It can cause disease by imprinting, or by making a recessive allele homozygous. Confirm it by another test.",
		side, span.chromosome, wording.Count(span.sites, "site"), megabases(span.bases()), d.missing.role, kind)
}

func (g *genomeScan) runsText() string {
	longest := slices.MaxFunc(g.runs, func(a, b segment) int { return cmp.Compare(a.bases(), b.bases()) })
	total := totalBases(g.runs)
	text := fmt.Sprintf("The patient is homozygous over %s in %s, or %s of the autosomes. The longest is %s, on chromosome %s.",
		megabases(total), wording.Count(len(g.runs), "run"), wording.Percent(g.inRuns), megabases(longest.bases()), longest.chromosome)
	onOne := g.overlap(segment{chromosome: longest.chromosome, end: math.MaxInt32})
	const leastDisomy, secondCousins = 20_000_000, 1.0 / 64
	switch {
	case onOne >= leastDisomy && 4*onOne > 3*total:
		return text + " Nearly all is on that chromosome, as in uniparental disomy or a deletion."
	case g.inRuns >= secondCousins:
		return text + " That suggests related parents: a child of second cousins has about 1.6%, and of first cousins 6%."
	}
	return text
}
