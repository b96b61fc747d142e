package variant

// A pattern is the samples' genotypes for an allele. A file has few different ones, so alleles share them.
type pattern struct {
	// packed is the filter as a text, and then for each call its GT, its flags and any filter as a text.
	packed string
	number int
	// filter is the FILTER that the record failed.
	filter string
	calls  []call
	// isCarried says that some sample has the allele.
	isCarried bool
	// unlisted counts the alleles with this pattern that lie outside genes, which a genome's callset only counts.
	unlisted int
}

// A call is a sample's genotype as api.Call spells it, and the FT that it failed.
type call struct {
	gt, filter string
	flags      callFlags
}

type callFlags byte

const (
	// carriesFlag says that the sample, as the patient, has the allele.
	carriesFlag callFlags = 1 << iota
	// poorFlag marks a low GQ.
	poorFlag
	// patientOnlyFlag marks a genotype that is taken on the caller's word for a patient, and is no call in a relative.
	patientOnlyFlag
	// elsewhereFlag says that another entry stands for this sample: a <CNV> has one for its losses and one for its gains.
	elsewhereFlag
	// These are only in a packed call: a filter follows, and this is no letter of the GT.
	filterFlag callFlags = 0x40
	endFlag    callFlags = 0x80
)

var noCall = call{gt: "./."}

// endCall follows a GT.
func endCall[T string | []byte](packed []byte, flags callFlags, filter T) []byte {
	if len(filter) == 0 {
		return append(packed, byte(flags|endFlag))
	}
	return appendText(append(packed, byte(flags|endFlag|filterFlag)), filter)
}

func packPattern(filter string, calls []call) []byte {
	packed := appendText(nil, filter)
	for _, c := range calls {
		packed = endCall(append(packed, c.gt...), c.flags, c.filter)
	}
	return packed
}

func unpackPattern(packed []byte, number int) *pattern {
	c := coder{data: packed, isReading: true}
	p := &pattern{packed: string(packed), number: number, filter: shortCopy(string(c.takeText()))}
	for start := c.taken; c.hasMore(); {
		if flags := callFlags(c.takeByte()); flags&endFlag != 0 {
			next := call{gt: p.packed[start : c.taken-1], flags: flags &^ (endFlag | filterFlag)}
			if flags&filterFlag != 0 {
				next.filter = shortCopy(string(c.takeText()))
			}
			p.calls, p.isCarried, start = append(p.calls, next), p.isCarried || next.carries(), c.taken
		}
	}
	return p
}

// of returns the calls of some samples.
func (p *pattern) of(samples []int) []call {
	calls := make([]call, len(samples))
	for i, sample := range samples {
		calls[i] = p.calls[sample]
	}
	return calls
}

func (c call) carries() bool { return c.flags&(carriesFlag|elsewhereFlag) == carriesFlag }
