package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"phenoweave/core/api"
)

var fieldNames = map[string]string{
	"diseases": "Diseases", "terms": "Phenotypes", "excluded": "Excluded phenotypes", "genes": "Known genes",
	"without": "Genes switched off", "candidates": "Candidates", "regions": "Regions",
}

// Notes lists all that a reader of the result should know: how files were read, how much of each
// list was used and why not more (at most so many reasons for each), and the ranking's own notes.
func (r Result) Notes(mostReasons int) []string {
	notes := slices.Concat(r.FileNotes, exomeNotes(r.Ranking.Exome, mostReasons), inputNotes(r.Ranking.Inputs, mostReasons), r.Ranking.Notes)
	return mapped(notes, Plain)
}

// inputNotes says "1 of 2 used" for each list that was not used just as given, and gives the reasons.
func inputNotes(inputs []api.InputReport, mostReasons int) []string {
	var notes []string
	for _, input := range inputs {
		// What was left out matters more than what was renamed.
		var unused, changed []string
		seen := map[string]bool{"": true}
		for _, item := range input.Items {
			switch {
			case seen[item.Note]:
			case item.Status == api.Found:
				changed = append(changed, item.Note)
			default:
				unused = append(unused, item.Note)
			}
			seen[item.Note] = true
		}
		reasons := slices.Concat(unused, changed)
		if len(reasons) > 0 || input.Used < input.Given {
			notes = append(notes, fmt.Sprintf("%s: %d of %d used.", cmp.Or(fieldNames[input.Field], input.Field), input.Used, input.Given))
		}
		notes = append(notes, reasons[:min(len(reasons), mostReasons)]...)
		if len(reasons) > mostReasons {
			notes = append(notes, fmt.Sprintf("The JSON format has the other %s.", counted(len(reasons)-mostReasons, "note")))
		}
	}
	return notes
}

// used lists what one of the query's lists was taken to mean.
func (r Result) used(field string) []api.Resolution {
	var used []api.Resolution
	seen := map[string]bool{}
	for _, item := range r.input(field).Items {
		if item.Status == api.Found && !seen[item.ID] {
			seen[item.ID], used = true, append(used, item)
		}
	}
	return used
}

func (r Result) input(field string) api.InputReport {
	for _, input := range r.Ranking.Inputs {
		if input.Field == field {
			return input
		}
	}
	return api.InputReport{}
}

// pairs builds "key=value; key=value", and leaves out empty values.
type pairs []string

func (p *pairs) add(key, value string) {
	if value != "" {
		*p = append(*p, key+"="+value)
	}
}

func (p *pairs) addNumber(key string, value *float64) {
	if value != nil {
		p.add(key, number(*value))
	}
}

// querySummary uses the names of the command's flags, as does settingsSummary.
func (r Result) querySummary() string {
	var p pairs
	for _, list := range [][2]string{{"disease", "diseases"}, {"hpo", "terms"}, {"excluded", "excluded"}, {"genes", "genes"}, {"without", "without"}, {"region", "regions"}} {
		p.add(list[0], strings.Join(mapped(r.used(list[1]), func(item api.Resolution) string { return item.ID }), ","))
	}
	p.add("assembly", r.Query.Assembly)
	p.add("candidates", optional(r.input("candidates").Used))
	if exome := r.Ranking.Exome; exome != nil {
		skipped := slices.DeleteFunc(slices.Clone(exome.Steps), func(step api.FilterStep) bool { return !step.Skipped })
		p.add("sample", exome.Sample)
		p.add("skip-filter", strings.Join(mapped(skipped, func(step api.FilterStep) string { return step.ID }), ","))
		p.add("inheritance", exome.Inheritance)
		p.add("frequencies", strings.Join(exome.Frequencies, ","))
		if filter := exome.Filter; filter.MaxFrequency > 0 {
			p.add("max-frequency", number(filter.MaxFrequency))
		}
		p.add("min-quality", optional(exome.Filter.MinQuality))
		p.add("min-depth", optional(exome.Filter.MinDepth))
	}
	if verdict := r.Ranking.Verdict; verdict != nil {
		p.add("solved-rate", number(verdict.SolvedRate))
	}
	p.add("sex", r.Query.Sex)
	p.add("neighbours", strings.Join(r.Query.Neighbours, ","))
	if r.Query.Novel {
		p.add("novel", "true")
	}
	p.add("ranked", fmt.Sprint(r.Ranking.Ranked))
	p.add("search", r.View.Search)
	if r.View.Known {
		p.add("known", "true")
	}
	p.add("sort", r.order())
	return strings.Join(p, "; ")
}

// order is empty for rows that go by rank.
func (r Result) order() string {
	switch sort := cmp.Or(r.View.Sort, "rank"); {
	case r.View.Descending:
		return sort + ", descending"
	case sort != "rank":
		return sort
	}
	return ""
}

func (r Result) settingsSummary(info api.Info) string {
	var p pairs
	settings, network := r.Ranking.Settings, r.Ranking.Network
	p.add("method", string(settings.Method))
	p.add("parameters", r.Ranking.Method.Parameters)
	p.add("preset", settings.Preset)
	p.addNumber("restart", settings.Restart)
	p.addNumber("stay", settings.Stay)
	p.addNumber("gene-share", settings.GeneShare)
	p.add("network", network.Name)
	if recipe := r.recipe(); recipe != nil {
		p.addRecipe(recipe, network.Threshold)
	}
	p.add("bundle", strings.TrimSpace(info.Name+" "+info.Digest))
	return strings.Join(p, "; ")
}

func (r Result) recipe() *api.Fusion {
	return cmp.Or(r.Ranking.Network.Fusion, r.Ranking.Settings.Network)
}

func (p *pairs) addRecipe(recipe *api.Fusion, threshold float64) {
	p.add("upload", recipe.Upload)
	if recipe.Alone != "" {
		p.add("alone", recipe.Alone)
		return
	}
	p.add("layers", strings.Join(mapped(layersOf(recipe), func(layer string) string { return layer + "=" + number(recipe.Weights[layer]) }), ","))
	p.add("direct", number(recipe.Direct))
	p.add("k", fmt.Sprint(recipe.K))
	p.add("rounds", fmt.Sprint(recipe.Rounds))
	p.add("rule", string(recipe.Rule))
	if recipe.Rule == api.ByNeighbours {
		p.add("keep", fmt.Sprint(recipe.Neighbours))
	} else {
		p.add("threshold", number(cmp.Or(threshold, recipe.Threshold)))
	}
}

func layersOf(recipe *api.Fusion) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(recipe.Weights)), func(layer string) bool { return recipe.Weights[layer] == 0 })
}
