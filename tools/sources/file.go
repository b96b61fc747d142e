// Package sources streams public data files in their publishers' own formats. Readers keep only
// human rows, and their errors name the file and line.
package sources

import (
	"cmp"
	"context"
	"io"
	"math"
	"os"
	"path/filepath"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
)

// File is a stream of text, with the name that errors call it by.
type File struct {
	Name string
	io.Reader
}

// Read opens a file and hands its bytes to read, reporting progress as they are consumed.
func Read(ctx context.Context, path string, read func(File) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	err = read(File{Name: path, Reader: Metered(ctx, "Reading "+filepath.Base(path), file, info.Size())})
	// To a reader, a cancel looks like a file that is cut short.
	return cmp.Or(ctx.Err(), err)
}

// Metered reports r's progress in kilobytes, and fails once ctx is cancelled. Size may be unknown: 0 or less.
func Metered(ctx context.Context, stage string, r io.Reader, size int64) io.Reader {
	return &meter{reader: r, report: func(done int64) error {
		return api.Report(ctx, stage, int(done>>10), int(max(size, 0)>>10))
	}}
}

type meter struct {
	reader io.Reader
	done   int64
	report func(done int64) error
}

func (m *meter) Read(buffer []byte) (int, error) {
	if err := m.report(m.done); err != nil {
		return 0, err
	}
	n, err := m.reader.Read(buffer)
	m.done += int64(n)
	return n, err
}

// lines visits each line that is not blank, and says where an error is.
func (f File) lines(visit func(line string) error) error {
	text, err := lines.Open(context.Background(), f.Name, f.Reader)
	if err != nil {
		return err
	}
	// NCBI's files hold every species, and are larger than any that users may open.
	if err := text.Limit(lines.Limits{Bytes: math.MaxInt, Lines: math.MaxInt}); err != nil {
		return err
	}
	if len(text.Head()) == 0 && text.Err() == nil {
		return api.Errorf(api.BadInput, "%s is empty", f.Name)
	}
	for line := range text.All {
		if err := visit(line.Text); err != nil {
			return cmp.Or(text.Err(), text.ErrorAt(line.Number, "%v", err))
		}
	}
	return text.Err()
}
