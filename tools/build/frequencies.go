package build

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/format/frequency"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
	"phenoweave/core/variant"
	"phenoweave/tools/sources"
)

func init() { derivations = append(derivations, (*joined).addFrequencies) }

// A visitor downloads these with their first VCF, so only what can change a ranking is kept: the alleles in and
// beside exons that are common enough to count against a variant, or that two submitters call benign.
const (
	leastFrequency = 0.001
	exonReach      = 20
	leastStars     = 2
)

// exome gathers alleles on one assembly.
type exome struct {
	assembly    string
	genes       *genome.Map
	transcripts []genome.Transcript
	alleles     []dataset.AlleleFrequency
}

// addFrequencies takes the user's files, and ClinVar's. What is on GRCh38 also serves GRCh37, where it can be moved.
func (j *joined) addFrequencies(ctx context.Context, contents *dataset.Contents) error {
	var exomes []*exome
	for _, assembly := range []string{genome.GRCh38, genome.GRCh37} {
		// Without exons, whole genes stand in for them.
		transcripts, _ := dataset.Exons(assembly).Load(ctx, contents.Source())
		exomes = append(exomes, &exome{assembly: assembly, genes: genome.NewMap(j.catalog, assembly), transcripts: transcripts})
	}
	on38, on37 := exomes[0], exomes[1]
	for _, path := range j.options.Frequencies {
		if err := readFrequencies(ctx, path, exomes); err != nil {
			return err
		}
	}
	if path := j.paths[sources.ClinVarFile]; path != "" {
		if err := readFrequencies(ctx, path, exomes[:1]); err != nil {
			return err
		}
	}
	for _, a := range on38.alleles {
		if a.Position = j.lift.position(a.Chromosome, a.Position); a.Position > 0 {
			on37.alleles = append(on37.alleles, a)
		}
	}
	for _, e := range exomes {
		if e.merge(); len(e.alleles) > dataset.MostFrequencies {
			return api.Errorf(api.TooLarge, "a bundle may have the frequencies of %s alleles at most",
				wording.Thousands(dataset.MostFrequencies))
		} else if len(e.alleles) > 0 {
			dataset.Frequencies(e.assembly).Put(contents, e.alleles)
			j.report.note("Kept %s on %s, as common or benign.", wording.Count(len(e.alleles), "allele"), e.assembly)
		}
	}
	return nil
}

// readFrequencies adds a file's alleles to the exome of its assembly. Unless it names one, that is the one whose exons it fits.
func readFrequencies(ctx context.Context, path string, exomes []*exome) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	name := filepath.Base(path)
	table, err := frequency.Open(ctx, name, file)
	if err != nil {
		return err
	}
	if stated := variant.StatedAssembly(table.Header); stated != "" && len(exomes) > 1 {
		if exomes = slices.DeleteFunc(slices.Clone(exomes), func(e *exome) bool { return e.assembly != stated }); len(exomes) == 0 {
			return api.Errorf(api.BadInput, "%s is on %s: frequencies must be on GRCh37 or GRCh38", name, stated)
		}
	}
	found := make([][]dataset.AlleleFrequency, len(exomes))
	err = table.Each(func(row *frequency.Row) {
		a, isWanted := alleleFrequency(row, table.Facts())
		for i, e := range exomes {
			if isWanted && e.holds(a) {
				found[i] = append(found[i], a)
			}
		}
	})
	if err != nil {
		return err
	}
	const margin = 3
	for i, e := range exomes {
		if len(exomes) == 1 || len(found[i]) > margin*len(found[1-i]) {
			e.alleles = append(e.alleles, found[i]...)
			return nil
		}
	}
	return api.Errorf(api.BadInput,
		"%s names no assembly, and its positions do not show one: start it with ##reference=GRCh38 or GRCh37", name)
}

func alleleFrequency(row *frequency.Row, facts frequency.Facts) (a dataset.AlleleFrequency, isWanted bool) {
	if verdict := facts.ClinVar; verdict.Stars >= leastStars || verdict.Stars == vcf.Unknown {
		a.Benign, a.LikelyBenign = verdict.Significance.String() == "benign", verdict.Significance.String() == "likely benign"
	}
	if facts.Highest >= leastFrequency {
		// Three digits are plenty, and compress well.
		a.Frequency = float32(wording.Round(facts.Highest, 3))
	}
	if a == (dataset.AlleleFrequency{}) || row.Position == 0 {
		return a, false
	}
	a.Position, a.Ref, a.Alt = int32(row.Position), string(row.Ref), string(row.Alt)
	a.Chromosome, isWanted = genome.Chromosome(string(row.Chromosome))
	return a, isWanted
}

func (e *exome) holds(a dataset.AlleleFrequency) bool {
	span := genome.Span{Start: a.Position, End: a.Position + int32(len(a.Ref))}
	around := catalog.Locus{Chromosome: a.Chromosome, Start: int(span.Start), End: int(span.End)}
	return slices.ContainsFunc(e.genes.GenesAt(around), func(gene int32) bool {
		if int(gene) >= len(e.transcripts) || len(e.transcripts[gene].Exons) == 0 {
			return true
		}
		_, distance := e.transcripts[gene].NearestExon(span)
		return distance <= exonReach
	})
}

// merge sorts the alleles, and makes one of those that several files have.
func (e *exome) merge() {
	slices.SortFunc(e.alleles, dataset.CompareFrequencies)
	merged := e.alleles[:0]
	for _, a := range e.alleles {
		if len(merged) == 0 || dataset.CompareFrequencies(merged[len(merged)-1], a) != 0 {
			merged = append(merged, a)
			continue
		}
		last := &merged[len(merged)-1]
		last.Frequency = max(last.Frequency, a.Frequency)
		last.Benign, last.LikelyBenign = last.Benign || a.Benign, last.LikelyBenign || a.LikelyBenign
	}
	e.alleles = merged
}
