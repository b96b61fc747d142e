package intake

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/bed"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
	"phenoweave/core/names"
)

// wantsIntervals says whether a table with coordinates is read by them, or by its column of names.
func (t *tableReader) wantsIntervals(places *bed.Columns) bool {
	switch {
	case places == nil || t.column != "":
		return false
	case bed.IsNamed(t.name), t.field == api.RegionsField, places.AreLeads && t.want == "":
		return true
	}
	return !slices.ContainsFunc(t.columns, func(c *column) bool {
		isOfGenes := geneHeadingRank(c.heading) >= geneIDs || !places.IsBED && 2*c.symbols > c.filled
		return isOfGenes && c.fitness >= geneColumn || c.kind == names.KindTerm && t.want == c.kind
	})
}

// readIntervals gives regions where the field keeps them apart, and else the genes that they overlap.
func (t *tableReader) readIntervals(text *lines.Reader, places *bed.Columns) error {
	if !t.takes(names.KindRegion) && !t.takes(names.KindGene) {
		return t.misplaced("a table of coordinates")
	}
	// A bad row is reported before the user is asked anything.
	file, err := places.Read(text)
	if err != nil {
		return err
	}
	assembly, err := t.assemblyOf(places.Hints)
	if err != nil {
		return err
	}
	// The file's own words count before the user's.
	genes, err := t.x.Genome(cmp.Or(assembly, t.assembly))
	if err != nil {
		return fmt.Errorf("%s is a BED file or a table of coordinates: %w", t.name, err)
	}
	t.Format = FormatBED
	for _, c := range t.columns {
		if patientHeading.MatchString(table.Key(c.heading)) && c.distinct > 1 {
			t.Notes = append(t.Notes, "Read the rows of all the patients in the column "+wording.Quote(c.label)+".")
		}
	}
	t.noteCount(file.OtherContigs, "interval", "Left out %s on other contigs than the chromosomes.")
	t.noteNames(file.Unplaced, "Left out %s with no single position: %s.")
	if areLoci := t.areLoci(places, file.Intervals); areLoci && len(file.Intervals) <= api.MaxRegions {
		return t.keepLoci(file.Intervals, genes)
	} else if areLoci {
		t.Notes = append(t.Notes, fmt.Sprintf("The limit is %d loci, so these became one list of their genes.", api.MaxRegions))
	}
	t.keepGenesIn(file.Intervals, genes)
	return nil
}

// areLoci reports intervals that a user may want ranked one by one. Where the user has not said what
// a file is for, a patient's variants and a panel's many exons only choose the candidates.
func (s *source) areLoci(places *bed.Columns, intervals []bed.Interval) bool {
	const mostLoci = 50
	if len(intervals) == 0 || s.want != "" {
		return len(intervals) > 0 && s.field == api.RegionsField
	}
	return !places.AreVariants && (len(intervals) <= mostLoci || intervals[0].Start == intervals[0].End)
}

func (s *source) keepLoci(loci []bed.Interval, genes *genome.Map) error {
	for _, locus := range loci {
		id := regionID(locus.Label, names.Region{Locus: locus.Locus, Assembly: genes.Assembly})
		if err := s.add(named(names.KindRegion, id)); err != nil {
			return err
		}
	}
	s.noteCount(len(loci), "interval", "Read %s on "+genes.Assembly+".")
	return nil
}

// regionID writes coordinates with their assembly, so that they mean the same in any query. Of the
// text that came with them it keeps only a variant's rs id, by which a study knows its loci.
func regionID(label string, region names.Region) string {
	locus, lead := region.Locus, ""
	if first, _, _ := strings.Cut(label, " "); strings.HasPrefix(first, "rs") && table.IsInteger(first[len("rs"):]) {
		lead = first + " "
	}
	span := fmt.Sprintf("%d-%d", locus.Start, locus.End)
	if locus.Start == locus.End {
		span = strconv.Itoa(locus.Start)
	} else if region.Lead > 0 {
		span = fmt.Sprintf("%d±%d", region.Lead, locus.End-region.Lead)
	}
	return fmt.Sprintf("%schr%s:%s (%s)", lead, locus.Chromosome, span, region.Assembly)
}

func (s *source) keepGenesIn(intervals []bed.Interval, genes *genome.Map) {
	loci, labelled := make([]catalog.Locus, len(intervals)), map[int32]bool{}
	for i, interval := range intervals {
		if loci[i] = interval.Locus; interval.Start == interval.End {
			loci[i].Start, loci[i].End = interval.Start-s.window, interval.End+s.window
		}
		if !table.IsNumeric(interval.Label) && s.x.IsGeneID(interval.Label) {
			labelled[s.x.GenesNamed(interval.Label)[0]] = true
		}
	}
	inside, seen := []string{}, map[int32]bool{}
	for _, locus := range mergeOverlaps(loci) {
		for _, gene := range genes.GenesAt(locus) {
			if !seen[gene] {
				seen[gene], inside = true, append(inside, s.x.GeneID(gene))
			}
		}
	}
	if s.want == names.KindGene && s.field != api.CandidatesField {
		for _, gene := range inside {
			s.entries = append(s.entries, named(names.KindGene, gene))
		}
	} else {
		s.Candidates = inside
	}
	var missed []string
	for gene := range labelled {
		if !seen[gene] {
			missed = append(missed, s.x.GeneID(gene))
		}
	}
	slices.Sort(missed)
	s.Notes = append(s.Notes, fmt.Sprintf("Found %s in %s on %s.",
		wording.Count(len(inside), "gene"), wording.Count(len(intervals), "interval"), genes.Assembly))
	s.noteNames(missed, "Left out %s of the fourth column, whose genes lie in no interval: %s. "+
		"Check the assembly, or choose column 4 to go by name.")
	if note := names.LeftOutNote(genes.Unplaced, "position"); note != "" {
		s.Notes = append(s.Notes, note)
	}
}

// mergeOverlaps keeps a file of many long intervals from finding each gene many times.
func mergeOverlaps(loci []catalog.Locus) []catalog.Locus {
	slices.SortFunc(loci, func(a, b catalog.Locus) int {
		return cmp.Or(cmp.Compare(a.Chromosome, b.Chromosome), cmp.Compare(a.Start, b.Start))
	})
	merged := loci[:0]
	for _, locus := range loci {
		if last := len(merged) - 1; last >= 0 && merged[last].Chromosome == locus.Chromosome && locus.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, locus.End)
		} else {
			merged = append(merged, locus)
		}
	}
	return merged
}
