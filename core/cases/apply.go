// Package cases is the one place where a reading or an edit changes a case, for the page, the command and a batch.
//
// A case keeps only what files and the user have said. Who the patient is, and which relatives count, is worked out
// anew after each change, so the order of changes does not matter unless they disagree.
package cases

import (
	"slices"

	"phenoweave/core/api"
)

const panelNote = "Only the listed genes that have a variant are ranked."

// change is one call of Apply. It shares the earlier case's lists, and so copies one before it alters it.
type change struct {
	api.Applied
	answers map[string]string
	// before is the case that the change started from.
	before api.Case
	// sex is what was said of the patient, who may be named only later in the change.
	sex *string
	// These say that a pedigree or a VCF was read, a list of candidates, and a phenopacket.
	bringsPeople, hasPanel, hasPacket bool
	// grown has the lists that gained an entry.
	grown []api.Field
	// marks wait until the patient is known.
	marks []api.Mark
	// named has the VCFs that a phenopacket names.
	named []string
}

// Apply returns the case after a change, or an error that may be a question. It leaves the request as it was.
func Apply(request api.ApplyRequest) (api.Applied, error) {
	c := &change{Applied: api.Applied{Case: request.Case}, answers: request.Answers}
	isNew, err := isNewPatient(request)
	if err != nil {
		return api.Applied{}, err
	}
	if isNew {
		c.startClean()
	}
	c.before = c.Case
	for _, edit := range request.Edits {
		if err := c.edit(edit); err != nil {
			return api.Applied{}, err
		}
	}
	for _, reading := range request.Readings {
		if err := c.read(reading); err != nil {
			return api.Applied{}, err
		}
	}
	if err := c.settleFamily(); err != nil {
		return api.Applied{}, err
	}
	if err := c.settleMarks(); err != nil {
		return api.Applied{}, err
	}
	if len(c.Case.Files) > 0 && c.Case.Query.Candidates != nil && (c.hasPanel || len(c.before.Files) == 0) {
		c.Notes = append(c.Notes, panelNote)
	}
	c.dropOrphans()
	c.settlePrivacy()
	return c.Applied, nil
}

// WithCallsets gives each of a case's files another callset.
func WithCallsets(c api.Case, callsets []*api.Callset) (api.Case, error) {
	c.Files = slices.Clone(c.Files)
	for i, callset := range callsets {
		c.Files[i].Digest, c.Files[i].Callset = callset.Digest, callset
	}
	applied, err := Apply(api.ApplyRequest{Case: c})
	return applied.Case, err
}

// startClean keeps only what is about no patient, since two must never mix.
func (c *change) startClean() {
	query := c.Case.Query
	c.Case = api.Case{Query: api.Query{Settings: query.Settings, Links: query.Links, SolvedRate: query.SolvedRate}}
	c.before, c.sex, c.IsNewPatient = c.Case, nil, true
}

// dropOrphans removes what only made sense beside something that this change took away.
func (c *change) dropOrphans() {
	before, q := &c.before.Query, &c.Case.Query
	hasPlaces := func(q *api.Query) bool { return q.Regions != nil || q.Candidates != nil }
	hasSeeds := func(q *api.Query) bool { return q.Genes != nil || q.Diseases != nil }
	if hasPlaces(before) && !hasPlaces(q) {
		// An assembly was stated for particular coordinates, and must not be assumed of the next ones.
		q.Assembly, q.Window = "", 0
	}
	if hasSeeds(before) && !hasSeeds(q) {
		q.Without = nil
	}
	if slices.Contains(before.Neighbours, api.UploadLayer) && !slices.Contains(q.Neighbours, api.UploadLayer) {
		q.Upload = ""
	}
}

// ask returns the user's answer to a question, or else the question as an error.
func ask(answers map[string]string, key string, code api.Code, message string, choices ...api.Choice) (string, error) {
	answer := answers[key]
	if slices.ContainsFunc(choices, func(choice api.Choice) bool { return choice.ID == answer }) {
		return answer, nil
	}
	return "", &api.Error{Code: code, Question: key, Message: message, Choices: choices}
}
