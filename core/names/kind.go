package names

import "strings"

// The kinds of thing that a name can stand for. Search's hits use the same words.
const (
	KindGene    = "gene"
	KindDisease = "disease"
	KindFamily  = "family"
	KindTerm    = "term"
	KindRegion  = "region"
)

// Kind says what an entry of a mixed list is, or returns "" for one that nothing goes by.
// An id has the kind of its prefix, whether the bundle has it or not. A name that is both a
// phenotype and a disease, such as Cataract, is the phenotype.
func (x *Index) Kind(text string) string {
	name := Clean(text)
	switch {
	case len(x.symbols()[strings.ToUpper(name)]) > 0:
		return KindGene
	// XP1 is an alias, and Xp1 a band.
	case isRegion(name) && (!strings.ContainsAny(name, "PQ") || len(x.GenesNamed(name)) == 0):
		return KindRegion
	case termID(name) != "":
		return KindTerm
	case DiseaseID(name) != "" && !isNumber(name):
		return KindDisease
	case startsWithID(name):
		return ""
	case len(x.GenesNamed(name)) > 0 || strings.HasPrefix(strings.ToUpper(name), hgncPrefix):
		return KindGene
	}
	if _, known := x.diseaseWithID(name); known {
		return KindDisease
	}
	switch key := nameKey(name); {
	case len(x.termsNamed(key)) > 0:
		return KindTerm
	case len(x.diseasesNamed(name)) > 0:
		return KindDisease
	}
	return ""
}

// IsPrefixedID reports whether text is a phenotype's or disease's id, prefix and all.
func IsPrefixedID(text string) bool {
	return !isNumber(text) && (termID(text) != "" || DiseaseID(text) != "")
}

// startsWithID reports a text such as "HP:0001250, HP:0001263". No name starts so, and a command that is given only
// ids is a quarter quicker for not indexing the names.
func startsWithID(text string) bool {
	if end := strings.IndexAny(text, ", ;"); end >= 0 {
		text = text[:end]
	}
	return strings.Contains(text, ":") && IsPrefixedID(text)
}
