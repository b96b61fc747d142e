package vcf

import "strconv"

// SiteFrequency reads an allele's frequency in a file of sites, where a bare AF is a population's: AF, or AC over AN,
// or a database's own field. It is Unknown in a record with none.
func (r *Reader) SiteFrequency(allele int) (float64, error) {
	record := &r.record
	if list := record.Info("AF"); list != nil {
		return r.share("AF", list, allele, 1)
	}
	if counts, number := record.Info("AC"), record.Info("AN"); counts != nil && number != nil {
		alleles, ok := wholeNumber(number)
		if !ok && !isMissing(number) {
			return Unknown, r.Errorf("the AN %s is not a whole number", quote(number))
		} else if alleles > 0 {
			return r.share("AC", counts, allele, float64(alleles))
		}
	}
	evidence := record.InfoEvidence(allele)
	for _, field := range record.fields {
		if first, _, _ := cut(field.value, ','); field.role.isFrequency() && !isMissing(first) && highest(first, 1) == Unknown {
			return Unknown, r.Errorf("the %s %s is not a frequency from 0 to 1", field.key, quote(first))
		}
	}
	if frequency, isFounder := evidence.Frequency(); !isFounder {
		return frequency, nil
	}
	return Unknown, nil
}

// share divides an allele's item of a list by the whole.
func (r *Reader) share(key string, list []byte, allele int, whole float64) (float64, error) {
	text, ok := r.record.ofAllele(list, allele)
	if !ok && countItems(list) == len(r.record.Alts)+1 && r.startsWithReference[key] {
		text, ok = nth(list, ',', allele+1), true
	}
	if isMissing(text) {
		return Unknown, nil
	} else if !ok {
		return Unknown, r.Errorf("the %s %s does not have one figure for each alternate allele", key, quote(list))
	}
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil || !(value >= 0 && value <= whole) {
		return Unknown, r.Errorf("the %s %s is not a number from 0 to %v", key, quote(text), whole)
	}
	return value / whole, nil
}

// InfoEvidence is Evidence without the annotation, and needs no call of Annotate.
func (r *Record) InfoEvidence(allele int) Evidence {
	r.index()
	r.layout = nil
	return r.Evidence(allele, nil)
}
