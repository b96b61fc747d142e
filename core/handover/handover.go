// Package handover writes a case for a colleague or for the next tool.
//
// The report, the phenopacket and the Matchmaker request are meant to be passed on. They hold only what the user
// shortlisted or what fits the signs, and no doubt about parentage that the user did not add.
package handover

import (
	"slices"
	"strings"
	"time"

	"phenoweave/core/api"
	"phenoweave/core/genome"
)

// The formats.
const (
	HTML        = "html"
	Variants    = "variants"
	Phenopacket = "phenopacket"
	Matchmaker  = "matchmaker"
	PhEval      = "pheval"
)

// Formats lists every format.
var Formats = []string{Variants, HTML, Phenopacket, Matchmaker, PhEval}

// Document is all that is known of a case.
type Document struct {
	api.HandoverRequest
	Info    api.Info
	Ranking api.Ranking
	// Shortlist has the marked genes and, for a report, those that lead the ranking.
	Shortlist api.Shortlist
	// Diseases and Ensembl, by symbol, are for PhEval.
	Diseases []api.DiseaseRow
	Ensembl  map[string]string
	Written  time.Time
}

// Write returns the document in its request's format.
func Write(d Document) (string, error) {
	switch d.Format {
	case HTML:
		return d.report(), nil
	case Variants:
		return d.variantTable()
	case Phenopacket:
		return d.phenopacket()
	case Matchmaker:
		return d.matchRequest()
	case PhEval:
		return d.phEval()
	}
	return "", api.Errorf(api.BadInput, "there is no format %q: use one of %s", d.Format, strings.Join(Formats, ", "))
}

// Leading names the genes that a report shows when nothing is shortlisted.
func Leading(ranking api.Ranking) (symbols []string) {
	const most, leastChance = 5, 0.1
	for _, row := range rowsOf(ranking) {
		if len(symbols) < most && row.Chance >= leastChance {
			symbols = append(symbols, row.Symbol)
		}
	}
	return symbols
}

// rowsOf puts the query's known genes that are candidates too before the ranked ones, as the table does.
func rowsOf(ranking api.Ranking) (rows []api.Row) {
	for _, seed := range ranking.Seeds {
		if seed.Candidate {
			rows = append(rows, seed.Row)
		}
	}
	return append(rows, ranking.Rows...)
}

func (d Document) genes(decision api.Decision) []api.TriagedGene {
	return slices.DeleteFunc(slices.Clone(d.Shortlist.Genes), func(g api.TriagedGene) bool { return g.Decision != decision })
}

// shortlistedIn leaves out a variant that the files no longer hold.
func shortlistedIn(g api.TriagedGene) []api.TriagedVariant {
	return slices.DeleteFunc(slices.Clone(g.Variants), func(v api.TriagedVariant) bool {
		return v.Decision != api.Shortlisted || v.Variant.Position == 0
	})
}

// understood gives the entries of one of the query's lists that were used, once each.
func (d Document) understood(field api.Field) (entries []api.Resolution) {
	for _, input := range d.Ranking.Inputs {
		for _, item := range input.Items {
			isRepeat := slices.ContainsFunc(entries, func(entry api.Resolution) bool { return entry.ID == item.ID })
			if input.Field == string(field) && item.Status == api.Found && !isRepeat {
				entries = append(entries, item)
			}
		}
	}
	return entries
}

// absentSigns leaves out any that is also listed as present, as the ranking does.
func (d Document) absentSigns() []api.Resolution {
	present := d.understood(api.TermsField)
	return slices.DeleteFunc(d.understood(api.ExcludedField), func(absent api.Resolution) bool {
		return slices.ContainsFunc(present, func(sign api.Resolution) bool { return sign.ID == absent.ID })
	})
}

func (d Document) patientID() string {
	switch c := d.Case; {
	case c.Query.Exome != nil && c.Query.Exome.Sample != "":
		return c.Query.Exome.Sample
	case len(c.Subjects) > 0:
		return c.Subjects[0]
	}
	return "patient"
}

// chromosomeOf has no chr before it.
func chromosomeOf(v api.Variant) string {
	if chromosome, ok := genome.Chromosome(v.Chromosome); ok {
		return chromosome
	}
	return v.Chromosome
}

func isSpelledOut(v api.Variant) bool { return strings.Trim(v.Ref+v.Alt, "ACGTN") == "" }

// hgvsOf parts a variant's change into that of the transcript and that of the protein.
func hgvsOf(v api.Variant) (transcript, protein string) {
	for _, part := range strings.Fields(v.Change) {
		if strings.HasPrefix(part, "p.") || strings.Contains(part, ":p.") {
			protein = part
		} else {
			transcript = part
		}
	}
	return transcript, protein
}
