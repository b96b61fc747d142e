package names

import (
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/ontology"
)

const termDigits = 7

// Term resolves an HPO id, current or retired, or a name or synonym that exactly one term has.
// The number is valid when the status is api.Found, and is never that of an obsolete term.
func (x *Index) Term(text string) (int32, api.Resolution) {
	const reason = "is not a phenotype term in this data set"
	name := Clean(text)
	if id := termID(name); id != "" {
		term, known := x.termWithID(id)
		if !known {
			return none, unknown(text, reason)
		}
		return x.currentTerm(text, id, term)
	}
	key := nameKey(name)
	if terms := x.termNames()[key]; len(terms) == 1 {
		return terms[0], found(text, x.termChoice(terms[0]), "")
	}
	switch terms := x.termsNamed(key); {
	case len(terms) == 1:
		term := x.termChoice(terms[0])
		return terms[0], found(text, term, fmt.Sprintf("%s was read as %s.", Quote(text), describe(term)))
	case len(terms) > 1:
		return none, ambiguous(text, "names more than one phenotype", choicesOf(terms, x.termChoice))
	}
	return none, unknown(text, reason, x.guesses(name, KindTerm)...)
}

// termWithID prefers an obsolete term with several successors to the broader one that HPO may also
// list its id under, since only the user knows which successor was meant.
func (x *Index) termWithID(id string) (int32, bool) {
	terms := x.catalog.Terms
	at, isOwn := slices.BinarySearchFunc(terms, id, func(term ontology.Term, id string) int { return strings.Compare(term.ID, id) })
	if isOwn && len(terms[at].ReplacedBy) != 1 && len(terms[at].ReplacedBy)+len(terms[at].Consider) > 1 {
		return int32(at), true
	}
	term, known := x.termIDs()[id]
	return term, known
}

// The branches of HPO that a patient's terms come from.
const (
	phenotypicAbnormality = "HP:0000118"
	modeOfInheritance     = "HP:0000005"
)

// IsPhenotype is false of a term such as Mild, Congenital onset or Autosomal recessive inheritance.
// In an ontology that lacks HPO's branches, every term is one.
func (x *Index) IsPhenotype(term int32) bool {
	_, hasBranches := x.termWithID(phenotypicAbnormality)
	return !hasBranches || x.isUnder(term, phenotypicAbnormality)
}

// IsInheritance reports a mode of inheritance.
func (x *Index) IsInheritance(term int32) bool { return x.isUnder(term, modeOfInheritance) }

// isUnder follows first parents, since no term lies in two branches.
func (x *Index) isUnder(term int32, branch string) bool {
	terms := x.catalog.Terms
	// The bound stops a cycle in damaged data.
	for steps := 0; steps < 100 && terms[term].ID != branch && len(terms[term].IsA) > 0; steps++ {
		term = terms[term].IsA[0]
	}
	return terms[term].ID == branch
}

// IsTermName reports the name or a synonym of a phenotype.
func (x *Index) IsTermName(text string) bool {
	return !startsWithID(text) && len(x.termsNamed(nameKey(text))) > 0
}

func (x *Index) termsNamed(key string) []int32 {
	if terms := x.termNames()[key]; len(terms) > 0 {
		return terms
	}
	return x.termSynonyms()[key]
}

// termID spells an id as HPO does, or returns "".
func termID(name string) string {
	prefix, number, ok := splitID(name)
	// HP1 is a protein, so only a full number may go without its colon.
	parted := strings.ContainsAny(name, ":_")
	switch {
	case !ok || len(number) > termDigits:
		return ""
	case (prefix == "HP" || prefix == "HPO") && (parted || len(number) == termDigits),
		prefix == "" && len(number) == termDigits && number[0] == '0':
		return "HP:" + strings.Repeat("0", termDigits-len(number)) + number
	}
	return ""
}

// currentTerm follows a retired id to the term that took its place.
func (x *Index) currentTerm(text, id string, term int32) (int32, api.Resolution) {
	terms := x.catalog.Terms
	// The bound stops a cycle of replacements in damaged data.
	for steps := 0; steps < 10 && terms[term].Obsolete && len(terms[term].ReplacedBy) == 1; steps++ {
		term = terms[term].ReplacedBy[0]
	}
	if terms[term].Obsolete {
		successors := slices.Concat(terms[term].ReplacedBy, terms[term].Consider)
		if len(successors) == 0 {
			return none, unknown(text, "is obsolete, and HPO names no successor")
		}
		return none, ambiguous(text, "is obsolete", choicesOf(successors, x.termChoice))
	}
	choice, note := x.termChoice(term), ""
	if choice.ID != id {
		note = fmt.Sprintf("%s is a retired id, and was read as %s.", Quote(text), describe(choice))
	}
	return term, found(text, choice, note)
}

func (x *Index) termChoice(term int32) api.Choice {
	return api.Choice{ID: x.catalog.Terms[term].ID, Label: x.catalog.Terms[term].Name}
}

func (x *Index) listTermNames() lookup {
	names := make(lookup, len(x.catalog.Terms))
	for i := range x.catalog.Terms {
		if term := &x.catalog.Terms[i]; !term.Obsolete {
			names.add(nameKey(term.Name), i)
		}
	}
	return names
}

func (x *Index) listTermSynonyms() lookup {
	synonyms := make(lookup, len(x.catalog.Terms))
	for i := range x.catalog.Terms {
		if term := &x.catalog.Terms[i]; !term.Obsolete {
			for _, synonym := range term.Synonyms {
				synonyms.add(nameKey(synonym), i)
			}
		}
	}
	return synonyms
}
