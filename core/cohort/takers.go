package cohort

import (
	"path"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/variant"
)

// findSample gives a row its patient in this file, where its id is the sample in another letter case, or the family's id.
func (j *joint) findSample(d *draft) {
	sample := j.byLetters[strings.ToLower(d.sample)]
	if patient := j.byFamilyID[d.id]; patient != "" && !j.isSample[d.sample] && !j.tree.Has(d.id) {
		if d.isByFamilyID {
			d.err = api.Errorf(api.BadInput, "two pedigrees have a family of that id: give each row its sample")
		} else if d.sample == d.id {
			d.isByFamilyID = true
			d.choose(patient)
			j.findKin(d)
		}
	} else if !d.ownsFiles && !j.isSample[d.sample] && sample != "" {
		d.sample = sample
		j.findKin(d)
	}
}

// findTakers looks for the families that have a sample in a file that nobody owns, or else makes them.
func (j *joint) findTakers() error {
	for _, d := range j.drafts {
		if !d.ownsFiles {
			j.findSample(d)
		}
		if j.isFor(d) {
			j.takers = append(j.takers, d)
		}
	}
	if j.isListed || len(j.takers) > 0 {
		return nil
	}
	patients := probands(j.tree, j.samples)
	if len(j.samples) == 1 && j.tree.Person(j.samples[0]).Status == "" {
		patients = j.samples
	}
	hasOthers := len(j.vcfsOfStem(j.file)) > 1
	if len(patients) == 0 && hasOthers {
		// Where a folder has a VCF for each person, the patient's may come later.
		if all := probands(j.tree, idsOf(j.census())); len(all) == 1 {
			patients = all
		}
	}
	if len(patients) == 0 && (len(j.vcfs) == 1 || !slices.ContainsFunc(j.samples, j.tree.Has)) {
		return api.Errorf(api.BadInput,
			"nothing says who is a patient in %s: give a pedigree that marks them affected (2), or a table whose ids are samples",
			path.Base(j.file.Name))
	}
	for _, patient := range patients {
		d := j.draftOf(patient, patient)
		if len(patients) == 1 && len(j.vcfs) > 1 {
			d.id, d.stem, d.fileID, d.ownsFiles = j.stem(j.file), j.stem(j.file), fullName(j.file), true
		}
		if len(j.own) == 0 {
			j.findKin(d)
		}
		if j.isPattern {
			d.kin = nil
		}
		j.takers = append(j.takers, d)
	}
	return nil
}

// isFor says that a file which nobody owns has some of a family.
func (j *joint) isFor(d *draft) bool {
	hasAny := func(ids []string) bool {
		return slices.ContainsFunc(ids, func(id string) bool { return j.isSample[id] })
	}
	switch {
	case !d.ownsFiles:
		return j.isSample[d.sample] || hasAny(d.kin)
	case d.stem == j.stem(j.file):
		return hasAny(j.tree.Family(d.sample))
	}
	// Under another name, only a relative's file is its own. One with a sample that it has already is another family's.
	return len(d.change.Case.Files) == 0 && hasAny(d.kin) && !j.isSample[d.sample] &&
		!slices.ContainsFunc(d.files(), func(file api.VariantFile) bool { return hasAny(file.Called) })
}

func (d *draft) files() (files []api.VariantFile) {
	for _, reading := range d.change.Readings {
		files = append(files, reading.Files...)
	}
	return files
}

// checkOnePerson fails a family that names and folders have given two people's variants under one sample name.
func (d *draft) checkOnePerson(added api.VariantFile) error {
	// In real raw exomes, strangers reach two thirds, and a parent and child four fifths.
	const leastConcordance = 0.85
	for _, earlier := range d.files() {
		at := slices.IndexFunc(added.Called, func(sample string) bool { return slices.Contains(earlier.Called, sample) })
		if at < 0 || d.namesFiles {
			continue
		}
		switch concordance, err := variant.Concordance(earlier.Callset, added.Callset, added.Called[at]); {
		case err != nil:
			return err
		case concordance < leastConcordance:
			return api.Errorf(api.BadInput, "%s and %s both have a sample %s, whose variants differ as two people's do: "+
				"give a table with each family's id and vcf", earlier.Name, added.Name, wording.Quote(added.Called[at]))
		}
	}
	return nil
}
