package input

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"phenoweave/core/api"
)

// A line is one that is not blank. Its number counts from 1, blank lines included.
type line struct {
	number int
	text   string
}

// lines streams a plain or gzipped text within limits, and lets a reader look ahead.
type lines struct {
	ctx     context.Context
	name    string
	source  *countingReader
	scanner *bufio.Scanner
	// size is that of the file as stored, or 0 when it is not known.
	size               int
	maxBytes, maxLines int
	bytes, number      int
	nextReport         int
	ahead              []line
	// atEnd says that no line is left beyond those ahead.
	atEnd bool
	err   error
}

type countingReader struct {
	io.Reader
	count int
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.count += n
	return n, err
}

// otherFormats are files that people give by mistake, by their first bytes.
var otherFormats = []struct{ magic, advice string }{
	{"PK\x03\x04", "is a zip archive or a workbook: unpack it, or save it as CSV"},
	{"\xd0\xcf\x11\xe0", "is an old or password-protected Office file: save it as .xlsx or CSV"},
	{"%PDF-", "is a PDF: copy its list, or save it as text"},
	{"{\\rtf", "is rich text: save it as plain text"},
	{"BCF\x02", "is BCF: convert it with bcftools view"},
	{">sp|", "is FASTA: list its genes or accessions"},
}

// openLines uses a Size method of the file, if it has one, for progress and to refuse it early.
func openLines(ctx context.Context, name string, file io.Reader) (*lines, error) {
	l := &lines{ctx: ctx, name: name, source: &countingReader{Reader: file}, maxBytes: MaxTableBytes, maxLines: MaxRows}
	if sized, ok := file.(interface{ Size() int64 }); ok {
		l.size = int(sized.Size())
	}
	content := bufio.NewReaderSize(l.source, 1<<16)
	if startsWith(content, "\x1f\x8b") {
		unzipped, err := gzip.NewReader(content)
		if err != nil {
			return nil, l.unreadable(err)
		}
		content = bufio.NewReaderSize(unzipped, 1<<16)
	}
	for _, format := range otherFormats {
		if startsWith(content, format.magic) {
			return nil, api.Errorf(api.BadInput, "%s %s", name, format.advice)
		}
	}
	l.scanner = bufio.NewScanner(transform.NewReader(content, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	l.scanner.Buffer(nil, MaxLineBytes)
	l.scanner.Split(splitLines())
	return l, nil
}

func startsWith(r *bufio.Reader, magic string) bool {
	// A failed read fails again when the text is read.
	start, _ := r.Peek(len(magic))
	return string(start) == magic
}

// splitLines ends a line at LF, CRLF or CR. It remembers how far it has looked, so that a long
// line that arrives in small pieces is searched once.
func splitLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (advance int, token []byte, err error) {
		end := len(data)
		for _, ending := range []byte{'\n', '\r'} {
			if at := bytes.IndexByte(data[searched:end], ending); at >= 0 {
				end = searched + at
			}
		}
		mayContinue := end == len(data) || end == len(data)-1 && data[end] == '\r'
		if len(data) == 0 || mayContinue && !atEOF {
			searched = end
			return 0, nil, nil
		}
		searched, advance = 0, min(end+1, len(data))
		if bytes.HasPrefix(data[end:], []byte("\r\n")) {
			advance++
		}
		return advance, data[:end], nil
	}
}

// limit sets the bounds for the format that the file turned out to have.
func (l *lines) limit(maxBytes, maxLines int) error {
	l.maxBytes, l.maxLines = maxBytes, maxLines
	if l.size > maxBytes {
		return l.tooLarge()
	}
	return nil
}

func (l *lines) tooLarge() error { return tooMany(l.name, l.maxBytes/megabyte, "MB of text") }

// next returns false at the end, or after a failure that it leaves in l.err.
func (l *lines) next() (line, bool) {
	if len(l.ahead) == 0 {
		return l.scan()
	}
	first := l.ahead[0]
	l.ahead = l.ahead[1:]
	return first, true
}

// all yields the remaining lines.
func (l *lines) all(yield func(line) bool) {
	for next, ok := l.next(); ok && yield(next); {
		next, ok = l.next()
	}
}

// head returns the next lines, enough to tell a format and its layout, without using them up.
func (l *lines) head() []line {
	const mostLines, mostBytes = 300, megabyte
	size := 0
	for _, known := range l.ahead {
		size += len(known.text)
	}
	for len(l.ahead) < mostLines && size < mostBytes {
		next, ok := l.scan()
		if !ok {
			break
		}
		l.ahead, size = append(l.ahead, next), size+len(next.text)
	}
	return l.ahead
}

func (l *lines) scan() (line, bool) {
	for l.err == nil && l.scanner.Scan() {
		text := l.scanner.Bytes()
		l.number++
		l.bytes += len(text) + 1
		if l.err = l.check(text); l.err == nil && len(bytes.TrimSpace(text)) > 0 {
			return line{l.number, string(text)}, true
		}
	}
	if l.err == nil && l.scanner.Err() != nil {
		l.err = l.unreadable(l.scanner.Err())
	}
	l.atEnd = true
	return line{}, false
}

func (l *lines) check(text []byte) error {
	switch {
	case bytes.IndexByte(text, 0) >= 0:
		return api.Errorf(api.BadInput, "%s is not text, or is UTF-16 with no byte-order mark: save it as UTF-8", l.name)
	case l.scanner.Err() != nil:
		// The scanner hands over what it has of a line that a failed read cut short.
		return l.unreadable(l.scanner.Err())
	case l.bytes > l.maxBytes:
		return l.tooLarge()
	case l.number > l.maxLines:
		return tooMany(l.name, l.maxLines, "lines")
	case l.bytes < l.nextReport+megabyte:
		return nil
	}
	l.nextReport = l.bytes
	return api.Report(l.ctx, "Reading "+l.name, l.source.count, l.size)
}

func (l *lines) unreadable(err error) error {
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return api.Errorf(api.TooLarge, "%s, line %d: a line may be %d MB long at most", l.name, l.number+1, MaxLineBytes/megabyte)
	case l.ctx.Err() != nil:
		return l.ctx.Err()
	}
	return api.Errorf(api.BadInput, "%s is cut short or damaged (%v)", l.name, err)
}

// errorAt names the line at fault.
func (l *lines) errorAt(number int, format string, args ...any) error {
	return api.Errorf(api.BadInput, "%s, line %d: %s", l.name, number, fmt.Sprintf(format, args...))
}

// spreadsheetErrors stand in a cell whose formula failed.
var spreadsheetErrors = []string{"#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!"}

// isComment spares #154700, which is an OMIM number, and a spreadsheet's #N/A. Excel's sep= line
// and Markdown's code fence count as comments.
func isComment(text string) bool {
	text = strings.TrimLeft(text, " \"")
	startsWith := func(start string) bool { return strings.HasPrefix(text, start) }
	if !startsWith("#") {
		return startsWith("sep=") || startsWith("```")
	}
	isOMIM := len(text) >= len("#154700") && isInteger(text[1:len("#154700")])
	return !isOMIM && !slices.ContainsFunc(spreadsheetErrors, startsWith)
}
