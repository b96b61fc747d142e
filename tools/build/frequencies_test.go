package build

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phenoweave/bundle"
	"phenoweave/core/dataset"
	"phenoweave/core/genome"
	"phenoweave/tools/sources"
)

func TestBundleKeepsCommonAndBenignAllelesOfExons(t *testing.T) {
	plain, _ := built(t, Options{Sources: tinySources})
	transcript := must(dataset.Exons(genome.GRCh38).Load(t.Context(), plain.Source()))[alfa]
	chromosome, start := transcript.Chromosome, transcript.Exons[0].End-5
	row := func(position int32, rest string) string {
		return fmt.Sprintf("%s\t%d\t%s\n", chromosome, position, rest)
	}
	const twoStars = ";CLNREVSTAT=criteria_provided,_multiple_submitters,_no_conflicts"
	folder := copyOfSources(t, func(name, text string) string {
		if name == sources.ClinVarFile {
			text += row(start+2, "1\tC\tT\t.\t.\tCLNSIG=Benign;AF_EXAC=0.02"+twoStars) + row(start+3, "2\tC\tT\t.\t.\tCLNSIG=Benign;CLNREVSTAT=no_assertion")
		}
		return text
	})
	table := put(t, t.TempDir(), "lab.tsv", "# GRCh38\nchr\tpos\tref\talt\taf\n"+
		row(start+2, "C\tT\t0.01")+row(start, "C\tT\t0.25")+row(start+1, "C\tT\t0.0001")+row(start+90_000_000, "C\tT\t0.25"))
	contents, _ := built(t, Options{Sources: folder, Frequencies: []string{table}})
	out := filepath.Join(t.TempDir(), "bundle")
	if err := Write(out, contents); err != nil {
		t.Fatal(err)
	}
	opened := must(bundle.Open(t.Context(), bundle.FromFS(os.DirFS(out))))
	requireEqual(t, must(dataset.Frequencies(genome.GRCh38).Load(t.Context(), opened)), []dataset.AlleleFrequency{
		{Chromosome: chromosome, Position: start, Ref: "C", Alt: "T", Frequency: 0.25},
		{Chromosome: chromosome, Position: start + 2, Ref: "C", Alt: "T", Frequency: 0.02, Benign: true},
		{Chromosome: "1", Position: 1551, Ref: "G", Alt: "A", Benign: true},
	})

	unplaced := put(t, t.TempDir(), "lab.tsv", strings.Join([]string{"chr\tpos\tref\talt\taf", row(start+90_000_000, "C\tT\t0.25")}, "\n"))
	_, _, err := Build(t.Context(), Options{Sources: tinySources, Frequencies: []string{unplaced}})
	requireError(t, err, "lab.tsv names no assembly")
}
