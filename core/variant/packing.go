package variant

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"phenoweave/core/api"
)

// api.Callset.Packed is this, as a coder writes numbers and texts:
//
//	version, the header as a text of JSON, all names as one text, their count and each one's length,
//	a count of patterns and each as a text with its count of unlisted alleles, and then the alleles
//
//	allele: a head byte, [its place], position less the last one's (signed), pattern, [ref, alt], [details as a text]
//	place:  contig, a count of effects, and for each its gene, terms, impact and standing. Names are given by their numbers.
//
// Neighbours mostly share a place, so an allele without details takes four or five bytes.
const callsetVersion = 1

// The head byte. Its low four bits are a substitution: 4 × reference + alternate, in the order of bases.
const (
	spelledBit = 1 << (4 + iota)
	placeBit
	detailsBit
	siteBit
)

const bases = "ACGT"

// builder writes a callset.
type builder struct {
	set      Callset
	patterns map[string]*pattern
	glossary *glossary
	// named lists the glossary's names that it uses. numbers has, for each name, its place there plus 1, or else 0.
	named, numbers []int32
	// The alleles are written in pieces, since a list that grows is copied five times over.
	pieces [][]byte
	piece  []byte
	// These are of the last allele.
	position int
	place    []int32
}

const pieceBytes = 32 << 10

func newBuilder(h header) *builder {
	h.Total = 0
	return &builder{set: Callset{header: h}, patterns: map[string]*pattern{}, glossary: newGlossary()}
}

// pattern returns the builder's own, which is what its alleles must have.
func (b *builder) pattern(packed []byte) *pattern {
	p := b.patterns[string(packed)]
	if p == nil {
		p = unpackPattern(packed, len(b.set.patterns))
		b.patterns[p.packed], b.set.patterns = p, append(b.set.patterns, p)
	}
	return p
}

func (b *builder) appendName(packed []byte, name int32) []byte {
	if int(name) >= len(b.numbers) {
		b.numbers = append(b.numbers, make([]int32, name+1)...)
	}
	if b.numbers[name] == 0 {
		b.named = append(b.named, name)
		b.numbers[name] = int32(len(b.named))
	}
	return appendNumber(packed, int(b.numbers[name]-1))
}

func (b *builder) appendPlace(packed []byte) []byte {
	packed = appendNumber(b.appendName(packed, b.place[0]), len(b.place)/effectNumbers)
	for e := b.place[1:]; len(e) > 0; e = e[effectNumbers:] {
		packed = append(b.appendName(b.appendName(b.appendName(packed, e[0]), e[1]), e[2]), byte(e[3]))
	}
	return packed
}

func (b *builder) addUnlisted(p *pattern, count int) {
	p.unlisted += count
	b.set.Total += count
}

func (b *builder) add(a *allele) {
	packed, start, head := b.piece, len(b.piece), byte(0)
	packed = append(packed, head)
	if place := b.glossary.placeOf(a); !slices.Equal(place, b.place) {
		b.place = append(b.place[:0], place...)
		packed, head = b.appendPlace(packed), placeBit
	}
	packed = appendNumber(binary.AppendVarint(packed, int64(a.position-b.position)), a.pattern.number)
	if ref, alt := baseNumber(a.ref), baseNumber(a.alt); ref >= 0 && alt >= 0 {
		head |= byte(len(bases)*ref + alt)
	} else {
		packed, head = appendText(appendText(packed, a.ref), a.alt), head|spelledBit
	}
	if a.details != nil {
		packed, head = appendText(packed, a.details), head|detailsBit
	}
	if a.isSite {
		head |= siteBit
	}
	packed[start] = head
	if b.piece, b.position = packed, a.position; len(packed) >= pieceBytes {
		b.pieces, b.piece = append(b.pieces, slices.Clone(packed)), packed[:0]
	}
	b.set.Total++
}

func (b *builder) names() []string {
	names := make([]string, len(b.named))
	for i, name := range b.named {
		names[i] = b.glossary.names[name]
	}
	return names
}

// callset is for after the last allele.
func (b *builder) callset() *Callset {
	b.set.names, b.set.alleles = b.names(), slices.Concat(append(b.pieces, b.piece)...)
	return &b.set
}

func baseNumber(allele []byte) int {
	if len(allele) != 1 {
		return -1
	}
	return strings.IndexByte(bases, allele[0])
}

func damaged(name string) error {
	return api.Errorf(api.BadInput, "the variants that were kept of %s are damaged: open the VCF again", nameOf(name))
}

// pack gives the form in which a case keeps a callset.
func (b *builder) pack() *api.Callset {
	set, names := &b.set, b.names()
	header, _ := json.Marshal(set.header) // It has texts and finite numbers only.
	start := appendText([]byte{callsetVersion}, header)
	start = appendNumber(appendText(start, strings.Join(names, "")), len(names))
	for _, name := range names {
		start = appendNumber(start, len(name))
	}
	start = appendNumber(start, len(set.patterns))
	for _, p := range set.patterns {
		start = appendNumber(appendText(start, p.packed), p.unlisted)
	}
	packed := slices.Concat(slices.Concat([][]byte{start}, b.pieces, [][]byte{b.piece})...)
	return &api.Callset{
		Digest: digestOf(packed), Name: set.Name, Assembly: set.Assembly, Samples: append([]string{}, set.Samples...), Total: set.Total,
		Frequencies: set.Tables, Packed: packed,
	}
}

// digestOf tells callsets apart, and shows damage. SHA-256 would take the page over a second for a hundred families.
func digestOf(packed []byte) string { return fmt.Sprintf("%016x", xxhash.Sum64(packed)) }

// Unpack opens a callset, and refuses one that has changed since it was made.
func Unpack(c *api.Callset) (*Callset, error) {
	if digestOf(c.Packed) != c.Digest {
		return nil, damaged(c.Name)
	}
	in, set := coder{data: c.Packed, isReading: true}, &Callset{}
	if in.takeNumber() > callsetVersion {
		return nil, api.Errorf(api.WrongVersion, "the variants of %s were saved by a newer release", nameOf(c.Name))
	}
	in.isDamaged = json.NewDecoder(bytes.NewReader(in.takeText())).Decode(&set.header) != nil
	names := string(in.takeText())
	set.names = make([]string, min(in.takeNumber(), len(in.data)))
	for i := range set.names {
		length := min(in.takeNumber(), len(names))
		set.names[i], names = names[:length], names[length:]
	}
	for count := in.takeNumber(); count > 0 && !in.isDamaged; count-- {
		p := unpackPattern(in.takeText(), len(set.patterns))
		p.unlisted, set.patterns = in.takeNumber(), append(set.patterns, p)
		in.isDamaged = in.isDamaged || len(p.calls) != len(set.Samples)
	}
	if set.alleles = in.data[in.taken:]; in.isDamaged {
		return nil, damaged(c.Name)
	}
	return set, nil
}
