package site

import (
	"io/fs"
	"path"
)

func readAssets(assets fs.FS) (Files, error) {
	built := Files{}
	err := fs.WalkDir(assets, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			built[name], err = fs.ReadFile(assets, name)
		}
		return err
	})
	if err == nil && built.find(wholePattern) == "" {
		err = errNoAssets
	}
	return built, err
}

// The assets whose names hold their hashes.
const (
	lightPattern  = "app/engine-light-*.bin"
	wholePattern  = "app/engine-whole-*.bin"
	scriptPattern = "app/main-*.js"
	stylePattern  = "app/main-*.css"
	sharedPattern = "app/lazy-chunk-*.js"
)

func (f Files) matching(pattern string) Files {
	found := Files{}
	for name, contents := range f {
		if matches, _ := path.Match(pattern, name); matches {
			found[name] = contents
		}
	}
	return found
}

// find gives the path of the one file that matches.
func (f Files) find(pattern string) string {
	for name := range f.matching(pattern) {
		return name
	}
	return ""
}
