package lines

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"

	"phenoweave/core/format/bgzf"
)

const (
	bufferBytes = 1 << 16
	gzipMagic   = "\x1f\x8b"
)

// storedFile is a file before decompression.
type storedFile struct {
	file io.Reader
	// size is 0 when it is not known.
	size, count int
	// failure is that of the disk or the browser, and says nothing against the contents.
	failure error
}

func newStoredFile(file io.Reader) *storedFile {
	stored := &storedFile{file: file}
	if sized, ok := file.(interface{ Size() int64 }); ok {
		stored.size = int(sized.Size())
	}
	return stored
}

func (s *storedFile) Read(into []byte) (int, error) {
	n, err := s.file.Read(into)
	if s.count += n; !errors.Is(err, io.EOF) {
		s.failure = cmp.Or(s.failure, err)
	}
	return n, err
}

func (s *storedFile) unpack(ctx context.Context) (*bufio.Reader, error) {
	content := bufio.NewReaderSize(s, bufferBytes)
	if !startsWith(content, gzipMagic) {
		return content, nil
	}
	if head, _ := content.Peek(bgzf.HeaderBytes); bgzf.Marks(head) {
		return bufio.NewReaderSize(bgzf.NewReader(ctx, content), bufferBytes), nil
	}
	unzipped, err := gzip.NewReader(content)
	if err != nil {
		return nil, err
	}
	return bufio.NewReaderSize(unzipped, bufferBytes), nil
}

func startsWith(r *bufio.Reader, magic string) bool {
	// A failed read fails again when the text is read.
	start, _ := r.Peek(len(magic))
	return string(start) == magic
}

// otherFormats are files that people give by mistake, by their first bytes.
var otherFormats = []struct{ magic, advice string }{
	{"PK\x03\x04", "is a zip archive or a workbook: unpack it, or save it as CSV"},
	{"\xd0\xcf\x11\xe0", "is an old or password-protected Office file: save it as .xlsx or CSV"},
	{"%PDF-", "is a PDF: copy its list, or save it as text"},
	{"{\\rtf", "is rich text: save it as plain text"},
	{"BCF\x02", "is BCF: convert it with bcftools view"},
}

func adviceFor(content *bufio.Reader) string {
	for _, format := range otherFormats {
		if startsWith(content, format.magic) {
			return format.advice
		}
	}
	return ""
}
