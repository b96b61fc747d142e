package cases

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/variant"
)

// earlierFile is a saved analysis of version 1 or 2. It has one VCF, already filtered, as the source of its candidates.
type earlierFile struct {
	api.Analysis
	Query  json.RawMessage `json:"query"`
	Family []api.Person    `json:"family"`
	Source *struct {
		api.PanelSource
		VCF json.RawMessage `json:"vcf"`
	} `json:"source"`
}

type earlierQuery struct {
	api.Query
	Exome struct {
		Digest, Sex, Inheritance string
		Family                   []api.Person
	} `json:"exome"`
}

func migrate(text []byte) (api.Analysis, error) {
	var file earlierFile
	var query earlierQuery
	if err := json.Unmarshal(text, &file); err != nil {
		return api.Analysis{}, err
	}
	if file.Query == nil {
		return api.Analysis{}, errors.New("it has no query")
	}
	if err := decodeStrictly(file.Query, &query); err != nil {
		return api.Analysis{}, err
	}
	c := &file.Case
	c.Query, c.People, c.Inheritance = query.Query, file.Family, query.Exome.Inheritance
	c.Query.Sex = cmp.Or(query.Exome.Sex, query.Sex)
	if query.Exome.Digest != "" {
		c.People = query.Exome.Family
	}
	if file.Source == nil {
		return file.Analysis, nil
	}
	c.Source = &file.Source.PanelSource
	if file.Source.VCF == nil {
		return file.Analysis, nil
	}
	err := migrateVCF(c, file.Source.VCF)
	return file.Analysis, err
}

func migrateVCF(c *api.Case, filtered json.RawMessage) error {
	callset, exome, err := variant.Upgrade(filtered)
	if err != nil {
		return err
	}
	var earlier struct {
		Samples  []string
		Variants map[string]json.RawMessage
	}
	if err := json.Unmarshal(filtered, &earlier); err != nil {
		return err
	}
	source := c.Source
	c.Patient, c.Filter = exome.Sample, exome.Filter
	c.Files = []api.VariantFile{{
		Name: cmp.Or(callset.Name, source.Name, "the VCF"), Digest: callset.Digest, Callset: callset,
		Samples: without(slices.Concat(earlier.Samples, callset.Samples), nil), Called: callset.Samples, Notes: source.Notes,
	}}
	// The candidates were the VCF's own genes, unless a note said otherwise.
	hasNoVariant := func(gene string) bool { return earlier.Variants[gene] == nil }
	if !slices.Contains(source.Notes, panelNote) && !slices.ContainsFunc(c.Query.Candidates, hasNoVariant) {
		c.Query.Candidates = nil
	}
	c.Source = nil
	return nil
}
