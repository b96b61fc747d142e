package names_test

import (
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/names"
)

func symbolsIn(t *testing.T, x *names.Index, region, assembly string) ([]string, api.Resolution) {
	t.Helper()
	genes, resolution, err := x.Region(region, assembly)
	if err != nil || resolution.Status != api.Found {
		t.Fatalf("%q is %+v, error %v", region, resolution, err)
	}
	var symbols []string
	for _, gene := range genes {
		symbols = append(symbols, x.GeneID(gene))
	}
	slices.Sort(symbols)
	return symbols, resolution
}

func TestCoordinates(t *testing.T) {
	want := strings.Fields("CEP152 CTXN2 DUT EID1 FBN1 MYEF2 SECISBP2L SHC4 SLC12A1 SLC24A5")
	for _, region := range []string{
		"chr15:48,000,000-49,000,000", "15:48000000..49000000", "Chr15: 48 000 000 – 49 000 000", "chr15:48.000.000-49.000.000",
		"chr15:48-49Mb", "NC_000015.10:48000000-49000000",
	} {
		got, resolution := symbolsIn(t, humanIndex(t), region, "hg38")
		if !slices.Equal(got, want) || resolution.ID != "chr15:48000000-49000000" || !strings.Contains(resolution.Note, "no position in this bundle (13") {
			t.Errorf("%q has %v and is %+v", region, got, resolution)
		}
	}
}

func TestCoordinatesIncludeBothEnds(t *testing.T) {
	x := names.New(&catalog.Catalog{Assembly: "GRCh38", Genes: []catalog.Gene{
		{Symbol: "LONG", Loci: []catalog.Locus{{Chromosome: "X", Start: 10, End: 100}}},
		{Symbol: "SHARED", Loci: []catalog.Locus{{Chromosome: "X", Start: 20, End: 30}, {Chromosome: "Y", Start: 20, End: 30}}},
	}})
	for region, want := range map[string]string{
		"X:1-9": "", "X:1-10": "LONG", "X:30": "LONG SHARED", "X:31-40": "LONG", "X:100-200": "LONG", "X:101-200": "", "Y:1-50": "SHARED",
	} {
		if got, _ := symbolsIn(t, x, region, "GRCh38"); strings.Join(got, " ") != want {
			t.Errorf("%s has %v, want %q", region, got, want)
		}
	}
}

func TestBandsMatchByLabelOnAnyAssembly(t *testing.T) {
	// SOX4 is in 6p22.3, HFE in 6p22.2, HLA-A in 6p22.1, HLA-B in 6p21.33 and DSP in 6p24.3.
	for region, want := range map[string]string{
		"15q21.1": "FBN1", "15q21.2": "", "6p22": "HFE HLA-A SOX4", "6p22.2": "HFE", "6p22-p21": "HFE HLA-A HLA-B SOX4",
		"6p21-22": "HFE HLA-A HLA-B SOX4", "6p22.1p21.33": "HLA-A HLA-B", "6pter-p22.3": "DSP SOX4", "6q": "", "chr15": "FBN1",
	} {
		got, _ := symbolsIn(t, humanIndex(t), region, "GRCh37")
		got = slices.DeleteFunc(got, func(symbol string) bool {
			return !slices.Contains(strings.Fields("DSP FBN1 HFE HLA-A HLA-B SOX4"), symbol)
		})
		if strings.Join(got, " ") != want {
			t.Errorf("%s has %v, want %q", region, got, want)
		}
	}
}

func TestCoordinatesNeedTheBundlesAssembly(t *testing.T) {
	for assembly, want := range map[string]api.Error{
		"":       {Code: api.NeedsAssembly, Message: "assembly stated"},
		"GRCh37": {Code: api.BadInput, Message: "on GRCh37, but this bundle's genes are on GRCh38"},
		"hg19":   {Code: api.BadInput, Message: "on GRCh37"},
		"mm10":   {Code: api.BadInput, Message: "not an assembly known here"},
	} {
		_, _, err := humanIndex(t).Region("chr15:1-2", assembly)
		if err == nil || api.AsError(err).Code != want.Code || !strings.Contains(err.Error(), want.Message) {
			t.Errorf("%q: got %v, want %+v", assembly, err, want)
		}
	}
}

func TestBadRegionSaysWhy(t *testing.T) {
	for region, want := range map[string]string{
		"chr15:200-100": "ends before it starts", "6p99": "no band", "chr25:1-2": "is not a region", "chr1:1,23-456": "is not a region", "FBN1": "is not a region",
	} {
		genes, got, err := humanIndex(t).Region(region, "GRCh38")
		if err != nil || genes != nil || got.Status != api.Unknown || !strings.Contains(got.Note, want) {
			t.Errorf("%q is %+v with error %v, want the note %q", region, got, err, want)
		}
	}
}
