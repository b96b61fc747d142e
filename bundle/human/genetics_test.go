package human

import (
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/engine"
)

// clinic asks the shipped data what any geneticist knows.
type clinic struct {
	*testing.T
	*engine.Engine
}

func (c clinic) check(err error) {
	if err != nil {
		c.Helper()
		c.Fatal(err)
	}
}

func patient(signs, sex string) api.Query {
	return api.Query{Terms: strings.Split(signs, "; "), Sex: sex}
}

func (c clinic) genes(query api.Query, count int) (symbols []string) {
	ranking, err := c.Rank(c.Context(), api.RankRequest{Query: query, View: api.View{Limit: count}})
	c.check(err)
	for _, row := range ranking.Rows {
		symbols = append(symbols, row.Symbol)
	}
	return symbols
}

func (c clinic) diseases(request api.DiseasesRequest) []api.DiseaseRow {
	request.Limit = 30
	differential, err := c.Diseases(c.Context(), request)
	c.check(err)
	return differential.Rows
}

func TestWhatAGeneticistKnows(t *testing.T) {
	e, err := engine.Open(t.Context(), open(t))
	if err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]func(clinic){
		"leading genes": leadingGenes, "sex": sexCounts, "what tests for it": notices, "small counts": smallCounts,
		"a row agrees with itself": rowsAgree, "mechanisms": mechanisms,
	} {
		t.Run(name, func(t *testing.T) { test(clinic{t, e}) })
	}
}

const (
	neurofibromatosis = "Cafe-au-lait spot; Lisch nodules; Axillary freckling"
	dystrophy         = "HP:0003236; HP:0003391; HP:0003707"
)

func leadingGenes(c clinic) {
	for signs, want := range map[string][]string{
		neurofibromatosis: {"NF1"}, "Hypertrophic cardiomyopathy": {"MYBPC3", "MYH7"},
		"HP:0100651; HP:0001622; HP:0001518; HP:0100801; HP:0001738": {"ZNF808"},
	} {
		query := patient(signs, "")
		if got := slices.Sorted(slices.Values(c.genes(query, len(want)))); !slices.Equal(got, want) {
			c.Errorf("%s: %v lead", signs, got)
		}
		if first := c.diseases(api.DiseasesRequest{Query: query})[0]; !slices.Contains(first.Genes, want[0]) {
			c.Errorf("%s: %s leads", signs, first.Name)
		}
	}
	if row := c.diseases(api.DiseasesRequest{Gene: "RNU2-2"})[0]; !row.Known {
		c.Errorf("RNU2-2 has no disease: %+v", row)
	}
}

func sexCounts(c clinic) {
	for sex, isFirst := range map[string]bool{api.Male: true, api.Female: false} {
		query := patient(dystrophy, sex)
		gene, disease := c.genes(query, 1)[0], c.diseases(api.DiseasesRequest{Query: query})[0]
		if (gene == "DMD") != isFirst || slices.Contains(disease.Genes, "DMD") != isFirst {
			c.Errorf("%s: %s and %s lead", sex, gene, disease.Name)
		}
	}
	// Androgen insensitivity is X-linked recessive, and its patients are mostly women.
	if genes := c.genes(patient("Primary amenorrhea; Absent pubic hair; Aplasia of the uterus",
		api.Female), 3); !slices.Contains(genes, "AR") {
		c.Errorf("%v lead", genes)
	}
}

func notices(c clinic) {
	for disease, want := range map[string]string{
		"OMIM:117550": "", "OMIM:210900": "", "OMIM:615547": "", // Sotos, Bloom and Schaaf-Yang syndromes
		"OMIM:176270": "methylation", "OMIM:105830": "methylation", // Prader-Willi and Angelman syndromes
		"OMIM:182290": "takes in RAI1", "OMIM:190685": "karyotype", // Smith-Magenis and Down syndromes
	} {
		ranking, err := c.Rank(c.Context(), api.RankRequest{Query: api.Query{Diseases: []string{disease}}, View: api.View{Limit: 1}})
		c.check(err)
		if match := ranking.BestMatch; (match == nil) != (want == "") || match != nil && !strings.Contains(match.Text, want) {
			c.Errorf("%s: got %+v", disease, match)
		}
	}
}

func smallCounts(c clinic) {
	query := patient(neurofibromatosis, "")
	before := c.diseases(api.DiseasesRequest{Query: query})[0]
	query.Excluded = []string{"Pheochromocytoma"}
	if after := c.diseases(api.DiseasesRequest{Query: query})[0]; after.Conflicts != nil || after.Score < before.Score {
		c.Errorf("from %+v to %+v", before, after)
	}
}

func rowsAgree(c clinic) {
	for _, row := range c.diseases(api.DiseasesRequest{Gene: "BRCA1"}) {
		if (row.Known || strings.HasPrefix(row.Reason, "Linked to BRCA1")) != slices.Contains(row.Genes, "BRCA1") {
			c.Errorf("got %+v", row)
		}
	}
}

func mechanisms(c clinic) {
	x, err := c.Names(c.Context())
	c.check(err)
	for pair, truncates := range map[[2]string]bool{
		{"OMIM:100800", "FGFR3"}: false, {"OMIM:163950", "PTPN11"}: false, {"OMIM:192600", "MYH7"}: false,
		{"OMIM:115197", "MYBPC3"}: true, {"OMIM:162200", "NF1"}: true,
	} {
		disease, _ := x.Disease(pair[0])
		gene, _ := x.Gene(pair[1])
		mechanism := x.Catalog().Mechanism(catalog.Link{Disease: disease, Gene: gene})
		if share := mechanism.TruncatingShare(0.3); truncates && share < 0.5 || !truncates && share > 0.06 {
			c.Errorf("%v: %v of its alleles truncate. %s", pair, share, mechanism)
		}
	}
}
