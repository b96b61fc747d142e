package names

import (
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
)

// diseaseCatalogues maps the prefixes that people write to those of the catalog's ids.
var diseaseCatalogues = map[string]string{
	"OMIM": "OMIM", "MIM": "OMIM", "ORPHA": "ORPHA", "ORPHANET": "ORPHA", "ORPHACODE": "ORPHA", "DECIPHER": "DECIPHER",
	"MONDO": "MONDO", "DOID": "DOID",
}

const omimDigits, mondoDigits = 6, 7

// Disease resolves an id, or a name or synonym that exactly one disease has. A bare six-digit number is
// OMIM's. The number is valid when the status is api.Found.
func (x *Index) Disease(text string) (int32, api.Resolution) {
	name := Clean(text)
	if disease, ok := x.diseaseWithID(name); ok {
		return disease, found(text, x.diseaseChoice(disease), "")
	}
	switch diseases := x.diseasesNamed(name); {
	case len(diseases) == 1:
		return diseases[0], found(text, x.diseaseChoice(diseases[0]), x.familyNote(text, diseases[0]))
	case len(diseases) > 1:
		return none, ambiguous(text, "names more than one disease", choicesOf(diseases, x.diseaseChoice))
	}
	return none, x.unknownDisease(text, name)
}

// diseasesNamed prefers a name to a synonym. A MONDO id stands for an OMIM entry before its twin in Orphanet.
func (x *Index) diseasesNamed(name string) []int32 {
	if id := DiseaseID(name); strings.HasPrefix(id, "MONDO:") {
		all := x.mondoIDs()[id]
		inOMIM := slices.DeleteFunc(slices.Clone(all), func(d int32) bool { return !strings.HasPrefix(x.catalog.Diseases[d].ID, "OMIM:") })
		if len(inOMIM) == 1 {
			return inOMIM
		}
		return all
	}
	if startsWithID(name) || x.IsDiseaseID(name) && !isNumber(name) && DiseaseID(name) != "" {
		// An id is no name, which spares building the tables of names.
		return nil
	}
	key := nameKey(name)
	if diseases := x.diseaseNames()[key]; len(diseases) > 0 {
		return diseases
	}
	return x.diseaseSynonyms()[key]
}

// IsDiseaseName reports the name or a synonym of a disease.
func (x *Index) IsDiseaseName(text string) bool { return len(x.diseasesNamed(Clean(text))) > 0 }

// IsDiseaseID reports the id of a disease that the bundle has.
func (x *Index) IsDiseaseID(text string) bool {
	_, known := x.diseaseWithID(Clean(text))
	return known
}

func (x *Index) diseaseWithID(name string) (int32, bool) {
	diseases := x.diseaseIDs()[strings.ToUpper(name)]
	if len(diseases) == 0 {
		diseases = x.diseaseIDs()[DiseaseID(name)]
	}
	if len(diseases) == 0 {
		return none, false
	}
	return diseases[0], true
}

// DiseaseID spells an id as a catalog does, whether or not this one has it, or returns "".
func DiseaseID(name string) string {
	prefix, number, ok := splitID(Clean(name))
	if prefix == "" && len(number) == omimDigits {
		prefix = "OMIM"
	}
	if !ok || diseaseCatalogues[prefix] == "" {
		return ""
	}
	if prefix == "MONDO" {
		number = strings.Repeat("0", max(0, mondoDigits-len(number))) + number
	}
	return diseaseCatalogues[prefix] + ":" + number
}

func (x *Index) familyNote(text string, disease int32) string {
	note := fmt.Sprintf("%s was read as %s.", Quote(text), x.catalog.Diseases[disease].ID)
	if number, ok := x.words.FamilyOf(disease); ok {
		family := x.words.Family(number)
		note += fmt.Sprintf(" It is one of %d entries for %s; the others were not used.", len(family.Members), family.Name)
	}
	return note
}

func (x *Index) unknownDisease(text, name string) api.Resolution {
	const reason = "is not a disease in this data set"
	id := DiseaseID(name)
	switch {
	case isNumber(name):
		return unknown(text, reason, choicesOf(x.diseaseIDs()["ORPHA:"+name], x.diseaseChoice)...)
	case strings.HasPrefix(id, "MONDO") || strings.HasPrefix(id, "DOID"):
		return unknown(text, reason+"; give its OMIM or Orphanet id")
	case id != "":
		return unknown(text, reason+": its entry may be retired or merged, so search for the disease by name")
	}
	return unknown(text, reason, x.guesses(name, KindDisease)...)
}

func (x *Index) diseaseChoice(disease int32) api.Choice {
	return api.Choice{ID: x.catalog.Diseases[disease].ID, Label: x.catalog.Diseases[disease].Name}
}

func (x *Index) listDiseaseIDs() lookup {
	ids := make(lookup, len(x.catalog.Diseases))
	for i := range x.catalog.Diseases {
		ids.add(strings.ToUpper(x.catalog.Diseases[i].ID), i)
	}
	return ids
}

func (x *Index) listDiseaseNames() lookup {
	names := make(lookup, len(x.catalog.Diseases))
	for i := range x.catalog.Diseases {
		names.add(nameKey(x.catalog.Diseases[i].Name), i)
	}
	return names
}

func (x *Index) listDiseaseSynonyms() lookup {
	synonyms := make(lookup, 3*len(x.catalog.Diseases))
	for i := range x.catalog.Diseases {
		for _, synonym := range x.catalog.Diseases[i].Synonyms {
			synonyms.add(nameKey(synonym), i)
		}
	}
	return synonyms
}

func (x *Index) listMONDOIDs() lookup {
	ids := make(lookup, len(x.catalog.Diseases))
	for i := range x.catalog.Diseases {
		ids.add(x.catalog.Diseases[i].MONDO, i)
	}
	return ids
}
