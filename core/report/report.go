// Package report writes rankings as text: for a spreadsheet, a program, a terminal or a paper.
package report

import (
	"io"
	"slices"
	"strings"

	"phenoweave/core/api"
)

// The formats.
const (
	Table   = "table"
	TSV     = "tsv"
	CSV     = "csv"
	JSON    = "json"
	Methods = "methods"
)

// Formats lists every format.
var Formats = []string{Table, TSV, CSV, JSON, Methods}

// Result is a ranking with what it answers.
type Result struct {
	// ID names the query within a batch, and is "" outside one.
	ID      string
	Query   api.Query
	View    api.View
	Ranking api.Ranking
	// FileNotes say how the query's files were read, and VCF has the candidates' variants.
	FileNotes []string
	VCF       *api.VCF
	// Findings adds what the family's calls show of homozygosity, disomy and parentage.
	Findings bool
}

// WriteResult writes one ranking.
func WriteResult(w io.Writer, format string, info api.Info, result Result) error {
	text, err := render(format, info, result, true)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, text)
	return err
}

// CheckFormat refuses a format that is not one of Formats.
func CheckFormat(format string) error {
	if slices.Contains(Formats, format) {
		return nil
	}
	return api.Errorf(api.BadInput, "there is no format %q: use one of %s", format, strings.Join(Formats, ", "))
}

func render(format string, info api.Info, result Result, withHeader bool) (string, error) {
	result = result.forOthers()
	switch format {
	case TSV:
		return delimited('\t', info, result, withHeader), nil
	case CSV:
		return delimited(',', info, result, withHeader), nil
	case JSON:
		return jsonDocument(info, result)
	case Methods:
		return methods(info, result), nil
	case Table:
		return terminalTable(result), nil
	}
	return "", CheckFormat(format)
}

// Batch writes many results as one table or JSON array, each as it comes.
type Batch struct {
	w       io.Writer
	format  string
	info    api.Info
	started bool
}

// NewBatch starts a batch in one of Formats.
func NewBatch(w io.Writer, format string, info api.Info) *Batch {
	return &Batch{w: w, format: format, info: info}
}

// Add writes a result, which must have an ID.
func (b *Batch) Add(result Result) error {
	text, err := render(b.format, b.info, result, !b.started)
	switch {
	case err != nil:
		return err
	case b.format == JSON && !b.started:
		text = "[" + strings.TrimSuffix(text, "\n")
	case b.format == JSON:
		text = ",\n" + strings.TrimSuffix(text, "\n")
	case b.format == Table || b.format == Methods:
		text = "== " + Plain(result.ID) + " ==\n" + text + "\n"
	}
	b.started = true
	_, err = io.WriteString(b.w, text)
	return err
}

// Close ends the batch.
func (b *Batch) Close() error {
	if b.format != JSON || !b.started {
		return nil
	}
	_, err := io.WriteString(b.w, "]\n")
	return err
}
