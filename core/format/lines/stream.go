package lines

import (
	"bufio"
	"context"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"phenoweave/core/api"
)

// Stream is a file's text as UTF-8. Reading it reports progress, and its errors are fit for the user.
type Stream struct {
	ctx     context.Context
	name    string
	stored  *storedFile
	content *bufio.Reader
	failure error
	// unreported counts the bytes since progress was last reported.
	unreported int
}

// Unpack reads UTF-8, or UTF-16 with a byte-order mark, plain or gzipped. If the file has a method
// Size() int64, progress has a total and a file past a Reader's limits is refused unread.
func Unpack(ctx context.Context, name string, file io.Reader) (*Stream, error) {
	s := &Stream{ctx: ctx, name: name, stored: newStoredFile(file)}
	var err error
	if s.content, err = s.stored.unpack(ctx); err != nil {
		return nil, s.unreadable(err)
	}
	if advice := adviceFor(s.content); advice != "" {
		return nil, api.Errorf(api.BadInput, "%s %s", name, advice)
	}
	if start := s.Head(); len(start) > 0 && start[0] >= utf8.RuneSelf {
		// Only such a start can be a byte-order mark, and a long VCF is spared the copy.
		s.content = bufio.NewReaderSize(transform.NewReader(s.content, unicode.BOMOverride(transform.Nop)), bufferBytes)
	}
	return s, nil
}

// Head returns the first 64 kB without using them up.
func (s *Stream) Head() []byte {
	head, err := s.content.Peek(bufferBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		// Peek forgets a failure once it has reported it.
		s.failure = err
	}
	return head
}

func (s *Stream) Read(into []byte) (int, error) {
	if s.failure != nil {
		return 0, s.unreadable(s.failure)
	}
	n, err := s.content.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		return n, s.unreadable(err)
	}
	if s.unreported += n; s.unreported >= megabyte && err == nil {
		s.unreported, err = 0, api.Report(s.ctx, "Reading "+s.name, s.stored.count, s.stored.size)
	}
	return n, err
}

func (s *Stream) unreadable(err error) error {
	if s.ctx.Err() != nil {
		return s.ctx.Err()
	}
	if s.stored.failure != nil {
		return api.Errorf(api.BadInput, "%s: %v", s.name, s.stored.failure)
	}
	return api.Errorf(api.BadInput, "%s is cut short or damaged (%v)", s.name, err)
}
