package intake

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/bed"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/ped"
	"phenoweave/core/format/phenopacket"
	"phenoweave/core/format/vcf"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
)

// options are all that the user has said of how a text is to be read.
type options struct {
	field                    api.Field
	column, assembly, sample string
	window                   int
	// isTyped marks a flag's value or a batch's cell, which is always a list.
	isTyped bool
	// isOpenEnded marks a request that names no field. It asks nothing that the ranking can ask.
	isOpenEnded bool
}

// A source is one text or file while it is read. Its entries wait for assign to put them into the Reading.
type source struct {
	x *names.Index
	options
	collection
	api.Reading
	// sheet starts the label of each column, in a workbook of several.
	sheet string
	// assemblies are those that titles, comments and footnotes state.
	assemblies []string
}

// fieldKinds has the kind of each field that takes only one, and what the field is called.
var fieldKinds = map[api.Field]struct{ kind, noun string }{
	api.DiseasesField:   {names.KindDisease, "diseases"},
	api.TermsField:      {names.KindTerm, "phenotype terms"},
	api.ExcludedField:   {names.KindTerm, "excluded terms"},
	api.GenesField:      {names.KindGene, "known genes"},
	api.WithoutField:    {names.KindGene, "switched-off genes"},
	api.CandidatesField: {names.KindGene, "candidates"},
	api.RegionsField:    {names.KindRegion, "regions"},
	api.StartField:      {},
	api.OpenField:       {},
}

func newSource(x *names.Index, name string, o options) *source {
	return &source{x: x, options: o, collection: collection{name: name, want: fieldKinds[o.field].kind}}
}

func (s *source) takes(kind string) bool {
	return s.want == "" || s.want == kind || s.field == api.CandidatesField && kind == names.KindRegion
}

// noteCount adds a note about n things, unless there are none.
func (s *source) noteCount(n int, thing, format string) {
	s.Notes = wording.NoteCount(s.Notes, n, thing, format)
}

func (s *source) noteNames(list []string, format string) {
	s.Notes = wording.NoteNames(s.Notes, list, format)
}

// misplaced refuses a file that is for another field.
func (s *source) misplaced(what string) error {
	return api.Errorf(api.BadInput, "%s is %s, not a list of %s", s.name, what, fieldKinds[s.field].noun)
}

// read finds the format of anything but a VCF from its content, and reads it.
func (s *source) read(ctx context.Context, stream *lines.Stream) (err error) {
	extension := strings.ToLower(path.Ext(strings.TrimSuffix(s.name, ".gz")))
	looksLikePED := s.column == "" && !s.isTyped && ped.Marks(stream.Head()) && !startsWithGeneHeading(stream.Head())
	switch {
	case vcf.Marks(stream.Head()):
		return api.Errorf(api.BadInput, "%s is a VCF inside a workbook: give the VCF itself", s.name)
	case extension == ".ped", extension == ".fam", looksLikePED:
		if s.want != "" && s.field != api.CandidatesField {
			return s.misplaced("a pedigree (PED)")
		}
		s.Format = FormatPED
		s.Family, err = ped.Read(ctx, s.name, stream)
		s.noteCount(len(s.Family), "member", "Read a pedigree of %s, to go with a VCF.")
		return err
	}
	text := stream.Lines()
	err = s.readLines(text)
	if err = cmp.Or(text.Err(), err); err != nil {
		return err
	}
	if len(s.entries) == 0 && (s.Format == FormatList || s.Format == FormatTable) {
		return api.Errorf(api.BadInput, "%s holds no names", s.name)
	}
	if !s.isTyped {
		s.noteCount(s.repeats, "repeat", "Merged %s.")
	}
	return cmp.Or(s.limitGenes(), s.settleAssembly())
}

// limitGenes counts only the names that resolve. A list that is too long with the others loses those.
func (s *source) limitGenes() error {
	if len(s.entries) <= api.MaxListedGenes {
		return nil
	}
	given := len(s.entries)
	s.entries = slices.DeleteFunc(s.entries, func(e entry) bool { return s.x.Kind(e.text) == "" })
	if len(s.entries) > api.MaxListedGenes || len(s.entries) == 0 {
		return lines.TooMany(s.name, api.MaxListedGenes, "genes")
	}
	s.noteCount(given-len(s.entries), "name", "Left out %s of no gene in this data set.")
	return nil
}

func (s *source) readLines(text *lines.Reader) error {
	head := text.Head()
	switch {
	case len(head) == 0 && s.isTyped:
		return api.Errorf(api.BadInput, "%s names nothing", s.name)
	case len(head) == 0:
		return api.Errorf(api.BadInput, "%s is empty", s.name)
	case s.isTyped && len(head) == 1:
		return s.readList(text)
	case phenopacket.Marks(head):
		return s.readPhenopacket(text)
	case slices.ContainsFunc(head, phenopacket.Mentions):
		return api.Errorf(api.BadInput, "%s looks like a phenopacket that is not plain JSON: save it as JSON", s.name)
	case areSettings(head):
		return s.readList(text)
	case strings.HasPrefix(head[0].Text, ">sp|"):
		return api.Errorf(api.BadInput, "%s is FASTA: list its genes or accessions", s.name)
	}
	if err := text.Limit(lines.TableLimits); err != nil {
		return err
	}
	t := s.findTable(head)
	if s.takes(names.KindTerm) && t.hasSignsAcross() {
		return api.Errorf(api.BadInput, "%s has a column for each phenotype: give each a row, with its status beside it", s.name)
	}
	places := bed.Find(s.name, t.Layout)
	if isNetwork, err := t.checkNetwork(places != nil); isNetwork {
		return err
	}
	switch {
	case t.wantsIntervals(places):
		return t.readIntervals(text, places)
	case t.isTable(), len(t.Body) == 0 && count(t.Header.Cells, bed.IsHeading) > 1:
		return t.read(text)
	}
	return s.readList(text)
}

// startsWithGeneHeading tells a table of small counts from a pedigree.
func startsWithGeneHeading(head []byte) bool {
	end := bytes.IndexAny(head, "\t,; ")
	return end > 0 && geneHeadingRank(string(head[:end])) >= geneIDs
}
