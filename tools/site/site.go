// Package site joins the page's built assets with a bundle, as a static site or as one HTML file.
package site

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
)

//go:embed all:assets
var embedded embed.FS

// Assets gives what web/build wrote before this program was compiled.
func Assets() fs.FS {
	// Sub fails only for an invalid path.
	assets, _ := fs.Sub(embedded, "assets")
	return assets
}

// Files are a site's contents, by their paths from its folder.
type Files map[string][]byte

const (
	pageFile    = "index.html"
	releaseFile = "release.json"
	workerFile  = "service-worker.js"
	elementFile = "phenoweave.js"
	licenceFile = "licences.txt"
	typesFile   = "phenoweave.d.ts"
)

var errNoAssets = errors.New("this command was compiled without the page: build it with `make build` or `make install`")

// Build makes the static site for the bundle in data.
func Build(ctx context.Context, assets, data fs.FS) (Files, error) {
	built, err := readAssets(assets)
	if err != nil {
		return nil, err
	}
	r, err := newRelease(ctx, siteEdition, built, data)
	if err != nil {
		return nil, err
	}
	for path, contents := range built.matching("app/*") {
		if path != r.Engine {
			r.add(path, contents, neededOffline)
		}
	}
	description, err := r.seal(built)
	if err != nil {
		return nil, err
	}
	files := maps.Clone(r.contents)
	files[pageFile] = sitePage(built, description)
	files[releaseFile] = description
	files[workerFile] = bind(built[workerFile], description)
	files[elementFile] = bind(built["element.js"], description)
	files[licenceFile] = built[licenceFile]
	files[typesFile] = built[typesFile]
	return files, nil
}

// bind gives a script the RELEASE that it declares, and leaves the global scope alone.
func bind(script, release []byte) []byte {
	return fmt.Appendf(nil, "((RELEASE)=>{%s})(%s);\n", script, release)
}
