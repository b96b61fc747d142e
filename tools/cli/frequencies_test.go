package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// Each patient has a stop in FBN1 that the table calls common, and a variant of their own in TTN. The VCF of c is on GRCh37.
func patientsAndTable(t *testing.T) (batch, table string) {
	t.Helper()
	rows := "id\thpo\tvcf\n"
	for i, id := range []string{"a", "b", "c"} {
		text := fmt.Sprintf("##fileformat=VCFv4.2\n##reference=GRCh%d\n#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT %s\n"+
			"chr15 48500000 . G A . . BCSQ=stop_gained|FBN1 GT 0/1\nchr2 17860000%d . G A . . BCSQ=missense|TTN GT 0/1\n", 38-i/2, id, i)
		rows += id + "\t" + marfanSigns + "\t" + saved(t, id+".vcf", strings.ReplaceAll(text, " ", "\t")) + "\n"
	}
	return saved(t, "batch.tsv", rows), saved(t, "lab.csv", "# hg38\nchr,pos,ref,alt,AF\n15,48500000,G,A,0.2\n")
}

func TestFrequenciesThatOnePatientCannotTakeSpareTheOthers(t *testing.T) {
	batch, table := patientsAndTable(t)
	for _, command := range []string{"rank", "cohort"} {
		stdout, stderr, err := run(t, command, "--batch", batch, "--frequencies", table, "--format", "tsv")
		if err == nil || !strings.Contains(stderr, filepath.Base(table)+" is on GRCh38 and ") {
			t.Errorf("%s gives %v, and says %s", command, err, stderr)
		}
		if strings.Contains(stdout, "FBN1") || strings.Count(stdout, "\tTTN\t") != 2 {
			t.Errorf("%s prints %s", command, stdout)
		}
	}
}
