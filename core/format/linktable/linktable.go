// Package linktable reads tables of genes and their diseases, as their publishers lay them out. It knows no catalog.
package linktable

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
)

// MaxRows is ten times the largest public table.
const MaxRows = 500_000

// Table is a file's rows, in the publisher's own words.
type Table struct {
	// Layout names the publisher.
	Layout string
	// IsCurated says that a publisher chose the names of the diseases, so that one with no id is no slip of the pen.
	IsCurated bool
	Rows      []Row
}

// Row says that a gene causes a disease. A cell that the layout lacks is empty.
type Row struct {
	// Line is the row's place in the file or, in JSON, in its list.
	Line int
	// GeneID has its prefix, as HGNC:3603 does.
	Gene, GeneID string
	// Disease is an id or a name. Name goes with an id.
	Disease, Name string
	// Phenotypes is PanelApp's free text, which may give the ids of many diseases. Disease is then the panel's name.
	Phenotypes string
	// GeneMIM is the gene's own number in OMIM.
	GeneMIM                          string
	Validity, Inheritance, Mechanism string
	// Terms lists HPO terms.
	Terms string
	// Problem says why the row is no link.
	Problem string
}

// Read takes a table, or PanelApp's JSON, plain or gzipped.
func Read(ctx context.Context, name string, file io.Reader) (*Table, error) {
	stream, err := lines.Unpack(ctx, name, file)
	if err != nil {
		return nil, err
	}
	var t *Table
	if head := bytes.TrimSpace(stream.Head()); bytes.HasPrefix(head, []byte("{")) || bytes.HasPrefix(head, []byte("[")) {
		t, err = readPanelJSON(name, stream)
	} else {
		t, err = readColumns(stream.Lines())
	}
	switch {
	case err != nil:
		return nil, err
	case len(t.Rows) == 0:
		return nil, api.Errorf(api.BadInput, "%s has no rows of links", name)
	case len(t.Rows) > MaxRows:
		return nil, lines.TooMany(name, MaxRows, "links")
	}
	return t, nil
}

func readColumns(text *lines.Reader) (*Table, error) {
	shape := table.Find(text.Head(), table.Vocabulary{IsHeading: isHeading, IsData: isDiseaseID})
	if text.Err() != nil {
		return nil, text.Err()
	}
	l, at, found := findLayout(shape)
	if !found {
		return nil, api.Errorf(api.BadInput, "%s is no table of links: it needs a header with the columns gene and disease, "+
			"or the layout of HPO's genes_to_disease, GenCC, Gene2Phenotype, PanelApp or ClinGen", text.Name)
	}
	t := &Table{Layout: l.name, IsCurated: l.mark != ""}
	width := len(shape.Header.Cells)
	for cells := range shape.Rows(text) {
		// ClinGen rules off its header.
		if strings.HasPrefix(cells.Cell(0), "+++") {
			continue
		}
		row := at.row(cells, l)
		if width > 0 && cells.Width() > width {
			row.Problem = "more cells than the header has"
		}
		if t.Rows = append(t.Rows, row); len(t.Rows) > MaxRows {
			break
		}
	}
	return t, text.Err()
}

func (at *columns) row(cells table.Row, l *layout) Row {
	// A copy lets go of the rest of the line, which in GenCC's table is twenty times as long.
	get := func(f field) string {
		for _, column := range at[f] {
			if cell := cells.Cell(column); cell != "" && (f == gene || !isMissing(cell)) {
				return strings.Clone(cell)
			}
		}
		return ""
	}
	row := Row{
		Line: cells.Number, Gene: get(gene), GeneID: get(geneID), Disease: get(disease), Name: get(diseaseName),
		Phenotypes: get(phenotypes), GeneMIM: get(geneMIM), Validity: get(validity), Inheritance: get(inheritance),
		Mechanism: get(mechanism), Terms: get(terms),
	}
	if table.IsInteger(row.GeneID) {
		row.GeneID = l.genePrefix + row.GeneID
	}
	row.checkGrade(l)
	row.checkEntity(get(entity))
	return row
}

func (r *Row) checkGrade(l *layout) {
	if r.Validity == "" && l.isGraded {
		r.Problem = "no grade"
	}
}

// checkEntity leaves out PanelApp's regions, whose genes are not each a cause.
func (r *Row) checkEntity(kind string) {
	if kind == "region" {
		r.Problem = "a region in place of a gene"
	}
}

func isMissing(cell string) bool {
	return table.IsBlank(cell) || cell == "No disease mim"
}

var diseasePrefixes = []string{"OMIM:", "MIM:", "ORPHA:", "ORPHANET:", "MONDO:", "DECIPHER:"}

func isDiseaseID(cell string) bool {
	const omimDigits = 6
	upper := strings.ToUpper(cell)
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(upper, prefix) }
	return slices.ContainsFunc(diseasePrefixes, hasPrefix) || len(cell) == omimDigits && table.IsInteger(cell)
}
