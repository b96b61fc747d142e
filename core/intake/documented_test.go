package intake_test

import (
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/intake"
	"phenoweave/core/internal/saved"
)

// This file has the names and files that docs/inputs.md shows. None gets a question.

// checkIDs reads each text as the page does, into ids.
func checkIDs(t *testing.T, request api.ReadRequest, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		got, err := intake.Reader{Names: humanIndex()}.Read(t.Context(), request, strings.NewReader(text))
		if err != nil || contents(got) != want {
			t.Errorf("%.200q as %q gives %q, %v; want %q", text, request.Field, contents(got), err, want)
		}
	}
}

func TestDocumentedNames(t *testing.T) {
	asDiseases := api.ReadRequest{Field: api.DiseasesField}
	for _, c := range []struct {
		request api.ReadRequest
		want    string
		texts   []string
	}{
		{asGenes, "FBN1", []string{"FBN1", "fbn1", "2200", "NCBIGene:2200", "HGNC:3603", "ENSG00000166147.14", "P35555"}},
		{asGenes, "FBN1", []string{"FBN1:c.123A>G", "HGNC\n3603"}},
		{asGenes, "FBN1 unread=2", []string{"FBN1, 2"}},
		{asGenes, "FBN1 unread=Total: 230", []string{"FBN1\nTotal: 230"}},
		{asGenes, "TP53|SEPTIN9|AR|MET", []string{"p53, SEPT9, AR, MET"}},
		{asGenes, "FBN1 unread=QARS|9-Sep|2024-09-09|45544", []string{"FBN1\nQARS\n9-Sep\n2024-09-09\n45544"}},
		{anyKind, "terms=HP:0001250 unread=ID|CAD", []string{"seizures, ID, CAD"}},
		{asDiseases, "diseases=OMIM:154700", []string{"OMIM:154700", "MIM:154700", "154700", "#154700", "MONDO:0007947", "OMIM\n154700"}},
		{asDiseases, "diseases=ORPHA:84", []string{"ORPHA:84", "Orphanet_84", "Orphanet\n84"}},
		{asTerms, "terms=HP:0000256", []string{"HP:0000256", "hp_0000256", "macrocephaly", "Big head", "HPO\n256"}},
		{asTerms, "unread=HP:0000489", []string{"HP:0000489"}},
		{asRegions, "regions=15q21.1|6p22|6p22-p21|1q42-qter|6p|chr6", []string{"15q21.1, 6p22, 6p22-p21, 1q42-qter, 6p, chr6"}},
		{asRegions, "regions=22q11.2", []string{"46,XX,del(22)(q11.2)"}},
		{asRegions, "regions=chr22:18916842-21465659 (GRCh38)", []string{"22q11.21 (chr22:18916842-21465659)"}},
		{asRegions, "regions=chr15:48000000-49000000 (GRCh38)", []string{
			"chr15:48,000,000-49,000,000", "15:48000000..49000000", "chr15:48-49Mb"}},
		{asRegions, "regions=chr15:48000000-49000000 (GRCh37)", []string{
			"chr15:48-49Mb (hg19)", "Deletions on GRCh37\nchr15:48-49Mb", "chr15:48-49Mb\n* Positions are on hg19"}},
		{asRegions, "regions=chr1:1000000±500000 (GRCh38)", []string{"chr1:1000000±500kb"}},
		{asRegions, "regions=rs7903146 chr10:112998590 (GRCh38)", []string{"rs7903146 chr10:112998590"}},
		{asRegions, "regions=chr17:45600000-46100000 (GRCh38)", []string{"arr[GRCh38] 17q21.31(45,600,000_46,100,000)x1"}},
	} {
		checkIDs(t, c.request, c.want, c.texts...)
		if !strings.Contains(c.want, "unread") {
			checkIDs(t, api.ReadRequest{Assembly: c.request.Assembly}, c.want, c.texts...)
		}
	}
}

func TestDocumentedFiles(t *testing.T) {
	files := []string{
		"FBN1\nTP53", "FBN1,TP53", "FBN1;TP53", "FBN1|TP53", "FBN1\tTP53", "FBN1 TP53", saved.Gzipped("FBN1\r\nTP53"),
		"Our aortic panel\n# March\n- FBN1 (fibrillin 1)\n- TP53*\n*tested in another lab",
		"Table S1\n\nn,gene,p\n1,FBN1,0.1\n,,\n2,TP53,0.2", "1\tFBN1\t0.1\n2\tTP53\t0.2", "gene;p\nFBN1;0,1\nTP53;0,2",
		"gene|p\nFBN1|0.1\nTP53|0.2", "gene p\nFBN1 0.1\nTP53 0.2", "gene,entrez\nFBN1,2200\n,7157",
		"gene,chr,start,end\nFBN1,1,5,9\nTP53,2,5,9", saved.Workbook("Genes", "Gene\tp\nFBN1\t1\nTP53\t2"),
	}
	checkIDs(t, asGenes, "FBN1|TP53", files...)
	checkIDs(t, anyKind, "FBN1|TP53", files...)
	checkIDs(t, asCandidates, "FBN1",
		"Gene,Include\nFBN1,yes\nTTN,no", "Gene,Keep\nFBN1,yes\nTTN,no", "Gene,Exclude\nFBN1,no\nTTN,yes",
		"Gene,Status\nFBN1,open\nTTN,excluded", "chr15\t48500000\t48500100", "name,chr,pos\na,15,48500000")
	checkIDs(t, asRegions, "regions=chr15:48500001-48500100 (GRCh37)",
		"track db=hg19\nchr15\t48500000\t48500100", "id,chr,start (hg19),end (hg19)\na,15,48500001,48500100",
		"On GRCh37\nid,chr,start,end\na,15,48500001,48500100", "id,chr,start,end,build\na,15,48500001,48500100,hg19")
	checkIDs(t, asTerms, "terms=HP:0001166 excluded=HP:0001250",
		"hpoIds: [HP:0001166]\nnegatedHpoIds: [HP:0001250]", `{"hpoIds": ["HP:0001166"], "negatedHpoIds": ["HP:0001250"]}`)
}
