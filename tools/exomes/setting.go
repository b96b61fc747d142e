package main

import (
	"cmp"
	"context"
	"os"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/engine"
	"phenoweave/core/genotype"
	"phenoweave/core/variant"
)

// A setting is one way to be given an exome: with the parents or without, and raw or with a list of common alleles.
type setting struct {
	name  string
	exome *api.Exome
	// vcf is the exome as it was.
	vcf   *api.VCF
	cases []*spiked
}

// spiked is a patient in a setting.
type spiked struct {
	*patient
	// variants are what the filters left of the patient's alleles in their gene.
	variants []api.Variant
}

// readSettings reads an exome once for each setting, and all the patients' alleles as one more file.
func readSettings(ctx context.Context, e *engine.Engine, path, commonList string, patients []*patient) ([]*setting, error) {
	var settings []*setting
	for _, samples := range [][]string{members, members[:1]} {
		records, err := readRecords(path, samples)
		if err != nil {
			return nil, err
		}
		var files [2]*api.Callset
		source := variant.Source{Name: path, Choose: func(all []string) ([]string, error) { return all, nil }}
		for i, own := range [][]record{records, spike(patients, records)} {
			if files[i], _, err = e.ReadCallset(ctx, source, vcfText(samples, own)); err != nil {
				return nil, err
			}
		}
		listed, err := withFrequencies(ctx, e, files[:], commonList)
		if err != nil {
			return nil, err
		}
		name, family := "Trio", trioFamily
		if len(samples) == 1 {
			name, family = "Alone", nil
		}
		for i, pair := range [][]*api.Callset{files[:], listed} {
			s := &setting{name: name + [...]string{", raw", ", common list"}[i]}
			if err := s.filter(ctx, e, pair, family, patients); err != nil {
				return nil, err
			}
			settings = append(settings, s)
		}
	}
	return settings, nil
}

func withFrequencies(ctx context.Context, e *engine.Engine, files []*api.Callset, path string) ([]*api.Callset, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	request := api.FrequencyRequest{Name: path, Callsets: files}
	for _, callset := range files {
		request.Files = append(request.Files, callset.Digest)
	}
	added, err := e.AddFrequencies(ctx, request, file)
	return added.Callsets, err
}

// filter takes the exome and the patients' alleles, and keeps the patients whose signs were scored.
func (s *setting) filter(ctx context.Context, e *engine.Engine, files []*api.Callset, kin []api.Person, all []*patient) (err error) {
	exomeOf := func(file *api.Callset) *api.Exome {
		return &api.Exome{
			Callsets: []*api.Callset{file}, Files: []string{file.Digest}, Sample: members[0], Family: kin, Sex: api.Male,
		}
	}
	s.exome = exomeOf(files[0])
	if s.vcf, err = e.Variants(ctx, s.exome); err != nil {
		return err
	}
	added, err := e.Variants(ctx, exomeOf(files[1]))
	if err != nil {
		return err
	}
	for i, p := range all {
		if p.prior == nil {
			continue
		}
		c := &spiked{patient: p}
		for _, v := range added.Variants[p.symbol] {
			if v.ID == idOf(i) {
				v.ID = ""
				c.variants = append(c.variants, v)
			}
		}
		s.cases = append(s.cases, c)
	}
	return nil
}

// weighed is an exome's evidence, with the parameters that it was weighed by.
type weighed struct {
	*genotype.Evidence
	*genotype.Parameters
}

func (s *setting) weigh(reference *genotype.Reference) (weighed, error) {
	evidence, err := genotype.NewEvidence(reference, s.vcf, s.exome)
	return weighed{evidence, reference.Parameters}, err
}

// A rival is a gene of the exome as it was, with its odds.
type rival struct {
	gene  int32
	score float64
}

func (c *spiked) score(evidence weighed, gene int32) float64 {
	if !evidence.Keeps(gene) {
		return 0
	}
	return evidence.Scale * c.prior[gene] * evidence.Ratio(gene, &c.expectation)
}

// rivals has the best first.
func (c *spiked) rivals(evidence weighed) (rivals []rival) {
	for gene := range int32(len(c.prior)) {
		if evidence.Keeps(gene) {
			rivals = append(rivals, rival{gene, c.score(evidence, gene)})
		}
	}
	slices.SortFunc(rivals, func(a, b rival) int { return cmp.Compare(b.score, a.score) })
	return rivals
}

// causeScore is that of the patient's gene, once their alleles are in the exome.
func (c *spiked) causeScore(evidence weighed) float64 {
	if len(c.variants) > 0 {
		evidence.Evidence = evidence.With(c.gene, c.variants)
	}
	return c.score(evidence, c.gene)
}

// oddsAgainst are those against a solved case, which take their place beside the genes' scores.
const oddsAgainst = (1 - genotype.UsualSolvedRate) / genotype.UsualSolvedRate
