package genotype_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/genome"
)

// haplotypes are the father's two and the mother's two, at one site.
type haplotypes [4]int8

// addSites invents an exome's sites, at which the child has the two haplotypes that inherit picks.
func addSites(v *api.VCF, inherit func(chromosome string, position int) [2]int) {
	random := rand.New(rand.NewPCG(1, 2))
	v.Sites = make([][]api.Site, 22)
	for number, chromosome := range genome.Chromosomes[:22] {
		for position := 1; position < 100_000_000; position += 50_000 {
			var own haplotypes
			frequency := random.Float64()
			for i := range own {
				if random.Float64() < frequency {
					own[i] = 1
				}
			}
			picked := inherit(chromosome, position)
			doses := []int8{own[picked[0]] + own[picked[1]], own[0] + own[1], own[2] + own[3], -1}
			if random.IntN(200) == 0 {
				doses[0] = int8(random.IntN(3))
			}
			v.Sites[number] = append(v.Sites[number], api.Site{Position: int32(position), Doses: int32(len(v.Doses))})
			v.Doses = append(v.Doses, doses)
		}
	}
}

var mendelian = [2]int{0, 2}

func onChromosome1(picked [2]int) func(string, int) [2]int {
	return func(chromosome string, _ int) [2]int {
		if chromosome == "1" {
			return picked
		}
		return mendelian
	}
}

func findingsOf(t *testing.T, v *api.VCF) string {
	t.Helper()
	var texts []string
	for _, finding := range weigh(t, api.Exome{}, v).Report().Findings {
		texts = append(texts, string(finding.Kind)+": "+finding.Text)
	}
	return strings.Join(texts, "\n")
}

func TestDisomyIsNamed(t *testing.T) {
	for _, c := range []struct {
		picked [2]int
		want   []string
	}{
		{mendelian, nil},
		{[2]int{2, 3}, []string{"disomy: Maternal uniparental disomy of chromosome 1 ", "no deletion"}},
		{[2]int{0, 0}, []string{"disomy: Paternal uniparental disomy of chromosome 1 ", "a deletion of the mother's", "Nearly all is on that"}},
	} {
		v := vcfOf(stop(dominantGene, deNovo))
		addSites(v, onChromosome1(c.picked))
		got := findingsOf(t, v)
		if strings.Count(got, "disomy:") != min(1, len(c.want)) || c.want == nil && got != "" {
			t.Errorf("%v gives %q", c.picked, got)
		}
		for _, want := range c.want {
			if !strings.Contains(got, want) {
				t.Errorf("%v gives %q, without %q", c.picked, got, want)
			}
		}
	}
}

func TestDisomyExplainsAParentWhoIsNoCarrier(t *testing.T) {
	v := vcfOf(stop(recessiveGene, "1/1 0/0 0/1 0/0"))
	without := weigh(t, api.Exome{}, v).Ratio(recessiveGene, nothing)
	addSites(v, onChromosome1([2]int{2, 2}))
	if with := weigh(t, api.Exome{}, v).Ratio(recessiveGene, nothing); with < 3*without {
		t.Errorf("disomy takes the ratio from %g to %g", without, with)
	}
}

func TestRunsSuggestRelatedParents(t *testing.T) {
	v := vcfOf(stop(recessiveGene, homozygous))
	addSites(v, func(_ string, position int) [2]int {
		if position < 8_000_000 {
			return [2]int{0, 0}
		}
		return mendelian
	})
	for i := range v.Doses {
		v.Doses[i] = v.Doses[i][:1]
	}
	v.Called = v.Called[:1]
	if got := findingsOf(t, v); !strings.Contains(got, "in 22 runs") || !strings.Contains(got, "related parents") {
		t.Errorf("got %q", got)
	}
}

func TestSexAndParentageAreChecked(t *testing.T) {
	// checks has a true family, in which the parents are strangers to each other.
	checks := func() *api.SampleChecks {
		square := func(n int) [][]int { return [][]int{{n, n, n}, {n, n, n}, {n, n, n}} }
		c := &api.SampleChecks{
			XHeterozygous: []int{60, 2, 60}, XHomozygous: []int{40, 70, 40}, Compared: square(1000), Unshared: square(200), Opposite: square(1),
		}
		c.Opposite[1][2], c.Opposite[2][1] = 50, 50
		return c
	}
	for want, change := range map[string]func(c *api.SampleChecks){
		"":                                  func(*api.SampleChecks) {},
		"The parents' samples look swapped": func(c *api.SampleChecks) { c.XHeterozygous = []int{60, 60, 2} },
		`"father" does not look like the father of "child": at 50 of 1,000 sites they have no allele in common. Until`: func(c *api.SampleChecks) {
			c.Opposite[0][1] = 50
		},
		`The samples of "child" and "mother" may be swapped`: func(c *api.SampleChecks) { c.Opposite[0][1], c.Opposite[2][1] = 50, 1 },
	} {
		v := vcfOf(stop(dominantGene, deNovo))
		v.Checks = checks()
		change(v.Checks)
		if got := findingsOf(t, v); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	v := vcfOf(stop(dominantGene, deNovo))
	v.Checks = checks()
	if got := weigh(t, boy, v).Report().Warnings; len(got) != 1 || !strings.Contains(got[0], `"child" is given as male, but looks female`) {
		t.Errorf("got %q", got)
	}
}
