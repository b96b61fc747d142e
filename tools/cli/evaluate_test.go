package cli

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/evaluate"
)

type evaluated struct {
	Interval, Genome, Random api.Measures
	AbInitio                 api.Measures `json:"ab_initio"`
}

func evaluateWith(t *testing.T, args ...string) (result evaluated) {
	t.Helper()
	stdout, _ := succeed(t, append([]string{"evaluate", "--format", "json"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTheDefaultKeepsItsAccuracyOnASampleOfOMIM(t *testing.T) {
	got := evaluateWith(t, "loo", "--sample", "400", "--seed", "1")
	t.Logf("%d of %d first, mean rank ratio %v, ab initio %v", got.Interval.Top1, got.Interval.N, got.Genome.MeanRankRatio, got.AbInitio.MeanRankRatio)
	if got.Genome.N != 400 || 2*got.Interval.Top1 < got.Interval.N || got.Genome.MeanRankRatio >= 7 || got.AbInitio.MeanRankRatio >= 8 {
		t.Error("want half first in the interval, and mean rank ratios under 7 and 8")
	}
	if 4*got.Interval.PaperCount.Top1 > got.Interval.Top1 {
		t.Errorf("fame alone puts %d first", got.Interval.PaperCount.Top1)
	}
}

// The patients are invented: three of a disease's features, and two of another disease's.
func TestTheDefaultKeepsItsAccuracyOnNoisyPatients(t *testing.T) {
	e, err := openEngine(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	c, random, table := e.Catalog(), rand.New(rand.NewPCG(1, 1)), "gene\thpo\n"
	draw := func(link catalog.Link, count int) (ids []string) {
		features := c.Diseases[link.Disease].Features
		for _, at := range random.Perm(len(features))[:min(count, len(features))] {
			ids = append(ids, c.Terms[features[at].Term].ID)
		}
		return ids
	}
	for _, link := range evaluate.Sample(c.Links, 200, 1) {
		terms := append(draw(link, 3), draw(c.Links[random.IntN(len(c.Links))], 2)...)
		table += fmt.Sprintf("%s\t%s\n", c.Genes[link.Gene].Symbol, strings.Join(terms, ","))
	}
	got := evaluateWith(t, "cases", saved(t, "patients.tsv", table)).Genome
	t.Logf("%d of %d in the top 10", got.Top10, got.N)
	if got.N != 200 || got.Top10 < 90 {
		t.Error("want 90 of 200")
	}
}

func TestASplitCountsARowThatItCannotAnswerAsAMiss(t *testing.T) {
	file := saved(t, "later.csv", "Disease;Gene\nORPHA:84;FAAP24\nORPHA:84;NOTAGENE\n")
	if got := evaluateWith(t, "split", file, "--novel").Genome; got.N != 2 || got.Top100 != 1 {
		t.Errorf("got %+v", got)
	}
	stdout, stderr := succeed(t, "evaluate", "split", file)
	checkMentions(t, stdout, "Interval", "by paper count alone")
	checkMentions(t, stderr, "1 of 2 rows", "line 3")
}

func TestASweepRepeatsTheExperiment(t *testing.T) {
	stdout, _ := succeed(t, "evaluate", "loo", "--sample", "3", "--sweep", "eta")
	checkMentions(t, stdout, "Genome, eta 0.1", "Genome, eta 0.9")
}

func TestEvaluateNamesWhatIsWrong(t *testing.T) {
	checkFailure(t, "name an experiment", "evaluate")
	checkFailure(t, "no links of catalogue", "evaluate", "loo", "--catalogue", "MONDO")
	checkFailure(t, "no column named gene", "evaluate", "cases", saved(t, "patients.tsv", "id\thpo\n1\tHP:0001166\n"))
}
