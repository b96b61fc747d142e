// Package intake is the one way from what users type, paste and open to a query, for the page, the
// command, a batch and an evaluation alike. The caller says which field a text is for, and four rules hold:
//
//   - A field takes only its own kind.
//   - What is not understood is shown, and never used.
//   - A qualifier that is not understood never makes a phenotype present.
//   - What could mean two things gets a question, and whatever is left out gets a note.
//
// The packages under core/format read the files. This one gives their records a meaning.
package intake

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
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
)

// Reader reads for one catalog. It is safe for concurrent use.
type Reader struct {
	Names *names.Index
	// Variants filters a VCF's text. Its reading has the VCF, and the genes with a variant that passed.
	Variants func(ctx context.Context, request api.ReadRequest, text io.Reader) (api.Reading, error)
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

// A delivery is the texts of one request. Its VCF is read last, when the family is known and every other question is answered.
type delivery struct {
	Reader
	request api.ReadRequest
	sources []*source
	exome   *source
	// exomeText waits to be read, and exomeAt is its place among the files.
	exomeText io.Reader
	exomeAt   int
}

func (r Reader) read(ctx context.Context, request api.ReadRequest, isTyped bool, files []io.Reader) (api.Reading, error) {
	field := cmp.Or(request.Field, api.StartField)
	if _, known := fieldKinds[field]; !known {
		return api.Reading{}, api.Errorf(api.BadInput, "there is no field %s", wording.Quote(string(field)))
	}
	d, unnamed := &delivery{Reader: r, request: request}, "the file"
	if len(files) == 0 {
		files, unnamed = []io.Reader{strings.NewReader(request.Text)}, "the text"
	}
	for at, file := range files {
		name := cmp.Or(request.Name, unnamed)
		if at < len(request.Names) {
			name = request.Names[at]
		}
		s := newSource(r.Names, name, options{
			field: field, window: request.Query.Window, isTyped: isTyped, isOpenEnded: request.Field == "",
			column:   cmp.Or(d.answer(at, api.NeedsColumn), request.Column),
			assembly: cmp.Or(d.answer(at, api.NeedsAssembly), request.Assembly),
			sample:   cmp.Or(d.answer(at, api.NeedsSample), request.Sample, request.Variants.Sample),
		})
		if err := d.readFile(ctx, at, s, file); err != nil {
			return api.Reading{}, asQuestion(at, err)
		}
	}
	return d.finish(ctx)
}

func question(at int, code api.Code) string { return strconv.Itoa(at) + ":" + string(code) }

func (d *delivery) answer(at int, code api.Code) string { return d.request.Answers[question(at, code)] }

// asQuestion tells the caller where the answer to an error goes, if it has one.
func asQuestion(at int, err error) error {
	described := api.AsError(err)
	if len(described.Choices) == 0 {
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
		if vcf.Marks(stream.Head()) {
			return d.holdVCF(at, s, stream)
		}
		err = s.read(ctx, stream)
	}
	if err != nil {
		return err
	}
	if s.Format == FormatProse && s.want != "" {
		return api.Errorf(api.BadInput, "%s is prose, not a list of %s: extract its phenotypes first, and check them", s.name, fieldKinds[s.field].noun)
	}
	genesField, err := d.fieldOfGenes(at, s)
	if err != nil {
		return err
	}
	d.sources = append(d.sources, s)
	return s.assign(genesField, d.AsGiven)
}

func (d *delivery) holdVCF(at int, s *source, text io.Reader) error {
	switch {
	case s.want != "" && s.field != api.CandidatesField:
		return s.misplaced("a VCF")
	case d.exome != nil:
		return api.Errorf(api.BadInput, "%s is a second VCF: rank one at a time, or merge a family's into one", s.name)
	}
	d.exome, d.exomeText, d.exomeAt = s, text, at
	return nil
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
	return "", &api.Error{Code: api.NeedsField, Message: s.name + " lists genes: are they known genes, or candidates?", Choices: []api.Choice{
		{ID: string(api.CandidatesField), Label: "Candidates to rank"}, {ID: string(api.GenesField), Label: "Known genes to start from"},
	}}
}

// finish joins what the files hold.
func (d *delivery) finish(ctx context.Context) (reading api.Reading, err error) {
	var packets []string
	for _, s := range d.sources {
		if s.Format == FormatPhenopacket {
			packets = append(packets, s.name)
		}
		d.join(&reading, s)
	}
	if len(packets) > 1 {
		return reading, api.Errorf(api.BadInput, "%s are phenopackets, each of one patient: open one at a time", wording.Examples(packets))
	}
	if reading.NewPatient, err = isNewPatient(d.request, len(packets) > 0, d.exome != nil); err != nil {
		return reading, err
	}
	if d.request.Query.Window == 0 && !d.AsGiven && countPositions(d.Names, slices.Concat(d.request.Query.Regions, reading.Regions)) > 1 && len(reading.Regions) > 0 {
		reading.Set.Window = api.LeadWindow
	}
	switch earlier := d.request.Query.Exome; {
	case d.exome != nil:
		if err := d.readVCF(ctx, &reading); err != nil {
			return reading, asQuestion(d.exomeAt, err)
		}
	case earlier != nil && reading.Family != nil && !reading.NewPatient:
		reading.Set.Exome = new(*earlier)
		reading.Set.Exome.Family = reading.Family
	}
	return reading, nil
}

// countPositions counts the regions that are one base. Several are a study's lead positions.
func countPositions(x *names.Index, regions []string) (count int) {
	for _, text := range regions {
		if region, _, err := x.Locate(text, "", 0); err == nil && region.Lead > 0 && region.Locus.Start == region.Locus.End {
			count++
		}
	}
	return count
}

func (d *delivery) join(into *api.Reading, s *source) {
	for _, field := range []api.Field{api.DiseasesField, api.TermsField, api.ExcludedField, api.GenesField, api.WithoutField, api.RegionsField} {
		*listOf(into, field) = append(*listOf(into, field), *listOf(&s.Reading, field)...)
	}
	if s.Candidates != nil {
		into.Candidates = append(append([]string{}, into.Candidates...), s.Candidates...)
	}
	into.Unread, into.Family = append(into.Unread, s.Unread...), append(into.Family, s.Family...)
	into.Set.Sex, into.Prose = cmp.Or(into.Set.Sex, s.Set.Sex), strings.TrimSpace(into.Prose+"\n\n"+s.Prose)
	isAlone := len(d.sources) == 1 && d.exome == nil
	if isAlone {
		into.Column, into.Columns = s.Column, s.Columns
	} else if s.Format == FormatProse || s.Format == FormatNetwork {
		s.Format, s.Notes = "", append(s.Notes, "It was not used: open it by itself.")
	}
	into.Format = cmp.Or(into.Format, s.Format)
	for _, note := range s.Notes {
		if !isAlone {
			note = s.name + ": " + note
		}
		into.Notes = append(into.Notes, note)
	}
}

// readVCF leaves a list of genes that came with the VCF as the candidates: a gene must be listed, and have a variant.
func (d *delivery) readVCF(ctx context.Context, into *api.Reading) error {
	request := api.ReadRequest{Name: d.exome.name, Assembly: d.exome.assembly, Variants: d.request.Variants}
	if request.Variants.Sample = d.exome.sample; into.Family != nil || into.NewPatient {
		request.Variants.Family = into.Family
	}
	found, err := d.Variants(ctx, request, d.exomeText)
	if err != nil {
		return err
	}
	into.Format, into.VCF, into.Notes = FormatVCF, found.VCF, append(into.Notes, found.Notes...)
	into.Set.Exome = &api.Exome{Digest: found.VCF.Digest, VCF: found.VCF, Family: request.Variants.Family, Sex: into.Set.Sex}
	if into.Candidates == nil {
		into.Candidates = append([]string{}, found.Genes...)
	} else {
		into.Notes = append(into.Notes, listAndVCFNote)
	}
	return nil
}

const listAndVCFNote = "Only the listed genes that have a variant are ranked."
