package frequency_test

import (
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/format/frequency"
	"phenoweave/core/internal/saved"
)

func sites(records ...string) string {
	return "##fileformat=VCFv4.2\n" + strings.ReplaceAll("#CHROM POS ID REF ALT QUAL FILTER INFO\n"+strings.Join(records, "\n")+"\n", " ", "\t")
}

func read(t *testing.T, text string) (string, error) {
	t.Helper()
	file, err := frequency.Open(t.Context(), "f", strings.NewReader(text))
	if err != nil {
		return "", err
	}
	var rows []string
	err = file.Each(func(r *frequency.Row) {
		rows = append(rows, fmt.Sprintf("%s-%d-%s-%s %v %v", r.Chromosome, r.Position, r.Ref, r.Alt, r.Frequency, file.Facts().Highest))
	})
	return strings.Join(rows, ", "), err
}

func TestEveryFormGivesTheSameRows(t *testing.T) {
	const want = "1-1500-CT-C 0.25 0.25, X-7-A-G 0.001 0.001"
	for _, text := range []string{
		sites("1 1500 . CTT CT . . AF=0.25", "X 7 . A G,* . . DP=3;AF=1e-3,0.5"),
		sites("1 1500 . CT C . . AC=2;AN=8", "X 7 . A G . . gnomAD_AF=0.001"),
		"chrom\tpos\tref\talt\taf\n1\t1500\tCT\tC\t0.25\nX\t7\ta\tg\t1E-03\n",
		"Our exomes\nChromosome;Position;Reference;Alternate;Allele Frequency\n1;1500;CT;C;0,25\nX;7;A;G;0.1%\n",
		"gnomAD ID,Allele Count,Allele Number\n1-1500-CT-C,1,4\nX:7:A:G,1,1000\n",
		"#CHR POS REF ALT AF(%)\n1 1500 CT C 25\nX 7 A G 0.1\n",
		"chr,pos,ref,alt,freq\n1,\"1,500\",CT,C,.25\nX,7,A,G,0.001\n",
	} {
		for _, form := range saved.Forms(text) {
			if got, err := read(t, form); got != want || err != nil {
				t.Errorf("got %q, error %v, from %q", got, err, form)
			}
		}
	}
}

func TestHighestIsThatOfALargePopulation(t *testing.T) {
	got, err := read(t, sites("1 5 . C T . . AF=0.01;AF_afr=0.1;AF_asj=0.3;AN_afr=1", "1 6 . C T . . AF=."))
	if got != "1-5-C-T 0.01 0.1, 1-6-C-T -1 -1" {
		t.Errorf("got %q, error %v", got, err)
	}
}

func TestMalformedRowIsNamed(t *testing.T) {
	const table, good = "chr\tpos\tref\talt\taf\n1\t5\tC\tT\t0.1\n", "1 5 . C T . . AF=0.1"
	for text, want := range map[string]string{
		sites(good, "1 6 . C T . . AF=often"):    `line 4: the AF "often" is not a number from 0 to 1`,
		sites(good, "1 6 . C T . . AF=12"):       "line 4",
		sites(good, "1 6 . C T . . AF=NaN"):      "line 4",
		sites(good, "1 6 . C T,G . . AF=0.1"):    "one figure for each alternate allele",
		sites(good, "1 6 . C T . . AC=9;AN=4"):   "line 4",
		sites(good, "1 6 . C T . . gnomAD_AF=x"): "line 4",
		sites(good, "1 six . C T . . AF=0.1"):    "line 4: the position",
		sites("1 5 . C T . . DP=3"):              "has no allele frequencies",
		table + "1\t6\tC\tT\t12\n":               `line 3: "12" is not a frequency from 0 to 1`,
		table + "1\t6\tC\t-\t0.1\n":              `line 3: the allele "-"`,
		table + "1\t6\tC\n":                      "line 3",
		table + "1\t-6\tC\tT\t0.1\n":             "line 3: the position",
		"variant\taf\n1-5-C-T\t0.1\nrs5\t0.1\n":  `line 3: "rs5" is not a variant`,
		"gene\tscore\nFBN1\t3\n":                 "a table with the headings",
	} {
		_, err := read(t, text)
		saved.CheckError(t, err, api.BadInput, want)
	}
}
