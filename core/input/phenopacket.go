package input

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/names"
)

// phenopacket has the fields of a GA4GH Phenopacket, Family or Cohort that a ranking may see.
// The diagnosis and the variants are the answer, so they are never read.
type phenopacket struct {
	ID       string    `json:"id"`
	Features []feature `json:"phenotypicFeatures"`
	// Protobuf's JSON may keep the schema's own spelling.
	SchemaFeatures []feature     `json:"phenotypic_features"`
	Proband        *phenopacket  `json:"proband"`
	Members        []phenopacket `json:"members"`
}

type feature struct {
	Type struct {
		ID    string `json:"id"`
		Label string `json:"label"`
	} `json:"type"`
	Excluded bool `json:"excluded"`
	// Negated is version 1's word.
	Negated bool `json:"negated"`
}

func isJSON(head []line) bool {
	start := strings.TrimSpace(head[0].text)
	if start == "[" && len(head) > 1 {
		start += head[1].text
	}
	rest, isObject := strings.CutPrefix(strings.TrimLeft(start, "[ \t"), "{")
	// {'FBN1', 'TP53'} is a list.
	return isObject && (strings.TrimSpace(rest) == "" || strings.Contains(rest, ":"))
}

// marksPhenopacket spots one in YAML or under a comment. Read as a list, its excluded terms
// would pass for observed ones.
func marksPhenopacket(l line) bool {
	return strings.Contains(l.text, "phenotypicFeatures") || strings.Contains(l.text, "phenotypic_features")
}

func readPhenopacket(request api.ReadRequest, text *lines) (api.Reading, error) {
	packet, err := decodePhenopacket(text)
	if err != nil {
		return api.Reading{}, err
	}
	patient := newCollector(text.name, FormatPhenopacket)
	if packet.Proband != nil {
		packet, patient.Notes = packet.Proband, []string{"Read the family's proband."}
	}
	if len(packet.Members) > 0 {
		if packet, err = chooseMember(text.name, packet.Members, request.Variants.Sample); err != nil {
			return api.Reading{}, err
		}
	}
	for i, f := range slices.Concat(packet.Features, packet.SchemaFeatures) {
		term := entry{names.KindTerm, names.Clean(cmp.Or(f.Type.ID, f.Type.Label))}
		if f.Excluded || f.Negated {
			term.kind = kindExcluded
		}
		if term.text == "" {
			return api.Reading{}, api.Errorf(api.BadInput, "%s: phenotypic feature %d has no type.id", text.name, i+1)
		}
		if err := patient.add(term); err != nil {
			return api.Reading{}, err
		}
	}
	return finishPatient(patient)
}

func finishPatient(patient *collector) (api.Reading, error) {
	switch {
	case len(patient.Terms) > 0:
	case len(patient.Excluded) > 0:
		return api.Reading{}, api.Errorf(api.BadInput, "%s has only excluded phenotypes; a ranking needs at least one that was observed", patient.name)
	default:
		return api.Reading{}, api.Errorf(api.BadInput, "%s is JSON, but no phenopacket with phenotypicFeatures", patient.name)
	}
	listed := len(patient.Excluded)
	patient.Excluded = slices.DeleteFunc(patient.Excluded, func(term string) bool { return patient.seen[entry{names.KindTerm, term}] })
	patient.Notes = append(patient.Notes, fmt.Sprintf("Read %s and %d excluded. Any diagnosis or gene in the phenopacket is not used.",
		count(len(patient.Terms), "observed phenotype"), len(patient.Excluded)))
	patient.Notes = noteCount(patient.Notes, listed-len(patient.Excluded), "phenotype", "Counted %s as observed though also listed as excluded.")
	return patient.finish()
}

func decodePhenopacket(text *lines) (*phenopacket, error) {
	if err := text.limit(MaxWholeBytes, MaxRows); err != nil {
		return nil, err
	}
	var content []byte
	number := 1
	for next := range text.all {
		// Blank lines are put back, so that an error names the right line.
		content = append(append(content, bytes.Repeat([]byte{'\n'}, next.number-number)...), next.text...)
		number = next.number
	}
	// An empty object takes 3 bytes here and over 100 when decoded.
	if mostObjects := 200_000; bytes.Count(content, []byte{','}) > 2*mostObjects {
		return nil, tooMany(text.name, 2*mostObjects, "values")
	}
	packet := &phenopacket{}
	var target any = packet
	if bytes.HasPrefix(bytes.TrimSpace(content), []byte{'['}) {
		target = &packet.Members
	}
	err := json.Unmarshal(content, target)
	lineAt := func(offset int64) int { return 1 + bytes.Count(content[:min(int(offset), len(content))], []byte{'\n'}) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, text.errorAt(lineAt(syntax.Offset), "this is not valid JSON (%v)", err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, text.errorAt(lineAt(mismatch.Offset), "a phenopacket's %s cannot be a JSON %s", mismatch.Field, mismatch.Value)
	}
	return packet, err
}

func chooseMember(name string, members []phenopacket, chosen string) (*phenopacket, error) {
	var ids []string
	for i := range members {
		if len(members) == 1 || chosen != "" && members[i].ID == chosen {
			return &members[i], nil
		}
		ids = append(ids, members[i].ID)
	}
	return nil, needsChoice(api.NeedsSample, name+" holds several patients", ids)
}
