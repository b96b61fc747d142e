// Package phenopacket reads the phenotypes of GA4GH phenopackets in JSON, of version 2 or 1,
// and of the JSON that PhenoTips and Exomiser write.
package phenopacket

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/table"
	"phenoweave/core/format/wording"
)

// Document is a phenopacket, a family or a cohort.
type Document struct {
	// Patients has a cohort's members, or else one patient.
	Patients []Patient
	// IsFamily says that the patient is a family's proband, and Pedigree has that family.
	IsFamily bool
	Pedigree []api.Person
}

// Patient is what a ranking may see of a person. The diagnosis and the variants are the answer,
// so they are never read.
type Patient struct {
	// ID is the phenopacket's own, and Subject the person's. Here and in a pedigree, a person goes by their name in the VCF.
	ID, Subject string
	// Sex is api.Male, api.Female or empty.
	Sex      string
	Features []Feature
	// VCFs are the addresses of the variant files that it names.
	VCFs []string
}

// Feature is a phenotype that was observed or excluded.
type Feature struct {
	// Term is an id or, for want of one, a label.
	Term     string
	Excluded bool
}

// packet has both spellings of each key, since protobuf's JSON may keep the schema's own.
type packet struct {
	ID      string
	Subject struct {
		ID  string
		Sex any
	}
	Features       []feature `json:"phenotypicFeatures"`
	SchemaFeatures []feature `json:"phenotypic_features"`
	// PhenoTips has features, and Exomiser and LIRICAL lists of ids.
	PhenoTips             []struct{ ID, Observed string } `json:"features"`
	HPOIDs, NegatedHPOIDs []string
	Sex                   any
	SampleID              string
	Analysis              struct {
		HPOIDs  []string
		Proband string
	}
	// HTSFiles is version 1's word.
	Files, HTSFiles []map[string]any
	Phenopacket     *packet
	Proband         *packet
	Members         []packet
	Pedigree        struct{ Persons []map[string]any }
}

type feature struct {
	Type struct{ ID, Label string }
	// Negated is version 1's word.
	Excluded, Negated bool
	// These are in no schema, and must not be passed over.
	Observed, Present, Absent, Status any
}

// Marks reports the first lines of a JSON document.
func Marks(head []lines.Line) bool {
	start := strings.TrimSpace(head[0].Text)
	if start == "[" && len(head) > 1 {
		start += head[1].Text
	}
	rest, isObject := strings.CutPrefix(strings.TrimLeft(start, "[ \t"), "{")
	// {'FBN1', 'TP53'} is a list.
	return isObject && (strings.TrimSpace(rest) == "" || strings.Contains(rest, ":"))
}

// Mentions spots a phenopacket in YAML or under a comment. Read as a list, its excluded terms
// would pass for observed ones.
func Mentions(l lines.Line) bool {
	return strings.Contains(l.Text, "phenotypicFeatures") || strings.Contains(l.Text, "phenotypic_features")
}

// Read reads a Phenopacket, Family or Cohort, or a list of phenopackets.
func Read(text *lines.Reader) (Document, error) {
	top, err := decode(text)
	if err != nil {
		return Document{}, err
	}
	top = cmp.Or(top.Phenopacket, top)
	document, packets := Document{IsFamily: top.Proband != nil}, top.Members
	switch {
	case document.IsFamily:
		packets = []packet{*top.Proband}
	case len(packets) == 0:
		packets = []packet{*top}
	}
	for _, p := range packets {
		features, err := p.features(text.Name)
		if err != nil {
			return Document{}, err
		}
		sex := cmp.Or(sexes[fmt.Sprint(p.Subject.Sex)], sexes[fmt.Sprint(p.Sex)])
		files := vcfsOf(top, &p)
		patient := Patient{ID: p.ID, Subject: files.sampleOf(cmp.Or(p.Subject.ID, p.SampleID, p.Analysis.Proband)), Sex: sex, Features: features}
		patient.VCFs = files.addresses
		document.Patients = append(document.Patients, patient)
	}
	files := vcfsOf(top, top.Proband)
	for _, fields := range top.Pedigree.Persons {
		person := personOf(fields)
		person.ID, person.Father, person.Mother = files.sampleOf(person.ID), files.sampleOf(person.Father), files.sampleOf(person.Mother)
		document.Pedigree = append(document.Pedigree, person)
	}
	return document, nil
}

func (p *packet) features(file string) (features []Feature, err error) {
	for i, f := range slices.Concat(p.Features, p.SchemaFeatures) {
		term := wording.Clean(cmp.Or(f.Type.ID, f.Type.Label))
		switch {
		case term == "":
			return nil, api.Errorf(api.BadInput, "%s: phenotypic feature %d has no type.id", file, i+1)
		case f.Observed != nil || f.Present != nil || f.Absent != nil || f.Status != nil:
			return nil, api.Errorf(api.BadInput, `%s: phenotypic feature %d has a status that is not a phenopacket's: write "excluded": true or false`, file, i+1)
		}
		features = append(features, Feature{term, f.Excluded || f.Negated})
	}
	for i, f := range p.PhenoTips {
		if f.ID == "" || f.Observed != "yes" && f.Observed != "no" {
			return nil, api.Errorf(api.BadInput, `%s: feature %d needs an id, and "observed": "yes" or "no"`, file, i+1)
		}
		features = append(features, Feature{f.ID, f.Observed == "no"})
	}
	for _, id := range slices.Concat(p.HPOIDs, p.Analysis.HPOIDs) {
		features = append(features, Feature{Term: id})
	}
	for _, id := range p.NegatedHPOIDs {
		features = append(features, Feature{id, true})
	}
	return features, nil
}

// Protobuf's JSON gives an enum by its name or its number.
var (
	sexes    = map[string]string{"FEMALE": api.Female, "1": api.Female, "MALE": api.Male, "2": api.Male, "F": api.Female, "M": api.Male}
	statuses = map[string]string{"UNAFFECTED": api.Unaffected, "1": api.Unaffected, "AFFECTED": api.Affected, "2": api.Affected}
)

func personOf(fields map[string]any) api.Person {
	values := map[string]string{}
	for key, value := range fields {
		// A missing parent is "0", as in a PED file.
		if text := fmt.Sprint(value); value != nil && text != "0" {
			values[table.Key(key)] = text
		}
	}
	return api.Person{
		ID: values["individualid"], Father: values["paternalid"], Mother: values["maternalid"],
		Sex: sexes[values["sex"]], Status: statuses[values["affectedstatus"]],
	}
}

func decode(text *lines.Reader) (*packet, error) {
	if err := text.Limit(lines.WholeLimits); err != nil {
		return nil, err
	}
	var content []byte
	number := 1
	for next := range text.All {
		// Blank lines are put back, so that an error names the right line.
		content = append(append(content, bytes.Repeat([]byte{'\n'}, next.Number-number)...), next.Text...)
		number = next.Number
	}
	// An empty object takes 3 bytes here and over 100 when decoded.
	if mostObjects := 200_000; bytes.Count(content, []byte{','}) > 2*mostObjects {
		return nil, lines.TooMany(text.Name, 2*mostObjects, "values")
	}
	top := &packet{}
	var target any = top
	if bytes.HasPrefix(bytes.TrimSpace(content), []byte{'['}) {
		target = &top.Members
	}
	err := json.Unmarshal(content, target)
	lineAt := func(offset int64) int { return 1 + bytes.Count(content[:min(int(offset), len(content))], []byte{'\n'}) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, text.ErrorAt(lineAt(syntax.Offset), "this is not valid JSON (%v)", err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, text.ErrorAt(lineAt(mismatch.Offset), "a phenopacket's %s cannot be a JSON %s", mismatch.Field, mismatch.Value)
	}
	return top, err
}
