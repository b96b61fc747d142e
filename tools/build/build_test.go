package build

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"phenoweave/bundle"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/fusion"
	"phenoweave/tools/sources"
)

const tinySources = "../sources/testdata/tiny"

// The genes of tinySources, by number.
const alfa, bravo, charlie, delta, echo, firstTwin, secondTwin = 0, 1, 2, 3, 4, 5, 6

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func requireEqual(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func requireError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func requireLines(t *testing.T, report *Report, wanted ...string) {
	t.Helper()
	text := strings.Join(report.Lines(), "\n")
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("the report lacks %q:\n%s", want, text)
		}
	}
}

func put(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// copyOfSources passes each file through change, and leaves out one that comes back empty.
func copyOfSources(t *testing.T, change func(name, text string) string) string {
	t.Helper()
	dir := t.TempDir()
	for _, file := range must(os.ReadDir(tinySources)) {
		if text := change(file.Name(), string(must(os.ReadFile(filepath.Join(tinySources, file.Name()))))); text != "" {
			put(t, dir, file.Name(), text)
		}
	}
	return dir
}

func sourcesWithout(t *testing.T, missing ...string) string {
	t.Helper()
	return copyOfSources(t, func(name, text string) string {
		if slices.Contains(missing, name) {
			return ""
		}
		return text
	})
}

func built(t *testing.T, options Options) (*dataset.Contents, *Report) {
	t.Helper()
	contents, report, err := Build(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return contents, report
}

func symbols(c *catalog.Catalog) (list []string) {
	for _, gene := range c.Genes {
		list = append(list, gene.Symbol)
	}
	return list
}

func linkNames(c *catalog.Catalog) (list []string) {
	for _, link := range c.Links {
		list = append(list, c.Diseases[link.Disease].ID+" "+c.Genes[link.Gene].Symbol)
	}
	return list
}

func TestGenes(t *testing.T) {
	contents, _ := built(t, Options{Sources: tinySources})
	c := contents.Catalog
	requireEqual(t, symbols(c), []string{"ALFA", "BRAVO", "CHARLIE", "MT-DELTA", "ECHO", "LOC16", "TWIN", "RNALINKED"})
	requireEqual(t, c.Genes[alfa], catalog.Gene{
		Entrez: 11, HGNC: 101, Symbol: "ALFA", Name: "alfa 1", Aliases: []string{"AL1", "AL2", "OLDA"}, Ensembl: []string{"ENSG00000000011"},
		UniProt: []string{"P00011"}, Bands: []string{"1p36.2-p36.1"}, Papers: 3,
		Loci: []catalog.Locus{{Chromosome: "1", Start: 1001, End: 3000}}, Loci37: []catalog.Locus{{Chromosome: "1", Start: 1401, End: 3500}},
	})
	requireEqual(t, c.Genes[bravo].Loci, []catalog.Locus{{Chromosome: "X", Start: 10, End: 50}, {Chromosome: "Y", Start: 10, End: 50}})
	requireEqual(t, c.Genes[delta].Aliases, []string{"DELTA"})
	requireEqual(t, c.Genes[delta].Loci, []catalog.Locus{{Chromosome: "MT", Start: 1, End: 70}})
}

func TestAPaperIsASurveyOnceItNamesMoreThanTwentyGenes(t *testing.T) {
	dir := copyOfSources(t, func(name, text string) string {
		for other := range 20 {
			switch name {
			case "gene_info":
				text += fmt.Sprintf("9606\t%d\tMORE%[1]d\t-\t-\t-\t1\t1p36\tmade up\tprotein-coding\t-\t-\t-\t-\t-\t-\n", 500+other)
			case "gene2pubmed":
				text += fmt.Sprintf("9606\t%d\t150\n9606\t%[1]d\t160\n", 500+other)
			}
		}
		return text
	})
	surveys := must(join(t.Context(), Options{Sources: dir})).surveyPapers
	requireEqual(t, []int{len(surveys[alfa]), len(surveys[bravo]), len(surveys[len(surveys)-1])}, []int{1, 0, 1})
}

func TestDiseasesAndLinks(t *testing.T) {
	contents, _ := built(t, Options{Sources: tinySources})
	const dominant, toes, ears, knees = 1, 3, 4, 6
	c := contents.Catalog
	requireEqual(t, c.Diseases, []catalog.Disease{
		{
			ID: "OMIM:900001", Name: "Toe syndrome", Features: []catalog.Feature{{Term: toes, Percent: 75, Patients: 8}}, Inheritance: []int32{dominant},
			Alleles: 1, Cause: catalog.Chromosomal, MONDO: "MONDO:0000101", Synonyms: []string{"long toe disease", "toe disorder"},
		},
		{
			ID: "OMIM:900002", Name: "Ear disease", Features: []catalog.Feature{{Term: toes}, {Term: ears, Percent: 90}},
			Inheritance: []int32{dominant}, Twins: []int32{2},
		},
		{
			ID: "ORPHA:9", Name: "Knee disorder", Features: []catalog.Feature{{Term: knees, Percent: 13}}, Inheritance: []int32{dominant},
			Twins: []int32{1}, Subtypes: []int32{0}, MONDO: "MONDO:0000102", Synonyms: []string{"Creaking knee"},
		},
	})
	requireEqual(t, linkNames(c), []string{"OMIM:900001 ALFA", "OMIM:900001 BRAVO", "OMIM:900002 CHARLIE", "OMIM:900002 MT-DELTA", "ORPHA:9 RNALINKED"})
	requireEqual(t, c.Support, map[catalog.Link]catalog.LinkSupport{
		{Disease: 0, Gene: alfa}: {Type: catalog.MendelianLink, Alleles: 1}, {Disease: 0, Gene: bravo}: {Type: catalog.PolygenicLink},
		{Disease: 1, Gene: delta}: {Type: catalog.MendelianLink},
	})
	requireEqual(t, partOf(t, contents, dataset.Citations)[0], []int32{1, 2, 9})

	untyped, _ := built(t, Options{Sources: sourcesWithout(t, sources.GeneDiseaseFile)})
	requireEqual(t, linkNames(untyped.Catalog), []string{"OMIM:900001 ALFA", "OMIM:900001 BRAVO", "OMIM:900002 CHARLIE"})
}

func TestPoolingOfFrequencies(t *testing.T) {
	counted := func(n, m int) observation {
		return observation{Frequency: sources.Frequency{Stated: true, Percent: 100 * float64(n) / float64(m), Affected: n, Examined: m}}
	}
	class := func(percent float64) observation {
		return observation{Frequency: sources.Frequency{Stated: true, Percent: percent}}
	}
	for _, test := range []struct {
		reports           []observation
		percent, patients uint8
		present           bool
	}{
		{[]observation{counted(0, 5), counted(3, 5), class(100)}, 30, 10, true},
		{[]observation{counted(1, 1000)}, 1, 255, true},
		{[]observation{class(17), class(55), {}}, 36, 0, true},
		{[]observation{counted(0, 5), {}}, 0, 0, true},
		{[]observation{counted(0, 5), class(0)}, 0, 0, false},
	} {
		feature, present := pool(1, test.reports)
		requireEqual(t, []any{feature.Percent, feature.Patients, present}, []any{test.percent, test.patients, test.present})
	}
}

func TestLayersAndEvidence(t *testing.T) {
	contents, _ := built(t, Options{Sources: tinySources})
	var order []string
	for _, layer := range contents.Info.Layers {
		order = append(order, layer.Name)
	}
	requireEqual(t, order, []string{"bp", "mf", "cc", "seq", "pfam", "lit", "ppi", "string"})
	for _, test := range []struct {
		layer string
		a, b  int
		want  float32
	}{
		{"bp", alfa, bravo, 1}, {"bp", alfa, delta, 0}, {"bp", alfa, echo, 0}, {"mf", alfa, charlie, 1}, {"cc", bravo, delta, 1},
		{"seq", alfa, bravo, 0.25}, {"seq", alfa, charlie, 0}, {"seq", firstTwin, secondTwin, 1},
		{"pfam", alfa, charlie, 0.5}, {"ppi", alfa, bravo, 1}, {"ppi", alfa, echo, 1},
		{"string", alfa, charlie, 1}, {"string", alfa, bravo, 0},
	} {
		if got := contents.Layers[test.layer].Nearest.At(test.a, test.b); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
	evidence := contents.Evidence
	requireEqual(t, evidence.GO[evidence.GOTerms[charlie][0]].Name, "shrinking")
	requireEqual(t, [][]int32{evidence.Pfam[alfa], evidence.Papers[alfa], evidence.GOTerms[echo]}, [][]int32{{1, 2}, {100, 200}, nil})
}

func TestReportCountsWhatDidNotJoin(t *testing.T) {
	_, report := built(t, Options{Sources: tinySources})
	requireLines(t, report, "missing in GO: 1 (GO:0000777)", "missing in HPO: 1 (HP:0000902)", "GO annotations that gene_info lacks: 1 (99)",
		"links that gene_info lacks: 1 (98)", "not stated): 1 (OMIM:900001 HP:0000201 9/7)", "Disease genes with no position: 1", "NOSUCH")
}

func TestRefusingTheStoredLayersGivesTheStoredNetwork(t *testing.T) {
	contents, _ := built(t, Options{Sources: tinySources})
	stored := must(bundle.ReadAll(t.Context(), must(bundle.Open(t.Context(), bundle.FromFiles(must(bundle.Encode(contents)))))))
	var inputs []fusion.Input
	for _, info := range stored.Info.Layers {
		inputs = append(inputs, fusion.Input{Info: info, Layer: stored.Layers[info.Name]})
	}
	network := must(fusion.Fuse(t.Context(), *stored.Info.Network.Fusion, inputs, stored.Catalog.GeneKeys()))
	requireEqual(t, network.Matrix.Edges(), stored.GeneNetwork.Edges())
}

func TestShuffledSourcesGiveTheSameBytes(t *testing.T) {
	contents, report := built(t, Options{Sources: tinySources})
	want := must(bundle.Encode(contents))
	random := rand.New(rand.NewPCG(5, 6))
	for range 3 {
		dir := copyOfSources(t, func(name, text string) string {
			separator, head := "\n", 1
			switch filepath.Ext(name) {
			case ".obo":
				separator = "\n\n"
			case ".fasta":
				separator = "\n>"
			case ".hpoa":
				head = 2
			case ".gct":
				head = 3
			case ".xml":
				return text
			}
			records := strings.Split(strings.TrimSuffix(text, "\n"), separator)
			body := records[head:]
			random.Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
			return strings.Join(records, separator)
		})
		shuffled, shuffledReport := built(t, Options{Sources: dir})
		if !maps.EqualFunc(must(bundle.Encode(shuffled)), want, bytes.Equal) {
			t.Fatal("the bundle changed")
		}
		requireEqual(t, shuffledReport.Lines(), report.Lines())
	}
}

func TestBuildAsOfAnEarlierDate(t *testing.T) {
	dir := t.TempDir()
	gaf := func(accession, symbol, term string) string {
		return "UniProtKB\t" + accession + "\t" + symbol + "\t\t" + term + "\t\tIDA\t\tP\t\t\tprotein\ttaxon:9606\t20140101\tTest\n"
	}
	contents, report := built(t, Options{
		Sources: tinySources, Catalogues: []string{"omim"}, LastPubMed: 150, Without: []string{"mf", "cc"},
		Links:       put(t, dir, "old.csv", "Links then\nGene;Disease\nolda;900002\n22;MIM:900003\n12;ORPHA:9\nNOSUCH;OMIM:900001\n"),
		Annotations: put(t, dir, "old.gaf", gaf("P00011", "X", "GO:0000012")+gaf("Q99999", "ECHO", "GO:0000012")),
	})
	c := contents.Catalog
	requireEqual(t, linkNames(c), []string{"OMIM:900002 ALFA", "OMIM:900003 RNAPLAIN"})
	requireEqual(t, symbols(c)[7:], []string{"RNALINKED", "RNAPLAIN"})
	requireEqual(t, []int{len(c.Diseases), c.Genes[alfa].Papers, contents.Info.Layers[0].Edges}, []int{3, 2, 1})
	requireEqual(t, contents.Layers["bp"].Nearest.At(alfa, echo), float32(1))
	requireEqual(t, contents.Info.Build, map[string]string{
		"links": "old.csv", "annotations": "old.gaf", "catalogues": "OMIM", "last-pubmed": "150", "without": "cc,mf",
	})
	requireLines(t, report, "ambiguous, left out: 1 (NOSUCH)", "other catalogues, left out: 1 (ORPHA:9)", "1 (OMIM:900003)")
	if !slices.ContainsFunc(contents.Info.Sources, func(source api.Source) bool { return source.Name == "old.gaf" }) {
		t.Errorf("the annotations are not credited: %+v", contents.Info.Sources)
	}
}

func TestOptionalSources(t *testing.T) {
	dir := sourcesWithout(t, sources.HitsFile, sources.InteractomeFile, sources.SequencesFile)
	_, full, err := Similarities(t.Context(), Options{Sources: dir, Without: []string{"seq"}})
	if err != nil {
		t.Fatal(err)
	}
	requireEqual(t, slices.Sorted(maps.Keys(full)), []string{"bp", "cc", "lit", "mf", "pfam", "string"})
}

func TestBuildSaysWhatIsWrong(t *testing.T) {
	twice := sourcesWithout(t)
	put(t, twice, sources.GeneInfoFile+".gz", "x")
	unfinished := sourcesWithout(t)
	put(t, unfinished, sources.HitsFile, "P00011\tP00012\t90\t5\t0\t0\t1\t5\t1\t5\t0\t50\n")
	links := func(text string) Options {
		return Options{Sources: tinySources, Links: put(t, t.TempDir(), "l.tsv", text)}
	}
	for want, options := range map[string]Options{
		"phenoweave fetch":            {Sources: filepath.Join(t.TempDir(), "none")},
		"has no hp.obo":               {Sources: sourcesWithout(t, sources.HPOFile)},
		"diamond blastp":              {Sources: sourcesWithout(t, sources.HitsFile)},
		"is incomplete":               {Sources: unfinished},
		"remove the one":              {Sources: twice},
		"no disease catalogue":        {Sources: tinySources, Catalogues: []string{"MONDO"}},
		"no layer":                    {Sources: tinySources, Without: []string{"kegg"}},
		"lit layer joins no genes":    {Sources: tinySources, LastPubMed: 1},
		"l.tsv, line 3":               links("disease\tgene\nOMIM:900001\t11\nToes\t11\n"),
		"both a disease and a gene":   links("disease\tgene\nOMIM:900001\t11\nOMIM:900001\t\n"),
		"columns disease and gene":    links("disease\tother\nOMIM:900001\t11\n"),
		"no link between a known gen": links("disease\tgene\nOMIM:900001\t404\n"),
	} {
		_, _, err := Build(t.Context(), options)
		requireError(t, err, want)
	}
}
