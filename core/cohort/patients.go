package cohort

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"path"
	"slices"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/batch"
	"phenoweave/core/format/wording"
	"phenoweave/core/intake"
)

// fields has the columns of a table of patients that hold a list or name a file.
var fields = map[string]api.Field{
	"hpo": api.TermsField, "excluded": api.ExcludedField, "disease": api.DiseasesField, "genes": api.GenesField,
	"without": api.WithoutField, "candidates": api.CandidatesField, "region": api.RegionsField,
	"vcf": api.CandidatesField, "ped": api.CandidatesField, "phenopacket": api.TermsField, "case": api.OpenField,
}

var patientColumns = func() []batch.Column {
	columns := []batch.Column{{Name: "sample"}, {Name: "sex"}, {Name: "inheritance"}, {Name: "family"}}
	for name := range fields {
		columns = append(columns, batch.Column{Name: name, IsList: true})
	}
	return columns
}()

// A source is a file or a cell's text, with the column that it is read for.
type source struct {
	file         *File
	text, column string
}

// read reads a source once, however many rows have it.
func (g *gatherer) read(s source) (api.Reading, error) {
	if g.readings[s] == nil {
		g.readings[s] = sync.OnceValues(func() (api.Reading, error) { return g.readAnew(s) })
	}
	return g.readings[s]()
}

func (g *gatherer) readAnew(s source) (reading api.Reading, err error) {
	request := api.ReadRequest{Field: fields[s.column], Assembly: g.Shared.Case.Query.Assembly, Name: s.column, Text: s.text}
	if s.file == nil {
		return g.intake.ReadValue(g.ctx, request)
	}
	request.Name = path.Base(s.file.Name)
	err = s.file.Use(func(file io.Reader) error {
		if s.column == "ped" {
			reading.Family, err = g.readPED(s.file, file)
			return err
		}
		text := bufio.NewReader(file)
		if head, _ := text.Peek(recordHead); marksRecord(head) { // A failed read fails again later.
			if s.file.Kind = Earlier; s.file.MayBeEarlier {
				g.earlier, err = readRecord(request.Name, text)
			} else {
				g.notes = append(g.notes, "Left out "+request.Name+", which is a cohort's result.")
			}
			return err
		}
		reading, err = g.intake.Read(g.ctx, request, text)
		return err
	})
	return reading, err
}

func (g *gatherer) listRows() error {
	t := g.patients
	if len(t.Rows) > api.MaxFamilies {
		return errTooManyPatients
	}
	for i, row := range t.Rows {
		if err := api.Report(g.ctx, "Reading the patients", i, len(t.Rows)); err != nil {
			return err
		}
		cells, err := t.Cells(row)
		d := g.newDraft(t.ID(row))
		d.line, d.err = row.Line, cmp.Or(t.CheckID(row), err)
		for _, cell := range cells {
			// Of the other rows, one family's case needs to know only which VCFs they claim.
			if g.isWanted(d) || d.err == nil && KindOf(cell.Value) == VCF {
				d.err = g.takeCell(d, cell)
			}
		}
		if d.sample == d.id {
			d.add(api.Reading{Subject: d.id}, nil)
		}
		if err := g.checkRoom(0); err != nil {
			return err
		}
	}
	return nil
}

func (g *gatherer) takeCell(d *draft, cell batch.Cell) error {
	switch cell.Column {
	case "sample":
		d.choose(cell.Value)
	case "sex":
		sex, err := batch.Sex(cell.Value)
		if sex != "" {
			d.change.Edits = append(d.change.Edits, api.Edit{Kind: api.SexEdit, Value: sex})
		}
		return cell.Explain(err)
	case "inheritance":
		d.change.Edits = append(d.change.Edits, api.Edit{Kind: api.InheritanceEdit, Value: cell.Value})
	case "family":
		d.tieTo(cell.Value)
	default:
		return g.takeList(d, cell)
	}
	return nil
}

func (g *gatherer) takeList(d *draft, cell batch.Cell) error {
	isFileColumn := slices.Contains([]string{"vcf", "ped", "phenopacket", "case"}, cell.Column)
	file := g.Find(g.tableFile, cell.Value)
	switch {
	case file == nil && (isFileColumn || KindOf(cell.Value) != unused):
		return api.Errorf(api.BadInput, "there is no file %s", wording.Quote(cell.Value))
	case file == nil:
		d.add(g.read(source{text: cell.Value, column: cell.Column}))
	case cell.Column == "vcf", cell.Column == "candidates" && KindOf(file.Name) == VCF:
		d.namesFiles = true
		g.own(d, file)
	case KindOf(file.Name) == Document:
		g.takeDocument(d, file)
	default:
		d.add(g.read(source{file: file, column: cell.Column}))
	}
	return d.err
}

// takeDocument adds a phenopacket with the VCFs that it names, or starts from a saved case.
func (g *gatherer) takeDocument(d *draft, file *File) {
	reading, err := g.read(source{file: file, column: "case"})
	if saved := reading.Saved; saved != nil {
		if d.change.Case, d.ownsFiles = g.OnTopOf(saved.Case), len(saved.Files) > 0; d.ownsFiles {
			g.exomes++
		}
		for _, own := range saved.Files {
			g.bytes += len(own.Callset.Packed)
		}
	} else if err == nil && reading.Format != intake.FormatPhenopacket {
		err = api.Errorf(api.BadInput, "%s is neither a phenopacket nor a saved analysis", path.Base(file.Name))
	}
	if d.sample == d.id {
		d.sample = cmp.Or(reading.Subject, d.id)
	}
	for _, address := range reading.NamedFiles {
		if vcf := g.Find(file, address); vcf != nil {
			d.namesFiles = true
			g.own(d, vcf)
		}
	}
	d.add(reading, err)
}

// listDocuments makes a family of each phenopacket or saved case that no row names. Its id is its file's name. Beside a table
// it joins the row of that id.
func (g *gatherer) listDocuments() error {
	rows := g.draftsByID()
	var unlisted, others []string
	for i, file := range g.Files {
		document := source{file: file, column: "case"}
		if file.Kind != Document || g.readings[document] != nil {
			continue
		}
		if err := api.Report(g.ctx, "Reading the cases", i, len(g.Files)); err != nil {
			return err
		}
		reading, err := g.read(document)
		switch row := cmp.Or(g.rowOf(file, rows), rows[reading.Subject]); {
		case file.Kind == Earlier && err != nil:
			return err
		case file.Kind == Earlier:
		case errors.Is(err, intake.ErrNoPhenopacket):
			others = append(others, path.Base(file.Name))
		case g.patients == nil:
			d := g.newDraft(g.stem(file))
			d.fileID = fullName(file)
			g.takeDocument(d, file)
		case row != nil:
			g.takeDocument(row, file)
		default:
			unlisted = append(unlisted, path.Base(file.Name))
		}
		if err := g.checkRoom(0); err != nil {
			return err
		}
	}
	g.notes = wording.NoteNames(g.notes, others, "Found no phenopacket with signs, and no saved case, under %s: %s.")
	g.notes = wording.NoteNames(g.notes, unlisted, "Left out %s of no row in the table: %s.")
	return nil
}
