package phenotype

import (
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
)

// sexTerms are the HPO terms above the signs that only one sex can have.
var sexTerms = map[string][]string{
	api.Male: {
		"HP:0010461", // Abnormality of the male genitalia
		"HP:0012874", // Abnormal male reproductive system physiology
		"HP:0012041", // Decreased fertility in males
		"HP:0000771", // Gynecomastia
	},
	api.Female: {
		"HP:0010460", // Abnormality of the female genitalia
		"HP:0030012", // Abnormal female reproductive system physiology
		"HP:0000868", // Decreased fertility in females
	},
	unclearSex: {
		"HP:0012244", // Abnormal sex determination
		"HP:0000062", // Ambiguous genitalia
		"HP:0000037", // Male pseudohermaphroditism
		"HP:0008730", // Female external genitalia in individual with 46,XY karyotype
	},
}

// unclearSex marks a sign with which a patient's stated sex may not be that of their chromosomes.
const unclearSex = "unclear"

func sexesOfTerms(c *catalog.Catalog, ancestors [][]int32) []string {
	roots := make([]string, len(c.Terms))
	for term := range c.Terms {
		for sex, ids := range sexTerms {
			if slices.Contains(ids, c.Terms[term].ID) {
				roots[term] = sex
			}
		}
	}
	sexes := make([]string, len(c.Terms))
	for term, above := range ancestors {
		for _, ancestor := range above {
			if sex := roots[ancestor]; sex != "" && sexes[term] == "" {
				sexes[term] = sex
			} else if sex != "" && sex != sexes[term] {
				sexes[term] = unclearSex
			}
		}
	}
	return sexes
}

// IsOfOtherSex says that a patient of this sex cannot have the sign.
func (p *Profiles) IsOfOtherSex(term int32, sex string) bool {
	return sex == api.Male && p.sexes()[term] == api.Female || sex == api.Female && p.sexes()[term] == api.Male
}

// PutsSexInDoubt says that a patient with this sign may have the chromosomes of the other sex.
func (p *Profiles) PutsSexInDoubt(term int32, sex string) bool {
	return p.sexes()[term] == unclearSex || p.IsOfOtherSex(term, sex)
}

// SexProfile says how a disease's description bears on its patients' sex.
type SexProfile struct {
	// Male and Female are the parts of the description that only that sex can have.
	Male, Female float32
	// IsUnclear marks a difference of sex development.
	IsUnclear bool
}

// SexProfile weighs a disease's features by their frequencies.
func (p *Profiles) SexProfile(disease int32) SexProfile {
	var profile SexProfile
	var total float32
	sexes := p.sexes()
	for _, feature := range p.diseases[disease].Features {
		switch total += Frequency(feature); sexes[feature.Term] {
		case api.Male:
			profile.Male += Frequency(feature)
		case api.Female:
			profile.Female += Frequency(feature)
		case unclearSex:
			profile.IsUnclear = true
		}
	}
	if total > 0 {
		profile.Male, profile.Female = profile.Male/total, profile.Female/total
	}
	return profile
}
