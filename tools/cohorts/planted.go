package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
)

const familiesDrawn, plantedIn = 50, 3

// A clinic has published patients' signs by their gene. Those of a gene that the bundle links to no disease are planted.
type clinic struct {
	*lab
	catalog *catalog.Catalog
	signs   map[int32][]string
	// novel are the genes with enough patients to plant, and known those that have a disease.
	novel, known []int32
}

func (l *lab) newClinic(path string) (*clinic, error) {
	rows, err := readTable(path, "gene", "hpo")
	if err != nil {
		return nil, err
	}
	x, err := l.engine.Names(l.ctx)
	if err != nil {
		return nil, err
	}
	c := &clinic{lab: l, catalog: x.Catalog(), signs: map[int32][]string{}}
	for _, row := range rows {
		if gene, found := x.Gene(row.Get("gene")); found.Status == api.Found && isAutosomal(&c.catalog.Genes[gene]) {
			c.signs[gene] = append(c.signs[gene], row.Get("hpo"))
		}
	}
	for _, gene := range slices.Sorted(maps.Keys(c.signs)) {
		if len(l.engine.DescribeGene(gene).Diseases) > 0 {
			c.known = append(c.known, gene)
		} else if len(c.signs[gene]) >= plantedIn {
			c.novel = append(c.novel, gene)
		}
	}
	if len(c.known) == 0 {
		return nil, fmt.Errorf("%s needs patients of a gene that the bundle links to a disease", path)
	}
	return c, nil
}

// simulate makes families of different known genes' patients. A share of them has that gene's cause too.
func (c *clinic) simulate(families int, solved float64) *simulation {
	s := &simulation{catalog: c.catalog, random: c.random, sums: map[string][]float64{}}
	order := c.random.Perm(len(c.known))
	for i := range families {
		gene := c.known[order[i%len(order)]]
		family := s.addFamily(c.signs[gene][c.random.IntN(len(c.signs[gene]))])
		if c.random.Float64() < solved {
			s.addCause(family, &c.catalog.Genes[gene], c.random.IntN(2) == 0)
		}
	}
	return s
}

func (c *clinic) view(s *simulation) (api.Cohort, error) {
	var joint strings.Builder
	_ = s.writeVCF(&joint, false) // A strings.Builder does not fail.
	pedigree, signs := s.tables()
	weighed, err := c.weigh(map[string]string{"joint.vcf": joint.String(), "joint.ped": pedigree, "signs.tsv": signs})
	if err != nil {
		return api.Cohort{}, err
	}
	return weighed.View(c.ctx, api.CohortView{Top: 1})
}

// A trial makes a cohort, and says what its result must be.
type trial func() (*simulation, func(api.Cohort) bool)

func (c *clinic) noCause() (*simulation, func(api.Cohort) bool) {
	return c.simulate(familiesDrawn, 0), func(result api.Cohort) bool { return result.Genes[0].Chance <= 0.5 }
}

func (c *clinic) newGene(isRecessive bool, solved float64) trial {
	return func() (*simulation, func(api.Cohort) bool) {
		s, gene := c.simulate(familiesDrawn-plantedIn, solved), c.novel[c.random.IntN(len(c.novel))]
		for _, at := range c.random.Perm(len(c.signs[gene]))[:plantedIn] {
			s.addCause(s.addFamily(c.signs[gene][at]), &c.catalog.Genes[gene], isRecessive)
		}
		return s, func(result api.Cohort) bool { return result.Genes[0].Symbol == c.catalog.Genes[gene].Symbol }
	}
}

// artefact is a stop that no population has, in the gene that the first patient's signs call for.
func (c *clinic) artefact() (*simulation, func(api.Cohort) bool) {
	s, gene := c.simulate(familiesDrawn-1, 0), c.known[c.random.IntN(len(c.known))]
	planted := s.add(s.addFamily(c.signs[gene][0]), &c.catalog.Genes[gene], stop, 0, 1)
	for _, sample := range c.random.Perm(3 * (familiesDrawn - 1))[:familiesDrawn-1] {
		planted.copies[sample] = 1
	}
	key := fmt.Sprintf("%s-%d-C-T", planted.gene.Loci[0].Chromosome, planted.position)
	return s, func(result api.Cohort) bool {
		return !slices.ContainsFunc(result.Families, func(f api.CohortFamily) bool {
			return slices.ContainsFunc(f.Lead.Variants, func(v api.CandidateVariant) bool { return v.Key == key })
		})
	}
}

func (l *lab) planted(path string) error {
	c, err := l.newClinic(path)
	if err != nil {
		return err
	}
	if len(c.novel) == 0 {
		return fmt.Errorf("%s needs %d patients of a gene that the bundle links to no disease", path, plantedIn)
	}
	for _, experiment := range []struct {
		claim string
		draws int
		trial trial
	}{
		{"no cause: no gene over 50%", 40, c.noCause},
		{"dominant: first", 20, c.newGene(false, 0)},
		{"recessive: first", 20, c.newGene(true, 0)},
		{"dominant, 40% of the others solved: first", 20, c.newGene(false, 0.4)},
		{"recessive, 40% of the others solved: first", 20, c.newGene(true, 0.4)},
		{"artefact: leads no family", 10, c.artefact},
	} {
		held := 0
		for range experiment.draws {
			s, holds := experiment.trial()
			result, err := c.view(s)
			if err != nil {
				return err
			}
			if best := result.Genes[0]; holds(result) {
				held++
			} else {
				fmt.Fprintf(os.Stderr, "missed: %s leads, with %s in %d families\n", best.Symbol, best.ChanceText, best.Families)
			}
		}
		fmt.Printf("%s\t%d of %d\n", experiment.claim, held, experiment.draws)
	}
	return nil
}

// writeJoint adds the common and mild alleles that make up most of a real callset: about 25,000 to a sample.
func (l *lab) writeJoint(path, dir string, families int) error {
	c, err := l.newClinic(path)
	if err != nil {
		return err
	}
	const shared = 180_000
	s := c.simulate(families, 0.4)
	for range shared {
		if frequency := s.frequency(0, 0.001, 0.7); frequency > 0.01 && s.random.IntN(3) == 0 {
			s.addShared(missense, frequency)
		} else {
			s.addShared(intronic, frequency)
		}
	}
	pedigree, signs := s.tables()
	file, err := os.Create(filepath.Join(dir, "joint.vcf"))
	if err != nil {
		return err
	}
	return cmp.Or(s.writeVCF(file, true), file.Close(), os.WriteFile(filepath.Join(dir, "joint.ped"), []byte(pedigree), 0o600),
		os.WriteFile(filepath.Join(dir, "signs.tsv"), []byte(signs), 0o600))
}
