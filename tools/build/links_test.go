package build

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/catalog"
)

func TestNCBIGivesGenesOnlyToDescribedDiseasesThatHaveNone(t *testing.T) {
	added := map[string]string{
		"phenotype.hpoa": "OMIM:900003\tNew disease\t\tHP:0000201\tPMID:1\tPCS\t\t\t\t\tP\tHPO:test[2020-01-01]\n",
		"gene_info": "9606\t41\tLOCUS\t-\t-\t-\t1\t1p36\tmade up\tunknown\t-\t-\t-\t-\t-\t-\n" +
			"9606\t42\tRNU99\t-\t-\t-\t1\t1p36\tmade up\tsnRNA\t-\t-\t-\t-\t-\t-\n",
		"mim2gene_medgen": "900003\t22\t-\t-\t-\t-\n900003\t41\t-\t-\t-\t-\n900003\t11\tgene\t-\t-\t-\n" +
			"900001\t15\tphenotype\t-\t-\t-\n900009\t15\tphenotype\t-\t-\t-\n900010\t42\tgene\t-\t-\t-\n",
	}
	before, _ := built(t, Options{Sources: tinySources})
	after, _ := built(t, Options{Sources: copyOfSources(t, func(name, text string) string { return text + added[name] })})
	want := append(linkNames(before.Catalog), "OMIM:900003 RNAPLAIN")
	slices.Sort(want)
	requireEqual(t, linkNames(after.Catalog), want)
	requireEqual(t, after.Catalog.Genes[len(after.Catalog.Genes)-1].Symbol, "RNU99")
}

func TestAnAlleleFiledUnderEveryDiseaseGoesToThoseThatAreNamedAlone(t *testing.T) {
	const toe, ear = "MONDO:MONDO:0000101", "MONDO:MONDO:0000103"
	alleles := func(count int, diseases, consequence string) string {
		row := "1\t1550\t80\tG\tT\t.\t.\tCLNDISDB=%s;CLNREVSTAT=reviewed_by_expert_panel;CLNSIG=Pathogenic;MC=SO:0|%s\n"
		return strings.Repeat(fmt.Sprintf(row, diseases, consequence), count)
	}
	added := map[string]string{
		"mondo.obo":            "\n[Term]\nid: MONDO:0000103\nname: ear disorder\nxref: OMIM:900002 {source=\"MONDO:equivalentTo\"}\n",
		"genes_to_disease.txt": "NCBIGene:11\tALFA\tMENDELIAN\tOMIM:900002\t-\n",
		"clinvar.vcf":          alleles(20, toe, "nonsense") + alleles(8, toe+"|"+ear, "frameshift_variant") + alleles(2, ear, "missense_variant"),
	}
	contents, _ := built(t, Options{Sources: copyOfSources(t, func(name, text string) string { return text + added[name] })})
	c := contents.Catalog
	requireEqual(t, c.Mechanism(catalog.Link{Disease: 0, Gene: alfa}),
		catalog.Mechanism{Truncating: 27, OtherTruncating: 1, OtherAltering: 2})
	requireEqual(t, c.Mechanism(catalog.Link{Disease: 1, Gene: alfa}),
		catalog.Mechanism{Truncating: 1, Altering: 2, OtherTruncating: 27})
	// With so many alleles in one gene, the disease is no longer called chromosomal.
	requireEqual(t, c.Diseases[0].Cause, catalog.UnstatedCause)
}
