package cases

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/pedigree"
)

func samplesOf(files []api.VariantFile) (samples []string) {
	for _, file := range files {
		samples = append(samples, file.Samples...)
	}
	return without(samples, nil)
}

func calledOf(files []api.VariantFile) (called []string) {
	for _, file := range files {
		called = append(called, file.Called...)
	}
	return without(called, nil)
}

func namesOf(files []api.VariantFile) string {
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	return strings.Join(names, " with ")
}

// sampleNamed finds the sample of an id, whatever its letter case, or returns nothing.
func sampleNamed(samples []string, id string) string {
	if slices.Contains(samples, id) {
		return id
	}
	alike := slices.DeleteFunc(slices.Clone(samples), func(sample string) bool { return !strings.EqualFold(sample, id) })
	if len(alike) != 1 {
		return ""
	}
	return alike[0]
}

// choosePatient returns the patient's sample, and asks unless everything that names one agrees.
func (c *change) choosePatient(people *pedigree.Pedigree) (string, error) {
	samples := samplesOf(c.Case.Files)
	if len(samples) == 0 && c.Case.Patient != "" {
		return "", api.Errorf(api.BadInput, "%s has no samples, so %s cannot be chosen", namesOf(c.Case.Files), wording.Quote(c.Case.Patient))
	}
	patient, doubt := findPatient(c.Case, people, samples)
	if doubt == "" || len(samples) == 0 {
		return patient, nil
	}
	if answer := c.answers[string(api.NeedsSample)]; slices.Contains(samples, answer) {
		c.Case.Patient, c.Case.Subjects = answer, nil
		return answer, nil
	}
	question := wording.Ask(api.NeedsSample, doubt, samples)
	question.Question = string(api.NeedsSample)
	return "", question
}

// findPatient returns the patient's sample, or else why it is in doubt.
func findPatient(c api.Case, people *pedigree.Pedigree, samples []string) (patient, doubt string) {
	files, patient := namesOf(c.Files), sampleNamed(samples, c.Patient)
	if c.Patient != "" && patient == "" {
		return "", files + " has no sample " + wording.Quote(c.Patient)
	}
	for _, id := range c.Subjects {
		switch subject := sampleNamed(samples, id); {
		case subject == "" && people.Has(id):
			return "", fmt.Sprintf("the signs are those of %s, who is not in %s", wording.Quote(id), files)
		case subject != "" && patient != "" && subject != patient:
			return "", fmt.Sprintf("the signs are those of %s, but the patient is said to be %s", wording.Quote(id), wording.Quote(patient))
		default:
			patient = cmp.Or(patient, subject)
		}
	}
	if patient != "" {
		return patient, ""
	}
	patient = people.Proband(samples)
	if len(samples) == 1 {
		patient = samples[0]
	}
	if patient == "" {
		// The first of a trio is as likely a parent as the patient.
		return "", files + " has several samples"
	}
	for _, id := range without(people.Family(patient), samples) {
		if isLikelierPatient(people, id, patient, len(samples)) {
			return "", fmt.Sprintf("the pedigree's affected %s is not in %s", wording.Quote(id), files)
		}
	}
	return patient, ""
}

// isLikelierPatient weighs a relative who is not in the files. One of the patient's generation may be there under another name.
func isLikelierPatient(people *pedigree.Pedigree, relative, patient string, samples int) bool {
	if people.Person(relative).Status != api.Affected {
		return false
	}
	younger := people.Depth(relative) - people.Depth(patient)
	return younger > 0 || younger == 0 && (samples > 1 || people.Person(patient).Status != api.Affected)
}
