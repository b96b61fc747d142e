package site

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"

	"phenoweave/bundle"
	"phenoweave/core/dataset"
)

type edition string

const (
	siteEdition   edition = "site"
	singleEdition edition = "single"
	smallEdition  edition = "small"
)

// need says when the page wants a file.
type need string

const (
	neededFirst    need = "first"
	neededOffline  need = "offline"
	neededOnDemand need = "demand"
)

// firstParts are in the order in which a first ranking uses them.
var firstParts = []string{bundle.CatalogPart, bundle.TraitsPart, bundle.DiseaseNetworkPart, bundle.GeneNetworkPart, "regression"}

// offlineParts are what most visits go on to use. With firstParts, they are all that the small file has.
var offlineParts = []string{
	bundle.RestPart, "mechanisms", bundle.SupportPart, string(dataset.Tissues), string(dataset.Mouse), string(dataset.ClinVar),
}

func needOf(part string) need {
	switch {
	case slices.Contains(firstParts, part):
		return neededFirst
	case slices.Contains(offlineParts, part):
		return neededOffline
	}
	return neededOnDemand
}

const dataFolder = "data/"

// release ties a page to its own files. web/src/files/release.ts reads it.
type release struct {
	ID      string  `json:"id"`
	Edition edition `json:"edition"`
	Bundle  string  `json:"bundle"`
	// Engine is the one to start with, which on a site is the light one.
	Engine      string                 `json:"engine"`
	WholeEngine string                 `json:"wholeEngine"`
	Files       map[string]releaseItem `json:"files"`
	// First has the paths that a first ranking waits for, in the order of their use.
	First []string `json:"first"`

	contents Files
}

type releaseItem struct {
	Size   int    `json:"size"`
	SHA256 string `json:"sha256"`
	Need   need   `json:"need"`
}

// newRelease gathers the engine and the parts of the bundle that an edition carries.
func newRelease(ctx context.Context, kind edition, built Files, data fs.FS) (*release, error) {
	read := bundle.FromFS(data)
	opened, err := bundle.Open(ctx, read)
	if err != nil {
		return nil, err
	}
	r := &release{
		Edition: kind, Bundle: opened.Info().Digest, Engine: built.find(wholePattern), WholeEngine: built.find(wholePattern),
		Files: map[string]releaseItem{}, contents: Files{},
	}
	if kind == siteEdition {
		r.Engine = built.find(lightPattern)
	}
	r.add(r.Engine, built[r.Engine], neededFirst)

	kept := map[string]bundle.Part{}
	for name, part := range opened.Manifest().Parts {
		when := needOf(name)
		if when == neededOnDemand && kind == smallEdition {
			continue
		}
		contents, err := read(ctx, part.File)
		if err != nil {
			return nil, fmt.Errorf("could not read the bundle's %s part: %w", name, err)
		}
		if r.add(dataFolder+part.File, contents, when).SHA256 != part.SHA256 {
			return nil, fmt.Errorf("the bundle's %s part (%s) is damaged: its checksum does not match", name, part.File)
		}
		kept[name] = part
	}
	r.First = []string{dataFolder + bundle.ManifestFile, r.Engine}
	for _, name := range firstParts {
		if part, has := kept[name]; has {
			r.First = append(r.First, dataFolder+part.File)
		}
	}
	manifest, err := read(ctx, bundle.ManifestFile)
	if err == nil && kind == smallEdition {
		manifest, err = replaceParts(manifest, kept)
	}
	r.add(dataFolder+bundle.ManifestFile, manifest, neededFirst)
	return r, err
}

// replaceParts leaves the rest of a manifest as it was written, which its checksum covers.
func replaceParts(manifest []byte, parts map[string]bundle.Part) ([]byte, error) {
	var fields map[string]json.RawMessage
	err := json.Unmarshal(manifest, &fields)
	if err != nil {
		return nil, err
	}
	if fields["parts"], err = json.Marshal(parts); err != nil {
		return nil, err
	}
	return json.Marshal(fields)
}

func (r *release) add(path string, contents []byte, when need) releaseItem {
	sum := sha256.Sum256(contents)
	r.Files[path] = releaseItem{Size: len(contents), SHA256: hex.EncodeToString(sum[:]), Need: when}
	r.contents[path] = contents
	return r.Files[path]
}

// seal names the release by all that it is made of, and describes it in JSON.
func (r *release) seal(built Files) ([]byte, error) {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode([]any{r, pageTemplate, built["boot.js"], built[workerFile]}); err != nil {
		return nil, err
	}
	r.ID = hex.EncodeToString(hash.Sum(nil)[:8])
	return json.Marshal(r)
}
