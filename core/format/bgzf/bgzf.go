// Package bgzf reads the blocked gzip of bgzip and bcftools (SAM specification, section 4.1). Its
// blocks stand alone, so the next ones are inflated on other cores while the caller reads.
package bgzf

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/klauspost/compress/gzip"
)

// HeaderBytes is how much of a file Marks needs.
const HeaderBytes = 18

const (
	trailerBytes  = 8
	mostTextBytes = 1 << 16
	// blocksPerBatch makes half a megabyte of text, which stays in a core's cache.
	blocksPerBatch = 8
	// mostAhead is how many batches are inflated at a time.
	mostAhead = 8
)

var (
	// A file that is cut between two blocks is valid gzip, and only the missing empty block shows it.
	errNoEnd    = errors.New("it is BGZF, and has no end marker")
	errBadBlock = errors.New("a block of its BGZF is not valid")
)

// Marks reports whether some bytes start with a block's header.
func Marks(head []byte) bool {
	return len(head) >= HeaderBytes && string(head[:4]) == "\x1f\x8b\x08\x04" && string(head[10:16]) == "\x06\x00BC\x02\x00"
}

// Helper inflates blocks, which end at the given places, into text. It is for a program whose other cores
// do not share its memory. If it returns false, for whatever reason, the Reader does the work itself.
// Without it the page takes half as long again to read a VCF.
type Helper func(ctx context.Context, blocks []byte, ends []int, text []byte) bool

type helperKey struct{}

// WithHelper returns a context whose Readers give a large file's blocks to a helper.
func WithHelper(ctx context.Context, helper Helper) context.Context {
	return context.WithValue(ctx, helperKey{}, helper)
}

// Reader needs no closing: each of its goroutines ends with its batch.
type Reader struct {
	ctx    context.Context
	file   io.Reader
	helper Helper
	// ahead are being inflated, but for the first, of which unread is left.
	ahead  []*batch
	unread []byte
	// isWhole says that the last block was empty, and err is what follows the last batch.
	isWhole bool
	err     error
}

type batch struct {
	blocks, text []byte
	ends         []int
	inflater     gzip.Reader
	done         chan error
}

// NewReader reads a file from its first block on.
func NewReader(ctx context.Context, file io.Reader) *Reader {
	helper, _ := ctx.Value(helperKey{}).(Helper)
	return &Reader{ctx: ctx, file: file, helper: helper}
}

func (r *Reader) Read(into []byte) (int, error) {
	for len(r.unread) == 0 {
		spare := &batch{}
		if len(r.ahead) > 0 {
			spare = r.ahead[0]
			r.ahead = slices.Delete(r.ahead, 0, 1)
		}
		for r.start(spare); r.err == nil && len(r.ahead) < mostAhead; {
			r.start(&batch{})
		}
		if len(r.ahead) == 0 {
			return 0, r.err
		}
		if err := <-r.ahead[0].done; err != nil {
			r.ahead, r.err = nil, err
			return 0, err
		}
		r.unread = r.ahead[0].text
	}
	count := copy(into, r.unread)
	r.unread = r.unread[count:]
	return count, nil
}

// start fills a batch with the next blocks, if there are any, and has them inflated.
func (r *Reader) start(b *batch) {
	b.blocks, b.text, b.ends = b.blocks[:0], b.text[:0], b.ends[:0]
	for i := 0; i < blocksPerBatch && r.err == nil; i++ {
		r.err = r.readBlock(b)
	}
	if len(b.blocks) == 0 {
		return
	}
	r.ahead, b.done = append(r.ahead, b), make(chan error, 1)
	go func() {
		if r.helper != nil && r.helper(r.ctx, b.blocks, b.ends, b.text) {
			b.done <- nil
		} else {
			b.done <- b.inflate()
		}
	}()
}

// readBlock adds a block to a batch, and makes room for its text.
func (r *Reader) readBlock(b *batch) error {
	var header [HeaderBytes]byte
	switch _, err := io.ReadFull(r.file, header[:]); {
	case errors.Is(err, io.EOF) && !r.isWhole:
		return errNoEnd
	case err != nil:
		return err
	}
	start, size := len(b.blocks), int(binary.LittleEndian.Uint16(header[16:]))+1
	if !Marks(header[:]) || size < HeaderBytes+trailerBytes {
		return errBadBlock
	}
	block := append(slices.Grow(b.blocks, size), header[:]...)[:start+size]
	if _, err := io.ReadFull(r.file, block[start+HeaderBytes:]); errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	} else if err != nil {
		return err
	}
	textBytes := int(binary.LittleEndian.Uint32(block[len(block)-4:]))
	if textBytes > mostTextBytes {
		return errBadBlock
	}
	b.blocks, b.text, r.isWhole = block, slices.Grow(b.text, textBytes)[:len(b.text)+textBytes], textBytes == 0
	b.ends = append(b.ends, len(block))
	return nil
}

func (b *batch) inflate() error {
	if err := b.inflater.Reset(bytes.NewReader(b.blocks)); err != nil {
		return err
	}
	if _, err := io.ReadFull(&b.inflater, b.text); err != nil {
		return errBadBlock
	}
	// The last checksum is checked only at the end.
	if count, err := b.inflater.Read(make([]byte, 1)); count > 0 || !errors.Is(err, io.EOF) {
		return errBadBlock
	}
	return nil
}
