package sources

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/catalog"
)

func collect[T any](read func(File, func(T)) error) func(File) (any, error) {
	return func(f File) (any, error) {
		var records []T
		err := read(f, func(record T) { records = append(records, record) })
		return records, err
	}
}

func readOBO(f File) (any, error) { return ReadOBO(f) }

// readers has each reader, by the file of testdata/tiny that it reads.
var readers = map[string]func(File) (any, error){
	GOFile:            readOBO,
	HPOFile:           readOBO,
	GeneInfoFile:      collect(ReadGeneInfo),
	AnnotationsFile:   collect(ReadAnnotations),
	SequencesFile:     collect(ReadFASTA),
	ProteinsFile:      collect(ReadUniProtTable),
	HitsFile:          collect(ReadHits),
	RefGeneFile:       collect(ReadRefGene),
	PhenotypesFile:    collect(ReadPhenotypes),
	GeneDiseaseFile:   collect(ReadGeneLinks),
	GenePhenotypeFile: collect(ReadGeneLinks),
	MondoFile:         readOBO,
	HGNCFile:          collect(ReadHGNC),
	DomainNamesFile:   collect(ReadDomainNames),
	Genes38File:       collect(ReadGTF),
	Bands38File:       collect(ReadCytobands),
	ClinVarFile:       collect(ReadClinVar),
	ConstraintFile:    collect(ReadConstraint),
	ExpressionFile:    collect(ReadExpression),
	MouseFile:         collect(ReadMouse),
	MouseTermsFile:    collect(ReadNames),
	StringFile:        collect(ReadString),
	PathwaysFile:      collect(ReadPathways),
	OrphanetFile:      collect(ReadOrphanet),
	PapersFile: collect(func(f File, visit func([2]int)) error {
		return ReadGene2PubMed(f, func(gene, paper int) { visit([2]int{gene, paper}) })
	}),
}

func tiny(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "tiny", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parse(name, text string) (any, error) { return readers[name](File{name, strings.NewReader(text)}) }

func mustParse(t *testing.T, name, text string) any {
	t.Helper()
	records, err := parse(name, text)
	if err != nil {
		t.Fatal(err)
	}
	return records
}

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

func gaf(accession, qualifier, term, taxon string) string {
	return fmt.Sprintf("UniProtKB\t%s\tSYM\t%s\t%s\tPMID:1\tIDA\t\tP\tname\t\tprotein\t%s\t20200101\tTest\n", accession, qualifier, term, taxon)
}

func requireEqual(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestSavingAnotherWayChangesNothing(t *testing.T) {
	for name := range readers {
		text := tiny(t, name)
		want := mustParse(t, name, text)
		for _, saved := range []string{
			gzipped(text), "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\n\n"),
			strings.TrimSuffix(text, "\n"),
		} {
			requireEqual(t, mustParse(t, name, saved), want)
		}
	}
}

func TestCutAndEmptyFilesAreRefused(t *testing.T) {
	for name := range readers {
		whole := gzipped(tiny(t, name))
		for want, text := range map[string]string{"cut short": whole[:len(whole)-20], "is empty": "\n"} {
			if _, err := parse(name, text); err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", name, err, want)
			}
		}
	}
}

func TestErrorsNameFileLineAndValue(t *testing.T) {
	for _, test := range []struct{ file, old, new, want string }{
		{GeneInfoFile, "\t12\t", "\ttwelve\t", `gene_info, line 3: "twelve" is not an Entrez gene id`},
		{GeneInfoFile, "\tBRAVO\t", " BRAVO ", "gene_info, line 3: expected 11 tab-separated columns, found 9"},
		{AnnotationsFile, "GO:0000091", "91", `gene2go, line 3: "91" is not a term id`},
		{PapersFile, "150", "-1", `gene2pubmed, line 4: "-1" is not a PubMed id`},
		{SequencesFile, ">sp|P00011", "sp|P00011", "uniprot.fasta, line 1:"},
		{ProteinsFile, "Pfam", "Domains", `uniprot.tsv, line 1: the header has no "pfam" column`},
		{HitsFile, "1e-20", "NaN", `sequence-hits.tsv, line 2: "NaN" is not an E-value`},
		{RefGeneFile, "\t149\t300\t", "\t300\t149\t", "refGene.txt, line 2: the transcript ends at 149"},
		{PhenotypesFile, "5/6", "often", `phenotype.hpoa, line 5: "often" is not a frequency`},
		{Genes38File, "1001\t3000", "3000\t1001", `genes-grch38.gtf, line 2: "1001" is not a position after the start`},
		{ClinVarFile, "1550", "x", `clinvar.vcf, line 2: "x" is not a position`},
		{ConstraintFile, "0.231", "low", `gnomad-constraint.txt, line 3: "low" is not a number`},
		{ExpressionFile, "0.1", "-1", `gtex-median-tpm.gct, line 4: "-1" is not a level`},
		{OrphanetFile, "</Synonym>", "", "en_product1.xml, line 4:"},
		{GeneDiseaseFile, "OMIM:900001", "Toes", `genes_to_disease.txt, line 2: "Toes" is not a disease id`},
		{HPOFile, "name: All", "name All", "hp.obo, line 6:"},
		{HPOFile, "name: All", "is_a: HP:0000201", "hp.obo: term HP:0000001 is its own ancestor"},
		{HPOFile, "id: HP:0000204", "id: HP:0000203", "hp.obo: term HP:0000203 is defined twice"},
		{HPOFile, "id: HP:0000001\n", "", "hp.obo, line 7: the last [Term] has no id"},
	} {
		_, err := parse(test.file, strings.Replace(tiny(t, test.file), test.old, test.new, 1))
		if err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestOBO(t *testing.T) {
	obo := mustParse(t, GOFile, tiny(t, GOFile)+"\n[Term]\nid: GO:0000099\nis_a: GO:0000555\n").(*OBO)
	requireEqual(t, obo.Version, "releases/2000-01-01")
	requireEqual(t, obo.Dangling, []string{"GO:0000555"})
	growing, shrinking, obsolete := obo.Terms[3], obo.Terms[4], obo.Terms[7]
	requireEqual(t, [][]int32{growing.IsA, growing.PartOf, shrinking.IsA, shrinking.PartOf}, [][]int32{{0}, nil, nil, {0}})
	requireEqual(t, []any{growing.AltIDs, obsolete.Obsolete, obsolete.ReplacedBy}, []any{[]string{"GO:0000091"}, true, []int32{4}})

	hpo := mustParse(t, HPOFile, tiny(t, HPOFile)).(*OBO).Terms
	requireEqual(t, []any{hpo[3].Synonyms, hpo[7].Consider}, []any{[]string{`Toes "like fingers"`}, []int32{4, 5}})
}

func TestGeneInfo(t *testing.T) {
	genes := mustParse(t, GeneInfoFile, tiny(t, GeneInfoFile)).([]GeneInfo)
	requireEqual(t, len(genes), 9)
	requireEqual(t, genes[0], GeneInfo{
		Entrez: 11, Symbol: "ALFA", Approved: "ALFA", Name: "made-up gene 11", Synonyms: []string{"OLDA", "AL1"},
		Ensembl: []string{"ENSG00000000011"}, Bands: []string{"1p36.1"}, Coding: true, Type: "protein-coding",
	})
	requireEqual(t, [][]string{genes[1].Bands, genes[2].Bands, genes[4].Bands}, [][]string{{"Xp22.33", "Yp11.2"}, {"2q11", "2q12.1"}, nil})
}

func TestGAFKeepsHumanAnnotationsThatAreNotNegated(t *testing.T) {
	text := "!gaf-version: 2.2\n" + gaf("P1-2", "enables", "GO:0000001", "taxon:9606|taxon:11676") +
		gaf("P2", "NOT|enables", "GO:0000001", "taxon:9606") + gaf("P3", "", "GO:0000001", "taxon:19606")
	requireEqual(t, mustParse(t, AnnotationsFile, text), []Annotation{{Accession: "P1", Symbol: "SYM", Term: "GO:0000001"}})
}

func TestRefGeneCountsFromOneAndSkipsOtherContigs(t *testing.T) {
	transcripts := mustParse(t, RefGeneFile, tiny(t, RefGeneFile)).([]Transcript)
	requireEqual(t, len(transcripts), 7)
	requireEqual(t, transcripts[0], Transcript{Symbol: "ALFA", Locus: catalog.Locus{Chromosome: "1", Start: 100, End: 200}})
	requireEqual(t, transcripts[5], Transcript{Symbol: "ANOTHERNAME", Entrez: 14, Locus: catalog.Locus{Chromosome: "MT", Start: 1, End: 70}})
}

func TestFASTASkipsOtherSpecies(t *testing.T) {
	want := []Sequence{{"P00011", "ALFA"}, {"P00012", ""}, {"P00013", "CHARLIE"}, {"P00016", ""}}
	requireEqual(t, mustParse(t, SequencesFile, tiny(t, SequencesFile)), want)
}

func TestReadStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := Read(ctx, filepath.Join("testdata", "tiny", GOFile), func(f File) error {
		_, err := ReadOBO(f)
		return err
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFailedReplaceKeepsTheFileAndLeavesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "kept")
	if err := os.WriteFile(path, []byte("before"), 0o644); err != nil {
		t.Fatal(err)
	}
	err := Replace(path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<16))
		return errors.New("disk full")
	})
	text, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if err == nil || string(text) != "before" || len(files) != 1 {
		t.Errorf("got error %v, text %.20q and %d files", err, text, len(files))
	}
}

func FuzzReaders(f *testing.F) {
	names := slices.Sorted(maps.Keys(readers))
	for i, name := range names {
		f.Add(uint8(i), tiny(f, name))
	}
	f.Add(uint8(slices.Index(names, AnnotationsFile)), gaf("P1", "NOT", "GO:0000001", "taxon:9606"))
	f.Add(uint8(0), gzipped(tiny(f, names[0])))
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		name := names[int(which)%len(names)]
		records, err := parse(name, text)
		if err != nil && !strings.HasPrefix(err.Error(), name) {
			t.Fatalf("the error does not name the file: %v", err)
		}
		if obo, isOBO := records.(*OBO); isOBO && err == nil {
			obo.Terms.Ancestors()
		}
	})
}
