package cohort

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/batch"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/wording"
)

// Kind is what a file is for.
type Kind int

// The kinds. A table whose kind the user did not say is told by its headings.
const (
	unused Kind = iota
	VCF
	PED
	// Document is a phenopacket, a saved case or an earlier result.
	Document
	anyTable
	Patients
	DeNovos
	Earlier
	Frequencies
)

// File is opened once at most.
type File struct {
	// Name is its path within the cohort's folder, with slashes.
	Name string
	// Kind is absent where the name is to tell.
	Kind Kind
	// MayBeEarlier says that, if it is a cohort's result, only what is new since is wanted.
	MayBeEarlier bool
	Use          func(read func(io.Reader) error) error
}

var kindsByExtension = map[string]Kind{
	".vcf": VCF, ".ped": PED, ".fam": PED, ".json": Document, ".tsv": anyTable, ".csv": anyTable, ".txt": anyTable,
	".xlsx": anyTable,
}

func unpackedName(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, ".gz"), ".bgz")
}

// KindOf goes by a file's extension.
func KindOf(name string) Kind { return kindsByExtension[strings.ToLower(path.Ext(unpackedName(name)))] }

// isIndex reports what lies beside VCFs, or in any folder, and needs no mention.
func isIndex(name string) bool {
	return strings.HasPrefix(path.Base(name), ".") || strings.HasSuffix(name, ".tbi") || strings.HasSuffix(name, ".csi")
}

func (g *gatherer) sortFiles() error {
	var ignored []string
	for _, file := range g.Files {
		if isIndex(file.Name) && file.Kind == unused {
			continue
		}
		var err error
		switch file.Kind = cmp.Or(file.Kind, KindOf(file.Name)); file.Kind {
		case anyTable, Patients, DeNovos:
			err = g.readTable(file)
		case Earlier:
			err = file.Use(func(text io.Reader) (err error) {
				g.earlier, err = readRecord(file.Name, text)
				return err
			})
		case VCF:
			g.vcfs = append(g.vcfs, file)
		}
		if err != nil {
			return err
		}
		if file.Kind == unused {
			ignored = append(ignored, path.Base(file.Name))
		}
	}
	g.layout = newLayout(g.Files)
	for _, file := range g.Files {
		g.byStem[g.stem(file)] = append(g.byStem[g.stem(file)], file)
	}
	g.notes = wording.NoteNames(g.notes, ignored, "Found no variants, pedigree or table of patients in %s: %s.")
	return nil
}

// readTable tells a table of mutations from one of patients. One that is neither may be a list that a row names.
func (g *gatherer) readTable(file *File) error {
	var text []byte
	err := file.Use(func(r io.Reader) (err error) {
		if text, err = io.ReadAll(io.LimitReader(r, int64(lines.WholeLimits.Bytes)+1)); err != nil {
			return fmt.Errorf("%s: %w", file.Name, err)
		} else if len(text) > lines.WholeLimits.Bytes {
			return api.Errorf(api.TooLarge, "%s is over %d MB, too large for a table", file.Name, lines.WholeLimits.Bytes>>20)
		}
		return nil
	})
	if err != nil {
		return err
	}
	file.Use = func(read func(io.Reader) error) error { return read(bytes.NewReader(text)) }
	if file.Kind != Patients {
		t, notes, err := batch.Read(file.Name, bytes.NewReader(text), mutationColumns)
		if file.Kind == DeNovos || err == nil && t.HasAny("consequence") && !t.HasAny("hpo") {
			file.Kind, g.mutations = DeNovos, append(g.mutations, &mutationTable{t, path.Base(file.Name)})
			g.noteOf(file, notes)
			return err
		}
	}
	t, notes, err := batch.Read(file.Name, bytes.NewReader(text), patientColumns)
	switch listsPatients := t != nil && t.HasIDs(); {
	case file.Kind == anyTable && (!listsPatients || isResult(t)):
		file.Kind = unused
		return nil
	case err != nil:
		return err
	case !listsPatients:
		return api.Errorf(api.BadInput, "%s needs a column id, with a row for each patient", file.Name)
	case g.patients != nil:
		return api.Errorf(api.BadInput, "%s and %s both list patients: give one table", g.tableFile.Name, file.Name)
	}
	file.Kind, g.patients, g.tableFile = Patients, t, file
	g.noteOf(file, notes)
	return nil
}

// isResult reports a table that Phenoweave wrote, which has ids too.
func isResult(t *batch.Table) bool {
	return slices.Contains(t.Headings, "rank") && slices.Contains(t.Headings, "chance")
}
