package vcf

import (
	"bytes"
	"slices"
)

// A spelling is a way in which an annotator names an alternate allele.
type spelling func(ref, alt []byte) []byte

var dash = []byte("-")

func asInRecord(_, alt []byte) []byte { return alt }

// withoutFirstBase is VEP's way where the alleles' lengths differ.
func withoutFirstBase(ref, alt []byte) []byte {
	switch {
	case len(alt) == 0 || alt[0] != ref[0]:
		return alt
	case len(alt) == 1:
		return dash
	}
	return alt[1:]
}

// minimal is VEP's way with --minimal, in which every deletion is a dash.
func minimal(ref, alt []byte) []byte {
	for len(ref) > 0 && len(alt) > 0 && ref[0] == alt[0] {
		ref, alt = ref[1:], alt[1:]
	}
	for len(ref) > 0 && len(alt) > 0 && ref[len(ref)-1] == alt[len(alt)-1] {
		ref, alt = ref[:len(ref)-1], alt[:len(alt)-1]
	}
	if len(alt) == 0 {
		return dash
	}
	return alt
}

var (
	vepSpellings   = []spelling{withoutFirstBase, asInRecord, minimal}
	otherSpellings = []spelling{asInRecord}
)

// assignAlleles sorts the effects to their alleles, by the spelling that accounts for most of both.
func (r *Record) assignAlleles() {
	// A record that was split from one of several alleles may still have the others' effects.
	isOne := len(r.Alts) == 1
	for i := 1; i < len(r.effects) && isOne; i++ {
		isOne = r.effects[i].Repeats || bytes.Equal(r.effects[i].spelling, r.effects[0].spelling)
	}
	if isOne {
		return
	}
	spellings := otherSpellings
	if r.layout.tool == "VEP" {
		spellings = vepSpellings
	}
	var best spelling
	most := -1
	for _, spell := range spellings {
		if count := r.accountedFor(spell); count > most {
			best, most = spell, count
		}
	}
	var repeats map[string]int
	for i := range r.effects {
		e := &r.effects[i]
		number, ok := wholeNumber(nth(e.text, '|', r.layout.alleleNumber))
		if ok && number >= 1 && number <= len(r.Alts) && len(r.Alts) > 1 {
			e.Allele = number - 1
			continue
		}
		if e.Allele = r.spelledAs(e, best, 0); r.spelledAs(e, best, 1) == Unknown {
			continue
		}
		// Alleles that are spelled alike follow one another, in order, for each transcript.
		if repeats == nil {
			repeats = map[string]int{}
		}
		key := string(bytes.Join([][]byte{e.spelling, e.Symbol, e.GeneID, nth(e.text, '|', r.layout.feature)}, []byte("|")))
		if e.Allele = r.spelledAs(e, best, repeats[key]); e.Allele == Unknown {
			e.Allele, repeats[key] = r.spelledAs(e, best, 0), 0
		}
		repeats[key]++
	}
}

// accountedFor counts the alleles that some effect names, and the effects that name some allele.
func (r *Record) accountedFor(spell spelling) int {
	count := 0
	for _, alt := range r.Alts {
		spelled := spell(r.Ref, alt)
		if slices.ContainsFunc(r.effects, func(e Effect) bool { return bytes.Equal(e.spelling, spelled) }) {
			count++
		}
	}
	for i := range r.effects {
		if r.spelledAs(&r.effects[i], spell, 0) != Unknown {
			count++
		}
	}
	return count
}

// spelledAs finds an allele that the effect may name, after passing over some that it may.
func (r *Record) spelledAs(e *Effect, spell spelling, passOver int) int {
	for i, alt := range r.Alts {
		if bytes.Equal(e.spelling, spell(r.Ref, alt)) {
			if passOver == 0 {
				return i
			}
			passOver--
		}
	}
	return Unknown
}

// EffectsOf appends an allele's effects. One that none names gets those that name no allele of the
// record, so that an unknown spelling loses no gene. An effect with no spelling, as bcftools writes
// for a splice site, is every allele's.
func (r *Record) EffectsOf(allele int, into []*Effect) []*Effect {
	isNamed := false
	for i := 0; i < len(r.effects) && !isNamed; i++ {
		isNamed = r.effects[i].Allele == allele
	}
	for i := range r.effects {
		if e := &r.effects[i]; e.Allele == allele || e.Allele == Unknown && (!isNamed || len(e.spelling) == 0) {
			into = append(into, e)
		}
	}
	return into
}

// Trimmed returns an allele as a record of its own would have it, with no base to spare.
func (r *Record) Trimmed(allele int) (position int, ref, alt []byte) {
	return Trim(r.Position, r.Ref, r.Alts[allele])
}

// Trim takes off the bases that both alleles end with, and then those that they start with, but for the last.
func Trim(position int, ref, alt []byte) (int, []byte, []byte) {
	for len(ref) > 1 && len(alt) > 1 && ref[len(ref)-1] == alt[len(alt)-1] {
		ref, alt = ref[:len(ref)-1], alt[:len(alt)-1]
	}
	for len(ref) > 1 && len(alt) > 1 && ref[0] == alt[0] {
		position, ref, alt = position+1, ref[1:], alt[1:]
	}
	return position, ref, alt
}
