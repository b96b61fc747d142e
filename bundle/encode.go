package bundle

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/core/sparse"
)

// Encode returns a bundle's files by name. The same contents always give the same bytes.
// It fills in the counts and digest of Info, and refuses contents that could not be read back.
func Encode(contents *dataset.Contents) (map[string][]byte, error) {
	matrices := []*sparse.Matrix{contents.GeneNetwork, contents.DiseaseNetwork}
	for _, layer := range contents.Layers {
		matrices = append(matrices, layer.Nearest)
	}
	if paper, err := dataset.PaperNetwork.Load(context.Background(), contents.Source()); err == nil {
		matrices = append(matrices, paper)
	}
	if slices.ContainsFunc(matrices, isAsymmetric) {
		return nil, errors.New("a bundle's networks and layers must be symmetric")
	}
	files, err := assemble(describe(contents), encodeParts(contents))
	if err != nil {
		return nil, err
	}
	written, err := Open(context.Background(), FromFiles(files))
	if err == nil {
		_, err = ReadAll(context.Background(), written)
	}
	if err != nil {
		return nil, fmt.Errorf("these data do not make a valid bundle: %w", err)
	}
	return files, nil
}

func isAsymmetric(m *sparse.Matrix) bool {
	t := m.Transpose()
	return !slices.Equal(m.Start, t.Start) || !slices.Equal(m.Cols, t.Cols) || !slices.Equal(m.Values, t.Values)
}

func describe(contents *dataset.Contents) api.BundleInfo {
	info, c := contents.Info, contents.Catalog
	info.Digest, info.Assembly = "", c.Assembly
	info.Genes, info.Diseases, info.Terms, info.Links = len(c.Genes), len(c.Diseases), len(c.Terms), len(c.Links)
	info.Network.Genes, info.Network.Edges = contents.GeneNetwork.Counts()
	info.Columns = nil
	for _, column := range c.Columns {
		info.Columns = append(info.Columns, api.ColumnInfo{Name: column.Name, Label: column.Label, Source: column.Source, Late: column.Late})
	}
	// Lists are never null in the manifest.
	info.Layers, info.Sources = append([]api.LayerInfo{}, info.Layers...), append([]api.Source{}, info.Sources...)
	for i := range info.Layers {
		if layer := contents.Layers[info.Layers[i].Name]; layer != nil {
			info.Layers[i].Genes, info.Layers[i].Edges = layer.Nearest.Counts()
		}
	}
	return info
}

func encodeParts(contents *dataset.Contents) map[string]*writer {
	parts := map[string]*writer{}
	start := func(name string) *writer {
		parts[name] = newWriter(name)
		return parts[name]
	}
	encodeBrief(start(CatalogPart), contents.Catalog)
	encodeRest(start(RestPart), contents.Catalog)
	encodeMatrix(start(GeneNetworkPart), contents.GeneNetwork)
	encodeMatrix(start(DiseaseNetworkPart), contents.DiseaseNetwork)
	if hasMechanisms(contents.Catalog) {
		encodeMechanisms(start(MechanismsPart), contents.Catalog)
	}
	if contents.Support != nil {
		encodeSupport(start(SupportPart), contents.Support)
	}
	if contents.Evidence != nil {
		encodeEvidence(start(EvidencePart), contents.Evidence)
	}
	for _, info := range contents.Info.Layers {
		if layer := contents.Layers[info.Name]; layer != nil {
			encodeLayer(start(LayerPart(info.Name)), layer)
		}
	}
	for name, part := range contents.Parts {
		codecs[name].encode(start(name), part)
	}
	return parts
}

// assemble compresses the parts and writes the manifest.
func assemble(info api.BundleInfo, parts map[string]*writer) (map[string][]byte, error) {
	packer, err := newPacker()
	if err != nil {
		return nil, err
	}
	manifest := Manifest{Format: Format, Info: info, Parts: map[string]Part{}}
	files := map[string][]byte{}
	for name, w := range parts {
		part, data := packer.pack(w.columns)
		manifest.Parts[name], files[part.File] = part, data
	}
	unsealed, err := json.Marshal(manifest)
	if err != nil {
		return nil, err
	}
	manifest.Info.Digest = checksum(unsealed)[:nameDigits]
	files[ManifestFile], err = seal(manifest)
	return files, err
}

// seal returns the manifest's text, with the checksum of its info.
func seal(manifest Manifest) ([]byte, error) {
	text, err := json.Marshal(manifest)
	if err != nil {
		return nil, err
	}
	if manifest.InfoSHA256, err = infoChecksum(text); err != nil {
		return nil, err
	}
	text, err = json.MarshalIndent(manifest, "", "  ")
	return append(text, '\n'), err
}
