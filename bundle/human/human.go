// Package human embeds the human bundle that ships with Phenoweave. `make bundle` rebuilds it.
package human

import (
	"embed"
	"io/fs"
)

//go:embed data
var embedded embed.FS

// Files returns the bundle's folder: its manifest and parts.
func Files() fs.FS {
	// Sub fails only for an invalid path.
	files, _ := fs.Sub(embedded, "data")
	return files
}
