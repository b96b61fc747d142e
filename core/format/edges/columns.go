package edges

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/table"
)

// The formats of a network file, as List.Format names them.
const (
	formatEdgeList = "edge list"
	formatSIF      = "SIF"
	formatBioGRID  = "BioGRID"
	formatSTRING   = "STRING"
)

// columns says where a network file keeps what. A column is -1 when the file lacks it.
type columns struct {
	layout *table.Layout
	format string
	ends   [2]int
	// spareEnds name a node whose own cell is blank, and species hold the nodes' taxon ids.
	spareEnds, species [2]int
	weight             int
	// areHGNC marks the ends whose heading says that their numbers are no Entrez ids.
	areHGNC [2]bool
	// perMille marks weights from 0 to 1000, and decimalComma a file known to write 0,5.
	perMille, decimalComma bool
	notes                  []string
}

var (
	endHeadings = strings.Fields(`gene genes protein node interactor symbol genesymbol genename geneid entrez entrezid
		name source target from to bait prey disease diseaseid phenotype vertex item tf regulator omim mim orpha
		entrezgeneinteractor officialsymbolinteractor preferredname uniprot ensembl hgnc hgncid`)
	weightHeadings = strings.Fields("combinedscore weight weights score confidence similarity")
	// otherNumber heads one that does not grow with an edge's strength.
	otherNumber = regexp.MustCompile(`^[pq]$|pmid|pubmed|year|[pq]val|evalue|padj|fdr|rank|distance|tax`)
	lowerWord   = regexp.MustCompile(`^[a-z][a-z_ -]*$`)
	relations   = strings.Fields("pp pd pr rc cr gl pm mp ppi interacts interactswith interaction binds activates inhibits")
)

// TF is also transferrin.
var vocabulary = table.Vocabulary{
	IsHeading: func(cell string) bool {
		return isEndHeading(cell) && cell != "TF" || slices.Contains(weightHeadings, table.Key(cell))
	},
	IsData: isWeightLike,
}

func findColumns(name string, t *table.Layout) (columns, error) {
	c := columns{layout: t, format: formatEdgeList, spareEnds: [2]int{-1, -1}, species: [2]int{-1, -1}, weight: -1}
	switch {
	case len(t.Body) == 0 && t.Header.Cells == nil:
		return c, api.Errorf(api.BadInput, "%s is empty", name)
	case isMatrix(t):
		return c, api.Errorf(api.BadInput, "%s is a matrix: give a row for each edge, with two names and a weight", name)
	case isBioGRID(t):
		c.format, c.ends = formatBioGRID, pair(t, "Entrez Gene Interactor")
		c.spareEnds, c.species = pair(t, "Official Symbol Interactor"), pair(t, "Organism ID Interactor")
		if c.species[0] < 0 {
			c.species = pair(t, "Organism Interactor")
		}
		return c, nil
	}
	if areNodes(t) {
		t.Body, t.Header = slices.Concat([]table.Row{t.Header}, t.Body), table.Row{}
	}
	c.ends, c.weight, c.notes = findEnds(t), t.Column(weightHeadings...), t.TitleNotes()
	for i, end := range c.ends {
		c.areHGNC[i] = strings.Contains(table.Key(t.Header.Cell(end)), "hgnc")
	}
	if slices.Contains(c.ends[:], c.weight) {
		c.weight = -1
	}
	switch {
	case isSTRING(t):
		c.format = formatSTRING
		c.perMille = t.Count(func(r table.Row) bool { return strings.ContainsAny(r.Cell(c.weight), ".,") }) == 0
	case c.weight >= 0:
	case c.ends == [2]int{0, 1} && isSIF(name, t):
		c.format = formatSIF
	default:
		c.findWeights()
	}
	c.decimalComma = slices.ContainsFunc(t.Body, func(r table.Row) bool {
		return strings.Contains(r.Cell(c.weight), ",") && !mayBeThousands(r.Cell(c.weight))
	})
	return c, nil
}

// Marks reports SIF, BioGRID or STRING, which can be nothing but a network.
func Marks(t *table.Layout) bool {
	return isBioGRID(t) || isSTRING(t) || len(t.Body) > 1 && t.Most(hasRelation)
}

func pair(t *table.Layout, heading string) [2]int {
	return [2]int{t.Column(heading + " A"), t.Column(heading + " B")}
}

func isBioGRID(t *table.Layout) bool {
	ends := pair(t, "Entrez Gene Interactor")
	return ends[0] >= 0 && ends[1] >= 0
}

func isSTRING(t *table.Layout) bool {
	return t.Column("protein1") >= 0 && t.Column("combined_score") >= 0
}

// isMatrix reports headings that also start the rows below, in order.
func isMatrix(t *table.Layout) bool {
	if len(t.Body) < 3 || t.Width() < 4 {
		return false
	}
	return slices.EqualFunc(t.Body[:3], []int{1, 2, 3}, func(r table.Row, at int) bool { return r.Cell(0) == t.Header.Cell(at) })
}

// areNodes reports a header of two cells that is a first edge: a node named gene1 has a sibling gene3.
func areNodes(t *table.Layout) bool {
	stem := table.Stem(t.Header.Cell(0))
	isSibling := func(r table.Row) bool { return stem != "" && table.Stem(r.Cell(0)) == stem }
	return t.Header.Cells != nil && t.Column(weightHeadings...) < 0 && t.Count(isSibling) > 0
}

func isEndHeading(cell string) bool { return endHeading(cell) != "" }

// endHeading returns what a heading such as "Gene A" or "protein2" has in common with its partner.
func endHeading(cell string) string {
	key := table.Key(cell)
	for _, stem := range []string{key, strings.TrimRight(key, "12"), strings.TrimSuffix(key, "a"), strings.TrimSuffix(key, "b")} {
		if slices.Contains(endHeadings, stem) {
			return stem
		}
	}
	return ""
}

// findEnds prefers a pair of like headings, then any two that name nodes, then the first two columns of names.
func findEnds(t *table.Layout) [2]int {
	var named []int
	for at, cell := range t.Header.Cells {
		if !isEndHeading(cell) {
			continue
		}
		for _, partner := range named {
			if endHeading(t.Header.Cell(partner)) == endHeading(cell) {
				return [2]int{partner, at}
			}
		}
		named = append(named, at)
	}
	if len(named) >= 2 {
		return [2]int{named[0], named[1]}
	}
	first := 0
	for first < t.Width() && t.Count(func(r table.Row) bool { return r.Cell(first) != "" }) == 0 {
		first++
	}
	if first == 0 && hasRowNames(t) {
		first++
	}
	return [2]int{first, first + 1}
}

// hasRowNames reports a column with no heading, or a count before two names, which would pass for an Entrez id.
func hasRowNames(t *table.Layout) bool {
	if t.Header.Cells != nil {
		return t.Header.Cell(0) == ""
	}
	hasTwoNames := func(r table.Row) bool {
		return r.Width() >= 3 && !hasRelation(r) && !slices.ContainsFunc(r.Cells[1:3], isWeightLike)
	}
	return len(t.Body) > 1 && t.IsCounter(0) && t.All(hasTwoNames)
}

// findWeights takes the column after the ends, when no heading has named the weights.
func (c *columns) findWeights() {
	t, next := c.layout, max(c.ends[0], c.ends[1])+1
	hasNumber := t.Count(func(r table.Row) bool { return isWeightLike(r.Cell(next)) }) > 0
	isLast := t.Header.Width() == next+1 && !otherNumber.MatchString(table.Key(t.Header.Cell(next)))
	switch {
	case t.Most(func(r table.Row) bool { return table.Key(r.Cell(next)) == "weight" }):
		// NetworkX writes A B {'weight': 0.5}.
		c.weight = next + 1
	case hasNumber && (t.Header.Width() <= next || isLast):
		c.weight = next
	case t.Width() > next:
		c.notes = append(c.notes, "No column holds weights, so every edge counts 1; name one \"weight\" to use it.")
	}
}

func isWeightLike(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil || table.IsNumeric(cell)
}

func hasRelation(r table.Row) bool {
	return r.Width() >= 3 && slices.Contains(relations, table.Key(r.Cell(1)))
}

// isSIF reports rows of a node, a relation and further nodes. A relation that is not one of the usual is a word in
// lower case, between names that are not. A number is a name only where the first is one too.
func isSIF(name string, t *table.Layout) bool {
	isWord := lowerWord.MatchString
	edges := t.Count(func(r table.Row) bool { return r.Width() >= 3 })
	related := t.Count(func(r table.Row) bool {
		endsInName := !isWeightLike(r.Cell(2)) || table.IsInteger(r.Cell(0)) && table.IsInteger(r.Cell(2))
		return hasRelation(r) || r.Width() >= 3 && isWord(r.Cell(1)) && !isWord(r.Cell(0)) && endsInName
	})
	isNamed := strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".sif")
	return edges > 0 && (isNamed || 2*related > edges)
}
