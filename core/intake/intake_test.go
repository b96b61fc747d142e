package intake_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/intake"
	"phenoweave/core/internal/saved"
)

func readAll(t *testing.T, r intake.Reader, request api.ReadRequest, files ...string) (api.Reading, error) {
	t.Helper()
	var readers []io.Reader
	for i, file := range files {
		readers, request.Names = append(readers, strings.NewReader(file)), append(request.Names, fmt.Sprint("file ", i+1))
	}
	return r.Read(t.Context(), request, readers...)
}

func TestOpenedGenesAreAskedAbout(t *testing.T) {
	_, err := read(t, opened, "FBN1\nTP53")
	saved.CheckError(t, err, api.NeedsField, "known genes, or candidates?")
	for _, choice := range api.AsError(err).Choices {
		got := mustRead(t, api.ReadRequest{Field: api.OpenField, Answers: map[string]string{api.AsError(err).Question: choice.ID}}, "FBN1\nTP53")
		if contents(got) != "FBN1|TP53" || (got.Candidates != nil) != (choice.ID == "candidates") {
			t.Errorf("%s gives %+v", choice.ID, got)
		}
	}
}

func TestPedigreesAndNetworksAreNoGeneLists(t *testing.T) {
	for _, request := range []api.ReadRequest{opened, asCandidates} {
		if got := mustRead(t, request, sample(t, "de-novo.ped")); got.Format != intake.FormatPED || len(got.Family) != 3 || contents(got) != "" {
			t.Errorf("got %+v", got)
		}
	}
	for _, file := range []string{
		"A1BG\tA2M\nA2M\tFBN1", "gene1,gene2,weight\nA1BG,A2M,0.5\nTP53,MET,1", "LAT pp GRB2\nLAT pp SOS1", "2200 7157\n2200 672\n675 672",
		"A1BG\tA2M\tpubmed:123\nA1BG\tFBN1\tpubmed:4", "protein1 protein2 combined_score\n9606.A 9606.B 900",
	} {
		if got := mustRead(t, opened, file); got.Format != intake.FormatNetwork || contents(got) != "" {
			t.Errorf("%q gives %+v", file, got)
		}
		if got, err := read(t, asCandidates, file); err == nil {
			t.Errorf("%q gives the candidates %s", file, contents(got))
		}
	}
}

func TestSeveralFilesAreAllUsed(t *testing.T) {
	r := reader()
	r.Variants = func(_ context.Context, change api.ApplyRequest, name, _ string, _ io.Reader) (api.VariantFile, error) {
		return api.VariantFile{Digest: fmt.Sprint(name, ", family of ", len(change.Readings[0].Family))}, nil
	}
	exome := sample(t, "de-novo.vcf")
	got, err := readAll(t, r, opened, exome, packet, sample(t, "de-novo.ped"))
	if err != nil || contents(got) != "terms=HP:0001166 excluded=HP:0001083" || got.Files[0].Digest != "file 1, family of 3" {
		t.Errorf("got %+v, %v", got, err)
	}
	got, err = readAll(t, r, asCandidates, "FBN1", exome, "gene,p\nMET,1", exome)
	if err != nil || contents(got) != "FBN1|MET" || len(got.Files) != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
	_, err = readAll(t, r, opened, packet, "FBN1")
	if question := api.AsError(err).Question; question != "1:needs-field" {
		t.Errorf("asked %q", question)
	}
	_, err = readAll(t, r, opened, packet, packet)
	saved.CheckError(t, err, api.BadInput, "open one at a time")
}

func TestListsHoldUpToTheirLimit(t *testing.T) {
	for format, limit := range map[string]int{"HP:9%06d\n": 500, "ORPHA:%d\n": 500, "chr1:1%d\n": 500} {
		got := mustRead(t, api.ReadRequest{Assembly: "GRCh38"}, saved.Numbered(format, limit))
		if count := len(got.Unread) + len(got.Genes) + len(got.Terms) + len(got.Diseases) + len(got.Regions); count != limit {
			t.Errorf("%q: read %d of %d", format, count, limit)
		}
		checkRefusals(t, api.ReadRequest{}, api.TooLarge, map[string]string{saved.Numbered(format, limit+1): "which is the limit"})
	}
}

func TestEndlessFilesAreRefused(t *testing.T) {
	longLine := strings.Repeat("x", 1<<20) + "\n"
	for _, test := range []struct{ start, repeated, want string }{
		{"", strings.Repeat("FBN1 ", 1000), "a line may be 8 MB long"},
		{"", strings.Repeat("\n", 1000), "more than 2,000,000 lines"},
		{"gene,p\nFBN1,1\nTP53,2\nMET,3\n", strings.Repeat(",", 20_000) + "\n", "more than 16,384 columns"},
		{"", strings.Repeat("FBN1,", 250_001) + "\n", "more than 250,000 words in a line"},
		{"{\n", longLine, "more than 32 MB"},
		// A gzip file may have any number of members, so this is a bomb of any size.
		{"", saved.Gzipped(longLine[:1<<20]), "a line may be 8 MB long"},
		{saved.Gzipped("FBN1\n"), saved.Gzipped(strings.Repeat(" ", 1<<20) + "\n"), "more than 256 MB"},
	} {
		_, err := reader().Read(t.Context(), api.ReadRequest{}, io.MultiReader(strings.NewReader(test.start), &saved.Endless{Text: test.repeated}))
		saved.CheckError(t, err, api.TooLarge, test.want)
	}
}

type sized struct{ saved.Endless }

func (*sized) Size() int64 { return 3 << 30 }

func TestFileThatIsTooLargeIsRefusedUnread(t *testing.T) {
	file := &sized{saved.Endless{Text: "FBN1\t0.5\n"}}
	_, err := reader().Read(t.Context(), anyKind, file)
	if saved.CheckError(t, err, api.TooLarge, "256 MB"); file.Count > 1<<20 {
		t.Errorf("read %d bytes first", file.Count)
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := reader().Read(api.WithProgress(ctx, func(api.Progress) { cancel() }), anyKind, &saved.Endless{Text: "FBN1\t0.5\t" + strings.Repeat("x", 200) + "\n"})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for i, seed := range []string{
		"My genes\n1. FBN1 (fibrillin 1)\nTP53 - p53, 2200; CRYL1/GJB6\n", "Excluded: Seizure (HP:0001250)\nchr15:48,000,000-49,000,000",
		"title\n\"\",gene,entrez\n1,FBN1,2200\n2,\"9-Sep\n\",10801\n", "id\thpo\texcluded\np\tHP:0001250\tyes\n", "a b\nFBN1 1 2\nMET 3 4\n",
		"track db=hg38\nchr15\t48500000\t48500100\tFBN1\n", packet, "# Absent\n- ataxia, no seizures or ?tremor (mother). AR, autosomal recessive", "name,chr,pos\na,1,50000",
	} {
		f.Add(seed, uint8(i))
	}
	requests := []api.ReadRequest{anyKind, asTerms, asGenes, asCandidates, asRegions, opened, {Column: "2"}}
	humanIndex()
	f.Fuzz(func(t *testing.T, file string, choice uint8) {
		if strings.Contains(strings.ToUpper(file), "VCF") || strings.Contains(strings.ToUpper(file), "#CHROM") {
			return
		}
		got, err := read(t, requests[int(choice)%len(requests)], file)
		if err != nil && api.AsError(err).Code == api.Failed {
			t.Errorf("the error has no code: %v", err)
		}
		if slices.Contains(slices.Concat(got.Genes, got.Terms, got.Excluded, got.Diseases, got.Regions, got.Candidates), "") {
			t.Errorf("read %+v", got)
		}
	})
}
