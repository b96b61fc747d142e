package engine

import (
	"context"
	"io"
	"slices"
	"strings"
	"sync"

	"phenoweave/core/api"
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
	h.list = slices.DeleteFunc(h.list, func(c *api.Callset) bool { return !slices.Contains(digests, c.Digest) && !slices.Contains(latest, c) })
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
func (e *Engine) AddCallset(ctx context.Context, callset api.Callset) (api.AddedVariants, error) {
	// The unpacking serves the first query too.
	set, err := variant.Unpack(&callset)
	if err != nil {
		return api.AddedVariants{}, err
	}
	e.variants.held.hold(&callset)
	_, err = e.variants.held.joined.Get(ctx, callset.Digest, func() (*variant.Callset, error) { return set, nil })
	return api.AddedVariants{Digest: callset.Digest}, err
}

// Callset returns one that the engine holds, or nil.
func (e *Engine) Callset(digest string) *api.Callset { return e.variants.held.find(digest) }

// callsetOf joins a family's files.
func (e *Engine) callsetOf(ctx context.Context, exome *api.Exome) (*variant.Callset, error) {
	var files []*api.Callset
	for _, digest := range exome.Files {
		file := withDigest(exome.Callsets, digest)
		if file == nil {
			file = e.Callset(digest)
		}
		files = append(files, file)
	}
	if len(files) == 0 || slices.Contains(files, nil) {
		return nil, api.Errorf(api.NeedsVariants, "this analysis uses a VCF, which a link does not carry: open the file again")
	}
	e.variants.held.keepFor(exome.Files)
	return e.variants.held.joined.Get(ctx, strings.Join(exome.Files, " "), func() (*variant.Callset, error) { return variant.Join(files) })
}
