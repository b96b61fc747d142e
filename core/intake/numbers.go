package intake

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
	"phenoweave/core/genome"
	"phenoweave/core/names"
)

// This file decides what a bare number is, since most small numbers are some gene's Entrez id.

const bareNumber = "is a bare number among other words"

func (e entry) isNumber() bool { return table.IsInteger(e.text) && !e.isTerm() && e.doubt == "" }

// settleNumbers gives bare numbers the kind of their field or their company.
func (r *listReader) settleNumbers() error {
	numbers := count(r.entries, entry.isNumber)
	if numbers == 0 || r.want == names.KindRegion || r.want == names.KindTerm {
		return nil
	}
	if first := r.entries[0]; numbers == len(r.entries)-1 && first.isWords() && first.line < r.entries[1].line {
		return api.Errorf(api.BadInput, "%s has bare numbers under %s: if they are Entrez gene ids, head them \"Entrez\"",
			r.name, wording.Quote(first.text))
	}
	kind, owner := names.KindGene, "Entrez gene"
	diseases := count(r.entries, func(e entry) bool { return e.isNumber() && r.x.IsDiseaseID(e.text) })
	genes := count(r.entries, func(e entry) bool { return e.isNumber() && r.x.IsGeneID(e.text) })
	if r.want == names.KindDisease || r.want == "" && diseases > genes {
		kind, owner = names.KindDisease, "OMIM"
	}
	// A record's number must not enter a link as a gene.
	amongWords := r.want == "" && (r.has(names.KindTerm) || slices.ContainsFunc(r.entries, entry.isWords))
	amongSymbols := 2*numbers <= len(r.entries) && slices.ContainsFunc(r.entries, entry.isSymbol)
	for i, e := range r.entries {
		if e.isNumber() && (amongWords || amongSymbols && mayBeCount(e.text)) {
			r.entries[i].kind, r.entries[i].doubt = "", bareNumber
		} else if e.isNumber() {
			r.entries[i].kind = kind
		}
	}
	if !r.isTyped {
		r.noteCount(count(r.entries, entry.isNumber), "bare number", "Read %s by "+owner+" id.")
	}
	return nil
}

// mayBeCount reports a number that among symbols is a count, a tier, a footnote or the 2 of "BRCA1, 2".
func mayBeCount(text string) bool { return table.IsInteger(text) && len(text) <= len("99") }

var looseBand = regexp.MustCompile(`^(band )?[pq]\d\d(\.\d+)?$`)

// checkPlaces refuses a chromosome, band or position whose band or end stands apart, since it alone is
// a far larger or smaller region.
func (r *listReader) checkPlaces() error {
	isOpen := func(e entry) bool {
		isRegion := e.kind == names.KindRegion || r.want == names.KindRegion && isWholeChromosome(e.text)
		return isRegion && (!strings.ContainsAny(e.text, ":(") || names.IsPosition(e.text))
	}
	isLoose := func(e entry) bool { return isCoordinate(e.text) || e.kind == "" && looseBand.MatchString(e.text) }
	if open, loose := slices.IndexFunc(r.entries, isOpen), slices.IndexFunc(r.entries, isLoose); open >= 0 && loose >= 0 {
		return api.Errorf(api.BadInput, "%s has %s apart from its region: write one as chr15:48000000-49000000 or 15q21.1, "+
			"or give the table a header", r.name, wording.Quote(r.entries[loose].text))
	}
	return nil
}

func isWholeChromosome(region string) bool {
	_, ok := genome.Chromosome(strings.TrimPrefix(strings.ToLower(region), "chromosome "))
	return ok
}

// isCoordinate reports a position or a range that is too large for a count.
func isCoordinate(text string) bool {
	start, _, err := genome.ParseRange(text)
	return err == nil && start > 10_000 || errors.Is(err, genome.ErrRounded)
}

// checkUngrouped refuses a cell with thousands marks that would be a gene without them.
func checkUngrouped(x *names.Index, text *lines.Reader, line int, cell string) error {
	if len(cell) > table.MaxNameBytes || !table.HasThousandsMarks(wording.Clean(cell)) || !x.IsGeneID(table.Key(cell)) {
		return nil
	}
	return text.ErrorAt(line, "%s may be the Entrez id %s or several ids: "+
		"write ids with no thousands mark, and part them with semicolons", wording.Quote(wording.Clean(cell)), table.Key(cell))
}
