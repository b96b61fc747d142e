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
	located, resolution, err := x.Locate(region, assembly, 0)
	genes := located.Genes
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
		if !slices.Equal(got, want) || resolution.ID != "chr15:48000000-49000000" || !strings.Contains(resolution.Note, "no known position (") {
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

func TestBands(t *testing.T) {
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

func TestCoordinatesNeedAnAssemblyOfTheBundle(t *testing.T) {
	for assembly, want := range map[string]api.Error{
		"":     {Code: api.NeedsAssembly, Message: "assembly stated"},
		"hg18": {Code: api.BadInput, Message: "on NCBI36, but gene positions are on GRCh38 and GRCh37"},
		"mm10": {Code: api.BadInput, Message: "not an assembly known here"},
	} {
		_, _, err := humanIndex(t).Locate("chr15:1-2", assembly, 0)
		if err == nil || api.AsError(err).Code != want.Code || !strings.Contains(err.Error(), want.Message) {
			t.Errorf("%q: got %v, want %+v", assembly, err, want)
		}
	}
}

func TestBadRegionSaysWhy(t *testing.T) {
	for region, want := range map[string]string{
		"chr15:200-100": "ends before it starts", "6p99": "no band", "chr25:1-2": "is not a region", "chr1:1,23-456": "is not a region", "FBN1": "is not a region",
		"rs5219": "add its position", "chr15:4.84E+07-48650000": "rounded", "chr15:4,84e7-4,87e7": "rounded", "chr21:48,000,000-49,000,000": "past the end of chromosome 21 on GRCh38",
		"arr[GRCh38] 17q21.31(45600000_46100000)x1,1p36(1_9)x3": "is not a region",
	} {
		located, got, err := humanIndex(t).Locate(region, "GRCh38", 0)
		genes := located.Genes
		if err != nil || genes != nil || got.Status != api.Unknown || !strings.Contains(got.Note, want) {
			t.Errorf("%q is %+v with error %v, want the note %q", region, got, err, want)
		}
	}
}

func TestBandsFollowFromPositions(t *testing.T) {
	for region, want := range map[string][]string{"Xp22.33": {"SHOX", "CSF2RA"}, "chrM": {"MT-ND4", "MT-TL1"}, "4p16": {"NSD2", "WHCR"}} {
		for _, assembly := range []string{"", "GRCh37", "GRCh38"} {
			if got, _ := symbolsIn(t, humanIndex(t), region, assembly); !slices.Contains(got, want[0]) || !slices.Contains(got, want[1]) {
				t.Errorf("%s on %q lacks one of %v", region, assembly, want)
			}
		}
	}
}

func TestABundleWithOnlyLabelsMatchesBandsByLabel(t *testing.T) {
	x := names.New(&catalog.Catalog{Assembly: "GRCh38", Genes: []catalog.Gene{
		{Symbol: "PLACED", Bands: []string{"6p22.1-p21.33"}, Loci: []catalog.Locus{{Chromosome: "6", Start: 10, End: 100}}},
		{Symbol: "UNPLACED", Bands: []string{"6p22.3"}}, {Symbol: "VAGUE", Bands: []string{"6p"}},
	}})
	for region, want := range map[string]string{"6p22": "PLACED UNPLACED", "6p21": "PLACED", "6p": "PLACED UNPLACED VAGUE"} {
		if got, _ := symbolsIn(t, x, region, "GRCh37"); strings.Join(got, " ") != want {
			t.Errorf("%s has %v, want %q", region, got, want)
		}
	}
}

func TestLocate(t *testing.T) {
	for _, test := range []struct {
		text, assembly string
		window         int
		id, gene       string
		lead           int
	}{
		{"arr[GRCh38] 17q21.31(45,600,000_46,100,000)x1", "", 0, "chr17:45600000-46100000 (GRCh38)", "KANSL1", 0},
		{"arr [hg19] 17q21.31(43,700,000-44,200,000)x1 dn", "GRCh38", 0, "chr17:43700000-44200000 (GRCh37)", "KANSL1", 0},
		{"22q11.21(18916842_21798907)x3 mat", "hg19", 0, "chr22:18916842-21798907", "TBX1", 0},
		{"NC_000015.9:g.48700000_48900000del", "GRCh38", 0, "chr15:48700000-48900000 (GRCh37)", "FBN1", 0},
		{"hg19 chr15:48.7-48.9Mb", "", 0, "chr15:48700000-48900000 (GRCh37)", "FBN1", 0},
		{"chr10:112998590", "GRCh38", 500_000, "chr10:112498590-113498590", "TCF7L2", 112998590},
		{"rs7903146 10:114758349:C:T", "GRCh37", 1000, "chr10:114757349-114759349", "TCF7L2", 114758349},
		{"chr10_112998590_C_T_b38", "GRCh37", 10, "chr10:112998580-112998600 (GRCh38)", "TCF7L2", 112998590},
		{"10-112998590-C-T", "GRCh38", 10, "chr10:112998580-112998600", "TCF7L2", 112998590},
		{"chr10:112998590 ± 1Mb", "GRCh38", 5, "chr10:111998590-113998590", "TCF7L2", 112998590},
		{"chr15:48,400,000-48,500,000", "GRCh38", 500_000, "chr15:48400000-48500000", "FBN1", 0},
	} {
		x := humanIndex(t)
		region, resolution, err := x.Locate(test.text, test.assembly, test.window)
		if err != nil || resolution.ID != test.id || region.Lead != test.lead || !slices.Contains(region.Genes, x.GenesNamed(test.gene)[0]) {
			t.Errorf("%q is %+v at %v with lead %d (error %v)", test.text, resolution, region.Locus, region.Lead, err)
		}
		if again, _, _ := x.Locate(resolution.ID, test.assembly, test.window); again.Locus != region.Locus || again.Assembly != region.Assembly {
			t.Errorf("%q reads back as %+v", resolution.ID, again)
		}
	}
}

func TestSplitISCN(t *testing.T) {
	for text, want := range map[string][]string{
		"arr[GRCh37] 1p36.33(849,466_2,000,000)x1, 17q12(5_800)x3 pat": {"arr[GRCh37] 1p36.33(849,466_2,000,000)x1", "arr[GRCh37] 17q12(5_800)x3 pat"},
		"17q12(5_800)x3": {"17q12(5_800)x3"}, "FBN1, 6p22": nil, "Seizure (HP:0001250)": nil, "6p22 (MHC)": nil, "1 (2020)": nil,
	} {
		if got := names.SplitISCN(text); !slices.Equal(got, want) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
