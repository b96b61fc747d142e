package input

import (
	"slices"
	"strings"
	"unicode"
)

// headingKey is equal for "Gene Symbol", "gene_symbol" and "#GeneSymbol".
func headingKey(cell string) string {
	if len(cell) > maxNameBytes {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, cell)
}

// How surely a heading announces genes.
const (
	notGenes = iota
	mentionsGenes
	geneIDs
	geneNames
)

var (
	geneNameHeadings = strings.Fields(`gene genes gen gène symbol symbols genesymbol genesymbols genename genenames
		hgncsymbol hgncgenesymbol hugosymbol hugo approvedsymbol officialsymbol officialgenesymbol externalgenename
		generefgene generefgenewithver refgene genelist candidate candidates candidategene candidategenes`)
	geneIDHeadings = []string{"geneid", "entrez", "ncbigene", "ncbiid", "ensembl", "ensg", "uniprot"}
	otherHeadings  = strings.Fields(`hpo hpoid hpoids hpoterm hpoterms term terms termid phenotype phenotypes
		disease diseases diseaseid region regions locus loci cytoband`)
	// plainHeadings stand above a list of anything.
	plainHeadings = []string{"id", "ids", "name", "names", "x", "v1", "column1", "hgnc"}
)

func geneHeadingRank(cell string) int {
	switch key := headingKey(cell); {
	case slices.Contains(geneNameHeadings, key):
		return geneNames
	case strings.HasPrefix(key, "ensg0") || isInteger(key[max(0, len(key)-1):]) && strings.Contains(cell, ":"):
		// An id, such as NCBIGene:2200.
		return notGenes
	case slices.ContainsFunc(geneIDHeadings, func(start string) bool { return strings.HasPrefix(key, start) }):
		return geneIDs
	case strings.Contains(key, "gene") || strings.Contains(key, "symbol"):
		return mentionsGenes
	}
	return notGenes
}

// isHeading reports a cell that announces a column of names.
func isHeading(cell string) bool {
	return geneHeadingRank(cell) >= geneIDs || slices.Contains(otherHeadings, headingKey(cell))
}

// findHeader returns the place of the fullest early row that has a cell for which announces is
// true, or -1. The fullest, because a title may have such a cell too.
func findHeader(rows []row, announces func(cell string) bool) int {
	const deepest = 50
	header := -1
	for i, r := range rows {
		if !isComment(r.text) && header >= 0 && i > header+deepest {
			break
		}
		if slices.ContainsFunc(r.cells, announces) && (header < 0 || r.filled() > rows[header].filled()) {
			header = i
		}
	}
	return header
}

// isRepeatOf reports a header that came again, as in files that were joined.
func (r row) isRepeatOf(header row) bool {
	return len(header.cells) > 0 && slices.EqualFunc(r.cells[:r.width()], header.cells[:header.width()], strings.EqualFold)
}

// alignHeader gives a heading to the row names that R writes without one.
func alignHeader(header row, body []row) row {
	if cells, times := commonest(body, func(r row) int { return len(r.cells) }); cells == len(header.cells)+1 && times == len(body) &&
		slices.ContainsFunc(body, func(r row) bool { return r.width() == cells }) {
		header.cells = slices.Concat([]string{""}, header.cells)
	}
	return header
}

// below returns the rows after the header, without comments and repeats of it.
func below(rows []row, header int) []row {
	body := withoutComments(rows[header+1:])
	if header < 0 {
		return body
	}
	return slices.DeleteFunc(body, func(r row) bool { return r.isRepeatOf(rows[header]) })
}
