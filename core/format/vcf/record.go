package vcf

import "bytes"

// Unknown stands for a number that the file does not give.
const Unknown = -1

// Record is a line of a VCF. Methods take an alternate allele by its place in Alts.
type Record struct {
	Chromosome, ID, Ref, Filter []byte
	Position                    int
	Alts                        [][]byte
	// Genotypes are those of the followed samples, and Departing has the places among them of any that may not be 0/0.
	Genotypes []Genotype
	Departing []int

	header *Header
	// cells are the fixed columns, and calls is the rest of the line.
	cells    [][]byte
	calls    []byte
	callEnds []int
	followed []int
	format   sampleFormat
	counts   counts

	fields []infoField
	// layout is that of effects, and nil for ANNOVAR's.
	layout  *layout
	effects []Effect
	ends    []int
}

// infoField is a value in INFO that has a role.
type infoField struct {
	role       role
	key, value []byte
	// allele is the one whose block of ANNOVAR's fields this is in, or Unknown.
	allele int
}

// IsPlaceholder reports what a gVCF or an overlapping deletion writes in place of an allele.
func IsPlaceholder(alt []byte) bool {
	if len(alt) == 1 {
		return alt[0] == '.' || alt[0] == '*'
	}
	return len(alt) == 0 || string(alt) == "<*>" || string(alt) == "<NON_REF>" || string(alt) == "<X>"
}

// IsSymbolic reports an allele such as <DEL>, or a breakend.
func IsSymbolic(alt []byte) bool {
	if len(alt) < 2 {
		return false
	}
	first, last := alt[0], alt[len(alt)-1]
	return first == '<' || last == '>' || first == '.' || last == '.' || first == '[' || last == '[' || first == ']' || last == ']'
}

// Info returns the value of a key, or nil.
func (r *Record) Info(key string) []byte {
	for rest := r.cells[infoColumn]; len(rest) > 0; {
		var pair []byte
		if pair, rest, _ = cut(rest, ';'); len(pair) > len(key) && pair[len(key)] == '=' && string(pair[:len(key)]) == key {
			return pair[len(key)+1:]
		}
	}
	return nil
}

func countItems(list []byte) int { return bytes.Count(list, []byte(",")) + 1 }

// ofAllele picks an allele's item from a list that has one for each, or for each but the
// placeholders. It is not ok when the list has another length, as when a record was split and its lists were not.
func (r *Record) ofAllele(list []byte, allele int) (item []byte, ok bool) {
	place := r.placeAmong(countItems(list), allele)
	if place == Unknown {
		return list, false
	}
	return nth(list, ',', place), true
}

func (r *Record) placeAmong(items, allele int) int {
	switch {
	case items == len(r.Alts):
		return allele
	case items != countVariants(r.Alts) || IsPlaceholder(r.Alts[allele]):
		return Unknown
	}
	return countVariants(r.Alts[:allele])
}

func countVariants(alts [][]byte) int {
	count := 0
	for _, alt := range alts {
		if !IsPlaceholder(alt) {
			count++
		}
	}
	return count
}

// Variants counts the alternate alleles that are not placeholders.
func (r *Record) Variants() int { return countVariants(r.Alts) }

// index finds the INFO fields that have a role.
func (r *Record) index() {
	r.fields = r.fields[:0]
	block, blocks, place := Unknown, 0, 0
	for rest := r.cells[infoColumn]; len(rest) > 0; {
		var pair []byte
		// A caller's own keys are mostly of two letters, and no other such key has a role.
		if pair, rest, _ = cut(rest, ';'); len(pair) > 2 && pair[2] == '=' && block == Unknown {
			continue
		}
		key, value, _ := cut(pair, '=')
		found := r.header.roleAt(place, key)
		place++
		// Among ANNOVAR's fields, a bare AF is gnomAD's.
		if block != Unknown && string(key) == "AF" {
			found, r.header.HasFrequencies = frequencyRole, true
		}
		switch {
		case found == annovarStart:
			block = blocks
		case found == annovarEnd:
			block, blocks = Unknown, blocks+1
		case found != noRole && !isMissing(value):
			r.fields = append(r.fields, infoField{found, key, value, block})
		}
	}
}
