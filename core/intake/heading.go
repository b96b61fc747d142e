package intake

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
	"phenoweave/core/phenotype/extract/scope"
)

// How surely a heading announces genes.
const (
	notGenes = iota
	mentionsGenes
	geneIDs
	geneNames
)

const idWord = `(id|name|no|nr|number|code)?$`

// These match a heading's table.Key.
var (
	geneNameHeading = regexp.MustCompile(`^(hgnc|hugo|approved|official|external|candidate)?` +
		`(genes?|gen|gène|(gene)?symbols?|gene(names?|list)|(gene)?refgene(withver)?)$|^(hugo|candidates?)$`)
	geneIDHeading = regexp.MustCompile(`^(geneid|entrez|ncbigene|ncbiid|ensembl|ensg|uniprot|hgnc)\D*(\d\d?)?$`)
	otherHeading  = regexp.MustCompile(`^(hpo(id|term)?|term(id)?|phenotype|sign|symptom|finding|(clinical)?feature|` +
		`disease(id)?|region|locus|loci|cytoband|coordinate|iscn|microarraynomenclature)s?$`)
	// plainHeading stands above a list of anything.
	plainHeading   = regexp.MustCompile(`^(ids?|names?|x|v1|column1)$`)
	patientHeading = regexp.MustCompile(`^(patient|pat|pt|participant|subject|sample|individual|proband|child|case|person|mrn)` + idWord)
	familyHeading  = regexp.MustCompile(`^(family|fam|kindred|pedigree|trio)` + idWord + `|^fid$`)
)

func geneHeadingRank(heading string) int {
	switch key := table.Key(heading); {
	case geneNameHeading.MatchString(key):
		return geneNames
	case geneIDHeading.MatchString(key) && !strings.Contains(heading, ":"):
		return geneIDs
	case strings.Contains(key, "gene") || strings.Contains(key, "symbol"):
		return mentionsGenes
	}
	return notGenes
}

// isHeading reports a cell that announces a column of names.
func isHeading(cell string) bool {
	return geneHeadingRank(cell) >= geneIDs || otherHeading.MatchString(table.Key(cell))
}

// numberPrefix says whose ids the bare numbers under a heading are, if it names a database.
func numberPrefix(heading string) (prefix string, ok bool) {
	key := table.Key(heading)
	for _, owner := range [][2]string{
		{"entrez", ""}, {"ncbi", ""}, {"hgnc", "HGNC:"}, {"mim", "OMIM:"},
		{"orpha", "ORPHA:"}, {"mondo", "MONDO:"}, {"mgi", "MGI:"}, {"hpo", "HP:"},
	} {
		if strings.Contains(key, owner[0]) {
			return owner[1], true
		}
	}
	return "", false
}

func namesDatabase(heading string) bool {
	_, ok := numberPrefix(heading)
	return ok
}

// withPrefix also reads a data frame's 3603.0.
func withPrefix(prefix, text string) string {
	if number := strings.TrimSuffix(text, ".0"); prefix != "" && table.IsInteger(number) {
		return prefix + number
	}
	return text
}

// isTitle reports "CAD panel" and "AR genes", whose first word is not one of the genes.
func isTitle(text string) bool {
	_, rest, _ := strings.Cut(strings.ToLower(text), " ")
	return slices.Contains([]string{"genes", "panel", "gene panel", "gene list", "panel genes"}, rest)
}

// denies reports words that take a gene off a list, as "not covered" does. Those that only doubt it leave it on.
func denies(text string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(text, isNoLetter), func(word string) bool {
		status, _ := scope.Label(word)
		return status == api.SignAbsent && len(word) > len("no") || strings.EqualFold(word, "removed")
	}) || strings.Contains(strings.ToLower(text), "ruled out")
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func isPlainWord(word string) bool {
	return !hasDigit(word) && strings.ContainsFunc(word, unicode.IsLower)
}

// isMode reports a mode of inheritance, though AR is also the androgen receptor.
var isMode = regexp.MustCompile(`^(?i)(AD|AR|XL|XL?[RD]|MT|A[DR]\W+A[DR])$`).MatchString
