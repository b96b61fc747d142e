// Package links joins the user's own tables of genes and diseases to a bundle's catalog.
package links

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/format/linktable"
	"phenoweave/core/format/table"
	"phenoweave/core/names"
)

// Table is one file's links, in the numbers of the bundle's catalog.
type Table struct {
	api.LinkTable
	claims []claim
}

// claim is what one row says of one disease.
type claim struct {
	gene    int32
	disease *subject
	*remarks
	terms []int32
}

// subject is a disease as a table names it.
type subject struct {
	// number is absent for one that the bundle lacks.
	number   int32
	id, name string
}

const absent = -1

// remarks are what a row says beside its gene and disease.
type remarks struct {
	catalog.Curation
	isRisk bool
}

// reader resolves rows. Tables repeat their diseases and words many times, so it keeps what each meant.
type reader struct {
	*Table
	names     *names.Index
	isCurated bool
	subjects  map[string]*subject
	remarks   map[[3]string]*remarks
	account
}

// Resolve fails only when no row can be read.
func Resolve(x *names.Index, name string, file *linktable.Table) (*Table, error) {
	r := &reader{
		Table: &Table{LinkTable: api.LinkTable{Name: name, Layout: file.Layout, Rows: len(file.Rows), Digest: digest(file.Rows)}},
		names: x, isCurated: file.IsCurated, subjects: map[string]*subject{}, remarks: map[[3]string]*remarks{},
	}
	r.claims = make([]claim, 0, len(file.Rows))
	for i := range file.Rows {
		row := &file.Rows[i]
		if problem := r.add(row); problem != "" {
			r.leaveOut(row, problem)
		}
	}
	r.sumUp()
	if len(r.claims) == 0 && r.unsupported == 0 {
		return nil, api.Errorf(api.BadInput, "no row of %s can be used. %s", name, strings.Join(r.Notes[1:], " "))
	}
	return r.Table, nil
}

// digest identifies a table by what it says, whatever its file is called and however that was saved.
func digest(rows []linktable.Row) string {
	hash := sha256.New()
	var text []byte
	for i := range rows {
		r := &rows[i]
		text = text[:0]
		cells := [...]string{r.Gene, r.GeneID, r.Disease, r.Name, r.Phenotypes, r.Validity, r.Inheritance, r.Mechanism, r.Terms}
		for _, cell := range cells {
			text = append(append(text, cell...), 0)
		}
		hash.Write(text)
	}
	return hex.EncodeToString(hash.Sum(nil)[:6])
}

// add returns the reason that a row cannot be used, if there is one.
func (r *reader) add(row *linktable.Row) (problem string) {
	if row.Problem != "" {
		return row.Problem
	}
	said := r.remarksOf(row)
	if said == nil {
		return "a grade that is not known"
	}
	if said.Validity == catalog.Unsupported {
		r.unsupported++
		return ""
	}
	genes, problem := r.genesOf(row)
	if problem != "" {
		return problem
	}
	terms := r.termsOf(row)
	diseases, problem := r.diseasesOf(row, len(terms) > 0)
	for _, disease := range diseases {
		c := claim{disease: disease, remarks: said, terms: terms}
		// PanelApp gives one mode, mechanism and description for all of a gene's diseases, each of which has its own.
		if len(diseases) > 1 && disease.number != absent {
			c.remarks, c.terms = &remarks{Curation: catalog.Curation{Validity: said.Validity}}, nil
		}
		for _, c.gene = range genes {
			r.claims = append(r.claims, c)
		}
	}
	return problem
}

// remarksOf returns nil for a grade that is not known.
func (r *reader) remarksOf(row *linktable.Row) *remarks {
	key := [3]string{row.Validity, row.Inheritance, row.Mechanism}
	if said, seen := r.remarks[key]; seen {
		return said
	}
	grade := table.Key(row.Validity)
	validity, known := validities[grade]
	if !known {
		return nil
	}
	said := &remarks{catalog.Curation{Validity: validity, ActiveCopy: activeCopyOf(row.Inheritance)}, grade == "polygenic"}
	if said.Mechanism, known = mechanismOf(row.Mechanism); !known {
		r.unreadMechanisms.add(row.Mechanism)
	}
	modes, known := modesOf(row.Inheritance)
	for _, id := range modes {
		term, found := r.names.Term(id)
		if known = known && found.Status == api.Found && r.names.IsInheritance(term); known {
			said.Inheritance = union(said.Inheritance, []int32{term})
		}
	}
	if !known {
		said.Inheritance = nil
		r.unreadModes.add(row.Inheritance)
	}
	r.remarks[key] = said
	return said
}

// genesOf trusts an id over a symbol, which may be out of date. A cell may list several genes.
func (r *reader) genesOf(row *linktable.Row) (genes []int32, problem string) {
	named := r.names.GenesNamed(row.Gene)
	if row.GeneID != "" {
		if byID := r.names.GenesNamed(row.GeneID); len(byID) == 1 {
			return byID, ""
		}
		// A gene that the data lacks may have another's alias for its symbol.
		if !r.names.IsGeneID(row.Gene) {
			return nil, unknownGene
		}
	}
	if len(named) == 1 {
		return named, ""
	}
	if table.HasThousandsMarks(row.Gene) {
		return nil, ambiguousGene
	}
	for _, name := range table.SplitList(row.Gene) {
		switch named := r.names.GenesNamed(name); len(named) {
		case 0:
			return nil, unknownGene
		case 1:
			genes = append(genes, named[0])
		default:
			return nil, ambiguousGene
		}
	}
	if genes == nil {
		return nil, "no gene"
	}
	return genes, ""
}

const unknownGene, ambiguousGene = "a gene that these data lack", "a name that several genes have"

func (r *reader) termsOf(row *linktable.Row) (terms []int32) {
	for cell := range strings.FieldsFuncSeq(row.Terms, func(r rune) bool { return r == ';' || r == '|' }) {
		texts := []string{strings.TrimSpace(cell)}
		if ids := hpoIDs.FindAllString(cell, -1); ids != nil {
			texts = ids
		} else if !r.names.IsTermName(texts[0]) {
			texts = strings.Split(cell, ",")
		}
		for _, text := range texts {
			if term, known := r.term(strings.TrimSpace(text)); known {
				terms = append(terms, term)
			}
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// term leaves out modes and modifiers, which Gene2Phenotype lists among the signs.
func (r *reader) term(text string) (int32, bool) {
	if text == "" {
		return absent, false
	}
	if hpoIDs.MatchString(text) || r.names.IsTermName(text) {
		if term, found := r.names.Term(text); found.Status == api.Found {
			return term, r.names.IsPhenotype(term)
		}
	}
	r.unreadTerms.add(text)
	return absent, false
}

func (r *reader) diseasesOf(row *linktable.Row, hasTerms bool) (diseases []*subject, problem string) {
	for _, mention := range mentions(row.Phenotypes) {
		s := r.subjectOf(mention.id, mention.name)
		// A bare number may be anything, unless the bundle has a disease with it.
		isDisease := s != nil && (s.number != absent || !mention.isBare && !strings.Contains(row.GeneMIM, s.id[len("OMIM:"):]))
		if isDisease && !slices.ContainsFunc(diseases, func(other *subject) bool { return r.areOne(s, other) }) {
			diseases = append(diseases, s)
		}
	}
	// Beside another id, one of Mondo's that the bundle lacks is mostly the same disease again.
	isLoose := func(s *subject) bool { return s.number == absent && strings.HasPrefix(s.id, "MONDO:") }
	if firm := slices.DeleteFunc(slices.Clone(diseases), isLoose); len(firm) > 0 {
		diseases = firm
	}
	if diseases != nil {
		return diseases, ""
	}
	if row.Disease == "" {
		return nil, "no disease"
	}
	if r.Layout == "PanelApp" {
		r.panelGenes.add(row.Gene)
		return []*subject{{absent, row.Disease + " panel", row.Disease + " (gene panel)"}}, ""
	}
	switch s := r.subjectOf(row.Disease, row.Name); {
	case s == nil:
		return nil, "a name that several diseases have"
	case s.number == absent && !r.isCurated && !hasTerms && names.DiseaseID(s.id) == "" && !r.described[s]:
		return nil, "a disease that these data lack, with no id or HPO terms"
	default:
		r.describe(s, hasTerms)
		return []*subject{s}, ""
	}
}

func (r *reader) areOne(a, b *subject) bool {
	if a.number == absent || b.number == absent {
		return a == b || strings.EqualFold(a.name, b.name)
	}
	return a.number == b.number || slices.Contains(r.names.Catalog().Diseases[a.number].Twins, b.number)
}

// subjectOf returns nil for a name that stands for several diseases.
func (r *reader) subjectOf(text, name string) *subject {
	s, seen := r.subjects[text]
	if seen {
		return s
	}
	id := cmp.Or(names.DiseaseID(text), names.Clean(text))
	if s, seen = r.subjects[id]; !seen {
		s = &subject{absent, id, cmp.Or(name, id)}
		isName := names.DiseaseID(id) == "" || strings.HasPrefix(id, "MONDO:")
		if r.names.IsDiseaseID(id) || isName && r.names.IsDiseaseName(id) {
			s = r.known(id)
		}
	}
	r.subjects[text], r.subjects[id] = s, s
	return s
}

// known takes twins with one name for one disease.
func (r *reader) known(text string) *subject {
	number, found := r.names.Disease(text)
	if found.Status == api.Ambiguous && len(found.Choices) == 2 {
		a, b := r.known(found.Choices[0].ID), r.known(found.Choices[1].ID)
		if r.areOne(a, b) {
			return a
		}
	}
	if found.Status != api.Found {
		return nil
	}
	disease := &r.names.Catalog().Diseases[number]
	return &subject{number, disease.ID, disease.Name}
}

func union(a, b []int32) []int32 {
	if len(a) == 0 {
		return b
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
