package vcf

import "bytes"

// looksCut judges a last record that no line break ends. Editors and pastes drop that break too, so the record
// must also lack something: a cut inside its very last value cannot be seen.
func (r *Reader) looksCut() bool {
	record := &r.record
	last := record.cells[len(record.cells)-1]
	if len(record.callEnds) > 0 {
		last = record.call(len(record.callEnds) - 1)
	}
	switch {
	case len(last) > 0 && bytes.IndexByte([]byte(":,/="), last[len(last)-1]) >= 0:
		return true
	case len(r.Samples) == 0:
		return r.endsInAnnotation(last)
	}
	gt, _, _ := cut(last, ':')
	format := record.cells[formatColumn]
	if fields := bytes.Count(last, []byte(":")); fields < bytes.Count(format, []byte(":")) {
		// Callers leave out the figures of a sample that was not called.
		return fields > 0 || string(gt) != "./."
	}
	isHaploid := string(format) == "GT" && len(gt) == 1 && gt[0] != '.'
	isAutosome := len(bytes.Trim(bytes.TrimPrefix(record.Chromosome, []byte("chr")), "0123456789")) == 0
	return bytes.HasSuffix(gt, []byte("|")) || isHaploid && isAutosome && !IsSymbolic(record.Alts[0])
}

// endsInAnnotation reports an INFO whose last effect has fewer fields than the header lists.
func (r *Reader) endsInAnnotation(info []byte) bool {
	key, value, _ := cut(info[bytes.LastIndexByte(info, ';')+1:], '=')
	place := placeOfAnnotation(string(key))
	if place < 0 || r.layouts[place] == nil {
		return false
	}
	return bytes.Count(value[bytes.LastIndexByte(value, ',')+1:], []byte("|"))+1 < r.layouts[place].fields
}
