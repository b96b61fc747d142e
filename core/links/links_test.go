package links_test

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"phenoweave/bundle"
	"phenoweave/bundle/human"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/linktable"
	"phenoweave/core/links"
	"phenoweave/core/names"
	"phenoweave/core/scoring"
)

type data struct {
	names     *names.Index
	knowledge *scoring.Knowledge
}

var open = sync.OnceValues(func() (data, error) {
	ctx := context.Background()
	source, err := bundle.Open(ctx, bundle.FromFS(human.Files()))
	if err != nil {
		return data{}, err
	}
	c, err := source.Catalog(ctx)
	if err != nil {
		return data{}, err
	}
	network, err := source.DiseaseNetwork(ctx)
	return data{names.New(c), scoring.NewKnowledge(c, network)}, err
})

func read(t *testing.T, text string) (*links.Table, error) {
	t.Helper()
	d, err := open()
	if err != nil {
		t.Fatal(err)
	}
	file, err := linktable.Read(t.Context(), "ours", strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return links.Resolve(d.names, "ours", file)
}

// joined is the bundle with one table.
type joined struct {
	*scoring.Knowledge
	*links.Table
}

func join(t *testing.T, text string) joined {
	t.Helper()
	table, err := read(t, text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	d, _ := open()
	k, err := links.Join(d.knowledge.Catalog, d.knowledge, []*links.Table{table})
	if err != nil {
		t.Fatal(err)
	}
	return joined{k, table}
}

func (j joined) link(disease, gene string) catalog.Link {
	c := j.Catalog
	return catalog.Link{
		Disease: int32(slices.IndexFunc(c.Diseases, func(d catalog.Disease) bool { return d.ID == disease })),
		Gene:    int32(slices.IndexFunc(c.Genes, func(g catalog.Gene) bool { return g.Symbol == gene })),
	}
}

func (j joined) modes(link catalog.Link) string {
	var modes []string
	for _, term := range j.Catalog.Inheritance(link) {
		modes = append(modes, strings.TrimSuffix(j.Catalog.Terms[term].Name, " inheritance"))
	}
	return strings.Join(modes, ", ")
}

const marfan = "OMIM:154700"

// Each file makes A1BG a recessive cause of Marfan syndrome, and rejects NAT2.
func TestPublishersLayouts(t *testing.T) {
	for file, mechanism := range map[string]catalog.StatedMechanism{
		"clingen.csv": catalog.UnstatedMechanism, "gencc.csv": catalog.UnstatedMechanism, "g2p.csv": catalog.AlteredFunction,
		"panelapp.tsv": catalog.AlteredFunction, "panelapp.json": catalog.AlteredFunction,
	} {
		text, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		j := join(t, string(text))
		link := j.link(marfan, "A1BG")
		if j.Links != 1 || j.NewLinks != 1 || j.NewDiseases+j.Unused != 0 ||
			!slices.Contains(j.GenesByDisease[link.Disease], link.Gene) {
			t.Fatalf("%s: got %+v", file, j.LinkTable)
		}
		if j.modes(link) != "Autosomal recessive" || j.Catalog.Mechanism(link).Stated != mechanism ||
			j.Catalog.Support[link].Weight() != 1 {
			t.Errorf("%s: got %+v", file, j.Catalog.Support[link].Curation)
		}
		if j.modes(j.link(marfan, "FBN1")) != "Autosomal dominant" || !strings.Contains(j.Notes[1], "1 row graded red") {
			t.Errorf("%s: the other gene's mode moved, or the notes are %q", file, j.Notes)
		}
	}
}

func TestPlainTablesAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"gene\tdisease\nA1BG\tOMIM:154700\n", "OMIM:154700\tA1BG\n", "A1BG,154700\r\n", "1\tOMIM:154700\n", "a1bg OMIM:154700",
		"\ufeffOur links\n\nDisease;Gene Symbol\nMarfan syndrome;A1BG\n", "Gen,Krankheit\nA1BG,MONDO:0007947\n",
		"ncbi_gene_id\tgene_symbol\tassociation_type\tdisease_id\tsource\nNCBIGene:1\tA1BG\tMENDELIAN\tOMIM:154700\tx\n",
	} {
		j := join(t, text)
		if _, has := j.FindLink(j.link(marfan, "A1BG")); !has || j.NewLinks != 1 || j.Unused != 0 {
			t.Errorf("%q: got %+v", text, j.LinkTable)
		}
	}
}

func TestUnusableRowsAreNamedAndNeverGuessed(t *testing.T) {
	j := join(t, "gene,disease,validity\nA1BG,OMIM:154700,\nFBN11,OMIM:154700,\nNAT2,Marfan syndrom,\nNAT2,,\n"+
		"NAT2,OMIM:154700,maybe\n1-Mar,OMIM:154700,\nNAT2,Marfan,syndrome,strong\n")
	var lines []int
	for _, row := range j.UnusedRows {
		lines = append(lines, row.Line)
	}
	if j.Links != 1 || !slices.Equal(lines, []int{3, 4, 5, 6, 7, 8}) || !strings.Contains(strings.Join(j.Notes, " "), "FBN11") {
		t.Errorf("got %+v", j.LinkTable)
	}
	for text, want := range map[string]string{
		"": "no table of links", "FBN1\nTGFBR1\n": "no table of links", "285672,154700\n": "no table of links",
		"gene,disease\n": "no rows", "gene,disease\nFBN11,OMIM:154700\n": "FBN11", `{"genes": [`: "cut short",
		`{"next": "page 2", "results": [{"entity_name": "FBN1"}]}`: "only one page",
	} {
		if _, err := read(t, text); err == nil || api.AsError(err).Code != api.BadInput || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestANewDiseaseBringsItsSigns(t *testing.T) {
	j := join(t, "gene\tdisease\thpo\tinheritance\tvalidity\nA1BG\tOur syndrome\tEctopia lentis; HP:0001166, HP:9999999\tAD/AR\tlimited\n"+
		"NAT2\tOur syndrome\n")
	link := j.link("Our syndrome", "A1BG")
	disease, d := j.Catalog.Diseases[link.Disease], must(open())
	if len(disease.Features) != 2 || j.DiseaseNetwork().Degree(int(link.Disease)) < 5 || len(j.GenesByDisease[link.Disease]) != 2 {
		t.Errorf("got %+v", disease)
	}
	if j.modes(link) != "Autosomal dominant, Autosomal recessive" || j.Catalog.Support[link].Weight() >= 1 {
		t.Errorf("got %+v", j.Catalog.Support[link].Curation)
	}
	if !strings.Contains(strings.Join(j.Notes, " "), "HP:9999999") || len(d.knowledge.Catalog.Diseases) != int(link.Disease) {
		t.Errorf("the bundle's catalog changed, or the notes are %q", j.Notes)
	}
}

func must[T any](value T, _ error) T { return value }

func TestATableOnlyAddsToTheBundlesLinks(t *testing.T) {
	j := join(t, "gene,disease,validity,inheritance,mechanism\nFBN1,OMIM:154700,limited,AR,gain of function\n"+
		"DMD,OMIM:310200,definitive,X-linked,loss of function\nDMD,OMIM:310200,strong,,dominant negative\n"+
		"A1BG,OMIM:154700,strong,Autosomal dominant inheritance with paternal imprinting,\n")
	fbn1, dmd := j.link(marfan, "FBN1"), j.link("OMIM:310200", "DMD")
	if j.Catalog.Support[fbn1].Weight() != 1 || j.modes(fbn1) != "Autosomal dominant" || j.Catalog.Mechanism(fbn1).Stated != 0 {
		t.Errorf("a limited row changed an established link: %+v", j.Catalog.Support[fbn1].Curation)
	}
	if j.modes(dmd) != "X-linked recessive" || j.Catalog.Mechanism(dmd).Stated != catalog.UnstatedMechanism {
		t.Errorf("got %+v", j.Catalog.Support[dmd].Curation)
	}
	if parent := j.Catalog.ActiveCopy(j.link(marfan, "A1BG")); parent != catalog.Mother {
		t.Errorf("the active copy is the %v's", parent)
	}
}
