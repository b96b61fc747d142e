package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"phenoweave/core/api"
)

// An invented family with Marfan syndrome. The patient also has a pathogenic BRCA2 allele, which explains none of the signs.
var marfanFamily = strings.Fields(`--hpo HP:0001166,HP:0001083,HP:0002616,HP:0000768 --excluded HP:0001249 --sample kid
	--vcf ../../docs/examples/family.vcf --ped ../../docs/examples/family.ped`)

const stopInFBN1, commonInFBN1 = "15-48487396-G-A", "15-48520700-C-T"

func written(t *testing.T, format string, args ...string) string {
	t.Helper()
	stdout, _ := succeed(t, append([]string{"rank", "--format", format}, args...)...)
	return stdout
}

// marked gives the flags of a saved case with some marks.
func marked(t *testing.T, marks ...api.Mark) []string {
	t.Helper()
	text, _ := json.Marshal(marks)
	saved := strings.Replace(written(t, "case", marfanFamily...), `"query"`, `"marks": `+string(text)+`, "query"`, 1)
	return []string{"--case", scratchFile(t, "marked.json", saved)}
}

func checkOmits(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in\n%.3000s", part, text)
		}
	}
}

func TestReportHoldsTheMarksAndTheirCriteria(t *testing.T) {
	const note = "=1+1 <script>alert(1)</script>"
	flags := marked(t,
		api.Mark{Gene: "FBN1", Decision: api.Shortlisted, Reason: "Fits", Note: note},
		api.Mark{Gene: "FBN1", Variant: commonInFBN1, Decision: api.Shortlisted},
		api.Mark{Gene: "FBN1", Variant: "15-1-A-C", Decision: api.Dismissed, Reason: "Of an earlier file"},
	)
	report := written(t, "html", flags...)
	checkMentions(t, report, "Arachnodactyly (HP:0001166)", "Intellectual disability", "<svg", ">aunt<", "NM_000138.5:c.3379C&gt;T", "Marfan syndrome",
		"=1+1 &lt;script&gt;", "<td>PVS1</td>", "PM2_Supporting", "PP1_Moderate", "<td>PP4</td>", "Suggested: pathogenic, by 12 points",
		"Removed by the frequency step", "benign, by BA1 alone", "Of an earlier file", "Passed the caller", "Human Phenotype Ontology")
	checkOmits(t, report, "<script", "://")
	checkMentions(t, written(t, "variants", flags...), "\tFBN1\t2200\t", "\t"+stopInFBN1+"\tGRCh38\t15\t48487396\t48487396\tG\tA\t",
		"\tp.Gln1127Ter\t", "kid=0/1", "\tshortlisted\tFits\t'=1+1", "\tpathogenic\n")
}

func TestWhatIsPassedOnHoldsNoIncidentalFindingUnlessItIsShortlisted(t *testing.T) {
	dismissed := marked(t, api.Mark{Gene: "FBN1", Decision: api.Shortlisted}, api.Mark{Gene: "BRCA2", Decision: api.Dismissed, Note: "Incidental"})
	contact := []string{"--contact", "A Name <name@lab.example>"}
	for _, format := range []string{"html", "phenopacket", "matchmaker"} {
		checkOmits(t, written(t, format, append(dismissed, contact...)...), "BRCA2", "HFE", "Incidental")
		checkMentions(t, written(t, format, append(append(dismissed, contact...), "--shortlist", "brca2")...), "BRCA2")
	}
	// With only its gene on the panel it leads the ranking.
	checkOmits(t, written(t, "html", append(marfanFamily, "--candidates", "BRCA2", "--solved-rate", "0.999999")...), "c.5946del")
	checkMentions(t, written(t, "html", marfanFamily...), "not reviewed", "c.3379C")
}

func TestReportDoubtsParentageOnlyWhenAsked(t *testing.T) {
	vcf := "##fileformat=VCFv4.2\n##reference=GRCh38\n#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT kid dad mum\n" +
		"15 48487396 . G A . PASS ANN=A|stop_gained|HIGH|FBN1| GT 0/1 0/0 0/0\n"
	for i := range 200 {
		vcf += fmt.Sprintf("%d %d . C T . PASS ANN=T|intron_variant|MODIFIER|TTN| GT 1/1 0/0 0/1\n", 1+i%20, 1_000_000*(1+i/20))
	}
	flags := []string{"--hpo", marfanTerms, "--shortlist", "FBN1", "--vcf", scratchFile(t, "a.vcf", strings.ReplaceAll(vcf, " ", "\t")),
		"--ped", people + "/other-sex.ped"}
	asked := written(t, "html", append(flags, "--findings")...)
	checkMentions(t, asked, "no allele in common")
	checkOmits(t, written(t, "html", flags...), "no allele in common", "parentage", "<td>PS2", "<td>PM6")
}

func TestPhenopacketOpensAsTheSamePatient(t *testing.T) {
	packet := written(t, "phenopacket", append(marfanFamily, "--shortlist", "FBN1")...)
	checkMentions(t, packet, `"valueId": "HGNC:3603"`, `"OMIM:154700"`, `"pos": "48487396"`, `"GENO:0000135"`, `"PATHOGENIC"`, `"sex": "MALE"`)
	again := rankWith(t, "--phenopacket", scratchFile(t, "p.json", packet), "--vcf", "../../docs/examples/family.vcf", "--ped", "../../docs/examples/family.ped")
	sameRanking(t, "the phenopacket", agreed{Name: "Marfan"}, again, rankWith(t, marfanFamily...))
}

func TestMatchRequestFollowsItsSpecification(t *testing.T) {
	flags := append([]string{"rank", "--format", "matchmaker"}, marfanFamily...)
	checkFailure(t, "(use --shortlist)", flags...)
	checkFailure(t, "(use --contact)", append(flags, "--shortlist", "FBN1", "--contact", "name@lab.example")...)
	request, _ := succeed(t, append(flags, "--shortlist", "FBN1", "--contact", "A Name, name@lab.example")...)
	checkMentions(t, request, `"href": "mailto:name@lab.example"`, `"name": "A Name"`, `"id": "ENSG00000166147"`, `"referenceName": "15"`,
		`"start": 48487395`, `"end": 48487396`, `"zygosity": 1`, `"SO:0001587"`, `"observed": "no"`, `"sex": "MALE"`)
	checkOmits(t, request, "kid")
}

func TestPhEvalGetsItsThreeTables(t *testing.T) {
	var got map[string][]map[string]any
	if err := json.Unmarshal([]byte(written(t, "pheval", marfanFamily...)), &got); err != nil {
		t.Fatal(err)
	}
	first := fmt.Sprint(got["genes"][0]["gene_identifier"], " ", got["variants"][0]["chrom"], " ", got["variants"][0]["alt"], " ", got["diseases"][0]["disease_identifier"])
	if first != "ENSG00000166147 15 A OMIM:154700" {
		t.Errorf("got %s", first)
	}
}
