package input

import (
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
)

// The formats of a network file, as EdgeList.Format names them.
const (
	formatEdgeList = "edge list"
	formatSIF      = "SIF"
	formatBioGRID  = "BioGRID"
	formatSTRING   = "STRING"
)

// edgeLayout says where a network file keeps what. A column is -1 when the file lacks it.
type edgeLayout struct {
	format    string
	separator separator
	header    row
	// firstLine is the number of the first line with an edge, or just below the header.
	firstLine int
	ends      [2]int
	// spareEnds name a node whose own cell is blank, and species hold the nodes' taxon ids.
	spareEnds, species [2]int
	weight             int
	// perMille marks weights from 0 to 1000, and decimalComma a file known to write 0,5.
	perMille, decimalComma bool
	notes                  []string
}

var absent = [2]int{-1, -1}

func findEdgeLayout(name string, head []line) (edgeLayout, error) {
	s := findSeparator(head)
	rows := headRows(head, s)
	switch {
	case len(rows) == 0:
		return edgeLayout{}, api.Errorf(api.BadInput, "%s is empty", name)
	case isMatrix(withoutComments(rows)):
		return edgeLayout{}, api.Errorf(api.BadInput, "%s is a matrix: give a row for each edge, with two names and a weight", name)
	}
	layout := edgeLayout{format: formatEdgeList, separator: s, ends: [2]int{0, 1}, spareEnds: absent, species: absent, weight: -1}
	header := findEdgeHeader(rows)
	body := below(rows, header)
	if header >= 0 {
		layout.firstLine = rows[header].number + 1
		layout.readHeader(rows[header], body)
	} else {
		body = layout.skipTitles(body, isSIF(name, body))
	}
	if layout.format == formatEdgeList && layout.ends == [2]int{0, 1} && layout.weight < 0 && isSIF(name, body) {
		layout.format = formatSIF
	}
	if layout.format == formatEdgeList {
		layout.findWeights(body)
	}
	layout.decimalComma = slices.ContainsFunc(body, func(r row) bool {
		return strings.Contains(r.cell(layout.weight), ",") && !mayBeThousands(r.cell(layout.weight))
	})
	return layout, nil
}

// isMatrix reports a header of three or more names that also start the rows below, in order.
func isMatrix(rows []row) bool {
	if len(rows) < 4 {
		return false
	}
	for i, r := range rows[1:4] {
		cornerless := rows[0].width() == r.width()-1 && rows[0].cell(i) == r.cell(0)
		if r.width() < 4 || !isNumeric(r.cell(1)) || rows[0].cell(i+1) != r.cell(0) && !cornerless {
			return false
		}
	}
	return true
}

var (
	endHeadings = strings.Fields(`gene genes protein node interactor symbol genesymbol genename geneid entrez entrezid
		name source target from to bait prey disease diseaseid phenotype vertex item tf regulator omim mim orpha
		entrezgeneinteractor officialsymbolinteractor preferredname uniprot ensembl`)
	weightHeadings = strings.Fields(`combinedscore weight weights score confidence similarity`)
)

// endHeading returns what a heading such as "Gene A" or "protein2" has in common with its partner.
func endHeading(cell string) string {
	key := headingKey(cell)
	for _, stem := range []string{key, strings.TrimRight(key, "12"), strings.TrimSuffix(key, "a"), strings.TrimSuffix(key, "b")} {
		if slices.Contains(endHeadings, stem) {
			return stem
		}
	}
	return ""
}

// findEdgeHeader returns the place of the header, or -1.
func findEdgeHeader(rows []row) int {
	seen := 0
	for i, r := range rows {
		if isComment(r.text) && r.cell(0) == "#" && i+1 < len(rows) && r.width() == rows[i+1].width()+1 {
			// "# gene_a gene_b", parted by spaces.
			r.cells = r.cells[1:]
			rows[i] = r
		}
		if r.filled() >= 2 && !slices.ContainsFunc(r.cells, isNumeric) && isEdgeHeader(r, below(rows, i)) {
			return i
		}
		if !isComment(r.text) {
			if seen++; seen > 2*mostTitles {
				break
			}
		}
	}
	return -1
}

func isEdgeHeader(r row, body []row) bool {
	// A node named gene1 comes again, or has a sibling gene3; a heading does not.
	stems := []string{strings.TrimRight(r.cell(0), digits), strings.TrimRight(r.cell(1), digits)}
	recurs := func(cell string) bool {
		return cell != "" && !isInteger(cell) && slices.Contains(stems, strings.TrimRight(cell, digits))
	}
	namesWeights := slices.Contains(weightHeadings, headingKey(r.cell(2)))
	if !namesWeights && slices.ContainsFunc(body, func(b row) bool { return recurs(b.cell(0)) || recurs(b.cell(1)) }) {
		return false
	}
	named := len(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return endHeading(cell) == "" }))
	if len(body) == 0 {
		return named >= 2 && !isComment(r.text)
	}
	width, _ := commonest(body, row.width)
	if named >= 2 && (r.width() <= width+1 || !strings.Contains(r.text, " ")) || named >= 4 {
		return true
	}
	_, err := strconv.ParseFloat(r.cell(2), 64)
	overNumbers := isNumeric(body[0].cell(r.width()-1)) && err != nil && !isBlank(r.cell(r.width()-1))
	return r.width() == width && overNumbers && !isComment(r.text)
}

func (e *edgeLayout) readHeader(header row, body []row) {
	e.header = header
	if isCounter(body, 0) {
		header = alignHeader(header, body)
	}
	column := func(keys ...string) int {
		for _, key := range keys {
			if at := slices.IndexFunc(header.cells, func(cell string) bool { return headingKey(cell) == key }); at >= 0 {
				return at
			}
		}
		return -1
	}
	if a, b := column("entrezgeneinteractora"), column("entrezgeneinteractorb"); a >= 0 && b >= 0 {
		e.format, e.ends = formatBioGRID, [2]int{a, b}
		e.spareEnds = [2]int{column("officialsymbolinteractora"), column("officialsymbolinteractorb")}
		e.species = [2]int{column("organismidinteractora", "organisminteractora"), column("organismidinteractorb", "organisminteractorb")}
		return
	}
	e.ends, e.weight = findEnds(header), column(weightHeadings...)
	if e.weight >= 0 && slices.Contains(e.ends[:], e.weight) {
		e.weight = -1
	}
	if column("protein1") >= 0 && column("combinedscore") >= 0 {
		e.format = formatSTRING
		e.perMille = !slices.ContainsFunc(body, func(r row) bool { return isNumeric(r.cell(e.weight)) && !isInteger(r.cell(e.weight)) })
	}
}

// findEnds prefers a pair of like headings, then any two that name nodes, then the first two.
func findEnds(header row) [2]int {
	var named []int
	for at, cell := range header.cells {
		stem := endHeading(cell)
		if stem == "" {
			continue
		}
		if partner := slices.IndexFunc(named, func(c int) bool { return endHeading(header.cells[c]) == stem }); partner >= 0 {
			return [2]int{named[partner], at}
		}
		named = append(named, at)
	}
	switch {
	case len(named) >= 2:
		return [2]int{named[0], named[1]}
	case header.cell(0) == "":
		return [2]int{1, 2}
	}
	return [2]int{0, 1}
}

// skipTitles passes over the lines above the first edge of a file that has no header.
func (e *edgeLayout) skipTitles(body []row, isSIF bool) []row {
	width, _ := commonest(body, row.width)
	for i, r := range body[:min(len(body), mostTitles+1)] {
		isSentence := e.separator == ' ' && !isSIF && r.width() > width && !isNumeric(r.cell(2))
		if r.filled() >= 2 && !isSentence {
			if e.firstLine = r.number; i > 0 {
				e.notes = append(e.notes, titleNote(body[0].text))
			}
			if first := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }); first > 0 && r.filled() >= 2 &&
				!slices.ContainsFunc(body[i:], func(b row) bool { return b.cell(0) != "" }) {
				e.ends = [2]int{first, first + 1}
			}
			return body[i:]
		}
	}
	return body
}

// findWeights takes the column after the ends, when no heading has named the weights.
func (e *edgeLayout) findWeights(body []row) {
	next := max(e.ends[0], e.ends[1]) + 1
	width, _ := commonest(body, row.width)
	hasNumber := slices.ContainsFunc(body, func(r row) bool { return isWeightLike(r.cell(next)) })
	switch {
	case e.weight >= 0:
	case len(body) > 0 && headingKey(body[0].cell(next)) == "weight":
		// NetworkX writes A B {'weight': 0.5}.
		e.weight = next + 1
	case hasNumber && (e.header.cells == nil || width == next+1 && !isOtherNumber(e.header.cell(e.header.width()-1))):
		e.weight = next
	case width > next:
		e.notes = append(e.notes, "No column holds weights, so every edge counts 1; name one \"weight\" to use it.")
	}
}

// isOtherNumber knows the headings of numbers that do not grow with an edge's strength.
func isOtherNumber(heading string) bool {
	key := headingKey(heading)
	return slices.ContainsFunc([]string{"pmid", "pubmed", "year", "pval", "padj", "fdr", "distance", "tax"},
		func(word string) bool { return strings.Contains(key, word) })
}

func isWeightLike(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil || isNumeric(cell)
}

var relations = strings.Fields(`pp pd pr rc cr gl pm mp ppi interacts interactswith interaction binds activates inhibits`)

// hasRelations reports rows that mostly have one of SIF's usual relations between two nodes.
func hasRelations(rows []row) bool {
	known := 0
	for _, r := range rows {
		if r.width() >= 3 && slices.Contains(relations, headingKey(r.cell(1))) {
			known++
		}
	}
	return 2*known > len(rows)
}

// isSIF reports rows of a node, a relation and further nodes.
func isSIF(name string, body []row) bool {
	edges := slices.DeleteFunc(slices.Clone(body), func(r row) bool { return r.width() < 3 })
	if len(edges) == 0 {
		return false
	}
	numbers, middles, thirds := 0, map[string]bool{}, map[string]bool{}
	for _, r := range edges {
		if isWeightLike(r.cell(2)) {
			numbers++
		}
		middles[r.cell(1)], thirds[r.cell(2)] = true, true
	}
	isNamed := strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".sif")
	return isNamed || hasRelations(edges) || numbers == 0 && len(middles) < len(thirds) && 2*len(edges) > len(body)
}
