// Package triage sets a case's marks beside its genes and variants, with their suggested ACMG/AMP criteria.
package triage

import (
	"cmp"
	"slices"
	"strings"

	"phenoweave/core/acmg"
	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/edition"
	"phenoweave/core/genome"
	"phenoweave/core/genotype"
)

// Case is what is known of a patient, whatever the gene.
type Case struct {
	Catalog *catalog.Catalog
	Signs   Signs
	// Evidence is under no mode of inheritance, and nil without a VCF.
	Evidence    *genotype.Evidence
	Expectation *genotype.Expectation
	// Transcripts are by gene, and nil where the VCF's assembly has none.
	Transcripts []genome.Transcript
	// Describe words a disease.
	Describe func(disease int32) api.Disease
}

// Gene is a gene to triage.
type Gene struct {
	Number int32
	Row    api.Row
	// Diseases are all that are linked to it.
	Diseases []int32
	// Trace is zero without a VCF.
	Trace api.Trace
	Marks []api.Mark
}

// Triage gives the gene's best genotype and its marked variants. With all, it adds those that are kept or known to be pathogenic.
func (c Case) Triage(g Gene, all bool) api.TriagedGene {
	own := c.Catalog.Genes[g.Number]
	t := api.TriagedGene{Row: g.Row, Mark: markOf(g, ""), HGNC: own.HGNC}
	if t.Decision = t.Mark.Decision; len(own.Ensembl) > 0 {
		t.Ensembl = own.Ensembl[0]
	}
	t.Variants = chooseVariants(g, all)
	evidence := c.withRemoved(g, t.Variants)
	disease := c.diseaseOf(g, evidence)
	var judged *acmg.Disease
	if disease != genotype.NoDisease {
		t.Disease, t.Signs = new(c.Describe(disease)), c.Signs.listedFor(disease)
		judged = c.judge(g, disease)
		t.IsUnrelated = judged.Fit <= acmg.Inconsistent
	}
	for i := range t.Variants {
		v := &t.Variants[i]
		if v.Decision == api.Shortlisted {
			t.Decision = api.Shortlisted
		}
		if edition.IsLight || v.Variant.Position == 0 {
			continue
		}
		facts := acmg.Facts{Variant: &v.Variant, Disease: judged, Family: evidence.Segregation(g.Number, v.Variant.Key)}
		if c.Transcripts != nil {
			facts.Transcript = &c.Transcripts[g.Number]
		}
		v.ACMG = acmg.Assess(facts, v.Mark.Points)
	}
	return t
}

func markOf(g Gene, key string) api.Mark {
	if at := slices.IndexFunc(g.Marks, func(mark api.Mark) bool { return mark.Variant == key }); at >= 0 {
		return g.Marks[at]
	}
	return api.Mark{Gene: g.Row.Symbol, Variant: key}
}

func chooseVariants(g Gene, all bool) (chosen []api.TriagedVariant) {
	isMarked, isChosen := map[string]bool{}, map[string]bool{"": true}
	for _, mark := range g.Marks {
		isMarked[mark.Variant] = true
	}
	choose := func(v api.Variant, removed string, byGene api.Decision) {
		if !isChosen[v.Key] {
			isChosen[v.Key] = true
			mark := markOf(g, v.Key)
			chosen = append(chosen, api.TriagedVariant{Variant: v, Mark: mark, Decision: cmp.Or(mark.Decision, byGene), Removed: removed})
		}
	}
	if best := g.Row.Genotype; best != nil {
		for _, v := range best.Variants {
			choose(v, "", markOf(g, "").Decision)
		}
	}
	for _, v := range g.Trace.Kept {
		if all || isMarked[v.Key] {
			choose(v, "", "")
		}
	}
	for _, v := range g.Trace.Removed {
		if isMarked[v.Key] || all && v.Words.Pathogenic {
			choose(v.Variant, "Removed by the "+v.Step+" step: "+v.Reason+".", "")
		}
	}
	for _, mark := range g.Marks {
		choose(api.Variant{Key: mark.Variant}, "It is not in the case's files.", "")
	}
	return chosen
}

// withRemoved lets a variant that a filter removed be judged as the others are.
func (c Case) withRemoved(g Gene, variants []api.TriagedVariant) *genotype.Evidence {
	if edition.IsLight || c.Evidence == nil {
		return nil
	}
	kept, _ := c.Evidence.Split(g.Number)
	var removed []api.Variant
	for _, v := range variants {
		if v.Variant.Position > 0 && !slices.ContainsFunc(kept, func(k api.Variant) bool { return k.Key == v.Variant.Key }) {
			removed = append(removed, v.Variant)
		}
	}
	if len(removed) == 0 {
		return c.Evidence
	}
	return c.Evidence.With(g.Number, removed)
}

// diseaseOf is the one that the table shows beside the genotype or, failing that, the one that fits the signs best.
func (c Case) diseaseOf(g Gene, evidence *genotype.Evidence) int32 {
	established := slices.DeleteFunc(slices.Clone(g.Diseases), func(disease int32) bool {
		support := c.Catalog.Support[catalog.Link{Disease: disease, Gene: g.Number}]
		return support.Type == catalog.PolygenicLink || support.Curation != nil && support.Curation.Validity <= catalog.Limited
	})
	if len(established) == 0 {
		return genotype.NoDisease
	}
	if !edition.IsLight && evidence != nil {
		if _, matching := evidence.Describe(g.Number, genotype.NoDisease, c.Expectation); slices.Contains(established, matching) {
			return matching
		}
	}
	return slices.MaxFunc(established, func(a, b int32) int { return cmp.Compare(c.Signs.Share(a), c.Signs.Share(b)) })
}

func (c Case) judge(g Gene, disease int32) *acmg.Disease {
	judged := &acmg.Disease{Fit: c.Signs.fit(disease, g.Diseases)}
	for _, term := range c.Catalog.Inheritance(catalog.Link{Disease: disease, Gene: g.Number}) {
		mode := c.Catalog.Terms[term].Name
		isXLinked := mode == "X-linked inheritance"
		judged.IsDominant = judged.IsDominant || isXLinked || strings.Contains(mode, "dominant")
		judged.IsRecessive = judged.IsRecessive || isXLinked || strings.Contains(mode, "recessive")
	}
	// ClinVar files a disease's alleles under either of its catalogues' entries.
	for _, entry := range append([]int32{disease}, c.Catalog.Diseases[disease].Twins...) {
		m, best := c.Catalog.Mechanism(catalog.Link{Disease: entry, Gene: g.Number}), judged.Mechanism
		saysMore := m.Stated != best.Stated || m.Truncating+m.Altering > best.Truncating+best.Altering
		if best.Stated == catalog.UnstatedMechanism && saysMore {
			judged.Mechanism = m
		}
	}
	return judged
}

// Sort puts the shortlisted genes first and the dismissed last, each by rank.
func Sort(genes []api.TriagedGene) {
	place := map[api.Decision]int{api.Shortlisted: -1, api.Dismissed: 1}
	slices.SortStableFunc(genes, func(a, b api.TriagedGene) int {
		// A rank of 0 wraps round to the last.
		return cmp.Or(place[a.Decision]-place[b.Decision], cmp.Compare(uint(a.Row.Rank-1), uint(b.Row.Rank-1)))
	})
}
