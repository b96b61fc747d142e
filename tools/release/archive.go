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
