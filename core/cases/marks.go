package cases

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"phenoweave/core/acmg"
	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

func patientOf(c api.Case) string {
	if c.Query.Exome == nil {
		return ""
	}
	return c.Query.Exome.Sample
}

// MarksOf returns a copy of the marks that are the present patient's.
func MarksOf(c api.Case) []api.Mark {
	return slices.DeleteFunc(slices.Clone(c.Marks), func(mark api.Mark) bool { return mark.Patient != patientOf(c) })
}

// settleMarks gives the change's marks, and any that were made before there was a VCF, to the patient.
func (c *change) settleMarks() error {
	type subject struct{ patient, gene, variant string }
	latest := map[subject]api.Mark{}
	for i, mark := range slices.Concat(c.Case.Marks, c.marks) {
		if err := checkMark(mark); err != nil {
			return err
		}
		if mark.Patient == "" || i >= len(c.Case.Marks) {
			mark.Patient = patientOf(c.Case)
		}
		latest[subject{mark.Patient, mark.Gene, mark.Variant}] = mark
	}
	c.Case.Marks = nil
	for _, mark := range latest {
		if mark.Decision != "" || mark.Reason != "" || mark.Note != "" || len(mark.Points) > 0 {
			c.Case.Marks = append(c.Case.Marks, mark)
		}
	}
	if len(c.Case.Marks) > api.MaxMarks {
		return api.Errorf(api.TooLarge, "a case may have %s marks at most", wording.Thousands(api.MaxMarks))
	}
	slices.SortFunc(c.Case.Marks, func(a, b api.Mark) int {
		return cmp.Or(strings.Compare(a.Patient, b.Patient), strings.Compare(a.Gene, b.Gene), strings.Compare(a.Variant, b.Variant))
	})
	return nil
}

func checkMark(mark api.Mark) error {
	switch {
	case mark.Gene == "":
		return api.Errorf(api.BadInput, "a mark needs a gene")
	case !slices.Contains([]api.Decision{"", api.Shortlisted, api.Dismissed}, mark.Decision):
		return api.Errorf(api.BadInput, "%s is neither shortlisted nor dismissed", wording.Quote(string(mark.Decision)))
	case utf8.RuneCountInString(mark.Note) > api.MaxNote || utf8.RuneCountInString(mark.Reason) > api.MaxNote:
		return api.Errorf(api.TooLarge, "a note may have %s characters at most", wording.Thousands(api.MaxNote))
	}
	return acmg.CheckPoints(mark.Points)
}
