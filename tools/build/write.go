package build

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"phenoweave/bundle"
	"phenoweave/core/api"
	"phenoweave/core/dataset"
	"phenoweave/tools/sources"
)

// Write puts a bundle in dir. Parts are named by their contents and the manifest is replaced last,
// in one step, so a failure at any point leaves an earlier bundle whole.
func Write(dir string, contents *dataset.Contents) error {
	earlier, err := earlierParts(dir)
	if err != nil {
		return err
	}
	files, err := bundle.Encode(contents)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	save := func(name string) error {
		return sources.Replace(filepath.Join(dir, name), func(w io.Writer) error {
			_, err := w.Write(files[name])
			return err
		})
	}
	for name := range files {
		if name != bundle.ManifestFile {
			if err := save(name); err != nil {
				return err
			}
		}
	}
	if err := save(bundle.ManifestFile); err != nil {
		return err
	}
	for _, name := range earlier {
		if files[name] == nil {
			// The new bundle is whole whether or not an old part lingers.
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
	return nil
}

// CheckDestination fails if Write would refuse dir, so that a long job can stop before it starts.
func CheckDestination(dir string) error {
	_, err := earlierParts(dir)
	return err
}

// earlierParts lists the files of the bundle in dir. Many programs write a manifest.json, and
// another's is never replaced.
func earlierParts(dir string) ([]string, error) {
	if dir == "" {
		return nil, api.Errorf(api.BadInput, "name a folder for the bundle with --out")
	}
	path := filepath.Join(dir, bundle.ManifestFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var manifest struct {
		Format int
		Parts  map[string]bundle.Part
	}
	if err := json.Unmarshal(text, &manifest); err != nil || manifest.Format == 0 || manifest.Parts == nil {
		return nil, api.Errorf(api.BadInput, "%s is not a bundle's manifest: remove it, or choose another folder", path)
	}
	var names []string
	for _, part := range manifest.Parts {
		if part.File == filepath.Base(part.File) && strings.HasSuffix(part.File, ".zst") {
			names = append(names, part.File)
		}
	}
	return names, nil
}
