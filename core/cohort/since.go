package cohort

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/report"
)

// A result in JSON names its format within its first recordHead bytes.
const (
	resultFormat, resultVersion = "phenoweave-cohort", 1
	recordHead                  = 200
	mostResultBytes             = 500 << 20
)

type resultFile struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	*api.Cohort
	Record *record `json:"record"`
}

// A record is what a later run is compared with. It is whole, whatever the view showed.
type record struct {
	Bundle   string                    `json:"bundle"`
	Families map[string]recordedFamily `json:"families"`
	// Genes has the chance of each that qualified, and Links the diseases of every gene with any.
	Genes map[string]float64 `json:"genes"`
	Links map[string]string  `json:"links"`
}

type recordedFamily struct {
	Signs []string `json:"signs,omitempty"`
	// Genes has the chance of each candidate, and Variants their alleles' verdicts in ClinVar, if any.
	Genes    map[string]float64 `json:"genes,omitempty"`
	Variants map[string]string  `json:"variants,omitempty"`
}

func marksRecord(head []byte) bool { return bytes.Contains(head, []byte(`"`+resultFormat+`"`)) }

func readRecord(name string, file io.Reader) (*record, error) {
	var read struct {
		Format  string
		Version int
		Record  *record
	}
	switch err := json.NewDecoder(io.LimitReader(file, mostResultBytes)).Decode(&read); {
	case read.Format == resultFormat && read.Version > resultVersion:
		return nil, api.Errorf(api.WrongVersion, "%s was written by a newer release of Phenoweave", name)
	case err != nil || read.Format != resultFormat || read.Record == nil:
		return nil, api.Errorf(api.BadInput, "%s is not the whole result of a cohort in JSON", name)
	}
	return read.Record, nil
}

// record leaves no gene out, so that a result of the novel genes serves a later run of all.
func (c *Cohort) record(marks map[string][]api.Mark) *record {
	s := c.stand(&api.CohortView{Marks: marks})
	r := &record{Bundle: c.engine.Info().Digest, Families: map[string]recordedFamily{}, Genes: map[string]float64{},
		Links: map[string]string{}}
	for _, f := range c.families {
		own := recordedFamily{Genes: map[string]float64{}, Variants: map[string]string{}}
		for _, term := range f.signs {
			own.Signs = append(own.Signs, c.names.Catalog().Terms[term].ID)
		}
		for _, candidate := range s.open[f] {
			own.Genes[c.symbol(candidate.gene)] = rounded(candidate.chance)
			for _, v := range candidate.variants {
				own.Variants[v.Key] = v.ClinVar
			}
		}
		r.Families[f.id] = own
	}
	for gene := range s.carriers {
		r.Genes[c.symbol(gene)] = rounded(s.chanceOf(gene))
	}
	for gene, diseases := range c.scorer.DiseasesByGene {
		var ids []string
		for _, disease := range diseases {
			ids = append(ids, c.scorer.Catalog.Diseases[disease].ID)
		}
		if len(ids) > 0 {
			r.Links[c.symbol(int32(gene))] = strings.Join(ids, " ")
		}
	}
	return r
}

// A chance has risen when it has gained a point, and its odds a half.
const leastGain, leastFactor = 0.01, 1.5

func hasRisen(before, now float64) bool {
	return now-before >= leastGain && now*(1-before) >= leastFactor*before*(1-now)
}

// isNews also takes a smaller rise, where something new is known of the gene or its variant.
func isNews(before, now float64, hasOwnReason bool) bool {
	return hasRisen(before, now) || hasOwnReason && now >= leastGain && rounded(now) > before
}

func rise(before, now float64, reasons []string) string {
	return fmt.Sprintf("From %s to %s: %s.", report.ChanceText(before), report.ChanceText(now), strings.Join(reasons, "; "))
}

// whyFamily finds the likeliest of a family's genes that has risen, and says why. It says nothing if none has.
func (s *standing) whyFamily(f *family) (lead int, why string) {
	earlier, isKnown := s.earlier.Families[f.id]
	if !isKnown {
		return 0, "A new family."
	}
	for i, c := range s.open[f] {
		reasons := slices.Concat(s.newLinks(c.gene), newVerdicts(c, earlier))
		if before := earlier.Genes[s.symbol(c.gene)]; isNews(before, c.chance, len(reasons) > 0) {
			if reasons = append(reasons, s.newSigns(f, earlier)...); len(reasons) == 0 {
				reasons = []string{s.otherReason(c, earlier)}
			}
			return i, rise(before, c.chance, reasons)
		}
	}
	return 0, ""
}

func (s *standing) whyGene(gene int32) string {
	var added, reasons, signs []string
	for _, c := range s.carriers[gene] {
		earlier, isKnown := s.earlier.Families[c.id]
		if !isKnown {
			added = append(added, c.id)
			continue
		}
		for _, verdict := range newVerdicts(c, earlier) {
			reasons = append(reasons, verdict+" in "+c.id)
		}
		for _, sign := range s.newSigns(c.family, earlier) {
			signs = append(signs, sign+" in "+c.id)
		}
	}
	if reasons = slices.Concat(s.newLinks(gene), reasons); len(added) > 0 {
		reasons = append(reasons, "new family "+wording.Examples(added))
	}
	before, now := s.earlier.Genes[s.symbol(gene)], s.chanceOf(gene)
	if !isNews(before, now, len(reasons) > 0) {
		return ""
	}
	if reasons = append(reasons, signs[:min(len(signs), mostSigns)]...); len(reasons) == 0 {
		// A gene's chance grows with the cohort, which is no news of it.
		isRisen := func(c carrier) bool { return hasRisen(s.earlier.Families[c.id].Genes[s.symbol(gene)], c.chance) }
		at := slices.IndexFunc(s.carriers[gene], isRisen)
		if at < 0 {
			return ""
		}
		c := s.carriers[gene][at]
		reasons = []string{s.otherReason(c, s.earlier.Families[c.id]) + " in " + c.id}
	}
	return rise(before, now, reasons)
}

func (s *standing) newLinks(gene int32) (reasons []string) {
	earlier := strings.Fields(s.earlier.Links[s.symbol(gene)])
	for _, disease := range s.engine.DescribeGene(gene).Diseases {
		if !slices.Contains(earlier, disease.ID) {
			reasons = append(reasons, "new link to "+cmp.Or(disease.Name, disease.ID))
		}
	}
	return reasons
}

func newVerdicts(c carrier, earlier recordedFamily) (reasons []string) {
	for _, v := range c.variants {
		if v.ClinVar != "" && v.ClinVar != earlier.Variants[v.Key] {
			reasons = append(reasons, "new ClinVar verdict, "+v.ClinVar)
		}
	}
	return reasons
}

func (s *standing) newSigns(f *family, earlier recordedFamily) []string {
	var added []string
	for _, term := range f.signs {
		if described := &s.names.Catalog().Terms[term]; !slices.Contains(earlier.Signs, described.ID) {
			added = append(added, described.Name)
		}
	}
	switch {
	case len(added) > 0:
		return []string{"new sign " + wording.Examples(added)}
	case len(f.signs) < len(earlier.Signs):
		return []string{"a sign was withdrawn"}
	}
	return nil
}

func (s *standing) otherReason(c carrier, earlier recordedFamily) string {
	isNew := func(v api.CandidateVariant) bool {
		_, isKnown := earlier.Variants[v.Key]
		return !isKnown
	}
	switch {
	case slices.ContainsFunc(c.variants, isNew):
		return "a variant that was no candidate before"
	case len(marked(c.marks(s.view), api.Dismissed)) > 0:
		return "another gene was dismissed"
	case s.earlier.Bundle != s.engine.Info().Digest:
		return "other data on genes and diseases"
	}
	return "other genes' links, other families' calls or the settings changed"
}
