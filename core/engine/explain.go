package engine

import (
	"context"
	"fmt"
	"strconv"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/model"
	"phenoweave/core/scoring"
)

// How much of an explanation is shown.
const (
	partsShown   = 12
	matchesShown = 3
)

// Explain says where a gene's score came from.
func (e *Engine) Explain(ctx context.Context, request api.ExplainRequest) (api.Explanation, error) {
	gene, err := e.geneNumber(ctx, request.Gene)
	if err != nil {
		return api.Explanation{}, err
	}
	a, err := e.answer(ctx, request.Query)
	if err != nil {
		return api.Explanation{}, err
	}
	x := api.Explanation{Gene: e.row(a, gene), Ranked: len(a.candidates), Scale: a.scale.name}
	score := float64(a.scores.Genes[gene])
	split, err := a.split(ctx, gene)
	if err != nil {
		return api.Explanation{}, err
	}
	for i, part := range split.Parts {
		share := part.Score / score
		if i < partsShown {
			node := e.describeNode(part.Source)
			if part.Source.Disease && !contains(a.question.Diseases, part.Source.Number) {
				node.Kind = "similar"
			} else if a.loci != nil {
				node.Kind, node.Label = "locus", a.loci.Source(part.Source.Number)
			}
			x.Parts = append(x.Parts, api.Part{Kind: node.Kind, ID: node.ID, Label: node.Label})
		} else if i == partsShown {
			x.Parts = append(x.Parts, api.Part{Kind: "rest", Label: fmt.Sprintf("%d smaller sources", len(split.Parts)-partsShown)})
		}
		last := &x.Parts[len(x.Parts)-1]
		last.Share += share
		last.Score = last.Share * score
		if part.Source.Disease && len(a.question.Terms) > 0 && len(x.Matches) < matchesShown {
			x.Matches = append(x.Matches, e.match(a.question, part.Source.Number))
		}
	}
	for _, path := range split.Paths {
		described := api.Path{Share: path.Score / score}
		for _, node := range path.Nodes {
			described.Nodes = append(described.Nodes, e.describeNode(node))
		}
		x.Paths = append(x.Paths, described)
	}
	if a.scores.Terms != nil {
		x.Terms = a.scores.Terms(gene)
	}
	for i := range x.Terms {
		if x.Terms[i].Name == model.GenotypeTerm && x.Gene.Genotype != nil {
			x.Terms[i].Detail = x.Gene.Genotype.Label + "."
		}
	}
	x.Links = e.knownLinks(a, gene)
	if x.Notes, err = e.locusNotes(ctx, a, request.Query, gene); err != nil {
		return api.Explanation{}, err
	}
	x.Notes = append(x.Notes, explanationNotes(a, gene, x)...)
	return x, nil
}

func (e *Engine) knownLinks(a *answer, gene int32) (links []api.KnownLink) {
	for _, disease := range a.diseasesOf(gene) {
		link := catalog.Link{Disease: disease, Gene: gene}
		known := api.KnownLink{Disease: e.describeLink(link), LinkEvidence: e.linkEvidence(link), Curation: e.curationOf(link)}
		if mechanism := e.Catalog().Mechanism(link); mechanism.Stated != catalog.UnstatedMechanism {
			known.Mechanism = mechanism.String()
		}
		links = append(links, known)
	}
	return links
}

// split takes a walk, so the last few are kept: the page asks about the best gene ahead of its visitor.
func (a *answer) split(ctx context.Context, gene int32) (scoring.Split, error) {
	return a.splits.Get(ctx, strconv.Itoa(int(gene)), func() (scoring.Split, error) { return a.scores.Explain(gene), nil })
}

func explanationNotes(a *answer, gene int32, x api.Explanation) (notes []string) {
	switch {
	case contains(a.question.Genes, gene):
		notes = append(notes, x.Gene.Symbol+" is a known gene of this query, so it is not ranked.")
	case x.Gene.Rank == 0:
		notes = append(notes, x.Gene.Symbol+" has a score, but the query's filters keep it out of the ranking.")
	}
	switch {
	case x.Gene.Unconnected:
		notes = append(notes, "Nothing in the query reaches "+x.Gene.Symbol+".")
	case a.scores.Sources == nil:
		notes = append(notes, "The score of "+a.method.Short+" does not split among sources. That of the default method does.")
	}
	return notes
}

func (e *Engine) describeNode(node scoring.Node) api.Node {
	if node.Disease {
		disease := &e.Catalog().Diseases[node.Number]
		return api.Node{Kind: "disease", ID: disease.ID, Label: disease.Name}
	}
	gene := &e.Catalog().Genes[node.Number]
	return api.Node{Kind: "gene", ID: gene.Symbol, Label: gene.Name}
}

func (e *Engine) match(q scoring.Question, disease int32) api.DiseaseMatch {
	profiles, match := e.knowledge.Profiles(), api.DiseaseMatch{Disease: e.describeDisease(disease)}
	for _, term := range q.Terms {
		m := api.TermMatch{Term: e.describeTerm(term), Kind: "none"}
		if profiles.Has(disease, term) {
			m.Kind = "exact"
		} else if ancestor, found := profiles.Shared(disease, term); found {
			m.Kind, m.Via = "related", new(e.describeTerm(ancestor))
		}
		match.Terms = append(match.Terms, m)
	}
	for _, term := range q.Excluded {
		if profiles.Has(disease, term) {
			match.Terms = append(match.Terms, api.TermMatch{Term: e.describeTerm(term), Kind: "conflict"})
		}
	}
	return match
}
