package sources

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
)

// Disorder is an entry of one of Orphanet's files, each of which fills some of the fields.
type Disorder struct {
	Code        string    `xml:"OrphaCode"`
	Name        string    `xml:"Name"`
	Synonyms    []string  `xml:"SynonymList>Synonym"`
	Mappings    []Mapping `xml:"ExternalReferenceList>ExternalReference"`
	Onset       []string  `xml:"AverageAgeOfOnsetList>AverageAgeOfOnset>Name"`
	Inheritance []string  `xml:"TypeOfInheritanceList>TypeOfInheritance>Name"`
}

// Mapping relates a disorder to an entry of another catalogue.
type Mapping struct {
	Source    string `xml:"Source"`
	Reference string `xml:"Reference"`
	Relation  string `xml:"DisorderMappingRelation>Name"`
	Status    string `xml:"DisorderMappingValidationStatus>Name"`
}

// The relations of a disorder that is just the other entry, and of one that is broader.
const (
	ExactMapping   = "E"
	BroaderMapping = "BTNT"
)

// Mapped lists the ids, such as OMIM:154700, to which the disorder has a validated relation.
func (d Disorder) Mapped(source, relation string) []string {
	var ids []string
	for _, m := range d.Mappings {
		if m.Source == source && m.Status == "Validated" && strings.HasPrefix(m.Relation, relation+" ") {
			ids = append(ids, source+":"+m.Reference)
		}
	}
	return SortedSet(ids)
}

// ReadOrphanet visits the disorders of en_product1.xml or en_product9_ages.xml.
func ReadOrphanet(f File, visit func(Disorder)) error {
	text, err := lines.Unpack(context.Background(), f.Name, f.Reader)
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(text)
	for empty := true; ; {
		token, err := decoder.Token()
		if start, isStart := token.(xml.StartElement); isStart && start.Name.Local == "Disorder" {
			var disorder Disorder
			if empty, err = false, decoder.DecodeElement(&disorder, &start); err == nil {
				visit(disorder)
			}
		}
		switch syntax, malformed := errors.AsType[*xml.SyntaxError](err); {
		case malformed:
			return api.Errorf(api.BadInput, "%s, line %d: %s", f.Name, syntax.Line, syntax.Msg)
		case errors.Is(err, io.ErrUnexpectedEOF):
			return api.Errorf(api.BadInput, "%s is cut short", f.Name)
		case errors.Is(err, io.EOF) && empty:
			return api.Errorf(api.BadInput, "%s is empty of disorders", f.Name)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
	}
}
