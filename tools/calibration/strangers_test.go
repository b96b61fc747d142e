package calibration

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/engine"
)

// isClearlyUnder allows for the few trials of a quick run, by two standard errors.
func isClearlyUnder(count, trials int, share float64) bool {
	return float64(count) < share*float64(trials)-2*math.Sqrt(share*(1-share)*float64(trials))
}

// heldOutPathways leaves out the first, third and so on, on which the bar's constants were chosen.
func heldOutPathways(t *testing.T, source dataset.Source) (held []dataset.GeneSet) {
	for i, pathway := range middlingPathways(t, source) {
		if i%2 == 1 {
			held = append(held, pathway)
		}
	}
	return held
}

func TestStrangersAddedToAPathwayAreNamed(t *testing.T) {
	source := open(t)
	e, pathways, random := must(engine.Open(t.Context(), source)), heldOutPathways(t, source), rand.New(rand.NewPCG(2, 2))
	c, network, trials := e.Catalog(), must(source.GeneNetwork(t.Context())), min(*sets/8, len(pathways))
	linked, famous := pools(c)[0].genes, pools(c)[1].genes
	withClosest := func() []int32 {
		for {
			gene := draw(random, linked, 1)[0]
			if neighbours, weights := network.Row(int(gene)); len(weights) > 0 {
				return []int32{gene, int32(neighbours[slices.Index(weights, slices.Max(weights))])}
			}
		}
	}
	var members, accused int
	for _, kind := range []struct {
		name string
		draw func() []int32
	}{
		{"a disease gene", func() []int32 { return draw(random, linked, 1) }},
		{"a disease gene and its closest", withClosest},
		{"two genes of another pathway", func() []int32 { return draw(random, pathways[random.IntN(len(pathways))].Genes, 2) }},
		{"two of the 100 with most papers", func() []int32 { return draw(random, famous[:100], 2) }},
		{"two of the 1,000 with most papers", func() []int32 { return draw(random, famous, 2) }},
	} {
		named := 0
		for _, at := range random.Perm(len(pathways))[:trials] {
			genes, strangers := pathways[at].Genes, kind.draw()
			for slices.ContainsFunc(strangers, func(gene int32) bool { return slices.Contains(genes, gene) }) {
				strangers = kind.draw()
			}
			outliers := must(e.Trust(t.Context(), api.Query{Genes: symbols(c, slices.Concat(genes, strangers))})).Outliers
			isStranger := func(symbol string) bool { return slices.Contains(symbols(c, strangers), symbol) }
			wrong := len(slices.DeleteFunc(slices.Clone(outliers), isStranger))
			members, accused = members+len(genes), accused+wrong
			if len(outliers)-wrong == len(strangers) {
				named++
			}
		}
		t.Logf("%s: all named in %d of %d pathways", kind.name, named, trials)
		if isClearlyUnder(named, trials, 0.8) {
			t.Errorf("%s: too few are named", kind.name)
		}
	}
	t.Logf("%d of %d members are named", accused, members)
	if isClearlyUnder(members-accused, members, 0.95) {
		t.Error("too many members are named")
	}
}

const peroxisome = "PEX1 PEX2 PEX3 PEX5 PEX6 PEX7 PEX10 PEX11B PEX12 PEX13 PEX14 PEX16 PEX19 PEX26 ACOX1"

func TestFamousOrRelatedStrangersDoNotVouchForEachOther(t *testing.T) {
	e := must(engine.Open(t.Context(), open(t)))
	// A famous gene may rank in the best 1% from the members alone, so each is set against its rank as the only stranger.
	rankAlone := func(symbol string) float64 {
		seeds := must(e.Trust(t.Context(), api.Query{Genes: strings.Fields(peroxisome + " " + symbol)})).Seeds
		return seeds[slices.IndexFunc(seeds, func(seed api.HeldOutSeed) bool { return seed.Symbol == symbol })].Rank
	}
	for _, strangers := range []string{"BRCA1 TP53", "KRT14 KRT5"} {
		trust := must(e.Trust(t.Context(), api.Query{Genes: strings.Fields(peroxisome + " " + strangers)}))
		named := strings.Join(slices.Sorted(slices.Values(trust.Outliers)), " ")
		if named != strangers || len(trust.Groups) != 1 || trust.Grouping != "" {
			t.Errorf("with %s: outliers %v, groups %v", strangers, trust.Outliers, trust.Groups)
		}
		best, want := float64(trust.Among)/100, len(strings.Fields(peroxisome))
		for _, seed := range trust.Seeds {
			if !seed.Outlier {
				continue
			}
			// Hiding more links moves a middling rank somewhat. A partner that vouched would put it among the first.
			if alone := rankAlone(seed.Symbol); seed.Rank < alone/2 {
				t.Errorf("%s ranks %v beside the other stranger, and %v without it", seed.Symbol, seed.Rank, alone)
			}
			if seed.Rank <= best {
				want++
			}
		}
		if trust.TopPercent != want {
			t.Errorf("with %s: %d in the best 1%%, want %d", strangers, trust.TopPercent, want)
		}
	}
}

func TestASmallSetShowsItsStrangersToo(t *testing.T) {
	e := must(engine.Open(t.Context(), open(t)))
	for members, strangers := range map[string]string{"BBS1 BBS2": "GALT", "PEX1 PEX5 PEX6": "KRT14 KRT5", "FBN1 TGFBR1 TGFBR2": ""} {
		trust := must(e.Trust(t.Context(), api.Query{Genes: strings.Fields(members + " " + strangers)}))
		if named := strings.Join(slices.Sorted(slices.Values(trust.Outliers)), " "); named != strangers {
			t.Errorf("%s and %s: outliers %v, groups %v", members, strangers, trust.Outliers, trust.Groups)
		}
	}
}

func TestAFamousGeneAmongItsOwnIsNoStranger(t *testing.T) {
	e := must(engine.Open(t.Context(), open(t)))
	trust := must(e.Trust(t.Context(), api.Query{Genes: strings.Fields("TP53 BRCA1 BRCA2 PALB2 ATM CHEK2 BARD1 RAD51C MDM2")}))
	if len(trust.Outliers) > 0 || len(trust.Groups) != 1 {
		t.Errorf("outliers %v, groups %v", trust.Outliers, trust.Groups)
	}
}

func TestSeparateGroupsAreShownAsSuch(t *testing.T) {
	const keratins = "KRT1 KRT10 KRT14 KRT16 KRT17 KRT5"
	e := must(engine.Open(t.Context(), open(t)))
	trust := must(e.Trust(t.Context(), api.Query{Genes: strings.Fields(keratins + " " + peroxisome)}))
	if len(trust.Groups) != 2 || strings.Join(trust.Groups[1], " ") != keratins || len(trust.Outliers) > 0 {
		t.Fatalf("groups %v, outliers %v", trust.Groups, trust.Outliers)
	}
	if !strings.Contains(trust.Grouping, "2 separate groups") {
		t.Errorf("got %q", trust.Grouping)
	}
}
