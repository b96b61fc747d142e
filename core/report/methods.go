package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phenoweave/core/api"
	"phenoweave/core/method"
)

// mostNamed is how many entries of a list the paragraph names.
const mostNamed = 25

// paragraph gathers sentences and the papers that they cite.
type paragraph struct {
	sentences []string
	cited     []api.Citation
}

func (p *paragraph) say(format string, args ...any) {
	p.sentences = append(p.sentences, fmt.Sprintf(format, args...))
}

func (p *paragraph) cite(c api.Citation) string {
	if !slices.Contains(p.cited, c) {
		p.cited = append(p.cited, c)
	}
	return c.Short
}

// methods writes a paragraph for a paper, and its references.
func methods(info api.Info, r Result) string {
	p := &paragraph{}
	if verdict := r.Ranking.Verdict; verdict != nil {
		p.say("%s", VerdictText(verdict))
	}
	p.describeMethod(r.Ranking.Method, r.Ranking.Settings)
	p.describeQuery(r)
	p.describeCandidates(info, r)
	p.describeView(r)
	p.describeNetwork(info, r)
	if len(info.Sources) > 0 {
		p.say("The data were %s.", strings.Join(mapped(info.Sources, func(s api.Source) string {
			return fmt.Sprintf("%s, release %s, for %s", s.Name, s.Release, s.Holds)
		}), "; "))
	}
	p.say("The data bundle was %s (digest %s).", info.Name, info.Digest)
	text := Plain(strings.Join(p.sentences, " ")) + "\n\nReferences\n"
	for _, c := range p.cited {
		text += c.Full + "\n"
	}
	if notes := r.Notes(mostNamed); len(notes) > 0 {
		text += "\nNotes on the input\n" + strings.Join(notes, "\n") + "\n"
	}
	return text
}

func (p *paragraph) describeMethod(used api.MethodInfo, settings api.Settings) {
	p.cite(used.Citation)
	p.say("Candidate genes were ranked with Phenoweave by %s.", used.Account)
	var values []string
	for _, setting := range []struct {
		value *float64
		text  string
	}{
		{settings.Restart, "the restart probability was %s"},
		{settings.Stay, "the probability of staying within a layer (λ) was %s"},
		{settings.GeneShare, "the known genes' share of the start vector (η) was %s"},
	} {
		if setting.value != nil {
			values = append(values, fmt.Sprintf(setting.text, number(*setting.value)))
		}
	}
	if len(values) > 0 {
		p.say("T%s.", sentenceList(values)[1:])
	}
	if settings.Preset == api.PaperPreset {
		p.say("Phenoweave's \"paper\" preset was used, which follows %s.", p.cite(method.Tian))
	}
	if used.Detail != "" {
		p.say("%s", used.Detail)
	}
	if used.Parameters != "" {
		p.say("The fitted parameters were version %s.", used.Parameters)
	}
}

func (p *paragraph) describeQuery(r Result) {
	labelled := func(item api.Resolution) string { return strings.TrimSpace(item.Label + " [" + item.ID + "]") }
	var seeds, off, parts []string
	for _, seed := range r.Ranking.Seeds {
		if seed.Off {
			off = append(off, seed.Symbol)
		} else {
			seeds = append(seeds, seed.Symbol)
		}
	}
	for _, list := range []struct {
		thing string
		names []string
	}{
		{"disease", mapped(r.used("diseases"), labelled)},
		{"observed phenotype", mapped(r.used("terms"), labelled)},
		{"excluded phenotype", mapped(r.used("excluded"), labelled)},
		{"known gene", seeds},
	} {
		if len(list.names) > 0 {
			parts = append(parts, fmt.Sprintf("%s (%s)", counted(len(list.names), list.thing), firstNames(list.names)))
		}
	}
	if len(parts) > 0 {
		p.say("The query was %s.", sentenceList(parts))
	}
	if len(r.used("excluded")) > 0 {
		p.say("Excluded phenotypes did not change the scores.")
	}
	if len(off) > 0 {
		p.say("The known links of %s to the query were ignored.", firstNames(off))
	}
}

func firstNames(names []string) string {
	if len(names) > mostNamed {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
	}
	return strings.Join(names, ", ")
}

func (p *paragraph) describeCandidates(info api.Info, r Result) {
	var conditions []string
	if list := r.input("candidates"); list.Given > 0 && (r.Ranking.Exome == nil || r.VCF == nil || list.Given != r.VCF.Genes) {
		conditions = append(conditions, fmt.Sprintf("were in a list of candidates (%d of %d used)", list.Used, list.Given))
	}
	if r.Ranking.Exome != nil {
		conditions = append(conditions, "had a variant that passed the filters")
	}
	if regions := mapped(r.used("regions"), func(item api.Resolution) string { return item.ID }); len(regions) > 0 {
		condition := "overlapped " + firstNames(regions)
		if strings.Contains(strings.Join(regions, ""), ":") {
			condition += " (" + info.Assembly + ")"
		}
		conditions = append(conditions, condition)
	}
	if len(r.Query.Neighbours) > 0 {
		labels := mapped(r.Query.Neighbours, func(layer string) string { return layerLabel(info, layer) })
		conditions = append(conditions, "were direct neighbours of a known gene in "+strings.Join(labels, " or "))
	}
	if r.Query.Novel {
		conditions = append(conditions, "had no disease link in the data")
	}
	if len(conditions) == 0 {
		p.say("All other genes (%d) were ranked.", r.Ranking.Ranked)
	} else {
		p.say("The other genes that %s were ranked (%s).", sentenceList(conditions), counted(r.Ranking.Ranked, "gene"))
	}
	p.describeExome(r.Ranking.Exome)
}

// describeView says how the exported table differs from the whole ranking.
func (p *paragraph) describeView(r Result) {
	var conditions []string
	if r.View.Search != "" {
		conditions = append(conditions, "matched the search "+strconv.Quote(r.View.Search))
	}
	if r.View.Known {
		conditions = append(conditions, "had a disease link")
	}
	if len(conditions) > 0 {
		p.say("The table shows only the ranked genes that %s (%s), each with its rank among all.", sentenceList(conditions), counted(r.Ranking.Matching, "gene"))
	}
	if order := r.order(); order != "" {
		p.say("The table is sorted by %s.", order)
	}
}

func (p *paragraph) describeNetwork(info api.Info, r Result) {
	network, recipe := r.Ranking.Network, r.recipe()
	size := counted(network.Genes, "gene") + " and " + counted(network.Edges, "edge")
	switch {
	case recipe == nil:
		p.say("The gene network (%s) had %s.", network.Name, size)
		return
	case recipe.Alone != "":
		p.say("The gene network was %s, used as it is, with %s.", layerLabel(info, recipe.Alone), size)
		return
	}
	layers := mapped(layersOf(recipe), func(layer string) string {
		return fmt.Sprintf("%s (weight %s)", layerLabel(info, layer), number(recipe.Weights[layer]))
	})
	p.say("The gene network had %s. It was built from %s by a sparse, weighted form of similarity network fusion (%s), with K = %d and %s.",
		size, sentenceList(layers), p.cite(wang), recipe.K, counted(recipe.Rounds, "round"))
	if recipe.Direct > 0 {
		p.say("The layers' own nearest-neighbour edges had a share of %s beside the diffused ones.", number(recipe.Direct))
	}
	switch recipe.Rule {
	case api.ByNeighbours:
		p.say("Each gene kept its %d strongest edges.", recipe.Neighbours)
	case api.ByThreshold:
		p.say("Edges above a weight of %s were kept.", number(recipe.Threshold))
	case api.ByClustering:
		p.say("Edges above a weight of %.3g were kept, a threshold chosen by clustering coefficient (%s).", network.Threshold, p.cite(method.Tian))
	}
}

func layerLabel(info api.Info, name string) string {
	if name == api.UploadLayer && info.Upload != nil {
		return fmt.Sprintf("the network file %s (digest %s)", info.Upload.Label, info.Upload.Digest)
	}
	for _, layer := range info.Layers {
		if layer.Name == name {
			return cmp.Or(layer.Label, name)
		}
	}
	return name
}
