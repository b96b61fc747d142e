package variant_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/variant"
)

func choosing(samples ...string) func([]string) ([]string, error) {
	return func([]string) ([]string, error) { return samples, nil }
}

const jointSamples = trioSamples + " kid2 dad2 mum2 kid3 dad3 mum3"

var jointPedigree = slices.Concat(trio.Family, []api.Person{
	{ID: "kid2", Father: "dad2", Mother: "mum2", Status: api.Affected}, {ID: "dad2", Status: api.Unaffected}, {ID: "mum2", Status: api.Unaffected},
	{ID: "kid3", Father: "dad3", Mother: "mum3", Status: api.Affected}, {ID: "dad3", Status: api.Unaffected}, {ID: "mum3", Status: api.Affected},
})

func randomJointFile(random *rand.Rand) string {
	pick := func(list ...string) string { return list[random.IntN(len(list))] }
	var records []string
	for i := range 60 {
		var calls []string
		for range strings.Fields(jointSamples) {
			calls = append(calls, pick("0/0", "0/0", "0/0", "0/0:20,0:50", "0/1:9,9:40", "0|1:5,5:9:7", "1/1", "./."))
		}
		line := record(pick("DOM", "REC", "XGENE"), i, pick("stop_gained", "intron_variant"), pick("", "0.001", "0.3", "0.1|pathogenic"), strings.Join(calls, " "))
		records = append(records, strings.Replace(line, "PASS", pick("PASS", "PASS", "LowQual"), 1))
	}
	return file(on38+annotated, jointSamples, records...)
}

func TestFamilyIsTheSameHoweverItIsTakenFromAJointFile(t *testing.T) {
	random, ours := rand.New(rand.NewPCG(1, 2)), strings.Fields(trioSamples)
	for range 10 {
		text := randomJointFile(random)
		chosen := callsetOf(t, variant.Source{Choose: choosing(ours...), Pedigree: jointPedigree}, text)
		whole := callsetOf(t, variant.Source{}, text)
		narrowed, err := variant.Keep(whole, ours, variant.OtherFamilies(whole.Samples, ours, jointPedigree)...)
		if err != nil {
			t.Fatal(err)
		}
		families := func([]string) ([][]string, error) { return [][]string{{"kid2", "dad2", "mum2"}, ours}, nil }
		inOnePass, _, err := variant.ReadFamilies(t.Context(), reference(), variant.Source{Pedigree: jointPedigree}, families, strings.NewReader(text))
		if err != nil || narrowed.Digest != chosen.Digest || inOnePass[1].Digest != chosen.Digest {
			t.Fatalf("the callsets differ, error %v", err)
		}
		uncounted, _ := variant.Keep(whole, ours)
		for _, exome := range []api.Exome{trio, skipping(trio, "pass", "genotype", "impact", "frequency")} {
			if !reflect.DeepEqual(mustFilter(t, exome, whole), mustFilter(t, exome, uncounted)) {
				t.Fatal("other families changed the result")
			}
		}
	}
}

func TestKeepLeavesNothingOfOthers(t *testing.T) {
	text := file(on38+annotated, "child stranger",
		record("DOM", 1, "missense_variant", "", "0/1 0|1:7,7:9:THEIRPHASE"),
		strings.Replace(record("REC", 1, "stop_gained", "", "0/0 0/1"), "PASS", "TheirFilter", 1))
	callset, err := variant.Keep(callsetOf(t, variant.Source{}, text), []string{"child"})
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range []string{"stranger", "REC", "stop_gained", "TheirFilter", "THEIRPHASE", "0|1"} {
		if strings.Contains(fmt.Sprint(string(callset.Packed), callset.Samples), word) {
			t.Errorf("it still holds %q", word)
		}
	}
	check(t, kept(mustFilter(t, api.Exome{}, callset)), "DOM missense")
}

func TestAFamilyAloneHasItsReadsAndNoOtherCarriers(t *testing.T) {
	text := file(on38+annotated, "child father mother", record("DOM", 1, "stop_gained", "", "0/1:7,8 0/0:9,0 0/0:9,1"))
	v := mustFilter(t, trio, callsetOf(t, variant.Source{Pedigree: jointPedigree}, text)).Variants["DOM"][0]
	if v.Carriers != nil || v.Calls[2].AltReads == nil || *v.Calls[2].AltReads != 1 {
		t.Errorf("got %+v", v)
	}
}

func TestOtherFamiliesAreCounted(t *testing.T) {
	text := file(on38+annotated, jointSamples, record("DOM", 1, "stop_gained", "", "0/1 0/1 0/0 0/0 1/1 ./. 0/1 0/1 0/1"))
	v := mustFilter(t, trio, callsetOf(t, variant.Source{Choose: choosing("child", "father", "mother"), Pedigree: jointPedigree}, text))
	check(t, fmt.Sprintf("%+v", *v.Variants["DOM"][0].Carriers), "{Unaffected:2 Homozygous:1 OfUnaffected:2 Patients:1 OfPatients:2}")
}

func TestFilesOfOneFamilyJoin(t *testing.T) {
	small := callsetOf(t, variant.Source{Name: "snv.vcf"}, file(on38+annotated, trioSamples, record("REC", 150, "missense_variant", "", "0/1 0/1 0/0")))
	large := callsetOf(t, variant.Source{Name: "sv.vcf"}, file(on38, "mother child", "chr1 20900 . N <DEL> . . END=21300 GT 0/1 0/1"))
	v := mustFilter(t, trio, small, large)
	if len(v.Variants["REC"]) != 2 || !reflect.DeepEqual(v, mustFilter(t, trio, large, small, large)) {
		t.Fatalf("got %+v", v)
	}
	deletion := v.Variants["REC"][1]
	check(t, fmt.Sprint(deletion.Key, deletion.RarerThan, " ", v.Variants["REC"][0].RarerThan), "1-20900-N-<DEL>-213000 1e-05")
	check(t, deletion.Calls[slices.Index(v.Called, "father")].GT+deletion.Calls[slices.Index(v.Called, "mother")].GT, "./.0/1")

	_, err := filter(trio, small, callsetOf(t, variant.Source{}, file(on37, "child", "1 1 . C T . . . GT 0/1")))
	checkRefusal(t, err, api.BadInput, "must be on one assembly")
}

func TestRelativesOwnFilesShareAnAllele(t *testing.T) {
	child := callsetOf(t, variant.Source{}, file(on38, "child", "chr1 11100 . CAT CT . PASS . GT:DP 0/1:30", "1 11110 . C T . . . GT 0/1"))
	father := callsetOf(t, variant.Source{}, file(on38+annotated, "father", "1 11100 . CA C . Low CSQ=-|frameshift_variant||DOM|0.001 GT:DP 1/1:8"))
	v := mustFilter(t, trio, child, father)
	shared := v.Variants["DOM"][0]
	check(t, fmt.Sprintln(v.Total, genotypes(shared), *shared.Frequency, *shared.Calls[1].Depth, shared.Calls[1].Filter), "2 0/1 1/1 0.001 8 Low\n")
}

func TestCopyNumberIsEachPatientsOwn(t *testing.T) {
	callset := callsetOf(t, variant.Source{}, file(on38, trioSamples, "1 9000 . N <CNV> . . END=13000 CN 1 3 2"))
	for patient, want := range map[string]string{"child": "1 DOM transcript_ablation", "father": "1 DOM transcript_amplification", "mother": "1 "} {
		v := mustFilter(t, api.Exome{Sample: patient, Family: trio.Family}, callset)
		check(t, fmt.Sprint(v.Total, " ", kept(v)), want)
	}
}

func TestKeyIsTheAllelesOwn(t *testing.T) {
	long := strings.Repeat("ACG", 50)
	for want, spellings := range map[string][]string{
		"1-11100-CT-C":               {"chr1 11100 . CT C", "1 11100 rs5 CTT CT", "NC_000001.11 11099 . ACT AC"},
		"1-11100-C-<DEL>-12300":      {"1 11100 . C" + strings.Repeat("A", 1200) + " C"},
		"1-11100-C-<INS:1200>-11100": {"1 11100 . C C" + strings.Repeat("A", 1200)},
	} {
		for _, spelling := range spellings {
			check(t, mustRead(t, file(on38, "p", spelling+" . . . GT 0/1")).Variants["DOM"][0].Key, want)
		}
	}
	v := mustRead(t, file(on38, "p", "1 11100 . C C"+long+"A,C"+long+"T . . . GT 1/2")).Variants["DOM"]
	if v[0].Key == v[1].Key || len(v[0].Key) > 30 || len(v[0].Alt) != len(long)+2 {
		t.Errorf("got %+v", v)
	}
}

func TestGenomeIsKeptInBriefAndSaysSo(t *testing.T) {
	var records strings.Builder
	for i := range 40_000 {
		fmt.Fprintf(&records, "%d %d . C T 50 . . GT:DP 0/1:30\n", 4-3*(i%2), 10_300+i%600)
	}
	text := file(on38, "p", records.String()+"1 11100 . C T . . . GT:DP 0/1:25")
	callset, notes, err := variant.ReadCallset(t.Context(), reference(), variant.Source{}, strings.NewReader(text))
	if err != nil || !strings.Contains(fmt.Sprint(notes), "kept in brief") {
		t.Fatalf("got %q, error %v", notes, err)
	}
	v, unfiltered := mustFilter(t, api.Exome{}, callset), skipping(api.Exome{}, "impact")
	check(t, fmt.Sprint(counts(v), " ", *v.Variants["DOM"][0].Calls[0].Depth), "40001, pass 40001, genotype 40001, impact 1, frequency 1 25")
	_, err = filter(unfiltered, callset)
	checkRefusal(t, err, api.BadInput, "open the file again")
	check(t, len(mustFilter(t, unfiltered, callsetOf(t, variant.Source{Filter: unfiltered.Filter}, text)).Variants["DOM"]), "50")
}

func TestOnlyAFileLargerThanAnExomeIsKeptInBrief(t *testing.T) {
	// One variant in ten may matter, so this never looks like a genome.
	ten := strings.Repeat("4 10300 . C T 50 . . GT 0/1\n", 9) + "1 11100 . C T 50 . . GT 0/1\n"
	for tens, want := range map[int]bool{13_000: false, 14_000: true} {
		text := file(on38, "p", strings.Repeat(ten, tens))
		_, notes, err := variant.ReadCallset(t.Context(), reference(), variant.Source{}, strings.NewReader(text))
		if err != nil || strings.Contains(fmt.Sprint(notes), "kept in brief") != want {
			t.Errorf("%d records give %q, error %v", 10*tens, notes, err)
		}
	}
	for records, want := range map[int]bool{24_000: false, 26_000: true} {
		text := file(on38, "p", strings.Repeat("4 10300 . C T 50 . . GT 0/1\n", records))
		_, notes, err := variant.ReadCallset(t.Context(), reference(), variant.Source{}, strings.NewReader(text))
		if err != nil || strings.Contains(fmt.Sprint(notes), "kept in brief") != want {
			t.Errorf("%d records on one chromosome give %q, error %v", records, notes, err)
		}
	}
}

func TestChangedCallsetIsRefused(t *testing.T) {
	callset := *callsetOf(t, variant.Source{}, everyReason)
	callset.Packed = callset.Packed[:len(callset.Packed)-8]
	_, err := variant.Unpack(&callset)
	checkRefusal(t, err, api.BadInput, "are damaged")
}

// earlier is what a saved analysis of version 2 holds. Its ledger has a variant of REC for each of the four filters.
var earlier = `{"name": "old.vcf", "assembly": "GRCh38", "hasFrequencies": true, "sample": "child", "called": ["child", "stranger"], "total": 9,
	"steps": [{"id": "pass", "left": 8}, {"id": "genotype", "left": 5}, {"id": "impact", "left": 3}, {"id": "frequency", "left": 1}],
	"checks": {"xHeterozygous": [1, 2], "xHomozygous": [3, 4], "compared": [[1, 2], [3, 4]]},
	"variants": {"DOM": [{"chromosome": "1", "position": 10001, "ref": "C", "alt": "T", "consequence": "intron_variant", "frequency": 0.02,
		"predictions": {"SpliceAI": 0.5}, "calls": [{"gt": "0/1", "depth": 30}, {"gt": "1/1"}]}]},
	"removed": "` + base64.StdEncoding.EncodeToString([]byte("\x01\x04"+
	"\x00\x011\x03Low\x04stop"+"\x01\x011\x0bnot carried\x04stop"+"\x02\x011\x00\x06intron"+"\x03\x011\x00\x04stop"+
	"\x03REC\x10"+"\x00\x02\x07"+"\x01\x02\x07"+"\x02\x02\x07"+"\x03\x02\x07\x00\x00\x00\x3f")) + `"}`

func TestEarlierReleasesVariantsOpenAsTheyWere(t *testing.T) {
	callset, exome, err := variant.Upgrade(json.RawMessage(earlier))
	if err != nil {
		t.Fatal(err)
	}
	exome.Family = []api.Person{{ID: "child", Mother: "stranger"}}
	v := mustFilter(t, exome, callset)
	own := v.Variants["DOM"][0]
	check(t, fmt.Sprintln(counts(v), genotypes(own), *own.Frequency, own.Predictions), "9, pass 8, genotype 5, impact 3, frequency 1 0/1 1/1 0.02 map[SpliceAI:0.5]\n")
	const want = "4 frequency: too common (50%); 3 impact: mild consequence (intron); 2 genotype: not carried by the patient; 1 pass: failed the caller's filter Low"
	check(t, removedFrom(t, callset, exome, "REC")[:len(want)], want)

	_, err = filter(skipping(exome, "pass"), callset)
	checkRefusal(t, err, api.BadInput, "cannot be filtered in another way: open the VCF again")
	_, err = filter(api.Exome{Sample: "stranger"}, callset)
	checkRefusal(t, err, api.BadInput, "another patient")

	narrowed, _ := variant.Keep(callset, []string{"child"})
	check(t, *mustFilter(t, api.Exome{}, narrowed).Checks, "{[1] [3] [[1]] [[0]] [[0]]}")
	if strings.Contains(removedFrom(t, narrowed, api.Exome{Sample: "child"}, "REC"), "genotype:") {
		t.Error("another's variant stayed")
	}
}

// FuzzRead takes whatever is read through every operation on callsets, and damages what a saved analysis holds.
func FuzzRead(f *testing.F) {
	f.Add(everyReason, earlier)
	f.Add(file(on37, "child mother", "1 9000 . N <CNV>,N[2:30500[ . . END=21100 GT:CN ./.:1 0/2:2", "X 5001150 . CA C,<STR5> . . "+repeatKey+"=DOM GT 1|2 0/0"), "{}")
	f.Fuzz(func(t *testing.T, text, saved string) {
		if upgraded, exome, err := variant.Upgrade(json.RawMessage(saved)); err == nil {
			_, _ = filter(exome, upgraded)
		}
		callset, _, err := variant.ReadCallset(t.Context(), reference(), variant.Source{}, strings.NewReader(text))
		if err != nil || !slices.Contains(callset.Samples, "child") {
			return
		}
		narrowed, err := variant.Keep(callset, []string{"child"})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := json.Marshal(mustFilter(t, skipping(trio, "impact"), callset, narrowed)); err != nil {
			t.Error(err)
		}
		removedFrom(t, callset, trio, "DOM")
	})
}
