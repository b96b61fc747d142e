package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/differential"
	"phenoweave/core/phenotype/extract/prose"
	"phenoweave/core/report"
)

// phenotypesShown is how many likely phenotypes of a gene are listed.
const phenotypesShown = 15

// Diseases ranks every disease against a query, or as what a gene may cause.
func (e *Engine) Diseases(ctx context.Context, request api.DiseasesRequest) (api.Differential, error) {
	if request.Offset < 0 || request.Limit < 0 {
		return api.Differential{}, api.Errorf(api.BadInput, "an offset or a limit cannot be negative")
	}
	a, err := e.rankDiseases(ctx, request.Query, request.Gene)
	if err != nil {
		return api.Differential{}, err
	}
	places := a.search(request.Search)
	result := api.Differential{Gene: a.gene, ScoreMeaning: a.meaning, Inputs: a.inputs, Notes: a.notes, Ranked: len(a.ordered), Matching: len(places), Basis: a.basis}
	if len(a.ordered) > 0 {
		result.TopScore = widen(slices.Max(a.scores))
	}
	if places = places[min(request.Offset, len(places)):]; request.Limit > 0 {
		places = places[:min(request.Limit, len(places))]
	}
	result.Rows = make([]api.DiseaseRow, len(places))
	for i, place := range places {
		result.Rows[i] = e.diseaseRow(a, place)
	}
	if a.prospect != nil {
		result.Phenotypes = a.likelyPhenotypes()
	}
	return result, nil
}

// ExportDiseases writes the rows that Diseases would return.
func (e *Engine) ExportDiseases(ctx context.Context, request api.DiseasesExportRequest) (api.Export, error) {
	result, err := e.Diseases(ctx, request.DiseasesRequest)
	if err != nil {
		return api.Export{}, err
	}
	text, err := report.TableText(request.Format, differential.Header, differential.Cells(result), result)
	return api.Export{Text: text}, err
}

// search gives the places of the ranked diseases that hold each word of a text.
func (a *diseaseAnswer) search(text string) []int {
	words := strings.Fields(prose.Fold(text))
	places := make([]int, 0, len(a.ordered))
	for place, d := range a.ordered {
		if len(words) == 0 || holdsAll(a.whole, a.table.Diseases[d], words) {
			places = append(places, place)
		}
	}
	return places
}

func holdsAll(c *catalog.Catalog, d differential.Disease, words []string) bool {
	var names []string
	for _, entry := range d.Entries {
		names = append(append(names, c.Diseases[entry].ID, c.Diseases[entry].Name), c.Diseases[entry].Synonyms...)
	}
	for _, gene := range d.Genes {
		names = append(names, c.Genes[gene].Symbol)
	}
	text := prose.Fold(strings.Join(names, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !holdsStart(text, word) })
}

// holdsStart says whether a word of the text starts so.
func holdsStart(text, start string) bool {
	for from := 0; ; from++ {
		at := strings.Index(text[from:], start)
		if at < 0 {
			return false
		}
		if from += at; from == 0 || strings.IndexByte(" -:(/", text[from-1]) >= 0 {
			return true
		}
	}
}

var causeNames = map[catalog.Cause]string{catalog.Chromosomal: "chromosomal", catalog.NonGenetic: "non-genetic"}

func (e *Engine) diseaseRow(a *diseaseAnswer, place int) api.DiseaseRow {
	number := a.ordered[place]
	d, c := a.table.Diseases[number], a.whole
	row := api.DiseaseRow{Rank: int(a.ranks[place]), Name: c.Diseases[d.Entries[0]].Name, Score: widen(a.scores[number]), Cause: causeNames[d.Cause]}
	if d.IsImprinted {
		row.Cause = "imprinting"
	}
	for _, entry := range d.Entries {
		described := e.describeDisease(entry)
		// Orphanet lists the modes of all the forms that it knows, so OMIM's are the more exact.
		if row.IDs = append(row.IDs, described.ID); len(row.Inheritance) == 0 {
			row.Inheritance = described.Inheritance
		}
	}
	for _, gene := range d.Genes {
		row.Genes = append(row.Genes, c.Genes[gene].Symbol)
	}
	slices.Sort(row.Genes)
	row.Curation = e.addedGenes(d)
	row.InSubtypes = len(d.Genes) == 0 && len(a.table.Linked(number)) > 0
	for _, term := range a.question.Excluded {
		if a.table.Contradicts(number, term) {
			row.Conflicts = append(row.Conflicts, c.Terms[term].Name)
		}
	}
	if a.genotypes != nil {
		if _, gene, entry := a.bestGenotype(number); gene >= 0 {
			row.Genotype = c.Genes[gene].Symbol + ": " + a.genotypes.DescribeFor(gene, entry).Label
		}
	}
	if a.prospect != nil {
		row.Known, row.Reason = a.isKnown(number), a.prospectReason(number)
	}
	return row
}

// addedGenes names those of a disease's genes that only the user's tables link to it.
func (e *Engine) addedGenes(d differential.Disease) string {
	var added []string
	for _, gene := range d.Genes {
		var text string
		for _, entry := range d.Entries {
			link := catalog.Link{Disease: entry, Gene: gene}
			if curation := e.Catalog().Support[link].Curation; curation != nil && !curation.IsNew {
				text = ""
				break
			}
			text = cmp.Or(text, e.curationOf(link))
		}
		if text != "" {
			added = append(added, e.Catalog().Genes[gene].Symbol+": "+text)
		}
	}
	return strings.Join(added, ". ")
}

func (a *diseaseAnswer) prospectReason(disease int32) string {
	entry, gene, ok := a.prospect.Reason(disease)
	if a.isKnown(disease) || !ok {
		return ""
	}
	cause := a.whole.Genes[gene].Symbol
	if !contains(a.question.Genes, gene) {
		cause += ", a related gene"
	}
	switch {
	case contains(a.table.Diseases[disease].Genes, gene):
		return "Linked to " + cause
	case a.table.ByEntry[entry] == disease:
		return "Other types of " + a.whole.Diseases[entry].Name + " are linked to " + cause
	}
	return "Resembles " + a.whole.Diseases[entry].Name + ", linked to " + cause
}

func (a *diseaseAnswer) likelyPhenotypes() []api.LikelyPhenotype {
	var list []api.LikelyPhenotype
	for _, found := range a.prospect.Phenotypes(phenotypesShown) {
		term := &a.whole.Terms[found.Term]
		likely := api.LikelyPhenotype{ID: term.ID, Name: term.Name, Share: widen(found.Share), Usual: widen(found.Usual)}
		for i, entry := range found.Entries {
			likely.Diseases = append(likely.Diseases, a.whole.Diseases[entry].Name+" ("+a.whole.Genes[found.Genes[i]].Symbol+")")
		}
		list = append(list, likely)
	}
	return list
}
