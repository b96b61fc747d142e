package lines_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/internal/saved"
)

func readAll(t *testing.T, file string) (all []lines.Line, err error) {
	t.Helper()
	text, err := lines.Open(t.Context(), "file", iotest.HalfReader(strings.NewReader(file)))
	if err != nil {
		return nil, err
	}
	return slices.Collect(text.All), text.Err()
}

func TestSavedFormsHaveTheSameLines(t *testing.T) {
	for _, file := range saved.Forms("Sjögren\nsecond\n") {
		if all, err := readAll(t, file); err != nil || len(all) != 2 || all[0].Text != "Sjögren" || all[1].Text != "second" {
			t.Errorf("%q has the lines %v, and error %v", file, all, err)
		}
	}
}

func TestFailingDiskIsNoDamageToTheFile(t *testing.T) {
	for _, start := range []string{"", "line\n", saved.Gzipped("line\n")[:15]} {
		stream, err := lines.Unpack(t.Context(), "file", io.MultiReader(strings.NewReader(start), iotest.ErrReader(errors.New("it has moved"))))
		if err == nil {
			_, err = io.ReadAll(stream)
		}
		saved.CheckError(t, err, api.BadInput, "file: it has moved")
	}
}

func TestBGZFNeedsItsEndMarker(t *testing.T) {
	const end = "\x1f\x8b\x08\x04\x00\x00\x00\x00\x00\xff\x06\x00BC\x02\x00\x1b\x00\x03\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	plain := saved.Gzipped("line\n")
	// BGZF is gzip whose header also has the size of the block, less one.
	block := end[:16] + string([]byte{byte(len(plain) + 7), 0}) + plain[10:]
	if all, err := readAll(t, block+block+end); err != nil || len(all) != 2 {
		t.Errorf("got %v, %v", all, err)
	}
	_, err := readAll(t, block+block)
	saved.CheckError(t, err, api.BadInput, "cut short")
}
