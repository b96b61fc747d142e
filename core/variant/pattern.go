package variant

// A pattern is the samples' genotypes for an allele. A file has few different ones, so alleles share them.
type pattern struct {
	// packed is the filter as a text, and then each call.
	packed string
	number int
	// filter is the FILTER that the record failed.
	filter string
	calls  []call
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
)

var noCall = call{gt: "./."}

func appendCall[T string | []byte](packed []byte, gt, filter T, flags callFlags) []byte {
	return append(appendText(appendText(packed, gt), filter), byte(flags))
}

func packPattern(filter string, calls []call) []byte {
	packed := appendText(nil, filter)
	for _, c := range calls {
		packed = appendCall(packed, c.gt, c.filter, c.flags)
	}
	return packed
}

func unpackPattern(packed []byte, number int) *pattern {
	c := coder{data: packed, isReading: true}
	p := &pattern{packed: string(packed), number: number, filter: shortCopy(string(c.takeText()))}
	for c.hasMore() {
		p.calls = append(p.calls, call{string(c.takeText()), shortCopy(string(c.takeText())), callFlags(c.takeByte())})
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
