// Package intake reads what users type, paste and open, for the page, the
// command, a batch and an evaluation alike. The caller says which field a text is for, and four rules hold:
//
//   - A field takes only its own kind.
//   - What is not understood is shown, and never used.
//   - A qualifier that is not understood never makes a phenotype present.
//   - What could mean two things gets a question, and whatever is left out gets a note.
//
// The packages under core/format read the files. This one gives their records a meaning, and package cases applies it.
package intake

import (
	"cmp"
	"context"
	"io"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
)

// The formats that api.Reading names.
const (
	FormatList        = "list"
	FormatTable       = "table"
	FormatBED         = "bed"
	FormatVCF         = "vcf"
	FormatPED         = "ped"
	FormatPhenopacket = "phenopacket"
	FormatProse       = "prose"
	FormatNetwork     = "network"
	FormatCase        = "case"
)

// Reader reads for one catalog. It is safe for concurrent use.
type Reader struct {
	Names *names.Index
	// Variants reads a VCF's text, for a change that has all that was read before it.
	Variants func(ctx context.Context, change api.ApplyRequest, name, assembly string, text io.Reader) (api.VariantFile, error)
	// AsGiven keeps each name that was understood as the user wrote it, and leaves it to the ranking to say what
	// it was taken for. Otherwise the lists hold ids, which can stand in a link.
	AsGiven bool
}

// ReadValue reads a flag's value or a batch's cell, whose commas part a list and never a table's columns.
func (r Reader) ReadValue(ctx context.Context, request api.ReadRequest) (api.Reading, error) {
	return r.read(ctx, request, true, nil)
}

// Read says what the files add to a query, or the request's text when there are none. If a file
// has a method Size() int64, progress has a total and a large file is refused at once.
func (r Reader) Read(ctx context.Context, request api.ReadRequest, files ...io.Reader) (api.Reading, error) {
	return r.read(ctx, request, false, files)
}

// A delivery is the texts of one request. Its VCFs are read last, when the family is known and every other question is answered.
type delivery struct {
	Reader
	request api.ReadRequest
	sources []*source
	vcfs    []waitingVCF
}

type waitingVCF struct {
	*source
	text io.Reader
	// at is its place among the files.
	at int
}

func (r Reader) read(ctx context.Context, request api.ReadRequest, isTyped bool, files []io.Reader) (api.Reading, error) {
	field := cmp.Or(request.Field, api.StartField)
	if _, known := fieldKinds[field]; !known {
		return api.Reading{}, api.Errorf(api.BadInput, "there is no field %s", wording.Quote(string(field)))
	}
	d, unnamed, isText := &delivery{Reader: r, request: request}, "the file", len(files) == 0
	if isText {
		files, unnamed = []io.Reader{strings.NewReader(request.Text)}, "the text"
	}
	for at, file := range files {
		name := cmp.Or(request.Name, unnamed)
		if at < len(request.Names) {
			name = request.Names[at]
		}
		s := newSource(r.Names, name, options{
			field: field, window: request.Change.Case.Query.Window, isTyped: isTyped, isOpenEnded: request.Field == "",
			column:   cmp.Or(d.answer(at, api.NeedsColumn), request.Column),
			assembly: cmp.Or(d.answer(at, api.NeedsAssembly), request.Assembly),
			sample:   cmp.Or(d.answer(at, api.NeedsSample), request.Sample),
		})
		if err := d.readFile(ctx, at, s, file); err != nil {
			return api.Reading{}, asQuestion(at, err)
		}
	}
	reading, err := d.join()
	if err != nil {
		return reading, err
	}
	if isText {
		if reading.Name = ""; field == api.CandidatesField && len(d.vcfs)+len(reading.Family) == 0 {
			reading.Text = request.Text
		}
	}
	return d.addVCFs(ctx, reading)
}

func question(at int, code api.Code) string { return strconv.Itoa(at) + ":" + string(code) }

func (d *delivery) answer(at int, code api.Code) string { return d.request.Answers[question(at, code)] }

// asQuestion tells the caller where the answer to an error goes, if it has one.
func asQuestion(at int, err error) error {
	described := api.AsError(err)
	if len(described.Choices) == 0 || described.Question != "" {
		return err
	}
	described.Question = question(at, described.Code)
	return described
}

func (d *delivery) readFile(ctx context.Context, at int, s *source, file io.Reader) error {
	sheets, text, err := sheetsOrText(s.name, file)
	if err != nil {
		return err
	}
	if text == nil {
		s, err = s.readWorkbook(ctx, sheets)
	} else {
		var stream *lines.Stream
		if stream, err = lines.Unpack(ctx, s.name, text); err != nil {
			return err
		}
		switch {
		case vcf.Marks(stream.Head()):
			return d.holdVCF(waitingVCF{s, stream, at})
		case cases.MarksSaved(s.name, stream.Head()):
			return d.openSaved(s, stream)
		}
		err = s.read(ctx, stream)
	}
	if err != nil {
		return err
	}
	if s.Format == FormatProse && s.want != "" {
		return api.Errorf(api.BadInput,
			"%s is prose, not a list of %s: extract its phenotypes first, and check them", s.name, fieldKinds[s.field].noun)
	}
	genesField, err := d.fieldOfGenes(at, s)
	if err != nil {
		return err
	}
	d.sources = append(d.sources, s)
	return s.assign(genesField, d.AsGiven)
}

func (d *delivery) holdVCF(file waitingVCF) error {
	if file.want != "" && file.field != api.CandidatesField {
		return file.misplaced("a VCF")
	}
	d.vcfs = append(d.vcfs, file)
	return nil
}

func (d *delivery) openSaved(s *source, text io.Reader) error {
	saved, err := cases.Open(s.name, text)
	s.Format, s.Saved, d.sources = FormatCase, &saved, append(d.sources, s)
	return err
}

// fieldOfGenes asks what an opened file's genes are for, since nothing in it says.
func (d *delivery) fieldOfGenes(at int, s *source) (api.Field, error) {
	if s.field == api.CandidatesField {
		return s.field, nil
	}
	if s.field != api.OpenField || !s.has(names.KindGene) {
		return api.GenesField, nil
	}
	if answer := api.Field(d.answer(at, api.NeedsField)); answer == api.GenesField || answer == api.CandidatesField {
		return answer, nil
	}
	return "", &api.Error{
		Code: api.NeedsField, Message: s.name + " lists genes: are they known genes, or candidates?",
		Choices: []api.Choice{
			{ID: string(api.CandidatesField), Label: "Candidates to rank"},
			{ID: string(api.GenesField), Label: "Known genes to start from"},
		},
	}
}
