package cases

import (
	"cmp"
	"encoding/json"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/internal/lists"
	"phenoweave/core/pedigree"
	"phenoweave/core/variant"
)

// The saved-analysis format, which docs/links.md describes.
const (
	format  = "phenoweave-analysis"
	version = 3
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type savedFile struct {
	header
	api.Analysis
}

// Save writes an analysis whose files all have their Callset. It leaves out everyone who is not of the patient's family.
func Save(analysis api.Analysis) (api.Saved, error) {
	c := &analysis.Case
	family, err := familyToSave(*c)
	if err != nil {
		return api.Saved{}, err
	}
	others := map[string]bool{}
	isOther := func(id string) bool {
		if !family[id] {
			others[id] = true
		}
		return !family[id]
	}
	if c.Files, err = keepFamily(c.Files, cmp.Or(c.Query.Exome, &api.Exome{}), isOther); err != nil {
		return api.Saved{}, err
	}
	c.People = slices.DeleteFunc(slices.Clone(c.People), func(person api.Person) bool { return isOther(person.ID) })
	c.Marks = slices.DeleteFunc(slices.Clone(c.Marks), func(mark api.Mark) bool { return mark.Patient != "" && isOther(mark.Patient) })
	if exome := c.Query.Exome; exome != nil {
		// The rest is worked out again on opening.
		c.Patient, c.Subjects, c.Query.Exome = exome.Sample, nil, nil
	}
	text, err := json.MarshalIndent(savedFile{header{format, version}, analysis}, "", "  ")
	notes := wording.NoteCount(nil, len(others), "other individual", "The file leaves out %s, not known to be of the patient's family.")
	return api.Saved{Text: string(text) + "\n", Notes: notes}, err
}

// familyToSave is empty for a pedigree whose patient is not yet known.
func familyToSave(c api.Case) (map[string]bool, error) {
	if c.Query.Exome != nil {
		return familyOf(c), nil
	}
	people, err := pedigree.New(c.People)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, person := range c.People {
		ids = append(ids, person.ID)
	}
	patient := sampleNamed(ids, c.Patient)
	for _, subject := range c.Subjects {
		patient = cmp.Or(patient, sampleNamed(ids, subject))
	}
	if patient == "" && len(ids) > 0 && len(without(ids, people.Family(ids[0]))) == 0 {
		// There is only one family.
		patient = ids[0]
	}
	return lists.Set(people.Family(patient)), nil
}

func keepFamily(files []api.VariantFile, exome *api.Exome, isOther func(id string) bool) (kept []api.VariantFile, err error) {
	for _, file := range files {
		if file.Callset == nil {
			return nil, api.Errorf(api.NeedsVariants, "the variants of %s are no longer held: open it again", file.Name)
		}
		samples := slices.DeleteFunc(slices.Clone(file.Samples), isOther)
		if len(samples) == 0 && len(file.Samples) > 0 {
			continue
		}
		if len(samples) < len(file.Samples) {
			file.Samples, file.Called = samples, slices.DeleteFunc(slices.Clone(file.Called), isOther)
			if file.Callset, err = variant.Keep(file.Callset, file.Called, exome.Others[file.Digest]...); err != nil {
				return nil, err
			}
			file.Digest = file.Callset.Digest
		}
		kept = append(kept, file)
	}
	return kept, nil
}
