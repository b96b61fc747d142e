package bed_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/format/bed"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/internal/saved"
)

// read returns no columns for a text that holds no intervals.
func read(t *testing.T, name, content string) (*bed.Columns, bed.File, error) {
	t.Helper()
	text, err := lines.Open(t.Context(), name, strings.NewReader(content))
	if err != nil {
		return nil, bed.File{}, err
	}
	columns := bed.Find(name, table.Find(text.Head(), table.Vocabulary{IsHeading: bed.IsHeading}))
	if columns == nil {
		return nil, bed.File{}, nil
	}
	file, err := columns.Read(text)
	return columns, file, err
}

func checkIntervals(t *testing.T, want string, contents ...string) {
	t.Helper()
	for _, content := range contents {
		_, file, err := read(t, "file", content)
		var got []string
		for _, i := range file.Intervals {
			got = append(got, strings.TrimSpace(fmt.Sprintf("%s:%d-%d %s", i.Chromosome, i.Start, i.End, i.Label)))
		}
		if err != nil || strings.Join(got, ", ") != want {
			t.Errorf("%q holds %q, %v; want %s", content, got, err, want)
		}
	}
}

func TestOnlyBEDCountsFromZero(t *testing.T) {
	checkIntervals(t, "15:48500001-48500100", append(saved.Forms("chr15\t48500000\t48500100\n"),
		"browser hide all\ntrack name=panel\n15 48500000 48500100", "chrom,start,end\n15,48500000.0,4.8500100E+07",
		"bin\tchrom\tchromStart\tchromEnd\n9\tchr15\t48500000\t48500100", "id,chr,start,end\na,15,48500001,48500100",
		"a\tchr15\t48500001\t48500100", "End;Start;Cytoband\n48.500.100;48.500.001;15q21.1", "chr,location\n15,48500001-48500100",
		"id,Chr,From (kb),To (kb)\na,15,48500.001,48500.1\nSizes are rough, as ever",
	)...)
}

func TestLeadPositionsOfStudies(t *testing.T) {
	checkIntervals(t, "10:112998590-112998590 rs7903146",
		"SNP\tCHR\tBP\tGENPOS\tALLELE1\tALLELE0\tP_BOLT_LMM\nrs7903146\t10\t112998590\t1.33472\tT\tC\t1.0E-50",
		"SNP\tCHR\tGENPOS\tBP\nrs7903146\t10\t1.334\t112998590",
		"CHROM GENPOS ID ALLELE0 ALLELE1 LOG10P\n10 112998590 rs7903146 C T 50",
		"#CHROM\tPOS\tID\tREF\tALT\tA1\tP\n10\t112998590\trs7903146\tC\tT\tT\t1e-50",
		"REGION\tCHR_ID\tCHR_POS\tSNPS\tP-VALUE\n10q25.2\t10\t112998590\trs7903146\t1E-50",
		"variant_id,chromosome,base_pair_location,p_value\nrs7903146,10,112998590.0,1e-50",
		"rs7903146\t10\t112998590", "1,rs7903146,10,112998590,1e-50", "chr10 112998590.0 rs7903146",
		"10\trs7903146\t112998590", "10\trs7903146\t133.4\t112998590\tT\tC", "rsid,chr,pos\nrs7903146,10.0,112998590.0",
	)
}

func TestRowsWithNoSinglePositionAreNamed(t *testing.T) {
	_, file, err := read(t, "file", "CHR_ID\tCHR_POS\tSNPS\tP\n10\t112998590\trs7903146\t0\n3;3\t12351626;12350773\trs1801282; rs1\t0\n"+
		"3 x 7\t5 x 9\trs2 x rs3\t0\n\t\tkgp100\t0\n")
	if want := []string{"rs1801282; rs1", "rs2 x rs3", "line 5"}; err != nil || len(file.Intervals) != 1 || !slices.Equal(file.Unplaced, want) {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestAllelesAreAPatientsUnlessTheyHaveStatistics(t *testing.T) {
	for content, areLeads := range map[string]bool{
		"chr,pos,ref,alt\n15,48500000,C,T": false, "chr,pos,ref,alt,P_BOLT_LMM\n15,48500000,C,T,1e-9": true,
	} {
		if columns, _, _ := read(t, "file", content); columns.AreLeads != areLeads || columns.AreVariants == areLeads {
			t.Errorf("%q has the columns %+v", content, columns)
		}
	}
}

func TestOtherNumbersAreNoIntervals(t *testing.T) {
	checkIntervals(t, "", "1\t2200\n2\t7157", "1 2200 7157\n2 672 675", "chr,length\nchr1,248956422", "chrX\t12\nchrY\t3", "FBN1\t15\t0.5")
}

func TestBadRowsNameTheirLine(t *testing.T) {
	for content, want := range map[string]string{
		"chr1\t5\t9\nchr1\t9\t5":           "line 2: a BED row needs",
		"chr1\tNA\t9\nchr1\t5\t9":          `line 1: "NA" is not a position`,
		"chr,pos\n15,4.84E+07":             `line 2: "4.84E+07" has been rounded`,
		"chr,start,size\n15,48500000,5000": "add a column of its end",
	} {
		_, _, err := read(t, "file.bed", content)
		saved.CheckError(t, err, api.BadInput, want)
	}
}
