package variant

import (
	"encoding/json"
	"errors"

	"phenoweave/core/api"
)

// MostSamples bounds the samples whose calls a callset keeps.
const MostSamples = 16

// ErrNotReady stands in until callsets can be read.
var ErrNotReady = errors.New("callsets cannot be read yet")

// Keep returns a callset with nothing in it of anyone but the given samples.
func Keep(c *api.Callset, samples []string) (*api.Callset, error) { return nil, ErrNotReady }

// Upgrade makes a callset of the filtered variants that saved analyses of versions 1 and 2 hold.
// The exome has its digest, and the patient and filter with which it ranks as it did.
func Upgrade(vcf json.RawMessage) (*api.Callset, api.Exome, error) {
	return nil, api.Exome{}, ErrNotReady
}

// Source says which VCF is read, and whose calls are kept.
type Source struct {
	// Name is what messages call the file.
	Name string
	// Assembly counts only where the header does not say.
	Assembly string
	// Choose gets the header's samples, and returns those to keep: MostSamples at most. Its error ends the reading.
	Choose func(samples []string) ([]string, error)
	// Pedigree tells which of the other samples are unrelated, and which are patients. They are only counted.
	Pedigree []api.Person
	// Filter matters only to a genome, whose mild variants are kept in brief unless it skips the impact step.
	Filter api.VariantFilter
}
