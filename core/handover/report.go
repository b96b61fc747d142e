package handover

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"phenoweave/core/api"
	"phenoweave/core/format/wording"
	"phenoweave/core/report"
)

//go:embed report.css
var style string

// report is one file that loads nothing and runs nothing.
func (d Document) report() string {
	p := &page{}
	p.markup(`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">`)
	p.markup(`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`)
	p.markup("<title>Case report: %s</title>", d.patientID())
	p.WriteString("<style>\n" + style + "</style>\n")
	p.heading(1, "Case report: "+d.patientID())
	p.paragraph("aside", "Written by Phenoweave on "+d.Written.Format(time.DateOnly)+". It is for research, and is no diagnosis.")
	if verdict := d.Ranking.Verdict; verdict != nil {
		// Its text would name the leading gene, which may be dismissed or incidental.
		p.fact("Before review:", fmt.Sprintf("the chance that the cause is among the ranked genes is %s. %s",
			report.ChanceText(verdict.Chance), verdict.Assumption))
	}
	d.writePatient(p)
	d.writeShortlist(p)
	d.writeSetAside(p)
	d.writeFilters(p)
	d.writeSources(p)
	p.markup("</html>")
	return p.String()
}

func named(entries []api.Resolution) string {
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Label+" ("+entry.ID+")")
	}
	return strings.Join(names, "; ")
}

func (d Document) writePatient(p *page) {
	p.heading(2, "Patient")
	p.markup(`<div class="patient"><div>`)
	p.fact("Sex:", cmp.Or(d.Case.Query.Sex, "not given"))
	p.fact("Signs:", cmp.Or(named(d.understood(api.TermsField)), "none given"))
	p.fact("Absent:", named(d.absentSigns()))
	p.fact("Suspected:", named(d.understood(api.DiseasesField)))
	p.markup("</div>")
	if exome := d.Case.Query.Exome; exome != nil && len(exome.Family) > 1 {
		drawPedigree(p, exome.Family, exome.Sample)
	}
	p.markup("</div>")
	if d.Findings && d.Ranking.Exome != nil {
		for _, finding := range d.Ranking.Exome.Findings {
			p.paragraph("note", finding.Text)
		}
	}
}

func (d Document) writeShortlist(p *page) {
	genes := d.genes(api.Shortlisted)
	if len(genes) > 0 {
		p.heading(2, "Shortlist")
	} else {
		leading := Leading(d.Ranking)
		genes = slices.DeleteFunc(d.genes(""), func(g api.TriagedGene) bool {
			return g.IsUnrelated || !slices.Contains(leading, g.Row.Symbol)
		})
		p.heading(2, "Leading genes, not reviewed")
		if len(genes) > 0 {
			p.paragraph("", "Nothing is shortlisted. These genes have a chance of 10% or more, and no disease that is at odds with the signs.")
		} else {
			p.paragraph("", "Nothing is shortlisted, and nothing convincing was found that fits the signs.")
		}
	}
	unassessed := ""
	for _, g := range genes {
		writeGene(p, g)
		for _, v := range g.Variants {
			if v.Decision == g.Decision {
				d.writeVariant(p, v)
				unassessed = cmp.Or(unassessed, v.ACMG.Unassessed)
			}
		}
	}
	if unassessed != "" {
		p.paragraph("aside", "The ACMG/AMP criteria are a partial count in ClinGen's points, which cannot overrule ClinVar. "+
			"These are never assessed: "+unassessed)
	}
}

func writeGene(p *page, g api.TriagedGene) {
	row := g.Row
	p.markup(`<div class="gene">`)
	p.heading(3, joined(", ", row.Symbol, row.Name))
	var standing, signs []string
	if row.Rank > 0 {
		standing = append(standing, fmt.Sprint("Rank ", row.Rank))
	}
	if row.ChanceText != "" {
		standing = append(standing, "chance "+row.ChanceText)
	}
	if row.Genotype != nil {
		standing = append(standing, "best genotype: "+row.Genotype.Label)
	}
	p.paragraph("", strings.Join(standing, "; "))
	if g.Disease == nil {
		p.fact("Disease:", "none is established for this gene.")
	} else {
		p.fact("Disease:", report.DiseaseText(*g.Disease))
		for _, sign := range g.Signs {
			signs = append(signs, sign.Label)
		}
		p.fact("Matching signs:", cmp.Or(strings.Join(signs, "; "), "none"))
	}
	p.markup("</div>")
	writeMark(p, g.Mark)
}

func writeMark(p *page, mark api.Mark) {
	p.fact("Reason:", mark.Reason)
	p.paragraph("note", mark.Note)
}

func nameOf(v api.Variant) string {
	if v.Words == nil {
		return v.Key
	}
	return cmp.Or(v.Change, v.Words.Place)
}

func (d Document) writeVariant(p *page, t api.TriagedVariant) {
	v, words := t.Variant, cmp.Or(t.Variant.Words, &api.VariantWords{})
	p.markup(`<div class="variant">`)
	p.heading(4, nameOf(v))
	p.paragraph("", joined("; ", joined(" on ", words.Place, d.Shortlist.Assembly), v.ID, words.Consequence, v.Zygosity))
	facts := append([]string{cmp.Or(words.Frequency, "frequency not known"), words.ClinVar}, words.Remarks...)
	for _, tool := range slices.Sorted(maps.Keys(v.Predictions)) {
		facts = append(facts, tool+" "+number(v.Predictions[tool]))
	}
	p.fact("Evidence:", joined("; ", facts...))
	p.paragraph("", t.Removed)
	writeMark(p, t.Mark)
	var calls [][]string
	for i, member := range d.Shortlist.Members[:min(len(v.Calls), len(d.Shortlist.Members))] {
		calls = append(calls, []string{member.ID, joined(", ", member.Role, member.Status), v.Calls[i].GT, words.Reads[i]})
	}
	p.table([]string{"Sample", "Who", "Call", "Reads"}, calls)
	writeCriteria(p, t.ACMG)
	p.markup("</div>")
}

func writeCriteria(p *page, count api.ACMG) {
	p.fact("ACMG/AMP.", count.Summary)
	var rows [][]string
	var unmet, reasons []string
	unassessed := map[string][]string{}
	for _, c := range count.Criteria {
		switch {
		case c.IsChanged:
			rows = append(rows, []string{c.Label, fmt.Sprintf("%+d", c.Points), "Set by the analyst. The data alone say: " + c.Reason})
		case c.Outcome == api.Met:
			rows = append(rows, []string{c.Label, fmt.Sprintf("%+d", c.Points), c.Reason})
		case c.Outcome == api.NotMet:
			unmet = append(unmet, c.Code)
		default:
			if unassessed[c.Reason] = append(unassessed[c.Reason], c.Code); len(unassessed[c.Reason]) == 1 {
				reasons = append(reasons, c.Reason)
			}
		}
	}
	p.table([]string{"Criterion", "Points", "Why"}, rows)
	for _, reason := range reasons {
		p.paragraph("aside", strings.Join(unassessed[reason], ", ")+" not assessed. "+reason)
	}
	if len(unmet) > 0 {
		p.paragraph("aside", "Not met: "+strings.Join(unmet, ", ")+".")
	}
}

func seemsPathogenic(v api.TriagedVariant) bool {
	return strings.HasSuffix(v.Variant.ClinVar, "pathogenic") || strings.HasSuffix(v.ACMG.Class, "pathogenic")
}

// writeSetAside lists the other marks, but for those that could give an incidental finding away. A pathogenic
// variant that was set aside is one, however well its disease seems to fit.
func (d Document) writeSetAside(p *page) {
	var rows [][]string
	for _, g := range d.Shortlist.Genes {
		if g.Decision != api.Shortlisted && (g.IsUnrelated || slices.ContainsFunc(g.Variants, seemsPathogenic)) {
			continue
		}
		add := func(mark api.Mark, name string) {
			if mark.Decision == api.Dismissed || mark.Decision == "" && g.Decision != api.Shortlisted && remarks(mark) != "" {
				rows = append(rows, []string{g.Row.Symbol, name, joined(": ", string(mark.Decision), mark.Reason), mark.Note})
			}
		}
		add(g.Mark, "")
		for _, v := range g.Variants {
			add(v.Mark, nameOf(v.Variant))
		}
	}
	if len(rows) > 0 {
		p.heading(2, "Also reviewed")
		p.table([]string{"Gene", "Variant", "Decision", "Note"}, rows)
	}
}

func (d Document) writeFilters(p *page) {
	q := d.Case.Query
	p.heading(2, "What was ranked")
	if exome := d.Ranking.Exome; exome != nil {
		annotation := "with no annotation"
		if exome.Annotation != "" {
			annotation = "annotated by " + exome.Annotation
		}
		p.fact("Variants:", joined(", ", exome.Name, exome.Assembly, annotation)+".")
		p.fact("Frequencies added from:", strings.Join(exome.Frequencies, ", "))
		rows := [][]string{{"In the files", wording.Thousands(exome.Total)}}
		for _, step := range exome.Steps {
			if rows = append(rows, []string{joined(": ", step.Label, step.Note), wording.Thousands(step.Left)}); step.Skipped {
				rows[len(rows)-1] = []string{step.Label, "switched off"}
			}
		}
		p.table([]string{"Filter", "Variants left"}, rows)
	}
	if q.Candidates != nil {
		p.fact("Panel:", joined(", ", cmp.Or(d.Case.Source, &api.PanelSource{}).Name, wording.Count(len(q.Candidates), "name")))
	}
	p.fact("Regions:", strings.Join(q.Regions, "; "))
	if q.Novel {
		p.paragraph("", "Only genes with no known disease were ranked.")
	}
	p.paragraph("", fmt.Sprintf("Ranked: %s, by %s. Findings unrelated to the signs are left out, unless they were shortlisted.",
		wording.Count(d.Ranking.Ranked, "gene"), d.Ranking.Method.Short))
}

func (d Document) writeSources(p *page) {
	var releases []string
	for _, source := range d.Info.Sources {
		releases = append(releases, source.Name+" "+source.Release)
	}
	p.heading(2, "Data")
	p.paragraph("aside", strings.Join(releases, "; ")+". Bundle "+d.Info.Digest+".")
	if count := len(d.Case.Query.Links); count > 0 {
		p.paragraph("aside", "The analyst added "+wording.Count(count, "table")+" of gene-disease links.")
	}
}
