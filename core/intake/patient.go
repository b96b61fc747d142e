package intake

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"phenoweave/core/api"
	"phenoweave/core/format/lines"
	"phenoweave/core/format/ped"
	"phenoweave/core/format/phenopacket"
	"phenoweave/core/format/wording"
	"phenoweave/core/names"
)

// ErrNoPhenopacket follows the name of a JSON file that lists no signs.
var ErrNoPhenopacket error = api.Errorf(api.BadInput, "is JSON, but no phenopacket with phenotypicFeatures")

func (s *source) readPhenopacket(text *lines.Reader) error {
	document, err := phenopacket.Read(text)
	if err != nil {
		return err
	}
	patient, err := s.choosePatient(document.Patients)
	if err != nil {
		return err
	}
	observed, excluded := 0, 0
	for _, feature := range patient.Features {
		term := named(names.KindTerm, feature.Term)
		if term.status = api.SignPresent; feature.Excluded {
			term.status = api.SignAbsent
			excluded++
		} else {
			observed++
		}
		if err := s.add(term); err != nil {
			return err
		}
	}
	switch {
	case observed+excluded == 0:
		return fmt.Errorf("%s %w", s.name, ErrNoPhenopacket)
	case !s.takes(names.KindTerm):
		return s.misplaced("a phenopacket")
	case observed == 0:
		return api.Errorf(api.BadInput, "%s has only excluded phenotypes; a ranking needs at least one that was observed", s.name)
	case document.IsFamily:
		s.Notes = append(s.Notes, "Read the family's proband.")
	}
	if len(document.Pedigree) > 0 {
		if _, problem := ped.Check(document.Pedigree); problem != "" {
			s.Notes = append(s.Notes, "Left out the pedigree: "+problem+".")
		} else {
			s.Family = document.Pedigree
		}
	}
	s.Format, s.Set.Sex = FormatPhenopacket, patient.Sex
	s.Subject, s.NamedFiles = cmp.Or(patient.Subject, patient.ID), patient.VCFs
	s.Notes = append(s.Notes, fmt.Sprintf("Read %s and %d excluded. Any diagnosis or gene in the phenopacket is not used.",
		wording.Count(observed, "observed phenotype"), excluded))
	return nil
}

func (s *source) choosePatient(patients []phenopacket.Patient) (phenopacket.Patient, error) {
	var ids []string
	for _, patient := range patients {
		if len(patients) == 1 || s.sample != "" && (patient.ID == s.sample || patient.Subject == s.sample) {
			return patient, nil
		}
		ids = append(ids, cmp.Or(patient.ID, patient.Subject))
	}
	return phenopacket.Patient{}, wording.Ask(api.NeedsSample, s.name+" holds several patients", ids)
}

// ReadFamily reads a file that the user says is a pedigree, as text or as a workbook.
func ReadFamily(ctx context.Context, name string, file io.Reader) ([]api.Person, error) {
	read := func(name string, text io.Reader) ([]api.Person, error) { return ped.Read(ctx, name, text) }
	family, _, err := FromSheet(name, file, read)
	return family, err
}
