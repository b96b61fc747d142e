// Package edges reads networks: edge lists, SIF, BioGRID tab3 and STRING links. It knows no catalog.
package edges

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/sparse"
)

// HumanTaxon is NCBI's number for the species.
const HumanTaxon = "9606"

// List is a network as its file has it: names are not resolved, and repeats and self-loops stay.
type List struct {
	// Format is "edge list", "SIF", "BioGRID" or "STRING".
	Format string
	Names  []string
	Edges  []Edge
	Notes  []string
}

// Edge joins two of a List's names. Its weight is positive, and 1 when the file has none.
type Edge struct {
	A, B   int32
	Weight float32
}

// Read reads an edge list, SIF, BioGRID tab3 or STRING links, plain or gzipped. proteinInfo,
// which may be nil, is STRING's file of protein names.
func Read(ctx context.Context, name string, file, proteinInfo io.Reader) (*List, error) {
	text, err := lines.Open(ctx, name, file)
	if err != nil {
		return nil, err
	}
	if err := text.Limit(lines.StreamLimits); err != nil {
		return nil, err
	}
	r := reader{text: text, numbers: map[string]int32{}}
	if r.columns, err = findColumns(name, table.Find(text.Head(), vocabulary)); err != nil {
		return nil, cmp.Or(text.Err(), err)
	}
	if proteinInfo != nil {
		if r.proteins, err = readProteinNames(ctx, proteinInfo); err != nil {
			return nil, err
		}
	}
	for next := range r.layout.Rows(text) {
		r.line = next.Number
		if err := r.readRow(next); err != nil {
			return nil, err
		}
	}
	if text.Err() != nil {
		return nil, text.Err()
	}
	return r.finish()
}

type reader struct {
	columns
	text     *lines.Reader
	line     int
	proteins map[string]string
	list     List
	numbers  map[string]int32
	// These count the rows that gave no edge.
	otherSpecies, weightless, lone int
}

func (r *reader) readRow(next table.Row) error {
	if r.format == formatSIF {
		return r.readSIFRow(next)
	}
	var ends [2]string
	for i := range ends {
		if ends[i] = next.Cell(r.ends[i]); table.IsBlank(ends[i]) {
			ends[i] = next.Cell(r.spareEnds[i])
		}
		if r.areHGNC[i] && table.IsInteger(ends[i]) {
			ends[i] = "HGNC:" + ends[i]
		}
		// A data frame with a missing value writes its integers as 9606.0.
		taxon := strings.TrimSuffix(next.Cell(r.species[i]), ".0")
		if before, _, hasDot := strings.Cut(ends[i], "."); r.format == formatSTRING && hasDot && table.IsInteger(before) {
			taxon = before
		}
		if taxon != "" && taxon != HumanTaxon {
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

func (r *reader) readSIFRow(next table.Row) error {
	switch next.Width() {
	case 1:
		return r.addLone(next, next.Cell(0))
	case 2:
		return r.text.ErrorAt(next.Number, "a SIF row needs a node, a relation and a second node")
	}
	for _, target := range next.Cells[2:] {
		if target == "" {
			continue
		}
		if err := r.addEdge(next.Cell(0), target, 1); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addLone(next table.Row, name string) error {
	if r.format != formatSIF && strings.ContainsAny(name, " \t,;") {
		return r.text.ErrorAt(next.Number, "%s is not parted like the other rows", wording.Quote(name))
	}
	r.lone++
	if name == "" {
		return nil
	}
	_, err := r.number(name)
	return err
}

func (r *reader) readWeight(next table.Row) (float32, error) {
	if r.weight < 0 {
		if r.layout.Header.Cells == nil && isWeightLike(next.Cell(r.ends[1]+1)) {
			return 0, r.text.ErrorAt(next.Number, "this row has a weight, but the rows above have none")
		}
		return 1, nil
	}
	cell := strings.TrimRight(next.Cell(r.weight), ",}")
	hasExtraCell := next.Width() == r.weight+2 && r.layout.Header.Width() < next.Width()
	if hasExtraCell && r.layout.Separator == ',' && table.IsInteger(cell) && table.IsInteger(next.Cell(r.weight+1)) {
		return 0, r.text.ErrorAt(next.Number,
			"the weight seems to have a decimal comma, which also parts the columns: write it with a point")
	}
	if mayBeThousands(cell) && !r.decimalComma {
		return 0, r.text.ErrorAt(next.Number,
			"the comma in the weight %s may mark decimals or thousands: write it with a point, or with no comma",
			wording.Quote(cell))
	}
	number, isPercent := strings.CutSuffix(cell, "%")
	weight, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(number), ",", ".", 1), 32)
	switch {
	case cell == "":
		return 0, r.text.ErrorAt(next.Number, "this row has no weight, but other rows have one")
	case err != nil || math.IsNaN(weight) || math.IsInf(weight, 0):
		return 0, r.text.ErrorAt(next.Number, "the weight %s is not a finite number such as 0.5 or 1250", wording.Quote(cell))
	case weight < 0:
		return 0, r.text.ErrorAt(next.Number, "the weight %s is negative", wording.Quote(cell))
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
	return len(fraction) == 3 && len(whole) <= 3 && table.IsInteger(whole) && table.IsInteger(fraction) && whole[0] != '0'
}

func (r *reader) addEdge(a, b string, weight float32) error {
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
		return fmt.Errorf("%w; keep the strongest", lines.TooMany(r.text.Name, api.MaxEdges, "edges"))
	default:
		r.list.Edges = append(r.list.Edges, Edge{from, to, weight})
	}
	return nil
}

func (r *reader) number(name string) (int32, error) {
	if protein, ok := r.proteins[name]; ok {
		name = protein
	}
	number, known := r.numbers[name]
	switch {
	case known:
		return number, nil
	case len(r.list.Names) == sparse.MaxSize:
		return 0, lines.TooMany(r.text.Name, sparse.MaxSize, "nodes")
	case len(name) > table.MaxNameBytes:
		return 0, r.text.ErrorAt(r.line, "%s is too long for a name", wording.Quote(name))
	case strings.Contains(name, "\n"):
		return 0, r.text.ErrorAt(r.line, "the name %s has a line break in it", wording.Quote(name))
	case table.IsNumeric(name) && strings.ContainsAny(strings.TrimSuffix(name, ".0"), ".,"):
		return 0, r.text.ErrorAt(r.line,
			"%s stands where a name should: a row needs two names before any weight", wording.Quote(name))
	}
	// The copy lets go of the rest of the line.
	name, number = strings.Clone(name), int32(len(r.list.Names))
	r.numbers[name], r.list.Names = number, append(r.list.Names, name)
	return number, nil
}

func (r *reader) finish() (*List, error) {
	if len(r.list.Edges) == 0 {
		cause := "each row needs two names, and may have a weight above 0"
		if r.otherSpecies > 0 {
			cause = "its rows are for other species than human"
		}
		return nil, api.Errorf(api.BadInput, "%s has no edges: %s", r.text.Name, cause)
	}
	weights := "unweighted"
	if r.weight >= 0 {
		weights = "weighted"
	}
	r.list.Format = r.format
	summary := fmt.Sprintf("Read %s (%s, %s).", wording.Count(len(r.list.Edges), "edge"), r.format, weights)
	r.list.Notes = append([]string{summary}, r.notes...)
	r.list.Notes = wording.NoteCount(r.list.Notes, r.otherSpecies, "row", "Left out %s for other species.")
	r.list.Notes = wording.NoteCount(r.list.Notes, r.weightless, "edge", "Left out %s of weight 0.")
	r.list.Notes = wording.NoteCount(r.list.Notes, r.lone, "row", "Found no second name in %s.")
	return &r.list, nil
}

// readProteinNames maps the ids in STRING's protein.info file to gene symbols.
func readProteinNames(ctx context.Context, file io.Reader) (map[string]string, error) {
	text, err := lines.Open(ctx, "the protein.info file", file)
	if err != nil {
		return nil, err
	}
	symbols := map[string]string{}
	isProtein := func(cell string) bool { return strings.HasPrefix(cell, HumanTaxon+".") }
	for next := range table.Find(text.Head(), table.Vocabulary{IsHeading: isEndHeading, IsData: isProtein}).Rows(text) {
		if id, symbol := next.Cell(0), next.Cell(1); isProtein(id) && !isProtein(symbol) && symbol != "" {
			symbols[strings.Clone(id)] = strings.Clone(symbol)
		}
	}
	if text.Err() == nil && len(symbols) == 0 {
		return nil, api.Errorf(api.NeedsProteinInfo,
			"%s names no human proteins; STRING calls the right one 9606.protein.info", text.Name)
	}
	return symbols, text.Err()
}
