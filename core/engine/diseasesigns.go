package engine

import (
	"context"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/differential"
)

const (
	gridDiseases = 6
	signsToCheck = 6
)

// Signs sets a patient's signs against the leading diseases, and suggests which to check next.
func (e *Engine) Signs(ctx context.Context, request api.SignsRequest) (api.SignGrid, error) {
	if len(request.Skipped) > api.MaxTerms {
		return api.SignGrid{}, api.Errorf(api.TooLarge, "%d skipped signs are too many; the limit is %d", len(request.Skipped), api.MaxTerms)
	}
	a, err := e.rankDiseases(ctx, request.Query, "")
	if err != nil {
		return api.SignGrid{}, err
	}
	findings := a.findings()
	if len(findings.Present) == 0 {
		return api.SignGrid{}, api.Errorf(api.BadInput, "there are no signs to compare: add a phenotype that the patient has")
	}
	for _, id := range request.Skipped {
		if term, resolution := e.names.Term(id); resolution.Status == api.Found {
			findings.Skipped = append(findings.Skipped, term)
		}
	}
	var grid api.SignGrid
	columns := a.ordered[:min(gridDiseases, len(a.ordered))]
	for place := range columns {
		grid.Diseases = append(grid.Diseases, e.diseaseRow(a, place))
	}
	row := func(term int32, status api.SignStatus) api.SignRow {
		described := &a.whole.Terms[term]
		r := api.SignRow{Sign: api.Sign{ID: described.ID, Name: described.Name, Status: status}}
		for _, disease := range columns {
			r.Cells = append(r.Cells, a.signCell(disease, term, status))
		}
		return r
	}
	for _, term := range findings.Present {
		grid.Signs = append(grid.Signs, row(term, api.SignPresent))
	}
	for _, term := range findings.Absent {
		grid.Signs = append(grid.Signs, row(term, api.SignAbsent))
	}
	for _, question := range a.table.Next(a.ordered[:min(differential.Contenders, len(a.ordered))], a.scores, findings, signsToCheck) {
		r := row(question.Term, api.SignUncertain)
		r.Bits = question.Bits
		grid.Next = append(grid.Next, r)
	}
	return grid, nil
}

func (a *diseaseAnswer) signCell(disease, term int32, status api.SignStatus) api.SignCell {
	table, terms := a.table, a.whole.Terms
	if listing := table.Listing(disease, term); listing.Frequency > 0 {
		cell := api.SignCell{Fit: api.SignListed, Percent: listing.Percent, Patients: listing.Patients}
		if listing.Term != term {
			cell.Via = terms[listing.Term].Name
		}
		if status == api.SignAbsent && table.Contradicts(disease, term) {
			cell.Fit = api.SignConflict
		}
		return cell
	}
	if status == api.SignPresent {
		if shared, ok := table.Related(disease, term); ok {
			return api.SignCell{Fit: api.SignRelated, Via: terms[shared].Name}
		}
	}
	return api.SignCell{Fit: api.SignUnlisted}
}

// Diagnosis is where a patient's known diagnosis stands among all diseases.
type Diagnosis struct {
	// Described is false when the bundle lacks the disease, or any description of it.
	Described bool
	// Rank is the mean of tied places.
	Rank float64
}

// RankDiagnosis ranks every disease for a patient, and finds one by its id.
func (e *Engine) RankDiagnosis(ctx context.Context, query api.Query, id string) (Diagnosis, error) {
	entry, resolution := e.names.Disease(id)
	if resolution.Status != api.Found || len(e.Catalog().Diseases[entry].Features) == 0 {
		return Diagnosis{}, nil
	}
	last := Diagnosis{Described: true, Rank: float64(len(differential.For(e.knowledge).Diseases))}
	a, err := e.rankDiseases(ctx, query, "")
	if err != nil {
		return last, err
	}
	if place := slices.Index(a.ordered, a.table.ByEntry[entry]); place >= 0 {
		after, _ := slices.BinarySearch(a.ranks, a.ranks[place]+1)
		last.Rank = float64(int(a.ranks[place])+after) / 2
	}
	return last, nil
}
