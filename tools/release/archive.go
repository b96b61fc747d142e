package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/gzip"
)

// pack writes an archive into dist that unpacks to one folder of the same name, which fill fills.
func pack(dist, name, extension string, fill func(folder string) error) error {
	staging, err := os.MkdirTemp("", "phenoweave-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	folder := filepath.Join(staging, name)
	if err := os.Mkdir(folder, 0o755); err != nil {
		return err
	}
	if err := fill(folder); err != nil {
		return err
	}
	return archive(filepath.Join(dist, name+extension), os.DirFS(staging))
}

// archive writes a .zip or a .tar.gz, as the path says.
func archive(path string, files fs.FS) error {
	var packed bytes.Buffer
	var err error
	if filepath.Ext(path) == ".zip" {
		writer := zip.NewWriter(&packed)
		err = errors.Join(writer.AddFS(files), writer.Close())
	} else {
		compressor := gzip.NewWriter(&packed)
		writer := tar.NewWriter(compressor)
		err = errors.Join(writer.AddFS(files), writer.Close(), compressor.Close())
	}
	if err != nil {
		return err
	}
	return os.WriteFile(path, packed.Bytes(), 0o644)
}
