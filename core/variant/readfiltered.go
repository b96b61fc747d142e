package variant

import (
	"cmp"
	"context"
	"io"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

// Request says which file is read, and how.
type Request struct {
	Name, Assembly string
	api.VariantFilter
}

// Result is what the filters left of a file.
type Result struct {
	VCF *api.VCF
	// Exome filters the file again.
	Exome api.Exome
	// Genes are the keys of VCF.Variants that the catalog has.
	Genes []string
	Notes []string
}

// Read reads and filters in one call.
func Read(ctx context.Context, reference *Reference, request Request, text io.Reader) (Result, error) {
	exome := api.Exome{Family: request.Family, Filter: api.VariantFilter{Skip: request.Skip}}
	choose := func(samples []string) ([]string, error) {
		p, err := newPedigree(request.Family)
		if err != nil || len(samples) == 0 {
			exome.Sample = request.Sample
			return nil, err
		}
		if len(request.Family) > 0 && !slices.ContainsFunc(samples, p.has) {
			return nil, api.Errorf(api.BadInput, "the pedigree lists none of the samples of %s, which are %s: its ids must be the same", request.Name, wording.Examples(samples))
		}
		if exome.Sample = cmp.Or(request.Sample, p.proband(samples)); exome.Sample == "" && len(samples) > 1 {
			return nil, wording.Ask(api.NeedsSample, request.Name+" has several samples", samples)
		}
		if exome.Sample = cmp.Or(exome.Sample, samples[0]); !slices.Contains(samples, exome.Sample) {
			return []string{exome.Sample}, nil
		}
		if len(samples) > MostSamples {
			samples = slices.DeleteFunc(samples, func(id string) bool { return p.kinship(exome.Sample, id) == 0 })
		}
		for _, id := range samples {
			if len(request.Family) == 0 && id != exome.Sample {
				exome.Family = append(exome.Family, api.Person{ID: id, Mother: exome.Sample})
			}
		}
		return samples, nil
	}
	source := Source{Name: request.Name, Assembly: request.Assembly, Choose: choose, Pedigree: request.Family, Filter: exome.Filter}
	callset, notes, err := ReadCallset(ctx, reference, source, text)
	if err != nil {
		return Result{}, err
	}
	set, err := Unpack(callset)
	if err != nil {
		return Result{}, err
	}
	v, err := Filter(ctx, reference, set, &exome)
	if err != nil {
		return Result{}, err
	}
	exome.Files, exome.Callsets = []string{callset.Digest}, []*api.Callset{callset}
	v.Digest = digestOf([]byte(callset.Digest + exome.Sample + wording.Examples(request.Skip)))
	result := Result{VCF: v, Exome: exome, Notes: slices.Concat(v.Notes, notes)}
	for gene := range v.Variants {
		if len(reference.names.GenesNamed(gene)) == 1 {
			result.Genes = append(result.Genes, gene)
		}
	}
	slices.Sort(result.Genes)
	return result, nil
}
