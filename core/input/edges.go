package input

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
	"phenoweave/core/sparse"
)

const humanTaxon = "9606"

// EdgeList is a network as its file has it: names are not resolved, and repeats and self-loops stay.
type EdgeList struct {
	// Format is "edge list", "SIF", "BioGRID" or "STRING".
	Format string
	Names  []string
	Edges  []Edge
	Notes  []string
}

// Edge joins two of an EdgeList's names. Its weight is positive, and 1 when the file has none.
type Edge struct {
	A, B   int32
	Weight float32
}

// ReadEdges reads an edge list, SIF, BioGRID tab3 or STRING links, plain or gzipped. proteinInfo,
// which may be nil, is STRING's file of protein names.
func ReadEdges(ctx context.Context, name string, edges, proteinInfo io.Reader) (*EdgeList, error) {
	text, err := openLines(ctx, name, edges)
	if err != nil {
		return nil, err
	}
	if err := text.limit(MaxStreamBytes, maxStreamRows); err != nil {
		return nil, err
	}
	r := edgeReader{text: text, numbers: map[string]int32{}}
	if r.edgeLayout, err = findEdgeLayout(name, text.head()); err != nil {
		return nil, cmp.Or(text.err, err)
	}
	if proteinInfo != nil {
		if r.proteins, err = readProteinNames(ctx, proteinInfo); err != nil {
			return nil, err
		}
	}
	for next := range text.rows(r.separator) {
		if next.number < r.firstLine || isComment(next.text) || next.isRepeatOf(r.header) {
			continue
		}
		r.line = next.number
		if err := r.readRow(next); err != nil {
			return nil, err
		}
	}
	if text.err != nil {
		return nil, text.err
	}
	return r.finish()
}

type edgeReader struct {
	edgeLayout
	text     *lines
	line     int
	proteins map[string]string
	list     EdgeList
	numbers  map[string]int32
	// These count the rows that gave no edge.
	otherSpecies, weightless, lone int
}

func (r *edgeReader) readRow(next row) error {
	if r.format == formatSIF {
		return r.readSIFRow(next)
	}
	var ends [2]string
	for i := range ends {
		if ends[i] = next.cell(r.ends[i]); isBlank(ends[i]) {
			ends[i] = next.cell(r.spareEnds[i])
		}
		// A data frame with a missing value writes its integers as 9606.0.
		taxon := strings.TrimSuffix(next.cell(r.species[i]), ".0")
		if before, _, isProtein := strings.Cut(ends[i], "."); r.format == formatSTRING && isProtein && isInteger(before) {
			taxon = before
		}
		if taxon != "" && taxon != humanTaxon {
			r.otherSpecies++
			return nil
		}
	}
	if ends[0] == "" || ends[1] == "" {
		return r.addLone(next, ends[0]+ends[1])
	}
	weight, err := r.readWeight(next)
	if err != nil {
		return err
	}
	return r.addEdge(ends[0], ends[1], weight)
}

func (r *edgeReader) readSIFRow(next row) error {
	switch next.width() {
	case 1:
		return r.addLone(next, next.cell(0))
	case 2:
		return r.text.errorAt(next.number, "a SIF row needs a node, a relation and a second node")
	}
	for _, target := range next.cells[2:] {
		if target == "" {
			continue
		}
		if err := r.addEdge(next.cell(0), target, 1); err != nil {
			return err
		}
	}
	return nil
}

func (r *edgeReader) addLone(next row, name string) error {
	if r.format != formatSIF && strings.ContainsAny(name, " \t,;") {
		return r.text.errorAt(next.number, "%s is not parted like the other rows", names.Quote(name))
	}
	r.lone++
	if name == "" {
		return nil
	}
	_, err := r.number(name)
	return err
}

func (r *edgeReader) readWeight(next row) (float32, error) {
	if r.weight < 0 {
		if r.header.cells == nil && isWeightLike(next.cell(r.ends[1]+1)) {
			return 0, r.text.errorAt(next.number, "this row has a weight, but the rows above have none")
		}
		return 1, nil
	}
	cell := strings.TrimRight(next.cell(r.weight), ",}")
	if r.separator == ',' && next.width() == r.weight+2 && r.header.width() <= r.weight+1 && isInteger(cell) && isInteger(next.cell(r.weight+1)) {
		return 0, r.text.errorAt(next.number, "the weight seems to have a decimal comma, which also parts the columns: write it with a point")
	}
	if mayBeThousands(cell) && !r.decimalComma {
		return 0, r.text.errorAt(next.number, "the comma in the weight %s may mark decimals or thousands: write it with a point, or with no comma", names.Quote(cell))
	}
	number, isPercent := strings.CutSuffix(cell, "%")
	weight, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(number), ",", ".", 1), 32)
	switch {
	case cell == "":
		return 0, r.text.errorAt(next.number, "this row has no weight, but other rows have one")
	case err != nil || math.IsNaN(weight) || math.IsInf(weight, 0):
		return 0, r.text.errorAt(next.number, "the weight %s is not a finite number such as 0.5 or 1250", names.Quote(cell))
	case weight < 0:
		return 0, r.text.errorAt(next.number, "the weight %s is negative", names.Quote(cell))
	case isPercent:
		weight /= 100
	case r.perMille:
		weight /= 1000
	}
	return float32(weight), nil
}

// mayBeThousands is true of 1,234 and not of 0,234 or 1,23.
func mayBeThousands(cell string) bool {
	whole, fraction, _ := strings.Cut(cell, ",")
	return len(fraction) == 3 && len(whole) <= 3 && isInteger(whole) && isInteger(fraction) && whole[0] != '0'
}

func (r *edgeReader) addEdge(a, b string, weight float32) error {
	from, err := r.number(a)
	if err != nil {
		return err
	}
	to, err := r.number(b)
	switch {
	case err != nil:
		return err
	case weight == 0:
		r.weightless++
	case len(r.list.Edges) == api.MaxEdges:
		return fmt.Errorf("%w; keep the strongest", tooMany(r.text.name, api.MaxEdges, "edges"))
	default:
		r.list.Edges = append(r.list.Edges, Edge{from, to, weight})
	}
	return nil
}

func (r *edgeReader) number(name string) (int32, error) {
	if protein, ok := r.proteins[name]; ok {
		name = protein
	}
	number, known := r.numbers[name]
	switch {
	case known:
		return number, nil
	case len(r.list.Names) == sparse.MaxSize:
		return 0, tooMany(r.text.name, sparse.MaxSize, "nodes")
	case len(name) > maxNameBytes:
		return 0, r.text.errorAt(r.line, "%s is too long for a name", names.Quote(name))
	case strings.Contains(name, "\n"):
		return 0, r.text.errorAt(r.line, "the name %s has a line break in it", names.Quote(name))
	case isNumeric(name) && strings.ContainsAny(strings.TrimSuffix(name, ".0"), ".,"):
		return 0, r.text.errorAt(r.line, "%s stands where a name should: a row needs two names before any weight", names.Quote(name))
	}
	// The copy lets go of the rest of the line.
	name, number = strings.Clone(name), int32(len(r.list.Names))
	r.numbers[name], r.list.Names = number, append(r.list.Names, name)
	return number, nil
}

func (r *edgeReader) finish() (*EdgeList, error) {
	if len(r.list.Edges) == 0 {
		cause := "each row needs two names, and may have a weight above 0"
		if r.otherSpecies > 0 {
			cause = "its rows are for other species than human"
		}
		return nil, api.Errorf(api.BadInput, "%s has no edges: %s", r.text.name, cause)
	}
	weights := "unweighted"
	if r.weight >= 0 {
		weights = "weighted"
	}
	r.list.Format = r.format
	r.list.Notes = append([]string{fmt.Sprintf("Read %s (%s, %s).", count(len(r.list.Edges), "edge"), r.format, weights)}, r.notes...)
	r.list.Notes = noteCount(r.list.Notes, r.otherSpecies, "row", "Left out %s for other species.")
	r.list.Notes = noteCount(r.list.Notes, r.weightless, "edge", "Left out %s of weight 0.")
	r.list.Notes = noteCount(r.list.Notes, r.lone, "row", "Found no second name in %s.")
	return &r.list, nil
}

// readProteinNames maps the ids in STRING's protein.info file to gene symbols.
func readProteinNames(ctx context.Context, file io.Reader) (map[string]string, error) {
	text, err := openLines(ctx, "the protein.info file", file)
	if err != nil {
		return nil, err
	}
	symbols := map[string]string{}
	for next := range text.rows(findSeparator(text.head())) {
		if id, symbol := next.cell(0), next.cell(1); strings.HasPrefix(id, humanTaxon+".") && !strings.HasPrefix(symbol, humanTaxon+".") && symbol != "" {
			symbols[strings.Clone(id)] = strings.Clone(symbol)
		}
	}
	if text.err == nil && len(symbols) == 0 {
		return nil, api.Errorf(api.NeedsProteinInfo, "%s names no human proteins; STRING calls the right one 9606.protein.info", text.name)
	}
	return symbols, text.err
}
