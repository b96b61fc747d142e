package engine

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"sync"

	"phenoweave/core/api"
	"phenoweave/core/cases"
	"phenoweave/core/internal/lazy"
	"phenoweave/core/variant"
)

// heldCallsets are those that were added. The page adds one again when it has been let go. It is ready to use as it is.
type heldCallsets struct {
	mutex sync.Mutex
	// list has the latest last.
	list []*api.Callset
	// joined has the files of the last families as one, unpacked.
	joined lazy.Recent[*variant.Callset]
}

func (h *heldCallsets) hold(c *api.Callset) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.list = append(slices.DeleteFunc(h.list, func(held *api.Callset) bool { return held.Digest == c.Digest }), c)
	h.list = slices.Delete(h.list, 0, max(0, len(h.list)-variant.MostFiles))
}

func (h *heldCallsets) find(digest string) *api.Callset {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return withDigest(h.list, digest)
}

// keepFor lets go of all but some files and the latest few others, since each takes megabytes.
func (h *heldCallsets) keepFor(digests []string) {
	const mostOthers = 9
	h.mutex.Lock()
	defer h.mutex.Unlock()
	latest := slices.Clone(h.list[max(0, len(h.list)-mostOthers):])
	h.list = slices.DeleteFunc(h.list, func(c *api.Callset) bool {
		return !slices.Contains(digests, c.Digest) && !slices.Contains(latest, c)
	})
}

func withDigest(callsets []*api.Callset, digest string) *api.Callset {
	if at := slices.IndexFunc(callsets, func(c *api.Callset) bool { return c != nil && c.Digest == digest }); at >= 0 {
		return callsets[at]
	}
	return nil
}

// ReadCallset reads and annotates a decompressed VCF, and does not hold it.
func (e *Engine) ReadCallset(ctx context.Context, source variant.Source, text io.Reader) (*api.Callset, []string, error) {
	reference, err := e.variantReference(ctx)
	if err != nil {
		return nil, nil, err
	}
	return variant.ReadCallset(ctx, reference, source, text)
}

// ReadFamilies is ReadCallset for each family that choose lists, in one pass over a joint VCF.
func (e *Engine) ReadFamilies(
	ctx context.Context, source variant.Source, choose func(samples []string) ([][]string, error), text io.Reader,
) ([]*api.Callset, []string, error) {
	reference, err := e.variantReference(ctx)
	if err != nil {
		return nil, nil, err
	}
	return variant.ReadFamilies(ctx, reference, source, choose, text)
}

// AddCallset holds a callset under its digest, unless it is damaged.
func (e *Engine) AddCallset(_ context.Context, callset api.Callset) (api.AddedVariants, error) {
	if _, err := variant.Unpack(&callset); err != nil {
		return api.AddedVariants{}, err
	}
	e.base.variants.held.hold(&callset)
	return api.AddedVariants{Digest: callset.Digest}, nil
}

// AddFrequencies streams a sites VCF or a table once, and returns new callsets that have its frequencies. It does not hold them.
func (e *Engine) AddFrequencies(ctx context.Context, request api.FrequencyRequest, file io.Reader) (api.AddedFrequencies, error) {
	callsets, err := e.callsetsOf(request.Files, request.Callsets)
	if err != nil {
		return api.AddedFrequencies{}, err
	} else if file == nil {
		return api.AddedFrequencies{}, api.Errorf(api.BadInput, "frequencies need a file")
	}
	reference, err := e.variantReference(ctx)
	if err != nil {
		return api.AddedFrequencies{}, err
	}
	added, problems := variant.AddFrequencies(ctx, reference, [][]*api.Callset{callsets}, request.Name, file)
	return added[0], problems[0]
}

// AddFrequenciesToEach adds one file's to many cases that have VCFs, in one pass. Each is changed, or has a problem.
func (e *Engine) AddFrequenciesToEach(ctx context.Context, all []*api.Case, name string, file io.Reader) (notes [][]string, problems []error) {
	notes, problems = make([][]string, len(all)), make([]error, len(all))
	reference, err := e.variantReference(ctx)
	if err != nil {
		return notes, slices.Repeat([]error{err}, len(all))
	}
	callsets := make([][]*api.Callset, len(all))
	for i, c := range all {
		callsets[i], problems[i] = e.callsetsOf(c.Query.Exome.Files, c.Query.Exome.Callsets)
	}
	added, refusals := variant.AddFrequencies(ctx, reference, callsets, name, file)
	for i, c := range all {
		if problems[i] = cmp.Or(problems[i], refusals[i]); problems[i] == nil {
			notes[i] = added[i].Notes
			*c, problems[i] = cases.WithCallsets(*c, added[i].Callsets)
		}
	}
	return notes, problems
}

// Callset returns one that the engine holds, or nil.
func (e *Engine) Callset(digest string) *api.Callset { return e.base.variants.held.find(digest) }

// callsetsOf finds some files among those that a caller brought, or else among those that are held.
func (e *Engine) callsetsOf(digests []string, brought []*api.Callset) (callsets []*api.Callset, err error) {
	for _, digest := range digests {
		callsets = append(callsets, cmp.Or(withDigest(brought, digest), e.Callset(digest)))
	}
	if len(callsets) == 0 || slices.Contains(callsets, nil) {
		return nil, api.Errorf(api.NeedsVariants, "this analysis uses a VCF, which a link does not carry: open the file again")
	}
	return callsets, nil
}

// callsetOf joins a family's files, with the other families counted as a saved case has them, and adds the bundle's frequencies.
func (e *Engine) callsetOf(ctx context.Context, exome *api.Exome) (*variant.Callset, *variant.Reference, error) {
	files, err := e.callsetsOf(exome.Files, exome.Callsets)
	if err != nil {
		return nil, nil, err
	}
	reference, err := e.variantReference(ctx)
	if err != nil {
		return nil, nil, err
	}
	e.base.variants.held.keepFor(exome.Files)
	family := []string{exome.Sample}
	for _, person := range exome.Family {
		family = append(family, person.ID, person.Father, person.Mother)
	}
	set, err := e.base.variants.held.joined.Get(ctx, fmt.Sprintf("%q %q %v", exome.Files, family, exome.Others), func() (*variant.Callset, error) {
		for i, file := range files {
			if others := exome.Others[file.Digest]; others != nil {
				if files[i], err = variant.Keep(file, family, others...); err != nil {
					return nil, err
				}
			}
		}
		joined, err := variant.Join(files)
		if err != nil {
			return nil, err
		}
		return variant.WithBundleFrequencies(ctx, reference, joined)
	})
	return set, reference, err
}
