package model

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/internal/kernel"
	"phenoweave/core/scoring"
)

// term names a kind of evidence.
type term struct{ name, label string }

// GenotypeTerm names the term that Question.Genotypes gives. Its detail is the caller's to fill.
const GenotypeTerm = "genotype"

var (
	walkTerm       = &term{"walk", "Network walk"}
	enrichmentTerm = &term{"enrichment", "Related genes around it"}
	regressionTerm = &term{"regression", "Kind of gene"}
	constraintTerm = &term{"constraint", "Constraint"}
	expressionTerm = &term{"expression", "Level and breadth of expression"}
	mouseTerm      = &term{"mouse", "Breadth of mouse phenotypes"}
	proteinTerm    = &term{"protein", "Length and paralogues"}
	papersTerm     = &term{"papers", "How much it is studied"}
	chromosomeTerm = &term{"chromosome", "Chromosome X"}
	linkedTerm     = &term{"linked", "Already a disease gene"}
	ownTerm        = &term{"own-diseases", "Its own diseases match"}
	commonTerm     = &term{"common", "How common they are"}
	supportTerm    = &term{"support", "Support for its links"}
	sexTerm        = &term{"sex", "The patient's sex"}
	genotypeTerm   = &term{GenotypeTerm, "Genotype"}
)

func (t *term) with(logOdds float64, detail string) api.Term {
	return api.Term{Name: t.name, Label: t.label, Detail: detail, LogOdds: logOdds}
}

// explainer keeps what the explanations of one answer need.
type explainer struct {
	*Model
	start    *Start
	evidence *Evidence
	steps    int
	// chances are from before the genotypes, whose log ratios may be nil.
	walked, chances, genotypes []float32
}

func (x *explainer) reaches(gene int32) bool {
	return x.walked[gene] > 0 || x.evidence.own[gene] > 0 || x.evidence.regression != nil || x.genotypes != nil
}

func (x *explainer) knownShare(gene int32) float64 {
	if x.evidence.own[gene] == 0 {
		return 0
	}
	return min(1, float64(x.evidence.own[gene])/(1+x.evidence.ownOdds)/float64(x.chances[gene]))
}

// sources shares the gene's chance as a new find among the sources in proportion to what each walked to it.
func (x *explainer) sources(gene int32) ([]scoring.Part, []scoring.Path) {
	ratio, gain := 1.0, 0.0
	if x.genotypes != nil {
		ratio = math.Exp(float64(x.genotypes[gene]))
	}
	if x.walked[gene] > 0 {
		gain = ratio * float64(x.chances[gene]) * (1 - x.knownShare(gene)) / float64(x.walked[gene])
	}
	start := slices.Clone(x.start.seeds)
	for _, m := range x.start.matches {
		ownUnit := float32(ratio/(1+x.evidence.ownOdds)) * m.ownUnit
		for k, link := range x.Catalog.Links {
			p := scoring.Placement{Source: x.start.Walk.DiseaseNode(link.Disease), Node: link.Gene, Mass: m.startUnit * m.start[link.Disease] * m.links.start[k]}
			if p.Direct = ownUnit * m.own[link.Disease] * m.links.own[k]; p.Mass+p.Direct > 0 {
				start = append(start, p)
			}
		}
	}
	return scoring.SplitWalk(x.start.Walk, x.steps, start, gene, gain)
}

// terms leaves out what the bundle or the question lacks. Each is measured from the mean of all genes.
func (x *explainer) terms(gene int32) []api.Term {
	e, weights, q := x.evidence, &x.parameters.Weights, x.start.question
	centred := func(values []float32) float64 {
		return float64(values[gene]) - float64(kernel.Total(values))/float64(len(values))
	}
	var terms []api.Term
	if len(q.Genes) > 0 || q.HasPhenotypes() {
		enrichment := max(0, math.Exp(float64(e.enrichment[gene]))-x.parameters.Shapes.EnrichmentFloor)
		terms = append(terms, walkTerm.with(weights.Walk*centred(e.walk), walkDetail(x.walked, gene)),
			enrichmentTerm.with(weights.Enrichment*centred(e.enrichment), fmt.Sprintf("Two steps away, genes related to the query are %.*f times as dense as by chance.", int(indicator(enrichment < 10)), enrichment)))
	}
	if e.regression != nil {
		terms = append(terms, regressionTerm.with(weights.Regression*centred(e.regression),
			"By constraint, expression, mouse phenotypes and function, it fits such diseases better than "+shareBelow(e.regression, gene)+" of genes."))
	}
	terms = append(terms, x.geneTerms(gene)...)
	sex := sexTerm.with(x.newFindBySex(gene, q.Sex), sexDetail("a new disease of it", geneMaleShare(&x.Catalog.Genes[gene])))
	if len(x.DiseasesByGene[gene]) > 0 && !slices.Contains(e.unlinked, gene) {
		terms = append(terms, linkedTerm.with(x.linkedWeight(e), "Apart from how well its diseases match."))
		terms = append(terms, x.ownTerms(gene, &sex)...)
	}
	if q.Sex != "" {
		terms = append(terms, sex)
	}
	if x.genotypes != nil {
		terms = append(terms, genotypeTerm.with(float64(x.genotypes[gene]), ""))
	}
	return terms
}

func walkDetail(walked []float32, gene int32) string {
	if walked[gene] == 0 {
		return "No path leads to it from the query."
	}
	return "Closer to the query than " + shareBelow(walked, gene) + " of genes."
}

func shareBelow(values []float32, gene int32) string {
	below := 0
	for _, value := range values {
		if value < values[gene] {
			below++
		}
	}
	percent := 100 * float64(below) / float64(len(values))
	if percent >= 99 {
		return fmt.Sprintf("%.1f%%", math.Floor(10*percent)/10)
	}
	return fmt.Sprintf("%.0f%%", math.Floor(percent))
}

func (x *explainer) geneTerms(gene int32) (terms []api.Term) {
	for i, values := range x.geneTable().features {
		feature := &GeneFeatures[i]
		weight := x.parameters.Weights.Genes[feature.Name]
		if weight == nil || values == nil || feature.term == chromosomeTerm && values[gene] == 0 {
			continue
		}
		if len(terms) == 0 || terms[len(terms)-1].Name != feature.term.name {
			terms = append(terms, feature.term.with(0, x.geneDetail(feature.term, gene)))
		}
		terms[len(terms)-1].LogOdds += *weight * float64(x.evidence.contexts[feature.context]*values[gene])
	}
	return terms
}

func (x *explainer) geneDetail(t *term, gene int32) string {
	say := func(format, name string) string {
		if values := x.Catalog.Column(name); values != nil && !math.IsNaN(float64(values[gene])) {
			return fmt.Sprintf(format, values[gene])
		}
		return ""
	}
	switch contexts := x.evidence.contexts; t {
	case constraintTerm:
		return "Weighed for " + expectedMode(contexts) + "."
	case proteinTerm:
		return say("%.0f residues. ", catalog.Residues) + say("Paralogues: %.0f.", catalog.Paralogues)
	case papersTerm:
		return fmt.Sprintf("%d papers name it. Few new finds are either unstudied or famous.", x.Catalog.Genes[gene].Papers)
	case chromosomeTerm:
		return fmt.Sprintf("The query is %.0f%% likely to be X-linked.", 100*contexts[xLinked])
	}
	return ""
}

func expectedMode(contexts [contexts]float32) string {
	switch {
	case contexts[dominance] > 0.5:
		return "a disease that one allele causes"
	case contexts[dominance] < -0.5:
		return "a recessive disease"
	}
	return "a disease that may be dominant or recessive"
}

// ownTerms splits what the gene's own diseases added, by weighing the links alike, then by how common
// their diseases are, and then by their support. What is left goes to the term for sex.
func (x *explainer) ownTerms(gene int32, sex *api.Term) []api.Term {
	var alike, common, supported float64
	// best is the link that gave the gene most.
	best, most := catalog.Link{}, float32(0)
	for _, m := range x.start.matches {
		var all, its [3]float64
		for k, link := range x.Catalog.Links {
			if m.links.common[k] == 0 {
				continue
			}
			weight := float64(m.own[link.Disease])
			weights := [3]float64{weight, weight * float64(m.links.common[k]), weight * float64(m.links.supported[k])}
			all = sumOf(all, weights)
			if link.Gene == gene {
				its = sumOf(its, weights)
				if gave := m.ownUnit * m.own[link.Disease] * m.links.own[k]; gave > most {
					best, most = link, gave
				}
			}
		}
		if odds := m.OwnOdds / float64(len(x.start.matches)); all[0] > 0 {
			alike, common, supported = alike+odds*its[0]/all[0], common+odds*its[1]/all[1], supported+odds*its[2]/all[2]
		}
	}
	if most == 0 {
		return nil
	}
	// Subtracting from the whole would lose a small chance as a new find to rounding.
	without := *x.evidence
	without.own, without.ownOdds = make([]float32, len(x.chances)), 0
	asNew := float64(x.Weigh(&without)[gene])
	added := func(own float64) float64 { return math.Log1p(own / asNew) }
	disease := &x.Catalog.Diseases[best.Disease]
	name := cmp.Or(disease.Name, disease.ID)
	sex.LogOdds += added(float64(x.evidence.own[gene])) - added(supported)
	if x.evidence.sex != "" {
		sex.Detail = sexDetail(name, MaleShare(x.Knowledge, best))
	}
	return []api.Term{
		ownTerm.with(added(alike), "Chiefly "+name+"."),
		commonTerm.with(added(common)-added(alike), "How often its matching diseases are diagnosed, for each of their genes."),
		supportTerm.with(added(supported)-added(common), x.supportDetail(best)),
	}
}

func sumOf(a, b [3]float64) [3]float64 { return [3]float64{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }

func sexDetail(disease string, maleShare float64) string {
	if maleShare == evenShare {
		return "Both sexes are taken to have " + disease + " equally often."
	}
	return fmt.Sprintf("Of the patients with %s, %.0f%% are taken to be male.", disease, 100*maleShare)
}

func (x *explainer) supportDetail(link catalog.Link) string {
	support, detail := x.Catalog.Support[link], ""
	if support.Type == catalog.PolygenicLink {
		detail = "It is listed as a risk or modifier gene. "
	}
	if curation := support.Curation; curation != nil && curation.IsNew {
		detail += "The link is your own, and " + curation.Validity.String() + ". "
	} else if x.evidence.isPatient && x.Catalog.Column(catalog.PathogenicAlleles) != nil {
		detail += fmt.Sprintf("Pathogenic alleles in ClinVar for its best match: %d. ", support.Alleles)
	}
	return detail + fmt.Sprintf("Its links in all: %d.", len(x.DiseasesByGene[link.Gene]))
}
