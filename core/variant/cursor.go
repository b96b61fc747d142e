package variant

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
		c.in.taken = int(mark.place)
		c.readPlace()
	}
	c.in.taken, c.mark = int(mark.offset), mark
}

var baseBytes = []byte(bases)

// next is false at the end, and at damage.
func (c *cursor) next() bool {
	in := &c.in
	if !in.hasMore() {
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
	c.mark.offset, c.mark.position = int32(in.taken), int32(c.position)
	in.isDamaged = in.isDamaged || len(c.ref) == 0 || len(c.alt) == 0 || c.mark.place == 0
	return !in.isDamaged
}

func (c *cursor) readPlace() {
	in, names := &c.in, c.set.names
	if name := takeItem(in, names); name != c.contig.name {
		c.contig = newContig([]byte(name))
	}
	c.effects = c.effects[:0]
	for count := in.takeNumber(); count > 0 && !in.isDamaged; count-- {
		c.effects = append(c.effects, effect{takeItem(in, names), takeItem(in, names), takeItem(in, names), standing(in.takeByte())})
	}
}

// err is for after the last allele.
func (c *cursor) err() error {
	if c.in.isDamaged {
		return damaged(c.set.Name)
	}
	return nil
}
