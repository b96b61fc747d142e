// Package input reads what people paste and upload: lists, tables, workbooks, BED, VCF,
// phenopackets and networks. Whatever it leaves out or assumes, it says in a note.
package input

import (
	"context"
	"io"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

// The formats that api.Reading names.
const (
	FormatList        = "list"
	FormatTable       = "table"
	FormatBED         = "bed"
	FormatVCF         = "vcf"
	FormatPhenopacket = "phenopacket"
)

// Read finds the format of a file, or of the request's sheets or text when file is nil, and
// returns what it holds. Names that mean nothing stay in the lists, for the ranking to report.
// If the file has a method Size() int64, progress has a total and a large file is refused at once.
func Read(ctx context.Context, x *names.Index, request api.ReadRequest, file io.Reader) (api.Reading, error) {
	switch {
	case request.Name != "":
	case file == nil && len(request.Sheets) == 0:
		request.Name = "the text"
	default:
		request.Name = "the file"
	}
	if len(request.Sheets) > 0 {
		return readWorkbook(ctx, x, request)
	}
	if file == nil {
		file = strings.NewReader(request.Text)
	}
	text, err := openLines(ctx, request.Name, file)
	if err != nil {
		return api.Reading{}, err
	}
	reading, err := readText(x, request, text)
	if text.err != nil {
		return api.Reading{}, text.err
	}
	if err != nil {
		return api.Reading{}, err
	}
	for _, list := range []*[]string{&reading.Genes, &reading.Terms, &reading.Excluded, &reading.Diseases, &reading.Regions, &reading.Notes} {
		if *list == nil {
			*list = []string{}
		}
	}
	return reading, nil
}

func readText(x *names.Index, request api.ReadRequest, text *lines) (api.Reading, error) {
	head := text.head()
	switch {
	case len(head) == 0:
		return api.Reading{}, api.Errorf(api.BadInput, "%s is empty", text.name)
	case isJSON(head):
		return readPhenopacket(request, text)
	case slices.ContainsFunc(head, marksVCF):
		return readVCF(x, request, text)
	case slices.ContainsFunc(head, marksPhenopacket):
		return api.Reading{}, api.Errorf(api.BadInput, "%s looks like a phenopacket that is not plain JSON: save it as JSON", text.name)
	}
	if err := text.limit(MaxTableBytes, MaxRows); err != nil {
		return api.Reading{}, err
	}
	s := findSeparator(head)
	rows := headRows(head, s)
	if request.Column == "" && len(rows) > 1 && hasRelations(withoutComments(rows)) {
		return api.Reading{}, api.Errorf(api.BadInput, "%s is a network in SIF, not a list of genes: give it as your own network", text.name)
	}
	layout := findLayout(x, rows, s, request.Column)
	if isBED(text.name, rows, layout) && request.Column == "" {
		return readBED(x, request, text, s)
	}
	if layout == nil {
		return readList(x, text)
	}
	return layout.read(x, request, text)
}
