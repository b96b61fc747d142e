package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// Write puts the site into dir. It replaces an earlier Phenoweave site there, and no other file.
func (f Files) Write(dir string) error {
	earlier := readRelease(dir)
	if path := f.findForeign(dir, earlier); path != "" {
		return fmt.Errorf("%s exists and is not part of a Phenoweave site: choose another folder", filepath.Join(dir, path))
	}
	// The release marks the folder as ours from the start, and the page changes only once its files are there.
	order := map[string]int{releaseFile: -1, dataFolder + "manifest.json": 1, elementFile: 2, pageFile: 2, workerFile: 3}
	for _, path := range slices.SortedFunc(maps.Keys(f), func(a, b string) int { return cmp.Compare(order[a], order[b]) }) {
		if err := WriteFile(filepath.Join(dir, path), f[path]); err != nil {
			return err
		}
	}
	for path := range earlier.Files {
		if _, current := f[path]; current || !filepath.IsLocal(path) {
			continue
		}
		if err := os.Remove(filepath.Join(dir, path)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// findForeign gives a file in dir that is someone else's and that writing would replace.
func (f Files) findForeign(dir string, earlier release) string {
	if page, err := os.ReadFile(filepath.Join(dir, pageFile)); err == nil && !bytes.Contains(page, []byte("phenoweave-release")) {
		return pageFile
	}
	if earlier.ID != "" {
		return ""
	}
	for _, path := range slices.Sorted(maps.Keys(f)) {
		if _, err := os.Lstat(filepath.Join(dir, path)); err == nil {
			return path
		}
	}
	return ""
}

// readRelease gives an empty release for a folder that holds no site of ours.
func readRelease(dir string) release {
	var found release
	text, err := os.ReadFile(filepath.Join(dir, releaseFile))
	if err != nil || json.Unmarshal(text, &found) != nil || found.Edition != siteEdition {
		return release{}
	}
	return found
}

// WriteFile makes the file's folder, and leaves the file either whole or as it was.
func WriteFile(path string, contents []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is a folder or a device: name a file to write", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	partial := fmt.Sprintf("%s.partial-%d", path, os.Getpid())
	defer os.Remove(partial)
	if err := os.WriteFile(partial, contents, 0o644); err != nil {
		return err
	}
	return os.Rename(partial, path)
}
