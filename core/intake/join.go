package intake

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
)

// join makes one reading of all but the VCFs.
func (d *delivery) join() (api.Reading, error) {
	reading := api.Reading{Again: d.request.Again}
	var names, patients []string
	for _, s := range d.sources {
		if s.Format == FormatPhenopacket || s.Format == FormatCase {
			patients, reading.Format = append(patients, s.name), s.Format
		}
		if s.Candidates != nil {
			names = append(names, s.name)
		}
		d.add(&reading, s)
	}
	if len(patients) > 1 {
		return reading, api.Errorf(api.BadInput, "%s are each of one patient: open one at a time", wording.Examples(patients))
	}
	reading.Name = cmp.Or(strings.Join(names, ", "), reading.Name)
	if d.request.Field == api.RegionsField {
		reading.RegionGenes, reading.Candidates = reading.Candidates, nil
	}
	if !d.AsGiven && slices.ContainsFunc(reading.Regions, d.isPosition) {
		reading.Set.Window = api.LeadWindow
	}
	return reading, nil
}

func (d *delivery) isPosition(text string) bool {
	region, _, err := d.Names.Locate(text, "", 0)
	return err == nil && region.Lead > 0 && region.Locus.Start == region.Locus.End
}

var joinedFields = []api.Field{
	api.DiseasesField, api.TermsField, api.ExcludedField, api.GenesField, api.WithoutField, api.RegionsField,
}

func (d *delivery) add(into *api.Reading, s *source) {
	for _, field := range joinedFields {
		*listOf(into, field) = append(*listOf(into, field), *listOf(&s.Reading, field)...)
	}
	if s.Candidates != nil {
		into.Candidates = append(append([]string{}, into.Candidates...), s.Candidates...)
		into.Column, into.Columns = s.Column, s.Columns
	}
	into.Unread, into.Family = append(into.Unread, s.Unread...), append(into.Family, s.Family...)
	into.Name, into.Saved = cmp.Or(into.Name, s.name), cmp.Or(into.Saved, s.Saved)
	into.Subject, into.Set.Sex = cmp.Or(into.Subject, s.Subject), cmp.Or(into.Set.Sex, s.Set.Sex)
	into.NamedFiles = append(into.NamedFiles, s.NamedFiles...)
	if len(d.sources)+len(d.vcfs) == 1 {
		into.Format, into.Prose, into.Column, into.Columns, into.Notes = s.Format, s.Prose, s.Column, s.Columns, s.Notes
		return
	}
	if s.Format == FormatProse || s.Format == FormatNetwork {
		s.Format, s.Notes = "", append(s.Notes, "It was not used: open it by itself.")
	}
	into.Format = cmp.Or(into.Format, s.Format)
	for _, note := range s.Notes {
		into.Notes = append(into.Notes, s.name+": "+note)
	}
}

func (d *delivery) addVCFs(ctx context.Context, reading api.Reading) (api.Reading, error) {
	for _, waiting := range d.vcfs {
		reading.Name, reading.Format = cmp.Or(reading.Name, waiting.name), cmp.Or(reading.Format, FormatVCF)
		change := d.request.Change
		change.Readings = append(slices.Clip(change.Readings), reading)
		if reading.Saved != nil {
			change.Case = reading.Saved.Case
		}
		file, err := d.Variants(ctx, change, waiting.name, waiting.assembly, waiting.text)
		if err != nil {
			return api.Reading{}, asQuestion(waiting.at, err)
		}
		reading.Files = append(reading.Files, file)
	}
	return reading, nil
}
