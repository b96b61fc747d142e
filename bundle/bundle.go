package bundle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/catalog"
	"phenoweave/core/dataset"
	"phenoweave/core/sparse"
)

// Loader returns the bytes of ManifestFile or of a part's file. An *api.Error from it keeps its
// code; any other failure counts as api.Damaged.
type Loader func(ctx context.Context, file string) ([]byte, error)

// FromFiles is the Loader of files held in memory, as Encode returns them.
func FromFiles(files map[string][]byte) Loader {
	return func(_ context.Context, file string) ([]byte, error) {
		data, found := files[file]
		if !found {
			return nil, errors.New("the file is missing")
		}
		return data, nil
	}
}

// FromFS is the Loader of a folder.
func FromFS(files fs.FS) Loader {
	return func(_ context.Context, file string) ([]byte, error) { return fs.ReadFile(files, file) }
}

// Bundle is a dataset.Source that loads and checks a part each time it is asked for.
// It is safe for concurrent use if its Loader is.
type Bundle struct {
	manifest Manifest
	load     Loader
}

// Open reads the manifest, and nothing else.
func Open(ctx context.Context, load Loader) (*Bundle, error) {
	data, err := load(ctx, ManifestFile)
	if err != nil {
		return nil, loadFailure(ctx, ManifestFile, err)
	}
	manifest, err := parseManifest(data)
	if err != nil {
		return nil, err
	}
	return &Bundle{manifest: manifest, load: load}, nil
}

// Manifest returns the manifest, which the caller must not change.
func (b *Bundle) Manifest() Manifest { return b.manifest }

// Info describes the contents.
func (b *Bundle) Info() api.BundleInfo { return b.manifest.Info }

// Catalog loads the whole catalog.
func (b *Bundle) Catalog(ctx context.Context) (*catalog.Catalog, error) {
	brief, err := b.BriefCatalog(ctx)
	if err != nil {
		return nil, err
	}
	return b.CompleteCatalog(ctx, brief)
}

// BriefCatalog loads what a first ranking needs of the catalog. In format 1 that is all of it.
func (b *Bundle) BriefCatalog(ctx context.Context) (*catalog.Catalog, error) {
	decode := decodeBrief
	if b.manifest.Format == 1 {
		decode = decodeFormat1
	}
	c, err := readPart(ctx, b, CatalogPart, decode)
	if err != nil {
		return nil, err
	}
	if b.manifest.Format == 1 {
		if c.Columns, err = readPart(ctx, b, TraitsPart, decodeTraits); isFault(err) {
			return nil, err
		}
	}
	return c, nil
}

// CompleteCatalog adds the rest to a copy of the brief catalog.
func (b *Bundle) CompleteCatalog(ctx context.Context, brief *catalog.Catalog) (*catalog.Catalog, error) {
	if b.manifest.Format == 1 {
		return brief, nil
	}
	c, err := readPart(ctx, b, RestPart, func(r *reader, info api.BundleInfo) *catalog.Catalog { return decodeRest(r, info, brief) })
	if err != nil {
		return nil, err
	}
	return c, b.addMechanisms(ctx, c)
}

// GeneNetwork loads the network that rankings use by default.
func (b *Bundle) GeneNetwork(ctx context.Context) (*sparse.Matrix, error) {
	return readPart(ctx, b, GeneNetworkPart, decodeGeneNetwork)
}

// DiseaseNetwork loads the phenotype network.
func (b *Bundle) DiseaseNetwork(ctx context.Context) (*sparse.Matrix, error) {
	return readPart(ctx, b, DiseaseNetworkPart, decodeDiseaseNetwork)
}

// Support loads the layers behind each edge of the gene network.
func (b *Bundle) Support(ctx context.Context) ([]dataset.Support, error) {
	return readPart(ctx, b, SupportPart, decodeSupport)
}

// Layer loads one similarity layer.
func (b *Bundle) Layer(ctx context.Context, name string) (*dataset.Layer, error) {
	if !slices.ContainsFunc(b.Info().Layers, func(layer api.LayerInfo) bool { return layer.Name == name }) {
		return nil, notIncluded(LayerPart(name))
	}
	return readPart(ctx, b, LayerPart(name), decodeLayer)
}

// Evidence loads what the layers were computed from.
func (b *Bundle) Evidence(ctx context.Context) (*dataset.Evidence, error) {
	return readPart(ctx, b, EvidencePart, decodeEvidence)
}

func readPart[T any](ctx context.Context, b *Bundle, name string, decode func(*reader, api.BundleInfo) T) (T, error) {
	var none T
	part, listed := b.manifest.Parts[name]
	if !listed {
		return none, notIncluded(name)
	}
	what := fmt.Sprintf("%s part (%s)", name, part.File)
	data, err := b.load(ctx, part.File)
	if err != nil {
		return none, loadFailure(ctx, what, err)
	}
	payload, err := unpack(part, data)
	if err != nil {
		return none, damaged(what, err)
	}
	r := newReader(name, payload)
	value := decode(r, b.Info())
	if err := r.finish(); err != nil {
		return none, damaged(what, err)
	}
	return value, nil
}

func notIncluded(part string) error {
	return api.Errorf(api.NotIncluded, "this bundle was made without its %s part", part)
}

func loadFailure(ctx context.Context, what string, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	code := api.Damaged
	if known, ok := errors.AsType[*api.Error](err); ok {
		code = known.Code
	}
	return api.Errorf(code, "could not load the bundle's %s: %v", what, err)
}

// ReadAll loads everything that a source has.
func ReadAll(ctx context.Context, source dataset.Source) (*dataset.Contents, error) {
	contents := &dataset.Contents{Info: source.Info(), Layers: map[string]*dataset.Layer{}}
	var err error
	if contents.Catalog, err = source.Catalog(ctx); err != nil {
		return nil, err
	}
	if contents.GeneNetwork, err = source.GeneNetwork(ctx); err != nil {
		return nil, err
	}
	if contents.DiseaseNetwork, err = source.DiseaseNetwork(ctx); err != nil {
		return nil, err
	}
	if contents.Support, err = source.Support(ctx); isFault(err) {
		return nil, err
	}
	if contents.Evidence, err = source.Evidence(ctx); isFault(err) {
		return nil, err
	}
	for _, info := range contents.Info.Layers {
		layer, err := source.Layer(ctx, info.Name)
		if isFault(err) {
			return nil, err
		}
		if err == nil {
			contents.Layers[info.Name] = layer
		}
	}
	for name := range codecs {
		part, err := source.Part(ctx, name)
		if isFault(err) {
			return nil, err
		}
		if err == nil {
			dataset.Part[any](name).Put(contents, part)
		}
	}
	return contents, nil
}

// isFault tells a failure from an optional part's absence.
func isFault(err error) bool { return err != nil && api.AsError(err).Code != api.NotIncluded }
