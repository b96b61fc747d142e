package vcf

import "bytes"

// Evidence is what databases and predictors say of an allele. A number may be Unknown.
type Evidence struct {
	ClinVar
	REVEL, CADD, AlphaMissense float64
	// HasStrayFrequency says that the record has a frequency that may be another allele's, and was not used.
	HasStrayFrequency bool

	frequencies
}

type frequencies struct {
	general, founder, highest float64
	highestIsFounder          bool
}

var noEvidence = Evidence{
	ClinVar: ClinVar{Stars: Unknown}, REVEL: Unknown, CADD: Unknown, AlphaMissense: Unknown,
	frequencies: frequencies{general: Unknown, founder: Unknown, highest: Unknown},
}

// Frequency is the highest in any large, outbred population. Where only founder or very small
// populations have a figure, it is theirs, and isFounder says so.
func (e *Evidence) Frequency() (frequency float64, isFounder bool) {
	frequency, founder := e.general, e.founder
	if e.highestIsFounder {
		founder = max(founder, e.highest)
	} else if e.highest != e.founder {
		frequency = max(frequency, e.highest)
	}
	if frequency == Unknown && founder != Unknown {
		return founder, true
	}
	return frequency, false
}

// Evidence reads INFO, and the given effects, which are the allele's. Call it after Annotate.
func (r *Record) Evidence(allele int, effects []*Effect) Evidence {
	e := noEvidence
	for i := range r.fields {
		r.addInfo(&e, &r.fields[i], allele)
	}
	if r.layout == nil || len(r.layout.evidence) == 0 {
		return e
	}
	var last []byte
	for _, effect := range effects {
		// Most transcripts have the same figures, which take long to parse.
		figures := from(effect.text, '|', r.layout.evidence[0].field)
		if bytes.Equal(figures, last) {
			continue
		}
		before := e.frequencies
		if r.addFields(&e, figures, r.layout.evidence); effect.Allele != Unknown {
			last = figures
		} else if e.frequencies != before {
			e.frequencies, e.HasStrayFrequency = before, true
		}
	}
	return e
}

// Significance is the part of Evidence that can speak for a variant whose consequence is mild, and is quicker to read.
func (r *Record) Significance(allele int, effects []*Effect) Significance {
	e := noEvidence
	for i := range r.fields {
		if field := &r.fields[i]; field.role == clinVarRole || field.role == submissionsRole {
			r.addInfo(&e, field, allele)
		}
	}
	if r.layout == nil || len(r.layout.clinVar) == 0 {
		return e.Significance
	}
	for i, effect := range effects {
		if i == 0 || !bytes.Equal(effect.Symbol, effects[i-1].Symbol) {
			r.addFields(&e, from(effect.text, '|', r.layout.clinVar[0].field), r.layout.clinVar)
		}
	}
	return e.Significance
}

func (r *Record) addInfo(e *Evidence, field *infoField, allele int) {
	switch {
	case field.allele != Unknown:
		if field.allele == allele {
			e.add(field.role, field.value)
		}
	case field.role == annotationRole || field.role == repeatRole || field.role == spliceAIRole:
	case len(r.Alts) == 1 && !field.role.isFrequency():
		e.add(field.role, field.value)
	default:
		list := field.value
		if countItems(list) > len(r.Alts) && r.header.startsWithReference[string(field.key)] {
			_, list, _ = cut(list, ',')
		}
		// One figure for several alleles may be any one's, but losing a pathogenic allele is worse than keeping its neighbour.
		if value, ok := r.ofAllele(list, allele); ok || field.role == clinVarRole {
			e.add(field.role, value)
		} else if field.role.isFrequency() {
			e.HasStrayFrequency = true
		}
	}
}

// addFields takes an effect's text from the first of the fields on.
func (r *Record) addFields(e *Evidence, text []byte, fields []roleAt) {
	first := fields[0].field
	at := r.endsOf(text, fields[len(fields)-1].field-first+1)
	for _, field := range fields {
		e.add(field.role, item(text, at, field.field-first))
	}
}

func (e *Evidence) add(found role, value []byte) {
	if len(value) == 0 {
		return
	}
	switch found {
	case frequencyRole:
		e.general = max(e.general, highest(value, 1))
	case founderRole:
		e.founder = max(e.founder, highest(value, 1))
	case highestRole:
		e.highest = max(e.highest, highest(value, 1))
	case highestPopulationRole:
		e.highestIsFounder = namesOnlyFounders(value)
	case clinVarRole:
		e.Significance |= parseSignificance(value)
	case submissionsRole:
		e.addSubmissions(value)
	case reviewRole:
		e.Stars = max(e.Stars, starsOf(value))
	case revelRole:
		e.REVEL = max(e.REVEL, highestOfList(value, 1))
	case caddRole:
		e.CADD = max(e.CADD, highestOfList(value, 100))
	case alphaMissenseRole:
		e.AlphaMissense = max(e.AlphaMissense, highestOfList(value, 1))
	}
}

// highestOfList reads dbNSFP's scores, of which there is one for each transcript.
func highestOfList(list []byte, limit float64) float64 {
	best := float64(Unknown)
	for len(list) > 0 {
		var item []byte
		item, list, _ = cut(list, ',')
		best = max(best, highest(item, limit))
	}
	return best
}
