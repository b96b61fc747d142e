package variant

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"

	"phenoweave/core/api"
)

// api.Callset.Packed is this, in base64, as a coder writes numbers and texts:
//
//	version, the header as a text of JSON, a count of names and each as a text,
//	a count of patterns and each as a text with its count of unlisted alleles, and then the alleles
//
//	allele: a head byte, [its place as a text], position less the last one's (signed), pattern, [ref, alt], [details as a text]
//	place:  contig, then for each effect its gene, terms, impact and standing. All but the last are numbers of names.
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
	names    map[string]int
	patterns map[string]*pattern
	last     allele
	place    []byte
}

func newBuilder(h header) *builder {
	h.Total = 0
	return &builder{set: Callset{header: h}, names: map[string]int{}, patterns: map[string]*pattern{}}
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

func (b *builder) appendName(packed []byte, name string) []byte {
	number, known := b.names[name]
	if !known {
		number, b.set.names = len(b.set.names), append(b.set.names, name)
		b.names[name] = number
	}
	return appendNumber(packed, number)
}

func (b *builder) addUnlisted(p *pattern, count int) {
	p.unlisted += count
	b.set.Total += count
}

func (b *builder) add(a *allele) {
	packed, start, head := b.set.alleles, len(b.set.alleles), byte(0)
	if packed = append(packed, head); start == 0 || a.contig.name != b.last.contig.name || !slices.Equal(a.effects, b.last.effects) {
		b.place = b.appendName(b.place[:0], a.contig.name)
		for _, e := range a.effects {
			b.place = append(b.appendName(b.appendName(b.appendName(b.place, e.gene), e.terms), e.impact), byte(e.standing))
		}
		packed, head = appendText(packed, b.place), placeBit
		b.last.contig, b.last.effects = a.contig, append(b.last.effects[:0], a.effects...)
	}
	packed = appendNumber(binary.AppendVarint(packed, int64(a.position-b.last.position)), a.pattern.number)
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
	b.set.alleles, b.last.position = packed, a.position
	b.set.Total++
}

func baseNumber(allele []byte) int {
	if len(allele) != 1 {
		return -1
	}
	return strings.IndexByte(bases, allele[0])
}

// A bookmark is where an allele starts, with what it may take over from the one before.
type bookmark struct{ offset, place, position int32 }

// A cursor reads a callset's alleles in order.
type cursor struct {
	allele
	set *Callset
	in  coder
	// mark is that of the next allele.
	mark bookmark
}

func (set *Callset) cursor() *cursor {
	return &cursor{set: set, in: coder{data: set.alleles, isReading: true}}
}

// seek makes the marked allele the next.
func (c *cursor) seek(mark bookmark) {
	if mark.offset > 0 {
		c.in.data = c.set.alleles[mark.place:]
		c.readPlace()
	}
	c.in.data, c.mark = c.set.alleles[mark.offset:], mark
}

var baseBytes = []byte(bases)

// next is false at the end, and at damage.
func (c *cursor) next() bool {
	in := &c.in
	if len(in.data) == 0 {
		return false
	}
	head := in.takeByte()
	if head&placeBit != 0 {
		c.mark.place = c.mark.offset + 1
		c.readPlace()
	}
	c.position = int(c.mark.position) + in.takeSigned()
	c.pattern, c.isSite, c.details = takeItem(in, c.set.patterns), head&siteBit != 0, nil
	if head&spelledBit != 0 {
		c.ref, c.alt = in.takeText(), in.takeText()
	} else {
		c.ref, c.alt = baseBytes[head>>2&3:][:1], baseBytes[head&3:][:1]
	}
	if head&detailsBit != 0 {
		c.details = in.takeText()
	}
	c.mark.offset, c.mark.position = int32(len(c.set.alleles)-len(in.data)), int32(c.position)
	in.isDamaged = in.isDamaged || len(c.ref) == 0 || len(c.alt) == 0 || c.mark.place == 0
	return !in.isDamaged
}

func (c *cursor) readPlace() {
	in, names := coder{data: c.in.takeText(), isReading: true}, c.set.names
	if name := takeItem(&in, names); name != c.contig.name {
		c.contig = newContig([]byte(name))
	}
	for c.effects = c.effects[:0]; len(in.data) > 0; {
		c.effects = append(c.effects, effect{takeItem(&in, names), takeItem(&in, names), takeItem(&in, names), standing(in.takeByte())})
	}
	c.in.isDamaged = c.in.isDamaged || in.isDamaged
}

// err is for after the last allele.
func (c *cursor) err() error {
	if c.in.isDamaged {
		return damaged(c.set.Name)
	}
	return nil
}

func damaged(name string) error {
	return api.Errorf(api.BadInput, "the variants that were kept of %s are damaged: open the VCF again", nameOf(name))
}

// pack gives the form in which a case keeps a callset.
func (set *Callset) pack() *api.Callset {
	header, _ := json.Marshal(set.header) // It has texts and finite numbers only.
	start := appendNumber(appendText([]byte{callsetVersion}, header), len(set.names))
	for _, name := range set.names {
		start = appendText(start, name)
	}
	start = appendNumber(start, len(set.patterns))
	for _, p := range set.patterns {
		start = appendNumber(appendText(start, p.packed), p.unlisted)
	}
	packed := slices.Concat(start, set.alleles)
	return &api.Callset{
		Digest: digestOf(packed), Name: set.Name, Assembly: set.Assembly, Samples: append([]string{}, set.Samples...), Total: set.Total,
		Frequencies: set.Tables, Packed: base64.StdEncoding.EncodeToString(packed),
	}
}

func digestOf(packed []byte) string {
	sum := sha256.Sum256(packed)
	return hex.EncodeToString(sum[:12])
}

// Unpack opens a callset, and refuses one that has changed since it was made.
func Unpack(c *api.Callset) (*Callset, error) {
	packed, err := base64.StdEncoding.DecodeString(c.Packed)
	if err != nil || digestOf(packed) != c.Digest {
		return nil, damaged(c.Name)
	}
	in, set := coder{data: packed, isReading: true}, &Callset{}
	if in.takeNumber() > callsetVersion {
		return nil, api.Errorf(api.WrongVersion, "the variants of %s were saved by a newer release", nameOf(c.Name))
	}
	in.isDamaged = json.NewDecoder(bytes.NewReader(in.takeText())).Decode(&set.header) != nil
	for count := in.takeNumber(); count > 0 && !in.isDamaged; count-- {
		set.names = append(set.names, string(in.takeText()))
	}
	for count := in.takeNumber(); count > 0 && !in.isDamaged; count-- {
		p := unpackPattern(in.takeText(), len(set.patterns))
		p.unlisted, set.patterns = in.takeNumber(), append(set.patterns, p)
		in.isDamaged = in.isDamaged || len(p.calls) != len(set.Samples)
	}
	if set.alleles = in.data; in.isDamaged {
		return nil, damaged(c.Name)
	}
	return set, nil
}
