package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/fusion"
)

// design is an experiment before it has run. key picks its measures from each command's results.
type design struct {
	api.Experiment
	key  string
	rows []row
}

type row struct{ label, command string }

func (d design) run(b *bench) (api.Experiment, error) {
	for i, r := range d.rows {
		series := api.Series{Label: r.label, Command: "phenoweave " + r.command}
		var all results
		if err := b.decode(r.command, &all); err != nil {
			return d.Experiment, err
		}
		if err := json.Unmarshal(all[d.key], &series.Measures); err != nil {
			return d.Experiment, fmt.Errorf("%s of %s: %w", d.key, r.command, err)
		}
		if i > 0 {
			series.Measures.PaperCount = nil
		}
		d.Series = append(d.Series, series)
	}
	return d.Experiment, nil
}

var layers = []api.LayerInfo{
	{Name: "bp", Label: "GO process"}, {Name: "mf", Label: "GO function"}, {Name: "cc", Label: "GO component"},
	{Name: "seq", Label: "sequence"}, {Name: "pfam", Label: "Pfam"}, {Name: "lit", Label: "literature"},
}

// variant is the older bundle, fused with other settings.
type variant struct{ label, folder, flags string }

func variants() []variant {
	weights := fusion.Default(layers).Weights
	var all []variant
	for _, left := range layers {
		var kept []string
		for _, name := range slices.Sorted(maps.Keys(weights)) {
			if name != left.Name {
				kept = append(kept, fmt.Sprint(name, "=", weights[name]))
			}
		}
		all = append(all, variant{"Without " + left.Label, "no-" + left.Name, "--layers " + strings.Join(kept, ",")})
	}
	with := []string{"ppi=1"}
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		with = append(with, fmt.Sprint(name, "=", weights[name]))
	}
	all = append(all, variant{"With the interactome too", "with-ppi", "--layers " + strings.Join(with, ",")})
	return append(all, variant{"Equal weights, no direct edges", "equal", "--layers bp,mf,cc,seq,pfam,lit --direct 0"})
}

// preparations make the bundles that the experiments name.
func preparations() []string {
	const set2010 = " --phenotype-network data/rwrh-2010/phenotype-network.tsv --links data/rwrh-2010/links.tsv"
	commands := []string{
		"export --out lists",
		"pack --gene-network data/rwrh-2010/gene-network.tsv" + set2010 + " --out 2010",
		"pack --gene-network lists/gene-network.tsv" + set2010 + " --out 2010-igsn",
	}
	for _, v := range variants() {
		commands = append(commands, "fuse --bundle 2016 "+v.flags+" --out "+v.folder)
	}
	return commands
}

const clinicCases = "evaluate cases data/patients/clinic.tsv --bundle 2025"

func designs() []design {
	const (
		split    = "evaluate split data/time-split/links-found-later.tsv --bundle "
		second   = "evaluate split data/time-split/links-found-2026.tsv --bundle early-2025"
		known    = "evaluate cases data/patients/known-genes.tsv --bundle 2025"
		unlinked = "evaluate cases data/patients/new-genes.tsv --bundle 2025"
		loo      = "evaluate loo"
		loo2010  = "evaluate loo --intervals data/rwrh-2010/intervals.tsv --bundle "
		paper    = " --preset paper"

		later      = "Links found after November 2016, ranked with the GO of 2014, the links and papers of 2016, and the mouse phenotypes of 2018. "
		recent     = "Links found after January 2025, ranked with the links of then, and the GO and papers of 2022. Nothing was fitted on them. "
		hidden     = "Each of today's OMIM links is hidden in turn, with Orphanet's twin entries left out. "
		hidden2010 = "The links, phenotype network and intervals of Li and Patra 2010. "
		random     = "Each gene of each Orphanet disease with five or more is hidden among 99 random genes, as in Zhu et al. 2012, "
		interval   = "The gene competes with its 99 nearest on the chromosome."
		genome     = "The gene competes with the whole genome."
		abInitio   = "All of a disease's genes are hidden, and the best placed one counts."
	)
	splitRows := []row{{"Default, new candidates only", split + "2016 --novel"}, {"… with no mouse data", split + "no-mouse --novel"}, {"Default, all genes", split + "2016"}, {"Paper preset, new candidates only", split + "2016 --novel" + paper}}
	layerRows := []row{{"All six layers", split + "2016 --novel"}}
	for _, v := range variants() {
		layerRows = append(layerRows, row{v.label, split + v.folder + " --novel"})
	}
	looRows := []row{{"Default", loo}, {"Paper preset", loo + paper}, {"RWRH", loo + " --method rwrh"}}
	rows2010 := []row{
		{"Default, on our gene network", loo2010 + "2010-igsn"}, {"RWRH, on our gene network", loo2010 + "2010-igsn --method rwrh"},
		{"RWRH", loo2010 + "2010 --method rwrh"}, {"CIPHER-SP", loo2010 + "2010 --method cipher-sp"}, {"CIPHER-DN", loo2010 + "2010 --method cipher-dn"},
	}
	randomRows := func(command string) []row {
		return []row{
			{"VS", command + " --method vs"}, {"PRP, restart 0.3", command + " --method prp"},
			{"PRP, restart 0.05", command + " --method prp --restart 0.05"}, {"ICN", command + " --method icn"},
		}
	}
	of := func(id, title, summary string, discovery bool, key string, rows []row) design {
		return design{api.Experiment{ID: id, Title: title, Summary: summary, Discovery: discovery}, key, rows}
	}
	return []design{
		of("split-interval", "Found later: in a linked region", later+interval, true, "interval", splitRows),
		of("split-genome", "Found later: in the genome", later+genome, true, "genome", splitRows),
		of("second-split", "Found in 2025 and 2026: in the genome", recent+genome, true, "genome", []row{
			{"Default, new candidates only", second + " --novel"}, {"Default, all genes", second},
			{"Paper preset, new candidates only", second + " --novel" + paper},
		}),
		of("layers", "Found later: what each layer adds", later+"The gene competes with all that had no known disease.", true, "genome", layerRows),
		of("new-patients", "Patients with a new gene", "Published patients whose gene has no disease link in the bundle, ranked from their phenotypes alone. "+genome, true, "genome",
			[]row{{"Default, new candidates only", unlinked + " --novel"}, {"Default, all genes", unlinked}, {"Paper preset, new candidates only", unlinked + " --novel" + paper}}),
		of("known-patients", "Patients with a known gene", "Published patients who did not help to describe their own disease, ranked from their phenotypes alone. "+genome, false, "genome",
			[]row{{"Default", known}, {"Paper preset", known + paper}}),
		of("clinic-patients", "Patients from clinics", "Patients from ClinVar and clinics, with few terms each, ranked from their phenotypes alone. Common causes are common here. "+genome, false, "genome",
			[]row{{"Default", clinicCases}, {"Paper preset", clinicCases + paper}}),
		of("loo-interval", "OMIM: in a linked region", hidden+interval, false, "interval", looRows),
		of("loo-genome", "OMIM: in the genome", hidden+genome, false, "genome", looRows),
		of("loo-ab-initio", "OMIM: with no known gene", hidden+abInitio, false, "ab_initio", looRows),
		of("2010-interval", "The 2010 set: in a linked region", hidden2010+interval, false, "interval", rows2010),
		of("2010-genome", "The 2010 set: in the genome", hidden2010+"The gene competes with its whole network.", false, "genome", rows2010),
		of("2010-ab-initio", "The 2010 set: with no known gene", hidden2010+abInitio, false, "ab_initio", rows2010),
		of("random-igsn", "Among 100: on the fused network", random+"on our gene network.", false, "random", append(randomRows("evaluate random"), row{"Default", "evaluate random"})),
		of("random-ppi", "Among 100: on the interactome", random+"on the protein interactions alone.", false, "random", randomRows("evaluate random --layer ppi")),
	}
}
