package cli

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/intake"
	"phenoweave/core/parallel"
	"phenoweave/core/report"
)

// caseRow is what a batch's row adds to the command line. Without a batch it has no lists of its own.
type caseRow struct {
	*queryFlags
	// id may name the patient's sample, and dir is where the row's paths start from.
	id, dir string
}

// givenCase is a case with the notes on how it was read.
type givenCase struct {
	report.Result
	analysis api.Analysis
	// frequencies are the paths of those that are still to be added.
	frequencies []string
}

type flagValue struct{ flag, value string }

type sharedReading struct {
	api.Reading
	err error
}

// The command line says that all its files are of one patient.
var samePatient = map[string]string{string(api.NeedsPatient): "same"}

// readCase does all that comes before completeCases.
func (r *queryReader) readCase(ctx context.Context, row caseRow) (given givenCase, err error) {
	change, err := r.readChange(ctx, row)
	given.FileNotes = notesOf(change)
	for _, reading := range change.Readings {
		if reading.Saved != nil {
			given.analysis = *reading.Saved
		}
	}
	if err != nil {
		return given, err
	}
	applied, err := cases.Apply(change)
	if err != nil {
		return given, err
	}
	c := applied.Case
	given.analysis.Case, given.Query, given.frequencies = c, c.Query, row.frequencies
	given.FileNotes = append(given.FileNotes, applied.Notes...)
	if len(c.Files) == 0 {
		if len(row.frequencies) > 0 {
			given.FileNotes = append(given.FileNotes, "Allele frequencies filter a VCF's variants, so they have no effect without one.")
		}
		if slices.ContainsFunc(change.Readings, func(reading api.Reading) bool { return reading.Format == intake.FormatPED }) {
			return given, errors.New("a pedigree goes with a VCF: give it as --ped, and the VCF as --candidates")
		}
		if c.Inheritance != "" {
			given.FileNotes = append(given.FileNotes,
				"A mode of inheritance chooses among a VCF's genotypes, so it has no effect without one.")
		}
	}
	return given, cases.CheckComplete(c)
}

// completeCases adds the rows' frequencies, and filters their variants.
func (r *queryReader) completeCases(ctx context.Context, rows ...*batchRow) {
	r.addFrequencies(ctx, rows)
	parallel.Each(ctx, len(rows), func(ctx context.Context, i int) {
		if row := rows[i]; row.err == nil {
			row.VCF, row.err = r.engine.Variants(ctx, row.Query.Exome)
		}
	})
}

func notesOf(change api.ApplyRequest) (notes []string) {
	for _, reading := range change.Readings {
		notes = append(notes, reading.Notes...)
		for _, file := range reading.Files {
			notes = append(notes, notesOfFile(file.Name, file.Notes)...)
		}
	}
	return notes
}

// readChange reads the command line's lists and files, and then the row's own. It goes on past a bad one, for the others' notes.
func (r *queryReader) readChange(ctx context.Context, row caseRow) (api.ApplyRequest, error) {
	change := row.start(api.Case{Query: row.query, Filter: row.filter, Inheritance: row.inheritance})
	if row.id != "" {
		change.Readings = []api.Reading{{Subject: row.id}}
	}
	var firstErr error
	add := func(reading api.Reading, err error) {
		if reading.Saved != nil && err == nil {
			if slices.ContainsFunc(change.Readings, func(earlier api.Reading) bool { return earlier.Saved != nil }) {
				err = errors.New("there are two saved analyses: give one at a time")
			}
			change.Case = row.onTopOf(reading.Saved.Case)
		}
		change.Readings, firstErr = append(change.Readings, reading), cmp.Or(firstErr, err)
	}
	for _, flag := range caseFlags {
		for _, value := range r.flags.lists[flag.name] {
			add(r.readShared(ctx, flag, r.request(flag, row, change), value, row))
		}
		for _, value := range row.lists[flag.name] {
			add(r.readValue(ctx, flag, r.request(flag, row, change), value, row.dir))
		}
	}
	for _, path := range namedVCFs(change) {
		flag := queryFlag{name: "vcf", field: api.CandidatesField}
		add(r.readValue(ctx, flag, r.request(flag, row, change), path, ""))
	}
	return change, firstErr
}

func (row caseRow) start(c api.Case) api.ApplyRequest {
	change := api.ApplyRequest{Case: c, Answers: samePatient}
	if row.sample != "" {
		change.Edits = append(change.Edits, api.Edit{Kind: api.PatientEdit, Value: row.sample})
	}
	if row.sex != nil {
		change.Edits = append(change.Edits, api.Edit{Kind: api.SexEdit, Value: *row.sex})
	}
	return change
}

// onTopOf gives a saved case the settings that the flags state, and leaves it the others.
func (row caseRow) onTopOf(saved api.Case) api.Case {
	o := queryOptions{query: saved.Query, filter: saved.Filter, inheritance: saved.Inheritance}
	for _, set := range row.settings {
		set(&o)
	}
	o.query.Network = cmp.Or(row.query.Network, o.query.Network)
	saved.Query, saved.Filter, saved.Inheritance = o.query, o.filter, o.inheritance
	return saved
}

func (r *queryReader) request(flag queryFlag, row caseRow, change api.ApplyRequest) api.ReadRequest {
	request := api.ReadRequest{Field: flag.field, Assembly: change.Case.Query.Assembly, Sample: row.sample, Change: change}
	// --column is for the candidates, if there are any.
	if flag.name == "candidates" || len(r.flags.lists["candidates"])+len(row.lists["candidates"]) == 0 {
		request.Column = row.column
	}
	return request
}

// readShared reads a value of the command line once, and again only for a row that would read it in another way.
// The first call, which is for no row, fills r.shared. The rows' calls only read it, and so may run at once.
func (r *queryReader) readShared(
	ctx context.Context, flag queryFlag, request api.ReadRequest, value string, row caseRow,
) (api.Reading, error) {
	key := flagValue{flag.name, value}
	known, isKnown := r.shared[key]
	if isKnown && !r.differs(known, row) {
		return known.Reading, known.err
	}
	reading, err := r.readValue(ctx, flag, request, value, "")
	if !isKnown {
		r.shared[key] = sharedReading{reading, err}
	}
	return reading, err
}

func (r *queryReader) differs(known sharedReading, row caseRow) bool {
	flags := r.flags.queryOptions
	hasOwnPlaces := row.query.Assembly != flags.query.Assembly || row.query.Window != flags.query.Window
	switch {
	case known.err != nil:
		return true
	case len(known.Files) > 0:
		file := known.Files[0]
		return hasOwnPlaces || len(file.Called) < len(file.Samples) || !slices.Equal(row.filter.Skip, flags.filter.Skip)
	case known.Subject != "":
		return row.sample != flags.sample
	}
	hasPlaces := known.Format == intake.FormatBED || len(known.Regions) > 0
	return hasOwnPlaces && hasPlaces || row.column != flags.column && known.Column != ""
}

// besideFile turns the addresses in a file into paths, where they are on this computer.
func besideFile(file string, addresses []string) (paths []string) {
	for _, address := range addresses {
		if parsed, err := url.Parse(address); err == nil && (parsed.Scheme == "file" || parsed.Scheme == "") {
			if address = filepath.Join(parsed.Host, parsed.Path); !filepath.IsAbs(address) {
				address = filepath.Join(filepath.Dir(file), address)
			}
		}
		paths = append(paths, address)
	}
	return paths
}

// namedVCFs are a phenopacket's, when no VCF was given and all of them are at hand. Otherwise a note asks for them.
func namedVCFs(change api.ApplyRequest) (paths []string) {
	hasFiles := len(change.Case.Files) > 0
	for _, reading := range change.Readings {
		paths, hasFiles = append(paths, reading.NamedFiles...), hasFiles || len(reading.Files) > 0
	}
	isMissing := func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || !info.Mode().IsRegular()
	}
	if hasFiles || slices.ContainsFunc(paths, isMissing) {
		return nil
	}
	return paths
}
