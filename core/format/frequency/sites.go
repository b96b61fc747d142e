package frequency

import (
	"errors"
	"io"

	"phenoweave/core/format/vcf"
)

// sites are the rows of a VCF.
type sites struct {
	file   *vcf.Reader
	record *vcf.Record
	allele int
	row    Row
}

func (s *sites) each(visit func(*Row)) (err error) {
	for {
		if s.record, err = s.file.Next(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		for i, alt := range s.record.Alts {
			if vcf.IsPlaceholder(alt) || vcf.IsSymbolic(alt) {
				continue
			}
			s.allele, s.row = i, Row{Chromosome: s.record.Chromosome, Position: s.record.Position, Ref: s.record.Ref, Alt: alt}
			if s.row.Frequency, err = s.file.SiteFrequency(i); err != nil {
				return err
			}
			visit(&s.row)
		}
	}
}

func (s *sites) facts() Facts {
	evidence := s.record.InfoEvidence(s.allele)
	facts := Facts{Highest: s.row.Frequency, ClinVar: evidence.ClinVar}
	if highest, isFounder := evidence.Frequency(); !isFounder {
		facts.Highest = max(facts.Highest, highest)
	}
	return facts
}
